"""What may stand ahead of a name and its verb: a heading, a time or place, or an epithet."""

import re
from collections.abc import Container

from sheetgen._engine.jotting.forms.finding import COSTS, HOARD
from sheetgen._engine.jotting.forms.further import MISHAP
from sheetgen._engine.jotting.lexicon import CONDITIONS, EFFECTFUL, spellings
from sheetgen._engine.jotting.lots import is_thing
from sheetgen._engine.jotting.people import MARK, Who
from sheetgen._engine.jotting.sentence import Sentence
from sheetgen._model.lazy import lazy_regex
from sheetgen._model.words import key

_VERBS = "damage heal die kill burn spellburn gain lose spend pay buy sell cast learn level roll"
#: Headings that are nouns, and the verb that each stands for.
_VERB_OF = {
    "damage": "damage",
    "damage taken": "damage",
    "deaths": "dies",
    "death": "dies",
    "dead": "dies",
    "purchases": "buys",
    "shopping": "buys",
    "sales": "sells",
    "spells cast": "casts",
    "spells lost": "loses",
    "new spell": "learns",
    "level ups": "level up",
    "roll the body": "rolls the body",
    "body roll": "rolls the body",
}
_HEADING = lazy_regex(rf"(?i)\b(?:{HOARD}|{COSTS}|xp|downtime)\b|^(?:room|round|day|night) \d")
_COINS = lazy_regex(r"(?i)\b(?:[pegsc]p|gold|silver|copper|coins?|money|cash|purses?|shares?)$")
_SETTING = lazy_regex(
    rf"(?i)((?:at|in|on|under|behind|inside|after|during|by|that|next|the next) [\w' -]+"
    rf"|for tomorrow|after) (?={MARK} [a-z]|they (?:find|found|turn up|discover) )"
)
_EPITHET = lazy_regex(
    r"(?i)(?:our|the|poor|brave|lucky|unlucky)(?: (?:poor|brave|lucky|unlucky|wounded|own))?"
    rf"(?: ([a-z]+))? (?={MARK} [a-z])"
)
_TRADE = lazy_regex(r"the ([a-z]+) (?=([a-z]+))")
_AS_THEY_WERE = lazy_regex(r"(?i)(?:at |on )?\d+(?:/\d+(?: hp)?| hp)")


def topic_of(s: Sentence, words: str) -> str:
    """`Spellburn: Odo 4 Str` is `Odo spellburn 4 Str`, and `Torches: Odo -1` is of torches."""
    is_heading = not (s.acts or s.subject) and s.ahead and s.ahead[0].joint in (":", "-")
    if not (is_heading and words.isascii() and re.match(MARK, s.ahead[0].text)):
        return ""
    if verb := _VERB_OF.get(words.lower()):
        return verb
    if MISHAP.search(words) or re.search(rf"(?i)\b(?:{HOARD}|xp)\b|\d", words):
        return ""
    return words if is_verb(words) or is_counted(s, words) or is_thing(words, s.system) else ""


def is_verb(topic: str) -> bool:
    """`Rest:` is none of them, since it rests the whole party by itself."""
    return topic.partition(" ")[0].lower() in spellings(_VERBS)


def is_heading(words: str) -> bool:
    """Whether words ahead of a colon are surely not a newcomer's name."""
    return words.lower() in _VERB_OF or bool(_HEADING.search(words))


def is_counted(s: Sentence, topic: str) -> bool:
    """Whether a bare figure under this heading would be of something other than hit points."""
    said = topic.lower().split()
    is_score = any(s.system.find_ability(word) or word in s.system.all_pools for word in said)
    is_supply = any(word.endswith("s") and is_thing(word, s.system) for word in (said[0], said[-1]))
    return is_score or is_supply or bool(_COINS.search(topic))


def is_of_hit_points(s: Sentence, who: Who) -> bool:
    """Whether a bare figure can be, under this line's heading: `Spikes:` to someone with none."""
    is_gear = is_thing(s.topic, s.system) and not _COINS.search(s.topic)
    return not is_counted(s, s.topic) or (is_gear and not s.carried(who, s.topic))


def from_the_name(s: Sentence, words: str) -> str:
    """`At dawn Odo prays` and `Poor Odo takes 3`, without their first words."""
    if found := _SETTING.match(words):
        said = found[1].lower().split()[1:]
        has_verb = not spellings(EFFECTFUL).isdisjoint(said[1:] or said)
        if not has_verb and s.is_inert(f"in the {found[1]}", is_phrase=True):
            return words[found.end() :]
    if (found := _EPITHET.match(words)) and (not found[1] or _describes(s, found[1])):
        return words[found.end() :]
    return words


def _describes(s: Sentence, word: str) -> bool:
    choices = s.system.choices()
    callings = (*choices.get("class", ()), *choices.get("race", ()))
    return word.lower() in CONDITIONS or key(word) in map(key, callings)


def without_trade(s: Sentence, words: str, verbs: Container[str]) -> str:
    """What follows the name in `Hob the gongfarmer takes 3`."""
    found = _TRADE.match(words)
    if found and found[2] in verbs and not is_thing(found[1], s.system):
        return words[found.end() :] if s.is_inert(found[1]) else words
    return words


def is_an_aside(s: Sentence, words: str) -> bool:
    """In `Odo (charmed) hits Pip`, the brackets say how he was already."""
    end = s.segment.start + len(s.segment.text)
    is_inside = s.segment.joint == "(" and re.match(r"\) [a-z]", s.text.words[end:])
    return bool(is_inside and (words.lower() in CONDITIONS or _AS_THEY_WERE.fullmatch(words)))
