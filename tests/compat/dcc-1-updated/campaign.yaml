format: 1
name: The Bell Under the Mere
system: dcc
paper: letter
as_of: 6
house_rules: {party-size: true, quick-turns: true, session-initiative: true, grid-tactics: true, last-stand: true, roll-the-body: true, rations-to-recover: true, luck-reset: true}
stash:
  gear:
  - Longsword
  - {name: Vestry door, note: floats}
  - {name: Silver chalice, worth: 80 gp}
