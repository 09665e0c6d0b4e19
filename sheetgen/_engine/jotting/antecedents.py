"""Goods that point back on the line. In `finds 3 gems and sells the gems`, only 3 are sold."""

from dataclasses import replace

from sheetgen._engine.jotting.acts import Act, Unclear
from sheetgen._engine.jotting.lots import Lot, head_of


def as_told_before(acts: list[Act], lot: Lot) -> Lot:
    """The lot with the amount that the line has given it already, if it has."""
    if lot.count or lot.owner or lot.is_their_own or not (lot.part or lot.is_definite):
        return lot
    told = [(act, each) for act in acts for each in act.lots if _is_source(act, each, lot)]
    if not told:
        return lot
    act, earlier = told[0]
    is_one_amount = len(told) == 1 and not (act.share or act.who.is_each or earlier.is_each)
    purse = earlier.price if act.verb == "sell" else earlier.coins
    purse = {kind: count for kind, count in (purse or {}).items() if lot.takes_in(kind)}
    amounts = purse.values() if lot.is_cash else [earlier.count or 0]
    share = 2 if lot.part == "half" else 1
    is_by_the_piece = lot.is_cash and earlier.is_by_the_piece
    is_whole = amounts and not any(each % share for each in amounts)
    if not (is_one_amount and is_whole) or is_by_the_piece or act.times > 1:
        raise Unclear(f"Say how many {'coins' if lot.is_cash else lot.name}.")
    if lot.is_cash:
        return Lot(coins={kind: count // share for kind, count in purse.items()}, is_definite=True)
    return replace(lot, count=(earlier.count or 0) // share, part="")


def _is_source(act: Act, earlier: Lot, lot: Lot) -> bool:
    if lot.is_cash:
        return bool(earlier.price if act.verb == "sell" else act.verb == "gain" and earlier.coins)
    is_counted = act.verb in ("gain", "buy") and (earlier.count or 0) > 1
    is_several = bool(lot.part) or lot.name.endswith("s")
    return is_counted and is_several and head_of(earlier.name) == head_of(lot.name)
