"""C&C's core rules."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import ClassVar

from sheetgen._engine import health
from sheetgen._engine.item_types import GEAR, WEAPON, ItemType
from sheetgen._engine.phases import Blow, Enrolment, Night, StateConflict
from sheetgen._engine.rule import System
from sheetgen._engine.state import CampaignState
from sheetgen._model.creation import CreationOptions
from sheetgen._model.dice import check_face
from sheetgen._model.features import HeldFeature
from sheetgen._model.grimoire import KnownSpell
from sheetgen._model.items import Item, split_plus
from sheetgen._model.pages import Article, Grid, Sheet
from sheetgen._model.problems import Mistake, Problem, errors_in
from sheetgen._model.prompts import Prompt
from sheetgen._model.taps import Tap
from sheetgen._model.totals import Attack, Total
from sheetgen._model.words import a
from sheetgen._parse.definitions import Definitions
from sheetgen._parse.grammar import Event
from sheetgen._systems import revival
from sheetgen._systems.cnc import (
    ability_verbs,
    attacks,
    career,
    class_checks,
    creation,
    enrolment,
    handout,
    load,
    magic,
    overrides,
    overview,
    pregens,
    prompts,
    report,
    sheet,
    spell_verbs,
    tables,
    verbs,
)
from sheetgen._systems.cnc.character import CncCharacter, class_name
from sheetgen._systems.cnc.definitions import (
    CLASSES,
    RACES,
    TOP_LEVEL,
    Ability,
    CharacterClass,
    Race,
)
from sheetgen._systems.cnc.numbers import numbers_of
from sheetgen._systems.shared_words import EXTENSIONS, LAST_STAND, WOUNDS

BLEEDS_AT, DEAD_AT = -7, -10
_NAMES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")


class Cnc(System[CncCharacter]):
    id = "cnc"
    title = "Castles & Crusades"
    referee = "Castle Keeper"
    character = CncCharacter
    abilities: ClassVar = {name: (name[:3],) for name in _NAMES}
    rates: ClassVar = {"cp": 1, "sp": 10, "ep": 50, "gp": 100, "pp": 1_000}
    bonus_names = (
        *("ac", "speed", "initiative", "bth", "saves", "checks", "rolls", "ev_rating"),
        "unarmored_ac",
        *(f"{how}{what}" for what in ("attack", "damage") for how in ("", "melee_", "missile_")),
        *(f"{name}_{kind}" for name in _NAMES for kind in ("save", "check")),
    )
    first_level, top_level = 1, TOP_LEVEL
    verbs = (*spell_verbs.VERBS, *verbs.VERBS, *ability_verbs.VERBS, *revival.VERBS)
    extensions = EXTENSIONS
    injury_die = 30
    #: Format 1 takes this status of DCC's in either game.
    own_statuses = (LAST_STAND,)
    own_tables = tables.ALL

    _has_amended_classes = False

    @cached_property
    def _definitions(self) -> tuple[Definitions[CharacterClass], Definitions[Race]]:
        return Definitions(CLASSES, self), Definitions(RACES, self)

    def definitions(self) -> tuple[Definitions[CharacterClass], Definitions[Race]]:
        return self._definitions

    def read_own(self, root: Path, problems: list[Problem]) -> None:
        super().read_own(root, problems)
        if not errors_in(problems) and overrides.are_in(root):
            overrides.fill(self)
            self._has_amended_classes = True

    def check_own(self, problems: list[Problem]) -> None:
        if self._has_amended_classes:
            overrides.put_back(self)
        problems += class_checks.problems(self)

    def kinds_of(self, who: CncCharacter) -> set[str]:
        classes, races = self._definitions
        own = [
            name for each in career.class_levels(self, who) for name in classes.lineage(each.name)
        ]
        return {*own, *(races.lineage(who.race) if who.race else ()), who.people, who.role}

    @cached_property
    def _features(self) -> dict[object, list[HeldFeature]]:
        """By all that decides them, since every derived number asks."""
        return {}

    def features_of(self, who: CncCharacter) -> list[HeldFeature]:
        calling = who.class_, who.supporting, who.race, who.level
        if calling not in self._features:
            held = career.abilities(self, who)
            self._features[calling] = [HeldFeature(each.ability, each.level) for each in held]
        return self._features[calling]

    def feature_check(
        self, state: CampaignState, who: CncCharacter, held: HeldFeature
    ) -> Total | None:
        ability, level = held
        if not (isinstance(ability, Ability) and (ability.attribute or ability.check)):
            return None
        return numbers_of(state, who).ability_check(ability, level)

    def list_item_types(self) -> Iterator[ItemType]:
        rows = self.tables.rows
        for gear in rows(tables.GEAR):
            yield ItemType(gear.name, GEAR, gear, gear.cost_cp, gear.pack, gear.also)
        for slot, worn in (
            ("armor", rows(tables.ARMOR)),
            ("shield", rows(tables.SHIELDS)),
            ("helm", rows(tables.HELMS)),
        ):
            yield from (ItemType(row.name, slot, row, row.cost_cp, also=row.also) for row in worn)
        for row in rows(tables.WEAPONS):
            yield ItemType(
                row.name, WEAPON if row.damage else GEAR, row, row.cost_cp, row.pack, row.also
            )

    def complete_item(self, item: Item) -> None:
        pack = self.item_types.find(split_plus(item.name)[1])
        super().complete_item(item)
        # A week's rations weigh less than seven days' loose.
        if pack and item.ev is None and not item.as_ and self.item_types.of(item) is not pack:
            item.ev, item.per = load.pack_ev(pack), pack.pack

    @cached_property
    def _modifiers(self) -> list[tables.ModifierRow]:
        return sorted(self.tables.rows(tables.MODIFIERS), reverse=True)

    def modifier(self, score: int) -> int:
        return next(
            (row for row in self._modifiers if row.score_min <= score), self._modifiers[-1]
        ).modifier

    def least_xp(self, who: CncCharacter, level: int) -> int:
        return career.least_xp(self, who, level)

    def supply(self, state: CampaignState, entry: Enrolment[CncCharacter]) -> None:
        enrolment.check_calling(self, entry)

    def enrol(self, state: CampaignState, entry: Enrolment[CncCharacter]) -> None:
        who = entry.who
        if who.class_ and not who.level:
            who.level = self.level_for(who)
        if not entry.states("xp"):
            who.xp = self.least_xp(who, who.level)
        enrolment.check_spells(state, entry)
        for at, item in enumerate(who.gear):
            if complaint := load.overfull(self, item):
                entry.warn(complaint, "gear", at)
        _close_wounds(who)

    def review(self, state: CampaignState, who: CncCharacter) -> None:
        if who.class_ and not 1 <= who.level <= self.top_level:
            raise Mistake(f"Levels run from 1 to {self.top_level}.")
        if complaint := career.complaint(self, who):
            raise Mistake(complaint)
        for spell in who.spells:
            spell.name, spell.level = magic.book_entry(self, who, spell.name, spell.level)[:2]
        who.prepared = [magic.look_up(self, who, name).name for name in who.prepared]
        if complaint := enrolment.prime_complaint(self, who):
            raise Mistake(complaint)

    def apply_verb(self, state: CampaignState, who: CncCharacter, event: Event) -> bool:
        ability_verbs.warn_if_healed_twice(state, who, event)
        return False

    def after_line(self, state: CampaignState) -> None:
        for who in state.involved():
            if isinstance(who, CncCharacter):
                _close_wounds(who)

    def check_stowed(self, state: CampaignState, container: Item) -> None:
        if complaint := load.overfull(self, container):
            state.warn(complaint)

    def absorb(self, state: CampaignState, blow: Blow[CncCharacter]) -> None:
        if blow.left:
            wounds = blow.event.get(WOUNDS) if blow.event else None
            blow.who.wounds += 1 if wounds is None else wounds
        blow.who.hp.current -= blow.left
        blow.left = 0

    def fell(self, state: CampaignState, blow: Blow[CncCharacter]) -> bool:
        return verbs.sink(state, blow.who, BLEEDS_AT, DEAD_AT)

    def wait(self, state: CampaignState, who: CncCharacter, rounds: int) -> bool:
        return verbs.bleed(state, who, rounds, DEAD_AT)

    def heal(self, state: CampaignState, who: CncCharacter, amount: int, event: Event) -> bool:
        verbs.stop_bleeding(state, who)
        if who.hp.current < 0 < who.hp.current + amount and not event.by_ruling:
            amount = -who.hp.current
            state.tell(who, "could rise no higher than 0 HP")
        health.add_hp(state, who, amount)
        return True

    def night(self, state: CampaignState, night: Night[CncCharacter]) -> None:
        who, day = night.who, night.day
        if not night.slept:
            return
        rate = 1 + max(0, self.modifier(who.score("constitution"))) if day > 7 else 1
        rate *= 3 if day > 30 else 2 if day > 14 else 1
        damage = {name: score.max - score.current for name, score in who.abilities.items()}
        night.offer("hp", lambda: health.add_hp(state, who, rate))
        night.offer("abilities", lambda: health.mend_abilities(state, who, 1, damage))
        night.offer("spells", who.casts.clear)
        night.offer("spells", who.casts_as.clear)
        night.offer("spells", who.adjustments.clear)

    def level_up(
        self, state: CampaignState, who: CncCharacter, class_: str | None, die: int | None
    ) -> int:
        if not who.class_:
            raise StateConflict(f"{who.called} has no class. Give them one in their file.")
        named = class_name(self, class_).split("/") if class_ else []
        if not set(named) <= {*who.principals, who.supporting}:
            raise Mistake(
                f"{who.called} is {a(who.class_)}, and classes are chosen at the start. For a "
                "multiclass, give both in their file, as in `class: fighter/wizard`."
            )
        gain = career.hp_gain(self, who, who.level + 1)
        if not gain.sides:
            if die not in (None, gain.flat):
                state.warn(
                    f"At level {who.level + 1} {a(who.class_)} gains {gain.flat} HP, and "
                    "rolls no die."
                )
            return gain.flat if die is None else die
        if die is None:
            raise Mistake(
                f"Roll a d{gain.sides} for hit points, and add it as in `level up, hp "
                f"{gain.sides // 2}`."
            )
        check_face(die, gain.sides, "Type the die alone: Constitution is added for you.")
        return die + self.modifier(who.abilities["constitution"].max if who.abilities else 10)

    def totals(self, state: CampaignState, who: CncCharacter) -> dict[str, Total]:
        numbers = numbers_of(state, who)
        return numbers.totals() | {"melee": numbers.to_hit(False), "missile": numbers.to_hit(True)}

    def attacks(self, state: CampaignState, who: CncCharacter) -> list[Attack]:
        return list(attacks.attacks(numbers_of(state, who)))

    def calling(self, who: CncCharacter) -> str:
        return sheet.calling(who)

    def languages(self, state: CampaignState, who: CncCharacter) -> list[str]:
        return career.languages(self, who)

    def chores(self, state: CampaignState, who: CncCharacter) -> list[str]:
        return list(prompts.chores(self, who))

    def prompts(self, state: CampaignState, who: CncCharacter) -> list[Prompt]:
        return list(prompts.prompts(self, who))

    def taps(self, state: CampaignState, who: CncCharacter) -> Iterator[Tap]:
        return prompts.taps(state, who)

    def report(self, state: CampaignState, who: CncCharacter) -> dict[str, object]:
        return report.report(numbers_of(state, who))

    def sheet(self, state: CampaignState, who: CncCharacter) -> Sheet:
        return sheet.sheet(state, numbers_of(state, who), BLEEDS_AT, DEAD_AT)

    def overview(self, state: CampaignState, party: list[CncCharacter]) -> Grid:
        return overview.overview(state, [numbers_of(state, who) for who in party])

    def handout(self, state: CampaignState) -> list[Article]:
        return handout.articles(self)

    def spells_known(self, state: CampaignState, who: CncCharacter) -> list[KnownSpell]:
        spells = (KnownSpell(each.name, each.level) for each in magic.repertoire(self, who))
        return list(dict.fromkeys(spells))

    def choices(self) -> dict[str, list[str]]:
        return {each.kind.noun: list(each) for each in self._definitions}

    def create(self, options: CreationOptions) -> dict[str, object]:
        return creation.adventurer(self, options)

    def pregen(self, options: CreationOptions) -> dict[str, object]:
        return pregens.pregen(self, options)


def _close_wounds(who: CncCharacter) -> None:
    if who.hp.current >= who.hp.max:
        who.wounds = 0
