"""A plain line takes any leftover words as an item. These are the signs that they are none."""

import re
from collections.abc import Iterator
from functools import partial

from sheetgen._engine import belongings, feature_uses
from sheetgen._engine.item_types import GEAR
from sheetgen._engine.jotting import nouns
from sheetgen._engine.jotting.lots import (
    HAS_A_PHRASE,
    NOT_CARRIED,
    bare_gear,
    flaw,
    head_of,
    is_thing,
    names_a_source,
)
from sheetgen._engine.jotting.misreadings.misreading import Misreading
from sheetgen._engine.roster import Subjects
from sheetgen._engine.state import CampaignState
from sheetgen._engine.verbs import loot, trade
from sheetgen._engine.verbs.amounts import COINS, EACH, ITEMS, POINTS, SPLIT
from sheetgen._model import words
from sheetgen._model.character import Character
from sheetgen._model.items import Item
from sheetgen._model.problems import Mistake
from sheetgen._parse.grammar import Event

_WORN = "ring|cloak|robe|bracers|amulet|belt|girdle|gauntlets|gloves|boots|circlet|headband"
#: A bracket that opens so tells of the thing, and is no part of its name.
_TOLD = r"(?:[a-z]+(?:s|ed|ly)|an?|the|it|s?he|not|still) \w"
_EACH_PRICE = r"(?i)\d ?[a-z]+ (?:each|apiece)\b"


def about_items(state: CampaignState, event: Event) -> Iterator[Misreading]:
    if ITEMS not in event and EACH not in event:
        return
    for item in event.all(ITEMS):
        if f'"{item.name.lower()}' not in event.said.lower() and not (item.as_ or item.damage):
            is_incoming = event.verb in (loot.gain, trade.buy)
            yield from (_incoming if is_incoming else _outgoing)(state, event, item)
    if ITEMS in event and event.verb is loot.use and loot.CHARGES in event and loot.OF not in event:
        yield Misreading(
            "This uses the item once, and the charges too. Type `use 1 charge, of Wand`."
        )
    if (
        ITEMS in event
        and event.verb is loot.gain
        and loot.CHARGES in event
        and loot.OF not in event
    ):
        yield Misreading(
            "The charges go to an item that they had already. Type `Wand (7 charges)`."
        )
    if COINS in event and POINTS in event and re.search(r"(?i)p, \d+ ?xp each", event.said):
        message = '"each" goes with the coins too. If it should not, give the XP a line.'
        yield Misreading(message, is_mended=False)
    if ITEMS in event and EACH in event and re.search(_EACH_PRICE, event.said):
        yield from _each(event)
    elif EACH in event and event.verb in (loot.gain, loot.spend) and ITEMS not in event:
        message = 'This names one person, so "each" counts once. Give the total.'
        yield Misreading(message, is_mended=False, unless=_is_several)


def _flaw(state: CampaignState, item: Item) -> str:
    has_name = state.roster.is_named_in(item.name)
    wrong = flaw(item.name, state.system)
    return "has a name in it" if has_name and wrong in ("", NOT_CARRIED) else wrong


