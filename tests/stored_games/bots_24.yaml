seed: 100428
options: {}
players:
  Elna: Angel
  Neta: Horseman of War
  Favi: Wolf
  Dota: Horseman
  Luvi: Angel
  Mivi: Psychopath
phases:
  Day 0:
    - Luvi: target Dota
    - Mivi: disguise Neta as Greater Coyote
    - Elna: target Dota
    - Neta: doom Dota next phase
    - Neta: cancel doom
    - Elna: vote Dota in election
    - Favi: vote Elna in election
    - Luvi: vote Elna in election
    - Mivi: vote Elna in election
    - Neta: vote Elna in election
  Night 1:
    - Mivi: disguise Fortune Apprentice
    - Luvi: target Neta
    - Neta: doom Favi, Mivi
    - Elna as Monarch: target Luvi
    - Dota: doom Neta
    - Wolfpack: attack Elna in wolfpack
  Day 1:
    - Mivi: check Neta
    - Luvi: knight Mivi
    - Dota: vote Mivi in lynch
    - Favi: vote Mivi in lynch
    - Mivi: vote Mivi in lynch
    - Dota: vote Luvi in election
    - Favi: vote Luvi in election
    - Neta: vote Favi in election
  Night 2:
    - Dota: attack Luvi at end
    - Luvi as Angel: target Favi
    - Dota: attack Neta
    - Neta: attack Neta
    - Luvi as Monarch: target nobody
    - Wolfpack: attack Favi in wolfpack
  Day 2:

sent:
  - Day 0/Dota/1: 'role-card {"role": "Horseman"}'
  - Day 0/Elna/1: 'role-card {"role": "Angel"}'
  - Day 0/Favi/1: 'role-card {"role": "Wolf"}'
  - Day 0/Luvi/1: 'role-card {"role": "Angel"}'
  - Day 0/Mivi/1: 'role-card {"role": "Psychopath"}'
  - Day 0/Neta/1: 'role-card {"role": "Horseman of War"}'
  - Day 0/Town/1: 'game-start {"living": ["Dota", "Elna", "Favi", "Luvi", "Mivi", "Neta"]}'
  - Day 0/Mivi/2: 'list {"of": "victims", "players": ["Elna", "Neta"]}'
  - Day 0/Wolfpack/1: 'members {"channel": "Wolfpack", "members": ["Favi"]}'
  - Day 0/Luvi/2: 'receipt {"action": "target Dota", "final": true}'
  - Day 0/Mivi/3: 'receipt {"action": "disguise Neta as Greater Coyote", "final": true}'
  - Day 0/Elna/2: 'receipt {"action": "target Dota", "final": true}'
  - Day 0/Neta/2: 'receipt {"action": "doom Dota next phase", "final": false}'
  - Day 0/Neta/3: 'receipt {"action": "cancel doom", "final": false}'
  - Day 0/Town/2: 'poll-result {"poll": "election", "tally": {"Dota": 1, "Elna": 4}, "winner": "Elna"}'
  - Day 0/Town/3: 'elected {"player": "Elna", "role": "Monarch"}'
  - Day 0/Elna/3: 'extra-role {"role": "Monarch"}'
  - Day 0/Dota/2: 'role-change {"role": "Horseman of Death"}'
  - Day 0/Town/4: 'phase-start {"living": ["Dota", "Elna", "Favi", "Luvi", "Mivi", "Neta"], "phase": "Night 1", "polls": []}'
  - Night 1/Mivi/1: 'receipt {"action": "disguise Fortune Apprentice", "final": true}'
  - Night 1/Luvi/1: 'receipt {"action": "target Neta", "final": true}'
  - Night 1/Neta/1: 'receipt {"action": "doom Favi, Mivi", "final": true}'
  - Night 1/Favi/1: 'marked {"effect": "doomed"}'
  - Night 1/Mivi/2: 'marked {"effect": "doomed"}'
  - Night 1/Elna/1: 'receipt {"action": "target Luvi", "final": true}'
  - Night 1/Dota/1: 'receipt {"action": "doom Neta", "final": true}'
  - Night 1/Dota/2: 'role-change {"role": "Apocalyptic Horseman"}'
  - Night 1/Neta/2: 'role-change {"role": "Apocalyptic Horseman"}'
  - Night 1/Horsemen/1: 'members {"channel": "Horsemen", "members": ["Dota", "Neta"]}'
  - Night 1/Wolfpack/1: 'poll-result {"poll": "wolfpack", "tally": {}, "winner": "Elna"}'
  - Night 1/Town/1: 'death {"lynched": false, "player": "Elna"}'
  - Night 1/Luvi/2: 'extra-role {"role": "Monarch"}'
  - Night 1/Wolfpack/2: 'attack-result {"attacker": "Favi", "success": true, "target": "Elna"}'
  - Night 1/Town/2: 'phase-start {"living": ["Dota", "Favi", "Luvi", "Mivi", "Neta"], "phase": "Day 1", "polls": ["lynch", "election for Mayor"]}'
  - Day 1/Mivi/1: 'receipt {"action": "check Neta", "final": true}'
  - Day 1/Mivi/2: 'check-result {"asks": "role", "result": "Apocalyptic Horseman", "target": "Neta"}'
  - Day 1/Luvi/1: 'receipt {"action": "knight Mivi", "final": true}'
  - Day 1/Town/1: 'poll-result {"poll": "lynch", "tally": {"Mivi": 1}, "winner": "Mivi"}'
  - Day 1/Town/2: 'poll-result {"poll": "election", "tally": {"Favi": 1, "Luvi": 1}, "winner": null}'
  - Day 1/Town/3: 'death {"lynched": true, "player": "Mivi"}'
  - Day 1/Town/4: 'phase-start {"living": ["Dota", "Favi", "Luvi", "Neta"], "phase": "Night 2", "polls": []}'
  - Night 2/Dota/1: 'receipt {"action": "attack Luvi at end", "final": false}'
  - Night 2/Luvi/1: 'receipt {"action": "target Favi", "final": true}'
  - Night 2/Dota/2: 'receipt {"action": "attack Neta", "final": false, "replaces": ["attack Luvi at end"]}'
  - Night 2/Neta/1: 'receipt {"action": "attack Neta", "final": false}'
  - Night 2/Luvi/2: 'receipt {"action": "target nobody", "final": true}'
  - Night 2/Wolfpack/1: 'poll-result {"poll": "wolfpack", "tally": {}, "winner": "Favi"}'
  - Night 2/Town/1: 'death {"lynched": false, "player": "Favi"}'
  - Night 2/Dota/3: 'attack-result {"success": false, "target": "Neta"}'
  - Night 2/Neta/2: 'attack-result {"success": false, "target": "Neta"}'
  - Night 2/Wolfpack/2: 'attack-result {"attacker": "Favi", "success": true, "target": "Favi"}'
  - Night 2/Town/2: 'game-over {"winners": ["Dota", "Neta"], "won": ["Horsemen"]}'
