name: Nix Underbarrow
player: Hal
as_of: 3
race: halfling
class: rogue
level: 2
alignment: chaotic good
abilities: {strength: 9, dexterity: 18, constitution: 12, intelligence: 13, wisdom: 9, charisma: 13}
hp: 8/10
xp: 2950
primes: [dexterity, intelligence]
wounds: 2
weapons:
- Short sword
- {name: Sling}
armor: Leather armor
gear:
- {name: Rogue's tools}
- name: Backpack
  holds:
  - Silk rope
  - {name: Chalk}
- 4 Rations
- Bandages
- {name: Silver figurehead, ev: 8, worth: 900 gp, note: answers to Margaret}
coins: 151 gp
