"""Writing a sentence's acts as plain lines."""

from collections.abc import Iterator

from sheetgen._engine.jotting.acts import Act, Line
from sheetgen._engine.jotting.lots import head_of
from sheetgen._engine.state import CampaignState
from sheetgen._model.holder import Holder
from sheetgen._model.lazy import lazy_regex
from sheetgen._model.problems import Mistake

_OTHER_SOURCE = lazy_regex(r"(?i)from (?!.*\b(?:rest|sleep|night|bed))")


def lines_of(state: CampaignState, acts: list[Act]) -> Iterator[Line]:
    """The caller applies each line before it asks for the next."""
    counted: dict[tuple[Holder, str], int] = {}
    has_rested = False
    for at, act in enumerate(acts):
        if has_rested and _heals_in_another_way(act):
            counted.clear()
        has_rested = act.verb == "rest" or (has_rested and not act.has_own_numbers)
        is_repeated = act.has_own_numbers and any(each.unit for each in acts[at + 1 :])
        before = {who: state.tally(who) for who in state.roster.in_play()} if is_repeated else {}
        act.counted, act.is_last = counted, act is acts[-1]
        if act.verb:
            yield from act.write(state, act)
        for who, tally in before.items():
            for name, value in state.tally(who).items():
                counted[who, name.replace("_", " ")] = value - tally.get(name, 0)


def _heals_in_another_way(act: Act) -> bool:
    """After `party rests`, what a healer or a potion gives is on top of the night's."""
    if act.verb == "use":
        return any(head_of(lot.name) != "ration" for lot in act.lots)
    return act.verb == "heal" and any(map(_OTHER_SOURCE.match, act.remarks))


def preview(state: CampaignState, acts: list[Act]) -> str:
    """The acts as one line to paste, or nothing if they cannot be written as things stand."""
    try:
        return "; ".join(map(str, lines_of(state, acts)))
    except Mistake:
        return ""
