- name: Bertha Loam
  handle: Cy1
  player: Cy
  as_of: 6
  race: human
  class: cleric
  level: 2
  alignment: lawful
  deity: The Patient Sexton
  abilities: {strength: 13, agility: 9, stamina: 13, personality: 16, intelligence: 10, luck: 11}
  hp: 19
  hp_gains: {1: 7, 2: 8}
  xp: 54
  occupation: Grave digger
  augur: {name: Righteous heart, modifier: 0}
  starting_luck: 11
  trained_weapon: Staff
  spells:
    1:
    - {name: Blessing}
    - {name: Holy Sanctuary}
    - {name: Detect Evil}
    - {name: Word of Command}
    - {name: Protection from Evil}
  disapproval: 2
  weapons:
  - {name: Shovel, as: Staff}
  - {name: Mace}
  armor: Studded leather
  gear:
  - Trowel
  - Holy symbol
  - {name: Hen}
  - 3 Torch
  - 4 Rations
  coins: 114 gp 1 cp
- name: Hodda Flint
  handle: Cy2
  player: Cy
  as_of: 6
  status: dying
  race: dwarf
  class: dwarf
  level: 1
  alignment: lawful
  abilities: {strength: 11/15, agility: 11, stamina: 16, personality: 7, intelligence: 11, luck: 9}
  hp: 0/14
  hp_gains: {1: 9}
  xp: 54
  fell_under:
    last-stand: {}
    roll-the-body: {}
  occupation: Dwarven stonemason
  augur: {name: Lived through famine, modifier: 0}
  starting_luck: 9
  trained_weapon: Club
  luck_number: 8
  was_tended: true
  weapons:
  - {name: Hammer, as: Club}
  - Warhammer
  armor: Hide armor
  shield: Shield
  gear:
  - Crowbar
  - {name: Torch}
  - 4 Rations
  coins: 118 gp 9 sp
- name: Wat Furrow
  handle: Cy3
  player: Cy
  as_of: 6
  status: dead
  race: human
  abilities: {strength: 13, agility: 12, stamina: 9, personality: 10, intelligence: 6, luck: 8}
  hp: 0/1
  xp: 0
  died_of: the mud of the high street
  left_in: 1
  occupation: Turnip farmer
  augur: {name: Harsh winter, modifier: -1}
  starting_luck: 8
  trained_weapon: Spear
  weapons:
  - {name: Pitchfork, as: Spear}
  coins: 19 cp
