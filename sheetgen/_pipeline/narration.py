"""The record of a session, told in sentences and summed up."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from sheetgen._engine.game import Game
from sheetgen._model import coins
from sheetgen._model.character import Character
from sheetgen._model.history import Deed, Entry, Kind, Sitting
from sheetgen._model.holder import Holder
from sheetgen._model.pages import Grid, Note, Recap
from sheetgen._model.session import Session
from sheetgen._model.words import capital, counted, listing
from sheetgen._parse.lines import bare
from sheetgen._pipeline.campaign import Campaign
from sheetgen._pipeline.slugs import slug

_MOST_TOLD, _MOST_PHRASES = 4, 3
_LABELS = {
    "ac": "AC",
    "ev": "EV",
    "bth": "BtH",
    "max_mep": "Maximum MEP",
    "hp": "HP",
    "xp": "XP",
    "mep": "MEP",
    "max hp": "Maximum HP",
}


def sentences(entries: Iterable[Entry], *kinds: Kind) -> list[str]:
    """Someone's deeds in a row share a sentence."""
    told: list[tuple[str, list[str]]] = []
    for entry in entries:
        for subject, phrases in _clauses(
            [deed for deed in entry.deeds if not kinds or deed.kind in kinds], entry.party
        ):
            last = told[-1] if told and told[-1][0] == subject else None
            if (
                last
                and subject
                and (len(_gathered(last[1] + phrases)) <= _MOST_PHRASES)
                and not _is_open(last[1][-1])
            ):
                last[1].extend(phrases)
            else:
                told.append((subject, phrases))
    return [
        _stopped(capital(f"{subject} {listing(_gathered(phrases))}".strip()))
        for subject, phrases in told
    ]


def _clauses(deeds: list[Deed], party: frozenset[Holder]) -> Iterator[tuple[str, list[str]]]:
    """Those to whom the same thing happened share a subject."""
    if (
        deeds
        and sum(deed.phrase == deeds[0].phrase for deed in deeds if deed.who in party)
        == len(party)
        > 1
    ):
        yield "everyone", [deeds[0].phrase]
        deeds = [deed for deed in deeds if deed.phrase != deeds[0].phrase or deed.who not in party]
    done: dict[Holder | None, list[Deed]] = {}
    for deed in deeds:
        done.setdefault(deed.who, []).append(deed)
    alike: dict[tuple[str, ...], list[Deed]] = {}
    for own in done.values():
        alike.setdefault(tuple(dict.fromkeys(deed.phrase for deed in own)), []).append(own[0])
    for phrases, firsts in alike.items():
        is_everyone = len(party) > 1 and {deed.who for deed in firsts} == party
        yield "everyone" if is_everyone else listing(deed.name for deed in firsts), list(phrases)


def _is_open(phrase: str) -> bool:
    """Whether more could be misread as part of it."""
    return any(mark in phrase for mark in (":", ",", " and "))


def _gathered(phrases: list[str]) -> list[str]:
    """`learnt Sleep` and `learnt Web` as `learnt Sleep and Web`."""
    gathered = []
    for verb, run in groupby(phrases, lambda phrase: phrase.partition(" ")[0]):
        alike = list(run)
        gathered += (
            [f"{verb} {listing(each.partition(' ')[2] for each in alike)}"]
            if verb in ("learnt", "equipped")
            else alike
        )
    return gathered


def _stopped(text: str) -> str:
    return text + "." * (text[-1] not in ".!?")


def money(game: Game, copper: int) -> str:
    return coins.show(coins.in_coins(copper, game.system.rates))


def recaps(campaign: Campaign, for_judge: bool = False) -> list[Recap]:
    sittings = {each.session.number: each for each in campaign.game.sittings}
    return [
        _recap(campaign.game, session, sittings.get(session.number), for_judge)
        for session in campaign.sessions
    ]


def _recap(game: Game, session: Session, sitting: Sitting | None, for_judge: bool) -> Recap:
    if sitting:
        entries = {entry.place.line: entry for entry in sitting.entries}
        events = [
            sentences(entries[place.line] for place in block if place.line in entries)
            for block in session.blocks
        ]
    else:
        events = [
            [_stopped(text) for place in block if (text := bare(place.text))]
            for block in session.blocks
        ]
    recap = Recap(
        str(session.number),
        session.title,
        [date for date in (session.date, session.world_date) if date],
        "-".join(filter(None, (str(session.number), slug(session.title)))),
        session.judge_prose if for_judge else session.prose,
        events,
        session.place.file,
    )
    if sitting:
        recap.rule_changes = sitting.rule_changes
        recap.summary = [note for note in _summary(game, sitting) if note.text]
        recap.table = _before_and_after(game, sitting)
        recap.due = sitting.due
    return recap


