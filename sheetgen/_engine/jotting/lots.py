"""So many of one thing, and the tests that keep leftover words from becoming an item."""

import re
from dataclasses import dataclass, field, replace
from functools import lru_cache

from sheetgen._engine.jotting import nouns as known
from sheetgen._engine.jotting.lexicon import (
    CONDITIONS,
    DETERMINERS,
    EFFECTFUL,
    HARMING,
    HEDGES,
    NUMBERS,
    PREPOSITIONS,
    STATES,
    spellings,
)
from sheetgen._engine.jotting.people import MARK, Who
from sheetgen._engine.jotting.text import QUOTE, WHOLE_NAMES, Text
from sheetgen._engine.rule import System
from sheetgen._model import coins
from sheetgen._model.coins import Purse
from sheetgen._model.items import split_plus
from sheetgen._model.lazy import lazy_regex
from sheetgen._model.words import known_key, nouns, singular, whole_number, word_set, words

MONEY = r"\d+ [pegsc]p(?: \d+ [pegsc]p)*\b"
BAGS_OF_COINS = lazy_regex(rf"(\d+) ([A-Za-z]+s) of ({MONEY})")
HAS_A_PHRASE = "has a place or a remark in it"
NOT_CARRIED = "is nothing to carry"
#: It is eaten or drunk where it is bought.
TREAT = lazy_regex(r"(?i)\b(?:ale|beer|wine|meal|food|bottle)s?$")
_MEASURE = (
    r"(?:-? ?(?:foot|feet|ft|inch(?:es)?|lbs?|pounds?|oz|ounces?|yards?|gallons?|pints?)\b|')"
)
_LOT = lazy_regex(
    r"(?:(?:another|an extra|an additional) (?=\d)|(?P<another>another|a new|a fresh) )?"
    r"(?:(?P<part>all|half|both|the rest)(?: of)? "
    r"|(?:(?:the|his|her|their) (?:last |remaining |other )?)?"
    rf"\+?(?P<count>\d+)(?!{_MEASURE})(?: ?x)?(?: more| extra)?(?: of)? (?![pegsc]p\b))?"
    rf"(?:(?P<owner>{MARK})'s? |(?P<article>{DETERMINERS}) )?"
    r"(?(count)(?(article)(?:\d+ )?))"
    r"(?:(?:last|own|remaining|spare|other|extra|\d(?:st|nd|rd|th)) )?"
    r"(?P<name>.+?)(?: x ?(?P<times>\d+))?",
    re.I,
)
_ALL_SO_MANY = lazy_regex(rf"(?i)^all (?=\d+(?!{_MEASURE}) [a-z]{{3}})")
_FOOD = lazy_regex(
    r"(day|week)(?:s'?|'s)?(?: worth)?(?: of)? ((?:\w+ )?rations?|food|provisions)", re.I
)
_PAID = lazy_regex(
    rf"(?:(?:{DETERMINERS}|another) )?(?:(?:\w+ )?(\w+) (?:of|with|containing|holding) )?"
    rf"\+?({MONEY})"
    r"(?: (\w+(?: \w+)?))?",
    re.I,
)
_EVERYTHING = lazy_regex(r"(?i)everything(?: s?he (?:has|had|owns))?|it all")
_BELONGINGS = lazy_regex(r"(?i)gear|stuff|things|belongings|possessions|equipment|kit")
_PACKED = lazy_regex(r"(?i)^an? (?:quiver|bag|pouch|sack|bundle|case|box) of (?=\d+ [a-z]{3})")
_CASH = lazy_regex(r"(?:gold|silver|copper|money|coins?|cash|savings|[pegsc]p)", re.I)
_ANY_COINS = word_set("money coin coins cash savings")
_TAKEN_OFF = lazy_regex(r"(?:[a-z]+ ){0,2}[a-z]+(?:'s|s') (.+)")
_LEFTOVER = lazy_regex(
    rf"(?:^| )(?:{PREPOSITIONS}|and|then|but|worth|is|was|are|he|she|they) ", re.I
)
_STRAY_NUMBER = lazy_regex(rf"^x\d|(?<![\w#+-])\d+(?![\d\w]|{_MEASURE})|[:;]|\d+ ?[pegsc]p\b", re.I)
_BRACKETED = lazy_regex(
    rf"(?i)\((?:(?:{PREPOSITIONS}|found|stolen|looted|taken) [^)]*|x ?\d+|[^)]*\d ?"
    r"(?:[pegsc]p|gold|[hx]p|(?<!d\d )(?<!d\d\d )damage|dmg)\b[^)]*)\)$"
)
_COUNTS = word_set(
    "dozen couple another some several few both extra hundred week weeks week's days"
)
_UNCOUNTED_MONEY = lazy_regex(
    r"(?i)(?:platinum|electrum|gold|silver|copper) (?:coin|piece)"
    r"|(?:pile|heap|\w+ful|bunch|load|lot)s? of (?:\w+ )?(?:coins|gold|silver|copper|money)"
)
_SPELL_OR_AFFLICTION = lazy_regex(
    r"((?i:spell|casts?|learn(?:s|ed|t)?|loses?|fails|prepare[sd]?|injury|condition)) [A-Z]"
)
_NOTHING = word_set("nothing no none")
_RULES_OPENERS = word_set("damage hp xp condition injury")
_TRAILING = word_set("back too again left total now all overnight today tonight evenly equally")
_NOUNS_LIKE_VERBS = lazy_regex(r".*(?:eed|ring|ling|string|wing|king)|bed|sled|red|shed")


