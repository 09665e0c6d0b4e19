"""Coins and items that come in: `finds 30 gp`, `takes Hob's club`."""

import re

from sheetgen._engine.jotting.acts import Act, Line, Unclear
from sheetgen._engine.jotting.forms.goods import CLAIMING, move
from sheetgen._engine.jotting.lexicon import BODY
from sheetgen._engine.jotting.lots import Lot, head_of, is_thing
from sheetgen._engine.jotting.nouns import WRAPPERS
from sheetgen._engine.jotting.patterns import Forms
from sheetgen._engine.jotting.people import MARK, PARTY, STASH, Who
from sheetgen._engine.jotting.sentence import Found, Sentence, Unread
from sheetgen._model.lazy import lazy_regex

forms = Forms()
_SURE = "pocket loot steal pilfer filch nick palm swipe nab snag scavenge salvage harvest inherit"
_LIKELY = """
    gain find receive obtain acquire collect recover retrieve discover earn win snatch lift forage
    unearth
"""
_MISSILES = ("arrow", "bolt", "quarrel", "dart", "ston", "spik", "sword", "blad", "claw", "ax")
_WOUNDING = lazy_regex(r"(?i)\b(?:(?:in|to|through) (?:the|his|her)|damage|hp)\b|-\d|for \d+$")
_STRUCK = lazy_regex(rf"(?i)\b(?:to|in) the (?:{BODY})$|(?:arrow|bolt)s to the chest$")
_IN_RETURN = lazy_regex(r"(?i) (?:back|in return|in exchange)$")
_PATRON = r"(?i)^from (?:the \w+|village|town|guild|temple|mayor|baron(?:ess)?|duke|king|queen)$"
_PACKS = WRAPPERS | {"backpack", "pack", "satchel"}
_TAKING = "borrow withdraw draw"
HOARD = (
    r"loot|treasure|hoard|haul|spoils|booty|plunder|rewards?|bounty|found|finds|chests?|coffers?"
    r"|strongbox|cache|payment|income"
)
COSTS = (
    r"tolls?|fees?|tax(?:es)?|tithes?|fines?|bribes?|tips?|rent|fares?|costs?|upkeep|inn|rooms?"
    r"|lodgings?|drinks?|ale|donation|training|expenses|ferry|passage|stabling"
)


def is_welcome(s: Sentence, lot: Lot, verb: str, who: Who) -> bool:
    """Whether to take the lot as something gained. `gets an idea` has a verb too weak to tell."""
    if not lot.is_item or lot.owner or is_thing(lot.name, s.system):
        return True
    if (
        verb in ("loot", "buy", "purchase")
        or (s.heading == "loot" and "search" not in s.text.words.lower())
        or lot.name[1:] != lot.name[1:].lower()
    ):
        return True
    if verb in CLAIMING or not verb:
        return bool(s.carried(STASH, lot.name))
    line = Line(who.label, f'gain {lot.count or 1} "{lot.name}"')
    s.guesses.append(
        Unclear(f'"{lot.name}" is read as an item. If it is one, quotes say so.', line)
    )
    return True


def gain_lot(s: Sentence, typed: str, who: Who) -> bool:
    lot = s.lot(typed)
    return bool(lot and is_welcome(s, lot, s.verb, who) and move(s, "gain", lot, who))


def _is_no_gain(s: Sentence, found: Found) -> bool:
    """`takes an arrow in the knee`, or `picks up his sword` where he has it still."""
    lot = s.lot(found["thing"])
    if not (lot and lot.is_item and s.subject) or lot.owner:
        return False
    if lot.is_definite and lot.name.endswith(" empty"):
        return True
    if s.verb in ("take", "get") and _STRUCK.search(found.string):
        return True
    if s.verb in ("take", "get") and lot.has_article and not lot.is_definite:
        kind = s.system.item_types.find(head_of(lot.name))
        is_weapon = head_of(lot.name) in _MISSILES or (kind and kind.kind == "weapon")
        if is_weapon and _WOUNDING.search(s.text.words[s.segment.start :]):
            return True
    if s.verb in ("recover", "retrieve") and lot.count and head_of(lot.name) in _MISSILES:
        return False
    is_had = lot.is_definite and " from " not in found.string and s.carried(s.subject, lot.name)
    if is_had and not s.carried(STASH, lot.name) and not s.latest_effect:
        if lot.is_their_own:
            return True
        if s.verb in CLAIMING and is_had.name.lower() == lot.name.lower():
            s.guesses.append(Unclear(f'This is read as a further "{lot.name}".'))
    return False


@forms.verb("loot strip", "{who}")
@forms.verb("loot strip", "(?P<who>{name})'s? (?:body|corpse|remains)")
def loots_the_fallen(s: Sentence, found: Found) -> bool:
    """What is listed after a colon is all that is taken."""
    if s.ahead and s.ahead[0].joint in (":", "("):
        return False
    return move(s, "gain", Lot(owner=s.person(found)), s.who_or_party)


