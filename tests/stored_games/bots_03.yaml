seed: 102175
options: {ties: random}
players:
  Ivro: Assistant
  Ciro: Town Crier
  Gina: Cursed Civilian
  Faro: Exorcist
  Mivi: Fortune Apprentice
  Elna: White Werewolf
  Fana: Coroner
  Mita: Prophetic Hag
phases:
  Day 0:
  Night 1:
    - Ivro: target Ciro
    - Wolfpack: attack Elna in wolfpack
  Day 1:

sent:
  - Day 0/Ciro/1: 'role-card {"role": "Town Crier"}'
  - Day 0/Elna/1: 'role-card {"role": "White Werewolf"}'
  - Day 0/Fana/1: 'role-card {"role": "Coroner"}'
  - Day 0/Faro/1: 'role-card {"role": "Exorcist"}'
  - Day 0/Gina/1: 'role-card {"role": "Cursed Civilian"}'
  - Day 0/Ivro/1: 'role-card {"role": "Assistant"}'
  - Day 0/Mita/1: 'role-card {"role": "Prophetic Hag"}'
  - Day 0/Mivi/1: 'role-card {"role": "Fortune Apprentice"}'
  - Day 0/Town/1: 'game-start {"living": ["Ciro", "Elna", "Fana", "Faro", "Gina", "Ivro", "Mita", "Mivi"]}'
  - Day 0/Elna/2: 'imitation {"role": "Wolf"}'
  - Day 0/Wolfpack/1: 'members {"channel": "Wolfpack", "members": ["Elna"]}'
  - Day 0/Ciro/2: 'check-result {"asks": "role", "result": "Exorcist", "target": "Faro"}'
  - Day 0/Town/2: 'phase-start {"living": ["Ciro", "Elna", "Fana", "Faro", "Gina", "Ivro", "Mita", "Mivi"], "phase": "Night 1", "polls": []}'
  - Night 1/Ivro/1: 'receipt {"action": "target Ciro", "final": true}'
  - Night 1/Wolfpack/1: 'poll-result {"poll": "wolfpack", "tally": {}, "winner": "Elna"}'
  - Night 1/Town/1: 'death {"lynched": false, "player": "Elna"}'
  - Night 1/Wolfpack/2: 'attack-result {"attacker": "Elna", "success": true, "target": "Elna"}'
  - Night 1/Fana/1: 'cause-of-death {"player": "Elna", "role": "White Werewolf", "type": "kill"}'
  - Night 1/Town/2: 'game-over {"winners": ["Ciro", "Fana", "Faro", "Gina", "Ivro", "Mivi"], "won": ["Townsfolk"]}'
