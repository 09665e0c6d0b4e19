"""Using up, losing, wearing, stowing and identifying what someone has."""

import re
from collections.abc import Iterator
from dataclasses import replace

from sheetgen._engine import feature_uses
from sheetgen._engine.belongings import matching
from sheetgen._engine.item_types import GEAR
from sheetgen._engine.jotting import nouns
from sheetgen._engine.jotting.acts import Act, Line, Unclear
from sheetgen._engine.jotting.forms.goods import move, write_goods
from sheetgen._engine.jotting.lots import TREAT, Lot, head_of, is_thing
from sheetgen._engine.jotting.patterns import Forms
from sheetgen._engine.jotting.people import STASH
from sheetgen._engine.jotting.sentence import Found, Sentence, carried_by
from sheetgen._engine.state import CampaignState
from sheetgen._engine.verbs.amounts import read_item
from sheetgen._model.items import Item
from sheetgen._model.lazy import lazy_regex

forms = Forms()
HEALS = lazy_regex(r"(?i)heal|\bcure|curing|first aid")
_SUPPLIES = ("torch", "ration", "bandage", "candle")
_AIMING = ("fire", "shoot", "loose", "throw", "hurl", "lob", "sling", "chuck", "splash")
_DRESSING = "slip pull buckle get climb squeeze struggle wriggle"
_BREAKS = (
    r"breaks?|broken?|snap(?:s|ped)?(?: in (?:half|2))?|shatter(?:s|ed)?"
    r"|destroyed|ruined|lost|stolen|gone|melt(?:s|ed)"
    r"|dissolve[sd]|crumble[sd]|smashed|eaten|spoil(?:s|ed|t)?|confiscated|left behind|sundered"
    r"|(?:goes|went) up in (?:flames|smoke)"
)


def _charged(s: Sentence, name: str | None) -> str:
    """An item with charges. Unnamed, it is the only one that they have."""
    if name:
        lot = s.lot(name)
        item = s.carried(s.who, lot.name) if lot and lot.is_item and not lot.owner else None
        return item.name if item and item.has_charges else ""
    items = [item for who in s.people(s.who) for item in who.belongings()]
    names = [item.name for item in items if item.charges is not None]
    return names[0] if len(names) == 1 else ""


def _write_charges(state: CampaignState, act: Act) -> Iterator[Line]:
    yield act.line(f"{(act.amount or 1) * act.times} charges", f"of {act.details}")


def _discharge(s: Sentence, item: str, count: int = 0) -> bool:
    if not item:
        return False
    s.aim = "heal" if HEALS.search(item) else "dealt"
    return s.add(Act(s.who, "use", item, _write_charges, amount=count, can_repeat=not count))


@forms.verb(
    "use spend expend burn fire lose",
    "(?:{n}|an?|another)(?: more)? charges?(?: (?:of|from|on|off) {thing})?",
)
@forms.bare("{n} charges? (?:from|off) {thing}")
@forms.owned("{thing} (?:-|x ?){n}(?! charge)")
@forms.owned("(?:{thing} )?-{n} charges?(?: (?:of|from|on) (?P<after>.+?))?")
def uses_charges(s: Sentence, found: Found) -> bool:
    if s.last and s.last.write is _write_charges:
        return charge_count(s, found)
    item = _charged(s, found["thing"] or found.groupdict().get("after"))
    return _discharge(s, item, s.number(found) if found["n"] else 1)


@forms.phrase("(?:for |using |with )?-?{n} charges?(?: used| spent| gone)?(?! left| remaining)")
def charge_count(s: Sentence, found: Found) -> bool:
    act = s.acts[-1]
    if act.write is _write_charges and not act.amount and act.times == 1:
        act.amount = s.number(found) if found["n"] else 1
        return True
    if act.verb in ("gain", "buy") and act.lots and act.lots[-1].is_item:
        act.lots[-1].properties.append(f"{found['n']} charges")
        return True
    return False


@forms.phrase("(?:with|using) {thing}")
def with_a_wand(s: Sentence, found: Found) -> bool:
    return (
        not s.acts[-1].verb
        and s.subject is not None
        and not s.is_outsider_acting
        and _discharge(s, _charged(s, found["thing"]))
    )


