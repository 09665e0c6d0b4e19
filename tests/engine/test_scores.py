"""Abilities, afflictions, levels, and copying the pencilled sheet."""

import pytest
from kit import case

CASES = {
    "a permanent loss never heals": case(
        "Nell",
        "Nell: lose 2 agility permanent | Nell: lose 3 agility | Nell: rest 10 days",
        then="Nell.agi: 12, Nell.agi.max: 12",
    ),
    "a point goes to the ability furthest down": case(
        "Nell", "Nell: lose 1 str, 2 agi | Nell: rest 2 days", then="Nell.str: 9, Nell.agi: 13"
    ),
    "bed doubles the rate": case(
        "Nell: {hp: 2/11}",
        "Nell: lose 5 str | Nell: rest 2 days, in bed",
        then="Nell.hp: 6, Nell.str: 8",
    ),
    "a gain refills, then raises": case(
        "Rafe", "Rafe: burn 1 luck | Rafe: gain 3 luck", then="Rafe.luck: 17, Rafe.luck.max: 17"
    ),
    "Stamina leaves hit points alone": case(
        "Rafe", "Rafe: lose 8 stamina", then="Rafe.hp.max: 12, Rafe.saves.fortitude: -1"
    ),
    "maximum hit points": case("Rafe", "Rafe: lose 2 max hp", then="Rafe.hp: 10, Rafe.hp.max: 10"),
    "an injury's other effects last until cured": case(
        "Rafe",
        "Rafe: injury Limp, -5 speed, -2 agility permanent | Rafe: cure Limp",
        then="Rafe.speed: 30, Rafe.agi.max: 8, Rafe.injuries: []",
    ),
    "a condition ends with all its effects": case(
        "Rafe",
        "Rafe: condition Cursed, -2 saves, lasts 2 days | Rafe: condition Weak, -4 str, lasts "
        "1 day | Rafe: no rest",
        then="Rafe.saves.reflex: -1, Rafe.str: 14",
    ),
    "a level uses undamaged Stamina": case(
        "Rafe: {xp: 50, hp: 5/12}",
        "Rafe: lose 9 stamina | Rafe: level up, hp 4",
        then="Rafe.hp: 10, Rafe.hp.max: 17",
    ),
    "a level gives at least 1": case(
        "Ivo: {xp: 50}", "Ivo: lose 7 sta permanent | Ivo: level up, hp 1", then="Ivo.hp.max: 7"
    ),
    "a level without the XP stands": case(
        "Rafe", "Rafe: level up, hp 4", warns="level 2 takes 50", then="Rafe.level: 2"
    ),
    "a ruling silences it": case("Rafe", "Rafe: level up, hp 4, by ruling", then="Rafe.level: 2"),
    "a roll that the die cannot show": case("Nell: {xp: 110}", "Nell: level up, hp 7", fails="d6"),
    "level down undoes the last level": case(
        "Leif",
        "Leif: xp 2001 | Leif: level up, hp 6 | Leif: level down, xp 875",
        then="Leif.level: 1, Leif.xp: 875, Leif.hp.max: 11, Leif.bth: 1",
    ),
    "level down asks where no log says": case("Nell", "Nell: level down", fails="hp 6"),
    "set takes current values": case(
        "Nell",
        "Nell: set hp 7, luck 12",
        then="Nell.hp: 7, Nell.hp.max: 11, Nell.luck: 12, Nell.luck.max: 15",
    ),
    "set takes the maximum first": case(
        "Nell", "Nell: set hp 13, max hp 13, because the idol", then="Nell.hp: 13"
    ),
    "set takes any field": case(
        "Nell",
        "Nell: set alignment Chaotic, languages Common, Elf, coins 3 gp, 2 sp, rations 4, "
        "armor Leather",
        then=(
            "Nell.skills.backstab: 5, Nell.wealth_cp: 320, Nell.gear.ration: 4, Nell.ac: 13, "
            "Nell.languages: [Common, Elf, Thieves' Cant]"
        ),
    ),
    "status follows hit points": case(
        "Nell, Rafe", "party: set hp 0 | Rafe: set hp 2", then="Nell.status: dying, Rafe.status: ok"
    ),
    "a pencilled score has its bonuses in it": case(
        "Rafe",
        "Rafe: condition Weak, -4 str | Rafe: set str 9 | Rafe: check str 9 | Rafe: cure Weak",
        then="Rafe.str: 13",
    ),
    "a level is no cure for dying": case(
        "Rafe: {xp: 50}",
        "Rafe: damage 12 | Rafe: level up, hp 2",
        warns="dying",
        then="Rafe.status: dying, Rafe.hp.max: 15",
    ),
    "set raises the dead": case(
        "Nell", "Nell: dies | Nell: set status ok", then="Nell.hp: 1, Nell.status: ok"
    ),
    "check gives both values": case(
        "Nell",
        "Nell: check hp 7, luck 15, ac 11",
        warns="7 on paper, 11 in the logs",
        then="Nell.hp: 11",
    ),
    "notes come and go": case(
        "Nell",
        "Nell: note owes the ferryman, twice | Nell: note fears geese | Nell: drop note ferryman",
        then="Nell.reminders: [fears geese]",
    ),
    "the other game's verb": case("Nell", "Nell: prepare Light", fails="system: cnc"),
    "a verb whose rule is off": case("Nell", "Nell: legs it", fails="grid-tactics"),
}


@pytest.mark.parametrize("name", CASES)
def test_case(name, root):
    CASES[name](root)
