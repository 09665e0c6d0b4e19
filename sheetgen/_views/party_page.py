"""The judge's page, and the end-of-night form on its back."""

from collections.abc import Iterator

from sheetgen._campaign.campaign import Campaign
from sheetgen._campaign.withheld import problems_for_players
from sheetgen._engine.belongings import Goods, supplies
from sheetgen._engine.replay import next_session
from sheetgen._engine.state import CampaignState
from sheetgen._model import coins
from sheetgen._model.character import OK, Character
from sheetgen._model.holder import Holder
from sheetgen._model.pages import Column, Form, FormRow, Grid, Note, PartyRow
from sheetgen._model.problems import errors_in
from sheetgen._model.words import capital, listing
from sheetgen._parse.lines import bare
from sheetgen._render.renderer import Renderer
from sheetgen._systems.sheets import affliction_note, all_coins
from sheetgen._views.heights import Heights, lines, text_width

#: Above this many rows, each takes one line.
_CROWDED = 14
#: Widths and heights in millimetres.
_NAMES, _CROWDED_NAMES, _LEAST_FOR_DAMAGE, _WIDEST_COLUMN = 38, 54, 14, 19
_FORM_HEAD, _MOST_SPARE = 29, 28
_MOST_WIDENING = 2
_BIG = "figure big"
_LANGUAGES = "Languages"


def party_html(
    campaign: Campaign, renderer: Renderer, party: list[Character], is_one_sided: bool
) -> str:
    state, heights = campaign.state, Heights(renderer.paper)
    overview = state.system.overview(state, party)
    rows = [
        PartyRow(
            who.called,
            ", ".join(filter(None, (state.system.calling(who), who.player))),
            state.totals(who)["ac"].value,
            str(who.hp.model_dump()),
            cells,
        )
        for who, cells in zip(party, overview.rows, strict=True)
    ]
    reminders = [Note(who.called, text) for who in party if (text := _reminder(state, who))]
    if stash := Goods(state.stash.coins, state.stash.belongings()):
        reminders.append(Note("The stash", f"{stash}."))
    reminders += [
        Note("Due", f"{each}.") for rule in state.rulebook.rules for each in rule.due(state)
    ]
    skipped = [
        Note(f"{each.file}:{each.line}", f"“{bare(each.text[:200])}” {each.message}")
        for each in errors_in(problems_for_players(campaign.folder, campaign.problems))
    ]
    return renderer.html(
        "party.html",
        rows=rows,
        overview=overview,
        tables=_tables(rows, overview, heights.page_width),
        languages=_speakers(state, party),
        reminders=reminders,
        skipped=skipped,
        form=None if is_one_sided else _form(state, party, heights.page),
    )


def _tables(rows: list[PartyRow], overview: Grid, page_width: float) -> list[list[Column]]:
    """Columns that are too many for one table go on in another."""
    is_crowded = len(rows) > _CROWDED
    room = page_width - (_CROWDED_NAMES if is_crowded else _NAMES)
    tables: list[list[Column]] = [[]]
    for column in _columns(rows, overview, 10 if is_crowded else 12):
        if sum(each.width for each in tables[-1]) + column.width > room:
            tables.append([])
        tables[-1].append(column)
    return [
        _filling(table, room - (_spare_for_names(rows, table, room) if is_crowded else 0))
        for table in tables
    ]


def _spare_for_names(rows: list[PartyRow], table: list[Column], room: float) -> float:
    """As much more as keeps each on one line, if it can be had."""
    wanted = max(text_width(f"{row.name}  {row.about}", 9.5) for row in rows) - _CROWDED_NAMES
    return max(0, min(wanted, room - sum(each.width for each in table) - _LEAST_FOR_DAMAGE - 1))


def _filling(table: list[Column], room: float) -> list[Column]:
    """Room that is left over goes to the columns, and to one for tallying damage."""
    spare = room - sum(each.width for each in table)
    extra = min(max(0, spare - _LEAST_FOR_DAMAGE) / 2 / len(table), _MOST_WIDENING)
    widened = [each._replace(width=round(each.width + extra, 1)) for each in table]
    if spare < _LEAST_FOR_DAMAGE:
        return widened
    width = round(room - sum(each.width for each in widened), 1)
    return [*widened, Column("Damage", ["" for _ in table[0].cells], width, "marks")]