@dataclass(slots=True)
class Lot:
    name: str = ""
    #: None where the line gives no number.
    count: int | None = None
    coins: Purse | None = None
    #: `all` or `half` of what they have. For coins, `name` is then a kind, or any other word.
    part: str = ""
    is_cash: bool = False
    #: `the lantern` is one that is known of, and `a lantern` is any.
    is_definite: bool = False
    has_article: bool = False
    #: `his sword`.
    is_their_own: bool = False
    #: It was somebody else's, as in `the ogre's axe`.
    is_from_outside: bool = False
    owner: Who | None = None
    to: Who | None = None
    properties: list[str] = field(default_factory=list)
    price: Purse | None = None
    #: Whether the price is for each one. None where the line does not say.
    is_by_the_piece: bool | None = None
    #: `each` stood right after it.
    is_each: bool = False

    @property
    def is_item(self) -> bool:
        return self.coins is None and not self.is_cash and bool(self.name)

    @property
    def is_everything(self) -> bool:
        return self.coins is None and not self.name

    def takes_in(self, kind: str) -> bool:
        """Whether cash such as `his gold` or `his money` includes this kind of coin."""
        return self.name in _ANY_COINS or kind == self.name[0] + "p"

    def __str__(self) -> str:
        if self.coins is not None:
            return coins.show(self.coins).replace(",", "")
        if not self.name:
            return "everything"
        count = "all " if self.part == "all" else "" if self.count is None else f"{self.count} "
        return f"{count}{self.name}" + (
            f" ({', '.join(self.properties)})" if self.properties else ""
        )


