"""What is tried once no form fits: a plain verb, a further item of a list, or a remark."""

import re
from collections.abc import Callable
from functools import lru_cache

from sheetgen._engine.jotting import nouns
from sheetgen._engine.jotting.acts import Act, Unclear
from sheetgen._engine.jotting.forms.finding import has_stripped_someone, is_welcome
from sheetgen._engine.jotting.inert import only_a_remark
from sheetgen._engine.jotting.lexicon import DAMAGE_KINDS, IS_OVER, PREPOSITIONS, spellings
from sheetgen._engine.jotting.lots import MONEY, Lot, head_of, is_thing, names_a_source
from sheetgen._engine.jotting.patterns import ENDS
from sheetgen._engine.jotting.people import MARK, Who
from sheetgen._engine.jotting.sentence import Sentence
from sheetgen._model.lazy import lazy_regex
from sheetgen._model.problems import Mistake
from sheetgen._model.words import word_set
from sheetgen._parse.grammar import Grammar

Finish = Callable[[Sentence, str], None]
_BY_SOME_MEANS = ("heal", "cast", "learn", "stabilize")
_HIDING_PLACE = lazy_regex(
    r"(?i)^(?:under|behind|inside) |\b(?:sacks?|bags?|pouch(?:es)?|purses?|box(?:es)?|urns?|bodies"
    r"|body|corpses?|crypt|tomb|lair|vault|sarcophagus|nest|pockets)$"
)
_IN_ALL = lazy_regex(r"(?i)(?:in )?total|in all|altogether|for both")
_KIND_OF_DAMAGE = lazy_regex(rf"(?i)\d+ (?:{DAMAGE_KINDS})")
_PHRASE = lazy_regex(rf"(?i)(?:{PREPOSITIONS}) ")
_OPENS_WITH_A_VERB = lazy_regex(r"(?:is|was|has|[a-z]+(?:s|ed) (?:up|off|out|away|his|her|an?)) ")
#: Ahead of a figure, the others are what hurt someone.
_SPENT_BY_NAMING = nouns.CONSUMABLES - word_set(
    "arrow bolt quarrel bullet stone dart spike nail caltrop poison acid bomb dust water"
)
MISHAP = lazy_regex(
    r"(?i)\b(?:trap|pit|fall|fumble|ouch|dart|needle|acid|fire|fireball|lightning|breath|damage)"
    r"s?\b"
)


def plain_verb(s: Sentence, words: str, finish: Finish) -> bool:
    """Any verb that takes no goods serves as it is, with its own clauses: `Odo legs it`."""
    if not s.subject:
        return False
    first, gap, rest = words.partition(" ")
    for stem in _stems(s.grammar, first):
        try:
            verb, after = s.grammar.find_verb(f"{stem}{gap}{rest}")
        except Mistake:
            continue
        # In `finds a sword, named Grief`, it is the sword that is.
        if verb.name == "named" and not s.is_named:
            return False
        # Its own form has turned down `retires to the inn`.
        if verb.name == "retires" or (verb.takes_all and s.segment.joint == "("):
            return False
        if verb.takes_all:
            is_meant = first.lower() == verb.name.partition(" ")[0] or len(verb.name) > 4
            said = s.rest_of_line(len(after))
            return is_meant and s.add(Act(s.who, verb.name, said))
        if any(each.names in ("item", "spell") for each in (verb.details, *verb.clauses) if each):
            return False
        for end in ENDS.finditer(f" {after}".rstrip()):
            details = s.text.restored(after[: max(0, end.start() - 1)])
            if _parses(s, f"{verb.name} {details}") and (details or not verb.details):
                if verb.details and verb.details.is_open and not _may_be_a_name(s, details):
                    return False
                s.add(Act(s.who, verb.name, details, has_own_numbers=True))
                finish(s, after[end.start() :].strip())
                return True
    return False


