"""Figures that a plain line would count the wrong way, since its verb governs its whole list."""

import re
from collections.abc import Iterator
from functools import partial

from sheetgen._engine import belongings
from sheetgen._engine.jotting.lots import takes_a_plus
from sheetgen._engine.jotting.misreadings.misreading import Misreading
from sheetgen._engine.roster import Subjects
from sheetgen._engine.state import CampaignState
from sheetgen._engine.verbs import loot, trade
from sheetgen._engine.verbs.amounts import COINS, ITEMS, POINTS
from sheetgen._model.coins import as_coins
from sheetgen._model.items import Item
from sheetgen._model.lazy import lazy_regex
from sheetgen._model.problems import Mistake
from sheetgen._model.words import clauses, shorten
from sheetgen._parse.grammar import Event

_SIGNED = lazy_regex(r"([-+])\d+ ?(.+)")
#: After a find, it may say what the thing would do.
_TRAILING_HP = lazy_regex(r"(?i)[a-z], (\+\d+ ?hp)$")
_PARTING = (loot.lose, loot.use, loot.spend, loot.burn)
_TRADING = (trade.give, trade.buy, trade.sell, trade.take)


def about_figures(state: CampaignState, event: Event) -> Iterator[Misreading]:
    verb, points = event.verb, event.all(POINTS)
    if verb in _PARTING or verb in _TRADING:
        for piece in _against_the_verb(state, event):
            yield Misreading(f'"{shorten(piece)}" goes with `{verb.name}`. Give it a line.')
    if verb in (loot.use, loot.spend) and (ITEMS in event or COINS in event):
        for each in points:
            is_no_cost = each.name in ("hp", "xp")
            if is_no_cost or ITEMS in event:
                message = f"This takes {each.label} away. For a gain, give it a line."
                yield Misreading(message, is_mended=is_no_cost)
    if verb is loot.gain and ITEMS in event and (healing := _TRAILING_HP.search(event.said)):
        message = f'"{healing[1]}" is taken as healing now. To be sure, give it a line.'
        yield Misreading(message, is_mended=False)
    if loot.FOR_GOOD in event and any(each.name == "hp" for each in points):
        yield Misreading("This leaves the maximum as it is. To change that, type `max hp`.")
    for item in event.all(ITEMS) if verb is loot.use and re.search(r"\([-+]", event.said) else ():
        if item.bonuses or item.magic:
            message = "What is in the brackets changes nothing. Give it a line."
            yield Misreading(message, unless=partial(_is_so_described, item))


def _against_the_verb(state: CampaignState, event: Event) -> Iterator[str]:
    """`+3 hp` after a potion is drunk. The plus of a `+1 dagger` is part of its name."""
    listed = event.said.removesuffix(event.reason).replace(" and ", ", ")
    for piece, at in clauses(listed):
        if not (at and (found := _SIGNED.fullmatch(piece))):
            continue
        is_goods = as_coins(f"1 {found[2]}") or not takes_a_plus(found[2], state.system)
        is_item = any(each.magic for each in event.all(ITEMS)) and not is_goods
        is_against = found[1] == "+" or event.verb in _TRADING
        if is_against and not is_item:
            yield piece


def _is_so_described(item: Item, state: CampaignState, subjects: Subjects) -> bool:
    try:
        found = [each for who in subjects.people for each in belongings.matching(state, who, item)]
    except Mistake:
        return True
    return not found or any(each.bonuses or each.magic for each in found)