def read_lot(typed: str, text: Text, system: System) -> Lot | None:
    """None unless every word is part of a sum of coins, or of a count and a name."""
    if paid := _PAID.fullmatch(typed):
        if paid[1] and re.match(r"(?!1 )\d+ ", typed):
            return _bags_of_coins(typed)
        around = [nouns(each)[-1] for each in (paid[1], paid[3]) if each]
        if all(each in known.PAYMENTS or each in known.WRAPPERS for each in around):
            return Lot(coins=coins.parse_coins(paid[2]))
        # `+20 gp longsword` may be what it fetched, and `8 gp playing dice` was won.
        if paid[1] or re.search(r"^\+|^\d.*ing ", typed) or not is_thing(paid[3], system):
            return None
        price = coins.parse_coins(paid[2])
        return Lot(paid[3], price=price, is_by_the_piece=True, has_article=True)
    if _EVERYTHING.fullmatch(typed):
        return Lot()
    typed = _ALL_SO_MANY.sub("the ", _PACKED.sub("", typed))
    if not (found := _LOT.fullmatch(typed)):
        return None
    name, article = found["name"], (found["article"] or "").lower()
    count = found["count"] or found["times"]
    lot = Lot(count=whole_number(count) if count else None, has_article=bool(article))
    if (found["count"] and found["times"]) or article == "some":
        return None
    if (
        found["count"]
        and typed[: found.start("count")].endswith("+")
        and takes_a_plus(name, system)
    ):
        name, lot.count = f"+{count} {name}", None
    if found["another"]:
        lot.count = lot.count or 1
    part = (found["part"] or "").lower()
    lot.part = {"both": "", "the rest": "all"}.get(part, part)
    lot.count = 2 if part == "both" else lot.count
    lot.is_definite = article not in ("", "a", "an") or typed.lower().startswith("the ")
    lot.is_their_own = article in ("his", "her", "their")
    lot.owner = text.names[found["owner"]] if found["owner"] else None
    if _BELONGINGS.fullmatch(name):
        return Lot(owner=lot.owner) if lot.owner or lot.is_definite else None
    if _CASH.fullmatch(name) and not count and (lot.part or lot.owner):
        return replace(lot, name=name.lower(), part=lot.part or "all", is_cash=True)
    if pair := _pair_of(name, system):
        name, lot.count = pair, 2 * (lot.count or 1)
    if food := _FOOD.fullmatch(name):
        lot.count = (lot.count or 1) * (7 if food[1].lower() == "week" else 1)
        name = food[2] if "ration" in food[2].lower() else "rations"
    is_stripped = article == "the" or name.startswith(("dead ", "fallen ", "slain "))
    if is_stripped and (gear := bare_gear(name, system)):
        name, lot.is_from_outside = gear, True
    is_quoted = not name.isascii() and re.fullmatch(QUOTE, name)
    if not is_quoted and (re.search(MARK, name) or flaw(name, system)):
        return None
    lot.name = text.restored(name)
    return lot


def _bags_of_coins(typed: str) -> Lot | None:
    """`2 bags of 50 gp` are 100, but `2 bags with 50 gp` may be 50."""
    found = BAGS_OF_COINS.fullmatch(typed)
    if not found or singular(found[2].lower()) not in known.WRAPPERS:
        return None
    return Lot(coins=coins.times(coins.parse_coins(found[3]), whole_number(found[1])))


@lru_cache(maxsize=4096)
def _pair_of(name: str, system: System) -> str:
    """A pair of torches is two, and a pair of boots is one thing."""
    found = re.fullmatch(r"(?i)pairs? of (.+)", name)
    if not found or head_of(found[1]) in known.PAIRED:
        return ""
    kind = system.item_types.find(found[1])
    return found[1] if head_of(found[1]) in known.THINGS or (kind and kind.kind == "weapon") else ""


def bare_gear(name: str, system: System) -> str | None:
    """`ogre's axe` is an axe, but `thieves' tools` and `dragon's tooth` are names."""
    found = _TAKEN_OFF.fullmatch(name)
    if not found or system.item_types.find(name):
        return None
    kind = system.item_types.find(split_plus(found[1])[1])
    is_arms = kind.kind != "gear" if kind else singular(found[1]) in known.ARMS
    return found[1] if is_arms else None


def takes_a_plus(name: str, system: System) -> bool:
    """`+1 dagger` is a magic one, and `+1 torch` is one more."""
    if head_of(name) in known.CONSUMABLES:
        return False
    kind = system.item_types.find(name)
    return (
        kind.kind != "gear" if kind else head_of(name) not in known.VALUABLES - {"ring", "amulet"}
    )


@lru_cache(maxsize=4096)
def head_of(name: str) -> str:
    """The noun that says what kind of thing it is: `potion`, of `blue potion of flying`."""
    name = split_plus(name)[1].replace("\uf000", " ")
    said = nouns(re.split(rf"(?i) ?[(,]| (?:of|{PREPOSITIONS}) ", name)[0])
    return said[-1] if said else ""


