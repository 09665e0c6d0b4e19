"""Declaring the forms that a jotting can take, and finding those that fit some words.

A form's pattern is a regular expression for what follows its verb, with slots such as `{n}` and
`{who}`. It has to end where the segment does, or where a further phrase opens.
"""

import re
from bisect import bisect_left
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from sheetgen._engine.jotting.lexicon import (
    ADVERBS,
    DETERMINERS,
    FOUND_THERE,
    PREPOSITIONS,
    inflections,
)
from sheetgen._engine.jotting.lots import MONEY
from sheetgen._engine.jotting.people import MARK
from sheetgen._engine.jotting.sentence import Found, Sentence
from sheetgen._engine.jotting.shapes import shape_of
from sheetgen._engine.jotting.text import QUOTE
from sheetgen._engine.rule import System
from sheetgen._model.lazy import lazy_regex
from sheetgen._model.words import SYNONYMS
from sheetgen._parse.grammar import Phrasing

#: It returns False to pass the words on, and has then changed nothing.
Reading = Callable[[Sentence, Found], bool]
Kind = Literal["active", "passive", "outsider", "bare", "owned", "phrase", "remark"]

_OPENERS = (
    rf"{PREPOSITIONS}|{ADVERBS}|each|apiece|per|all|twice|thrice|\d+ (?:times|ways)|x ?\d+|total"
    r"|permanent(?:ly)?|perm|split|divided|shared|evenly|equally|worth|containing|holding|valued|costing|goes|go"
    r"|rolled|rolling|fail(?:s|ed)|lost$|(?:doing|dealing|healing|restoring|burning)(?= \d)"
    r"|casting|(?:carried|kept) by|[a-z]{3,}ing(?= (?:the|an?|his|her) )"
    rf"|(?:{FOUND_THERE})(?= (?:{PREPOSITIONS}) )"
    r"|(?:he|she|they) (?:owes?|owed|found|had|borrowed)"
    r"|\d+ (?:round|turn|day|night|week)s?$|\d+ hours|no wait|instead of(?= \d)"
)
_NOT_AFTER_A_PRICE_WORD = "".join(
    rf"(?<!\b{word})" for word in ("for", "from", "worth", "and", "with", "cost", "take", "pays")
)
ENDS = lazy_regex(
    rf"$| (?:{_OPENERS}|[-+]?\d+ (?:hp|damage)$|-\d+ [a-z]+$|/ ?\d+$)(?![\w'-])"
    # A price with no word to bring it in: `buys a rope 1 gp`.
    rf"|(?<=[a-z]{{3}}){_NOT_AFTER_A_PRICE_WORD}(?= {MONEY}(?: each| total)?$)"
    r"|(?<=\d [a-z]{3}) \d+ [a-z]{3}(?: \d+ [a-z]{3})*$"
    # Only after a figure, since an `oil painting from the hall` is one thing.
    rf"|(?:(?<=\d)|(?<=\d [hxpegsc]p)|(?<=\d damage)) [a-z]{{3,}}ing (?=(?:{PREPOSITIONS}) )"
    rf"|(?<=xp) {MARK}$|(?<={MARK}) [-+]?\d+$|(?<=\d [pegsch]p) (?:arm )?[a-z]{{3,}}ing$",
    re.I,
)
#: Unless it is marked as ASCII, ignoring case in a set such as `[a-z]` is slow to compile.
_LETTER_SET = lazy_regex(r"(?<!\\)\[[a-z][a-z' -]*\]")
_SLOTS = {
    "n": r"(?P<n>\d+)",
    "who": rf"(?P<who>{MARK}|(?:him|her|them|it)sel(?:f|ves)|self|him|them"
    r"|her(?:(?= (?:up )?(?:for|by) \d)|(?! [a-z]+(?:$| ))))",
    "name": MARK,
    "money": rf"(?P<money>{MONEY})",
    "thing": r"(?P<thing>\S.*?)",
    "the": rf"(?:(?:{DETERMINERS}) )?",
    # A few words with no figure or name in them, such as `the old ferryman`.
    "words": rf"(?:(?! )(?: ?(?<![\w'-])(?!(?:{PREPOSITIONS})\b)[^\W\d][\w'-]*){{1,4}}?)",
    "quote": QUOTE,
    "prep": f"(?:{PREPOSITIONS})",
    "adverb": f"(?:{ADVERBS})",
    "more": r"(?:(?:another|an extra|an additional|a further|a total of) )?",
}


@dataclass(frozen=True, eq=False)
class Form(Phrasing):
    kind: Kind
    verbs: str
    pattern: str
    read: Reading
    #: A plain verb that the game has to have.
    needs: str = ""


