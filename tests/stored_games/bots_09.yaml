seed: 102056
options: {ties: random}
players:
  Alta: Plague Doctor
  Nero: Plague Bearer
  Bevi: Juror
  Mivi: Juror
  Jona: Angel
  Ivvi: Cult Leader
  Givi: Idiot
  Elvi: Flute Player
  Kavi: Macho
phases:
  Day 0:
    - Elvi: enchant Nero next phase
    - Alta: cure Alta
  Night 1:
    - Alta: cure Alta next phase
    - Alta: check Nero at end
    - Nero: contaminate Alta
  Day 1:
    - Nero: contaminate Givi next phase
    - Town: lynch Nero in lynch
    - Bevi: vote Givi in election
    - Givi: vote Givi in election
    - Jona: vote Elvi in election
    - Mivi: vote Elvi in election
    - Nero: vote Elvi in election
  Night 2:
    - Jona: target nobody
    - Elvi: enchant Jona
    - Jury: check Mivi in jury
    - Ivvi: vote Kavi in cult
  Day 2:
    - Jona: target Bevi
    - Elvi: enchant Givi next phase if Elvi is not lynched
    - Elvi: double next phase
    - Bevi: vote Kavi in lynch
    - Elvi: vote Givi in lynch
    - Ivvi: vote Givi in lynch
    - Jona: vote Givi in lynch
    - Kavi: vote Kavi in lynch
    - Mivi: vote Givi in lynch
    - Town: elect Kavi in election
  Night 3:
    - Jona: target Ivvi
    - Bevi: vote Jona in jury
    - Cult: attack Elvi in cult
  Day 3:

