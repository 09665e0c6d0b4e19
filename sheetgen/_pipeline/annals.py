"""What the archive tells across sessions: lives, the ledger, charts and changes of rule."""

from sheetgen._engine.game import Game
from sheetgen._model.character import DEAD, RETIRED, Character
from sheetgen._model.history import Sitting
from sheetgen._model.pages import Annals, Chart, Grid, Life, Note
from sheetgen._model.words import capital, listing
from sheetgen._pipeline.campaign import Campaign
from sheetgen._pipeline.narration import gold, takings
from sheetgen._pipeline.slugs import Slugs

#: How thick a chart's line is, in hundredths of its height.
_PEN = 3.0


def annals(campaign: Campaign) -> tuple[Annals, dict[Character, Life]]:
    game = campaign.game
    lives = _lives(campaign)
    is_eventful = any(entry.changes for sitting in game.sittings for entry in sitting.entries)
    if not is_eventful:
        return Annals(list(lives.values()), None, None, [], _rule_history(campaign)), lives
    wealth = [
        _wealth(game.sittings[0], False),
        *(_wealth(sitting, True) for sitting in game.sittings),
    ]
    chart = _chart(
        game,
        "The party and its stash",
        dict(enumerate(wealth)),
        max(wealth),
        f"{gold(game, wealth[-1])} gp",
        f"{gold(game, max(wealth))} gp",
    )
    return Annals(
        list(lives.values()),
        _ledger(game),
        chart if any(wealth) else None,
        _experience(game),
        _rule_history(campaign),
    ), lives


def _lives(campaign: Campaign) -> dict[Character, Life]:
    game, slugs = campaign.game, Slugs("character")
    moments: dict[Character, dict[str, list[str]]] = {who: {} for who in campaign.characters}
    joined: dict[Character, object] = {}
    for sitting in game.sittings:
        for who in (*sitting.present, *sitting.absent):
            joined.setdefault(who, sitting.session.number if who.joined is None else who.joined)
        for deed in sitting.deeds("level", "injury", "fall", "life"):
            if isinstance(deed.who, Character):
                moments[deed.who].setdefault(f"Session {sitting.session.number}", []).append(
                    deed.phrase
                )
    lives = {}
    for who, told in moments.items():
        about = game.system.calling(who) + f", played by {who.player}" * bool(who.player)
        has_moved_in = campaign.folder.script.settings.as_of is not None and who.joined is None
        start = "" if has_moved_in or who not in joined else f"Joined in session {joined[who]}"
        when = "" if who.left_in is None else f" in session {who.left_in}"
        fate = {DEAD: f"Died{when}", RETIRED: f"Retired{when}"}.get(
            who.status, "Still adventuring" if who in joined else "Yet to play"
        )
        notes = [
            Note(label, f"{capital(listing(dict.fromkeys(phrases)))}.")
            for label, phrases in told.items()
        ]
        lives[who] = Life(
            who.called,
            slugs.new(who.called),
            about,
            start,
            fate,
            notes,
            who.died_of * (who.status == DEAD),
            who.status == DEAD,
        )
    return lives


def _wealth(sitting: Sitting, at_close: bool) -> int:
    dead = {deed.who for deed in sitting.deeds("death")} if at_close else ()
    return sum(
        tally["coins"]
        for who, tally in (sitting.closing if at_close else sitting.opening).items()
        if who not in dead
    )


def _ledger(game: Game) -> Grid:
    rows = []
    for sitting in game.sittings:
        earned = max(
            (sitting.closing[who]["xp"] - sitting.opening[who]["xp"] for who in sitting.present),
            default=0,
        )
        finds = listing(text for entry in sitting.entries for text in entry.finds)
        sums = (takings(sitting), takings(sitting, -1), _wealth(sitting, True))
        rows.append(
            [
                str(sitting.session.number),
                f"{earned:,}",
                *(gold(game, each) for each in sums),
                finds,
            ]
        )
    footnote = "Sums are in gold pieces. XP is the most that any one character earned."
    return Grid("", ["Session", "XP", "In", "Out", "Held", "Treasure found"], rows, footnote)


def _experience(game: Game) -> list[Chart]:
    series: dict[Character, dict[int, int]] = {}
    for at, sitting in enumerate(game.sittings):
        for who in (*sitting.present, *sitting.absent):
            series.setdefault(who, {at: sitting.opening[who]["xp"]})[at + 1] = sitting.closing[who][
                "xp"
            ]
    series = {
        who: values
        for who, values in series.items()
        if who.level and any(values.values()) and not who.is_hired
    } or {who: values for who, values in series.items() if any(values.values())}
    peak = max((max(values.values()) for values in series.values()), default=0)
    return [
        _chart(game, who.called, values, peak, f"{who.xp:,}", f"{peak:,} XP")
        for who, values in series.items()
    ]


def _chart(
    game: Game, title: str, values: dict[int, int], peak: int, latest: str, peak_words: str
) -> Chart:
    """The line is drawn as a thin shape, since a stroke would stretch with the chart."""
    points = [
        (100 * at / len(game.sittings), (100 - _PEN) * (1 - value / max(1, peak)))
        for at, value in values.items()
    ]
    line = [*points, *((x, y + _PEN) for x, y in reversed(points))]
    area = [*points, (points[-1][0], 100), (points[0][0], 100)]
    first, last = (f"Session {game.sittings[end].session.number}" for end in (0, -1))
    return Chart(
        title,
        latest,
        peak_words,
        first,
        last,
        *(" ".join(f"{x:.2f},{y:.2f}" for x, y in shape) for shape in (line, area)),
    )


def _rule_history(campaign: Campaign) -> list[Note]:
    first = campaign.replay.first_rules
    opening = [Note("At the start", f"{listing(first)}.")] if first else []
    return opening + [
        Note(f"Session {each.session.number}", " ".join(each.rule_changes))
        for each in campaign.game.sittings
        if each.rule_changes
    ]
