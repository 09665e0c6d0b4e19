"""Writing a sentence's acts as plain lines."""

from collections.abc import Iterable, Iterator
from typing import NoReturn, cast

from sheetgen._engine.jotting.acts import Act, Line
from sheetgen._engine.jotting.sentence import Sentence
from sheetgen._engine.state import CampaignState
from sheetgen._model.holder import Holder
from sheetgen._model.problems import Mistake


class Jotting:
    """A line that has been read, and can be played as often as it comes up."""

    def __init__(self, sentence: Sentence, by_ruling: bool) -> None:
        self.sentence, self.by_ruling = sentence, by_ruling
        #: Its words that the plain lines leave out.
        self.aside = ", ".join(sentence.acts[-1].asides)
        self._lines = _whatever_the_state(sentence.acts)

    def lines(self, state: CampaignState) -> Iterable[Line]:
        """The caller applies each line before it asks for the next."""
        return _lines_of(state, self.sentence.acts) if self._lines is None else self._lines


class _StateNeeded(Exception):
    pass


class _NoState:
    def __getattr__(self, name: str) -> NoReturn:
        raise _StateNeeded


def _whatever_the_state(acts: list[Act]) -> list[Line] | None:
    """Most acts can be written with no look at a sheet, and so need writing only once."""
    try:
        return list(_lines_of(cast(CampaignState, _NoState()), acts))
    except (_StateNeeded, Mistake):
        return None


def _lines_of(state: CampaignState, acts: list[Act]) -> Iterator[Line]:
    counted: dict[tuple[Holder, str], int] = {}
    for at, act in enumerate(acts):
        is_repeated = act.has_own_numbers and any(each.unit for each in acts[at + 1 :])
        before = {who: state.tally(who) for who in state.roster.in_play()} if is_repeated else {}
        act.counted, act.is_last = counted, act is acts[-1]
        if act.verb:
            yield from act.write(state, act)
        for who, tally in before.items():
            for name, value in state.tally(who).items():
                counted[who, name.replace("_", " ")] = value - tally.get(name, 0)


def preview(state: CampaignState, acts: list[Act]) -> str:
    """The acts as one line to paste, or nothing if they cannot be written as things stand."""
    try:
        return "; ".join(map(str, _lines_of(state, acts)))
    except Mistake:
        return ""
