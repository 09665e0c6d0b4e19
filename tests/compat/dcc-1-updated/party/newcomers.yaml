- name: Duchess
  role: animal
  joined: 3
  as_of: 6
  race: human
  hp: 9
  xp: 0
  occupation: Mule
  trained_weapon: Kick
  weapons:
  - {name: Kick, damage: 1d4}
  gear: [Pack saddle]
  notes: Will cross any bridge, but only backwards.
- name: Tansy Sedge
  handle: Dee4
  player: Dee
  joined: 6
  as_of: 6
  race: human
  alignment: neutral
  abilities: {strength: 13, agility: 11, stamina: 15, personality: 9, intelligence: 8, luck: 16}
  hp: 4
  xp: 0
  occupation: Rope maker
  augur: {name: Charmed house, modifier: 2}
  starting_luck: 16
  trained_weapon: Dagger
  weapons:
  - {name: Knife, as: Dagger}
  gear:
  - {name: Rope (100 ft)}
  - Lantern
  - 2 Rations
  - name: Sack
    holds:
    - {name: Wand, charges: 4}
    coins: 9 cp
  coins: 20 cp
