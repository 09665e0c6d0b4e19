"""Every derived number of a DCC character, as a sum of named terms."""

from functools import cached_property

from sheetgen._engine.rule import System
from sheetgen._engine.state import CampaignState
from sheetgen._engine.terms import Terms
from sheetgen._model.dice import Dice
from sheetgen._model.formulas import evaluate
from sheetgen._model.items import Item
from sheetgen._model.totals import Term, Total
from sheetgen._model.words import key
from sheetgen._systems.dcc import tables
from sheetgen._systems.dcc.callings import callings_of
from sheetgen._systems.dcc.character import DccCharacter
from sheetgen._systems.dcc.class_cells import ANY, names_in
from sheetgen._systems.dcc.class_file import TURN_UNHOLY
from sheetgen._systems.dcc.class_rows import for_the_average
from sheetgen._systems.dcc.tables import ArmorRow

SAVES = {
    "reflex": ("ref", "agility"),
    "fortitude": ("fort", "stamina"),
    "will": ("will", "personality"),
}
SKILL_NAMES = (
    "backstab", "sneak_silently", "hide_in_shadows", "pick_pocket", "climb_sheer_surfaces",
    "pick_lock", "find_trap", "disable_trap", "forge_document", "disguise_self", "read_languages",
    "handle_poison", "cast_spell_from_scroll",
)  # fmt: skip
D20 = Dice.parse("1d20")
_UNARMORED = Dice.parse("1d4")
_NO_AUGUR = Term("augur", 0)
_STEALTH = ("sneak_silently", "hide_in_shadows")
NOT_SKILL_CHECKS = ("backstab", "cast_spell_from_scroll")