def _may_be_a_name(s: Sentence, words: str) -> bool:
    return s.is_inert(f"a {words}", is_phrase=True) and not re.search(IS_OVER, words)


@lru_cache(maxsize=256)
def _stems(grammar: Grammar, word: str) -> list[str]:
    """The word itself and its present tenses that open a plain verb."""
    stems = [verb for verb in grammar.first_words if word.lower() in spellings(verb)]
    return [word, *stems]


def _parses(s: Sentence, said: str) -> bool:
    try:
        return not s.grammar.parse(said.strip()).reason
    except Mistake:
        return False


def further_lot(s: Sentence, words: str, finish: Finish) -> bool:
    act = s.last
    if not (act and act.lots and act.verb not in ("", "set", "identify")):
        return False
    if has_stripped_someone(act) and words.isascii():
        return False
    if s.segment.joint not in (",", "and") and not (s.segment.joint == ";" and s.heading):
        return False
    # In `takes a rope from the stash, +4 gp`, the coins are new.
    if words.startswith("+") and (act.source or act.verb not in ("gain", "buy", "equip")):
        return False
    end = next(ENDS.finditer(words)).start()
    # In `2 torches, 1 for Odo`, the 1 is among the 2.
    if (words[:end] == "1" and act.verb != "give") or not (lot := s.lot(words[:end])):
        return False
    if _may_be_counted_already(s, act, lot, words[end + 1 :]):
        return False
    if lot.is_item and act.verb in ("gain", "buy"):
        is_listed = lot.count or lot.has_article or s.heading or s.segment.joint == "and"
        is_unlikely = not (is_listed or words[0].isupper()) or (act.remarks and not s.heading)
        is_their_source = act.lots[-1].coins and names_a_source(lot.name)
        if is_unlikely and (is_their_source or not is_thing(lot.name, s.system)):
            return False
        if not is_welcome(s, lot, act.jotted or "gain", act.who):
            return False
    elif lot.is_item and not s.carried(lot.owner or act.who, lot.name):
        if not (is_thing(lot.name, s.system) and (lot.count or s.segment.joint == "and")):
            return False
    elif (lot.is_item and act.verb == "spend" and not (lot.count or s.segment.joint == "and")) or (
        not lot.is_item and act.verb in ("use", "equip", "unequip", "buy", "sell")
    ):
        return False
    if not (lot.has_article or lot.count) and act.lots[-1].is_definite:
        lot.is_definite = True
    if act.share:
        for earlier in act.lots:
            earlier.is_each = act.share == "each"
        if act.share != "each":
            s.acts.append(act := Act(act.who, act.verb, write=act.write, jotted=act.jotted))
        act.share = ""
    if lot.coins and s.segment.joint == "," and _may_be_priced(s, act):
        message = f"{lot} is read as coins. For a value type `worth`, and for a price `buys`."
        s.guesses.append(Unclear(message))
    if lot.coins and s.segment.joint == "and" and _is_its_change(act, lot):
        s.guesses.append(Unclear(f"{lot} is read as coins. As part of the worth, leave `and` out."))
    if lot.coins and re.search(r"(?i) now,? and $", s.text.words[: s.segment.start]):
        s.guesses.append(Unclear(f"{lot} is counted now too. If it comes later, log it then."))
    if s.segment.joint == "," and _may_name_the_last(s, act.lots, lot):
        message = f"{lot} is read as a further item. If it is not, leave out {act.lots[-1]}."
        s.guesses.append(Unclear(message))
    act.lots.append(lot)
    finish(s, words[end + 1 :])
    return True