@lru_cache(maxsize=4096)
def is_thing(name: str, system: System) -> bool:
    """Whether it is surely something to carry."""
    head = head_of(name)
    return (
        name.startswith('"')
        or head in known.THINGS
        or (" of " in name and singular(name.rpartition(" ")[2].lower()) in known.THINGS)
        or any(system.item_types.find(each) for each in (split_plus(name)[1], head) if each)
    )


def names_a_source(name: str) -> bool:
    """In `gets 12 gp, pit fight purse`, it is where the coins came from."""
    return name.endswith(" purse")


@lru_cache(maxsize=4096)
def flaw(name: str, system: System) -> str:
    """Why the name is no item's, if it surely is not."""
    if system.item_types.find(split_plus(name)[1]):
        return ""
    core = WHOLE_NAMES.sub("thing ", split_plus(name)[1].partition(" (")[0]).strip()
    core = re.sub(rf"^thing (?:{DETERMINERS}) ", "thing ", core)
    said, head = words(core), head_of(name)
    if not said or said[-1] in ("of", "the") or (said[0] in _NOTHING and not core.istitle()):
        return "names nothing"
    if _UNCOUNTED_MONEY.fullmatch(core):
        return "is money"
    told = _SPELL_OR_AFFLICTION.match(core)
    is_of_the_rules = told and (told[1].endswith("s") or head not in known.THINGS)
    if is_of_the_rules or (said[0] in _RULES_OPENERS and said[1:] and not core.istitle()):
        return "is a word of the rules"
    if _BRACKETED.search(name) or re.search(r"\) [a-z]+ ", name):
        return "has a remark or a price in it"
    first = core.partition(" ")[0].lower()
    is_spelt_out = (first in NUMBERS or first in _COUNTS) and not (core.istitle() and said[1:])
    if is_spelt_out or _pair_of(core, system) or _STRAY_NUMBER.search(core):
        return "has a number in it"
    is_trailed = said[-1] in _TRAILING or re.search(r"\b(?:night|day)'s [a-z]", core)
    if _LEFTOVER.search(f"{core} ") or _has_a_verb(core) or is_trailed:
        return HAS_A_PHRASE
    if not HEDGES.isdisjoint(said) and not (core.istitle() and said[1:]):
        return "has a remark in it"
    if (
        head in known.RULES_WORDS
        or _is_number_name(core, system)
        or _is_number_name(said[-1], system)
    ):
        return "" if " of " in core and head not in known.RULES_WORDS else "is a word of the rules"
    if head in known.THINGS:
        return ""
    is_verb = said[-1].endswith(("ed", "ing")) and not _NOUNS_LIKE_VERBS.fullmatch(said[-1])
    if head in known.NOT_THINGS and (len(said) == 1 or not core.istitle()) and not _is_a_part(core):
        return NOT_CARRIED
    if (
        said[-1] in CONDITIONS
        or said[-1] in STATES
        or (is_verb and " of " not in core and core[1:].islower())
    ):
        return NOT_CARRIED
    return ""


def _is_a_part(name: str) -> bool:
    """An `ogre's head` can be carried, and a `ferrywoman's trust` cannot."""
    is_a_sum = head_of(name) in known.PAYMENTS and name.rpartition(" ")[2].islower()
    return "'s " in name and head_of(name) not in known.REGARD and not is_a_sum


def _has_a_verb(name: str) -> bool:
    """`draws his bow`, `out a rope` or `draws bow`, but not `Eye of the Serpent`."""
    if re.search(rf"(?<! of) (?:{DETERMINERS}) [a-z]|^of |(?i:^(?:out|up|away) )", name):
        return True
    found = re.fullmatch(r"([A-Za-z]+[^su' ]s) (?!of )[a-z].*", name)
    return bool(found and found[1].lower() in spellings(f"{EFFECTFUL} {HARMING} draw ready hold"))


def _is_number_name(name: str, system: System) -> bool:
    return bool(system.find_ability(name)) or known_key(name) in system.all_pools
