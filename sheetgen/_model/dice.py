"""Dice notation, the dice chain and seeded rolling."""

import random
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple, TypeVar

from sheetgen._model import limits
from sheetgen._model.problems import Mistake
from sheetgen._model.words import plain, shorten, whole_number

CHAIN = (3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 30)
T = TypeVar("T")

_TERM = re.compile(
    r"(?P<sign>[+-]?)(?:(?P<count>[0-9]*)d(?P<sides>[0-9]+|%)(?:(?P<trim>kh?|dl)(?P<n>[0-9]+))?"
    r"(?:[*x×](?P<times>[0-9]+))?|(?P<steps>[0-9]+)d|(?P<flat>[0-9]+))(?=[+-]|$)"
)


class Roller:
    """Rolls that depend only on the seed: `random()` is all that Python promises to keep."""

    def __init__(self, seed: int | str) -> None:
        self._random = random.Random(str(seed)).random

    def die(self, sides: int) -> int:
        return int(self._random() * sides) + 1

    def choice(self, choices: Sequence[T]) -> T:
        return choices[self.die(len(choices)) - 1]

    def sample(self, choices: Sequence[T], count: int) -> list[T]:
        left = list(choices)
        return [left.pop(self.die(len(left)) - 1) for _ in range(min(count, len(left)))]

    def total(self, notation: str) -> int:
        return Dice.parse(notation).roll(self)[0]


def fresh_seed() -> str:
    return str(random.SystemRandom().randrange(100_000, 1_000_000))


class Throw(NamedTuple):
    """`count` dice of one kind, the best `keep` of them summed and multiplied by `times`."""

    count_: int
    sides: int
    keep: int
    times: int = 1

    def __str__(self) -> str:
        keep = f"kh{self.keep}" if self.keep != self.count_ else ""
        times = f"*{abs(self.times)}" if abs(self.times) != 1 else ""
        return f"{'-' if self.times < 0 else '+'}{self.count_}d{self.sides}{keep}{times}"


@dataclass(frozen=True)
class Dice:
    throws: tuple[Throw, ...] = ()
    flat: int = 0

    @staticmethod
    @lru_cache(maxsize=512)
    def parse(text: str) -> "Dice":
        """Reads `2d6+1`, `d%`, `4d6kh3`, `3d8*10`, and `d20+1d` for a step on the chain."""
        notation = re.sub(r" ?([-+*x×]) ?", r"\1", plain(text).lower())
        throws: list[Throw] = []
        flat = steps = at = 0
        while at < len(notation) or not at:
            term = _TERM.match(notation, at) if len(notation) <= limits.LINE_LENGTH else None
            if not term:
                raise Mistake(f'"{shorten(text)}" is not dice. Type something like 1d8 or 2d6+1.')
            at, sign = term.end(), -1 if term["sign"] == "-" else 1
            if term["sides"]:
                throws.append(_throw(term, sign))
            elif term["steps"]:
                steps += sign * whole_number(term["steps"])
            else:
                flat += sign * whole_number(term["flat"])
        if sum(throw.count_ for throw in throws) > limits.DICE:
            raise Mistake(f"A roll can have at most {limits.DICE:,} dice.")
        dice = Dice(tuple(throws), flat)
        if steps and dice.sides not in CHAIN:
            raise Mistake(f"{dice} is not on the dice chain, so it cannot step. Start from a d20.")
        return dice.stepped(steps)

    def __str__(self) -> str:
        if not self.throws:
            return str(self.flat)
        flat = f"{self.flat:+}" if self.flat else ""
        return "".join(map(str, self.throws)).removeprefix("+") + flat

    @property
    def sides(self) -> int:
        return self.throws[0].sides if self.throws else 0

    @property
    def short(self) -> str:
        """`d20` for `1d20`."""
        text = str(self)
        return text[1:] if text.startswith("1d") else text

    def plus(self, bonus: int) -> "Dice":
        return Dice(self.throws, self.flat + bonus) if bonus else self

    def stepped(self, steps: int) -> "Dice":
        """The first die moved along the dice chain, which stops at both ends.

        A die that is not on the chain joins it at its neighbour.
        """
        if not steps:
            return self
        beyond = [sides for sides in CHAIN if (sides - self.sides) * steps > 0]
        if not (beyond and self.throws):
            return self
        sides = beyond[:steps][-1] if steps > 0 else beyond[steps:][0]
        return replace(self, throws=(self.throws[0]._replace(sides=sides), *self.throws[1:]))

    def roll(self, roller: Roller) -> tuple[int, list[list[int]]]:
        """The total, and the faces of each throw."""
        total, shown = self.flat, []
        for throw in self.throws:
            faces = [roller.die(throw.sides) for _ in range(throw.count_)]
            total += sum(sorted(faces)[-throw.keep :]) * throw.times
            shown.append(faces)
        return total, shown


def _throw(term: re.Match[str], sign: int) -> Throw:
    count = whole_number(term["count"] or "1")
    sides = 100 if term["sides"] == "%" else whole_number(term["sides"])
    keep = count
    if term["trim"]:
        number = whole_number(term["n"])
        keep = count - number if term["trim"] == "dl" else number
    if not 1 <= sides <= limits.DIE_SIDES:
        raise Mistake(f"A die has from 1 to {limits.DIE_SIDES:,} sides.")
    if not 1 <= keep <= count:
        raise Mistake("A roll has to keep at least one of its dice, and no more than it has.")
    return Throw(count, sides, keep, sign * whole_number(term["times"] or "1"))


def check_face(roll: int, sides: int, advice: str = "") -> None:
    if not 1 <= roll <= sides:
        raise Mistake(f"A d{sides} cannot show {roll}. {advice or 'Type the die as it fell.'}")
