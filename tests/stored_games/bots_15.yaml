seed: 104099
options: {ties: random}
players:
  Ciro: Lone Wolf
  Luro: Town Crier
  Luvi: Horseman of War
  Gina: Knowledgeable Wolf
  Favi: Baroness
  Elta: Wolf Cub
  Miro: White Werewolf
  Fata: Baker
  Alna: Baker
phases:
  Day 0:
    - Favi: select Coroner
  Night 1:
    - Ciro: attack Elta
    - Luvi: doom Miro at end
    - Luvi: doom Ciro, Fata
    - Wolfpack: attack Favi in wolfpack
  Day 1:
    - Moderator: modkill Fata at end
    - Town: lynch Alna in lynch
    - Elta: vote Miro in election
    - Fata: vote Miro in election
    - Gina: vote Miro in election
    - Luro: vote Miro in election
    - Luvi: vote Miro in election
    - Miro: vote Miro in election
  Night 2:
    - Miro: attack Elta
    - Gina: vote Miro in wolfpack
    - Miro: vote Miro in wolfpack
  Day 2:
    - Town: lynch Luro in lynch
    - Town: elect Luro in election
  Night 3:
    - Gina: vote Gina in wolfpack
    - Wolfpack: attack Luvi in wolfpack 2
  Day 3:

sent:
  - Day 0/Alna/1: 'role-card {"role": "Baker"}'
  - Day 0/Ciro/1: 'role-card {"role": "Lone Wolf"}'
  - Day 0/Elta/1: 'role-card {"role": "Wolf Cub"}'
  - Day 0/Fata/1: 'role-card {"role": "Baker"}'
  - Day 0/Favi/1: 'role-card {"role": "Baroness"}'
  - Day 0/Gina/1: 'role-card {"role": "Knowledgeable Wolf"}'
  - Day 0/Luro/1: 'role-card {"role": "Town Crier"}'
  - Day 0/Luvi/1: 'role-card {"role": "Horseman of War"}'
  - Day 0/Miro/1: 'role-card {"role": "White Werewolf"}'
  - Day 0/Town/1: 'game-start {"living": ["Alna", "Ciro", "Elta", "Fata", "Favi", "Gina", "Luro", "Luvi", "Miro"]}'
  - Day 0/Miro/2: 'imitation {"role": "Knowledgeable Wolf"}'
  - Day 0/Bakers/1: 'members {"channel": "Bakers", "members": ["Alna", "Fata"]}'
  - Day 0/Wolfpack/1: 'members {"channel": "Wolfpack", "members": ["Elta", "Gina", "Miro"]}'
  - Day 0/Favi/2: 'receipt {"action": "select Coroner", "final": false}'
  - Day 0/Luro/2: 'check-result {"asks": "role", "result": "Baker", "target": "Alna"}'
  - Day 0/Town/2: 'phase-start {"living": ["Alna", "Ciro", "Elta", "Fata", "Favi", "Gina", "Luro", "Luvi", "Miro"], "phase": "Night 1", "polls": []}'
  - Night 1/Ciro/1: 'receipt {"action": "attack Elta", "final": false}'
  - Night 1/Luvi/1: 'receipt {"action": "doom Miro at end", "final": false}'
  - Night 1/Luvi/2: 'receipt {"action": "doom Ciro, Fata", "final": true, "replaces": ["doom Miro at end"]}'
  - Night 1/Ciro/2: 'marked {"effect": "doomed"}'
  - Night 1/Fata/1: 'marked {"effect": "doomed"}'
  - Night 1/Wolfpack/1: 'poll-result {"poll": "wolfpack", "tally": {}, "winner": "Favi"}'
  - Night 1/Town/1: 'death {"lynched": false, "player": "Ciro"}'
  - Night 1/Town/2: 'death {"lynched": false, "player": "Favi"}'
  - Night 1/Wolfpack/2: 'attack-result {"attacker": "Miro", "success": true, "target": "Favi"}'
  - Night 1/Town/3: 'phase-start {"living": ["Alna", "Elta", "Fata", "Gina", "Luro", "Luvi", "Miro"], "phase": "Day 1", "polls": ["lynch", "election for Mayor"]}'
  - Day 1/Town/1: 'modkill {"player": "Fata"}'
  - Day 1/Town/2: 'death {"lynched": false, "player": "Fata"}'
  - Day 1/Town/3: 'poll-result {"poll": "lynch", "tally": {}, "winner": "Alna"}'
  - Day 1/Town/4: 'poll-result {"poll": "election", "tally": {"Miro": 5}, "winner": "Miro"}'
  - Day 1/Town/5: 'death {"lynched": true, "player": "Alna"}'
  - Day 1/Town/6: 'elected {"player": "Miro", "role": "Mayor"}'
  - Day 1/Miro/1: 'extra-role {"role": "Mayor"}'
  - Day 1/Town/7: 'phase-start {"living": ["Elta", "Gina", "Luro", "Luvi", "Miro"], "phase": "Night 2", "polls": []}'
  - Night 2/Miro/1: 'receipt {"action": "attack Elta", "final": false}'
  - Night 2/Wolfpack/1: 'poll-result {"poll": "wolfpack", "tally": {"Miro": 2}, "winner": "Miro"}'
  - Night 2/Town/1: 'death {"lynched": false, "player": "Elta"}'
  - Night 2/Town/2: 'death {"lynched": false, "player": "Miro"}'
  - Night 2/Wolfpack/2: 'attack-result {"attacker": "Gina", "success": true, "target": "Miro"}'
  - Night 2/Town/3: 'phase-start {"living": ["Gina", "Luro", "Luvi"], "phase": "Day 2", "polls": ["lynch", "election for Mayor"]}'
  - Day 2/Town/1: 'poll-result {"poll": "lynch", "tally": {}, "winner": "Luro"}'
  - Day 2/Town/2: 'poll-result {"poll": "election", "tally": {}, "winner": "Luro"}'
  - Day 2/Town/3: 'death {"lynched": true, "player": "Luro"}'
  - Day 2/Town/4: 'election-void {"office": "Mayor"}'
  - Day 2/Wolfpack/1: 'polls-open {"polls": ["wolfpack", "wolfpack 2"], "verb": "attack"}'
  - Day 2/Town/5: 'phase-start {"living": ["Gina", "Luvi"], "phase": "Night 3", "polls": []}'
  - Night 3/Wolfpack/1: 'poll-result {"poll": "wolfpack", "tally": {"Gina": 1}, "winner": "Gina"}'
  - Night 3/Wolfpack/2: 'poll-result {"poll": "wolfpack 2", "tally": {}, "winner": "Luvi"}'
  - Night 3/Town/1: 'death {"lynched": false, "player": "Gina"}'
  - Night 3/Town/2: 'death {"lynched": false, "player": "Luvi"}'
  - Night 3/Wolfpack/3: 'attack-result {"attacker": "Gina", "success": true, "target": "Gina"}'
  - Night 3/Wolfpack/4: 'attack-result {"attacker": "Gina", "success": true, "target": "Luvi"}'
  - Night 3/Town/3: 'game-over {"winners": [], "won": []}'
