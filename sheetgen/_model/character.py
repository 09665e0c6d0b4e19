"""A character: the fields of the file, which are also the state that a log changes."""

import re
from collections.abc import Iterator, Mapping
from typing import Annotated, ClassVar, Self, TypeVar

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    ValidationInfo,
    WithJsonSchema,
    model_serializer,
    model_validator,
)

from sheetgen._model import fields
from sheetgen._model.fields import Amount, Bonuses, Count, Listed, Record, Switch, Text, Whole
from sheetgen._model.holder import Holder
from sheetgen._model.items import Item, Items, split_properties
from sheetgen._model.problems import Mistake
from sheetgen._model.totals import Term
from sheetgen._model.vocabulary import vocabulary_of
from sheetgen._model.words import pick, plain, whole_number, words

T = TypeVar("T")

OK, DYING, UNCONSCIOUS, DEAD, RETIRED = "ok", "dying", "unconscious", "dead", "retired"
GONE = (DEAD, RETIRED)
#: A rule may add more ways of being down.
STATUSES = (OK, DYING, UNCONSCIOUS, *GONE)
ROLES = ("character", "hireling", "animal")


class Score(Record):
    """`7/11`: what is left, and what there is when nothing is missing."""

    has_short_form: ClassVar[bool] = True

    current: Whole
    max: Count

    # Most lines change a score, and nothing asks which of its fields were set.
    __setattr__ = object.__setattr__

    @classmethod
    def from_text(cls, text: str) -> dict[str, object]:
        if text.isdecimal():
            return dict.fromkeys(("current", "max"), whole_number(text))
        # A score is often copied with its modifier, as in `14 (+1)`.
        current, _, most = re.sub(r" ?\([+-]?\d\)$", "", plain(text)).partition("/")
        return {"current": whole_number(current), "max": whole_number(most or current)}

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.current > self.max:
            raise Mistake(f"The current value comes first: type {self.max}/{self.current}.")
        return self

    @model_serializer
    def _written(self) -> int | str:
        return self.max if self.current == self.max else f"{self.current}/{self.max}"


class Affliction(Record):
    """An injury or a condition. Its bonuses last as long as it does."""

    has_short_form: ClassVar[bool] = True

    name: Text
    bonuses: Bonuses = Field(default_factory=dict)
    days: Count | None = Field(None, description="Nights until it ends by itself")
    roll: Count | None = None
    note: Text = ""

    @classmethod
    def from_text(cls, text: str) -> dict[str, object]:
        name, properties = split_properties(plain(text))
        return {"name": name, **properties}


class DrainedLevel(Record):
    """What `level down` took, for `level restored` to give back."""

    hp: Count
    xp: Count = 0


class Spell(Record):
    has_short_form: ClassVar[bool] = True

    name: Text
    note: Text = ""


def _ability(name: str, info: ValidationInfo) -> str:
    return vocabulary_of(info).ability(name)


def _status(text: str, info: ValidationInfo) -> str:
    return pick(text, vocabulary_of(info).statuses, "status")


def _each_once(scores: object, info: ValidationInfo) -> object:
    if isinstance(scores, dict):
        named = [vocabulary_of(info).find_ability(name) or name for name in scores]
        if twice := [name for name in named if named.count(name) > 1]:
            raise Mistake(f"{twice[0].title()} is given twice. Keep only one.")
    return scores


def _worn(usual: str) -> BeforeValidator:
    """`true` is the usual thing of its kind, and `none` is nothing."""

    def read(value: object) -> object:
        if not isinstance(value, str | bool):
            return value
        setting = fields.as_switch(str(value))
        if setting is False or words(str(value)) in (("unarmored",), ("unarmoured",)):
            return None
        return usual if setting else value

    return BeforeValidator(read, json_schema_input_type=Item | bool | None)


def _percent(text: str) -> int:
    return whole_number(text.removesuffix("%"))


AbilityName = Annotated[str, AfterValidator(_ability)]
SpellBook = dict[Annotated[Whole, WithJsonSchema({"type": "string"})], Listed[T]]


