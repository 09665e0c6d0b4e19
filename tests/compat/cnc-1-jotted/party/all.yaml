- {name: Sir Hamo, player: Ana, class: fighter, level: 3, race: human, primes: [str, con, cha], hp: 24,
   abilities: {str: 16, dex: 12, con: 13, int: 9, wis: 10, cha: 11}, coins: 60 gp, armor: Mail shirt,
   weapons: [Long sword, Long bow], gear: [20 arrows, 3 rations, 2 bandages, Crowbar]}
- {name: Lisbet, player: Ben, class: wizard, level: 3, race: elf, primes: [int, dex], hp: 9,
   abilities: {str: 8, dex: 13, con: 10, int: 16, wis: 11, cha: 10}, coins: 25 gp, weapons: [Dagger],
   spells: [Light, Sleep, Magic Missile, Web], gear: [2 rations, Scroll of Knock, Wand (5 charges)]}
- {name: Brother Orm, player: Cy, class: cleric, level: 3, race: dwarf, primes: [wis, con], hp: 17,
   abilities: {str: 12, dex: 9, con: 14, int: 10, wis: 16, cha: 9}, coins: 40 gp, weapons: [Light mace],
   prepared: [Light, Bless, Cure Light Wounds], gear: [2 rations, 2 healing potions]}