@forms.verb(
    "take get loot inherit", "(?:everything|all) (?P<who>{name}) (?:was carrying|carried|had|owned)"
)
def takes_all_they_had(s: Sentence, found: Found) -> bool:
    return move(s, "gain", Lot(owner=s.person(found)), s.who_or_party)


@forms.verb("recover retrieve find get", "{n}(?: of them)?(?: back)?")
@forms.bare("{n} (?:recovered|retrieved)")
def recovered_some(s: Sentence, found: Found) -> bool:
    last = s.last
    if not (last and last.verb in ("use", "lose") and last.lots and last.lots[-1].count):
        return False
    return move(s, "gain", Lot(last.lots[-1].name, s.number(found)))


@forms.verb("take get keep grab", "{n}(?: of them)?$")
def takes_some(s: Sentence, found: Found) -> bool:
    """`Found 3 potions, Odo takes 2`."""
    last = s.latest_effect
    if not (last and last.verb in ("gain", "buy") and last.lots and last.lots[-1].count):
        return False
    first = s.acts[0]
    is_pooled = first.who.is_common and not (first.share or first.who.is_each or first.to)
    lot = first.lots[0] if len(first.lots) == 1 else None
    if not (s.is_named and is_pooled and lot and lot.name == last.lots[-1].name) or lot.to:
        raise Unread(s.text.restored(s.segment.text))
    return move(s, "gain", Lot(lot.name, s.number(found), owner=STASH))


@forms.verb(f"{_SURE} {_LIKELY} {' '.join(CLAIMING)}", "(?:back )?{thing}")
@forms.verb("pick scoop dig", "up {thing}")
@forms.verb("turn", "up (?!the |his |her |their ){thing}")
@forms.bare("(?P<thing>{money}) (?:found|looted)")
@forms.verb("pick", "{thing} up")
@forms.verb("haul prise pry fish", r"{thing}(?= (?:out of|from|worth) )")
@forms.verb("prise pry sniff", "out {thing}")
@forms.verb("come", "(?:across|upon) (?!the ){thing}")
@forms.verb("come walk get make", "(?:away|off) with {thing}")
@forms.verb("carry haul cart", "(?:away|off) {thing}")
@forms.bare("(?P<thing>{money}) richer")
@forms.verb("help", "(?:him|her|them)sel(?:f|ves) to {thing}")
@forms.passive("give pay award hand reward gift", "(?:with )?{thing}")
def gains(s: Sentence, found: Found) -> bool:
    is_received = s.verb in ("give", "pay", "award", "hand", "reward", "gift")
    is_passive = s.is_passive or " by " in found.string
    if is_received and not is_passive and (s.subject or s.verb not in ("award", "reward")):
        return False
    if s.verb == "keep" and any(map(_parts_with_much, s.acts)):
        return False
    if s.verb == "keep" and _has_it_already(s, found["thing"]):
        return s.add(Act(s.who, ""))
    if _is_no_gain(s, found):
        return False
    if not s.subject and s.verb in CLAIMING and s.verb != "get":
        return False
    # `Stolen: 3 gems` does not say by whom.
    if not s.subject and s.segment.text.lower().startswith("stolen"):
        return False
    if s.verb == "keep" and any(act.verb == "cast" for act in s.acts):
        return False
    earlier = s.latest_effect
    if found["thing"].lower() in ("it", "them") and earlier and earlier.verb in ("gain", "buy"):
        return _takes_what_was_found(s, earlier)
    is_stripped = bool(s.last and has_stripped_someone(s.last))
    if s.acts and found.string.isascii():
        # `everything` is then all that a body or a chest holds, and not the whole stash.
        if (wanted := s.lot(found["thing"])) and wanted.is_everything:
            return is_stripped and s.add(Act(s.who_or_party, ""))
        if is_stripped:
            return False
    follows_story = s.last and not s.last.verb
    if not gain_lot(s, found["thing"], s.who_or_party):
        return False
    lot = s.acts[-1].lots[0]
    is_from_the_hoard = s.heading == "loot" and not (earlier or lot.is_item)
    s.acts[-1].has_outsider = is_received or is_from_the_hoard
    is_unplaced = not (lot.owner or s.acts[-1].has_outsider or " from " in found.string)
    if follows_story and is_unplaced and s.verb in CLAIMING and _is_in_the_stash(s, lot):
        raise Unclear(
            "Is it found there, or taken from the stash?",
            *(Line(s.who_or_party.label, f"{verb} {lot}") for verb in ("gain", "take")),
        )
    if earlier and lot.coins and _is_only_a_wrapper(earlier):
        wrapper = earlier.lots[0].name
        message = f"The {wrapper} is taken too. If only the coins are, leave it out."
        s.guesses.append(Unclear(message))
    has_given = earlier and earlier.verb == "give" and earlier.who == s.subject
    if earlier and has_given and _IN_RETURN.search(found.string):
        lot.owner = lot.owner or earlier.to or earlier.lots[-1].to
    fallen = [act.who for act in s.acts if act.verb == "dies" and act.who != s.subject]
    if fallen and lot.is_item and lot.is_definite and s.carried(fallen[-1], lot.name):
        lot.owner = lot.owner or fallen[-1]
    return True