class Numbers:
    """A snapshot: make a new one after the character changes."""

    def __init__(self, system: System, who: DccCharacter, terms: Terms) -> None:
        self.terms = terms
        self.system, self.who, self.tables = system, who, system.tables
        self.callings = callings_of(system)
        self.class_file = self.callings.file_of(who.class_)
        self.row = self.callings.level(who.class_, who.level)
        self.sign = self.tables.get(tables.AUGURS, who.augur.name) if who.augur else None
        has_bonuses = any(who.bonus_sources())
        self.scores = {
            name: who.score(name) if has_bonuses else score.current
            for name, score in who.abilities.items()
        }
        self._modifiers = {name: system.modifier(score) for name, score in self.scores.items()}

    def modifier(self, ability: str) -> Term:
        return Term(f"{ability.title()} modifier", self._modifiers.get(ability, 0))

    def augur(self, *modifies: str) -> Term:
        if not (self.sign and self.who.augur and self.sign.modifies in modifies):
            return _NO_AUGUR
        return Term(
            f"augur: {self.sign.name}", (self.who.augur.modifier or 0) * self.sign.per_luck_mod
        )

    def bonuses(self, *names: str, weapon: Item | None = None) -> list[Term]:
        return self.terms.of(*names, weapon=weapon) if self.terms else []

    def stepped(self, dice: Dice, *names: str, weapon: Item | None = None) -> Dice:
        """The dice, moved along the chain by the bonuses to any of these."""
        if not self.terms:
            return dice
        steps = self.terms.of(*(f"{name}_steps" for name in names), weapon=weapon)
        return dice.stepped(sum(term.value for term in steps))

    def shown(self, total: Total, *names: str, die: Dice = D20) -> str:
        """A bonus alone while it goes with a d20, and otherwise with its die."""
        die = self.stepped(die, *names)
        return total.signed if die == D20 else die.plus(total.value).short

    def of_class(self, value: int) -> Term:
        return Term(f"{self.who.class_} of level {self.who.level}", value)

    def from_abilities(self, column: str) -> Term:
        """What their modifiers make of a cell that is a formula. A table has only the rest."""
        who, extra = self.who, 0
        if who.class_ and who.level:
            formula = getattr(self.callings.rows(who.class_).as_typed[who.level - 1], column)
            if not formula.isdecimal() and names_in(formula):
                whole = evaluate(formula, self.system.scope(who, who.level))
                extra = whole - for_the_average(formula, who.level)
        return Term(f"{who.class_}, from abilities", extra)

    @cached_property
    def worn(self) -> list[tuple[Item, ArmorRow]]:
        pieces = []
        for item in self.who.worn():
            item_type = self.system.item_types.of(item)
            row = (
                item_type.row
                if item_type and isinstance(item_type.row, ArmorRow)
                else ArmorRow(item.name, 0)
            )
            pieces.append((item, row if item.ac is None else row._replace(ac_bonus=item.ac)))
        return pieces

    @property
    def check_penalty(self) -> list[Term]:
        return [Term(item.name, row.check_penalty) for item, row in self.worn]

    def ac(self) -> Total:
        armor = [Term(item.name, row.ac_bonus + item.magic) for item, row in self.worn]
        agility, augur = self.modifier("agility"), self.augur("armor_class")
        return Total.of(Term("base", 10), *armor, agility, augur, *self.bonuses("ac"))

    def speed(self) -> Total:
        speed, _ = self.callings.speed_and_sight(self.who.class_, self.who.race)
        armor = [Term(item.name, row.speed_penalty_ft) for item, row in self.worn]
        base = Term(self.who.race, speed)
        return Total.of(base, *armor, self.augur("speed_ft"), *self.bonuses("speed")).at_least(
            0, "stops at 0"
        )

    def initiative(self) -> Total:
        bonuses = self.bonuses("initiative", "rolls")
        return Total.of(self.modifier("agility"), self.augur("initiative"), *bonuses)

    def save(self, name: str) -> Total:
        column, ability = SAVES[name]
        return Total.of(
            self.of_class(getattr(self.row, column)),
            self.from_abilities(name),
            self.modifier(ability),
            self.augur("save_all", f"save_{column}"),
            *self.bonuses(name, "saves", "rolls"),
        )

    def crit(self, weapon: Item | None = None) -> Total:
        die = Dice.parse(weapon.crit_die) if weapon and weapon.crit_die else None
        terms = self.modifier("luck"), self.augur("crit_roll"), *self.bonuses("crit")
        return Total.of(*terms, dice=self.stepped(die or self.row.crit_die, "crit", weapon=weapon))

    def fumble(self) -> Total:
        die = max(
            (row.fumble_die for _, row in self.worn), key=lambda die: die.sides, default=_UNARMORED
        )
        luck = Term("Luck modifier, reversed", -self.modifier("luck").value)
        terms = luck, self.augur("fumble_roll"), *self.bonuses("fumble")
        return Total.of(*terms, dice=self.stepped(die, "fumble"))

    def threat(self, weapon: Item | None = None) -> int:
        """The lowest natural roll that is a crit."""
        lowest = min(self.row.threat_min, (weapon and weapon.threat) or 20)
        wider = sum(term.value for term in self.bonuses("threat", weapon=weapon))
        return max(2, min(20, lowest - wider))

    @property
    def deed_die(self) -> Dice | None:
        return self.row.deed_die and self.stepped(self.row.deed_die, "deed_die")

    @property
    def luck_die(self) -> Dice | None:
        return self.row.luck_die and self.stepped(self.row.luck_die, "luck_die")

    @property
    def luck_regained(self) -> int:
        scope = self.system.scope(self.who, self.who.level)
        return max(0, evaluate(self.class_file.luck.regain, scope))

    @cached_property
    def action_dice(self) -> list[Dice]:
        throws = self.row.action_dice.throws
        dice = [Dice.parse(f"d{throw.sides}") for throw in throws for _ in range(throw.count_)]
        return [self.stepped(die, "action_dice", "rolls") for die in dice or [D20]]

    @property
    def spell_ability(self) -> str:
        class_ = self.who.class_
        return self.callings.rows(class_).row.spell_ability.lower() if class_ else ""

    @property
    def is_divine(self) -> bool:
        return self.class_file.is_divine

    def has_power(self, power: str) -> bool:
        casting = self.class_file.spellcasting
        return bool(casting and self.is_divine and power in casting.powers)

    def spell_check(self) -> Total:
        return Total.of(
            Term("caster level", self.who.level),
            self.modifier(self.spell_ability),
            *(() if self.is_divine else self.check_penalty),
            self.augur("spell_check"),
            *self.bonuses("spell_check", "rolls"),
        )

    def turn_unholy(self) -> Total:
        own = self.modifier("luck"), self.augur("turn_unholy"), *self.bonuses("turn_unholy")
        return Total.of(*self.spell_check().terms, *own)

    def skills(self) -> dict[str, Total]:
        who, stealth, skills = self.who, self.row.sneak_hide, dict[str, Total]()
        if stealth is not None:
            skills = {name: self._skill(name, Dice(flat=stealth), "agility") for name in _STEALTH}
        for row in self.callings.rows(who.class_).skills if who.class_ else ():
            if row.alignment in (who.alignment, ANY) and row.skill not in skills:
                value = getattr(row, f"l{who.level}")
                skills[row.skill] = self._skill(row.skill, value, row.ability)
        return skills

    def _skill(self, name: str, value: Dice, ability: str) -> Total:
        terms = [self.of_class(value.flat), self.modifier(ability), *self.bonuses(name)]
        if ability == "agility":
            terms += self.check_penalty
        if name not in NOT_SKILL_CHECKS:
            traps = ("find_disable_traps",) if name.endswith("_trap") else ()
            terms += [self.augur("skill_checks", *traps), *self.bonuses("skills", "rolls")]
        return Total.of(*terms, dice=Dice(value.throws) if value.throws else None)

    @property
    def title(self) -> str:
        who = self.who
        rows = self.callings.rows(who.class_).titles if who.class_ else []
        titles = {key(row.alignment): row.title for row in rows if row.level == who.level}
        return titles.get(who.alignment) or titles.get(ANY, "")

    def totals(self) -> dict[str, Total]:
        totals = {"ac": self.ac(), "speed": self.speed(), "initiative": self.initiative()}
        totals |= {name: self.save(name) for name in SAVES}
        totals |= {"crit": self.crit(), "fumble": self.fumble()}
        if self.spell_ability:
            totals["spell_check"] = self.spell_check()
        if self.has_power(TURN_UNHOLY):
            totals["turn_unholy"] = self.turn_unholy()
        return totals | {name: skill for name, skill in self.skills().items() if name not in totals}


def numbers_of(state: CampaignState, who: DccCharacter) -> Numbers:
    return Numbers(state.system, who, state.terms(who))
