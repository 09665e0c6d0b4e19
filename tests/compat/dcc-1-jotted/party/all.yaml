- {name: Wren Halloway, player: Ana, class: thief, level: 2, alignment: neutral, hp: 12, coins: 30 gp,
   abilities: {str: 9, agi: 14, sta: 11, per: 8, int: 12, luck: 15}, weapons: [Dagger],
   gear: [4 rations, 2 healing potions, Crowbar]}
- {name: Corm Tansy, player: Ben, class: warrior, level: 2, alignment: lawful, hp: 24, coins: 40 gp,
   abilities: {str: 14, agi: 10, sta: 13, per: 10, int: 7, luck: 10}, weapons: [Longsword, Longbow],
   gear: [20 arrows, 4 torches, 3 rations]}
- {name: Ede, player: Cy, class: wizard, level: 1, alignment: chaotic, hp: 7, coins: 12 gp,
   spells: {1: [Moth Cloud]}, abilities: {str: 9, agi: 12, sta: 10, per: 11, int: 15, luck: 10}}