def _is_only_a_wrapper(act: Act) -> bool:
    """`digs up a strongbox and hauls away 260 gp`."""
    return act.verb == "gain" and len(act.lots) == 1 and head_of(act.lots[0].name) in WRAPPERS


def has_stripped_someone(act: Act) -> bool:
    """Goods that are named after this are likely to be among what was taken."""
    return act.verb == "gain" and any(lot.owner and lot.is_everything for lot in act.lots)


def _parts_with_much(act: Act) -> bool:
    """What is then said to be kept may be among it."""
    is_much = any(lot.is_everything or head_of(lot.name) in _PACKS for lot in act.lots)
    return is_much and act.verb in ("lose", "give", "sell")


def _is_in_the_stash(s: Sentence, lot: Lot) -> bool:
    if not lot.is_item:
        return s.verb == "take"
    return (lot.is_definite or s.verb == "take") and bool(s.carried(STASH, lot.name))


def _has_it_already(s: Sentence, typed: str) -> bool:
    lot = s.lot(typed)
    if not (s.subject and lot and lot.is_item and lot.is_definite) or lot.owner or lot.count:
        return False
    own = [each.name for act in s.acts if act.who == s.subject for each in act.lots]
    return lot.name in own or bool(
        s.carried(s.subject, lot.name) and not s.carried(STASH, lot.name)
    )


def _takes_what_was_found(s: Sentence, finding: Act) -> bool:
    """`finds a ring and keeps it` is one ring."""
    if finding.who != s.who_or_party:
        if len(finding.lots) != 1 or finding.share or finding.verb == "buy":
            return False
        finding.lots[0].to = s.who
    return s.add(Act(s.who_or_party, ""))


@forms.verb("add", "{thing}$")
def adds_to_the_stash(s: Sentence, found: Found) -> bool:
    """`add a tapestry and 2 gems to the party loot`."""
    taker = re.search(rf" to ({MARK})$", s.text.words)
    is_pooled = taker and s.text.names[taker[1]].is_common
    return bool(is_pooled) and not s.subject and gain_lot(s, found["thing"], PARTY)


@forms.verb(_TAKING, "{thing}")
def draws(s: Sentence, found: Found) -> bool:
    lot = s.lot(found["thing"])
    if not lot or not (
        re.search(f"(?:from|off|out of) {MARK}", found.string) or lot.owner or s.verb == "withdraw"
    ):
        return False
    s.verb = "take"
    return move(s, "gain", lot)


@forms.verb("loot search rob", "{words}")
def loots_a_place(s: Sentence, found: Found) -> bool:
    """`loots the cultist: 14 sp`."""
    if not (s.ahead and s.is_inert(f"from{found[0]}", is_phrase=True)):
        return False
    s.subject, s.heading, s.cause = s.who_or_party, "loot", f"from{found[0]}"
    return s.add(Act(s.who, ""))


@forms.outsider("give pay hand award reward gift grant present", "{who} (?:with )?{thing}")
@forms.outsider("give pay hand award", "{thing} to {who}")
@forms.outsider("pay award hand", "(?:out )?{thing}(?= each| apiece)(?P<who>)")
def outsider_gives(s: Sentence, found: Found) -> bool:
    if not (found["who"] or re.search(_PATRON, s.cause)):
        return False
    who = s.person(found) if found["who"] else PARTY
    if not gain_lot(s, found["thing"], who):
        return False
    s.outsider_acts_on(who)
    s.acts[-1].has_outsider = True
    return True


@forms.outsider("sell", "{who} {thing}")
@forms.outsider("sell", "{thing} to {who}")
def outsider_sells(s: Sentence, found: Found) -> bool:
    if s.subject or not (lot := s.lot(found["thing"])) or not lot.is_item or lot.owner:
        return False
    s.meet_the_doer()
    s.outsider_acts_on(s.person(found))
    return move(s, "buy", lot)


@forms.outsider("hold contain have yield carry drop", "{thing}")
def container_holds(s: Sentence, found: Found) -> bool:
    """What a living foe has is not yet the party's."""
    is_opened = re.search(rf"(?i)\b(?:{HOARD}|box|sack|urn|vault|body|corpse|tomb)$", s.cause)
    if s.subject or not (is_opened or s.verb == "yield"):
        return False
    s.heading, s.verb = "loot", "find"
    return gain_lot(s, found["thing"], s.who_or_party)
