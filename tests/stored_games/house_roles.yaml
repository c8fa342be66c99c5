# The staples of forum Mafia, as house roles. Model-written.
title: Murder on Pier Nine
seed: 9
options: {parity_wins: yes, majority_lynch: yes, elections: no, reveal_roles: yes}

roles:
  Doctor:
    team: Townsfolk
    traits:
      protect: {targets: others, repeat: no}
  Cop:
    team: Townsfolk
    traits: [check team]
  Vigilante:
    like: Assassin
    card: You have two bullets, for any night.
    traits:
      attack: {uses: 2, from: Night 1, verb: shoot}
  Bodyguard: {team: Townsfolk, traits: [guard]}
  Tracker: {team: Townsfolk, traits: [track]}
  Watcher: {team: Townsfolk, traits: [watch]}
  Roleblocker: {team: Werewolves, traits: [block]}
  Godfather:
    team: Werewolves
    traits:
      appears as: Citizen
  Jester: {team: unaligned, traits: [wins if lynched]}
  Serial Killer:
    team: alone
    traits:
      attack: {targets: others, verb: stab}
      survives: {uses: 1, when: night}

players:
  Bea: Bodyguard
  Cal: Citizen
  Cam: Citizen
  Col: Cop
  Dot: Doctor
  Gus: Godfather
  Jo: Jester
  Rob: Roleblocker
  Sid: Serial Killer
  Tia: Tracker
  Viv: Vigilante
  Wat: Watcher

phases:
  Night 1:
    - Col: check Gus
    - Dot: protect Col
    - Tia: track Gus
    - Wat: watch Col
    - Gus: vote Col
    - Sid: stab Cal
    - Rob: block Viv
    - Viv: shoot Rob      # blocked, and the bullet is gone
  Day 1:
    - Tia: vote Gus
    - Wat: vote Gus
    - Col: vote Tia       # two votes of eleven are no majority
  Night 2:
    - Bea: guard Tia
    - Gus: vote Tia
    - Col: check Rob
    - Viv: shoot Gus
    - Sid: stab Viv
  Day 2:
    - Town: lynch Jo
  Night 3:
    - Rob: vote Sid
    - Sid: stab Col
  Day 3:
    - Town: lynch Rob
  Night 4:
    - Sid: stab Dot
  Day 4:
    - Town: lynch Tia
  Night 5:
    - Sid: stab Wat
  Day 5:
    - Sid: vote Cam
    - Cam: vote Sid
  Night 6:
    - Sid: stab Cam
  Day 6:

