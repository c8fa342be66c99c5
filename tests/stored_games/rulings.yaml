seed: 1
title: Substitutes
players:
  Ada: Devil
  Wil: Wolf
  Wyn: Wolf
  Eve: Fortune Teller
  Cal: Citizen
  Cam: Citizen
  Col: Citizen
  Cy: Citizen
phases:
  Day 0:
  Night 1:
    - Moderator: replace Wil with Zoë
    - Moderator: kill Cy
    - Wolfpack: attack Cal
  Day 1:
    - Moderator: revive Cy
    - Moderator: tell Cy Welcome back
    - Town: lynch Ada
  Night 2:
    - Wolfpack: attack Cam
    - Eve: check Zoë
  Day 2:
    - Town: lynch Wyn
  Night 3:
    - Wolfpack: attack Eve
  Day 3:
    - Town: lynch Zoë
  Night 4:

sent:
  - Day 0/Ada/1: 'role-card {"role": "Devil"}'
  - Day 0/Cal/1: 'role-card {"role": "Citizen"}'
  - Day 0/Cam/1: 'role-card {"role": "Citizen"}'
  - Day 0/Col/1: 'role-card {"role": "Citizen"}'
  - Day 0/Cy/1: 'role-card {"role": "Citizen"}'
  - Day 0/Eve/1: 'role-card {"role": "Fortune Teller"}'
  - Day 0/Wil/1: 'role-card {"role": "Wolf"}'
  - Day 0/Wyn/1: 'role-card {"role": "Wolf"}'
  - Day 0/Town/1: 'game-start {"living": ["Ada", "Cal", "Cam", "Col", "Cy", "Eve", "Wil", "Wyn"]}'
  - Day 0/Hell/1: 'members {"channel": "Hell", "members": ["Ada"]}'
  - Day 0/Wolfpack/1: 'members {"channel": "Wolfpack", "members": ["Wil", "Wyn"]}'
  - Day 0/Ada/2: 'default {"action": "disguise Citizen"}'
  - Day 0/Town/2: 'phase-start {"living": ["Ada", "Cal", "Cam", "Col", "Cy", "Eve", "Wil", "Wyn"], "phase": "Night 1", "polls": []}'
  - Night 1/Town/1: 'substitution {"old": "Wil", "player": "Zoë"}'
  - Night 1/Zoë/1: 'seated {"extras": [], "role": "Wolf"}'
  - Night 1/Town/2: 'death {"lynched": false, "player": "Cy"}'
  - Night 1/Wolfpack/1: 'poll-result {"poll": "wolfpack", "tally": {}, "winner": "Cal"}'
  - Night 1/Town/3: 'death {"lynched": false, "player": "Cal"}'
  - Night 1/Wolfpack/2: 'attack-result {"attacker": "Wyn", "success": true, "target": "Cal"}'
  - Night 1/Town/4: 'phase-start {"living": ["Ada", "Cam", "Col", "Eve", "Wyn", "Zoë"], "phase": "Day 1", "polls": ["lynch", "election for Mayor"]}'
  - Day 1/Town/1: 'revival {"player": "Cy"}'
  - Day 1/Cy/1: 'note {"text": "Welcome back"}'
  - Day 1/Town/2: 'poll-result {"poll": "lynch", "tally": {}, "winner": "Ada"}'
  - Day 1/Town/3: 'death {"lynched": true, "player": "Ada"}'
  - Day 1/Town/4: 'phase-start {"living": ["Cam", "Col", "Cy", "Eve", "Wyn", "Zoë"], "phase": "Night 2", "polls": []}'
  - Night 2/Eve/1: 'receipt {"action": "check Zoë", "final": true}'
  - Night 2/Eve/2: 'check-result {"asks": "role", "result": "Wolf", "target": "Zoë"}'
  - Night 2/Wolfpack/1: 'poll-result {"poll": "wolfpack", "tally": {}, "winner": "Cam"}'
  - Night 2/Town/1: 'death {"lynched": false, "player": "Cam"}'
  - Night 2/Wolfpack/2: 'attack-result {"attacker": "Zoë", "success": true, "target": "Cam"}'
  - Night 2/Town/2: 'phase-start {"living": ["Col", "Cy", "Eve", "Wyn", "Zoë"], "phase": "Day 2", "polls": ["lynch", "election for Mayor"]}'
  - Day 2/Town/1: 'poll-result {"poll": "lynch", "tally": {}, "winner": "Wyn"}'
  - Day 2/Town/2: 'death {"lynched": true, "player": "Wyn"}'
  - Day 2/Town/3: 'phase-start {"living": ["Col", "Cy", "Eve", "Zoë"], "phase": "Night 3", "polls": []}'
  - Night 3/Wolfpack/1: 'poll-result {"poll": "wolfpack", "tally": {}, "winner": "Eve"}'
  - Night 3/Town/1: 'death {"lynched": false, "player": "Eve"}'
  - Night 3/Wolfpack/2: 'attack-result {"attacker": "Zoë", "success": true, "target": "Eve"}'
  - Night 3/Town/2: 'phase-start {"living": ["Col", "Cy", "Zoë"], "phase": "Day 3", "polls": ["lynch", "election for Mayor"]}'
  - Day 3/Town/1: 'poll-result {"poll": "lynch", "tally": {}, "winner": "Zoë"}'
  - Day 3/Town/2: 'death {"lynched": true, "player": "Zoë"}'
  - Day 3/Town/3: 'game-over {"winners": ["Cal", "Cam", "Col", "Cy", "Eve"], "won": ["Townsfolk"]}'
