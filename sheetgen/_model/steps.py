"""Steps on the dice chain as bonuses: `-1d action dice` is `-1 action dice steps`."""

import re

from sheetgen._model.problems import Mistake
from sheetgen._model.vocabulary import Vocabulary
from sheetgen._model.words import number_label, plain

_STEP = re.compile(r"([+-]?[0-9]{1,2})d", re.I)
_HINT = re.compile("[0-9]d ")
_PIECE = re.compile(r'"[^"]*"|(?:^|(?<=\()|(?<=, ))([+-][0-9]{1,2})d ([a-z ]+)(?=[,)]|$)', re.I)


def spelt_out(text: str, vocabulary: Vocabulary) -> str:
    """Only where the game has such a bonus. Otherwise the words are part of a name."""

    def in_full(found: re.Match[str]) -> str:
        if not found[1]:
            return found[0]
        name = re.sub(r"(?i)^(?:to|on) ", "", found[2]) + " steps"
        try:
            vocabulary.bonus(name)
        except Mistake:
            return found[0]
        return f"{found[1]} {name}"

    return _PIECE.sub(in_full, plain(text)) if "d " in text and _HINT.search(text) else text


def bonus_words(name: str, value: int) -> str:
    """`+1 AC`, or `-1d action dice`."""
    if name.endswith("_steps"):
        return f"{value:+}d {number_label(name.removesuffix('_steps'))}"
    return f"{value:+} {number_label(name)}"


def keys_spelt_out(bonuses: object) -> object:
    """The same for `{action dice: -1d}`."""
    if not isinstance(bonuses, dict):
        return bonuses
    steps = {name: _STEP.fullmatch(plain(str(value))) for name, value in bonuses.items()}
    return dict(
        (f"{name} steps", step[1]) if step else (name, bonuses[name])
        for name, step in steps.items()
    )
