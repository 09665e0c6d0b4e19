"""Exports in Purple Sorcerer's formats, of our own making."""

import json

LEVEL_ZERO = """0-level Occupation: Dwarven herder
Strength: 13 (+1)
Agility: 6 (-1)
Stamina: 10 (0)
Personality: 9 (0)
Intelligence: 11 (0)
Luck: 5 (-2)

AC: 10; HP: 2
Weapon: Crook (as staff) +1 (1d4+1)
Speed: 10; Init: -1; Ref: -1; Fort: 0; Will: 0

Equipment: Sack (small) (8 cp)
Trade good: Shield
Starting Funds: 27 cp
Lucky sign: Wild child (Speed, each +1 = +5' speed) (-2)
Languages: Common, Dwarf
Racial Traits: Dwarven ability: Infravision
"""
UPPER = """Generator Settings
Source: Rulebook | Roll Mode: 3d6 | HP: normal | HP-up: normal | Augur: Ray of Light

Chaotic Elf (5th level)
Occupation: Elven sage
Strength: 16 (+2)
Agility: 9 (0)
Stamina: 12 (0)
Personality: 7 (-1)
Intelligence: 14 (+1)
Luck: 10 (0)

HP: 21; Speed: 25; Init: 0
Ref: 3; Fort: 3; Will: 3

Base Attack Mod: 3
Attack Dice: 1d20+1d14; Crit Die/Table: 1d10/II
Occupation Weapon: Dagger melee +5 (dmg 1d4+2)
Main Weapon:
Secondary Weapon: +2 Longbow ranged +5 (dmg 1d6)

AC: (16)* (Chainmail + Shield (+6) Check penalty (-6) Fumble die (d12) Speed (-5))
Equipment: Chest - empty (2 gp)
Trade good: 20 sp
Starting Funds: 30 cp + 2012 gp
Lucky sign: Lucky sign (Saving throws) (+1)
Languages: Common, Elf, Alignment

Spells: (Spell Check: d20+6)
1) Patron Bond
2) Mirror Image
"""
_SCORES = {
    "strength": 8,
    "agility": 16,
    "stamina": 9,
    "personality": 10,
    "intelligence": 12,
    "luck": 13,
}
JSON = json.dumps(
    {
        "characters": [
            {f"{name}Score": str(score) for name, score in _SCORES.items()}
            | {
                "occTitle": occupation, "armorClass": "12", "hitPoints": "3", "weapon": "Sling",
                "attackMod": "2", "attackDamage": "1d4", "speed": "30", "initiative": "2",
                "saveReflex": "2", "saveFort": "0", "saveWill": "0", "equipment": "Torch (1 cp)",
                "equipment2": "", "equipment3": "Water skin", "tradeGood": "Badger pelt",
                "startingFunds": "40 cp", "luckySign": "Hawkeye (Missile fire damage rolls) (+1)",
                "languages": "Common/Orc", "racialTraits": "",
            }
            for occupation in ("Trapper", "Smuggler", "Guild beggar")
        ]
    },
    indent=1,
)  # fmt: skip
