seed: 101577
options: {ties: random}
players:
  Giro: Archivist Fox
  Beta: Demon
  Dovi: Medium
  Bero: Devout Villager
  Nevi: Oracle
  Jona: Herald
  Fana: Assistant
  Ciro: Infecting Wolf
phases:
  Day 0:
    - Jona: select Trickster
    - Beta: soul attack Dovi
    - Fana: target Nevi
    - Beta: disguise Barber
  Night 1:
    - Jona: select Citizen
    - Fana: target Nevi
    - Wolfpack: attack Jona in wolfpack
  Day 1:
    - Town: lynch Nevi in lynch
    - Bero: vote Nevi in election
    - Beta: vote Nevi in election
    - Giro: vote Nevi in election
    - Nevi: vote Nevi in election
  Night 2:
    - Moderator: set Beta as Cupid Wolf
    - Wolfpack: attack Giro in wolfpack
  Day 2:
    - Bero: vote Fana in lynch
    - Ciro: vote Fana in lynch
    - Fana: vote Fana in lynch
    - Bero: vote Beta in election
    - Beta: vote Beta in election
    - Fana: vote Beta in election
  Night 3:
    - Moderator: modkill Ciro
    - Beta: vote Beta in wolfpack
  Day 3:

sent:
  - Day 0/Bero/1: 'role-card {"role": "Devout Villager"}'
  - Day 0/Beta/1: 'role-card {"role": "Demon"}'
  - Day 0/Ciro/1: 'role-card {"role": "Infecting Wolf"}'
  - Day 0/Dovi/1: 'role-card {"role": "Medium"}'
  - Day 0/Fana/1: 'role-card {"role": "Assistant"}'
  - Day 0/Giro/1: 'role-card {"role": "Archivist Fox"}'
  - Day 0/Jona/1: 'role-card {"role": "Herald"}'
  - Day 0/Nevi/1: 'role-card {"role": "Oracle"}'
  - Day 0/Town/1: 'game-start {"living": ["Bero", "Beta", "Ciro", "Dovi", "Fana", "Giro", "Jona", "Nevi"]}'
  - Day 0/Hell/1: 'members {"channel": "Hell", "members": ["Beta"]}'
  - Day 0/Wolfpack/1: 'members {"channel": "Wolfpack", "members": ["Ciro"]}'
  - Day 0/Jona/2: 'receipt {"action": "select Trickster", "final": true}'
  - Day 0/Beta/2: 'receipt {"action": "soul attack Dovi", "final": true}'
  - Day 0/Town/2: 'death {"lynched": false, "player": "Dovi"}'
  - Day 0/Beta/3: 'attack-result {"success": true, "target": "Dovi"}'
  - Day 0/Fana/2: 'receipt {"action": "target Nevi", "final": true}'
  - Day 0/Beta/4: 'receipt {"action": "disguise Barber", "final": true}'
  - Day 0/Town/3: 'phase-start {"living": ["Bero", "Beta", "Ciro", "Fana", "Giro", "Jona", "Nevi"], "phase": "Night 1", "polls": []}'
  - Night 1/Jona/1: 'receipt {"action": "select Citizen", "final": true}'
  - Night 1/Fana/1: 'receipt {"action": "target Nevi", "final": true}'
  - Night 1/Wolfpack/1: 'poll-result {"poll": "wolfpack", "tally": {}, "winner": "Jona"}'
  - Night 1/Ciro/1: 'default {"action": "infect Fana"}'
  - Night 1/Fana/2: 'redirected {}'
  - Night 1/Nevi/1: 'role-change {"role": "Wolf"}'
  - Night 1/Town/1: 'death {"lynched": false, "player": "Jona"}'
  - Night 1/Wolfpack/2: 'attack-result {"attacker": "Ciro", "success": true, "target": "Jona"}'
  - Night 1/Wolfpack/3: 'members {"channel": "Wolfpack", "members": ["Ciro", "Nevi"]}'
  - Night 1/Town/2: 'phase-start {"living": ["Bero", "Beta", "Ciro", "Fana", "Giro", "Nevi"], "phase": "Day 1", "polls": ["lynch", "election for Mayor"]}'
  - Day 1/Town/1: 'poll-result {"poll": "lynch", "tally": {}, "winner": "Nevi"}'
  - Day 1/Town/2: 'poll-result {"poll": "election", "tally": {"Nevi": 4}, "winner": "Nevi"}'
  - Day 1/Town/3: 'death {"lynched": true, "player": "Nevi"}'
  - Day 1/Town/4: 'election-void {"office": "Mayor"}'
  - Day 1/Town/5: 'phase-start {"living": ["Bero", "Beta", "Ciro", "Fana", "Giro"], "phase": "Night 2", "polls": []}'
  - Night 2/Beta/1: 'role-change {"role": "Cupid Wolf"}'
  - Night 2/Wolfpack/1: 'members {"channel": "Wolfpack", "members": ["Beta", "Ciro"]}'
  - Night 2/Wolfpack/2: 'poll-result {"poll": "wolfpack", "tally": {}, "winner": "Giro"}'
  - Night 2/Town/1: 'death {"lynched": false, "player": "Giro"}'
  - Night 2/Wolfpack/3: 'attack-result {"attacker": "Beta", "success": true, "target": "Giro"}'
  - Night 2/Town/2: 'phase-start {"living": ["Bero", "Beta", "Ciro", "Fana"], "phase": "Day 2", "polls": ["lynch", "election for Mayor"]}'
  - Day 2/Town/1: 'poll-result {"poll": "lynch", "tally": {"Fana": 3}, "winner": "Fana"}'
  - Day 2/Town/2: 'poll-result {"poll": "election", "tally": {"Beta": 3}, "winner": "Beta"}'
  - Day 2/Town/3: 'death {"lynched": true, "player": "Fana"}'
  - Day 2/Town/4: 'elected {"player": "Beta", "role": "Mayor"}'
  - Day 2/Beta/1: 'extra-role {"role": "Mayor"}'
  - Day 2/Town/5: 'phase-start {"living": ["Bero", "Beta", "Ciro"], "phase": "Night 3", "polls": []}'
  - Night 3/Town/1: 'modkill {"player": "Ciro"}'
  - Night 3/Town/2: 'death {"lynched": false, "player": "Ciro"}'
  - Night 3/Town/3: 'game-over {"winners": ["Bero", "Dovi", "Fana", "Jona"], "won": ["Townsfolk"]}'
