"""Finding the names of people, places and things in plain text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, compress, count
from typing import NamedTuple

from sheetgen._model.book import Life, Treasure
from sheetgen._model.words import key

_WORD = re.compile(r"([^\W_]+)")
#: What may stand between two words of one name.
_GAP = re.compile(r"\s+|['’-]|['’]\s")
_THE = re.compile(r"(?i)^the\s+(?=\S)")


@dataclass(eq=False)
class Subject:
    """Whatever has an entry in the index, and a page on the site."""

    title: str
    page: str
    life: Life | None = None
    treasure: Treasure | None = None

    @property
    def order(self) -> str:
        """Level 2 comes before Level 10."""
        return re.sub(r"\d+", lambda found: found[0].zfill(9), bare_key(self.title))


class Mention(NamedTuple):
    subject: Subject
    start: int
    end: int


class _Form(NamedTuple):
    subject: Subject
    #: `the Pan` is no frying pan.
    needs_capital: bool


def bare_key(name: str) -> str:
    """The same with or without `the`."""
    return key(_THE.sub("", name)) or name


def _small(text: str) -> str:
    """Of the same length: no letter but this one grows when it is made small."""
    return text.replace("İ", "I").lower()


class NameFinder:
    def __init__(self) -> None:
        self._by_key: dict[str, Subject] = {}
        self._forms: dict[tuple[str, ...], _Form] = {}
        #: For each word that opens a name, how many words such names have, most first.
        self._lengths: dict[str, list[int]] = {}

    def named(self, name: str) -> Subject | None:
        return self._by_key.get(bare_key(name))

    def add(
        self, name: str, subject: Subject, in_text: bool = True, any_case: bool = False
    ) -> None:
        """A name that is taken keeps its first meaning."""
        if self._by_key.setdefault(bare_key(name), subject) is not subject or not in_text:
            return
        bare = _THE.sub("", name)
        words = tuple(_WORD.findall(_small(bare)))
        if not words or (len(bare) < 2 and bare.isascii()) or bare.isdigit():
            return
        is_proper = bare[0].isupper() and not any_case and (len(words) == 1 or bool(subject.life))
        self._forms[words] = _Form(subject, is_proper)
        lengths = {len(words), *self._lengths.get(words[0], ())}
        self._lengths[words[0]] = sorted(lengths, reverse=True)

    def find(self, text: str) -> Iterator[Mention]:
        """Where one name holds another, the longer."""
        pieces = _WORD.split(_small(text))  # the odd ones are words
        starts = list(compress(count(), map(self._lengths.__contains__, pieces)))
        ends, done = list(accumulate(map(len, pieces))) if starts else [], 0
        for at in starts:
            for length in self._lengths[pieces[at]] if at >= done else ():
                said = pieces[at : at + 2 * length - 1]
                form = self._forms.get(tuple(said[::2])) if len(said) == 2 * length - 1 else None
                if not form or (form.needs_capital and not text[ends[at - 1]].isupper()):
                    continue
                if all(_GAP.fullmatch(gap) or gap in form.subject.title for gap in said[1::2]):
                    done = at + len(said)
                    yield Mention(form.subject, ends[at - 1], ends[done - 1])
                    break
