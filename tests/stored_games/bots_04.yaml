seed: 103860
options: {ties: random}
players:
  Elro: Plague Doctor
  Huna: Plague Bearer
  Nero: Runner
  Faro: Vicious Hag
  Givi: Psychic Wolf
  Beta: Devil
  Favi: Plague Carrier
  Jovi: Crowd Seeker
phases:
  Day 0:
    - Beta: disguise Executioner
    - Beta: soul attack Favi
    - Jovi: guess Faro as Cursed Civilian, Beta as Lone Wolf next phase
    - Beta: wager Faro
  Night 1:
    - Faro: wager check Givi
    - Faro: attack Nero
    - Huna: contaminate Jovi
    - Givi: guess Beta as Executioner
    - Wolfpack: attack Huna in wolfpack
  Day 1:
    - Givi: guess Givi as Reporter next phase
    - Beta: vote Jovi in lynch
    - Faro: vote Faro in lynch
    - Givi: vote Faro in lynch
    - Jovi: vote Faro in lynch
    - Town: elect Faro in election
  Night 2:
    - Givi: vote Givi in wolfpack
  Day 2:
    - Beta: vote Jovi in lynch
    - Town: elect Beta in election
  Night 3:

sent:
  - Day 0/Beta/1: 'role-card {"role": "Devil"}'
  - Day 0/Elro/1: 'role-card {"role": "Plague Doctor"}'
  - Day 0/Faro/1: 'role-card {"role": "Vicious Hag"}'
  - Day 0/Favi/1: 'role-card {"role": "Plague Carrier"}'
  - Day 0/Givi/1: 'role-card {"role": "Psychic Wolf"}'
  - Day 0/Huna/1: 'role-card {"role": "Plague Bearer"}'
  - Day 0/Jovi/1: 'role-card {"role": "Crowd Seeker"}'
  - Day 0/Nero/1: 'role-card {"role": "Runner"}'
  - Day 0/Town/1: 'game-start {"living": ["Beta", "Elro", "Faro", "Favi", "Givi", "Huna", "Jovi", "Nero"]}'
  - Day 0/Favi/2: 'plague-count {"count": 0}'
  - Day 0/Hell/1: 'members {"channel": "Hell", "members": ["Beta"]}'
  - Day 0/Plague Pit/1: 'members {"channel": "Plague Pit", "members": ["Favi", "Huna"]}'
  - Day 0/Wolfpack/1: 'members {"channel": "Wolfpack", "members": ["Givi"]}'
  - Day 0/Beta/2: 'receipt {"action": "disguise Executioner", "final": true}'
  - Day 0/Beta/3: 'receipt {"action": "soul attack Favi", "final": true}'
  - Day 0/Town/2: 'death {"lynched": false, "player": "Favi"}'
  - Day 0/Beta/4: 'attack-result {"success": true, "target": "Favi"}'
  - Day 0/Jovi/2: 'receipt {"action": "guess Faro as Cursed Civilian, Beta as Lone Wolf next phase", "final": false}'
  - Day 0/Beta/5: 'receipt {"action": "wager Faro", "final": false}'
  - Day 0/Faro/2: 'wager-offer {}'
  - Day 0/Beta/6: 'wager-sent {"target": "Faro"}'
  - Day 0/Town/3: 'phase-start {"living": ["Beta", "Elro", "Faro", "Givi", "Huna", "Jovi", "Nero"], "phase": "Night 1", "polls": []}'
  - Night 1/Jovi/1: 'guess-result {"correct": false, "role": "Cursed Civilian", "target": "Faro"}'
  - Night 1/Jovi/2: 'guess-result {"correct": false, "role": "Lone Wolf", "target": "Beta"}'
  - Night 1/Faro/1: 'receipt {"action": "wager check Givi", "final": true}'
  - Night 1/Beta/1: 'wager-choice {"option": "check", "target": "Givi"}'
  - Night 1/Faro/2: 'check-result {"asks": "role", "result": "Psychic Wolf", "target": "Givi"}'
  - Night 1/Beta/2: 'check-result {"asks": "role", "result": "Psychic Wolf", "target": "Givi"}'
  - Night 1/Beta/3: 'check-result {"asks": "role", "result": "Hag", "target": "Faro"}'
  - Night 1/Faro/3: 'receipt {"action": "attack Nero", "final": false}'
  - Night 1/Huna/1: 'receipt {"action": "contaminate Jovi", "final": true}'
  - Night 1/Givi/1: 'receipt {"action": "guess Beta as Executioner", "final": true}'
  - Night 1/Givi/2: 'guess-result {"correct": true, "role": "Executioner", "target": "Beta"}'
  - Night 1/Wolfpack/1: 'poll-result {"poll": "wolfpack", "tally": {}, "winner": "Huna"}'
  - Night 1/Town/1: 'death {"lynched": false, "player": "Elro"}'
  - Night 1/Town/2: 'death {"lynched": false, "player": "Huna"}'
  - Night 1/Town/3: 'death {"lynched": false, "player": "Nero"}'
  - Night 1/Town/4: 'ascension {"player": "Elro", "role": "Plague Doctor"}'
  - Night 1/Faro/4: 'attack-result {"success": true, "target": "Nero"}'
  - Night 1/Wolfpack/2: 'attack-result {"attacker": "Givi", "success": true, "target": "Huna"}'
  - Night 1/Town/5: 'phase-start {"living": ["Beta", "Faro", "Givi", "Jovi"], "phase": "Day 1", "polls": ["lynch", "election for Mayor"]}'
  - Day 1/Givi/1: 'receipt {"action": "guess Givi as Reporter next phase", "final": false}'
  - Day 1/Town/1: 'poll-result {"poll": "lynch", "tally": {"Faro": 3, "Jovi": 1}, "winner": "Faro"}'
  - Day 1/Town/2: 'poll-result {"poll": "election", "tally": {}, "winner": "Faro"}'
  - Day 1/Town/3: 'death {"lynched": true, "player": "Faro"}'
  - Day 1/Town/4: 'wronged {"team": "Townsfolk"}'
  - Day 1/Town/5: 'wronged {"team": "Werewolves"}'
  - Day 1/Town/6: 'election-void {"office": "Mayor"}'
  - Day 1/Town/7: 'phase-start {"living": ["Beta", "Givi", "Jovi"], "phase": "Night 2", "polls": []}'
  - Night 2/Givi/1: 'guess-result {"correct": false, "role": "Reporter", "target": "Givi"}'
  - Night 2/Wolfpack/1: 'poll-result {"poll": "wolfpack", "tally": {"Givi": 1}, "winner": "Givi"}'
  - Night 2/Town/1: 'death {"lynched": false, "player": "Givi"}'
  - Night 2/Wolfpack/2: 'attack-result {"attacker": "Givi", "success": true, "target": "Givi"}'
  - Night 2/Town/2: 'phase-start {"living": ["Beta", "Jovi"], "phase": "Day 2", "polls": ["lynch", "election for Mayor"]}'
  - Day 2/Town/1: 'poll-result {"poll": "lynch", "tally": {"Jovi": 1}, "winner": "Jovi"}'
  - Day 2/Town/2: 'poll-result {"poll": "election", "tally": {}, "winner": "Beta"}'
  - Day 2/Town/3: 'death {"lynched": true, "player": "Jovi"}'
  - Day 2/Town/4: 'elected {"player": "Beta", "role": "Mayor"}'
  - Day 2/Beta/1: 'extra-role {"role": "Mayor"}'
  - Day 2/Town/5: 'game-over {"winners": ["Beta", "Elro"], "won": ["Hell"]}'
