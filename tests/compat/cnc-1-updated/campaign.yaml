format: 1
name: The Salt Road
system: cnc
paper: letter
as_of: 3
house_rules: {core-books: true, veteran-start: true, mep: true, negative-hp: true, bandages: true, rations-to-recover: true, disengage: true, combat-charts: true}
stash:
  gear:
  - Salt wagon
  - 2 Bandages
  - {name: Lighthouse coins, count: 4, worth: 10 gp}
