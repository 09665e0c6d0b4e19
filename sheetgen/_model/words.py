"""Comparing loosely typed words, and writing lists and numbers for people."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from sheetgen._model import limits
from sheetgen._model.problems import Mistake

_PLAIN = str.maketrans("‘’‚“”„−–—‑\u00a0\u202f\u2009\t", "'''\"\"\"----    ")
_WORD = re.compile(r"[^\W_]+")
_NUMBER = re.compile(r"[+-]?(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)")
_UNMARKED = re.compile("['\u0300-\u036f]")


def plain(text: str) -> str:
    """Straight quotes, hyphens and single spaces, whatever the editor made of them."""
    return " ".join((text if text.isascii() else text.translate(_PLAIN)).split())


@lru_cache(maxsize=8192)
def words(text: str) -> tuple[str, ...]:
    """The words of a name, without case, accents or punctuation."""
    bare = _UNMARKED.sub("", unicodedata.normalize("NFKD", plain(text).casefold()))
    return tuple(_WORD.findall(bare))


def key(text: str) -> str:
    """`House-Rules`, `house rules` and `house_rules` are one key."""
    return "_".join(words(text))


def whole_number(text: str) -> int:
    text = plain(text)
    if not _NUMBER.fullmatch(text):
        raise Mistake(f'"{shorten(text)}" is not a whole number. Type digits, such as 3.')
    if len(text.lstrip("+-").replace(",", "")) > limits.DIGITS:
        raise Mistake(f"A number can have at most {limits.DIGITS} digits. Check this one.")
    return int(text.replace(",", ""))


def nearest(text: str, known: Iterable[str]) -> str | None:
    from difflib import get_close_matches  # only a mistake needs it

    by_key = {key(each): each for each in known}
    found = get_close_matches(key(text[:80]), by_key, n=1, cutoff=0.6)
    return by_key[found[0]] if found else None


def suggest(text: str, known: Iterable[str], otherwise: str = "") -> str:
    """A sentence that offers the nearest known word, else `otherwise`, else the choices."""
    choices = list(dict.fromkeys(known))
    if near := nearest(text, choices):
        return f'Did you mean "{near}"?'
    return otherwise or f"Choose from {listing(choices, 'or')}."


def listing(parts: Iterable[str], joiner: str = "and") -> str:
    *most, last = [*parts] or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def shorten(text: str, length: int = 60) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"
