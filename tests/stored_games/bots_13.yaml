seed: 101566
options: {ties: random}
players:
  Favi: Amulet Crafter
  Alna: Angel
  Neta: Wraith
  Givi: Hooker
  Bero: Tracking Wolf
  Huta: Vampire
  Luvi: Angel
  Doro: Citizen
  Ivvi: Infecting Wolf
  Jovi: Hooker
  Beta: Archivist Fox
phases:
  Day 0:
    - Favi: pass Bero
    - Beta: check Solo Power, Werewolf Power
    - Alna: target Luvi
    - Beta: archive Vampire
    - Favi: pass Neta, Huta
  Night 1:
    - Ivvi: infect Alna
    - Luvi: target Alna
    - Jovi: visit Doro
    - Neta: reap Huta
    - Alna: target Doro
    - Huta: demonize Ivvi
    - Bero: vote Alna in wolfpack
    - Alna: vote Alna in wolfpack
  Day 1:
    - Beta: join
    - Luvi: target Favi if Beta is not lynched
    - Bero: pass Jovi, Luvi
    - Bero: vote Luvi in lynch
    - Beta: vote Luvi in lynch
    - Doro: vote Luvi in lynch
    - Favi: vote Luvi in lynch
    - Givi: vote Luvi in lynch
    - Huta: vote Ivvi in lynch
    - Jovi: vote Ivvi in lynch
    - Luvi: vote Luvi in lynch
    - Neta: vote Ivvi in lynch
    - Beta: vote Huta in election
    - Doro: vote Beta in election
    - Huta: vote Beta in election
    - Ivvi: vote Beta in election
    - Jovi: vote Beta in election
    - Luvi: vote Beta in election
    - Neta: vote Beta in election
  Night 2:
    - Neta: reap Ivvi
    - Bero: check Jovi
    - Jovi: visit Favi
    - Huta: demonize Neta
    - Wolfpack: attack Givi in wolfpack
  Day 2:
    - Jovi: pass Neta, Doro, Bero
    - Bero: vote Doro in election
    - Doro: vote Doro in election
    - Favi: vote Doro in election
    - Ivvi: vote Doro in election
    - Jovi: vote Doro in election
    - Neta: vote Doro in election
  Night 3:
    - Jovi: visit Ivvi
    - Neta: reap Bero at end
    - Bero: vote Neta in wolfpack
    - Ivvi: vote Favi in wolfpack
  Day 3:
    - Doro: vote Bero in lynch
    - Ivvi: vote Ivvi in lynch
    - Jovi: vote Ivvi in lynch
    - Bero: vote Jovi in election
    - Ivvi: vote Ivvi in election
    - Jovi: vote Ivvi in election
  Night 4:
    - Jovi: visit Doro
    - Wolfpack: attack Doro in wolfpack
  Day 4:

