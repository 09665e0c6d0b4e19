"""Things that can be carried, and how they are typed: `2 Grief (as +1 longsword, +2 will)`."""

import re
from collections.abc import Iterable
from functools import lru_cache
from operator import itemgetter
from typing import Annotated, ClassVar, Self, TypeVar

from pydantic import BeforeValidator, Field, ValidationInfo, WithJsonSchema, model_validator

from sheetgen._model import coins
from sheetgen._model.fields import (
    Amount,
    Bonuses,
    Coins,
    Count,
    DiceText,
    Record,
    Switch,
    Text,
    Whole,
    listed,
    summed,
    typed,
)
from sheetgen._model.problems import Mistake
from sheetgen._model.vocabulary import Vocabulary
from sheetgen._model.words import capital, clauses, nouns, plain, shorten, unquoted, whole_number

T = TypeVar("T")
_MEASURE = r"(?:foot|feet|ft|inch|lbs?|pound|oz|ounce|yard|gallon|[gsc]p|ring broad)\b"
_COUNTED = re.compile(rf"([0-9][0-9,]*)(?: ?[x×])? (?!{_MEASURE})(.+)", re.I)
_COUNTED_AFTER = re.compile(r"(.+?)(?: [x×] ?([0-9]+)| \(([0-9]+)\))", re.I)
_ARTICLE = re.compile(r"(?:an?|the|his|her|their) |(?i:days?'?s? (?:of )?(?=rations?$))")
_PLUS = re.compile(r"([+-][0-9]{1,2}) (.+)|(.+?),? \(?([+-][0-9]{1,2})\)?")
_PROPERTIES = {
    name: re.compile(pattern, re.I)
    for name, pattern in {
        "note": r'"(.*)"',
        "as": r"as (?:an? )?(.+)",
        "ev": r"ev:? ?([0-9.]+)",
        "worth": r"worth (.+)",
        "charges": r"([0-9]+) charges?",
        "damage": r"(?:damage )?([0-9]*d[0-9]\S*)(?: damage)?",
        "range": r"range ([0-9/]+)(?: ft)?",
        "ac": r"ac ([0-9]+)",
        "threat": r"threat(?: range)? ([0-9]+(?:-20|\+)?)",
        "action_die": r"action die (\S+)",
        "crit_die": r"crit die (\S+)",
        "initiative_die": r"init(?:iative)? die (\S+)",
        "plus": r"([+-][0-9]+)",
    }.items()
}
_BONUS = re.compile(r"([+-]) ?([0-9]+)(?: ?ft\.?|')? (?:to |on )?(\D+)|(\D+?) ([+-])([0-9]+)")


def lowest_threat(text: str) -> int:
    lowest = whole_number(re.sub(r" ?(?:- ?20|\+)$", "", plain(text)))
    if not 2 <= lowest <= 20:
        raise Mistake("A threat range starts at a number from 2 to 20, as in 19-20.")
    return lowest


class Item(Record):
    has_short_form: ClassVar[bool] = True

    name: Text
    count: Count = 1
    as_: Text | None = Field(None, alias="as", description="The table's weapon or armour it is")
    plus: Whole | None = Field(None, description="Its magic bonus, unless the name gives it")
    damage: DiceText | None = None
    range: Text | None = Field(None, description="In feet, such as 20/40/60")
    threat: (
        Annotated[int, typed(lowest_threat), WithJsonSchema({"type": ["string", "integer"]})] | None
    ) = Field(None, description="The lowest natural roll that is a crit, as 19 or 19-20")
    action_die: DiceText | None = Field(None, description="What it attacks with")
    crit_die: DiceText | None = None
    initiative_die: DiceText | None = None
    two_handed: Switch | None = Field(None, description="Default: what the table says")
    ac: Whole | None = Field(None, description="What it adds to AC as armour or a shield")
    ev: Amount | None = None
    per: Count = Field(1, description="How many of them weigh `ev` together")
    worth: Coins = Field(default_factory=dict)
    charges: Count | None = None
    bonuses: Bonuses = Field(default_factory=dict)
    note: Text = ""
    equipped: Switch = Field(True, description="Off: no attack line, and no bonuses")
    holds: "Items" = Field(default_factory=list)
    coins: Coins = Field(default_factory=dict, description="Coins stowed in it")

    # Many lines change a count, and nothing asks which of an item's fields were set.
    __setattr__ = object.__setattr__

    @classmethod
    def from_text(cls, text: str) -> dict[str, object]:
        text, count = plain(text), 1
        if (purse := coins.as_coins(text)) is not None:
            raise Mistake(f"Coins are not gear. Type `coins: {coins.show(purse)}` beside the list.")
        if found := _COUNTED.fullmatch(text):
            count, text = whole_number(found[1]), found[2]
        elif found := _COUNTED_AFTER.fullmatch(text):
            count, text = whole_number(found[2] or found[3]), found[1]
        if article := _ARTICLE.match(text):
            text = text[article.end() :]
        name, properties = split_properties(text)
        return {"name": unquoted(name), "count": count, **properties}

    @model_validator(mode="before")
    @classmethod
    def _coins_held(cls, value: object) -> object:
        """`holds: [5 rations, 800 gp]` stows the coins."""
        if not isinstance(value, dict) or "coins" in value:
            return value
        if not isinstance(held := listed(value.get("holds")), list):
            return value
        sums = [each for each in held if isinstance(each, str) and coins.as_coins(plain(each))]
        return {**value, "holds": [each for each in held if each not in sums], "coins": sums}

    @model_validator(mode="after")
    def _completed(self, info: ValidationInfo) -> Self:
        if not self.name:
            raise Mistake("This item has no name. Give it one.")
        self.name = capital(self.name)
        if info.context:
            info.context.complete_item(self)
        return self

    @property
    def kind_name(self) -> str:
        """The name to look up in a table."""
        return split_plus(self.as_ or self.name)[1]

    @property
    def magic(self) -> int:
        if self.plus is not None:
            return self.plus
        return (split_plus(self.as_)[0] if self.as_ else 0) or split_plus(self.name)[0]

    def has_magic_of(self, other: "Item") -> bool:
        is_typed_alike = (self.name, self.as_, self.plus) == (other.name, other.as_, other.plus)
        return is_typed_alike or self.magic == other.magic

    def some(self, count: int) -> "Item":
        """A copy of this many. Contents stay with the original."""
        # Pydantic's own ways to copy take several times as long.
        copy = object.__new__(type(self))
        copy.__dict__ = {**self.__dict__, "count": count, "holds": [], "coins": {}}
        copy.__pydantic_fields_set__ = self.__pydantic_fields_set__
        copy.__pydantic_extra__ = copy.__pydantic_private__ = None
        return copy

    def stacks_with(self, other: "Item") -> bool:
        return (
            nouns(self.name) == nouns(other.name)
            and self.has_magic_of(other)
            and not (self.holds or self.coins or other.holds or other.coins)
            and self.charges is None
            and _STACKING(self.__dict__) == _STACKING(other.__dict__)
        )

    def label(self) -> str:
        """`3 torches`, for a sentence."""
        if self.count == 1:
            return f"1 {self.name.lower()[:-1]}" if self.name in _BULK else self.name
        noun, of, rest = self.name.partition(" of ")
        if not (self.name[1:].islower() and noun.replace(" ", "").isalpha()) or re.search(
            "(?:f|fe|y|o|armor|mail)$", noun
        ):
            return f"{self.count:,} × {self.name}"
        ending = "" if noun.endswith("s") else "es" if noun.endswith(("ch", "sh", "x")) else "s"
        return f"{self.count:,} {noun.lower()}{ending}{of}{rest}"


