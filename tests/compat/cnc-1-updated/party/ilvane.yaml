name: Ilvane Ashgrove
player: Fay
as_of: 3
race: elf
class: wizard
level: 2
alignment: neutral good
abilities: {strength: 9, dexterity: 16, constitution: 10, intelligence: 15, wisdom: 12, charisma: 11}
hp: 5/7
hp_gains: {2: 3}
xp: 2950
by_ruling: true
primes: [intelligence, dexterity]
spells:
- {name: Light, level: 0}
- {name: Mage Hand, level: 0}
- {name: Detect Magic, level: 0}
- {name: Message, level: 0}
- {name: Sleep, level: 1}
- {name: Magic Missile, level: 1}
- {name: Shield, level: 1}
- {name: Web, level: 2}
prepared: [Light, Mage Hand, Detect Magic, Message, Sleep, Magic Missile, Shield]
casts: {0: 2}
wounds: 1
weapons:
- {name: Staff}
gear:
- name: Backpack
  holds:
  - {name: Spell book, ev: 2}
  - {name: Ink}
  - {name: Quill}
- Spell component pouch
- {name: Salt book, ev: 1, note: one chapter longer than her own}
- 4 Rations
- Bandages
coins: 142 gp
reminders: [knows who keeps the light]
notes: Is writing a treatise on mirages, and suspects that some of her sources were.
