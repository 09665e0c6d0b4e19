"""C&C's core rules."""

import pytest
from kit import case

CASES = {
    "checks and saves": case(
        "Leif: {level: 3, race: halfling, primes: [str, dex]}",
        then=(
            "Leif.checks.strength: 4, Leif.checks.constitution: 4, Leif.saves.constitution: 5, "
            "Leif.speed: 20"
        ),
    ),
    "feet may be typed as a mark": case(
        "Leif: {weapons: [], gear: [50' rope, 10' pole]}", then="Leif.ev.carried: 8"
    ),
    "a helm guards only the head": case(
        "Leif: {armor: Leather, shield: Buckler, helm: Great helm}", then="Leif.ac: 14"
    ),
    "specialisation": case(
        "Leif: {level: 7, specialization: Longbow, weapons: [Longbow, Dagger]}",
        then=(
            "Leif.weapons.longbow.attack: '+10', Leif.weapons.longbow.damage: 1d6+2, "
            "Leif.weapons.thrown.damage: 1d4+1"
        ),
    ),
    "a monk": case(
        "Leif: {class: monk, level: 6, race: half-orc, primes: [con, dex]}",
        then="Leif.ac: 15, Leif.speed: 45, Leif.weapons.fists.damage: 1d8+1",
    ),
    "a burdened monk is no faster": case(
        "Leif: {class: monk, level: 6, primes: [con, dex, wis], gear: [20 torches]}",
        then="Leif.speed: 20",
    ),
    "a half-elf's lineage": case(
        "Leif: {race: Half-Elf (Elven Lineage), primes: [str, dex]}", then="Leif.race: half-elf"
    ),
    "fixed hit points from level 11": case(
        "Leif: {level: 10, xp: 9999999}", "Leif: level up", then="Leif.hp.max: 15"
    ),
    "at the rating there is no burden": case(
        "Leif: {armor: Chain Mail Hauberk, weapons: [Longsword], gear: [9 torches]}",
        then="Leif.ev: {carried: 16, rating: 16}, Leif.burden: unburdened",
    ),
    "coins weigh": case(
        "Leif: {gear: [16 torches]}",
        "Leif: gain 100 gp 60 cp",
        then="Leif.ev.carried: 17, Leif.speed: 20, Leif.checks.dexterity: 0",
    ),
    "overburdened": case(
        "Leif: {gear: [49 torches]}", then="Leif.burden: overburdened, Leif.speed: 5, Leif.ac: 10"
    ),
    "only a container's own EV counts": case(
        "Leif: {gear: [{name: Backpack, holds: [3 torches]}], coins: 800 gp}",
        "Leif: stow 800 gp, in Backpack",
        then="Leif.ev.carried: 2, Leif.wealth_cp: 80000",
    ),
    "a container has its limits": case(
        "Leif: {gear: [Backpack, 9 torches]}",
        "Leif: stow 9 torches, in Backpack",
        warns="holds 8 items",
    ),
    "packs are counted in uses": case(
        "Leif: {gear: [Rations (1 week), Bandages (2 wounds)]}",
        then="Leif.gear.ration: 7, Leif.gear.bandage: 2, Leif.ev.carried: 4",
    ),
    "ten trifles weigh 1": case("Leif: {gear: [25 whistles]}", then="Leif.ev.carried: 2"),
    "a long rest speeds up": case("Leif: {hp: 1/99}", "Leif: rest 16 days", then="Leif.hp: 30"),
    **{
        f"{days} days of rest heal {healed}": case(
            "Leif: {hp: 1/999}", f"Leif: rest {days} days", then=f"Leif.hp: {1 + healed}"
        )
        for days, healed in ((7, 7), (8, 9), (14, 21), (15, 25), (30, 85), (31, 91))
    },
    "a poor Constitution does not slow a long rest": case(
        "Leif: {hp: 1/99, bonuses: {con: -8}}", "Leif: rest 8 days", then="Leif.hp: 9"
    ),
    "level 10 is the last that is rolled": case(
        "Leif: {level: 9, xp: 9999999}", "Leif: level up", fails="Roll a d10"
    ),
    "three times the rating is only a burden": case(
        "Leif: {gear: [48 torches]}", then="Leif.burden: burdened, Leif.ac: 11"
    ),
    "alive at -9": case("Leif", "Leif: damage 20", then="Leif.status: dying"),
    "dead at -10": case("Leif", "Leif: damage 21", then="Leif.status: dead"),
    "a sling adds no Strength": case(
        "Leif: {weapons: [Sling, Javelin]}",
        then="Leif.weapons.sling.damage: 1d4, Leif.weapons.javelin.damage: 1d4+1",
    ),
    "the usual targets": case("Leif", then="Leif.targets.strength: 12, Leif.targets.wisdom: 18"),
    "no rest restores nothing": case(
        "Oda: {hp: 1/9}",
        "Oda: cast Bless | Oda: no rest | Oda: cast Bless",
        warns="none left",
        then="Oda.hp: 1",
    ),
    "a bonus slot waits for its level": case(
        "Sefa: {abilities: {str: 9, dex: 9, con: 9, int: 18, wis: 9, cha: 9}}",
        then="Sefa.slots: {'0': {current: 4, max: 4}, '1': {current: 3, max: 3}}",
    ),
    "preparing": case(
        "Oda",
        "Oda: prepare light, First Aid, Bless | Oda: cast Command",
        warns="has not prepared",
        then="Oda.prepared: [Light, First Aid, Bless]",
    ),
    "preparing too many": case("Oda", "Oda: prepare Bless x2", warns="1 spell of level 1, not 2"),
    "the file can give a spell's level": case(
        "Sefa: {spells: {1: [Moth Lantern]}}",
        "Sefa: cast Moth Lantern",
        then="Sefa.slots.1.current: 2",
    ),
    "a spell of too high a level": case("Sefa: {spells: [Fireball]}", warns="only up to level 1"),
    "a spell of the wrong class": case("Sefa: {spells: [Bless]}", fails="not the wizard"),
    "out, but not bleeding, down to -6": case(
        "Leif",
        "Leif: damage 17 | party: wait 9 rounds",
        then="Leif.status: unconscious, Leif.hp: -6",
    ),
    "bleeding from -7": case(
        "Leif", "Leif: damage 18 | party: wait 3 rounds", then="Leif.status: dead"
    ),
    "magic lifts them only to 0": case(
        "Leif", "Leif: damage 13 | Leif: heal 8", then="Leif.hp: 0, Leif.status: unconscious"
    ),
    "a wrong number of primes": case("Oda: {primes: [wis, con, str]}", fails="has 2 primes, not 3"),
    "a missing class prime": case("Oda: {primes: [str, con]}", fails="needs Wisdom"),
}


@pytest.mark.parametrize("name", CASES)
def test_case(name, root):
    CASES[name](root)
