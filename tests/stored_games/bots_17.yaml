seed: 100164
options: {}
players:
  Bena: Innkeeper
  Ivna: Fortune Apprentice
  Elna: Citizen
  Doro: Howling Wolf
  Dota: Cult Acolyte
  Dona: Aura Teller
phases:
  Day 0:
    - Doro: cry masking
  Night 1:
    - Bena: check Royal Knight
    - Doro: vote Bena in wolfpack
  Day 1:
    - Doro: cry striking
    - Dona: vote Ivna in lynch
    - Doro: vote Ivna in lynch
    - Dota: vote Ivna in lynch
    - Elna: vote Ivna in lynch
    - Ivna: vote Doro in lynch
    - Town: elect Ivna in election
  Night 2:
    - Dona: check Doro
    - Doro: vote Doro in wolfpack
    - Wolfpack: attack Doro in wolfpack 2
  Day 2:

sent:
  - Day 0/Bena/1: 'role-card {"role": "Innkeeper"}'
  - Day 0/Dona/1: 'role-card {"role": "Aura Teller"}'
  - Day 0/Doro/1: 'role-card {"role": "Howling Wolf"}'
  - Day 0/Dota/1: 'role-card {"role": "Cult Acolyte"}'
  - Day 0/Elna/1: 'role-card {"role": "Citizen"}'
  - Day 0/Ivna/1: 'role-card {"role": "Fortune Apprentice"}'
  - Day 0/Town/1: 'game-start {"living": ["Bena", "Dona", "Doro", "Dota", "Elna", "Ivna"]}'
  - Day 0/Wolfpack/1: 'members {"channel": "Wolfpack", "members": ["Doro"]}'
  - Day 0/Doro/2: 'receipt {"action": "cry masking", "final": false}'
  - Day 0/Town/2: 'howl {}'
  - Day 0/Town/3: 'phase-start {"living": ["Bena", "Dona", "Doro", "Dota", "Elna", "Ivna"], "phase": "Night 1", "polls": []}'
  - Night 1/Bena/1: 'receipt {"action": "check Royal Knight", "final": true}'
  - Night 1/Bena/2: 'check-result {"asks": "count", "result": 0, "target": "Royal Knight"}'
  - Night 1/Wolfpack/1: 'poll-result {"poll": "wolfpack", "tally": {"Bena": 1}, "winner": "Bena"}'
  - Night 1/Town/1: 'death {"lynched": false, "player": "Bena"}'
  - Night 1/Wolfpack/2: 'attack-result {"attacker": "Doro", "success": true, "target": "Bena"}'
  - Night 1/Ivna/1: 'role-change {"role": "Innkeeper"}'
  - Night 1/Town/2: 'phase-start {"living": ["Dona", "Doro", "Dota", "Elna", "Ivna"], "phase": "Day 1", "polls": ["lynch", "election for Mayor"]}'
  - Day 1/Doro/1: 'receipt {"action": "cry striking", "final": false}'
  - Day 1/Town/1: 'poll-result {"poll": "lynch", "tally": {"Doro": 1, "Ivna": 4}, "winner": "Ivna"}'
  - Day 1/Town/2: 'poll-result {"poll": "election", "tally": {}, "winner": "Ivna"}'
  - Day 1/Town/3: 'death {"lynched": true, "player": "Ivna"}'
  - Day 1/Town/4: 'election-void {"office": "Mayor"}'
  - Day 1/Town/5: 'howl {}'
  - Day 1/Wolfpack/1: 'polls-open {"polls": ["wolfpack", "wolfpack 2"], "verb": "attack"}'
  - Day 1/Town/6: 'phase-start {"living": ["Dona", "Doro", "Dota", "Elna"], "phase": "Night 2", "polls": []}'
  - Night 2/Dona/1: 'receipt {"action": "check Doro", "final": true}'
  - Night 2/Dona/2: 'check-result {"asks": "threat", "result": true, "target": "Doro"}'
  - Night 2/Wolfpack/1: 'poll-result {"poll": "wolfpack", "tally": {"Doro": 1}, "winner": "Doro"}'
  - Night 2/Wolfpack/2: 'poll-result {"poll": "wolfpack 2", "tally": {}, "winner": "Doro"}'
  - Night 2/Town/1: 'death {"lynched": false, "player": "Doro"}'
  - Night 2/Wolfpack/3: 'attack-result {"attacker": "Doro", "success": true, "target": "Doro"}'
  - Night 2/Wolfpack/4: 'attack-result {"attacker": "Doro", "success": true, "target": "Doro"}'
  - Night 2/Town/2: 'game-over {"winners": ["Bena", "Dona", "Dota", "Elna", "Ivna"], "won": ["Townsfolk"]}'
