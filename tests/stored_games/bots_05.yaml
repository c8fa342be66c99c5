seed: 104724
options: {reveal_roles: yes}
players:
  Miro: Direwolf
  Cita: Wolf
  Dota: Riding Hood
  Neta: Tracking Wolf
  Huta: Pack Tanner
  Gita: Greater Coyote
  Nero: Detective
  Alvi: Saboteur Wolf
  Ivta: Horseman of Death
phases:
  Day 0:
    - Alvi: sabotage Cita next phase
    - Ivta: doom Gita next phase
    - Huta: disguise Nero as Horseman of Death
  Night 1:
    - Nero: solve Gita as Warlock, Dota as Crowd Seeker, Neta as Cult Leader, Alvi as Stalker, Nero as Pack Tanner, Huta as Demonic Cupid, Cita as Idiot, Miro as Horseman, Ivta as Reporter at end
    - Wolfpack: attack Ivta in wolfpack
  Day 1:

sent:
  - Day 0/Alvi/1: 'role-card {"role": "Saboteur Wolf"}'
  - Day 0/Cita/1: 'role-card {"role": "Wolf"}'
  - Day 0/Dota/1: 'role-card {"role": "Riding Hood"}'
  - Day 0/Gita/1: 'role-card {"role": "Greater Coyote"}'
  - Day 0/Huta/1: 'role-card {"role": "Pack Tanner"}'
  - Day 0/Ivta/1: 'role-card {"role": "Horseman of Death"}'
  - Day 0/Miro/1: 'role-card {"role": "Direwolf"}'
  - Day 0/Nero/1: 'role-card {"role": "Detective"}'
  - Day 0/Neta/1: 'role-card {"role": "Tracking Wolf"}'
  - Day 0/Town/1: 'game-start {"living": ["Alvi", "Cita", "Dota", "Gita", "Huta", "Ivta", "Miro", "Nero", "Neta"]}'
  - Day 0/Wolfpack/1: 'members {"channel": "Wolfpack", "members": ["Alvi", "Cita", "Huta", "Miro", "Neta"]}'
  - Day 0/Coyotes/1: 'members {"channel": "Coyotes", "members": ["Gita"]}'
  - Day 0/Alvi/2: 'receipt {"action": "sabotage Cita next phase", "final": false}'
  - Day 0/Ivta/2: 'receipt {"action": "doom Gita next phase", "final": false}'
  - Day 0/Huta/2: 'receipt {"action": "disguise Nero as Horseman of Death", "final": true}'
  - Day 0/Town/2: 'phase-start {"living": ["Alvi", "Cita", "Dota", "Gita", "Huta", "Ivta", "Miro", "Nero", "Neta"], "phase": "Night 1", "polls": []}'
  - Night 1/Gita/1: 'marked {"effect": "doomed"}'
  - Night 1/Nero/1: 'receipt {"action": "solve Gita as Warlock, Dota as Crowd Seeker, Neta as Cult Leader, Alvi as Stalker, Nero as Pack Tanner, Huta as Demonic Cupid, Cita as Idiot, Miro as Horseman, Ivta as Reporter at end", "final": false}'
  - Night 1/Nero/2: 'solve-result {"correct": 0}'
  - Night 1/Wolfpack/1: 'poll-result {"poll": "wolfpack", "tally": {}, "winner": "Ivta"}'
  - Night 1/Town/1: 'death {"lynched": false, "player": "Ivta", "role": "Horseman of Death"}'
  - Night 1/Wolfpack/2: 'attack-result {"attacker": "Alvi", "success": true, "target": "Ivta"}'
  - Night 1/Town/2: 'game-over {"winners": ["Alvi", "Cita", "Gita", "Huta", "Miro", "Neta"], "won": ["Werewolves"]}'