@forms.verb("use fire zap wave activate trigger discharge shoot", "{thing}")
def uses_a_wand(s: Sentence, found: Found) -> bool:
    is_counted = found["thing"][0].isdigit()
    return bool(s.subject) and not is_counted and _discharge(s, _charged(s, found["thing"]))


@forms.owned("{thing}")
def only_a_wand(s: Sentence, found: Found) -> bool:
    """`Odo: wand, 2 charges`."""
    is_counted = re.search(r"(?i)\d charges?(?: used| spent)?$| x ?\d$", s.text.words)
    return bool(s.is_named and is_counted and _discharge(s, _charged(s, found["thing"])))


@forms.verb("use activate invoke call trigger spend", "(?:on )?{the}{thing}")
def uses_a_feature(s: Sentence, found: Found) -> bool:
    if not s.subject or found["thing"][0].isdigit():
        return False
    people, name = s.people(s.who), s.text.restored(found["thing"])
    if not (people and all(feature_uses.find(s.state, who, name) for who in people)):
        return False
    if any(matching(s.state, who, Item.model_construct(name=name)) for who in people):
        return False
    s.aim = "either"
    return s.add(Act(s.who, "use", name, has_own_numbers=True, can_repeat=True))


def is_used_up(s: Sentence, lot: Lot) -> bool:
    if lot.count or lot.part or head_of(lot.name) in nouns.CONSUMABLES:
        return True
    item = s.carried(lot.owner or s.who, lot.name)
    return bool(item and item.is_supply)


@forms.verb("pour tip force", "{thing} (?:down|into) (?P<who>{name})'s? (?:throat|mouth)")
@forms.verb(
    "use eat munch scoff drink gulp quaff chug down swig swallow consume light burn fire shoot "
    "loose expend throw hurl lob pour apply hammer drive scatter sprinkle finish mark cross tick "
    "chuck splash wolf gobble",
    "(?:up |off |through |down )?{thing}",
)
@forms.verb("sling", r"(?P<thing>\d+ (?:bullets?|stones?))")
@forms.verb("hammer drive", "in {thing}")
@forms.verb("go", "through {thing}")
@forms.verb("knock", "back {thing}")
@forms.verb("spark", "up {thing}")
@forms.verb("feed give administer", "{who} {thing}(?= for \\d)")
@forms.verb("feed", "{who} {thing}")
@forms.verb("feed", "{thing}(?= to )")
def uses_up(s: Sentence, found: Found) -> bool:
    if not (lot := s.lot(found["thing"])) or not lot.is_item:
        return False
    # `burning oil` is what hurt them.
    if re.fullmatch(r"\w+ing [a-z]+", s.segment.text) and not lot.has_article:
        return False
    who = s.who_or_party if s.verb in ("eat", "use", "burn", "consume") else s.who
    finding = s.latest_effect
    if (
        found["thing"].lower() in ("it", "them", "1")
        and finding
        and finding.lots
        and finding.verb == "gain"
    ):
        has_it = finding.lots[-1].to or finding.who
        lot.owner = has_it if has_it != who else None
    item = s.carried(lot.owner or who, lot.name)
    if not item and not (is_thing(lot.name, s.system) and (lot.count or s.verb != "shoot")):
        return False
    s.subject = who
    if s.verb == "burn" and head_of(lot.name) == "scroll":
        return False
    if not is_used_up(s, lot):
        if s.ahead and re.search(r"(?i)\b(?:los[et]s?|breaks?|broke)\b", s.ahead[0].text):
            return s.add(Act(who, "", lots=[lot]))
        raise Unclear(
            f'Is "{lot.name}" used up? If not, make the line a comment.',
            Line(who.label, f"lose {lot}"),
        )
    is_swallowed = s.verb not in _AIMING
    s.aim = (
        "dealt"
        if not is_swallowed
        else "heal"
        if HEALS.search(item.name if item else lot.name)
        else ""
    )
    if "who" in found.groupdict():
        s.patient = s.person(found)
    return move(s, "use", lot, who)


