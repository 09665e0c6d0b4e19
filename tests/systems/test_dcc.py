"""DCC's core rules."""

import pytest
from kit import campaign, case, look_up

import sheetgen
from sheetgen._model.dice import Dice

CASES = {
    "a warrior's numbers": case(
        "Rafe: {level: 8, armor: Scale mail, shield: true}",
        then=(
            "Rafe.ac: 15, Rafe.speed: 25, Rafe.initiative: 8, Rafe.saves: {reflex: 3, fortitude: "
            "6, will: 2}, Rafe.weapons.longsword.attack: d10+3, Rafe.weapons.longbow.damage: "
            "1d6+deed, Rafe.crit: 2d20+1, Rafe.crit_table: V, Rafe.fumble: 1d12-1, "
            "Rafe.action_dice: [1d20, 1d20]"
        ),
    ),
    "a title": case("Nell", then="Nell.title: Cutpurse"),
    "armour weighs on Agility skills only": case(
        "Nell: {armor: Hide}, Tib: {armor: Leather}",
        then=(
            "Nell.skills.sneak_silently: 3, Nell.skills.find_trap: 3, "
            "Nell.skills.cast_spell_from_scroll: 1d12, Tib.skills.hide_in_shadows: 5"
        ),
    ),
    "thrown and shot": case(
        "Rafe: {weapons: [Handaxe, Javelin, +1 Sling, +2 Shortbow]}",
        then=(
            "Rafe.weapons.handaxe.attack: d3+1, Rafe.weapons.thrown.attack: d3, "
            "Rafe.weapons.javelin.damage: 1d6+1+deed, Rafe.weapons.sling.damage: 1d4+1+deed, "
            "Rafe.weapons.shortbow.attack: d3+2, Rafe.weapons.shortbow.damage: 1d6+deed"
        ),
    ),
    "the lucky weapon keeps its modifier": case(
        "Rafe: {lucky_weapon: Longsword}",
        "Rafe: burn 9 luck",
        then="Rafe.weapons.longsword.attack: d3+2",
    ),
    "armour hinders a wizard, not a cleric": case(
        "Ivo: {armor: Chainmail}, Maud: {armor: Chainmail}",
        then="Ivo.spell_check: -3, Maud.spell_check: 2, Maud.turn_unholy: 4",
    ),
    "race comes from the occupation": case(
        "Dob: {occupation: Dwarven miner, xp: 10}",
        "Dob: level up, hp 10",
        then="Dob.class: dwarf, Dob.speed: 20, Dob.hp.max: 14",
    ),
    "a human has to choose": case(
        "Dob: {xp: 10}", "Dob: level up, hp 3", fails="cleric, thief, warrior or wizard"
    ),
    "the augur is fixed at birth": case(
        "Dob: {augur: Charmed house}",
        "Dob: burn 9 luck",
        then="Dob.ac: 11, Dob.luck.modifier: -2, Dob.augur.modifier: 1",
    ),
    "Pack hunter helps the first weapon": case(
        "Dob: {augur: Pack hunter, weapons: [Club, Mace]}",
        then="Dob.weapons.club.damage: 1d4+1, Dob.weapons.mace.attack: '+0'",
    ),
    "Bountiful harvest counts at each level": case(
        "Dob: {augur: Bountiful harvest, xp: 10}",
        "Dob: level up, thief, hp 2",
        then="Dob.hp.max: 7",
    ),
    "spellburn waits a day": case(
        "Ivo",
        "Ivo: cast Sleep, lost, burn 7 strength | Ivo: rest 3 days",
        then="Ivo.str: 4, Ivo.lost_spells: []",
    ),
    "other damage heals on a day of spellburn": case(
        "Ivo",
        "Ivo: cast Sleep, burn 7 strength | Ivo: lose 1 agi | Ivo: rest",
        then="Ivo.str: 2, Ivo.str.modifier: -3, Ivo.agi: 12",
    ),
    "a lost spell needs spellburn": case(
        "Ivo",
        "Ivo: cast Sleep, lost | Ivo: cast Sleep, burn 1 str | Ivo: cast sleep",
        warns="has lost Sleep",
        then="Ivo.lost_spells: [Sleep]",
    ),
    "a scroll is used up": case(
        "Ivo: {gear: [Scroll of Web]}",
        "Ivo: cast Web, using Scroll of Web",
        then="Ivo.gear.scroll: 0",
    ),
    "learning": case(
        "Ivo",
        'Ivo: learn Ward Portal, level 1, mercurial 42 "In a whisper" | Ivo: learn Fly, level 3',
        warns="up to level 1",
        then="Ivo.spells.fly.level: 3",
    ),
    "only thieves and halflings regain burnt Luck": case(
        "Rafe, Nell, Tib",
        "party: burn 5 luck | party: no rest",
        then="Rafe.luck: 10, Nell.luck: 12, Tib.luck: 11",
    ),
    "Luck lost as damage heals": case(
        "Rafe", "Rafe: burn 2 luck | Rafe: lose 2 luck | Rafe: rest 9 days", then="Rafe.luck: 13"
    ),
    "a file says how much Luck will heal": case(
        "Rafe: {abilities: {str: 9, agi: 9, sta: 9, per: 9, int: 9, luck: 10/15}, luck_damage: 2}",
        "Rafe: rest 9 days",
        then="Rafe.luck: 12",
    ),
    "disapproval": case(
        "Maud",
        "Maud: cast Blessing, failed | Maud: lay on hands, failed | Maud: turn unholy, failed "
        "| Maud: gain 10 disapproval | Maud: sacrifice 110 gp",
        then="Maud.disapproval: 12, Maud.wealth_cp: 1000",
    ),
    "a sleepless night still ends disapproval": case(
        "Maud: {hp: 1/8, disapproval: 4}", "Maud: no rest", then="Maud.disapproval: 1, Maud.hp: 1"
    ),
    "level 0 dies at once": case(
        "Dob", "Dob: damage 3", rules="last-stand, roll-the-body", then="Dob.status: dead"
    ),
    "healing in time costs Stamina": case(
        "Nell",
        "Nell: damage 15 | party: wait 2 rounds | Nell: heal 4",
        then="Nell.status: ok, Nell.hp: 4, Nell.sta.max: 10",
    ),
    "healing too late": case(
        "Nell",
        "Nell: damage 15 | party: wait 3 rounds | Nell: heal 4",
        warns="body roll",
        then="Nell.status: dying, Nell.luck_number: 15",
    ),
    "the dying cannot rest": case(
        "Nell", "Nell: damage 15 | party: rest", warns="dying", then="Nell.hp: 0"
    ),
    "the body roll": case(
        "Rafe, Ivo",
        "party: damage 20 | Rafe: body roll 15, lose 1 agility permanent | Ivo: body roll 11",
        then="Rafe.hp: 1, Rafe.agi.max: 9, Ivo.status: dead",
    ),
    "surviving it needs the loss": case(
        "Rafe", "Rafe: damage 20 | Rafe: body roll 2", fails="lose 1 agility permanent"
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_case(name, root):
    CASES[name](root)


#: What each augur does to a thief's or cleric's state at Luck 16. The rest are only printed.
AUGURS = {
    "Harsh winter": "club.attack sling.attack",
    "The bull": "club.attack",
    "Fortunate date": "sling.attack",
    "Born on the battlefield": "club.damage sling.damage",
    "Path of the bear": "club.damage",
    "Hawkeye": "sling.damage",
    "Pack hunter": "club.attack club.damage",
    "Born under the loom": "pick_lock find_trap",
    "Fox's cunning": "find_trap",
    "Seventh son": "spell_check turn_unholy",
    "Righteous heart": "turn_unholy",
    "Lucky sign": "reflex fortitude will",
    "Struck by lightning": "reflex",
    "Lived through famine": "fortitude",
    "Resisted temptation": "will",
    "Charmed house": "ac",
    "Speed of the cobra": "initiative",
    "Warrior's arm": "crit",
    "The Broken Star": "fumble",
    "Wild child": "speed",
}
PATHS = [
    *(
        f"Nell.weapons.{weapon}.{what}"
        for weapon in ("club", "sling")
        for what in ("attack", "damage")
    ),
    *(f"Nell.{each}" for each in ("ac", "initiative", "crit", "fumble", "speed")),
    *(f"Nell.saves.{each}" for each in ("reflex", "fortitude", "will")),
    *("Nell.skills.pick_lock", "Nell.skills.find_trap", "Maud.spell_check", "Maud.turn_unholy"),
]


@pytest.mark.parametrize("roll", range(1, 31))
def test_each_augur_moves_its_own_numbers_by_its_modifier(roll, root):
    def numbers(modifier):
        augur = f"augur: {{name: {roll}, modifier: {modifier}}}"
        state = sheetgen.state(
            campaign(root, f"Nell: {{weapons: [Club, Sling], {augur}}}, Maud: {{{augur}}}")
        )
        return look_up(state, "Nell.augur.name"), {
            path: Dice.parse(str(look_up(state, path))).flat for path in PATHS
        }

    (name, plain), (_, lucky) = numbers(0), numbers(2)
    step = {"The Broken Star": -2, "Wild child": 10}.get(name, 2)
    moved = AUGURS.get(name, "").split()
    assert {path: lucky[path] - plain[path] for path in PATHS} == {
        path: step * any(path.endswith(f".{each}") for each in moved) for path in PATHS
    }