_STACKING = itemgetter(*set(Item.model_fields) - {"name", "count", "plus", "holds", "coins"})
_BULK = ("Rations", "Bandages", "Arrows", "Bolts", "Quarrels", "Sling stones")


@lru_cache(maxsize=2048)
def split_plus(name: str) -> tuple[int, str]:
    found = _PLUS.fullmatch(name)
    return (int(found[1] or found[4]), found[2] or found[3]) if found else (0, name)


def as_bonus(text: str) -> tuple[str, int] | None:
    """`-5 speed` or `speed -5`, with the name as typed."""
    if found := _BONUS.fullmatch(text):
        number = (found[1] + found[2]) if found[1] else (found[5] + found[6])
        return (found[3] or found[4]).strip(), whole_number(number)
    return None


def split_properties(text: str) -> tuple[str, dict[str, object]]:
    """A name, and the properties in its last brackets. `Rope (50 feet)` is all name."""
    opening = _last_bracket(text)
    if opening < 1:
        return text, {}
    properties: dict[str, object] = {}
    bonuses, unread = [], []
    for piece, _ in clauses(text[opening + 1 : -1]):
        for name, pattern in _PROPERTIES.items():
            if found := pattern.fullmatch(piece):
                properties[name] = found[1]
                break
        else:
            if bonus := as_bonus(piece):
                bonuses.append(bonus)
            else:
                unread.append(piece)
    if bonuses:
        properties["bonuses"] = summed(bonuses)
    if properties and unread:
        raise Mistake(
            f'"{shorten(unread[0])}" is not a property. Put quotes around a remark. Properties '
            "look like: as +1 longsword, +2 will, ev 3, worth 200 gp, 7 charges, damage 1d6."
        )
    return (text[:opening].strip(), properties) if properties else (text, {})


def _last_bracket(text: str) -> int:
    """Where the bracket opens that closes at the end of `text`, or -1."""
    opened: list[int] = []
    for mark in re.finditer(r'"[^"]*"|[()]', text) if text.endswith(")") else ():
        if mark[0] == "(":
            opened.append(mark.start())
        elif mark[0] == ")" and opened:
            start = opened.pop()
            if mark.end() == len(text):
                return start
    return -1


def rejoined(pieces: Iterable[T], vocabulary: Vocabulary) -> list[T | str]:
    """Mends what a comma split: `Sword, Long`, and properties inside a YAML `[list]`."""
    whole: list[T | str] = []
    for piece in pieces:
        last = whole[-1] if whole else None
        if isinstance(piece, str) and isinstance(last, str) and len(last) < 500:
            counted = _COUNTED.fullmatch(last)
            name = f"{split_plus(counted[2] if counted else last)[1]}, {piece}"
            if last.count("(") > last.count(")") or vocabulary.is_item_type(name):
                whole[-1] = f"{last}, {piece}"
                continue
        whole.append(piece)
    return whole


def _items(value: object, info: ValidationInfo) -> object:
    value = listed(value)
    return rejoined(value, info.context) if isinstance(value, list) and info.context else value


Items = Annotated[list[Item], BeforeValidator(_items)]
