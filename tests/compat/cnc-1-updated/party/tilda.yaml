name: Tilda Brinehammer
player: Gus
as_of: 3
race: dwarf
class: cleric
level: 2
alignment: lawful good
deity: The Keeper of Wells
abilities: {strength: 13, dexterity: 9, constitution: 16, intelligence: 10, wisdom: 15, charisma: 12}
hp: 17
hp_gains: {2: 7}
xp: 2950
primes: [wisdom, constitution]
prepared: [Create Water, First Aid, Light, Detect Poison, Bless, Cure Light Wounds, Sanctuary]
casts: {0: 1}
weapons: [War hammer]
armor: Scale mail
gear:
- Wooden holy symbol
- name: Backpack
  holds:
  - {name: Rations, ev: 4, per: 7}
  - Bedroll
  - Hooded lantern
- 4 Rations
- Bandages
- {name: Tidewater flask, ev: 1, charges: 3, note: a gallon of the lost sea}
coins: 134 gp
