"""Telling whether somebody outside the party may be the one that `he` or `+4 hp` is about."""

import re

from sheetgen._engine.jotting.lexicon import DETERMINERS, EFFECTFUL, PREPOSITIONS, spellings
from sheetgen._engine.jotting.nouns import ANIMALS, BEINGS, NOT_THINGS, THINGS
from sheetgen._model.lazy import lazy_regex
from sheetgen._model.words import nouns, word_set

_NOBODY = (THINGS | NOT_THINGS) - BEINGS - ANIMALS
_DESCRIBED = lazy_regex(
    r"(?i)\b(?:the|an?|some)"
    rf"((?: (?!(?:{PREPOSITIONS}|{DETERMINERS}|and|then|but)\b)[a-z][a-z'-]*)+)"
)
_NAMED = lazy_regex(r"\b(?:to|with|from|by|meets|met|pays|paid|asks|asked) [A-Z][a-z]")
_OF_PEOPLE = word_set("""
    ask tell question interrogate persuade convince intimidate distract meet rescue capture follow
    lead defeat push trip examine talk speak listen argue parley sneak watch see
""")
_TENDING = word_set("heal cure mend restore treat patch bandage bind stabilize stabilise lay roll")


def tells_of_a_stranger(words: str) -> bool:
    """A noun that is not known to be a thing or a place may be a person."""
    phrases = (nouns(each) for each in _DESCRIBED.findall(words))
    return bool(_NAMED.search(words)) or any(said and said[-1] not in _NOBODY for said in phrases)


def is_done_to_a_stranger(verb: str, thing: str) -> bool:
    """`pushes the guard` and `questions the hermit`, but not `opens the coffin`."""
    said = nouns(thing)
    is_seen_to_act = len(said) > 2 and said[-1] in spellings(EFFECTFUL)
    is_a_being = "'" not in thing and not (BEINGS.isdisjoint(said) and ANIMALS.isdisjoint(said))
    return is_a_being or is_seen_to_act or (verb in _OF_PEOPLE and tells_of_a_stranger(thing))


def is_tending(verb: str, words: str) -> bool:
    """Whether it is done to someone who is hurt, and never to what hurt them."""
    return verb in _TENDING or bool(re.search(r"(?i)\b(?:potion|hands|cure)\b", words))
