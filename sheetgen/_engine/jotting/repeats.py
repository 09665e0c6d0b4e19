"""A segment that tells again what the line has told: `pays the 5 gp toll (-5 gp)`."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from sheetgen._engine.jotting.acts import SIGNS, Act, Unclear
from sheetgen._engine.jotting.lots import Lot, head_of
from sheetgen._engine.jotting.people import STASH, Who
from sheetgen._engine.jotting.sentence import Sentence
from sheetgen._model.lazy import lazy_regex
from sheetgen._model.words import word_set

_SIGNS = SIGNS | {"buy": 1, "use": -1, "give": -1, "sell": -1}
#: These say what came of another verb, as often as they tell of something new.
_OUTCOMES = word_set("take suffer lose get receive gain regain pay")
_CLAIMS = word_set("pocket get grab take steal claim")
_SIGNED = lazy_regex(r"(?<!\w)[-+]\d")
_FURTHER = lazy_regex(r"(?i)\b(?:more|another|extra|additional|further|also|again|from|by|for)\b")
_ON_TOP = lazy_regex(r"(?i)\b(?:more|another|extra|additional|further|bonus|also)\b|\+\d")


class _Change(NamedTuple):
    who: str
    #: A number, a kind of coin, or an item's noun.
    what: str
    by: int


def settle_repeat(s: Sentence) -> None:
    """Looks at the act that the segment has just given, so that nothing is counted twice."""
    *earlier, act = s.acts
    if _is_their_find(earlier, act) or _is_used_already(s, earlier[-1], act):
        s.acts[-1] = Act(act.who, "")
    elif _tells_again(s, earlier, act):
        s.acts[-1] = Act(act.who, "")
        if s.segment.joint != "(":
            said = s.text.restored(s.segment.text)
            s.guesses.append(Unclear(f'"{said}" is not counted again. For that, add `more`.'))
    elif not act.jotted and _may_be_a_part_or_a_total(s, earlier, act):
        said = s.text.restored(s.segment.text)
        raise Unclear(f'Is "{said}" a further change? Add `more` or `left`, or leave it out.')


def put_costs_last(s: Sentence) -> None:
    """In `spends 2 MEP, casts Sleep`, the cast takes them. Only a later figure is counted once."""
    for at, (cost, deed) in enumerate(pairwise(s.acts) if " then " not in s.text.words else ()):
        is_of_a_pool = cost.unit.replace(" ", "_") in s.system.all_pools and not cost.remarks
        is_caused = (
            deed.has_own_numbers and deed.verb not in ("rest", "wait") and deed.who == cost.who
        )
        if is_of_a_pool and is_caused and _is_a_cost(s, cost):
            s.acts[at : at + 2] = deed, cost
            return


def _is_a_cost(s: Sentence, act: Act) -> bool:
    if act.verb == "set":
        return "(" in s.text.words
    pool, _ = s.system.all_pools[act.unit.replace(" ", "_")]
    return act.verb == "lose" or not pool.is_capped


def _tells_again(s: Sentence, earlier: list[Act], act: Act) -> bool:
    """Whether it is the same as an earlier act, or as the sum of them."""
    if s.segment.joint == "then" or act.is_permanent or any(each.times > 1 for each in s.acts):
        return False
    if act.remarks or act.asides or act.has_outsider:
        return False
    if act.jotted:
        may_repeat = act.jotted in _OUTCOMES and all(act.jotted != each.jotted for each in earlier)
    else:
        may_repeat = s.segment.joint == "(" or act.share == "total" or _has_the_first_sign(s)
    if not may_repeat or _FURTHER.search(s.segment.text) or not (own := set(_changes(act))):
        return False
    told = [change for other in earlier for change in _changes(other)]
    sums = {
        _Change(who, what, sum(each.by for each in told if each[:2] == (who, what)))
        for who, what, _ in own
    }
    return own <= {*told, *sums}


def _has_the_first_sign(s: Sentence) -> bool:
    """`-3 hp, -3 hp` is a list of two blows."""
    signed = _SIGNED.search(s.text.words)
    return bool(signed and signed.start() >= s.segment.start)


def _may_be_a_part_or_a_total(s: Sentence, earlier: list[Act], act: Act) -> bool:
    """`takes 3, 7 hp`, `takes 12 (-2 hp)` and `3 xp (2 xp for the fight)`."""
    own = {(who, what, by > 0) for who, what, by in _changes(act)}
    alike = [
        other
        for other in earlier
        if any((who, what, by > 0) in own for who, what, by in _changes(other))
    ]
    if not alike or s.segment.joint in ("and", "then", ";") or _ON_TOP.search(s.segment.text):
        return False
    if s.segment.joint == "(" or act.share == "total":
        return True
    is_worked_out = act.share == "each" and not (alike[-1].share or alike[-1].who.is_each)
    is_bare = re.fullmatch(r"\d+ (?!damage)[a-z]+", s.segment.text) or (
        re.fullmatch(r"-\d+ hp", s.segment.text) and _has_the_first_sign(s)
    )
    return bool(is_bare or (is_worked_out and not act.remarks))


def _is_used_already(s: Sentence, last: Act, act: Act) -> bool:
    """`lights a torch and throws it`."""
    is_it = act.verb in ("use", "give", "lose") and "it" in s.segment.text.split()
    is_same = bool(last.lots) and [lot.name for lot in act.lots] == [last.lots[-1].name]
    return is_it and last.verb == "use" and is_same


def _is_their_find(earlier: list[Act], act: Act) -> bool:
    """`finds a ruby and pockets the ruby`. Somebody else's find is marked as taken from them."""
    if act.verb != "gain" or len(act.lots) != 1 or act.source or (lot := act.lots[0]).owner:
        return False
    is_claimed = lot.is_item and act.jotted in _CLAIMS and not act.has_outsider
    is_pointed_at = lot.is_definite or act.jotted == "keep"
    if not (is_pointed_at or is_claimed) or lot.is_from_outside:
        return False
    for holder, found in _finds(earlier):
        if not ((is_pointed_at or holder.is_common) and _is_same_kind(found, lot)):
            continue
        if holder.label != _taker(act, lot).label:
            if lot.is_definite or lot.is_item:
                lot.owner = STASH if holder.is_common else holder
            return False
        if set(_amounts(lot)) != set(_amounts(found)):
            raise Unclear("Say who gets the rest, and leave out what is kept.")
        return True
    return False