def _incoming(state: CampaignState, event: Event, item: Item) -> Iterator[Misreading]:
    name, said, wrong = item.name, event.said.lower(), _flaw(state, item)
    is_known = partial(_is_anybodys, item)
    is_described = item.worth or item.bonuses or item.charges or item.note or item.ev
    is_deliberate = is_described or (said.startswith(("gain ", "buy ")) and name in event.said)
    opening = f'"{words.shorten(name)}" is taken as an item'
    is_mere_word = wrong == NOT_CARRIED and " " not in name and not is_described
    if wrong and (wrong != NOT_CARRIED or is_mere_word or not is_deliberate):
        is_mended = wrong != HAS_A_PHRASE or not _may_be_a_name(state, event, item)
        yield Misreading(f"{opening}, but it {wrong}. If it is one, quote it.", is_mended, is_known)
    elif (bracket := re.fullmatch(r"(.+) \((\D+)\)", name)) and (
        _is_listed(state, bracket[1], name) or re.match(_TOLD, bracket[2])
    ):
        message = f"{opening} of its own, and not as {bracket[1]}. Put quotes around a remark."
        yield Misreading(message, is_mended=False, unless=is_known)
    elif f"the {name.lower()}" in said and bare_gear(name.lower(), state.system):
        yield Misreading(unless=is_known)
    elif not (is_described or item.magic) and (line := _with_a_bonus(state, item)):
        message = f'"{words.shorten(name)}" adds to nothing. If it should, type it as `{line}`.'
        yield Misreading(message, is_mended=False, unless=is_known)
    elif item.magic and head_of(name) in words.nouns("torch ration bandage potion"):
        yield Misreading()
    elif not is_deliberate and (message := _unsaid(event, item)):
        yield Misreading(message, is_mended=False)
    elif not is_deliberate and (names_a_source(name) or not is_thing(name, state.system)):
        is_after_coins = COINS in event and item.count == 1 and f", {name.lower()}" in event.said
        is_told = not said.startswith(("gain ", "buy", "bought", "loot"))
        is_lower = name.lower() in event.said or (said.startswith("gains") and " " not in name)
        if is_after_coins or (is_told and is_lower and not names_a_source(name)):
            advice = 'If it is one, quote it. If it is a remark, open it with "from" or "for".'
            yield Misreading(f"{opening}. {advice}", is_mended=False, unless=is_known)


def _with_a_bonus(state: CampaignState, item: Item) -> str:
    """How to type an item whose name alone promises a bonus."""
    if found := re.fullmatch(r"(?i)(?:magic(?:al)?|enchanted) (.+)", item.name):
        kind = state.system.item_types.find(found[1])
        return f"+1 {found[1]}" if kind and kind.kind != GEAR else ""
    found = re.fullmatch(rf"(?i)({_WORN}) of (?:\w+ )?(\w+)", item.name)
    if not found:
        return ""
    is_ward = found[2].lower() in ("protection", "armor", "armour", "defense", "defence")
    number = "ac" if is_ward else state.system.find_ability(found[2])
    return f"{item.name} (+1 {number})" if number else ""


def _unsaid(event: Event, item: Item) -> str:
    said, head = event.said.lower(), head_of(item.name)
    if event.verb is not loot.gain or item.count > 1 or said.startswith("gain "):
        return ""
    name = re.escape(item.name.lower())
    if head in nouns.CONSUMABLES and re.fullmatch(rf"\w+ {name}e?s?(?<=s)", said):
        return "This is taken as only one. Say how many."
    if re.match(rf"g[eo]ts? (?:an? )?{name}, \d+ ?[pegsc]p", said):
        return "The coins are taken as gained too. For a price, type `buy`."
    if head in nouns.VALUABLES and re.fullmatch(rf"\w+ (?:an? )?{name}, \d+ ?[a-z]+", said):
        return "The coins are taken as a find of their own. For a value, type `worth` before it."
    return ""


def about_everyone(event: Event) -> Misreading | None:
    """In a plain line, `everyone` pays from the stash as `party` does."""
    has_goods = COINS in event or ITEMS in event
    if not has_goods or EACH in event or SPLIT in event or event.verb is trade.sell:
        return None
    message = "This is done once, through the stash. For each of them, add `, each`."
    return Misreading(message, is_mended=not event.said.lower().startswith(f"{event.verb.name} "))


def _is_listed(state: CampaignState, bare: str, whole: str) -> bool:
    return bool(state.system.item_types.find(bare)) and not state.system.item_types.find(whole)


def _may_be_a_name(state: CampaignState, event: Event, item: Item) -> bool:
    """`Ship in a bottle` and `Sword in the Stone`, but not `sword in the crypt`."""
    name = item.name
    if COINS in event or POINTS in event:
        return False
    if state.roster.is_named_in(name) or " and " in name or "worth" in name:
        return False
    if not is_thing(name, state.system):
        is_alone = len(event.all(ITEMS)) == 1 and item.count == 1
        return is_alone and event.said.lower().startswith("gain ")
    is_place = re.search(
        r" (?:from|in|on|off|under|at|inside|behind) (?:the|an?|his|her) [a-z]", name
    )
    return name in event.said and not is_place


