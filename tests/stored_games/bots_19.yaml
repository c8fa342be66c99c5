seed: 105876
options: {}
players:
  Gina: Flute Player
  Bevi: Stalker
  Joro: Horseman
  Favi: Cult Leader
  Cina: Scared Wolf
  Fata: Cult Acolyte
phases:
  Day 0:
  Night 1:
    - Gina: enchant Bevi
    - Joro: doom Fata
    - Cina: vote Favi in wolfpack
  Day 1:
    - Joro: doom Cina, Bevi next phase
    - Town: lynch Gina in lynch
    - Bevi: vote Joro in election
    - Cina: vote Joro in election
    - Fata: vote Joro in election
    - Joro: vote Joro in election
  Night 2:
    - Cina: vote Fata in wolfpack
    - Cult: attack Cina in cult
  Day 2:
    - Moderator: set Cina as Fletcher
    - Cina: vote Joro in lynch
    - Joro: vote Joro in lynch
    - Town: elect Bevi in election
  Night 3:

sent:
  - Day 0/Bevi/1: 'role-card {"role": "Stalker"}'
  - Day 0/Cina/1: 'role-card {"role": "Scared Wolf"}'
  - Day 0/Fata/1: 'role-card {"role": "Cult Acolyte"}'
  - Day 0/Favi/1: 'role-card {"role": "Cult Leader"}'
  - Day 0/Gina/1: 'role-card {"role": "Flute Player"}'
  - Day 0/Joro/1: 'role-card {"role": "Horseman"}'
  - Day 0/Town/1: 'game-start {"living": ["Bevi", "Cina", "Fata", "Favi", "Gina", "Joro"]}'
  - Day 0/Wolfpack/1: 'members {"channel": "Wolfpack", "members": ["Cina"]}'
  - Day 0/Cult/1: 'members {"channel": "Cult", "members": ["Fata", "Favi"]}'
  - Day 0/Flutes/1: 'members {"channel": "Flutes", "members": ["Gina"]}'
  - Day 0/Joro/2: 'role-change {"role": "Horseman of War"}'
  - Day 0/Town/2: 'phase-start {"living": ["Bevi", "Cina", "Fata", "Favi", "Gina", "Joro"], "phase": "Night 1", "polls": []}'
  - Night 1/Gina/1: 'receipt {"action": "enchant Bevi", "final": true}'
  - Night 1/Bevi/1: 'marked {"effect": "enchanted"}'
  - Night 1/Enchanted/1: 'members {"channel": "Enchanted", "members": ["Bevi"]}'
  - Night 1/Joro/1: 'receipt {"action": "doom Fata", "final": true}'
  - Night 1/Fata/1: 'marked {"effect": "doomed"}'
  - Night 1/Wolfpack/1: 'poll-result {"poll": "wolfpack", "tally": {"Favi": 1}, "winner": "Favi"}'
  - Night 1/Town/1: 'death {"lynched": false, "player": "Favi"}'
  - Night 1/Wolfpack/2: 'attack-result {"attacker": "Cina", "success": true, "target": "Favi"}'
  - Night 1/Town/2: 'phase-start {"living": ["Bevi", "Cina", "Fata", "Gina", "Joro"], "phase": "Day 1", "polls": ["lynch", "election for Mayor"]}'
  - Day 1/Joro/1: 'receipt {"action": "doom Cina, Bevi next phase", "final": false}'
  - Day 1/Town/1: 'poll-result {"poll": "lynch", "tally": {}, "winner": "Gina"}'
  - Day 1/Town/2: 'poll-result {"poll": "election", "tally": {"Joro": 3}, "winner": "Joro"}'
  - Day 1/Town/3: 'death {"lynched": true, "player": "Gina"}'
  - Day 1/Town/4: 'elected {"player": "Joro", "role": "Mayor"}'
  - Day 1/Joro/2: 'extra-role {"role": "Mayor"}'
  - Day 1/Fata/1: 'role-change {"role": "Cult Leader"}'
  - Day 1/Cult/1: 'members {"channel": "Cult", "members": ["Fata"]}'
  - Day 1/Town/5: 'phase-start {"living": ["Bevi", "Cina", "Fata", "Joro"], "phase": "Night 2", "polls": []}'
  - Night 2/Cina/1: 'marked {"effect": "doomed"}'
  - Night 2/Bevi/1: 'marked {"effect": "doomed"}'
  - Night 2/Joro/1: 'role-change {"role": "Apocalyptic Horseman"}'
  - Night 2/Wolfpack/1: 'poll-result {"poll": "wolfpack", "tally": {"Fata": 1}, "winner": "Fata"}'
  - Night 2/Cult/1: 'poll-result {"poll": "cult", "tally": {}, "winner": "Cina"}'
  - Night 2/Town/1: 'death {"lynched": false, "player": "Fata"}'
  - Night 2/Cina/2: 'attacked {}'
  - Night 2/Wolfpack/2: 'attack-result {"attacker": "Cina", "success": true, "target": "Fata"}'
  - Night 2/Cult/2: 'attack-result {"attacker": "Fata", "success": false, "target": "Cina"}'
  - Night 2/Town/2: 'phase-start {"living": ["Bevi", "Cina", "Joro"], "phase": "Day 2", "polls": ["lynch", "election for Reporter"]}'
  - Day 2/Cina/1: 'role-change {"role": "Fletcher"}'
  - Day 2/Town/1: 'poll-result {"poll": "lynch", "tally": {"Joro": 2}, "winner": "Joro"}'
  - Day 2/Town/2: 'poll-result {"poll": "election", "tally": {}, "winner": "Bevi"}'
  - Day 2/Town/3: 'death {"lynched": true, "player": "Joro"}'
  - Day 2/Town/4: 'elected {"player": "Bevi", "role": "Reporter"}'
  - Day 2/Bevi/1: 'extra-role {"role": "Reporter"}'
  - Day 2/Bevi/2: 'report {"player": "Fata", "role": "Cult Acolyte"}'
  - Day 2/Bevi/3: 'report {"player": "Favi", "role": "Cult Leader"}'
  - Day 2/Bevi/4: 'report {"player": "Gina", "role": "Flute Player"}'
  - Day 2/Bevi/5: 'report {"player": "Joro", "role": "Horseman"}'
  - Day 2/Cina/2: 'default {"action": "arm Bevi"}'
  - Day 2/Bevi/6: 'extra-role {"role": "Fletcher''s Customer"}'
  - Day 2/Town/5: 'game-over {"winners": ["Bevi", "Cina", "Fata", "Favi"], "won": ["Townsfolk"]}'
