- name: Mirna Tallow
  handle: Ana1
  player: Ana
  as_of: 6
  race: human
  class: thief
  level: 2
  alignment: neutral
  abilities: {strength: 9, agility: 16, stamina: 11, personality: 8, intelligence: 13, luck: 10/14}
  hp: 12
  hp_gains: {1: 5, 2: 4}
  xp: 70
  languages: [Common, Goblin]
  occupation: Locksmith
  augur: {name: Fox's cunning, modifier: 1}
  starting_luck: 14
  trained_weapon: Dagger
  weapons: [Dagger, Short sword]
  armor: Leather armor
  gear:
  - Fine tools
  - Candle
  - {name: Thieves' tools}
  - 3 Rations
  - {name: Grey feather, charges: 2, note: walk on water for a turn}
  - {name: Torch}
  coins: 111 gp 19 cp
- name: Odo Vetch
  handle: Ana2
  player: Ana
  as_of: 6
  race: human
  class: wizard
  level: 2
  alignment: chaotic
  abilities: {strength: 8/10, agility: 10/12, stamina: 9, personality: 11, intelligence: 16, luck: 12/13}
  hp: 10
  hp_gains: {1: 3, 2: 4}
  xp: 70
  languages: [Common, Elf, Lizard man]
  occupation: Astrologer
  augur: {name: Seventh son, modifier: 1}
  starting_luck: 13
  luck_damage: 1
  trained_weapon: Dagger
  spells:
    1:
    - {name: Sleep, note: Must be cast in a whisper, mercurial: 42}
    - {name: Color Spray, note: Frost forms on his beard, mercurial: 17}
    - {name: Read Magic}
    - {name: Ward Portal, note: Every bell in earshot hums, mercurial: 77}
    - {name: Magic Missile}
    - {name: Spider Climb, note: His shadow stays on the floor, mercurial: 8}
  lost_spells: [Magic Missile, Sleep]
  spellburn: {agility: 2, strength: 2}
  spellburnt_today: true
  corruption: [His hair drifts as if under water]
  weapons: [Dagger]
  gear:
  - Spyglass
  - {name: Chalk}
  - Lantern
  - 3 Rations
  - {name: Torch}
  coins: 163 gp 28 cp
- name: Big Moll
  handle: Ana3
  player: Ana
  as_of: 6
  status: dead
  race: human
  abilities: {strength: 12, agility: 7, stamina: 10, personality: 14, intelligence: 9, luck: 6}
  hp: 0/2
  xp: 3
  died_of: the ringers, on the belfry stair
  left_in: 1
  occupation: Cheesemaker
  augur: {name: Guardian angel, modifier: -1}
  starting_luck: 6
  trained_weapon: Staff
  weapons:
  - {name: Cudgel, as: Staff}
  gear: [Stinky cheese]
  coins: 28 cp
