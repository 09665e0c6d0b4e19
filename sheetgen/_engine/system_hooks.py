"""What the engine asks of a game, beyond the hooks that any rule has."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any, ClassVar

from pydantic import create_model

from sheetgen._engine.item_types import GEAR, WEAPON, ItemType, ItemTypes
from sheetgen._engine.phases import C
from sheetgen._engine.rule_hooks import PoolHooks, RuleHooks, State
from sheetgen._engine.terms import Bonus
from sheetgen._model.character import ROLES, SLOTS, STATUSES, Character
from sheetgen._model.coins import Rates
from sheetgen._model.creation import CreationOptions
from sheetgen._model.features import HeldFeature
from sheetgen._model.formulas import Scope, evaluate, terms_of
from sheetgen._model.grimoire import KnownSpell, SpellText
from sheetgen._model.items import Item
from sheetgen._model.pages import Card, Grid, Sheet
from sheetgen._model.problems import Mistake, Problem
from sheetgen._model.totals import Attack, Term, Total
from sheetgen._model.words import known_key, shorten, suggest
from sheetgen._parse.definitions import Definitions
from sheetgen._parse.tables import Tables


class SystemHooks(RuleHooks[State, C], ABC):
    character: ClassVar[type[Character]]
    #: Full names in sheet order, and the other ways to type each.
    abilities: ClassVar[dict[str, tuple[str, ...]]]
    rates: ClassVar[Rates]
    first_level: ClassVar[int]
    top_level: ClassVar[int]
    #: What the game calls whoever runs it.
    referee: ClassVar[str]
    #: The die of an `injury` line's roll.
    injury_die: ClassVar[int]
    #: The abilities that are spent in play, and so stand beside hit points.
    spent_abilities: ClassVar[tuple[str, ...]] = ()
    #: Bonuses that count for a weapon alone if it gives them, as those to attack and damage do.
    weapon_bonuses: ClassVar[tuple[str, ...]] = ()
    #: How many times as much a night heals in bed.
    bed_rest_factor: ClassVar[int] = 1

    def __init__(
        self,
        tables: Tables,
        house_rules: Sequence[type[RuleHooks[State]]],
        foreign: Mapping[str, str],
    ) -> None:
        super().__init__()
        self.tables = tables
        #: The numbers that only another game has, and that game.
        self.foreign = foreign
        #: Every house rule that fits the game, on or off.
        self.house_rules = {rule.id: rule for rule in house_rules}
        self.all_rules: tuple[type[RuleHooks[State]], ...] = (type(self), *house_rules)
        self.model = _with_fields(*(rule.character for rule in self.all_rules if rule.character))
        #: Each pool, and the house rule that it needs.
        self.all_pools: dict[str, tuple[PoolHooks[State], str]] = {
            pool.name: (pool, "" if rule is type(self) else rule.id)
            for rule in self.all_rules
            for pool in rule.pools
        }
        added = (status for rule in self.all_rules for status in rule.own_statuses)
        #: The campaign's own text for spells, by the key of each name.
        self.grimoire: dict[str, SpellText] = {}
        self.statuses = (STATUSES[0], *added, *STATUSES[1:])
        self._bonuses = [name for rule in self.all_rules for name in rule.bonus_names]
        self._ability_names = {
            typed: name for name, others in self.abilities.items() for typed in (name, *others)
        }

    def add_house_rule(self, rule: type[RuleHooks[State]]) -> None:
        """For a rule from a file, which has no fields, tables or statuses of its own."""
        self.house_rules[rule.id] = rule
        self.all_rules = (type(self), *self.house_rules.values())
        kept = {name: each for name, each in self.all_pools.items() if each[1] != rule.id}
        self.all_pools = kept | {pool.name: (pool, rule.id) for pool in rule.pools}
        self._bonuses += rule.bonus_names

    @cached_property
    def item_types(self) -> ItemTypes:
        return ItemTypes(self.list_item_types())

    def find_ability(self, typed: str) -> str | None:
        return self._ability_names.get(known_key(typed))

    def ability(self, typed: str) -> str:
        if name := self.find_ability(typed):
            return name
        raise Mistake(f'"{shorten(typed)}" is no ability. {suggest(typed, self.abilities)}')

    def bonus(self, typed: str) -> str:
        name = known_key(typed)
        first, _, rest = name.partition("_")
        forms = [name, known_key(name.removeprefix("all_")), name.removesuffix("s")]
        if rest.removesuffix("s") in ("save", "check", "roll", "die", "bonu"):
            forms += [f"{self.find_ability(first)}_{rest.removesuffix('s')}", known_key(first)]
        if found := self.find_ability(typed) or next(
            (f for f in forms if f in self._bonuses), None
        ):
            return found
        if name.endswith("_steps") and not any(each.endswith("_steps") for each in self._bonuses):
            raise Mistake(f"{self.title} has no dice chain. Give a plain number, such as +1.")
        known = [each.replace("_", " ") for each in (*self._bonuses, *self.abilities)]
        raise Mistake(f'A bonus cannot add to "{shorten(typed)}". {suggest(typed, known)}')

    def is_item_type(self, name: str) -> bool:
        """Whether a table has the name, comma and all."""
        return (item_type := self.item_types.find(name)) is not None and "," in item_type.name

    def complete_item(self, item: Item) -> None:
        self.item_types.standardise(item)
        if item.as_ and not self.item_types.of(item) and not (item.damage or item.ac is not None):
            known = self.item_types.names(WEAPON, GEAR, *SLOTS)
            hint = suggest(item.kind_name, known, "Give its numbers instead, as in damage 1d6.")
            raise Mistake(f'No table has "{shorten(item.kind_name)}". {hint}')

    def kind_of(self, item: Item) -> str:
        if item.damage:
            return WEAPON
        if item_type := self.item_types.of(item):
            return item_type.kind
        if item.ac is None:
            return GEAR
        name = item.name.lower()
        if "shield" in name or "buckler" in name:
            return "shield"
        return "helm" if "helm" in name else "armor"

    def armed(self, who: Character) -> list[Item]:
        """The weapons that have an attack line."""
        return [item for item in who.belongings() if item.equipped and self.kind_of(item) == WEAPON]

    def terms(self, state: State, who: C) -> Iterable[Bonus]:
        """The bonuses of their file, gear and afflictions. A weapon's attack is its own alone."""
        for source, bonuses in who.bonus_sources():
            weapon = source if isinstance(source, Item) and self.kind_of(source) == WEAPON else None
            for number, value in bonuses.items():
                term = Term(source.name if source else "own bonus", value)
                is_its_own = number in self.weapon_bonuses or number.removesuffix(
                    "_steps"
                ).endswith(("attack", "damage"))
                yield Bonus(number, term, weapon if is_its_own else None)
        for feature, level in self.features_of(who):
            for number, formula in feature.bonuses.items():
                yield Bonus(number, Term(feature.name, evaluate(formula, self.scope(who, level))))

    def definitions(self) -> Sequence[Definitions[Any]]:
        """Its classes and races."""
        return ()

    def read_own(self, root: Path, problems: list[Problem]) -> None:
        """Takes in a campaign's classes and races, before its tables."""
        for each in self.definitions():
            each.read_own(root, problems)

    def check_own(self, problems: list[Problem]) -> None:
        """Checks them against the tables, as the campaign has changed those."""

    def kinds(self) -> list[str]:
        """Every class, race and role that a rule can apply to."""
        named = [name for each in self.definitions() for name in each]
        choices = self.choices()
        return [*named, *choices.get("class", ()), *choices.get("race", ()), *ROLES]

    def kinds_of(self, who: C) -> set[str]:
        """Those of `kinds` that they count as."""
        return {who.class_ or "", who.race, who.role}

    def features_of(self, who: C) -> list[HeldFeature]:
        """What their class and race give them at their level."""
        return []

    def scope(self, who: C, level: int) -> Scope:
        return {"level": level} | {name: self.modifier(who.score(name)) for name in self.abilities}

    def feature_check(self, state: State, who: C, held: HeldFeature) -> Total | None:
        feature, level = held
        if feature.check is None:
            return None
        return Total.of(*terms_of(feature.check, self.scope(who, level), feature.name))

    def level_for(self, who: C) -> int:
        """The level that their XP reaches, and at least 1."""
        return max(
            level
            for level in range(1, self.top_level + 1)
            if level == 1 or who.xp >= self.least_xp(who, level)
        )

    def is_level_due(self, who: C) -> bool:
        if (who.is_hired and not who.class_) or who.level >= self.top_level:
            return False
        return who.xp >= self.least_xp(who, who.level + 1)

    @abstractmethod
    def list_item_types(self) -> Iterable[ItemType]: ...

    @abstractmethod
    def modifier(self, score: int) -> int: ...

    @abstractmethod
    def least_xp(self, who: C, level: int) -> int: ...

    @abstractmethod
    def level_up(self, state: State, who: C, class_: str | None, die: int | None) -> int:
        """Readies them for the next level, and returns the hit points that it adds."""

    @abstractmethod
    def review(self, state: State, who: C) -> None:
        """Brings dependent fields in line after `set` or `level down`, or refuses the result."""

    def lose_points(self, who: C, ability: str, points: int, how: str) -> None:
        """An ability has gone down by `lose`, `burn` or `set`, or for good if `permanent`."""

    def after_line(self, state: State) -> None:
        """Keeps up whatever follows from the numbers that any line may change."""

    def check_stowed(self, state: State, container: Item) -> None:
        """Warns if the container cannot take what it holds."""

    @abstractmethod
    def totals(self, state: State, who: C) -> dict[str, Total]:
        """The derived numbers, each with its share of `state.terms`, by `explain`'s names."""

    @abstractmethod
    def attacks(self, state: State, who: C) -> list[Attack]: ...

    @abstractmethod
    def chores(self, state: State, who: C) -> list[str]:
        """What this character has to roll or choose."""

    @abstractmethod
    def calling(self, who: C) -> str: ...

    @abstractmethod
    def languages(self, state: State, who: C) -> list[str]: ...

    @abstractmethod
    def sheet(self, state: State, who: C) -> Sheet: ...

    @abstractmethod
    def overview(self, state: State, party: list[C]) -> Grid:
        """The judge's columns for each character, after the name, AC and HP."""

    def card(self, state: State, who: C, footer: str) -> Card | None:
        """The text of each slot, for someone who gets a card instead of a sheet."""
        return None

    def spells_known(self, state: State, who: C) -> list[KnownSpell]:
        """All that they can cast, by level."""
        return []

    def pregen(self, options: CreationOptions) -> dict[str, object]:
        """The file of a character who is ready to play: named, equipped and with spells."""
        return self.create(options)

    @abstractmethod
    def choices(self) -> dict[str, list[str]]:
        """What to ask about a new character, and the answers that fit."""

    @abstractmethod
    def create(self, options: CreationOptions) -> dict[str, object]:
        """A new character's file."""


@cache
def _with_fields(base: type[Character], *added: type[Character]) -> type[Character]:
    """One model from the game's character and the house rules' subclasses of it."""
    return create_model("Character", __base__=added) if added else base
