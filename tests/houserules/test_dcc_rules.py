"""DCC's house rules."""

import pytest
from kit import case

CASES = {
    "Luck 15, 1 HP and 6 damage give 10": case(
        "Rafe: {hp: 1/12}",
        "Rafe: damage 6",
        rules="roll-the-body",
        then="Rafe.status: dying, Rafe.luck_number: 10",
    ),
    "healed for 4 gives 14": case(
        "Rafe: {hp: 1/12}",
        "Rafe: damage 6 | Rafe: heal 4",
        rules="roll-the-body",
        then="Rafe.status: dying, Rafe.luck_number: 14",
    ),
    "2 Agility burnt gives 16": case(
        "Rafe: {hp: 1/12}",
        "Rafe: damage 6 | Rafe: heal 4 | Rafe: body roll 16, burn 2 agility | Rafe: injury "
        "Limp, roll 28, -5 speed",
        rules="roll-the-body",
        then="Rafe.hp: 1, Rafe.agi: 8, Rafe.agi.max: 10, Rafe.speed: 25",
    ),
    "and 17 dies": case(
        "Rafe: {hp: 1/12}",
        "Rafe: damage 6 | Rafe: heal 4 | Rafe: body roll 17, burn 2 agility",
        rules="roll-the-body",
        then="Rafe.status: dead",
    ),
    "a tie can kill": case(
        "Rafe",
        "Rafe: damage 12 | Rafe: body roll 15",
        rules="roll-the-body: {tie: dies}",
        then="Rafe.status: dead",
    ),
    "later hits and a second heal count": case(
        "Rafe",
        "Rafe: damage 12 | Rafe: damage 3 | Rafe: heal 1 | Rafe: heal 1",
        rules="roll-the-body",
        warns="one heal",
        then="Rafe.luck_number: 14",
    ),
    "Luck burnt for the body heals": case(
        "Rafe",
        "Rafe: damage 12 | Rafe: body roll 17, burn 2 luck | Rafe: injury Bruises | Rafe: "
        "rest 2 days",
        rules="roll-the-body",
        then="Rafe.luck: 15",
    ),
    "an injury is owed": case(
        "Rafe", "Rafe: damage 12 | Rafe: body roll 3", rules="roll-the-body", warns="owes an injury"
    ),
    "level 0 can be let in": case(
        "Dob",
        "Dob: damage 5",
        rules="roll-the-body: {level_zero: true}",
        then="Dob.luck_number: 11",
    ),
    "cheating death": case(
        "Rafe",
        "Rafe: damage 30 | Rafe: cheat death, burn 5 strength, burn 5 personality permanent",
        rules="roll-the-body",
        then="Rafe.hp: 1, Rafe.str: 9, Rafe.str.max: 14, Rafe.per.max: 5",
    ),
    "cheating it cheaply": case(
        "Rafe",
        "Rafe: damage 30 | Rafe: cheat death, burn 4 str",
        rules="roll-the-body",
        warns="burns 10",
        then="Rafe.status: ok",
    ),
    "overflow comes off an ability": case(
        "Rafe",
        "Rafe: damage 15, overflow 2",
        rules="last-stand",
        then="Rafe.status: last-stand, Rafe.agi: 7, Rafe.agi.max: 10",
    ),
    "overflow needs its die": case("Rafe", "Rafe: damage 15", rules="last-stand", fails="d6"),
    "a heroic action drops them": case(
        "Rafe",
        "Rafe: damage 12 | Rafe: heroic action",
        rules="last-stand",
        then="Rafe.status: dying",
    ),
    "so does any further damage": case(
        "Rafe",
        "Rafe: damage 12 | Rafe: damage 2",
        rules="last-stand, roll-the-body",
        then="Rafe.luck_number: 13",
    ),
    "healing ends a last stand freely": case(
        "Rafe",
        "Rafe: damage 12 | Rafe: heal 2",
        rules="last-stand, roll-the-body",
        then="Rafe.status: ok, Rafe.sta.max: 13",
    ),
    "both rules count damage once": case(
        "Rafe",
        "Rafe: damage 22, overflow int",
        rules="last-stand, roll-the-body",
        then="Rafe.status: dying, Rafe.int: 0, Rafe.luck_number: 12",
    ),
    "the fallen finish under their rules": case(
        "Rafe",
        "Rafe: damage 14",
        (
            "house_rules: {roll-the-body: off}",
            "Rafe: cheat death, burn 5 str, burn 5 sta permanent",
        ),
        rules="roll-the-body",
        then="Rafe.status: ok",
    ),
    "and a new rule passes them over": case(
        "Rafe",
        "Rafe: damage 14",
        ("house_rules: {roll-the-body: on}", "Rafe: heal 3"),
        then="Rafe.hp: 3, Rafe.sta.max: 12",
    ),
    "their own ration, else the stash's": case(
        "Nell: {hp: 5/11, gear: [1 ration]}",
        "party: rest 2 days",
        rules="rations-to-recover",
        settings="stash: {gear: [3 rations]}",
        then="Nell.hp: 7, Nell.gear.ration: 0, stash.gear.ration: 2",
    ),
    "hunger names who": case(
        "Nell: {hp: 5/11}, Tib",
        "party: burn 4 luck | Nell: lose 1 str | party: rest",
        rules="rations-to-recover",
        warns="Nell Latch and Tib went hungry",
        then="Nell.hp: 5, Nell.luck: 11, Nell.str: 9, Tib.luck: 12",
    ),
    "no food is no warning": case(
        "Ivo",
        "Ivo: cast Sleep, lost | Ivo: rest, no food",
        rules="rations-to-recover",
        then="Ivo.lost_spells: [Sleep]",
    ),
    "the absent and the hired rest fed": case(
        "Nell: {hp: 5/11, gear: [2 rations]}, Rafe: {hp: 5/12}, Mule: {hp: 1/9}",
        ("absent: [Ben]", "party: rest"),
        rules="rations-to-recover",
        then="Rafe.hp: 6, Mule.hp: 2, Nell.gear.ration: 1",
    ),
    "a change leaves earlier sessions alone": case(
        "Rafe: {hp: 2/12}",
        "party: rest",
        ("house-rules: {Rations to recover: yes}", "party: rest"),
        warns="hungry",
        then="Rafe.hp: 3",
    ),
    "Luck resets from below and above": case(
        "Rafe: {xp: 50}, Ivo: {xp: 50}",
        "Rafe: burn 6 luck | Ivo: gain 3 luck | party: level up, hp 1",
        rules="luck-reset",
        then="Rafe.luck: 15, Ivo.luck: 10, Ivo.luck.max: 10",
    ),
    "one extra action a session": case(
        "Rafe, Nell",
        "Ana: wins initiative | Nell: extra action | Nell: extra action | Rafe: extra action",
        "Ben: wins initiative | Rafe: extra action",
        rules="session-initiative",
        warns=("already", "is Ana's"),
    ),
    "too many at the table": case(
        "Rafe, Nell, Dob, Mule",
        "party: xp 1",
        ("absent: Dob", "party: xp 1"),
        rules="party-size: {max_in_play: 2}",
        warns="3 characters",
    ),
    "a funnel has no limit": case(
        "Dob, Tib: {class: null, level: null}",
        "party: xp 1",
        rules="party-size: {max_in_play: 1}",
        then="Dob.xp: 1",
    ),
    "the other game's rule": case("Rafe", rules="mep", fails="system: cnc"),
}


@pytest.mark.parametrize("name", CASES)
def test_case(name, root):
    CASES[name](root)