def _columns(rows: list[PartyRow], overview: Grid, big_size: float) -> Iterator[Column]:
    def column(title: str, cells: list[str], kind: str = "figure") -> Column:
        words = [word for cell in cells for word in cell.split()]
        size = big_size * 1.1 if kind == _BIG else 9.5
        least = max(
            [text_width(word.upper(), 7.2) for word in title.split()]
            + [text_width(word, size) * 1.05 for word in words]
        )
        # A cell of several words may take two lines.
        half = max((text_width(cell, size) * 0.7 for cell in cells), default=0)
        return Column(title, cells, round(max(least, min(half, _WIDEST_COLUMN), 5) + 1.6, 1), kind)

    yield column("AC", [str(row.ac) for row in rows], _BIG)
    yield column("HP", [row.hp for row in rows], _BIG)
    for at, title in enumerate(overview.columns):
        if title != _LANGUAGES:
            yield column(title, [row.cells[at] for row in rows])


def _speakers(state: CampaignState, party: list[Character]) -> list[Note]:
    """Languages that the same people speak are listed together."""
    speakers: dict[str, list[Character]] = {}
    for who in party:
        for language in dict.fromkeys(state.system.languages(state, who)):
            speakers.setdefault(language, []).append(who)
    everyone = [who for who in party if state.system.languages(state, who)]
    languages: dict[str, list[str]] = {}
    for language, own in speakers.items():
        names = "everyone" if own == everyone else listing(who.called for who in own)
        languages.setdefault(names, []).append(language)
    return [Note(", ".join(own), names) for names, own in languages.items()]


def _reminder(state: CampaignState, who: Character) -> str:
    afflictions = (
        affliction_note(each.model_copy(update={"note": ""}))
        for each in (*who.conditions, *who.injuries)
    )
    status, chores = who.status.replace("-", " "), state.system.chores(state, who)
    said = [
        "" if who.status == OK or any(each.startswith(status) for each in chores) else status,
        *chores,
        *(f"{note.label} ({note.text})" if note.text else note.label for note in afflictions),
        *who.reminders,
    ]
    return " ".join(f"{capital(each).rstrip('.')}." for each in said if each)


def _form(state: CampaignState, party: list[Character], page_height: float) -> Form:
    rows = [
        FormRow(
            who.called,
            str(who.hp.model_dump()),
            _pools(state, who),
            f"{who.xp:,}" if who.class_ or not who.is_hired else "",
            coins.show(all_coins(who)) if all_coins(who) else "",
            _supplies(who),
        )
        for who in party
    ]
    purse = coins.show(state.stash.coins) if state.stash.coins else ""
    rows.append(FormRow("The stash", "", [], "", purse, _supplies(state.stash)))
    spare = max(0, page_height - _FORM_HEAD - sum(map(_least_height, rows))) / len(rows)
    return Form(
        f"session {1 if state.after is None else next_session(state.after)}",
        [
            row._replace(height=round(_least_height(row) + min(spare, _MOST_SPARE), 2))
            for row in rows
        ],
        _example(state, party[0]) if party else [],
    )


def _least_height(row: FormRow) -> float:
    pools = sum(lines(f"{each.label} was {each.text}", 27, 9) for each in row.pools)
    cells = ((row.name, 26), (f"had {row.coins}", 28), (row.supplies, 58))
    return 1.2 + 3.5 * max(pools, *(lines(text, width, 9) for text, width in cells))


def _pools(state: CampaignState, who: Character) -> list[Note]:
    """Luck is an ability, but is spent like a pool."""
    luck = [Note("Luck", str(who.abilities["luck"].current))] if "luck" in who.abilities else []
    return luck + [
        Note(capital(pool.label), str(pool.get(state, who))) for pool in state.pools(who)
    ]


def _supplies(holder: Holder) -> str:
    return ", ".join(f"{name} {count:,}" for name, count in supplies(holder).items())


def _example(state: CampaignState, who: Character) -> list[str]:
    pools = "".join(f", {each.label.lower()} {each.text}" for each in _pools(state, who)[:1])
    events = (f"set hp {max(1, who.hp.max - 2)}{pools}", "xp 3", "gain 12 gp, 2 torches")
    return [f"{who.called}: {event}" for event in events]
