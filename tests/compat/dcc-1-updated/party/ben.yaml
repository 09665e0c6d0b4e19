- name: Brand Oakum
  handle: Ben1
  player: Ben
  as_of: 6
  race: human
  class: warrior
  level: 2
  alignment: lawful
  abilities: {strength: 16, agility: 8, stamina: 14, personality: 9, intelligence: 8, luck: 15}
  hp: 20/23
  hp_gains: {1: 10, 2: 9}
  xp: 70
  injuries:
  - name: Limp
    bonuses: {speed: -5}
    roll: 28
    note: cost 2 Agility for good
  conditions:
  - name: Waterlogged
    bonuses: {fortitude: -1}
    days: 3
  occupation: Woodcutter
  augur: {name: Path of the bear, modifier: 1}
  starting_luck: 15
  trained_weapon: Handaxe
  lucky_weapon: {name: Longsword, modifier: 1}
  weapons:
  - Handaxe
  - name: Grief
    as: +1 longsword
    bonuses: {will: 1}
    note: weeps near running water
  armor: Studded leather
  shield: Shield
  gear:
  - Bundle of wood
  - {name: Rope (50 ft)}
  - 3 Rations
  - {name: Torch}
  coins: 98 gp 13 cp
- name: Pip Halfpenny
  handle: Ben2
  player: Ben
  as_of: 6
  race: halfling
  class: halfling
  level: 2
  alignment: neutral
  abilities: {strength: 8, agility: 15, stamina: 12, personality: 13, intelligence: 10, luck: 13/16}
  hp: 7/12
  hp_gains: {1: 4, 2: 5}
  xp: 70
  occupation: Halfling mariner
  augur: {name: Struck by lightning, modifier: 2}
  starting_luck: 16
  trained_weapon: Dagger
  weapons: [2 Short sword]
  armor: Leather armor
  gear:
  - Sailcloth
  - Grappling hook
  - 3 Rations
  - {name: Torch}
  coins: 129 gp 24 cp
  reminders: [owes the reeve a lamp]
- name: Mister Scrope
  handle: Ben3
  player: Ben
  as_of: 6
  status: dead
  race: human
  abilities: {strength: 11, agility: 9, stamina: 8, personality: 5, intelligence: 14, luck: 10}
  hp: 0/2
  xp: 3
  died_of: a debtor
  left_in: 1
  occupation: Tax collector
  augur: {name: Birdsong, modifier: 0}
  starting_luck: 10
  trained_weapon: Longsword
