"""What a DCC class or race can do, a line each, with this character's own numbers."""

from collections.abc import Iterator

from sheetgen._model.pages import Note
from sheetgen._systems.dcc import tables
from sheetgen._systems.dcc.attacks import two_weapons, weapon_row
from sheetgen._systems.dcc.numbers import Numbers

#: The augurs that the printed numbers already include.
_COUNTED = [
    "attack_all",
    "attack_melee",
    "attack_missile",
    "attack_unarmed",
    "damage_all",
    "damage_melee",
    "damage_missile",
    "attack_damage_starting_weapon",
    "save_all",
    "save_ref",
    "save_fort",
    "save_will",
    "armor_class",
    "initiative",
    "hp_per_level",
    "crit_roll",
    "fumble_roll",
    "language_count",
    "speed_ft",
    "spell_check",
    "turn_unholy",
]
_PEASANT_TRAITS = {
    "dwarf": "Infravision 60 ft.",
    "elf": "Infravision 60 ft; +4 to find secret doors; iron burns.",
    "halfling": "Infravision 30 ft.",
}


def augur(numbers: Numbers) -> Note | None:
    sign, who = numbers.sign, numbers.who
    if not (sign and who.augur):
        return None
    value = (who.augur.modifier or 0) * sign.per_luck_mod
    if not value:
        return Note(sign.name, f"No effect: +0 {sign.effect}.")
    is_counted = sign.modifies in _COUNTED or (
        who.class_ == "thief" and sign.modifies == "find_disable_traps"
    )
    counted = ", already counted" if is_counted else ""
    if sign.modifies == "skill_checks" and numbers.skills():
        counted = ", counted in the skills here"
    return Note(sign.name, f"{value:+} {sign.effect}{counted}.")


def frailties(numbers: Numbers) -> Iterator[Note]:
    who = numbers.who
    if who.score("strength") <= 5:
        yield Note("Feeble", "A weapon or a shield, never both.")
    if who.score("stamina") <= 5:
        yield Note("Sickly", "Poison and disease do double damage.")
    if who.score("intelligence") <= 5:
        yield Note("Unlettered", "Cannot read or write.")


def peasant_traits(numbers: Numbers) -> str:
    return _PEASANT_TRAITS.get(numbers.who.race, "")


def features(numbers: Numbers) -> Iterator[Note]:
    who, row = numbers.who, numbers.row
    if row.deed_die:
        die = str(row.deed_die).removeprefix("1")
        yield Note(
            "Mighty deeds",
            f"Roll {die} with each attack, for both hit and damage. A declared deed works on "
            "a hit with 3 or more on that die.",
        )
    if row.threat_min < 20:
        yield Note("Threat range", f"A hit with a natural {row.threat_min}–20 is a crit.")
    for label, lucky in (("Lucky weapon", who.lucky_weapon), ("Lucky spell", who.lucky_spell)):
        if lucky:
            yield Note(
                label, f"{lucky.name}, {lucky.modifier or 0:+} to its roll, already counted."
            )
    if who.class_:
        yield from _OF_CLASS[who.class_](numbers)
    elif traits := peasant_traits(numbers):
        yield Note(who.race.title(), traits)
    rows = [
        weapon_row(numbers, item)
        for item in numbers.system.armed(who)
        for _ in range(min(2, item.count))
    ]
    in_hand = [row for row in rows if not row.two_handed and row.range_short_ft <= 10]
    if who.class_ == "halfling" or (len(in_hand) > 1 and not who.shield):
        yield Note("Two weapons", two_weapons(numbers))
    yield from frailties(numbers)


def _sight(numbers: Numbers) -> str:
    return (
        f"Infravision {numbers.tables.get(tables.CLASSES, numbers.who.class_).infravision_ft} ft."
    )


def _warrior(numbers: Numbers) -> Iterator[Note]:
    yield Note("Sure hand", "Burn 1 Luck to turn a fumble into a plain miss.")


def _dwarf(numbers: Numbers) -> Iterator[Note]:
    yield from _warrior(numbers)
    yield Note("Sword and board", "With a shield, one extra bash a round.")
    yield Note(
        "Underground",
        f"{_sight(numbers)} +{numbers.who.level} to notice odd stonework. You can smell gold "
        "and gems.",
    )


def _thief(numbers: Numbers) -> Iterator[Note]:
    die = str(numbers.row.luck_die).removeprefix("1")
    yield Note(
        "Luck die",
        f"Each point of Luck that you burn adds a {die}. You regain {numbers.who.level} a night.",
    )
    yield Note("Backstab", "Against the unaware, add the skill to your attack. A hit is a crit.")


def _halfling(numbers: Numbers) -> Iterator[Note]:
    yield Note(
        "Good luck charm",
        "Each point of Luck gives +2, to you or to an ally in sight. You regain "
        f"{numbers.who.level} a night.",
    )
    yield Note("Small", f"{_sight(numbers)} You fit where others cannot.")


def _wizard(numbers: Numbers) -> Iterator[Note]:
    yield Note("Spellburn", "Before you roll, burn Strength, Agility or Stamina for +1 a point.")
    if numbers.who.class_ == "wizard":
        spells_only = " Your extra action dice are for spells only." * (
            len(numbers.action_dice) > 1
        )
        yield Note("Warding luck", f"Burn 1 Luck to escape a corruption.{spells_only}")


def _elf(numbers: Numbers) -> Iterator[Note]:
    yield from _wizard(numbers)
    yield Note("Elven senses", f"{_sight(numbers)} +4 to find secret doors.")
    yield Note(
        "Elven blood",
        "Immune to magical sleep and paralysis. Iron worn against the skin costs 1 HP a day.",
    )


def _cleric(numbers: Numbers) -> Iterator[Note]:
    yield Note(
        "Turn unholy", f"Show your holy symbol, and roll with {numbers.turn_unholy().signed}."
    )
    yield Note(
        "Disapproval",
        "Each failed check widens the range by 1. Each 50 gp sacrificed narrows it by 1.",
    )


_OF_CLASS = {
    "warrior": _warrior,
    "dwarf": _dwarf,
    "thief": _thief,
    "halfling": _halfling,
    "wizard": _wizard,
    "elf": _elf,
    "cleric": _cleric,
}
