"""What jotted lines were read as, kept for when the same words come up again.

A line is first read with stand-ins for its names, and with no sheets to look at. Most get through,
and that reading then serves whoever the same words are said of. The rest are read in full.
"""

import re
from collections.abc import Iterable, Sequence
from copy import copy
from functools import lru_cache
from typing import NamedTuple, NoReturn, cast

from sheetgen._engine.jotting.acts import Line, Unclear
from sheetgen._engine.jotting.people import MARK, Names, Who
from sheetgen._engine.jotting.reader import Reader
from sheetgen._engine.jotting.sentence import Sentence
from sheetgen._engine.jotting.text import Text
from sheetgen._engine.jotting.writing import lines_of, preview
from sheetgen._engine.state import CampaignState
from sheetgen._model.problems import Mistake
from sheetgen._parse.lines import without_ruling

LINES_KEPT = 8192
#: Private-use characters, between those of the marks and the quotations.
_FIRST_STAND_IN = 0xE200


class Reading(NamedTuple):
    #: Its plain lines, unless they depend on the state and so are written from `sentence`.
    fixed: Sequence[Line]
    #: Its words that the plain lines leave out.
    aside: str
    by_ruling: bool = False
    guesses: Sequence[Unclear] = ()
    sentence: Sentence | None = None

    def holds(self) -> bool:
        return not self.sentence or self.sentence.still_holds()

    def lines(self, state: CampaignState) -> Iterable[Line]:
        return lines_of(state, self.sentence.acts) if self.sentence else self.fixed

    def preview(self, state: CampaignState) -> str:
        return (
            preview(state, self.sentence.acts) if self.sentence else "; ".join(map(str, self.fixed))
        )


class _NotForAnyone(Exception):
    """The reading has looked at a sheet, or at how a name is spelt."""


class _NoSheets:
    """A state that has only the game's rules."""

    def __init__(self, state: CampaignState) -> None:
        self.system = state.system

    def __getattr__(self, name: str) -> NoReturn:
        raise _NotForAnyone


class _StandIns(Names):
    def restored(self, text: str) -> str:
        if re.search(MARK, text):
            raise _NotForAnyone
        return text


class Readings:
    def __init__(self, state: CampaignState, reader: Reader) -> None:
        self._state, self._reader = state, reader
        self._no_sheets = cast(CampaignState, _NoSheets(state))
        #: These last as long as the names do.
        self._by_line: dict[str, Reading] = {}
        self._names = state.roster.name_words
        self._for_anyone: dict[object, Reading | None] = {}

    def of(self, line: str) -> Reading:
        if self._names is not self._state.roster.name_words:
            self._names, self._by_line = self._state.roster.name_words, {}
        reading = self._by_line.get(line)
        if not (reading and reading.holds()):
            reading = self._read(*without_ruling(line))
            if len(self._by_line) < LINES_KEPT:
                self._by_line[line] = reading
        return reading

    def _read(self, line: str, by_ruling: bool) -> Reading:
        text = self._reader.text_of(line)
        people, names = _with_stand_ins(tuple(text.names.people))
        key = text.words, text.quotes, people
        if key not in self._for_anyone:
            if len(self._for_anyone) >= LINES_KEPT:
                self._for_anyone = {}
            self._for_anyone[key] = self._read_for_anyone(text, people)
        if not (shared := self._for_anyone[key]):
            sentence = self._reader.sentence_of(text, self._state)
            return Reading((), sentence.aside, by_ruling, sentence.guesses, sentence)
        lines = [Line(_named(who, names), _named(said, names)) for who, said in shared.fixed]
        return Reading(lines, _named(shared.aside, names), by_ruling)

    def _read_for_anyone(self, text: Text, people: tuple[Who, ...]) -> Reading | None:
        text = copy(text)
        text.names = _StandIns(self._state.roster, people)
        try:
            sentence = self._reader.sentence_of(text, self._no_sheets)
            lines = list(lines_of(self._no_sheets, sentence.acts))
        except (_NotForAnyone, Mistake):
            return None
        return None if sentence.guesses else Reading(lines, sentence.aside)


def _named(text: str, names: dict[str, str]) -> str:
    for stand_in, name in () if text.isascii() else names.items():
        text = text.replace(stand_in, name)
    return text


@lru_cache(maxsize=1024)
def _with_stand_ins(people: tuple[Who, ...]) -> tuple[tuple[Who, ...], dict[str, str]]:
    """The people, with a stand-in for each single name, and the way back to those names."""
    codes: dict[str, str] = {}

    def stand_in(name: str) -> str:
        return codes.setdefault(name, chr(_FIRST_STAND_IN + len(codes)))

    anonymous = tuple(
        who._replace(label=stand_in(who.label), typed=stand_in(who.typed)) if who.is_one else who
        for who in people
    )
    return anonymous, {code: name for name, code in codes.items()}