@forms.verb("leave", "{thing} behind$")
@forms.verb(
    "lose drop discard abandon leave ditch break snap shatter smash destroy dump forget",
    "(?:behind )?{thing}(?: behind| tied| stuck| lying)?",
)
@forms.verb("throw toss", "(?:away|out) {thing}")
@forms.verb("throw toss", "{thing} away")
@forms.bare(r"-(?P<thing>\d+ .+?)")
def loses(s: Sentence, found: Found) -> bool:
    if not (lot := s.lot(found["thing"])):
        return False
    if s.verb == "leave" and lot.coins and (not s.subject or "behind" in s.text.words.lower()):
        raise Unclear("Were the coins ever taken? If not, make the line a comment.")
    who = s.who_or_party if lot.coins or s.verb in ("", "lose") else s.who
    if lot.price and not s.verb:
        s.cause = f"for {lot.name}"
        return bool(TREAT.search(lot.name)) and move(s, "spend", Lot(coins=lot.price), who)
    if lot.is_item and not s.carried(lot.owner or who, lot.name):
        is_theirs = s.verb in ("", "lose", "drop") and is_thing(lot.name, s.system)
        if not is_theirs:
            return False
    if s.last and s.last.verb == "use" and s.last.lots and s.last.lots[-1].name == lot.name:
        return True
    if s.verb or lot.coins is None:
        return move(s, "lose" if s.verb else "use", lot, who)
    return move(s, "spend", lot, who)


@forms.owned(r"(?P<name>[a-z]+) (?:-|used |eaten |fired ){n}$")
def so_many_fewer(s: Sentence, found: Found) -> bool:
    is_counted = found["name"].endswith("s") or found["name"].lower() in _SUPPLIES
    if not (is_counted and s.carried(s.who, found["name"])):
        return False
    return move(s, "use", Lot(found["name"], s.number(found)))


@forms.owned(
    rf"{{thing}}(?: (?:is|are|was|were|gets?|got|has been))? "
    rf"(?:{_BREAKS}|(?P<used>used(?: up)?|fired|shot|drunk|spent|burned|burnt"
    r"|burn(?:s|ed|t) (?:out|up)))"
)
@forms.bare(
    rf"(?P<thing>\d+ of {{name}}'s? \D+?) (?:is |are |was |were |got )?(?:{_BREAKS})(?P<used>)"
)
def is_lost(s: Sentence, found: Found) -> bool:
    lot = s.lot(found["thing"])
    if lot and lot.owner and not s.subject:
        s.subject = lot.owner
    if not (lot and lot.is_item and s.carried(lot.owner or s.who, lot.name)):
        return False
    if (
        s.aim in ("dealt", "either")
        and not s.is_named
        and not s.segment.text.startswith(("his", "her"))
    ):
        return False
    lot.is_definite = True
    return move(s, "use" if found["used"] else "lose", lot)


@forms.phrase(rf"(?:{_BREAKS}|devoured)(?: by {{words}})?$")
def how_it_went(s: Sentence, found: Found) -> bool:
    """`loses his armour, eaten by the slime`."""
    act = s.acts[-1]
    is_lost = act.verb == "lose" and act.lots and act.lots[-1].is_item
    return bool(is_lost and s.segment.joint != "and" and s.remark(found[0].strip()))


@forms.bare(rf"it(?: is| was| gets)? (?:{_BREAKS})")
def it_is_lost(s: Sentence, found: Found) -> bool:
    last = s.last
    if last and any(each.lower().startswith("using scroll") for each in last.clauses):
        return "crumble" in found[0]
    return bool(last and not last.verb and last.lots and move(s, "lose", last.lots[-1]))


@forms.phrase(
    r"(?:(?:along )?with )?(?:everything|all that was) in(?:side)?(?: it)?"
    r"|(?:with )?(?:all )?(?:its |the )?contents"
)
def with_contents(s: Sentence, found: Found) -> bool:
    if s.acts[-1].verb == "lose":
        s.acts[-1].clauses.append("with contents")
    return s.acts[-1].verb in ("lose", "give")


