seed: 100949
options: {}
players:
  Jota: Priest
  Luna: Alpha Wolf
  Cita: Pyromancer
  Ivvi: White Werewolf
  Joro: Royal Knight
  Bero: Firebug
  Mina: Medium
  Elro: Wisp
  Giro: Apothecary
  Dovi: Child
phases:
  Day 0:
    - Cita: powder Cita next phase
    - Elro: visit Mina if Ivvi is not lynched
  Night 1:
    - Ivvi: attack Mina openly
    - Bero: protect Luna
    - Luna: attack Jota openly
    - Ivvi: attack Cita openly
    - Jota: attack Ivvi
    - Ivvi: attack Luna
  Day 1:
    - Elro: visit Giro
    - Town: lynch Luna in lynch
    - Bero: vote Joro in election
    - Cita: vote Bero in election
    - Dovi: vote Bero in election
    - Elro: vote Joro in election
    - Giro: vote Joro in election
    - Joro: vote Joro in election
    - Luna: vote Joro in election
    - Mina: vote Bero in election
  Night 2:
    - Mina: ask hello
    - Bero: protect Elro
    - Joro: pardon openly
  Day 2:
    - Joro: double next phase if Cita is not lynched
    - Giro: poison Bero next phase
    - Elro: visit Mina
    - Dead: answer yes
    - Town: lynch Joro in lynch
    - Town: elect Joro in election
  Night 3:
    - Cita: ignite
  Day 3:
    - Elro: visit Joro if Joro is not lynched
    - Town: lynch Cita in lynch
    - Bero: vote Dovi in election
    - Cita: vote Elro in election
    - Dovi: vote Dovi in election
  Night 4:
    - Bero: powder Dovi
    - Dovi: protect Bero
  Day 4:
    - Dovi: protect Joro next phase
    - Elro: visit Joro
    - Bero: powder Joro next phase
    - Moderator: set Bero as Assistant if Elro is not lynched
    - Bero: vote Bero in lynch
    - Dovi: vote Joro in lynch
  Night 5:
    - Bero: target Elro
    - Elro: ignite
    - Dovi: protect Elro
  Day 5:
    - Bero: target Elro
    - Town: lynch Bero in lynch
    - Elro: vote Elro in lynch 2
    - Bero: vote Elro in election
    - Elro: vote Elro in election
  Night 6:

sent:
  - Day 0/Bero/1: 'role-card {"role": "Firebug"}'
  - Day 0/Cita/1: 'role-card {"role": "Pyromancer"}'
  - Day 0/Dovi/1: 'role-card {"role": "Child"}'
  - Day 0/Elro/1: 'role-card {"role": "Wisp"}'
  - Day 0/Giro/1: 'role-card {"role": "Apothecary"}'
  - Day 0/Ivvi/1: 'role-card {"role": "White Werewolf"}'
  - Day 0/Joro/1: 'role-card {"role": "Royal Knight"}'
  - Day 0/Jota/1: 'role-card {"role": "Priest"}'
  - Day 0/Luna/1: 'role-card {"role": "Alpha Wolf"}'
  - Day 0/Mina/1: 'role-card {"role": "Medium"}'
  - Day 0/Town/1: 'game-start {"living": ["Bero", "Cita", "Dovi", "Elro", "Giro", "Ivvi", "Joro", "Jota", "Luna", "Mina"]}'
  - Day 0/Ivvi/2: 'imitation {"role": "Alpha Wolf"}'
  - Day 0/Pyros/1: 'members {"channel": "Pyros", "members": ["Bero", "Cita"]}'
  - Day 0/Wolfpack/1: 'members {"channel": "Wolfpack", "members": ["Ivvi", "Luna"]}'
  - Day 0/Cita/2: 'receipt {"action": "powder Cita next phase", "final": false}'
  - Day 0/Elro/2: 'receipt {"action": "visit Mina if Ivvi is not lynched", "final": false}'
  - Day 0/Elro/3: 'powdered {"target": "Mina"}'
  - Day 0/Town/2: 'phase-start {"living": ["Bero", "Cita", "Dovi", "Elro", "Giro", "Ivvi", "Joro", "Jota", "Luna", "Mina"], "phase": "Night 1", "polls": []}'
  - Night 1/Ivvi/1: 'receipt {"action": "attack Mina openly", "final": false}'
  - Night 1/Bero/1: 'receipt {"action": "protect Luna", "final": true}'
  - Night 1/Luna/1: 'receipt {"action": "attack Jota openly", "final": false}'
  - Night 1/Ivvi/2: 'receipt {"action": "attack Cita openly", "final": false, "replaces": ["attack Mina openly"]}'
  - Night 1/Jota/1: 'receipt {"action": "attack Ivvi", "final": false}'
  - Night 1/Ivvi/3: 'receipt {"action": "attack Luna", "final": false, "replaces": ["attack Cita openly"]}'
  - Night 1/Wolfpack/1: 'poll-result {"poll": "wolfpack", "tally": {}, "winner": null}'
  - Night 1/Ivvi/4: 'lapse {"action": "attack Luna", "again": false, "why": "another Alpha Wolf has overruled that poll"}'
  - Night 1/Town/1: 'death {"lynched": false, "player": "Ivvi"}'
  - Night 1/Town/2: 'death {"lynched": false, "player": "Jota"}'
  - Night 1/Wolfpack/2: 'attack-result {"attacker": "Luna", "overruled": true, "success": true, "target": "Jota"}'
  - Night 1/Town/3: 'phase-start {"living": ["Bero", "Cita", "Dovi", "Elro", "Giro", "Joro", "Luna", "Mina"], "phase": "Day 1", "polls": ["lynch", "election for Mayor"]}'
  - Day 1/Elro/1: 'receipt {"action": "visit Giro", "final": true}'
  - Day 1/Town/1: 'poll-result {"poll": "lynch", "tally": {}, "winner": "Luna"}'
  - Day 1/Town/2: 'poll-result {"poll": "election", "tally": {"Bero": 3, "Joro": 5}, "winner": "Joro"}'
  - Day 1/Town/3: 'death {"lynched": true, "player": "Luna"}'
  - Day 1/Town/4: 'elected {"player": "Joro", "role": "Mayor"}'
  - Day 1/Joro/1: 'extra-role {"role": "Mayor"}'
  - Day 1/Elro/2: 'powdered {"target": "Giro"}'
  - Day 1/Town/5: 'phase-start {"living": ["Bero", "Cita", "Dovi", "Elro", "Giro", "Joro", "Mina"], "phase": "Night 2", "polls": []}'
  - Night 2/Mina/1: 'receipt {"action": "ask hello", "final": false}'
  - Night 2/Bero/1: 'receipt {"action": "protect Elro", "final": true}'
  - Night 2/Joro/1: 'receipt {"action": "pardon openly", "final": true}'
  - Night 2/Dead/1: 'question {"number": 1, "text": "hello"}'
  - Night 2/Town/1: 'phase-start {"living": ["Bero", "Cita", "Dovi", "Elro", "Giro", "Joro", "Mina"], "phase": "Day 2", "polls": ["lynch", "election for Reporter"]}'
  - Day 2/Joro/1: 'receipt {"action": "double next phase if Cita is not lynched", "final": false}'
  - Day 2/Giro/1: 'receipt {"action": "poison Bero next phase", "final": false}'
  - Day 2/Elro/1: 'receipt {"action": "visit Mina", "final": true}'
  - Day 2/Town/1: 'poll-result {"poll": "lynch", "tally": {}, "winner": "Joro"}'
  - Day 2/Town/2: 'poll-result {"poll": "election", "tally": {}, "winner": "Joro"}'
  - Day 2/Dead/1: 'poll-result {"poll": "medium", "tally": {}, "winner": true}'
  - Day 2/Mina/1: 'poll-result {"poll": "medium", "tally": {}, "winner": true}'
  - Day 2/Town/3: 'pardon {"poll": "lynch"}'
  - Day 2/Town/4: 'reveal {"player": "Joro", "role": "Royal Knight"}'
  - Day 2/Town/5: 'elected {"player": "Joro", "role": "Reporter"}'
  - Day 2/Joro/2: 'extra-role {"role": "Reporter"}'
  - Day 2/Joro/3: 'report {"player": "Ivvi", "role": "White Werewolf"}'
  - Day 2/Joro/4: 'report {"player": "Jota", "role": "Priest"}'
  - Day 2/Joro/5: 'report {"player": "Luna", "role": "Alpha Wolf"}'
  - Day 2/Town/6: 'death {"lynched": false, "player": "Mina"}'
  - Day 2/Elro/2: 'attack-result {"success": true, "target": "Mina"}'
  - Day 2/Joro/6: 'report {"player": "Mina", "role": "Medium"}'
  - Day 2/Town/7: 'phase-start {"living": ["Bero", "Cita", "Dovi", "Elro", "Giro", "Joro"], "phase": "Night 3", "polls": []}'
  - Night 3/Joro/1: 'lapse {"action": "double", "again": true, "why": "a second lynch can be called only while more than 15 players live"}'
  - Night 3/Cita/1: 'receipt {"action": "ignite", "final": false}'
  - Night 3/Elro/1: 'ignited {}'
  - Night 3/Cita/2: 'fireproof {"target": "Elro"}'
  - Night 3/Town/1: 'death {"lynched": false, "player": "Giro"}'
  - Night 3/Cita/3: 'attack-result {"success": false, "target": "Cita"}'
  - Night 3/Cita/4: 'attack-result {"success": true, "target": "Giro"}'
  - Night 3/Joro/2: 'report {"player": "Giro", "role": "Apothecary"}'
  - Night 3/Town/2: 'phase-start {"living": ["Bero", "Cita", "Dovi", "Elro", "Joro"], "phase": "Day 3", "polls": ["lynch", "election for Guardian"]}'
  - Day 3/Elro/1: 'receipt {"action": "visit Joro if Joro is not lynched", "final": false}'
  - Day 3/Town/1: 'poll-result {"poll": "lynch", "tally": {}, "winner": "Cita"}'
  - Day 3/Town/2: 'poll-result {"poll": "election", "tally": {"Dovi": 2, "Elro": 1}, "winner": "Dovi"}'
  - Day 3/Town/3: 'death {"lynched": true, "player": "Cita"}'
  - Day 3/Bero/1: 'role-change {"role": "Pyromancer"}'
  - Day 3/Joro/1: 'report {"player": "Cita", "role": "Pyromancer"}'
  - Day 3/Town/4: 'elected {"player": "Dovi", "role": "Guardian"}'
  - Day 3/Dovi/1: 'extra-role {"role": "Guardian"}'
  - Day 3/Elro/2: 'powdered {"target": "Joro"}'
  - Day 3/Town/5: 'phase-start {"living": ["Bero", "Dovi", "Elro", "Joro"], "phase": "Night 4", "polls": []}'
  - Night 4/Bero/1: 'receipt {"action": "powder Dovi", "final": true}'
  - Night 4/Dovi/1: 'receipt {"action": "protect Bero", "final": true}'
  - Night 4/Town/1: 'phase-start {"living": ["Bero", "Dovi", "Elro", "Joro"], "phase": "Day 4", "polls": ["lynch"]}'
  - Day 4/Dovi/1: 'receipt {"action": "protect Joro next phase", "final": false}'
  - Day 4/Elro/1: 'receipt {"action": "visit Joro", "final": true}'
  - Day 4/Bero/1: 'receipt {"action": "powder Joro next phase", "final": false}'
  - Day 4/Town/1: 'poll-result {"poll": "lynch", "tally": {"Bero": 1, "Joro": 1}, "winner": null}'
  - Day 4/Bero/2: 'role-change {"role": "Assistant"}'
  - Day 4/Town/2: 'death {"lynched": false, "player": "Joro"}'
  - Day 4/Elro/2: 'role-change {"role": "Pyromancer"}'
  - Day 4/Elro/3: 'attack-result {"success": true, "target": "Joro"}'
  - Day 4/Pyros/1: 'members {"channel": "Pyros", "members": ["Bero", "Elro"]}'
  - Day 4/Town/3: 'phase-start {"living": ["Bero", "Dovi", "Elro"], "phase": "Night 5", "polls": []}'
  - Night 5/Dovi/1: 'lapse {"action": "protect Joro", "again": true, "why": "Joro is dead"}'
  - Night 5/Bero/1: 'lapse {"action": "powder Joro", "again": false, "why": "Bero is no longer the Pyromancer"}'
  - Night 5/Bero/2: 'receipt {"action": "target Elro", "final": true}'
  - Night 5/Elro/1: 'receipt {"action": "ignite", "final": false}'
  - Night 5/Dovi/2: 'receipt {"action": "protect Elro", "final": true}'
  - Night 5/Town/1: 'death {"lynched": false, "player": "Dovi"}'
  - Night 5/Elro/2: 'attack-result {"success": true, "target": "Dovi"}'
  - Night 5/Elro/3: 'attack-result {"success": false, "target": "Elro"}'
  - Night 5/Town/2: 'phase-start {"living": ["Bero", "Elro"], "phase": "Day 5", "polls": ["lynch", "lynch 2", "election for Mayor"]}'
  - Day 5/Bero/1: 'receipt {"action": "target Elro", "final": true}'
  - Day 5/Town/1: 'poll-result {"poll": "lynch", "tally": {}, "winner": "Bero"}'
  - Day 5/Town/2: 'poll-result {"poll": "lynch 2", "tally": {"Elro": 1}, "winner": "Elro"}'
  - Day 5/Town/3: 'poll-result {"poll": "election", "tally": {"Elro": 2}, "winner": "Elro"}'
  - Day 5/Town/4: 'death {"lynched": true, "player": "Bero"}'
  - Day 5/Town/5: 'death {"lynched": true, "player": "Elro"}'
  - Day 5/Town/6: 'election-void {"office": "Mayor"}'
  - Day 5/Town/7: 'game-over {"winners": [], "won": []}'