def _may_be_counted_already(s: Sentence, act: Act, lot: Lot, rest: str) -> bool:
    """`finds 5 gp, 35 gp now`, `fires 3 arrows, 9 arrows`, and `3 gems, the gems go to Odo`."""
    if lot.coins:
        is_told = any(lot.coins.keys() & (each.coins or each.price or {}) for each in act.lots)
        is_valued = any(
            each.coins or each.price or head_of(each.name) in nouns.VALUABLES for each in act.lots
        )
        is_summed = is_valued and _IN_ALL.match(rest)
        if act.verb == "gain" and is_told and re.match("(?i)to (?:the|an?) ", rest):
            return True
        return s.segment.joint == "," and bool(is_summed or (is_told and rest in ("now", "each")))
    if lot.name not in [each.name for each in act.lots]:
        return False
    is_bare = (
        lot.count
        and s.segment.joint == ","
        and (rest in ("", "now", "each") or _IN_ALL.match(rest))
    )
    is_further = re.search(r"(?i)\b(?:more|another)\b", s.segment.text)
    return bool(is_bare and not is_further) or s.segment.text.lower().startswith("the ")


def _may_name_the_last(s: Sentence, lots: list[Lot], lot: Lot) -> bool:
    """`finds a gem, a ruby`."""
    if len(lots) != 1 or lots[0].price or s.heading or " " in lots[0].name or not lot.is_item:
        return False
    kind, head = head_of(lots[0].name), head_of(lot.name)
    if kind in ("weapon", "sword"):
        return head.endswith("sword") or (kind == "weapon" and head in nouns.ARMS)
    return kind in ("gem", "jewel") and head in nouns.VALUABLES


def _may_be_priced(s: Sentence, act: Act) -> bool:
    """`finds a ruby, 50 gp` and `picks up a shield, 10 gp`."""
    if len(act.lots) != 1 or act.lots[0].price or not act.lots[0].is_item:
        return False
    has_no_verb = act.verb == "gain" and s.subject is not None and not (act.jotted or s.heading)
    is_valuable = head_of(act.lots[0].name) in nouns.VALUABLES
    return is_valuable or has_no_verb or act.jotted in ("get", "pick")


def _is_its_change(act: Act, lot: Lot) -> bool:
    """`worth 2 gp and 5 sp` may be one sum."""
    worth = act.lots[-1].price if act.lots else None
    return bool(worth and lot.coins and worth.keys().isdisjoint(lot.coins))


def warn_of_unspent(s: Sentence, words: str) -> None:
    """`heals 4 from a potion` does not say that it was one of their own."""
    found = re.search(r"(?i)\b(?:potion|scroll|wand|bandage)(?=s?\b)", words)
    act = s.acts[-1]
    is_means = act.verb in _BY_SOME_MEANS or (not act.verb and words.startswith("with "))
    is_spent = any(each.verb == "use" or each.lots for each in s.acts)
    if found and s.subject and is_means and not is_spent:
        owner = re.search(rf"({MARK})'", words)
        _warn_if_carried(s, s.text.names[owner[1]] if owner else s.subject, found[0])


def _warn_if_carried(s: Sentence, who: Who, name: str) -> None:
    if item := s.carried(who, name):
        message = f"This does not use up the {item.name.lower()}. For that, add a line."
        s.guesses.append(Unclear(message))


def _warn_of_a_deed(s: Sentence, words: str) -> None:
    """`polished off both potions` and `nursing cracked ribs` have verbs that no form knows."""
    if not s.subject or " " not in words:
        return
    owned = re.findall(r"(?<= )(?:his|her|their|both|all) ((?:\w+ )?\w+)", words)
    names = [name for each in owned for name in (each, each.partition(" ")[0])]
    is_told = s.is_named and _OPENS_WITH_A_VERB.match(words) and not is_thing(words, s.system)
    is_of_gear = any(is_thing(each, s.system) and s.carried(s.who, each) for each in names)
    if is_of_gear or is_told:
        s.guesses.append(Unclear(only_a_remark(s.text.restored(words))))


