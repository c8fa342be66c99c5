seed: 105213
options: {ties: random}
players:
  Gina: Grandma
  Ivro: Trickster
  Mivi: Devout Villager
  Giro: Knowledgeable Wolf
  Elta: Horseman of Death
  Dovi: Horseman of War
phases:
  Day 0:
    - Gina: invite Ivro, Dovi next phase
    - Dovi: doom Gina, Ivro next phase
  Night 1:
    - Giro: vote Giro in wolfpack
  Day 1:
    - Town: lynch Dovi in lynch
    - Town: elect Mivi in election
  Night 2:
    - Mivi: resign
    - Elta: doom Mivi
  Day 2:
    - Gina: invite Gina, Mivi next phase
    - Town: lynch Mivi in lynch
    - Elta: vote Elta in election
    - Gina: vote Elta in election
    - Ivro: vote Elta in election
    - Mivi: vote Elta in election
  Night 3:
    - Elta: attack Elta
  Day 3:
    - Town: lynch Elta in lynch
    - Elta: vote Gina in election
    - Gina: vote Gina in election
    - Ivro: vote Elta in election
  Night 4:

sent:
  - Day 0/Dovi/1: 'role-card {"role": "Horseman of War"}'
  - Day 0/Elta/1: 'role-card {"role": "Horseman of Death"}'
  - Day 0/Gina/1: 'role-card {"role": "Grandma"}'
  - Day 0/Giro/1: 'role-card {"role": "Knowledgeable Wolf"}'
  - Day 0/Ivro/1: 'role-card {"role": "Trickster"}'
  - Day 0/Mivi/1: 'role-card {"role": "Devout Villager"}'
  - Day 0/Town/1: 'game-start {"living": ["Dovi", "Elta", "Gina", "Giro", "Ivro", "Mivi"]}'
  - Day 0/Wolfpack/1: 'members {"channel": "Wolfpack", "members": ["Giro"]}'
  - Day 0/Gina/2: 'receipt {"action": "invite Ivro, Dovi next phase", "final": false}'
  - Day 0/Dovi/2: 'receipt {"action": "doom Gina, Ivro next phase", "final": false}'
  - Day 0/Town/2: 'phase-start {"living": ["Dovi", "Elta", "Gina", "Giro", "Ivro", "Mivi"], "phase": "Night 1", "polls": []}'
  - Night 1/Gina/1: 'no-vote {"player": "Ivro"}'
  - Night 1/Grandma's House/1: 'members {"channel": "Grandma''s House", "members": ["Dovi", "Ivro"]}'
  - Night 1/Gina/2: 'marked {"effect": "doomed"}'
  - Night 1/Ivro/1: 'marked {"effect": "doomed"}'
  - Night 1/Wolfpack/1: 'poll-result {"poll": "wolfpack", "tally": {"Giro": 1}, "winner": "Giro"}'
  - Night 1/Town/1: 'death {"lynched": false, "player": "Giro"}'
  - Night 1/Wolfpack/2: 'attack-result {"attacker": "Giro", "success": true, "target": "Giro"}'
  - Night 1/Town/2: 'phase-start {"living": ["Dovi", "Elta", "Gina", "Ivro", "Mivi"], "phase": "Day 1", "polls": ["lynch", "election for Mayor"]}'
  - Day 1/Town/1: 'poll-result {"poll": "lynch", "tally": {}, "winner": "Dovi"}'
  - Day 1/Town/2: 'poll-result {"poll": "election", "tally": {}, "winner": "Mivi"}'
  - Day 1/Town/3: 'death {"lynched": true, "player": "Dovi"}'
  - Day 1/Town/4: 'elected {"player": "Mivi", "role": "Mayor"}'
  - Day 1/Mivi/1: 'extra-role {"role": "Mayor"}'
  - Day 1/Town/5: 'phase-start {"living": ["Elta", "Gina", "Ivro", "Mivi"], "phase": "Night 2", "polls": []}'
  - Night 2/Mivi/1: 'receipt {"action": "resign", "final": false}'
  - Night 2/Elta/1: 'receipt {"action": "doom Mivi", "final": true}'
  - Night 2/Mivi/2: 'marked {"effect": "doomed"}'
  - Night 2/Elta/2: 'role-change {"role": "Apocalyptic Horseman"}'
  - Night 2/Town/1: 'resigned {"office": "Mayor"}'
  - Night 2/Town/2: 'phase-start {"living": ["Elta", "Gina", "Ivro", "Mivi"], "phase": "Day 2", "polls": ["lynch", "election for Mayor"]}'
  - Day 2/Gina/1: 'receipt {"action": "invite Gina, Mivi next phase", "final": false}'
  - Day 2/Town/1: 'poll-result {"poll": "lynch", "tally": {}, "winner": "Mivi"}'
  - Day 2/Town/2: 'poll-result {"poll": "election", "tally": {"Elta": 1}, "winner": "Elta"}'
  - Day 2/Town/3: 'death {"lynched": true, "player": "Mivi"}'
  - Day 2/Town/4: 'elected {"player": "Elta", "role": "Mayor"}'
  - Day 2/Elta/1: 'extra-role {"role": "Mayor"}'
  - Day 2/Town/5: 'phase-start {"living": ["Elta", "Gina", "Ivro"], "phase": "Night 3", "polls": []}'
  - Night 3/Gina/1: 'lapse {"action": "invite Gina, Mivi", "again": true, "why": "Mivi is dead"}'
  - Night 3/Elta/1: 'receipt {"action": "attack Elta", "final": false}'
  - Night 3/Elta/2: 'attack-result {"success": false, "target": "Elta"}'
  - Night 3/Town/1: 'phase-start {"living": ["Elta", "Gina", "Ivro"], "phase": "Day 3", "polls": ["lynch", "election for Reporter"]}'
  - Day 3/Town/1: 'poll-result {"poll": "lynch", "tally": {}, "winner": "Elta"}'
  - Day 3/Town/2: 'poll-result {"poll": "election", "tally": {"Gina": 2}, "winner": "Gina"}'
  - Day 3/Town/3: 'death {"lynched": true, "player": "Elta"}'
  - Day 3/Town/4: 'elected {"player": "Gina", "role": "Reporter"}'
  - Day 3/Gina/1: 'extra-role {"role": "Reporter"}'
  - Day 3/Gina/2: 'report {"player": "Dovi", "role": "Horseman of War"}'
  - Day 3/Gina/3: 'report {"player": "Elta", "role": "Horseman of Death"}'
  - Day 3/Gina/4: 'report {"player": "Giro", "role": "Knowledgeable Wolf"}'
  - Day 3/Gina/5: 'report {"player": "Mivi", "role": "Devout Villager"}'
  - Day 3/Town/5: 'game-over {"winners": ["Gina", "Ivro", "Mivi"], "won": ["Townsfolk"]}'