class Character(Holder):
    name: Text = ""
    handle: Text = Field("", description="A short name for the log, such as Ana2")
    player: Text = ""
    role: Annotated[str, fields.one_of("role", *ROLES), fields.offering(*ROLES)] = "character"
    joined: Amount | None = Field(None, description="The first session in play")
    as_of: Amount | None = Field(None, description="The last session that this file includes")
    status: Annotated[str, AfterValidator(_status), fields.offering(*STATUSES)] = OK
    race: Text = ""
    class_: Text | None = Field(None, alias="class")
    level: Count = 0
    alignment: Text = ""
    deity: Text = ""
    abilities: Annotated[dict[AbilityName, Score], BeforeValidator(_each_once)] = Field(
        default_factory=dict, description="Each as one number, or current/natural"
    )
    hp: Score = Field(
        default_factory=lambda: Score.model_construct(current=0, max=0),
        description="One number, or current/maximum",
    )
    hp_gains: dict[Annotated[Count, WithJsonSchema({"type": "string"})], Count] = Field(
        default_factory=dict, description="The hit points that each level added"
    )
    drained: dict[Annotated[Count, WithJsonSchema({"type": "string"})], DrainedLevel] = Field(
        default_factory=dict, description="What each drained level took with it"
    )
    xp: Count = 0
    xp_bonus: Annotated[
        int, fields.typed(_percent), WithJsonSchema({"type": ["string", "integer"]})
    ] = Field(0, description="Added to each award, such as 10%")
    share: Amount | None = Field(None, description="Their part of a split, such as 0.5")
    weapons: Items = Field(default_factory=list)
    armor: Annotated[Item | None, _worn("Armor")] = None
    shield: Annotated[Item | None, _worn("Shield")] = None
    helm: Annotated[Item | None, _worn("Helm")] = None
    bonuses: Bonuses = Field(default_factory=dict, description="Added to derived numbers")
    languages: Listed[Text] = Field(default_factory=list)
    injuries: Listed[Affliction] = Field(default_factory=list)
    conditions: Listed[Affliction] = Field(default_factory=list)
    uses_spent: dict[Text, Count] = Field(
        default_factory=dict, description="By feature, since its uses last came back"
    )
    uses_back_in: dict[Text, Count] = Field(
        default_factory=dict, description="By weekly feature, the nights until its uses come back"
    )
    pools: dict[Text, Count] = Field(
        default_factory=dict, description="What is in each pool of a rule file. Default: its start"
    )
    fell_under: dict[str, dict[str, object] | None] | None = Field(
        None, description="For someone who is down: the house rules that they fell under"
    )
    died_of: Text = ""
    left_in: Amount | None = Field(None, description="The session in which they died or retired")
    portrait: Text = Field("", description="An image in the campaign folder")
    reminders: list[Text] = Field(default_factory=list, description="What `note` lines left")
    notes: str = Field("", description="Markdown, printed on the sheet")
    by_ruling: Switch = Field(False, description="Silences this file's warnings")

    @property
    def called(self) -> str:
        return self.name or self.handle

    @property
    def is_hired(self) -> bool:
        return self.role != "character"

    @property
    def is_down(self) -> bool:
        return self.status != OK and self.status not in GONE

    def outermost(self) -> list[Item]:
        return [*self.weapons, *self.worn(), *self.gear]

    def worn(self) -> list[Item]:
        return list(filter(None, (self.armor, self.shield, self.helm)))

    def stacks(self) -> list[list[Item]]:
        return [self.weapons, *super().stacks()]

    def unlist(self, item: Item) -> None:
        for slot in SLOTS:
            if getattr(self, slot) is item:
                setattr(self, slot, None)
        super().unlist(item)

    def bonus_sources(self) -> Iterator[tuple[Item | Affliction | None, Mapping[str, int]]]:
        """Every set of bonuses in force, with what gives it."""
        if self.bonuses:
            yield None, self.bonuses
        for item in self.belongings():
            if item.bonuses and item.equipped:
                yield item, item.bonuses
        for affliction in (*self.injuries, *self.conditions):
            if affliction.bonuses:
                yield affliction, affliction.bonuses

    def ability_terms(self, ability: str) -> list[Term]:
        """What items and afflictions add to a score."""
        return [
            Term(source.name if source else "own bonus", bonuses[ability])
            for source, bonuses in self.bonus_sources()
            if ability in bonuses
        ]

    def score(self, ability: str) -> int:
        """The score that derived numbers follow. A hireling without one is average."""
        base = self.abilities[ability].current if ability in self.abilities else 10
        return max(0, base + sum(bonuses.get(ability, 0) for _, bonuses in self.bonus_sources()))


SLOTS = ("armor", "shield", "helm")