def _warn_of_goods(s: Sentence, words: str) -> None:
    """In `Odo: ration, +1 hp` the ration may be gone, and in `Odo: helm, -10 gp` a helm bought."""
    names = [each for each in words.split() if head_of(each) in _SPENT_BY_NAMING]
    is_dealt_in = words.lower().startswith("new ") or re.search(MONEY, s.text.words)
    is_setting = _HIDING_PLACE.search(words) or (not s.subject and MISHAP.search(words))
    if is_dealt_in and is_thing(words, s.system) and not is_setting:
        s.guesses.append(Unclear(only_a_remark(s.text.restored(words))))
    elif s.subject and names:
        _warn_if_carried(s, s.subject, names[0])


def _is_further_damage(s: Sentence, words: str) -> bool:
    """`bites Odo for 2 and 4 poison`. In brackets, the figures are its parts."""
    before = s.text.words[: s.segment.start]
    is_of_a_kind = _KIND_OF_DAMAGE.fullmatch(words) and before.count("(") == before.count(")")
    return bool(is_of_a_kind or (s.segment.joint == "and" and words[0].isdigit()))


def passing_remark(s: Sentence, words: str) -> bool:
    """Colour, such as `poison needle`, which has no figure, name or verb that could matter."""
    last, joint = s.last, s.segment.joint
    if joint in ("and", "then", "but") and not (joint == "and" and last and last.remarks):
        return False
    # A phrase has had its turn already, and was refused.
    if not s.is_inert(words) or (last and last.verb and _PHRASE.match(words)):
        return False
    if joint == "and" and s.subject and (own := s.lot(words)) and s.carried(s.subject, own.name):
        return False
    # After a spell, a name with capitals is more likely another spell than a remark.
    if last and last.verb in ("cast", "learn", "prepare") and words[0].isupper() and joint == ",":
        return False
    if words.isdigit() and last and last.verb == "cast" and s.is_owed_a_patient:
        return False
    if words.isdigit() and (s.owed or not last or last.lots or last.unit or s.aim == "harm"):
        return False
    if last and last.verb == "damage" and _is_further_damage(s, words):
        return False
    if last and last.lots and (lot := s.lot(words)) and (lot.count or is_thing(lot.name, s.system)):
        return False
    if last:
        # In `the ogre saves and clubs her`, what follows is the ogre's doing too.
        goes_on = s.ahead and s.ahead[0].joint == "and"
        if goes_on and re.fullmatch(r"(?i)(?:the|an?) \w+ .*(?:s|ed)", words):
            return False
        warn_of_unspent(s, words)
        _warn_of_a_deed(s, words)
        return s.remark(f"and {words}" if joint == "and" else words)
    # What stands between a name and a colon is a verb or a heading, and is read with the rest.
    if not s.ahead or (s.is_named and s.ahead[0].joint == ":" and not MISHAP.search(words)):
        return False
    # In `add a tapestry (300 gp)`, the sum is the worth of something that no form has read.
    if not s.subject and s.ahead[0].joint == "(" and re.match(MONEY, s.ahead[0].text):
        return False
    if s.heading == "loot" and words[0].isdigit():
        return False
    if re.search(r"(?i)\b(?:dealt|done|inflicted)\b", words):
        return False
    if s.is_named and s.grammar.has_verb(words) and " " not in words:
        return False
    _warn_of_a_deed(s, words)
    _warn_of_goods(s, words)
    if MISHAP.search(words):
        s.aim = "harm"
        if not s.subject:
            s.heading, s.cause = "harm", f"from {s.text.restored(words).lower()}"
    if not s.subject and s.ahead[0].joint in (":", "-") and _HIDING_PLACE.search(words):
        s.heading = "loot"
    # One word, or several with capitals, may be a name that is misspelt.
    is_setting = re.match(r"(?i)(?:session|day|round|later|overnight|morning)\b", words)
    is_name = (" " not in words or words.istitle()) and not is_setting
    s.has_stray_opening = is_name and not (s.subject or s.heading)
    s.has_unread_opening = not s.heading
    return True
