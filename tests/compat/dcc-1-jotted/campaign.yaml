format: 1
name: The Salt Cellar
system: dcc
house_rules: [roll-the-body]
stash: {coins: 90 gp, gear: [12 rations]}