class Forms(list[Form]):
    """Each method makes a decorator. Forms are tried in the order of their functions."""

    def _add(
        self, kind: Kind, verbs: str, pattern: str, needs: str
    ) -> Callable[[Reading], Reading]:
        def add(read: Reading) -> Reading:
            at = next((at for at, each in enumerate(self) if each.read is read), len(self))
            self.insert(at, Form(kind, verbs, pattern, read, needs))
            return read

        return add

    def verb(self, verbs: str, pattern: str = "", needs: str = "") -> Callable[[Reading], Reading]:
        """`Odo takes 4`, in any tense."""
        return self._add("active", verbs, pattern, needs)

    def passive(
        self, verbs: str, pattern: str = "", needs: str = ""
    ) -> Callable[[Reading], Reading]:
        """`Odo is hit for 4`, with or without the `is`."""
        return self._add("passive", verbs, pattern, needs)

    def outsider(
        self, verbs: str, pattern: str = "", needs: str = ""
    ) -> Callable[[Reading], Reading]:
        """`The ghoul claws Odo for 4`."""
        return self._add("outsider", verbs, pattern, needs)

    def bare(self, pattern: str, needs: str = "") -> Callable[[Reading], Reading]:
        """`Odo -4 hp` or `Odo is at 2 hp`: no verb but `is`."""
        return self._add("bare", "", pattern, needs)

    def owned(self, pattern: str, needs: str = "") -> Callable[[Reading], Reading]:
        """`Odo's staff breaks`, with or without the `'s`."""
        return self._add("owned", "", pattern, needs)

    def phrase(self, pattern: str, needs: str = "") -> Callable[[Reading], Reading]:
        """`for 5 gp` or `each`, which adds to the act ahead of it."""
        return self._add("phrase", "", pattern, needs)

    def remark(self, pattern: str) -> Callable[[Reading], Reading]:
        """A phrase that changes nothing, and so is tried after all else."""
        return self._add("remark", "", pattern, "")


class FormIndex:
    """A game's forms. A pattern is compiled when it is first needed, since most never are."""

    def __init__(self, forms: Iterable[Form], system: System) -> None:
        self._slots = _SLOTS | _number_slots(system)
        self._compiled: dict[Form, re.Pattern[str]] = {}
        self._without_verb: dict[Kind, list[Form]] = {}
        #: Each spelling of a verb: its forms, its present tense, and whether it is a past one.
        self._by_word: dict[str, list[tuple[Form, str, bool]]] = {}
        for form in forms:
            if not form.verbs:
                self._without_verb.setdefault(form.kind, []).append(form)
            for verb in form.verbs.split():
                present, past = inflections(verb)
                for word in past if form.kind == "passive" else present | past:
                    self._by_word.setdefault(word, []).append((form, verb, word in past))
        self._by_shape = lru_cache(maxsize=4096)(self._find_candidates)
        self.fits = lru_cache(maxsize=16384)(self._find_fits)

    def is_past(self, word: str) -> bool:
        return any(is_past for _, _, is_past in self._by_word.get(word.lower(), ()))

    def verbs(self) -> Collection[str]:
        return self._by_word.keys()

    def _find_fits(self, kind: Kind, words: str) -> list[tuple[Form, Found, str]]:
        """Each form that fits, its match, and its verb in the present tense."""
        tried, skipped = self._by_shape(kind, shape_of(words))
        rest = words[skipped:] if skipped else f" {words}"
        return [(form, found, verb) for form, verb in tried if (found := self._match(form, rest))]

    def _find_candidates(self, kind: Kind, words: str) -> tuple[list[tuple[Form, str]], int]:
        """The forms whose patterns open as the words do, and the length of their verb."""
        if kind in self._without_verb:
            tried, word = [(form, "") for form in self._without_verb[kind]], ""
        else:
            word = words.partition(" ")[0]
            listed = self._by_word.get(word.lower(), ())
            tried = [(form, verb) for form, verb, _ in listed if form.kind == kind]
        rest = words[len(word) :] if word else f" {words}"
        return [each for each in tried if self._regex(each[0]).match(rest)], len(word)

    def _regex(self, form: Form) -> re.Pattern[str]:
        if form not in self._compiled:
            body = re.sub(r"\{([a-z]+)\}", lambda slot: self._slots[slot[1]], form.pattern)
            gap = (
                ""
                if not body
                or re.match(r"(?:\((?:\?P<\w+>\)?|\?[:=])?)* |(?:\(\?P<\w+>\))?\$", body)
                else " "
            )
            body = _LETTER_SET.sub(r"(?a:\g<0>)", body)
            self._compiled[form] = re.compile(f"{gap}(?:{body})(?= |$)", re.I)
        return self._compiled[form]

    def _match(self, form: Form, words: str) -> Found | None:
        regex = self._compiled[form]
        if not (found := regex.match(words)):
            return None
        is_phrase = form.kind in ("phrase", "remark") and "thing" not in regex.groupindex
        if is_phrase or ENDS.match(words, found.end()):
            return found
        # Compiling the openers into every pattern would cost far more than trying each end.
        ends = _ends(shape_of(words))
        later = bisect_left(ends, found.end())
        for end in ends[later:] + ends[:later]:
            if found := regex.fullmatch(words, 0, end):
                return found
        return None


@lru_cache(maxsize=1024)
def _ends(words: str) -> list[int]:
    return [end.start() for end in ENDS.finditer(words)]


def _number_slots(system: System) -> dict[str, str]:
    abilities = [name for full, short in system.abilities.items() for name in (full, *short)]
    pools = [name.replace("_", "[ -]") for name in system.all_pools]
    pools += [word for word, name in SYNONYMS.items() if name in system.all_pools]
    names = "|".join(sorted([*abilities, *pools], key=len, reverse=True))
    return {
        "stat": rf"(?P<stat>max(?:imum)? hp|hp|xp|{names})(?: points?| score| range)?",
        "ability": rf"(?P<stat>{'|'.join(abilities)})(?: points?)?",
    }
