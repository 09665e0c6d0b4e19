"""Telling words that can be passed over from words that may hold an effect."""

import re
from functools import lru_cache

from sheetgen._engine.jotting.lexicon import (
    CONDITIONS,
    EFFECTFUL,
    HEDGES,
    LIMBS,
    PREPOSITIONS,
    STATES,
    inflections,
    spellings,
)
from sheetgen._engine.jotting.nouns import VALUABLES
from sheetgen._engine.jotting.people import MARK
from sheetgen._engine.jotting.shapes import shape_of
from sheetgen._engine.rule import System
from sheetgen._model.lazy import lazy_regex
from sheetgen._model.words import shorten, singular, word_set

_UNITS = (
    r"hp|xp|damage|dmg|[pegsc]p|charges?|levels?|max|rations?|torch(?:es)?|arrows?|bolts?|potions?"
    r"|bandages?|days?|nights?|weeks?|months?|ways|points?"
)
_FIGURE = lazy_regex(
    rf"\d (?:more |\w+ (?=damage))?(?:{_UNITS})\b|(?<![\w)])[-+]\d|\b(?:hp|xp|damage) \d"
    r"|\b\d*d\d|\d/\d|\d ?%|\bx ?\d|\d ?[+*] ?\d"
    r"|\b(?:an?|few|several) (?:week|month|fortnight|days|level)\b|\?",
    re.I,
)
_TURNS_IT = lazy_regex(
    r"(?i)\bas (?:many|much)\b|\bdealt\b(?! by)|s included$|(?<!as )\bpromised\b|\bbreather\b"
    r"|^(?:all|both) (?:rest|camp|eat|drink|heal|pay|level)\b"
    r"|^(?:ended|refused)$|\bw[io]ns? \d"
)
_MAIMED = "cracked|fractured|mangled|maimed|crippled|dislocated|gouged"
_QUALIFIER = lazy_regex(
    r"(?i)\beach of\b|^both (?:of|wounds)|\b(?:an?|per) (?:round|turn|hour|day|night) for \d"
    r"|\d more\b|\bthe other 1\b|\b(?:\d|the second|the third|failed) (?:try|tries|attempts?)\b"
    r"|\bfor good$|\brest of (?:his|her) life\b|^tomorrow$|^who \w+ (?:it|them)\b"
    r"|\b(?:puts?|wear\w*) (?:it|them)\b|^over it \w|\b(?:healing|bleeding) (?:\S+ )?\d+$"
    rf"|\b(?:{LIMBS}) (?:{_MAIMED})\b|^(?:\w+ )?(?:{_MAIMED}) (?:\w+ )?(?:{LIMBS})$"
    r"|^(?:on|upon) (?:delivery|completion|return)$|^into .* (?:it goes|they go)$"
    r"|^(?:all )?(?:fake|counterfeit|illusory)$|^from level \d+$"
    r"|^failed (?:once|first)|\d failures\b|^eating (?:\w+ )?rations"
)
_WORDS = lazy_regex(rf"[a-z']+|\d+|{MARK}")
_LOOSE_NUMBER = lazy_regex(
    r"(?i)^\d+ (?:for|to|from|each|more|on|of (?:them|it))\b|\d back\b"
    r"|(?<!nat)(?<!natural)(?<!dc)(?<!ac)(?<!room)(?<!rm)(?<!area)(?<!round) \d+$"
)
_CROWD = lazy_regex(r"(?i)(?:the )?(?:all|both|rest|others|nobody|none|no one)")
_PHRASE = lazy_regex(rf"(?i)\b(?:{PREPOSITIONS}) .+?(?= (?:{PREPOSITIONS}) |$)")
_BASE_VERBS = word_set(EFFECTFUL)
_ATTRIBUTIVE = frozenset(("dead", "dying", "broken", "empty", "full"))


def phrases_in(remark: str) -> list[str]:
    """The whole, and each phrase: `for his bow at the market` has two, and either may matter."""
    return list(dict.fromkeys([remark, *_PHRASE.findall(remark)]))


def has_figure(words: str) -> bool:
    """Whether they hold a number that could be an effect's."""
    return bool(_FIGURE.search(words))


def doubt_about(remark: str) -> str:
    """A warning, if a remark may say how often or when the effect happens, or tell of an injury."""
    return only_a_remark(remark) if _has_qualifier(shape_of(remark)) else ""


@lru_cache(maxsize=4096)
def _has_qualifier(shape: str) -> bool:
    return bool(_QUALIFIER.search(shape))


def only_a_remark(remark: str) -> str:
    return f'"{shorten(remark)}" is read as a remark. If it changes anything, give that a line.'


def _is_adjective(word: str, after: str) -> bool:
    """`burning oil` and `failed save`, but not `losing his sword`."""
    is_participle = word.endswith("ing") or word in inflections("fail")[1]
    return is_participle and after.isalpha() and after not in ("a", "an", "the", "his", "her")


def is_inert(words: str, system: System, is_phrase: bool = False) -> bool:
    """Whether the words can be passed over. A phrase is one that a preposition opens."""
    return _is_inert(shape_of(words), system, is_phrase)


@lru_cache(maxsize=4096)
def _is_inert(words: str, system: System, is_phrase: bool) -> bool:
    if has_figure(words) or _TURNS_IT.search(words):
        return False
    said = _WORDS.findall(words.lower())
    if not is_phrase and (_LOOSE_NUMBER.search(words) or _CROWD.fullmatch(words)):
        return False
    for before, word, after in zip(["", *said], said, [*said[1:], ""], strict=False):
        is_verb = word in spellings(EFFECTFUL)
        if (word in HEDGES and (word, after) != ("will", "save")) or (
            is_number_name(word, system) and (before + after).strip("a").isdigit()
        ):
            return False
        if before in ("so", "as") and word in ("do", "does", "did", "is", "was", "has"):
            return False
        if is_phrase:
            follows_name = before in ("he", "she", "they") or not before.isascii()
            if (is_verb and follows_name) or (
                word in ("death", "full", "max") and before in ("to", "at")
            ):
                return False
            is_deed = is_verb or word in CONDITIONS
            if is_deed and before in ("that", "which", "who", "also") and not after.isascii():
                return False
            if before == "to" and is_verb and word not in ("get", "find", "keep", "pick", "break"):
                return False
        elif (
            (
                word in CONDITIONS
                and (before or not after.isalpha() or after in ("by", "for", "from", "too"))
            )
            or not word.isascii()
            or (before.isdigit() and singular(word) in VALUABLES)
            or is_number_name(word, system)
            or (is_verb and not ((before and word in _BASE_VERBS) or _is_adjective(word, after)))
            or (word in STATES and not (after and (before or word in _ATTRIBUTIVE)))
        ):
            return False
    return not (is_phrase and said and said[-1].isdigit() and len(said) < 3)


def is_number_name(word: str, system: System) -> bool:
    return word in ("hp", "xp") or word in system.all_pools or (bool(system.find_ability(word)))
