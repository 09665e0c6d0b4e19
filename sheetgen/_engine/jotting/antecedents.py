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
    is_shared_out = act.share or act.who.is_each or earlier.is_each
    if len(told) > 1 or is_shared_out or act.times > 1:
        raise _how_many(lot)
    if not lot.is_cash:
        return replace(lot, count=_part_of(earlier.count or 0, lot), part="")
    purse = (earlier.price if act.verb == "sell" else earlier.coins) or {}
    part = {kind: _part_of(count, lot) for kind, count in purse.items() if lot.takes_in(kind)}
    if not part or earlier.is_by_the_piece:
        raise _how_many(lot)
    return Lot(coins=part, is_definite=True)


def _part_of(count: int, lot: Lot) -> int:
    part, left = divmod(count, 2 if lot.part == "half" else 1)
    if left:
        raise _how_many(lot)
    return part


def _how_many(lot: Lot) -> Unclear:
    return Unclear(f"Say how many {'coins' if lot.is_cash else lot.name}.")


def _is_source(act: Act, earlier: Lot, lot: Lot) -> bool:
    if lot.is_cash:
        return bool(earlier.price if act.verb == "sell" else act.verb == "gain" and earlier.coins)
    is_counted = act.verb in ("gain", "buy") and (earlier.count or 0) > 1
    is_several = bool(lot.part) or lot.name.endswith("s")
    return is_counted and is_several and head_of(earlier.name) == head_of(lot.name)
