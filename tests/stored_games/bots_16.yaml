seed: 103963
options: {ties: random}
players:
  Bero: Exorcist
  Ciro: Flute Charmer
  Civi: Horseman
  Favi: Clairvoyant Fox
  Alta: Ravenkeeper
  Doro: Fletcher
  Alro: Runner
phases:
  Day 0:
    - Favi: check Ciro
    - Doro: arm Favi
    - Ciro: enchant Civi next phase
    - Bero: exorcise Bero
  Night 1:
    - Favi: target nobody at end
    - Alta: assign Civi
    - Favi: target Doro
  Day 1:
    - Favi: target Alro
    - Favi: check Alro
    - Bero: exorcise Civi
    - Alta: assign Favi next phase
    - Alro: vote Favi in lynch
    - Alta: vote Alro in lynch
    - Bero: vote Favi in lynch
    - Ciro: vote Alro in lynch
    - Civi: vote Alro in lynch
    - Doro: vote Favi in lynch
    - Favi: vote Favi in lynch
    - Alro: vote Civi in election
    - Alta: vote Alro in election
    - Bero: vote Civi in election
    - Ciro: vote Alro in election
    - Civi: vote Alro in election
    - Favi: vote Civi in election
  Night 2:
    - Civi: doom Alta
    - Ciro: enchant Doro at end
  Day 2:
    - Bero: exorcise Doro
    - Bero: vote Alro in lynch
    - Ciro: vote Alro in lynch
    - Doro: vote Alro in lynch
    - Alro: vote Civi in election
    - Ciro: vote Ciro in election
    - Civi: vote Ciro in election
    - Doro: vote Civi in election
  Night 3:
    - Ciro: enchant Alta at end
    - Civi: doom Ciro
    - Moderator: modkill Doro
    - Alta: assign Ciro
    - Ciro: enchant Civi
  Day 3:
    - Civi: doom Ciro next phase
    - Ciro: enchant Civi next phase
    - Bero: exorcise Ciro
    - Bero: vote Ciro in lynch
    - Ciro: vote Ciro in lynch
    - Bero: vote Ciro in election
    - Ciro: vote Ciro in election
    - Civi: vote Bero in election
  Night 4:
    - Civi: doom Bero
  Day 4:
    - Town: lynch Civi in lynch
    - Town: elect Civi in election
  Night 5:

sent:
  - Day 0/Alro/1: 'role-card {"role": "Runner"}'
  - Day 0/Alta/1: 'role-card {"role": "Ravenkeeper"}'
  - Day 0/Bero/1: 'role-card {"role": "Exorcist"}'
  - Day 0/Ciro/1: 'role-card {"role": "Flute Charmer"}'
  - Day 0/Civi/1: 'role-card {"role": "Horseman"}'
  - Day 0/Doro/1: 'role-card {"role": "Fletcher"}'
  - Day 0/Favi/1: 'role-card {"role": "Clairvoyant Fox"}'
  - Day 0/Town/1: 'game-start {"living": ["Alro", "Alta", "Bero", "Ciro", "Civi", "Doro", "Favi"]}'
  - Day 0/Ciro/2: 'role-change {"role": "Flute Player"}'
  - Day 0/Flutes/1: 'members {"channel": "Flutes", "members": ["Ciro"]}'
  - Day 0/Favi/2: 'receipt {"action": "check Ciro", "final": true}'
  - Day 0/Favi/3: 'check-result {"asks": "role", "result": "Flute Player", "target": "Ciro"}'
  - Day 0/Doro/2: 'receipt {"action": "arm Favi", "final": true}'
  - Day 0/Favi/4: 'extra-role {"role": "Fletcher''s Customer"}'
  - Day 0/Ciro/3: 'receipt {"action": "enchant Civi next phase", "final": false}'
  - Day 0/Bero/2: 'receipt {"action": "exorcise Bero", "final": true}'
  - Day 0/Bero/3: 'exorcism {"effects": [], "target": "Bero"}'
  - Day 0/Civi/2: 'role-change {"role": "Horseman of Death"}'
  - Day 0/Town/2: 'phase-start {"living": ["Alro", "Alta", "Bero", "Ciro", "Civi", "Doro", "Favi"], "phase": "Night 1", "polls": []}'
  - Night 1/Civi/1: 'marked {"effect": "enchanted"}'
  - Night 1/Enchanted/1: 'members {"channel": "Enchanted", "members": ["Civi"]}'
  - Night 1/Favi/1: 'receipt {"action": "target nobody at end", "final": false}'
  - Night 1/Alta/1: 'receipt {"action": "assign Civi", "final": true}'
  - Night 1/Favi/2: 'receipt {"action": "target Doro", "final": true, "replaces": ["target nobody at end"]}'
  - Night 1/Town/1: 'phase-start {"living": ["Alro", "Alta", "Bero", "Ciro", "Civi", "Doro", "Favi"], "phase": "Day 1", "polls": ["lynch", "election for Mayor"]}'
  - Day 1/Favi/1: 'receipt {"action": "target Alro", "final": true}'
  - Day 1/Favi/2: 'receipt {"action": "check Alro", "final": true}'
  - Day 1/Favi/3: 'check-result {"asks": "role", "result": "Runner", "target": "Alro"}'
  - Day 1/Bero/1: 'receipt {"action": "exorcise Civi", "final": true}'
  - Day 1/Ciro/1: 'mark-lifted {"effect": "enchanted", "player": "Civi"}'
  - Day 1/Bero/2: 'exorcism {"effects": ["enchanted"], "target": "Civi"}'
  - Day 1/Alta/1: 'receipt {"action": "assign Favi next phase", "final": false}'
  - Day 1/Town/1: 'poll-result {"poll": "lynch", "tally": {"Alro": 3, "Favi": 4}, "winner": "Favi"}'
  - Day 1/Town/2: 'poll-result {"poll": "election", "tally": {"Alro": 3, "Civi": 3}, "winner": "Civi"}'
  - Day 1/Town/3: 'death {"lynched": true, "player": "Favi"}'
  - Day 1/Town/4: 'elected {"player": "Civi", "role": "Mayor"}'
  - Day 1/Civi/1: 'extra-role {"role": "Mayor"}'
  - Day 1/Town/5: 'phase-start {"living": ["Alro", "Alta", "Bero", "Ciro", "Civi", "Doro"], "phase": "Night 2", "polls": []}'
  - Night 2/Alta/1: 'lapse {"action": "assign Favi", "again": true, "why": "Favi is dead"}'
  - Night 2/Civi/1: 'receipt {"action": "doom Alta", "final": true}'
  - Night 2/Alta/2: 'marked {"effect": "doomed"}'
  - Night 2/Ciro/1: 'receipt {"action": "enchant Doro at end", "final": false}'
  - Night 2/Doro/1: 'marked {"effect": "enchanted"}'
  - Night 2/Enchanted/1: 'members {"channel": "Enchanted", "members": ["Doro"]}'
  - Night 2/Alta/3: 'raven-report {"actor": "Civi", "target": "Alta"}'
  - Night 2/Town/1: 'phase-start {"living": ["Alro", "Alta", "Bero", "Ciro", "Civi", "Doro"], "phase": "Day 2", "polls": ["lynch", "election for Reporter"]}'
  - Day 2/Bero/1: 'receipt {"action": "exorcise Doro", "final": true}'
  - Day 2/Ciro/1: 'mark-lifted {"effect": "enchanted", "player": "Doro"}'
  - Day 2/Bero/2: 'exorcism {"effects": ["enchanted"], "target": "Doro"}'
  - Day 2/Town/1: 'poll-result {"poll": "lynch", "tally": {"Alro": 3}, "winner": "Alro"}'
  - Day 2/Town/2: 'poll-result {"poll": "election", "tally": {"Ciro": 3, "Civi": 2}, "winner": "Ciro"}'
  - Day 2/Town/3: 'death {"lynched": true, "player": "Alro"}'
  - Day 2/Town/4: 'elected {"player": "Ciro", "role": "Reporter"}'
  - Day 2/Ciro/2: 'extra-role {"role": "Reporter"}'
  - Day 2/Ciro/3: 'report {"player": "Alro", "role": "Runner"}'
  - Day 2/Ciro/4: 'report {"player": "Favi", "role": "Clairvoyant Fox"}'
  - Day 2/Town/5: 'phase-start {"living": ["Alta", "Bero", "Ciro", "Civi", "Doro"], "phase": "Night 3", "polls": []}'
  - Night 3/Ciro/1: 'receipt {"action": "enchant Alta at end", "final": false}'
  - Night 3/Civi/1: 'receipt {"action": "doom Ciro", "final": true}'
  - Night 3/Ciro/2: 'marked {"effect": "doomed"}'
  - Night 3/Town/1: 'modkill {"player": "Doro"}'
  - Night 3/Town/2: 'death {"lynched": false, "player": "Doro"}'
  - Night 3/Ciro/3: 'report {"player": "Doro", "role": "Fletcher"}'
  - Night 3/Alta/1: 'receipt {"action": "assign Ciro", "final": true}'
  - Night 3/Ciro/4: 'receipt {"action": "enchant Civi", "final": true, "replaces": ["enchant Alta at end"]}'
  - Night 3/Civi/2: 'marked {"effect": "enchanted"}'
  - Night 3/Enchanted/1: 'members {"channel": "Enchanted", "members": ["Civi"]}'
  - Night 3/Town/3: 'death {"lynched": false, "player": "Alta"}'
  - Night 3/Ciro/5: 'report {"player": "Alta", "role": "Ravenkeeper"}'
  - Night 3/Town/4: 'phase-start {"living": ["Bero", "Ciro", "Civi"], "phase": "Day 3", "polls": ["lynch", "election for Guardian"]}'
  - Day 3/Civi/1: 'receipt {"action": "doom Ciro next phase", "final": false}'
  - Day 3/Ciro/1: 'receipt {"action": "enchant Civi next phase", "final": false}'
  - Day 3/Bero/1: 'receipt {"action": "exorcise Ciro", "final": true}'
  - Day 3/Civi/2: 'mark-lifted {"effect": "doomed", "player": "Ciro"}'
  - Day 3/Bero/2: 'exorcism {"effects": ["doomed"], "target": "Ciro"}'
  - Day 3/Town/1: 'poll-result {"poll": "lynch", "tally": {"Ciro": 2}, "winner": "Ciro"}'
  - Day 3/Town/2: 'poll-result {"poll": "election", "tally": {"Bero": 2, "Ciro": 2}, "winner": "Ciro"}'
  - Day 3/Town/3: 'death {"lynched": true, "player": "Ciro"}'
  - Day 3/Town/4: 'election-void {"office": "Guardian"}'
  - Day 3/Town/5: 'phase-start {"living": ["Bero", "Civi"], "phase": "Night 4", "polls": []}'
  - Night 4/Civi/1: 'lapse {"action": "doom Ciro", "again": true, "why": "Ciro is dead"}'
  - Night 4/Civi/2: 'receipt {"action": "doom Bero", "final": true}'
  - Night 4/Bero/1: 'marked {"effect": "doomed"}'
  - Night 4/Civi/3: 'role-change {"role": "Apocalyptic Horseman"}'
  - Night 4/Town/1: 'phase-start {"living": ["Bero", "Civi"], "phase": "Day 4", "polls": ["lynch", "election for Reporter"]}'
  - Day 4/Town/1: 'poll-result {"poll": "lynch", "tally": {}, "winner": "Civi"}'
  - Day 4/Town/2: 'poll-result {"poll": "election", "tally": {}, "winner": "Civi"}'
  - Day 4/Town/3: 'death {"lynched": true, "player": "Civi"}'
  - Day 4/Town/4: 'election-void {"office": "Reporter"}'
  - Day 4/Town/5: 'game-over {"winners": ["Alro", "Alta", "Bero"], "won": ["Townsfolk"]}'