sent:
  - Day 0/Bea/1: 'role-card {"role": "Bodyguard"}'
  - Day 0/Cal/1: 'role-card {"role": "Citizen"}'
  - Day 0/Cam/1: 'role-card {"role": "Citizen"}'
  - Day 0/Col/1: 'role-card {"role": "Cop"}'
  - Day 0/Dot/1: 'role-card {"role": "Doctor"}'
  - Day 0/Gus/1: 'role-card {"role": "Godfather"}'
  - Day 0/Jo/1: 'role-card {"role": "Jester"}'
  - Day 0/Rob/1: 'role-card {"role": "Roleblocker"}'
  - Day 0/Sid/1: 'role-card {"role": "Serial Killer"}'
  - Day 0/Tia/1: 'role-card {"role": "Tracker"}'
  - Day 0/Viv/1: 'role-card {"role": "Vigilante"}'
  - Day 0/Wat/1: 'role-card {"role": "Watcher"}'
  - Day 0/Town/1: 'game-start {"living": ["Bea", "Cal", "Cam", "Col", "Dot", "Gus", "Jo", "Rob", "Sid", "Tia", "Viv", "Wat"]}'
  - Day 0/Wolfpack/1: 'members {"channel": "Wolfpack", "members": ["Gus", "Rob"]}'
  - Day 0/Town/2: 'phase-start {"living": ["Bea", "Cal", "Cam", "Col", "Dot", "Gus", "Jo", "Rob", "Sid", "Tia", "Viv", "Wat"], "phase": "Night 1", "polls": []}'
  - Night 1/Col/1: 'receipt {"action": "check Gus", "final": false}'
  - Night 1/Dot/1: 'receipt {"action": "protect Col", "final": false}'
  - Night 1/Tia/1: 'receipt {"action": "track Gus", "final": false}'
  - Night 1/Wat/1: 'receipt {"action": "watch Col", "final": false}'
  - Night 1/Sid/1: 'receipt {"action": "stab Cal", "final": false}'
  - Night 1/Rob/1: 'receipt {"action": "block Viv", "final": false}'
  - Night 1/Viv/1: 'receipt {"action": "shoot Rob", "final": false}'
  - Night 1/Wolfpack/1: 'poll-result {"poll": "wolfpack", "tally": {"Col": 1}, "winner": "Col"}'
  - Night 1/Col/2: 'check-result {"asks": "team", "result": "Townsfolk", "target": "Gus"}'
  - Night 1/Town/1: 'death {"lynched": false, "player": "Cal", "role": "Citizen"}'
  - Night 1/Sid/2: 'attack-result {"success": true, "target": "Cal"}'
  - Night 1/Viv/2: 'attack-result {"success": false, "target": "Rob"}'
  - Night 1/Wolfpack/2: 'attack-result {"attacker": "Gus", "success": false, "target": "Col"}'
  - Night 1/Tia/2: 'check-result {"asks": "visited", "result": ["Col"], "target": "Gus"}'
  - Night 1/Wat/2: 'check-result {"asks": "visitors", "result": ["Dot", "Gus"], "target": "Col"}'
  - Night 1/Town/2: 'phase-start {"living": ["Bea", "Cam", "Col", "Dot", "Gus", "Jo", "Rob", "Sid", "Tia", "Viv", "Wat"], "phase": "Day 1", "polls": ["lynch"]}'
  - Day 1/Town/1: 'poll-result {"poll": "lynch", "tally": {"Gus": 2, "Tia": 1}, "winner": null}'
  - Day 1/Town/2: 'phase-start {"living": ["Bea", "Cam", "Col", "Dot", "Gus", "Jo", "Rob", "Sid", "Tia", "Viv", "Wat"], "phase": "Night 2", "polls": []}'
  - Night 2/Bea/1: 'receipt {"action": "guard Tia", "final": false}'
  - Night 2/Col/1: 'receipt {"action": "check Rob", "final": false}'
  - Night 2/Viv/1: 'receipt {"action": "shoot Gus", "final": false}'
  - Night 2/Sid/1: 'receipt {"action": "stab Viv", "final": false}'
  - Night 2/Wolfpack/1: 'poll-result {"poll": "wolfpack", "tally": {"Tia": 1}, "winner": "Tia"}'
  - Night 2/Col/2: 'check-result {"asks": "team", "result": "Werewolves", "target": "Rob"}'
  - Night 2/Town/1: 'death {"lynched": false, "player": "Bea", "role": "Bodyguard"}'
  - Night 2/Town/2: 'death {"lynched": false, "player": "Gus", "role": "Godfather"}'
  - Night 2/Town/3: 'death {"lynched": false, "player": "Viv", "role": "Vigilante"}'
  - Night 2/Sid/2: 'attack-result {"success": true, "target": "Viv"}'
  - Night 2/Wolfpack/2: 'attack-result {"attacker": "Gus", "success": false, "target": "Tia"}'
  - Night 2/Town/4: 'phase-start {"living": ["Cam", "Col", "Dot", "Jo", "Rob", "Sid", "Tia", "Wat"], "phase": "Day 2", "polls": ["lynch"]}'
  - Day 2/Town/1: 'poll-result {"poll": "lynch", "tally": {}, "winner": "Jo"}'
  - Day 2/Town/2: 'death {"lynched": true, "player": "Jo", "role": "Jester"}'
  - Day 2/Town/3: 'ascension {"player": "Jo", "role": "Jester"}'
  - Day 2/Town/4: 'phase-start {"living": ["Cam", "Col", "Dot", "Rob", "Sid", "Tia", "Wat"], "phase": "Night 3", "polls": []}'
  - Night 3/Sid/1: 'receipt {"action": "stab Col", "final": false}'
  - Night 3/Wolfpack/1: 'poll-result {"poll": "wolfpack", "tally": {"Sid": 1}, "winner": "Sid"}'
  - Night 3/Town/1: 'death {"lynched": false, "player": "Col", "role": "Cop"}'
  - Night 3/Sid/2: 'attack-result {"success": true, "target": "Col"}'
  - Night 3/Wolfpack/2: 'attack-result {"attacker": "Rob", "success": false, "target": "Sid"}'
  - Night 3/Town/2: 'phase-start {"living": ["Cam", "Dot", "Rob", "Sid", "Tia", "Wat"], "phase": "Day 3", "polls": ["lynch"]}'
  - Day 3/Town/1: 'poll-result {"poll": "lynch", "tally": {}, "winner": "Rob"}'
  - Day 3/Town/2: 'death {"lynched": true, "player": "Rob", "role": "Roleblocker"}'
  - Day 3/Town/3: 'phase-start {"living": ["Cam", "Dot", "Sid", "Tia", "Wat"], "phase": "Night 4", "polls": []}'
  - Night 4/Sid/1: 'receipt {"action": "stab Dot", "final": false}'
  - Night 4/Town/1: 'death {"lynched": false, "player": "Dot", "role": "Doctor"}'
  - Night 4/Sid/2: 'attack-result {"success": true, "target": "Dot"}'
  - Night 4/Town/2: 'phase-start {"living": ["Cam", "Sid", "Tia", "Wat"], "phase": "Day 4", "polls": ["lynch"]}'
  - Day 4/Town/1: 'poll-result {"poll": "lynch", "tally": {}, "winner": "Tia"}'
  - Day 4/Town/2: 'death {"lynched": true, "player": "Tia", "role": "Tracker"}'
  - Day 4/Town/3: 'phase-start {"living": ["Cam", "Sid", "Wat"], "phase": "Night 5", "polls": []}'
  - Night 5/Sid/1: 'receipt {"action": "stab Wat", "final": false}'
  - Night 5/Town/1: 'death {"lynched": false, "player": "Wat", "role": "Watcher"}'
  - Night 5/Sid/2: 'attack-result {"success": true, "target": "Wat"}'
  - Night 5/Town/2: 'phase-start {"living": ["Cam", "Sid"], "phase": "Day 5", "polls": ["lynch"]}'
  - Day 5/Town/1: 'poll-result {"poll": "lynch", "tally": {"Cam": 1, "Sid": 1}, "winner": null}'
  - Day 5/Town/2: 'phase-start {"living": ["Cam", "Sid"], "phase": "Night 6", "polls": []}'
  - Night 6/Sid/1: 'receipt {"action": "stab Cam", "final": false}'
  - Night 6/Town/1: 'death {"lynched": false, "player": "Cam", "role": "Citizen"}'
  - Night 6/Sid/2: 'attack-result {"success": true, "target": "Cam"}'
  - Night 6/Town/2: 'game-over {"winners": ["Jo", "Sid"], "won": ["Serial Killer"]}'
