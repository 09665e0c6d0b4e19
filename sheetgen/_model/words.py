"""Comparing loosely typed words, and writing lists and numbers for people."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from sheetgen._model import limits
from sheetgen._model.problems import Mistake

_PLAIN = str.maketrans("‘’‚“”„−–—‑\u00a0\u202f\u2009\t", "'''\"\"\"----    ")
_WORD = re.compile(r"[^\W_]+")
_NUMBER = re.compile(r"[+-]?(?:\d{1,3}(?:,\d{3})+|\d+)")
_UNMARKED = re.compile("['\u0300-\u036f]")
_CLAUSE_MARK = re.compile(r'"[^"]*"|(?<=\d),\d{3}(?!\d)|[(),]')
_LINK = re.compile(r"\[\[([^\[\]]*)\]\]")
_WIDTHS = (
    dict.fromkeys(" .,:;'ijlI", 0.24)
    | dict.fromkeys("frt()/-", 0.34)
    | dict.fromkeys("mwMW@", 0.86)
)

#: Other words for the same thing, in keys, values and log lines alike.
SYNONYMS = {
    "armour": "armor",
    "armour_class": "ac",
    "armor_class": "ac",
    "attributes": "abilities",
    "stats": "abilities",
    "equipment": "gear",
    "inventory": "gear",
    "money": "coins",
    "experience": "xp",
    "hit_points": "hp",
    "helmet": "helm",
    "hobbit": "halfling",
    "knives": "kniv",
    "knife": "kniv",
    "staves": "staff",
    "law": "lawful",
    "chaos": "chaotic",
    "lucky_sign": "augur",
    "birth_augur": "augur",
    "specialisation": "specialization",
    "houserules": "house_rules",
    "ref": "reflex",
    "fort": "fortitude",
    "willpower": "will",
    "init": "initiative",
    "movement": "speed",
    "save": "saves",
    "attacks": "attack",
    "to_hit": "attack",
    "spell_checks": "spell_check",
    "maximum": "max",
    "untreated_wounds": "wounds",
    "mana": "mep",
}


def plain(text: str) -> str:
    """Straight quotes, hyphens and single spaces, whatever the editor made of them."""
    return " ".join((text if text.isascii() else text.translate(_PLAIN)).split())


@lru_cache(maxsize=8192)
def words(text: str) -> tuple[str, ...]:
    """The words of a name, without case, accents or punctuation."""
    bare = _UNMARKED.sub("", unicodedata.normalize("NFKD", plain(text).casefold()))
    return tuple(_WORD.findall(bare))


def word_set(text: str) -> frozenset[str]:
    """For declaring a long list of words."""
    return frozenset(text.split())


@lru_cache(maxsize=8192)
def key(text: str) -> str:
    """`House-Rules`, `house rules` and `house_rules` are one key."""
    return "_".join(words(text))


def whole_number(text: str) -> int:
    if text.isdecimal() and len(text) <= limits.DIGITS:
        return int(text)
    text = plain(text)
    if not _NUMBER.fullmatch(text):
        raise Mistake(f'"{shorten(text)}" is not a whole number. Type digits, such as 3.')
    if len(text.lstrip("+-").replace(",", "")) > limits.DIGITS:
        raise Mistake(f"A number can have at most {limits.DIGITS} digits. Check this one.")
    return int(text.replace(",", ""))


def nearest(text: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    from difflib import get_close_matches  # only a mistake needs it

    by_key = {key(each): each for each in known}
    found = get_close_matches(key(text[:80]), by_key, n=1, cutoff=cutoff)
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


def number_label(name: str) -> str:
    """`max_hp` as `max HP`. A name of up to three letters is an abbreviation."""
    *before, last = name.replace("_", " ").split(" ")
    is_short = last == "hp" or (len(last) <= 3 and before in ([], ["max"]))
    return " ".join([*before, last.upper() if is_short else last])


def a(noun: str | None) -> str:
    return f"{'an' if str(noun)[0] in 'aeiou' else 'a'} {noun}"


def shorten(text: str, length: int = 60) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def singular(word: str) -> str:
    """A form that a word shares with its plural. It is for comparing, not for showing."""
    if word in SYNONYMS:
        return SYNONYMS[word]
    if len(word) > 2 and word.endswith("s") and not word.endswith("ss"):
        word = word[:-1]
    return word[:-2] + "y" if word.endswith("ie") else word.removesuffix("e")


@lru_cache(maxsize=8192)
def nouns(text: str) -> tuple[str, ...]:
    return tuple(singular(word) for word in words(text))


@lru_cache(maxsize=4096)
def known_key(text: str) -> str:
    """The key that we use for what somebody typed."""
    typed = key(text)
    return SYNONYMS.get(typed, typed)


def pick(text: str, known: Iterable[str], what: str) -> str:
    """The known word that `text` spells."""
    choices = list(known)
    for choice in choices:
        if known_key(choice) == known_key(text):
            return choice
    raise Mistake(f'"{shorten(text)}" is no known {what}. {suggest(text, choices)}')


def clauses(text: str) -> list[tuple[str, int]]:
    """Each piece between commas, and where it starts. Quotes, brackets and 1,800 stay whole."""
    if "," not in text:
        return [(text.strip(), 0)]
    pieces, start, depth = [], 0, 0
    for mark in _CLAUSE_MARK.finditer(text):
        if mark[0] == "(":
            depth += 1
        elif mark[0] == ")":
            depth = max(0, depth - 1)
        elif mark[0] == "," and not depth:
            pieces.append((text[start : mark.start()].strip(), start))
            start = mark.end()
    return [*pieces, (text[start:].strip(), start)]


def unquoted(text: str) -> str:
    return text[1:-1].strip() if len(text) > 1 and text[0] == text[-1] == '"' else text


def without_links(text: str) -> str:
    """`[[People/Mirna|Mirna]]` as the words that it shows."""
    while "[[" in text and (bare := _LINK.sub(lambda link: link_parts(link[1])[1], text)) != text:
        text = bare
    return text


def link_parts(link: str) -> tuple[str, str]:
    """The name that the inside of a `[[link]]` points at, and the words that it shows."""
    target, _, alias = link.replace("\\|", "|").partition("|")
    page, _, heading = target.partition("#")
    name = page.rpartition("/")[2].strip().removesuffix(".md") or heading.strip()
    return name, alias.strip() or name


@lru_cache(maxsize=4096)
def width_of(text: str) -> float:
    """Roughly how wide the text is in our fonts, in ems."""
    return sum(
        _WIDTHS.get(letter) or (0.62 if letter.isupper() else 0.48 if letter < "\u0530" else 1)
        for letter in text
    )
