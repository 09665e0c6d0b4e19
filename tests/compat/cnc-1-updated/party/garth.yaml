name: Garth of Nine Wells
player: Eli
as_of: 3
race: human
class: fighter
level: 2
alignment: lawful neutral
abilities: {strength: 16, dexterity: 13, constitution: 14, intelligence: 9, wisdom: 10, charisma: 11}
hp: 8/19
hp_gains: {2: 8}
xp: 2950
injuries:
- name: Pinched sword arm
  bonuses: {initiative: -1}
primes: [strength, constitution, charisma]
specialization: Longsword
weapons: [Longsword, Dagger]
armor: Chain mail shirt
shield: Medium wooden shield
helm: Pot helm
gear:
- name: Backpack
  holds: [Bedroll, Whetstone, Rations, 2 Torch]
- Waterskin
- 4 Rations
- Bandages
coins: 129 gp
notes: Has guarded forty caravans, and talks about the thirty-nine that arrived.
