"""Warnings for a line that moves coins or gear, where they could be somebody else's."""

import re
from collections.abc import Iterator

from sheetgen._engine.jotting.acts import Act
from sheetgen._engine.jotting.lexicon import FOR_A_JOB
from sheetgen._engine.jotting.lots import MONEY, Lot
from sheetgen._engine.jotting.people import MARK, STASH
from sheetgen._engine.jotting.sentence import Sentence
from sheetgen._model.lazy import lazy_regex

_EACH_OF_THEM = lazy_regex(
    rf"(?i)\b(?:pa(?:ys?|id)|tip\w*|brib\w+|g[ia]ves?) (?:(?:the|our|\d+) )+\w+[^s\W]s {MONEY} each"
    r"|\beach (?:from|on|off|to|in) (?:the )?\d+ [a-z]"
)
_IN_KIND = lazy_regex(
    rf"(?i)({MONEY}) \(?in (gems|jewel\w*|pearls|silks?|furs|spices|art|(?:trade )?goods)\b"
)
_OVERCOMING = ("kill", "slay", "behead", "finish", "defeat", "disarm", "capture", "loot", "rob")
_TWO_SPELLS = lazy_regex(r"(?:scroll|book) (?:of|with) [A-Z][A-Za-z ]*(?:,| and) [A-Z][a-z]")
_POOLED = lazy_regex(r"(?i)\b(?:from|out of) (?:the|our) (?:pot|pool|treasury|coffers)$")
_BY_THE_PIECE = lazy_regex(rf"\b\d+ (?:[a-z]+ )?[a-z]+s, {MONEY} each")
_OF_THE_LOOT = lazy_regex(r"(?i)\b(?:from|out of) the (?:loot|treasure|pot|pool|reward|haul)\b")
_OF_THE_STORES = lazy_regex(r"(?i)\b(?:from|off) (?:the|our) (?:supplies|stores|mule|cart|wagon)$")
_OLD_COINS = lazy_regex(r"(?i)(?:gold|silver|copper) (?:coins|pieces)$")
_A_MEAL = lazy_regex(r"(?i)\b(?:eats?|ate) an? (?:day's )?(?:of )?rations?$")
_READ_AS_EACH = '"each" is read as each character. If it is not, give the total.'
_READ_AS_NEW = "This is read as new. If it was the party's, type `from the stash`."


def about_goods(s: Sentence) -> Iterator[str]:
    words = s.text.words
    is_of_all = " each" in words and any(act.lots and act.who.is_common for act in s.acts)
    if is_of_all and _EACH_OF_THEM.search(words) and not (s.subject and s.subject.is_each):
        yield _READ_AS_EACH
    if "in " in words and (found := _IN_KIND.search(words)):
        yield f"This is read as coins. For goods, type `{found[2]} worth {found[1]}`."
    if any(act.jotted == "get" and not act.source for act in s.acts) and _POOLED.search(words):
        yield _READ_AS_NEW
    has_won = any(act.jotted in _OVERCOMING and not act.verb for act in s.acts)
    for lot in s.acts[-1].lots if has_won and s.acts[-1].verb != "gain" else ():
        if lot.is_their_own and lot.is_item:
            yield f"This is read as their own {lot.name}. If it was the foe's, add a `gain` line."
    for act in s.acts:
        if not (act.source or act.who.is_common) and any(map(_is_unowned_cash, act.lots)):
            yield "This is counted from their whole purse. If less is meant, give the sum."
        if act.jotted == "drop" and any(lot.is_everything for lot in act.lots):
            yield "This takes all their gear and coins. To be sure of that, type `loses`."
    if any(act.jotted == "drop" for act in s.acts) and re.search(r"(?i)\b(?:draws|drew) ", words):
        yield "What is dropped comes off the sheet. If it is picked up, make the line a comment."
    yield from _about_the_other_side(s, s.acts[-1])
    yield from _about_the_party(s, s.acts[-1])
    if any(lot.count and _OLD_COINS.search(lot.name) for lot in s.acts[-1].lots):
        yield "These coins are read as gear. For money, type it like `200 sp`."
    if len(s.acts[-1].lots) > 1 and s.acts[-1].verb == "gain" and ", total " in words:
        yield "The total is read as the worth of the last item alone. Give each its own."
    if _TWO_SPELLS.search(words):
        yield "If that is one item with several spells, put its name in quotes."


def _is_unowned_cash(lot: Lot) -> bool:
    """`half the gold` may be of what the line above has found."""
    return lot.is_cash and lot.is_definite and not (lot.is_their_own or lot.owner)


def _about_the_other_side(s: Sentence, act: Act) -> Iterator[str]:
    has_no_other = not (act.source or act.to or any(lot.owner or lot.to for lot in act.lots))
    is_dealt = any(each.verb == "give" and each.to and each.to.is_one for each in s.acts[:-1])
    is_in_return = act.jotted in ("get", "receive") or s.text.words.endswith(" for it")
    if has_no_other and is_dealt and is_in_return and not act.has_outsider:
        yield "The last part is read as being with an outsider. If it is not, type `gives`."
    owned = re.search(rf" for ({MARK})'s? (.+)", s.text.words) if act.verb == "spend" else None
    if has_no_other and owned and s.carried(s.text.names[owned[1]], owned[2]):
        yield f"This moves no {owned[2]}, and pays nobody in the party. For that, type `gives`."
    if act.verb == "spend" and FOR_A_JOB.search(s.text.words):
        yield "This is read as coins that they paid. For a reward, type `gets`."


def _about_the_party(s: Sentence, act: Act) -> Iterator[str]:
    words, is_own = s.text.words, not (act.source or act.who.is_common)
    if is_own and act.verb in ("spend", "buy") and _OF_THE_LOOT.search(words):
        yield "This is paid from their own purse. For the party's, type `from the stash`."
    is_fetched = act.jotted in ("take", "get", "grab") and _OF_THE_STORES.search(words)
    is_handed_out = not (act.jotted or s.heading) and any(lot.to and lot.count for lot in act.lots)
    may_be_stashed = is_own and act.verb == "gain" and (is_fetched or is_handed_out)
    if may_be_stashed and any(lot.is_item and s.carried(STASH, lot.name) for lot in act.lots):
        yield _READ_AS_NEW
    if act.verb == "gain" and act.share == "each" and _BY_THE_PIECE.search(words):
        yield _READ_AS_EACH
    if act.who.is_common and not act.share and _A_MEAL.search(words):
        yield "This is one ration in all. For one a head, add `each`."
