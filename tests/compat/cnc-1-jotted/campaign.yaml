# An example campaign. It is fiction, players and all.
format: 1
name: The Drowned Toll
system: cnc
house_rules: [mep, negative-hp, bandages]
stash: {coins: 120 gp, gear: [9 rations, 4 gems]}