def _write_equip(state: CampaignState, act: Act) -> Iterator[Line]:
    for lot in act.lots:
        if lot.owner:
            yield Line(act.who.label, f"take {lot}, from {lot.owner.label}")
        elif lot.is_from_outside:
            yield Line(act.who.label, f"gain {lot}")
        elif not carried_by(state, act.who, lot.name) and carried_by(state, STASH, lot.name):
            yield Line(act.who.label, f"take {lot}")
        yield act.line(lot.name)


@forms.verb("equip wear wield don ready", "{thing}")
@forms.verb("put strap", "on {thing}")
@forms.verb("put strap", "{thing} on")
@forms.verb("switch change", "(?:to|into) {thing}")
def equips(s: Sentence, found: Found) -> bool:
    lot = s.lot(found["thing"])
    if not (lot and lot.is_item and (is_thing(lot.name, s.system) or s.carried(s.who, lot.name))):
        return False
    return s.add(Act(s.who, "equip", write=_write_equip, lots=[lot]))


@forms.verb("equip wear don", "$")
def equips_the_last(s: Sentence, found: Found) -> bool:
    """`buys scale mail and equips`."""
    is_new = s.last and s.last.verb in ("gain", "buy") and len(s.last.lots) == 1
    lot = s.lot("it") if is_new else None
    return bool(lot and lot.is_item and s.add(Act(s.who, "equip", write=_write_equip, lots=[lot])))


def _is_worn(s: Sentence, typed: str) -> bool:
    """`slips on the ring` is to wear it, and `slips on the oil` is not."""
    if not (lot := s.lot(typed)) or not lot.is_item:
        return False
    kind = s.system.item_types.find(lot.name)
    return head_of(lot.name) in nouns.WORN or bool(kind and kind.kind not in ("weapon", GEAR))


@forms.verb(_DRESSING, "(?:back )?(?:into|on) {thing}")
@forms.verb("slip pull buckle", "{thing} on(?: (?:his|her) (?:finger|head))?$")
def gets_into(s: Sentence, found: Found) -> bool:
    return _is_worn(s, found["thing"]) and equips(s, found)


@forms.verb("unequip remove doff", "{thing}")
@forms.verb("take strip", "off {thing}")
@forms.verb("take", "{thing} off$")
def unequips(s: Sentence, found: Found) -> bool:
    lot = s.lot(found["thing"])
    return bool(lot and lot.is_item and s.carried(s.who, lot.name) and move(s, "unequip", lot))


@forms.verb(_DRESSING, "(?:out of|off) {thing}")
def gets_out_of(s: Sentence, found: Found) -> bool:
    return _is_worn(s, found["thing"]) and unequips(s, found)


@forms.verb(
    "stow put pack store stuff stash place tuck move shove",
    "{thing} (?:in|into|inside|to) {the}(?P<bag>.+?)",
)
def stows(s: Sentence, found: Found) -> bool:
    lot, bag = s.lot(found["thing"]), s.carried(s.who, s.text.restored(found["bag"]))
    if not (lot and bag) or lot.owner:
        return False
    return s.add(Act(s.who, "stow", write=write_goods, lots=[lot], clauses=[f"in {bag.name}"]))


def _write_identify(state: CampaignState, act: Act) -> Iterator[Line]:
    lot = act.lots[0]
    if lot.price:
        lot = replace(lot, properties=[*lot.properties, f"worth {Lot(coins=lot.price)}"])
    yield act.line(act.details, f"as {lot}")


@forms.owned(
    "(?P<old>.+?) (?:(?:turns|turned) out to be|(?:is |was )?(?:identified|revealed) (?:as|to be)"
    "|is (?:really|actually)|=) {thing}"
)
@forms.outsider("identify", "(?P<old>{name}'s? .+?) as {thing}")
@forms.verb("identify", "(?P<old>.+?) (?:as|=) {thing}")
def identifies(s: Sentence, found: Found) -> bool:
    old, new = s.lot(found["old"]), s.lot(found["thing"])
    if not (old and new and old.is_item and new.is_item):
        return False
    owners = [old.owner] if old.owner else [s.who, STASH]
    owner = next((who for who in owners if s.carried(who, old.name)), owners[0])
    read_item(new.name, s.system)
    return s.add(Act(owner, "identify", old.name, _write_identify, lots=[new]))
