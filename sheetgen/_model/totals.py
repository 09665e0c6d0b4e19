"""A derived number, kept as the named terms that add up to it."""

from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple

from sheetgen._model.dice import Dice


class Term(NamedTuple):
    label: str
    value: int


_VALUE = attrgetter("value")


@dataclass(frozen=True)
class Total:
    terms: tuple[Term, ...]
    #: The dice that the terms are added to, if this is a roll.
    dice: Dice | None = None
    #: How it is written, where that is not the plain number or dice.
    written: str = ""

    @classmethod
    def of(cls, *terms: Term, dice: Dice | None = None) -> "Total":
        return cls(tuple(filter(_VALUE, terms)), dice)

    @property
    def value(self) -> int:
        return sum(map(_VALUE, self.terms))

    @property
    def signed(self) -> str:
        return f"{self.value:+}"

    def at_least(self, floor: int, label: str) -> "Total":
        return Total.of(*self.terms, Term(label, max(0, floor - self.value)), dice=self.dice)

    def __str__(self) -> str:
        return self.written or str(self.dice.plus(self.value) if self.dice else self.value)


class Attack(NamedTuple):
    name: str
    attack: Total
    damage: Total
    remarks: str = ""
    #: False for fists and the like.
    is_weapon: bool = True
    #: All that is rolled to hit, such as d20+d4+2.
    roll: str = ""
    #: The game's further keys for this weapon in the JSON state.
    facts: tuple[tuple[str, object], ...] = ()