def _summary(game: Game, sitting: Sitting) -> Iterator[Note]:
    def told(kind: Kind) -> str:
        return " ".join(sentences(sitting.entries, kind))

    players: dict[str, list[str]] = {}
    for who in sitting.present:
        players.setdefault(who.player, []).append(sitting.names[who])
    present = "; ".join(
        f"{player} as {listing(names)}" if player else listing(names)
        for player, names in players.items()
    )
    yield Note("At the table", present and _stopped(present))
    yield Note(
        "Away",
        _stopped(listing(sitting.names[who] for who in sitting.absent)) if sitting.absent else "",
    )
    fallen = [deed.who for deed in sitting.deeds("death") if isinstance(deed.who, Character)]
    yield Note(
        "The fallen",
        " ".join(
            _stopped(sitting.names[who] + f" ({who.died_of})" * bool(who.died_of)) for who in fallen
        ),
    )
    yield Note("Levels", told("level"))
    yield Note("Injuries", told("injury"))
    earned = {
        who: sitting.closing[who]["xp"] - sitting.opening[who]["xp"]
        for who in sitting.present
        if who not in fallen
    }
    low, high = min(gains := [gain for gain in earned.values() if gain > 0] or [0]), max(gains)
    yield Note(
        "XP", (f"{low:,} each." if low == high else f"From {low:,} to {high:,} each.") * bool(high)
    )
    yield Note("Loot", _loot(game, sitting))


def _loot(game: Game, sitting: Sitting) -> str:
    found = [money(game, takings(sitting))] * bool(takings(sitting))
    found += [text for entry in sitting.entries for text in entry.finds]
    return _stopped(listing(found)) if found else ""


def takings(sitting: Sitting, sign: int = 1) -> int:
    """The copper that came in to the party as a whole, or went out of it."""
    flows = (
        sum(each.after - each.before for each in entry.changes if each.number == "coins")
        for entry in sitting.entries
    )
    return sum(max(0, sign * flow) for flow in flows)


def _before_and_after(game: Game, sitting: Sitting) -> Grid | None:
    """Those who are still alive. The dead are listed above it."""
    dead = {deed.who for deed in sitting.deeds("death")}
    people = [who for who in sitting.present if who not in dead and not who.is_hired]
    if not people or not any(entry.changes for entry in sitting.entries):
        return None
    numbers = [
        name
        for name in ("level", "hp", "luck", "xp", "coins")
        if name in sitting.closing[people[0]]
    ]

    def cell(who: Holder, number: str) -> str:
        before, after = (tally[who].get(number) for tally in (sitting.opening, sitting.closing))
        shown = [_figure(game, number, each) for each in (before, after) if each is not None]
        return " → ".join(dict.fromkeys(shown))

    rows = [[sitting.names[who], *(cell(who, number) for number in numbers)] for who in people]
    if sitting.opening[game.stash]["coins"] or sitting.closing[game.stash]["coins"]:
        rows.append(["The stash", *(cell(game.stash, number) for number in numbers)])
    return Grid(
        "",
        ["Before and after", *map(_heading, numbers)],
        rows,
    )


def _heading(number: str) -> str:
    return "Gold" if number == "coins" else label(number)


def _figure(game: Game, number: str, value: int) -> str:
    return gold(game, value) if number == "coins" else f"{value:,}"


def gold(game: Game, copper: int) -> str:
    return f"{copper / game.system.rates['gp']:,.2f}".removesuffix(".00")


def label(number: str) -> str:
    return _LABELS.get(number) or capital(number.replace("_", " "))


def since_last_session(game: Game, who: Character) -> list[str]:
    sitting = game.sittings[-1] if game.sittings else None
    if not sitting or who not in sitting.closing:
        return []
    before, after = sitting.opening[who], sitting.closing[who]
    moved = [
        (
            f"{_heading(name)} {_figure(game, name, before[name])} → {_figure(game, name, value)}"
        ).replace(" ", "\u00a0")
        for name, value in after.items()
        if before.get(name, value) != value and not name.startswith("max ") and name != "level"
    ]
    deeds = [deed for deed in sitting.deeds("level", "fall", "learning", "loot") if deed.who is who]
    told = [_stopped(capital(deed.phrase)) for deed in deeds[:_MOST_TOLD]]
    more = [f"The recap has {counted(len(deeds) - _MOST_TOLD, 'more thing')}."] * (
        len(deeds) > _MOST_TOLD
    )
    return [
        *["Away."] * (who in sitting.absent),
        *[_stopped("; ".join(moved) or "…")] * bool(moved),
        *told,
        *more,
    ]
