"""Writing an act that moves coins and items as plain lines."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from operator import itemgetter

from sheetgen._engine.jotting import nouns
from sheetgen._engine.jotting.acts import Act, Line, Unclear
from sheetgen._engine.jotting.forms.changes import check_each, check_ways
from sheetgen._engine.jotting.lots import Lot, head_of
from sheetgen._engine.jotting.people import STASH, Who
from sheetgen._engine.jotting.sentence import Sentence, carried_by, holders_of
from sheetgen._engine.state import CampaignState
from sheetgen._model import coins
from sheetgen._model.coins import Purse

#: Said of something in the stash, these take it from there.
CLAIMING = ("take", "get", "keep", "claim", "grab", "carry")
#: These may do so too.
_LIFTING = ("pick", "pocket", "steal", "palm", "swipe", "nick", "nab", "snag", "help")
_ALL_BUT_GOODS = itemgetter(0, 1, 2)
_COUNTABLE = nouns.CONSUMABLES | nouns.VALUABLES


def move(s: Sentence, verb: str, lot: Lot, who: Who | None = None) -> bool:
    return s.add(Act(who or s.who, verb, write=write_goods, lots=[lot]))


def write_goods(state: CampaignState, act: Act) -> Iterator[Line]:
    if act.verb == "gain" and act.to:
        act.who, act.to = act.to, None
    if act.source and act.verb == "buy":
        yield from _bought_through(state, act, act.source)
        return
    if act.source and act.verb in ("spend", "use", "lose", "give"):
        is_each = act.who.is_each or act.share == "each"
        if is_each and act.source.is_common and act.verb != "give":
            times = act.times * len(act.people(state))
            in_all = replace(act, who=act.source, source=None, share="", times=times)
            yield from write_goods(state, in_all)
            return
        act.who, act.source = act.source, None
    if act.ways:
        check_ways(state, act)
    lots = [_counted(state, act, lot) for lot in act.lots]
    if act.verb in ("buy", "sell"):
        yield from _trades(state, act, lots)
        return
    if act.share == "each" and not (act.to or act.source or any(lot.to for lot in lots)):
        check_each(state, act)
    if act.source and not act.source.is_common and len(holders_of(state, act.source)) > 1:
        yield from _collected(act, lots, act.source)
        return
    lines = [_plan(state, act, lot) for lot in lots]
    for (who, verb, clauses), group in groupby(lines, key=_ALL_BUT_GOODS):
        yield act.line(", ".join([each[3] for each in group]), *clauses, verb=verb, who=who)


def _collected(act: Act, lots: list[Lot], givers: Who) -> Iterator[Line]:
    if act.share != "each":
        raise Unclear("Say how much comes from each of them.")
    goods = ", ".join(map(str, lots))
    yield act.line(goods, f"to {act.who.label}", "each", verb="give", who=givers)


def _bought_through(state: CampaignState, act: Act, source: Who) -> Iterator[Line]:
    """`from the party fund` says who pays, and `from Odo` who sells."""
    lots = [_counted(state, act, lot) for lot in act.lots]
    last, goods = lots[-1], ", ".join(map(str, lots))
    if not last.price or any(lot.price for lot in lots[:-1]) or len(act.people(state)) != 1:
        raise Unclear("Say who pays and who gets it, on a line each.")
    price = coins.show(coins.times(last.price, (last.count or 1) if last.is_by_the_piece else 1))
    if source.is_common:
        yield act.line(price, verb="spend", who=source)
        yield act.line(goods, verb="gain")
    else:
        yield act.line(goods, f"from {source.label}", verb="take")
        yield act.line(price, f"to {source.label}", verb="give")


def _counted(state: CampaignState, act: Act, lot: Lot) -> Lot:
    """The lot with a number in place of `half his gold` or `the gems`."""
    owner = lot.owner or act.source or act.who
    is_incoming = act.verb in ("gain", "buy") and not (lot.owner or act.source)
    if lot.is_cash and is_incoming:
        raise Unclear("Say how many coins, as in `finds 30 gp`.")
    if lot.is_cash:
        return replace(lot, coins=_part_of_purse(state, owner, lot), is_cash=False)
    if lot.coins is not None:
        return replace(lot, coins=coins.times(lot.coins, act.times)) if act.times > 1 else lot
    if not lot.is_item or not (lot.part or (lot.count is None and is_plural(lot.name))):
        return replace(lot, count=(lot.count or 1) * act.times) if act.times > 1 else lot
    if is_incoming and act.jotted in CLAIMING:
        owner, is_incoming = STASH, False
    have = sum(item.count for item in carried_by(state, owner, lot.name))
    if is_incoming or not have or not (lot.part or lot.is_definite or have == 1):
        raise Unclear(f"Say how many {lot.name}.", act.line(f"2 {lot.name}"))
    if len(holders_of(state, owner)) > 1:
        raise Unclear(f"Say how many {lot.name} each has.")
    return replace(lot, count=have // 2 if lot.part == "half" else have, part="")


@lru_cache(maxsize=1024)
def is_plural(name: str) -> bool:
    return head_of(name) in _COUNTABLE and bool(re.search(r"[^su]s$", name.partition(" of ")[0]))


def _part_of_purse(state: CampaignState, owner: Who, lot: Lot) -> Purse:
    holders = holders_of(state, owner)
    if len(holders) != 1:
        raise Unclear("Say how many coins, or give each one a line.")
    purse: Purse = {}
    for each in holders[0].purses():
        coins.add(purse, each)
    share = 2 if lot.part == "half" else 1
    part = {name: count // share for name, count in purse.items() if lot.takes_in(name)}
    if not any(part.values()):
        raise Unclear(f"{holders[0].called} has no {lot.name}.")
    return part


def _sharing(act: Act, lot: Lot, who: Who) -> tuple[str, ...]:
    if act.share == "split":
        return ("split",)
    is_each = lot.is_each or act.share == "each" or (who.is_each and act.share != "total")
    return ("each",) if is_each else ()


def _plan(state: CampaignState, act: Act, lot: Lot) -> tuple[Who, str, tuple[str, ...], str]:
    """Who, the verb, its clauses, and the goods."""
    if act.verb == "gain":
        return _plan_gain(state, act, lot)
    who, taker = lot.owner or act.who, lot.to or act.to
    if lot.price:
        raise Unclear("A price goes with buying or selling.")
    if taker and act.verb in ("give", "spend", "lose"):
        sharing = _sharing(act, lot, taker if taker.is_each else who)
        return who, "give", (f"to {taker.label}", *sharing), str(lot)
    verb = act.verb
    if verb == "give" and not act.has_outsider:
        raise Unclear(
            "Say who gets it.", act.line(str(lot), "to stash"), act.line(str(lot), verb="lose")
        )
    if verb == "give":
        verb = "lose" if lot.is_item else "spend"
    if verb in ("equip", "unequip"):
        return who, verb, (), str(lot)
    return who, verb, _sharing(act, lot, who), str(lot)


def _plan_gain(state: CampaignState, act: Act, lot: Lot) -> tuple[Who, str, tuple[str, ...], str]:
    who, source = lot.to or act.who, lot.owner or act.source
    sharing = _sharing(act, lot, who)
    if not source and act.jotted in CLAIMING and not (act.has_outsider or lot.is_from_outside):
        source = _claimed_from(state, act, lot, who)
    elif not source and lot.is_definite and act.jotted in _LIFTING and not act.has_outsider:
        _warn_of_the_stash(state, lot, who)
    if source and source.is_common and who.is_common and not sharing:
        if act.jotted:
            raise Unclear("Say who takes it.")
        return source, "spend", (), str(lot)
    if source and lot.is_everything:
        return source, "give", (f"to {who.label}",), "everything"
    if source:
        return who, "take", (*sharing, f"from {source.label}"), str(lot)
    if lot.is_everything:
        raise Unclear("Say what is gained.")
    if lot.price:
        lot = replace(lot, properties=[*lot.properties, f"worth {_worth_of_one(state, lot)}"])
    return who, "gain", sharing, str(lot)


def _warn_of_the_stash(state: CampaignState, lot: Lot, who: Who) -> None:
    if lot.is_item and not who.is_common and carried_by(state, STASH, lot.name):
        line = Line(who.label, f"take {lot}")
        message = f"This is read as new. If it comes from the stash, type `{line}`."
        state.warn(message, suggestions=(str(line),))


def _claimed_from(state: CampaignState, act: Act, lot: Lot, who: Who) -> Who | None:
    if who.is_common:
        return None
    if not lot.is_item:
        return STASH if act.jotted == "take" else None
    if carried_by(state, STASH, lot.name) and (lot.is_definite or act.jotted == "take"):
        return STASH
    if act.jotted == "take" and not lot.is_definite:
        state.warn(f'The stash has no "{lot.name}", so this is read as a new one.')
    takers = holders_of(state, who)
    for other in state.roster.characters if lot.is_definite else ():
        if other not in takers and any(
            item.name.lower() == lot.name.lower() for item in other.belongings()
        ):
            line = Line(who.label, f"take {lot}, from {state.roster.typed_name(other)}")
            message = f"This is read as a new one. If it is {other.called}'s, type `{line}`."
            state.warn(message, suggestions=(str(line),))
    return None


def _worth_of_one(state: CampaignState, lot: Lot) -> str:
    price, count = lot.price or {}, lot.count or 1
    if count > 1 and lot.is_by_the_piece is None:
        state.warn(
            f"{coins.show(price)} is read as the worth of all {count}. Add `each` or `total`."
        )
    if count > 1 and not lot.is_by_the_piece:
        rates = state.system.rates
        price = coins.in_coins(coins.worth(price, rates) // count, rates)
    return coins.show(price).replace(",", "")


def _trades(state: CampaignState, act: Act, lots: list[Lot]) -> Iterator[Line]:
    """A price is for all the lots since the one before it."""
    pending: list[Lot] = []
    for lot in lots:
        if not lot.is_item or lot.owner or (act.verb == "buy" and (lot.to or act.to)):
            raise Unclear(f"Say what is traded, as in `{act.verb} 2 torches for 2 cp`.")
        pending.append(lot)
        if lot.price or lot is lots[-1]:
            yield from _trade(state, act, pending)
            pending = []


def _trade(state: CampaignState, act: Act, lots: list[Lot]) -> Iterator[Line]:
    last, who = lots[-1], act.who
    goods, price = ", ".join(map(str, lots)), last.price
    sharing, count = _sharing(act, last, who), sum(lot.count or 1 for lot in lots)
    if price and last.is_by_the_piece:
        is_crowd = not (who.is_common or who.is_one) and len(act.people(state)) > 1
        if is_crowd and count > 1:
            raise Unclear(
                "Is the price for each item, or for each person?",
                *(
                    act.line(f"{goods} for {coins.show(each)}", "each")
                    for each in (coins.times(price, count), price)
                ),
            )
        if is_crowd or (who.label == "party" and count == 1):
            sharing = ("each",)
        price = coins.times(price, count)
    if sharing and who.label != "party" and len(act.people(state)) == 1:
        sharing = ()
    if buyer := last.to or act.to:
        if not price:
            raise Unclear("Say what it fetched.")
        yield act.line(goods, f"to {buyer.label}", verb="give")
        yield Line(buyer.label, f"give {coins.show(price)}, to {who.label}")
    else:
        yield act.line(f"{goods} for {coins.show(price)}" if price else goods, *sharing)