sent:
  - Day 0/Alna/1: 'role-card {"role": "Angel"}'
  - Day 0/Bero/1: 'role-card {"role": "Tracking Wolf"}'
  - Day 0/Beta/1: 'role-card {"role": "Archivist Fox"}'
  - Day 0/Doro/1: 'role-card {"role": "Citizen"}'
  - Day 0/Favi/1: 'role-card {"role": "Amulet Crafter"}'
  - Day 0/Givi/1: 'role-card {"role": "Hooker"}'
  - Day 0/Huta/1: 'role-card {"role": "Vampire"}'
  - Day 0/Ivvi/1: 'role-card {"role": "Infecting Wolf"}'
  - Day 0/Jovi/1: 'role-card {"role": "Hooker"}'
  - Day 0/Luvi/1: 'role-card {"role": "Angel"}'
  - Day 0/Neta/1: 'role-card {"role": "Wraith"}'
  - Day 0/Town/1: 'game-start {"living": ["Alna", "Bero", "Beta", "Doro", "Favi", "Givi", "Huta", "Ivvi", "Jovi", "Luvi", "Neta"]}'
  - Day 0/Favi/2: 'extra-role {"role": "Amulet of Protection"}'
  - Day 0/Wolfpack/1: 'members {"channel": "Wolfpack", "members": ["Bero", "Ivvi"]}'
  - Day 0/Underworld/1: 'members {"channel": "Underworld", "members": ["Huta"]}'
  - Day 0/Vampires/1: 'members {"channel": "Vampires", "members": ["Huta"]}'
  - Day 0/Nightmare/1: 'members {"channel": "Nightmare", "members": ["Neta"]}'
  - Day 0/Favi/3: 'receipt {"action": "pass Bero", "final": true}'
  - Day 0/Beta/2: 'receipt {"action": "check Solo Power, Werewolf Power", "final": true}'
  - Day 0/Beta/3: 'check-result {"asks": "category", "result": "Vampire", "target": "Solo Power"}'
  - Day 0/Beta/4: 'check-result {"asks": "category", "result": "Infecting Wolf", "target": "Werewolf Power"}'
  - Day 0/Alna/2: 'receipt {"action": "target Luvi", "final": true}'
  - Day 0/Beta/5: 'receipt {"action": "archive Vampire", "final": false}'
  - Day 0/Favi/4: 'receipt {"action": "pass Neta, Huta", "final": true}'
  - Day 0/Bero/2: 'extra-role {"role": "Amulet of Protection"}'
  - Day 0/Wolfpack/2: 'archived {"role": "Vampire"}'
  - Day 0/Town/2: 'phase-start {"living": ["Alna", "Bero", "Beta", "Doro", "Favi", "Givi", "Huta", "Ivvi", "Jovi", "Luvi", "Neta"], "phase": "Night 1", "polls": []}'
  - Night 1/Ivvi/1: 'receipt {"action": "infect Alna", "final": true}'
  - Night 1/Alna/1: 'role-change {"role": "Wolf"}'
  - Night 1/Wolfpack/1: 'members {"channel": "Wolfpack", "members": ["Alna", "Bero", "Ivvi"]}'
  - Night 1/Luvi/1: 'receipt {"action": "target Alna", "final": true}'
  - Night 1/Jovi/1: 'receipt {"action": "visit Doro", "final": true}'
  - Night 1/Neta/1: 'receipt {"action": "reap Huta", "final": true}'
  - Night 1/Alna/2: 'lapse {"action": "target Doro", "again": false, "why": "Alna is no longer the Angel"}'
  - Night 1/Huta/1: 'receipt {"action": "demonize Ivvi", "final": true}'
  - Night 1/Wolfpack/2: 'poll-result {"poll": "wolfpack", "tally": {"Alna": 2}, "winner": "Alna"}'
  - Night 1/Town/1: 'death {"lynched": false, "player": "Alna"}'
  - Night 1/Wolfpack/3: 'attack-result {"attacker": "Bero", "success": true, "target": "Alna"}'
  - Night 1/Town/2: 'phase-start {"living": ["Bero", "Beta", "Doro", "Favi", "Givi", "Huta", "Ivvi", "Jovi", "Luvi", "Neta"], "phase": "Day 1", "polls": ["lynch", "election for Mayor"]}'
  - Day 1/Beta/1: 'receipt {"action": "join", "final": true}'
  - Day 1/Beta/2: 'role-change {"role": "Wolf"}'
  - Day 1/Wolfpack/1: 'members {"channel": "Wolfpack", "members": ["Bero", "Beta", "Ivvi"]}'
  - Day 1/Luvi/1: 'receipt {"action": "target Favi if Beta is not lynched", "final": false}'
  - Day 1/Bero/1: 'receipt {"action": "pass Jovi, Luvi", "final": true}'
  - Day 1/Town/1: 'poll-result {"poll": "lynch", "tally": {"Ivvi": 3, "Luvi": 6}, "winner": "Luvi"}'
  - Day 1/Town/2: 'poll-result {"poll": "election", "tally": {"Beta": 6, "Huta": 1}, "winner": "Beta"}'
  - Day 1/Town/3: 'death {"lynched": false, "player": "Beta"}'
  - Day 1/Town/4: 'death {"lynched": true, "player": "Luvi"}'
  - Day 1/Town/5: 'ascension {"player": "Luvi", "role": "Angel"}'
  - Day 1/Town/6: 'taken-along {"by": "Luvi", "player": "Beta"}'
  - Day 1/Town/7: 'election-void {"office": "Mayor"}'
  - Day 1/Jovi/1: 'extra-role {"role": "Amulet of Protection"}'
  - Day 1/Town/8: 'phase-start {"living": ["Bero", "Doro", "Favi", "Givi", "Huta", "Ivvi", "Jovi", "Neta"], "phase": "Night 2", "polls": []}'
  - Night 2/Neta/1: 'receipt {"action": "reap Ivvi", "final": true}'
  - Night 2/Bero/1: 'receipt {"action": "check Jovi", "final": true}'
  - Night 2/Bero/2: 'check-result {"asks": "danger", "result": "significant", "target": "Jovi"}'
  - Night 2/Jovi/1: 'receipt {"action": "visit Favi", "final": true}'
  - Night 2/Huta/1: 'receipt {"action": "demonize Neta", "final": true}'
  - Night 2/Town/1: 'death {"lynched": false, "player": "Huta"}'
  - Night 2/Neta/2: 'attack-result {"success": true, "target": "Huta"}'
  - Night 2/Wolfpack/1: 'poll-result {"poll": "wolfpack", "tally": {}, "winner": "Givi"}'
  - Night 2/Town/2: 'death {"lynched": false, "player": "Givi"}'
  - Night 2/Wolfpack/2: 'attack-result {"attacker": "Ivvi", "success": true, "target": "Givi"}'
  - Night 2/Town/3: 'phase-start {"living": ["Bero", "Doro", "Favi", "Ivvi", "Jovi", "Neta"], "phase": "Day 2", "polls": ["election for Mayor"]}'
  - Day 2/Jovi/1: 'receipt {"action": "pass Neta, Doro, Bero", "final": true}'
  - Day 2/Jovi/2: 'failure {"target": "Bero", "verb": "pass"}'
  - Day 2/Town/1: 'poll-result {"poll": "election", "tally": {"Doro": 6}, "winner": "Doro"}'
  - Day 2/Town/2: 'elected {"player": "Doro", "role": "Mayor"}'
  - Day 2/Doro/1: 'extra-role {"role": "Mayor"}'
  - Day 2/Neta/1: 'extra-role {"role": "Amulet of Protection"}'
  - Day 2/Town/3: 'phase-start {"living": ["Bero", "Doro", "Favi", "Ivvi", "Jovi", "Neta"], "phase": "Night 3", "polls": []}'
  - Night 3/Jovi/1: 'receipt {"action": "visit Ivvi", "final": true}'
  - Night 3/Neta/1: 'receipt {"action": "reap Bero at end", "final": false}'
  - Night 3/Wolfpack/1: 'poll-result {"poll": "wolfpack", "tally": {"Favi": 1, "Neta": 1}, "winner": "Favi"}'
  - Night 3/Town/1: 'death {"lynched": false, "player": "Favi"}'
  - Night 3/Town/2: 'death {"lynched": false, "player": "Neta"}'
  - Night 3/Wolfpack/2: 'attack-result {"attacker": "Ivvi", "success": true, "target": "Favi"}'
  - Night 3/Town/3: 'phase-start {"living": ["Bero", "Doro", "Ivvi", "Jovi"], "phase": "Day 3", "polls": ["lynch", "election for Reporter"]}'
  - Day 3/Town/1: 'poll-result {"poll": "lynch", "tally": {"Bero": 2, "Ivvi": 2}, "winner": "Bero"}'
  - Day 3/Town/2: 'poll-result {"poll": "election", "tally": {"Ivvi": 2, "Jovi": 1}, "winner": "Ivvi"}'
  - Day 3/Town/3: 'death {"lynched": true, "player": "Bero"}'
  - Day 3/Town/4: 'elected {"player": "Ivvi", "role": "Reporter"}'
  - Day 3/Ivvi/1: 'extra-role {"role": "Reporter"}'
  - Day 3/Ivvi/2: 'report {"player": "Alna", "role": "Angel"}'
  - Day 3/Ivvi/3: 'report {"player": "Bero", "role": "Tracking Wolf"}'
  - Day 3/Ivvi/4: 'report {"player": "Beta", "role": "Archivist Fox"}'
  - Day 3/Ivvi/5: 'report {"player": "Favi", "role": "Amulet Crafter"}'
  - Day 3/Ivvi/6: 'report {"player": "Givi", "role": "Hooker"}'
  - Day 3/Ivvi/7: 'report {"player": "Huta", "role": "Vampire"}'
  - Day 3/Ivvi/8: 'report {"player": "Luvi", "role": "Angel"}'
  - Day 3/Ivvi/9: 'report {"player": "Neta", "role": "Wraith"}'
  - Day 3/Town/5: 'phase-start {"living": ["Doro", "Ivvi", "Jovi"], "phase": "Night 4", "polls": []}'
  - Night 4/Jovi/1: 'receipt {"action": "visit Doro", "final": true}'
  - Night 4/Wolfpack/1: 'poll-result {"poll": "wolfpack", "tally": {}, "winner": "Doro"}'
  - Night 4/Town/1: 'death {"lynched": false, "player": "Doro"}'
  - Night 4/Town/2: 'death {"lynched": false, "player": "Jovi"}'
  - Night 4/Wolfpack/2: 'attack-result {"attacker": "Ivvi", "success": true, "target": "Doro"}'
  - Night 4/Ivvi/1: 'report {"player": "Doro", "role": "Citizen"}'
  - Night 4/Ivvi/2: 'report {"player": "Jovi", "role": "Hooker"}'
  - Night 4/Town/3: 'game-over {"winners": ["Alna", "Bero", "Beta", "Ivvi", "Luvi"], "won": ["Werewolves"]}'