def _outgoing(state: CampaignState, event: Event, item: Item) -> Iterator[Misreading]:
    name, said, head = item.name.lower(), event.said.lower(), head_of(item.name)
    if event.verb is trade.take:
        yield Misreading(unless=partial(_is_at_source, event, item))
    elif (
        _flaw(state, item)
        or re.search(r"['(]| \+ ", name)
        or event.verb is loot.spend
        or not is_thing(name, state.system)
    ):
        is_remark = item is not event[ITEMS] or COINS in event or POINTS in event
        left_out = f'"{words.shorten(item.name)}" is not understood, and is left out.'
        message = left_out if is_remark and _flaw(state, item) else ""
        yield Misreading(message, unless=partial(_has, item))
    is_countable = head in nouns.VALUABLES or head in nouns.CONSUMABLES
    if is_countable and re.search(
        rf"\b(?:the|his|her|their) {re.escape(name)}(?:e?s|(?<=s))", said
    ):
        yield Misreading()
    elif item.count == 1 and re.match(
        rf"\w+ {re.escape(name)}(?:e?s|(?<=s))(?:,| for| to|$)", said
    ):
        message = "This is taken as only one. Say how many, or `all`."
        yield Misreading(message, is_mended=False, unless=partial(_has_at_most_one, item))
    is_told = re.match(r"use[sd] \D*$", said)
    if is_told and not is_countable and is_thing(name, state.system):
        message = f"`use` uses the {name} up. If it was only put to use, make the line a comment."
        yield Misreading(message, is_mended=False, unless=partial(_is_not_used_up, item))


def _each(event: Event) -> Iterator[Misreading]:
    last, opening = event.all(ITEMS)[-1], '"each" is taken to mean each person.'
    if event.verb is loot.gain:
        is_priced = re.search(r"(?i)[a-z], \d[\d,]* ?[a-z]+ (?:each|apiece)", event.said)
        if is_priced and last.count > 1 and head_of(last.name) in nouns.VALUABLES:
            yield Misreading(f"{opening} For a value, type `(worth 100 gp)`.")
        elif is_priced:
            message = f"{opening} So each also gets {last.label()}. If not, give it a line."
            is_gear = head_of(last.name) in nouns.CONSUMABLES
            yield from [] if is_gear else [Misreading(message, is_mended=False)]
    elif trade.PRICE in event and re.search(r"(?i)for \d+ ?[a-z]+, \d", event.said):
        yield Misreading("The two prices are added up. Keep only one.", is_mended=False)
    elif event.verb in (trade.buy, trade.sell) and last.count > 1:
        message = f"{opening} For a price by the piece, give the total."
        yield Misreading(message, event.verb is trade.sell, partial(_is_each_plain, event))


def _is_anybodys(item: Item, state: CampaignState, subjects: Subjects) -> bool:
    holders, said = (state.stash, *state.roster.characters), words.nouns(item.name)
    return any(words.nouns(each.name) == said for who in holders for each in who.belongings())


def _has(item: Item, state: CampaignState, subjects: Subjects) -> bool:
    try:
        return any(
            belongings.matching(state, who, item)
            or (isinstance(who, Character) and feature_uses.find(state, who, item.name))
            for who in (*loot.holders(state, subjects), *subjects.people)
        )
    except Mistake:
        return True


def _is_several(state: CampaignState, subjects: Subjects) -> bool:
    return subjects.is_party or len(subjects.people) != 1


def _has_at_most_one(item: Item, state: CampaignState, subjects: Subjects) -> bool:
    holders, said = loot.holders(state, subjects), words.nouns(item.name)
    held = (each for who in holders for each in who.belongings())
    return all(each.count < 2 for each in held if words.nouns(each.name) == said)


def _is_not_used_up(item: Item, state: CampaignState, subjects: Subjects) -> bool:
    found = (each for who in subjects.people for each in who.belongings())
    return not any(
        each.charges is None and head_of(each.name) == head_of(item.name) for each in found
    )


def _is_at_source(event: Event, item: Item, state: CampaignState, subjects: Subjects) -> bool:
    return state.roster.is_named_in(event.source) or _has(item, state, Subjects(is_stash=True))


def _is_each_plain(event: Event, state: CampaignState, subjects: Subjects) -> bool:
    if not subjects.is_party and len(subjects.people) < 2:
        return True
    sellers = (Subjects([who]) for who in subjects.people)
    return event.verb is trade.sell and all(_has(event[ITEMS], state, each) for each in sellers)
