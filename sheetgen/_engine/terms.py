"""The named terms that the rules in force add to one character's derived numbers."""

from collections.abc import Iterable
from typing import NamedTuple

from sheetgen._model.items import Item
from sheetgen._model.totals import Term


class Bonus(NamedTuple):
    #: A name that `bonuses:` takes, such as ac or saves, or a pool's, for its maximum.
    number: str
    term: Term
    #: The only weapon that it counts for.
    weapon: Item | None = None


class Terms:
    def __init__(self, bonuses: Iterable[Bonus] = ()) -> None:
        self._bonuses = list(bonuses)

    def __bool__(self) -> bool:
        return bool(self._bonuses)

    def of(self, *numbers: str, weapon: Item | None = None) -> list[Term]:
        return [
            each.term
            for each in self._bonuses
            if each.number in numbers and (each.weapon is None or each.weapon is weapon)
        ]
