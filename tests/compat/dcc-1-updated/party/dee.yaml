- name: Ysolt Farshore
  handle: Dee1
  player: Dee
  as_of: 6
  race: elf
  class: elf
  level: 2
  alignment: neutral
  abilities: {strength: 10, agility: 14, stamina: 10, personality: 12, intelligence: 14, luck: 13}
  hp: 11
  hp_gains: {1: 5, 2: 3}
  xp: 70
  languages: [Common, Elf, Naga]
  occupation: Elven navigator
  augur: {name: Hawkeye, modifier: 1}
  starting_luck: 13
  trained_weapon: Shortbow
  patron: The Heron King
  spells:
    1:
    - {name: Patron Bond}
    - {name: Invoke Patron}
    - {name: Ropework, note: Smells of low tide, mercurial: 63}
    - {name: Magic Shield}
    - {name: Feather Fall}
    - {name: Detect Magic}
  weapons: [Shortbow]
  gear:
  - 14 Arrows
  - Hand mirror
  - 3 Rations
  - {name: Torch}
  coins: 158 gp 26 cp
  reminders: [has promised the Heron King the first thing she sees in the bell]
  notes: Has charted every shore of the mere, and no two of her charts agree.
- name: Linus Crake
  handle: Dee2
  player: Dee
  as_of: 6
  status: dead
  race: human
  class: warrior
  level: 1
  alignment: lawful
  abilities: {strength: 14, agility: 10, stamina: 9/12, personality: 12, intelligence: 9, luck: 9}
  hp: 0/8
  hp_gains: {1: 4}
  xp: 22
  died_of: the Millwife's teeth
  left_in: 3
  occupation: Beadle
  augur: {name: Resisted temptation, modifier: 0}
  starting_luck: 9
  trained_weapon: Staff
  weapons:
  - {name: Staff}
  - Longsword
  gear:
  - Waterskin
  - Small sack
  - {name: Sluice key, note: 'black iron, always wet'}
  coins: 69 gp 159 cp
- name: Merry Quince
  handle: Dee3
  player: Dee
  as_of: 6
  status: dead
  race: human
  abilities: {strength: 7, agility: 13, stamina: 9, personality: 15, intelligence: 12, luck: 5}
  hp: 0/2
  xp: 0
  died_of: an eel in the market well
  left_in: 1
  occupation: Jester
  augur: {name: The Broken Star, modifier: -2}
  starting_luck: 5
  trained_weapon: Dart
  weapons: [3 Dart]
  gear: [Silk clothes]
  coins: 35 cp