def _finds(acts: list[Act]) -> Iterator[tuple[Who, Lot]]:
    """What has come in, and is all in one holder's hands."""
    for act in acts:
        for lot in act.lots if act.verb in ("gain", "buy") and not act.share else ():
            if not (holder := _taker(act, lot)).is_each:
                yield holder, lot


def _taker(act: Act, lot: Lot) -> Who:
    return lot.to or act.to or act.who


def _is_same_kind(found: Lot, lot: Lot) -> bool:
    if lot.coins or found.coins:
        return bool(lot.coins and found.coins)
    is_described_alike = set(lot.name.lower().split()[:-1]) <= set(found.name.lower().split())
    return lot.is_item and is_described_alike and head_of(found.name) == head_of(lot.name)


def _amounts(lot: Lot) -> list[tuple[str, int]]:
    return list(lot.coins.items()) if lot.coins else [(head_of(lot.name), lot.count or 1)]


def _changes(act: Act) -> Iterator[_Change]:
    if not (sign := _SIGNS.get(act.verb)):
        return
    if act.unit:
        yield _Change((act.to or act.who).label, act.unit, sign * act.amount)
    for lot in act.lots:
        taker = _taker(act, lot)
        for what, count in _amounts(lot):
            yield _Change((taker if sign > 0 else act.who).label, what, sign * count)
            if sign < 0 and taker != act.who:
                yield _Change(taker.label, what, count)
        for what, count in lot.price.items() if lot.price and act.verb in ("buy", "sell") else ():
            pieces = lot.count or 1 if lot.is_by_the_piece else 1
            yield _Change(act.who.label, what, -sign * count * pieces)
