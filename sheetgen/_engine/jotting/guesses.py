"""The effects that a line may be about, going by its figures and nouns alone."""

import re
from collections.abc import Iterator

from sheetgen._engine.jotting.inert import is_number_name
from sheetgen._engine.jotting.lexicon import HARMING, spellings
from sheetgen._engine.jotting.lots import MONEY, is_thing, read_lot
from sheetgen._engine.jotting.patterns import ENDS
from sheetgen._engine.jotting.text import Text
from sheetgen._engine.rule import System
from sheetgen._model.lazy import lazy_regex
from sheetgen._model.words import words

_UPWARD = "heal gain regain recover find earn receive cure restore win loot mend rest"
_DOWNWARD = f"{HARMING} take lose suffer pay spend buy cost owe eat use cross spellburn"
_FIGURE = lazy_regex(r"(?<![\w/])(\d{1,9})(?![\w/])(?: ([a-z]+))?")
#: What stands ahead of a figure that is a roll, or what somebody else took.
_NO_EFFECT = lazy_regex(r"\b(?:roll\w*|check|dc|ac|vs|nat\w*|level|deals?|dealt|on an?)(?: an?)? $")
_TOTAL = lazy_regex(r"\b(?:now|(?:down|back|up|now|is|was) (?:to|at|on)) -?$")


class Guesser:
    def __init__(self, text: Text, system: System) -> None:
        self._text, self._system = text, system
        self._said = said = words(text.words)
        is_up = not spellings(_UPWARD).isdisjoint(said)
        # `gets` goes either way, and wounds are cured as often as dealt.
        is_down = not (spellings(_DOWNWARD) - spellings("get") - {"wounds"}).isdisjoint(said)
        #: `+` or `-`, if the line's verbs all point one way.
        self._way = "" if is_up == is_down else "+" if is_up else "-"
        named = {system.find_ability(word) or word for word in said if is_number_name(word, system)}
        is_roll = not self._way and not {"save", "saves", "roll", "rolled"}.isdisjoint(said)
        #: What a bare figure is of: the one number that the line names, if it names any.
        self._unit = named.pop() if len(named) == 1 else "" if named or is_roll else "hp"

    def effects(self, segment: str) -> Iterator[str]:
        """What follows the colon of each plain line, the likeliest first."""
        line = segment.lower()
        for found in re.finditer(rf"([-+]?)({MONEY})", line):
            each = ", each" if line[found.end() :].startswith((" each", " apiece")) else ""
            yield from self._either(f"gain {found[2]}{each}", f"spend {found[2]}{each}", found[1])
        line = re.sub(MONEY, "", line)
        for found in _FIGURE.finditer(line):
            yield from self._of_a_figure(line[: found.start()], found[1], found[2] or "")
        if "week" in line:
            yield "rest 7 days"
        elif re.search(r"\b(?:[Rr]est(?! to| of)|sleep|slept|[Cc]amp)\D*$", segment):
            yield "rest"
        yield from self._of_things(segment)

    def _either(self, up: str, down: str, sign: str = "") -> tuple[str, ...]:
        if sign:
            return (up,) if sign == "+" else (down,)
        # Whoever `takes` or `pays` goods may be the one who gets them.
        return (up,) if self._way == "+" else (down, up)

    def _of_a_figure(self, before: str, amount: str, after: str) -> Iterator[str]:
        system, sign = self._system, before[-1:] if re.search(r"(?<!\w)[-+]$", before) else ""
        if _NO_EFFECT.search(before):
            return
        if after in ("day", "days", "night", "nights"):
            yield f"rest {amount} days"
        elif after == "damage":
            yield f"damage {amount}"
        elif after and is_thing(after, system):
            yield from self._either(f"gain {amount} {after}", f"lose {amount} {after}", sign)
        elif is_number_name(after, system):
            yield from self._of_a_number(after, before, amount, sign)
        elif self._unit and (after in ("", "left") or ENDS.match(f" {after}")):
            is_of_goods = self._unit == "hp" and re.search(MONEY, self._text.words)
            if not (is_of_goods or "level" in self._said or (sign and after in ("to", "on"))):
                before = "now " if after == "left" else before
                yield from self._of_a_number(self._unit, before, amount, sign)

    def _of_a_number(self, unit: str, before: str, amount: str, sign: str) -> Iterator[str]:
        if _TOTAL.search(before) or (unit != "hp" and before.endswith(" to ")):
            yield f"set {unit} {sign.strip('+')}{amount}"
        elif unit == "xp":
            yield f"xp {amount}"
        elif unit == "hp" and int(amount):
            yield from self._either(f"heal {amount}", f"damage {amount}", sign or self._way)
        elif int(amount):
            down = "lose" if spellings("burn spellburn").isdisjoint(self._said) else "burn"
            yield from self._either(f"gain {amount} {unit}", f"{down} {amount} {unit}", sign)

    def _of_things(self, segment: str) -> Iterator[str]:
        for found in re.finditer(r"\b(?:an?|the|his|her) \w.*", segment):
            typed = found[0][: next(ENDS.finditer(found[0])).start()].partition(",")[0]
            lot = read_lot(typed, self._text, self._system)
            if not (lot and lot.is_item):
                continue
            if lot.is_their_own and is_thing(lot.name, self._system):
                yield f"lose {lot.name}"
            elif is_thing(lot.name, self._system):
                yield from self._either(f"gain {lot.name}", f"lose {lot.name}")
            elif not spellings("gain find receive win loot").isdisjoint(self._said):
                yield f'gain "{lot.name}"'