sent:
  - Day 0/Alta/1: 'role-card {"role": "Plague Doctor"}'
  - Day 0/Bevi/1: 'role-card {"role": "Juror"}'
  - Day 0/Elvi/1: 'role-card {"role": "Flute Player"}'
  - Day 0/Givi/1: 'role-card {"role": "Idiot"}'
  - Day 0/Ivvi/1: 'role-card {"role": "Cult Leader"}'
  - Day 0/Jona/1: 'role-card {"role": "Angel"}'
  - Day 0/Kavi/1: 'role-card {"role": "Macho"}'
  - Day 0/Mivi/1: 'role-card {"role": "Juror"}'
  - Day 0/Nero/1: 'role-card {"role": "Plague Bearer"}'
  - Day 0/Town/1: 'game-start {"living": ["Alta", "Bevi", "Elvi", "Givi", "Ivvi", "Jona", "Kavi", "Mivi", "Nero"]}'
  - Day 0/Jury/1: 'members {"channel": "Jury", "members": ["Bevi", "Mivi"]}'
  - Day 0/Flutes/1: 'members {"channel": "Flutes", "members": ["Elvi"]}'
  - Day 0/Cult/1: 'members {"channel": "Cult", "members": ["Ivvi"]}'
  - Day 0/Plague Pit/1: 'members {"channel": "Plague Pit", "members": ["Nero"]}'
  - Day 0/Elvi/2: 'receipt {"action": "enchant Nero next phase", "final": false}'
  - Day 0/Alta/2: 'receipt {"action": "cure Alta", "final": true}'
  - Day 0/Town/2: 'phase-start {"living": ["Alta", "Bevi", "Elvi", "Givi", "Ivvi", "Jona", "Kavi", "Mivi", "Nero"], "phase": "Night 1", "polls": []}'
  - Night 1/Nero/1: 'marked {"effect": "enchanted"}'
  - Night 1/Enchanted/1: 'members {"channel": "Enchanted", "members": ["Nero"]}'
  - Night 1/Alta/1: 'receipt {"action": "cure Alta next phase", "final": false}'
  - Night 1/Alta/2: 'receipt {"action": "check Nero at end", "final": false}'
  - Night 1/Nero/2: 'receipt {"action": "contaminate Alta", "final": true}'
  - Night 1/Town/1: 'death {"lynched": false, "player": "Alta"}'
  - Night 1/Town/2: 'phase-start {"living": ["Bevi", "Elvi", "Givi", "Ivvi", "Jona", "Kavi", "Mivi", "Nero"], "phase": "Day 1", "polls": ["lynch", "election for Mayor"]}'
  - Day 1/Nero/1: 'receipt {"action": "contaminate Givi next phase", "final": false}'
  - Day 1/Town/1: 'poll-result {"poll": "lynch", "tally": {}, "winner": "Nero"}'
  - Day 1/Town/2: 'poll-result {"poll": "election", "tally": {"Elvi": 3, "Givi": 2}, "winner": "Elvi"}'
  - Day 1/Town/3: 'death {"lynched": true, "player": "Nero"}'
  - Day 1/Town/4: 'elected {"player": "Elvi", "role": "Mayor"}'
  - Day 1/Elvi/1: 'extra-role {"role": "Mayor"}'
  - Day 1/Town/5: 'phase-start {"living": ["Bevi", "Elvi", "Givi", "Ivvi", "Jona", "Kavi", "Mivi"], "phase": "Night 2", "polls": []}'
  - Night 2/Jona/1: 'receipt {"action": "target nobody", "final": true}'
  - Night 2/Elvi/1: 'receipt {"action": "enchant Jona", "final": true}'
  - Night 2/Jona/2: 'marked {"effect": "enchanted"}'
  - Night 2/Enchanted/1: 'members {"channel": "Enchanted", "members": ["Jona"]}'
  - Night 2/Jury/1: 'poll-result {"poll": "jury", "tally": {}, "winner": "Mivi"}'
  - Night 2/Cult/1: 'poll-result {"poll": "cult", "tally": {"Kavi": 1}, "winner": "Kavi"}'
  - Night 2/Jury/2: 'check-result {"asks": "role", "result": "Juror", "target": "Mivi"}'
  - Night 2/Kavi/1: 'attacked {"attacker": "Ivvi"}'
  - Night 2/Town/1: 'wounded {"player": "Kavi"}'
  - Night 2/Cult/2: 'attack-result {"attacker": "Ivvi", "success": false, "target": "Kavi"}'
  - Night 2/Town/2: 'phase-start {"living": ["Bevi", "Elvi", "Givi", "Ivvi", "Jona", "Kavi", "Mivi"], "phase": "Day 2", "polls": ["lynch", "election for Reporter"]}'
  - Day 2/Jona/1: 'receipt {"action": "target Bevi", "final": true}'
  - Day 2/Elvi/1: 'receipt {"action": "enchant Givi next phase if Elvi is not lynched", "final": false}'
  - Day 2/Elvi/2: 'receipt {"action": "double next phase", "final": false}'
  - Day 2/Town/1: 'poll-result {"poll": "lynch", "tally": {"Givi": 5, "Kavi": 2}, "winner": "Givi"}'
  - Day 2/Town/2: 'poll-result {"poll": "election", "tally": {}, "winner": "Kavi"}'
  - Day 2/Givi/1: 'vote-lost {}'
  - Day 2/Town/3: 'lynch-survived {"winner": "Givi"}'
  - Day 2/Town/4: 'elected {"player": "Kavi", "role": "Reporter"}'
  - Day 2/Kavi/1: 'extra-role {"role": "Reporter"}'
  - Day 2/Kavi/2: 'report {"player": "Alta", "role": "Plague Doctor"}'
  - Day 2/Kavi/3: 'report {"player": "Nero", "role": "Plague Bearer"}'
  - Day 2/Town/5: 'death {"lynched": false, "player": "Kavi"}'
  - Day 2/Town/6: 'phase-start {"living": ["Bevi", "Elvi", "Givi", "Ivvi", "Jona", "Mivi"], "phase": "Night 3", "polls": []}'
  - Night 3/Givi/1: 'marked {"effect": "enchanted"}'
  - Night 3/Enchanted/1: 'members {"channel": "Enchanted", "members": ["Givi", "Jona"]}'
  - Night 3/Elvi/1: 'lapse {"action": "double", "again": true, "why": "a second lynch can be called only while more than 15 players live"}'
  - Night 3/Jona/1: 'receipt {"action": "target Ivvi", "final": true}'
  - Night 3/Jury/1: 'poll-result {"poll": "jury", "tally": {"Jona": 1}, "winner": "Jona"}'
  - Night 3/Cult/1: 'poll-result {"poll": "cult", "tally": {}, "winner": "Elvi"}'
  - Night 3/Jury/2: 'check-result {"asks": "role", "result": "Angel", "target": "Jona"}'
  - Night 3/Town/1: 'jury-finding {"role": "Angel"}'
  - Night 3/Town/2: 'death {"lynched": false, "player": "Elvi"}'
  - Night 3/Cult/2: 'attack-result {"attacker": "Ivvi", "success": true, "target": "Elvi"}'
  - Night 3/Town/3: 'game-over {"winners": ["Bevi", "Givi", "Ivvi", "Kavi", "Mivi"], "won": ["Townsfolk"]}'
