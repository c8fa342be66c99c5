seed: 102999
options: {}
players:
  Beta: Wolf Cub
  Fata: Archivist Fox
  Nevi: Huntress
  Mina: Lesser Coyote
  Nero: Greater Coyote
  Elvi: Horseman of Pestilence
  Ciro: Assistant
  Miro: Recluse
  Ivta: Corrupt Wolf
phases:
  Day 0:
    - Ciro: target Nero
    - Nevi: target Miro
  Night 1:
    - Elvi: doom Fata
    - Ciro: target Elvi
    - Beta: vote Nevi in wolfpack
    - Ivta: vote Nevi in wolfpack
  Day 1:
    - Fata: join
    - Elvi: doom Ivta next phase
    - Elvi: cancel doom
    - Ciro: target Elvi
    - Ciro: vote Nero in lynch
    - Elvi: vote Nero in lynch
    - Fata: vote Nero in lynch
    - Ivta: vote Nero in lynch
    - Mina: vote Nero in lynch
    - Nero: vote Nero in lynch
    - Town: elect Beta in election
  Night 2:
    - Ivta: corrupt Fata to 1
    - Elvi: doom Fata
    - Beta: vote Mina in wolfpack
    - Ivta: vote Mina in wolfpack
    - Mina: vote Mina in wolfpack
  Day 2:
    - Beta: double next phase
    - Ciro: target Elvi
    - Fata: check Werewolf Investigative, Solo Miscellaneous at end
    - Beta: resign
    - Beta: vote Elvi in lynch
    - Ciro: vote Elvi in lynch
    - Elvi: vote Elvi in lynch
    - Fata: vote Elvi in lynch
    - Ivta: vote Elvi in lynch
    - Ciro: vote Elvi in election
    - Elvi: vote Elvi in election
    - Fata: vote Elvi in election
    - Ivta: vote Elvi in election
  Night 3:
    - Wolfpack: attack Ciro in wolfpack
  Day 3:

sent:
  - Day 0/Beta/1: 'role-card {"role": "Wolf Cub"}'
  - Day 0/Ciro/1: 'role-card {"role": "Assistant"}'
  - Day 0/Elvi/1: 'role-card {"role": "Horseman of Pestilence"}'
  - Day 0/Fata/1: 'role-card {"role": "Archivist Fox"}'
  - Day 0/Ivta/1: 'role-card {"role": "Corrupt Wolf"}'
  - Day 0/Mina/1: 'role-card {"role": "Lesser Coyote"}'
  - Day 0/Miro/1: 'role-card {"role": "Recluse"}'
  - Day 0/Nero/1: 'role-card {"role": "Greater Coyote"}'
  - Day 0/Nevi/1: 'role-card {"role": "Huntress"}'
  - Day 0/Town/1: 'game-start {"living": ["Beta", "Ciro", "Elvi", "Fata", "Ivta", "Mina", "Miro", "Nero", "Nevi"]}'
  - Day 0/Wolfpack/1: 'members {"channel": "Wolfpack", "members": ["Beta", "Ivta"]}'
  - Day 0/Coyotes/1: 'members {"channel": "Coyotes", "members": ["Mina", "Nero"]}'
  - Day 0/Ciro/2: 'receipt {"action": "target Nero", "final": true}'
  - Day 0/Nevi/2: 'receipt {"action": "target Miro", "final": true}'
  - Day 0/Miro/2: 'visited {"ability": "target", "role": "Huntress"}'
  - Day 0/Town/2: 'phase-start {"living": ["Beta", "Ciro", "Elvi", "Fata", "Ivta", "Mina", "Miro", "Nero", "Nevi"], "phase": "Night 1", "polls": []}'
  - Night 1/Elvi/1: 'receipt {"action": "doom Fata", "final": true}'
  - Night 1/Fata/1: 'marked {"effect": "doomed"}'
  - Night 1/Ciro/1: 'receipt {"action": "target Elvi", "final": true}'
  - Night 1/Wolfpack/1: 'poll-result {"poll": "wolfpack", "tally": {"Nevi": 2}, "winner": "Nevi"}'
  - Night 1/Town/1: 'death {"lynched": false, "player": "Miro"}'
  - Night 1/Town/2: 'death {"lynched": false, "player": "Nevi"}'
  - Night 1/Wolfpack/2: 'attack-result {"attacker": "Beta", "success": true, "target": "Nevi"}'
  - Night 1/Town/3: 'reveal {"player": "Nevi", "role": "Huntress", "victim": "Miro"}'
  - Night 1/Town/4: 'phase-start {"living": ["Beta", "Ciro", "Elvi", "Fata", "Ivta", "Mina", "Nero"], "phase": "Day 1", "polls": ["lynch", "election for Mayor"]}'
  - Day 1/Fata/1: 'receipt {"action": "join", "final": true}'
  - Day 1/Elvi/1: 'receipt {"action": "doom Ivta next phase", "final": false}'
  - Day 1/Elvi/2: 'receipt {"action": "cancel doom", "final": false}'
  - Day 1/Ciro/1: 'receipt {"action": "target Elvi", "final": true}'
  - Day 1/Town/1: 'poll-result {"poll": "lynch", "tally": {"Nero": 6}, "winner": "Nero"}'
  - Day 1/Town/2: 'poll-result {"poll": "election", "tally": {}, "winner": "Beta"}'
  - Day 1/Town/3: 'death {"lynched": true, "player": "Nero"}'
  - Day 1/Wolfpack/1: 'members {"channel": "Wolfpack", "members": ["Beta", "Ivta", "Mina"]}'
  - Day 1/Town/4: 'elected {"player": "Beta", "role": "Mayor"}'
  - Day 1/Beta/1: 'extra-role {"role": "Mayor"}'
  - Day 1/Town/5: 'phase-start {"living": ["Beta", "Ciro", "Elvi", "Fata", "Ivta", "Mina"], "phase": "Night 2", "polls": []}'
  - Night 2/Ivta/1: 'receipt {"action": "corrupt Fata to 1", "final": true}'
  - Night 2/Elvi/1: 'receipt {"action": "doom Fata", "final": true}'
  - Night 2/Fata/1: 'marked {"effect": "doomed"}'
  - Night 2/Wolfpack/1: 'poll-result {"poll": "wolfpack", "tally": {"Mina": 3}, "winner": "Mina"}'
  - Night 2/Town/1: 'death {"lynched": false, "player": "Mina"}'
  - Night 2/Wolfpack/2: 'attack-result {"attacker": "Ivta", "success": true, "target": "Mina"}'
  - Night 2/Town/2: 'phase-start {"living": ["Beta", "Ciro", "Elvi", "Fata", "Ivta"], "phase": "Day 2", "polls": ["lynch", "election for Reporter"]}'
  - Day 2/Beta/1: 'receipt {"action": "double next phase", "final": false}'
  - Day 2/Ciro/1: 'receipt {"action": "target Elvi", "final": true}'
  - Day 2/Fata/1: 'receipt {"action": "check Werewolf Investigative, Solo Miscellaneous at end", "final": false}'
  - Day 2/Beta/2: 'receipt {"action": "resign", "final": false}'
  - Day 2/Fata/2: 'check-result {"asks": "category", "result": null, "target": "Werewolf Investigative"}'
  - Day 2/Fata/3: 'check-result {"asks": "category", "result": null, "target": "Solo Miscellaneous"}'
  - Day 2/Town/1: 'poll-result {"poll": "lynch", "tally": {"Elvi": 6}, "winner": "Elvi"}'
  - Day 2/Town/2: 'poll-result {"poll": "election", "tally": {"Elvi": 4}, "winner": "Elvi"}'
  - Day 2/Town/3: 'death {"lynched": true, "player": "Elvi"}'
  - Day 2/Town/4: 'election-void {"office": "Reporter"}'
  - Day 2/Town/5: 'resigned {"office": "Mayor"}'
  - Day 2/Town/6: 'phase-start {"living": ["Beta", "Ciro", "Fata", "Ivta"], "phase": "Night 3", "polls": []}'
  - Night 3/Beta/1: 'lapse {"action": "double", "again": false, "why": "Beta is no longer the Mayor"}'
  - Night 3/Wolfpack/1: 'poll-result {"poll": "wolfpack", "tally": {}, "winner": "Ciro"}'
  - Night 3/Town/1: 'death {"lynched": false, "player": "Ciro"}'
  - Night 3/Wolfpack/2: 'attack-result {"attacker": "Ivta", "success": true, "target": "Ciro"}'
  - Night 3/Town/2: 'game-over {"winners": ["Beta", "Fata", "Ivta", "Mina", "Miro", "Nero"], "won": ["Werewolves"]}'
