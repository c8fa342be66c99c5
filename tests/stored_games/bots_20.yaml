seed: 103137
options: {}
players:
  Favi: Angel
  Neta: Dog
  Jota: Plague Doctor
  Ivvi: Plague Bearer
  Nena: Executioner
  Karo: Warlock
  Miro: Baroness
  Ivna: Pyromancer
  Luro: Innkeeper
  Huvi: Tanner
  Luvi: Wraith
phases:
  Day 0:
    - Jota: cure Miro at end
    - Miro: select Psychopath
    - Huvi: disguise Neta as Assistant, Jota as Apothecary
    - Favi: target nobody
    - Nena: target Huvi
  Night 1:
    - Luro: check Lone Wolf
    - Neta: become Psychopath
    - Nena: target Neta
    - Luvi: reap Karo
    - Jota: check Favi
    - Ivna: powder Karo at end
    - Ivvi: contaminate Favi at end
    - Favi: target Luro
  Day 1:
    - Moderator: kill Jota
    - Nena: target Luro
    - Neta: check Neta
    - Jota: cure Huvi if Karo is lynched
    - Huvi: disguise Nena as Assassin
    - Town: lynch Nena in lynch
    - Favi: vote Luro in election
    - Huvi: vote Luro in election
    - Ivna: vote Luro in election
    - Ivvi: vote Luro in election
    - Luro: vote Ivna in election
    - Miro: vote Luro in election
    - Neta: vote Luro in election
  Night 2:
    - Luvi: reap Luro
    - Ivna: ignite
    - Favi: target Neta
    - Neta: disguise Wolf Cub
    - Karo: check Huvi
  Day 2:
    - Neta: check Luro
    - Huvi: disguise Luro as Priest, Ivvi as Corrupt Wolf
    - Neta: disguise Herald if Luro is not lynched
    - Miro: select Psychic Wolf
    - Luvi: reap Huvi next phase
    - Favi: target Neta
    - Favi: vote Ivna in lynch
    - Huvi: vote Ivvi in lynch
    - Luro: vote Ivna in lynch
    - Luvi: vote Ivna in lynch
    - Miro: vote Ivna in lynch
    - Neta: vote Ivna in lynch
    - Favi: vote Ivna in election
    - Huvi: vote Ivna in election
    - Ivna: vote Ivna in election
    - Ivvi: vote Ivna in election
    - Luro: vote Ivna in election
    - Luvi: vote Ivna in election
    - Miro: vote Ivna in election
    - Neta: vote Ivna in election
  Night 3:
    - Luro: check Psychopath
    - Neta: disguise Priest
    - Ivvi: contaminate Luro
    - Huvi: disguise Favi as Demon, Ivvi as Corrupt Wolf next phase
  Day 3:
    - Neta: check Luvi at end
    - Moderator: set Neta as Baroness at end
    - Moderator: cancel set
    - Neta: disguise Sneaking Wolf
    - Huvi: vote Luvi in lynch
    - Ivvi: vote Luvi in lynch
    - Luvi: vote Ivvi in lynch
    - Miro: vote Luvi in lynch
    - Neta: vote Ivvi in lynch
    - Huvi: vote Miro in election
    - Luro: vote Miro in election
    - Luvi: vote Miro in election
    - Miro: vote Ivvi in election
  Night 4:
    - Neta: disguise Assistant
  Day 4:
    - Miro: select Ravenkeeper
    - Ivvi: contaminate Miro next phase
    - Town: elect Ivvi in election
  Night 5:
    - Miro: select Detective next phase
  Day 5:
    - Ivvi: contaminate Miro next phase
    - Miro: select Crowd Seeker
    - Miro: select Detective
    - Town: lynch Ivvi in lynch
    - Town: elect Miro in election
  Night 6:

sent:
  - Day 0/Favi/1: 'role-card {"role": "Angel"}'
  - Day 0/Huvi/1: 'role-card {"role": "Tanner"}'
  - Day 0/Ivna/1: 'role-card {"role": "Pyromancer"}'
  - Day 0/Ivvi/1: 'role-card {"role": "Plague Bearer"}'
  - Day 0/Jota/1: 'role-card {"role": "Plague Doctor"}'
  - Day 0/Karo/1: 'role-card {"role": "Warlock"}'
  - Day 0/Luro/1: 'role-card {"role": "Innkeeper"}'
  - Day 0/Luvi/1: 'role-card {"role": "Wraith"}'
  - Day 0/Miro/1: 'role-card {"role": "Baroness"}'
  - Day 0/Nena/1: 'role-card {"role": "Executioner"}'
  - Day 0/Neta/1: 'role-card {"role": "Dog"}'
  - Day 0/Town/1: 'game-start {"living": ["Favi", "Huvi", "Ivna", "Ivvi", "Jota", "Karo", "Luro", "Luvi", "Miro", "Nena", "Neta"]}'
  - Day 0/Neta/2: 'choices {"roles": ["Fortune Teller", "Psychopath", "Warlock"]}'
  - Day 0/Pyros/1: 'members {"channel": "Pyros", "members": ["Ivna"]}'
  - Day 0/Plague Pit/1: 'members {"channel": "Plague Pit", "members": ["Ivvi"]}'
  - Day 0/Nightmare/1: 'members {"channel": "Nightmare", "members": ["Luvi"]}'
  - Day 0/Jota/2: 'receipt {"action": "cure Miro at end", "final": false}'
  - Day 0/Miro/2: 'receipt {"action": "select Psychopath", "final": false}'
  - Day 0/Huvi/2: 'receipt {"action": "disguise Neta as Assistant, Jota as Apothecary", "final": true}'
  - Day 0/Favi/2: 'receipt {"action": "target nobody", "final": true}'
  - Day 0/Nena/2: 'receipt {"action": "target Huvi", "final": true}'
  - Day 0/Huvi/3: 'check-result {"asks": "tanned", "result": false}'
  - Day 0/Town/2: 'phase-start {"living": ["Favi", "Huvi", "Ivna", "Ivvi", "Jota", "Karo", "Luro", "Luvi", "Miro", "Nena", "Neta"], "phase": "Night 1", "polls": []}'
  - Night 1/Luro/1: 'receipt {"action": "check Lone Wolf", "final": true}'
  - Night 1/Luro/2: 'check-result {"asks": "count", "result": 0, "target": "Lone Wolf"}'
  - Night 1/Neta/1: 'receipt {"action": "become Psychopath", "final": true}'
  - Night 1/Neta/2: 'role-change {"role": "Psychopath"}'
  - Night 1/Neta/3: 'list {"of": "victims", "players": ["Favi", "Huvi", "Ivvi", "Luro"]}'
  - Night 1/Nena/1: 'receipt {"action": "target Neta", "final": true}'
  - Night 1/Luvi/1: 'receipt {"action": "reap Karo", "final": true}'
  - Night 1/Jota/1: 'receipt {"action": "check Favi", "final": true}'
  - Night 1/Jota/2: 'check-result {"asks": "plague", "result": false, "target": "Favi"}'
  - Night 1/Ivna/1: 'receipt {"action": "powder Karo at end", "final": false}'
  - Night 1/Ivvi/1: 'receipt {"action": "contaminate Favi at end", "final": false}'
  - Night 1/Favi/1: 'receipt {"action": "target Luro", "final": true}'
  - Night 1/Town/1: 'phase-start {"living": ["Favi", "Huvi", "Ivna", "Ivvi", "Jota", "Karo", "Luro", "Luvi", "Miro", "Nena", "Neta"], "phase": "Day 1", "polls": ["lynch", "election for Mayor"]}'
  - Day 1/Town/1: 'death {"lynched": false, "player": "Jota"}'
  - Day 1/Nena/1: 'receipt {"action": "target Luro", "final": true}'
  - Day 1/Neta/1: 'receipt {"action": "check Neta", "final": true}'
  - Day 1/Neta/2: 'check-result {"asks": "role", "result": "Dog", "target": "Neta"}'
  - Day 1/Miro/1: 'overheard {"asks": "role", "heard": "check-result", "result": "Dog", "source": "Psychopath", "target": "Neta"}'
  - Day 1/Huvi/1: 'receipt {"action": "disguise Nena as Assassin", "final": true}'
  - Day 1/Town/2: 'poll-result {"poll": "lynch", "tally": {}, "winner": "Nena"}'
  - Day 1/Town/3: 'poll-result {"poll": "election", "tally": {"Ivna": 1, "Luro": 6}, "winner": "Luro"}'
  - Day 1/Town/4: 'death {"lynched": true, "player": "Nena"}'
  - Day 1/Town/5: 'elected {"player": "Luro", "role": "Mayor"}'
  - Day 1/Luro/1: 'extra-role {"role": "Mayor"}'
  - Day 1/Huvi/2: 'check-result {"asks": "tanned", "result": false}'
  - Day 1/Town/6: 'phase-start {"living": ["Favi", "Huvi", "Ivna", "Ivvi", "Karo", "Luro", "Luvi", "Miro", "Neta"], "phase": "Night 2", "polls": []}'
  - Night 2/Luvi/1: 'receipt {"action": "reap Luro", "final": true}'
  - Night 2/Ivna/1: 'receipt {"action": "ignite", "final": false}'
  - Night 2/Favi/1: 'receipt {"action": "target Neta", "final": true}'
  - Night 2/Neta/1: 'receipt {"action": "disguise Wolf Cub", "final": true}'
  - Night 2/Karo/1: 'receipt {"action": "check Huvi", "final": true}'
  - Night 2/Karo/2: 'check-result {"asks": "role", "result": "Tanner", "target": "Huvi"}'
  - Night 2/Town/1: 'death {"lynched": false, "player": "Karo"}'
  - Night 2/Ivna/2: 'attack-result {"success": true, "target": "Karo"}'
  - Night 2/Town/2: 'phase-start {"living": ["Favi", "Huvi", "Ivna", "Ivvi", "Luro", "Luvi", "Miro", "Neta"], "phase": "Day 2", "polls": ["lynch", "election for Reporter"]}'
  - Day 2/Neta/1: 'receipt {"action": "check Luro", "final": true}'
  - Day 2/Neta/2: 'check-result {"asks": "role", "result": "Innkeeper", "target": "Luro"}'
  - Day 2/Huvi/1: 'receipt {"action": "disguise Luro as Priest, Ivvi as Corrupt Wolf", "final": true}'
  - Day 2/Neta/3: 'receipt {"action": "disguise Herald if Luro is not lynched", "final": false}'
  - Day 2/Miro/1: 'receipt {"action": "select Psychic Wolf", "final": false}'
  - Day 2/Luvi/1: 'receipt {"action": "reap Huvi next phase", "final": false}'
  - Day 2/Favi/1: 'receipt {"action": "target Neta", "final": true}'
  - Day 2/Town/1: 'poll-result {"poll": "lynch", "tally": {"Ivna": 6, "Ivvi": 1}, "winner": "Ivna"}'
  - Day 2/Town/2: 'poll-result {"poll": "election", "tally": {"Ivna": 9}, "winner": "Ivna"}'
  - Day 2/Town/3: 'death {"lynched": true, "player": "Ivna"}'
  - Day 2/Town/4: 'election-void {"office": "Reporter"}'
  - Day 2/Huvi/2: 'check-result {"asks": "tanned", "result": false}'
  - Day 2/Favi/2: 'marked {"effect": "contaminated"}'
  - Day 2/Town/5: 'phase-start {"living": ["Favi", "Huvi", "Ivvi", "Luro", "Luvi", "Miro", "Neta"], "phase": "Night 3", "polls": []}'
  - Night 3/Luro/1: 'receipt {"action": "check Psychopath", "final": true}'
  - Night 3/Luro/2: 'check-result {"asks": "count", "result": 0, "target": "Psychopath"}'
  - Night 3/Neta/1: 'receipt {"action": "disguise Priest", "final": true}'
  - Night 3/Ivvi/1: 'receipt {"action": "contaminate Luro", "final": true}'
  - Night 3/Ivvi/2: 'already-marked {"effect": "contaminated", "target": "Luro"}'
  - Night 3/Huvi/1: 'receipt {"action": "disguise Favi as Demon, Ivvi as Corrupt Wolf next phase", "final": false}'
  - Night 3/Town/1: 'death {"lynched": false, "player": "Favi"}'
  - Night 3/Town/2: 'phase-start {"living": ["Huvi", "Ivvi", "Luro", "Luvi", "Miro", "Neta"], "phase": "Day 3", "polls": ["lynch", "election for Reporter"]}'
  - Day 3/Huvi/1: 'lapse {"action": "disguise Favi as Demon, Ivvi as Corrupt Wolf", "again": true, "why": "Favi is dead"}'
  - Day 3/Neta/1: 'receipt {"action": "check Luvi at end", "final": false}'
  - Day 3/Neta/2: 'receipt {"action": "disguise Sneaking Wolf", "final": true}'
  - Day 3/Neta/3: 'check-result {"asks": "role", "result": "Wraith", "target": "Luvi"}'
  - Day 3/Town/1: 'poll-result {"poll": "lynch", "tally": {"Ivvi": 2, "Luvi": 3}, "winner": "Luvi"}'
  - Day 3/Town/2: 'poll-result {"poll": "election", "tally": {"Ivvi": 1, "Miro": 4}, "winner": "Miro"}'
  - Day 3/Town/3: 'death {"lynched": true, "player": "Luvi"}'
  - Day 3/Town/4: 'elected {"player": "Miro", "role": "Reporter"}'
  - Day 3/Miro/1: 'extra-role {"role": "Reporter"}'
  - Day 3/Miro/2: 'report {"player": "Favi", "role": "Angel"}'
  - Day 3/Miro/3: 'report {"player": "Ivna", "role": "Pyromancer"}'
  - Day 3/Miro/4: 'report {"player": "Jota", "role": "Plague Doctor"}'
  - Day 3/Miro/5: 'report {"player": "Karo", "role": "Warlock"}'
  - Day 3/Miro/6: 'report {"player": "Luvi", "role": "Wraith"}'
  - Day 3/Miro/7: 'report {"player": "Nena", "role": "Executioner"}'
  - Day 3/Huvi/2: 'check-result {"asks": "tanned", "result": false}'
  - Day 3/Neta/4: 'marked {"effect": "contaminated"}'
  - Day 3/Luro/1: 'marked {"effect": "contaminated"}'
  - Day 3/Huvi/3: 'marked {"effect": "contaminated"}'
  - Day 3/Town/5: 'phase-start {"living": ["Huvi", "Ivvi", "Luro", "Miro", "Neta"], "phase": "Night 4", "polls": []}'
  - Night 4/Neta/1: 'receipt {"action": "disguise Assistant", "final": true}'
  - Night 4/Town/1: 'death {"lynched": false, "player": "Huvi"}'
  - Night 4/Town/2: 'death {"lynched": false, "player": "Luro"}'
  - Night 4/Town/3: 'death {"lynched": false, "player": "Neta"}'
  - Night 4/Miro/1: 'report {"player": "Huvi", "role": "Tanner"}'
  - Night 4/Miro/2: 'report {"player": "Luro", "role": "Innkeeper"}'
  - Night 4/Miro/3: 'report {"player": "Neta", "role": "Dog"}'
  - Night 4/Town/4: 'phase-start {"living": ["Ivvi", "Miro"], "phase": "Day 4", "polls": ["lynch", "election for Mayor"]}'
  - Day 4/Miro/1: 'receipt {"action": "select Ravenkeeper", "final": false}'
  - Day 4/Ivvi/1: 'receipt {"action": "contaminate Miro next phase", "final": false}'
  - Day 4/Town/1: 'poll-result {"poll": "lynch", "tally": {}, "winner": null}'
  - Day 4/Town/2: 'poll-result {"poll": "election", "tally": {}, "winner": "Ivvi"}'
  - Day 4/Town/3: 'elected {"player": "Ivvi", "role": "Mayor"}'
  - Day 4/Ivvi/2: 'extra-role {"role": "Mayor"}'
  - Day 4/Town/4: 'phase-start {"living": ["Ivvi", "Miro"], "phase": "Night 5", "polls": []}'
  - Night 5/Ivvi/1: 'lapse {"action": "contaminate Miro", "again": true, "why": "no rodent is left"}'
  - Night 5/Miro/1: 'receipt {"action": "select Detective next phase", "final": false}'
  - Night 5/Town/1: 'phase-start {"living": ["Ivvi", "Miro"], "phase": "Day 5", "polls": ["lynch", "election for Guardian"]}'
  - Day 5/Ivvi/1: 'receipt {"action": "contaminate Miro next phase", "final": false}'
  - Day 5/Miro/1: 'receipt {"action": "select Crowd Seeker", "final": false, "replaces": ["select Detective"]}'
  - Day 5/Miro/2: 'receipt {"action": "select Detective", "final": false, "replaces": ["select Crowd Seeker"]}'
  - Day 5/Town/1: 'poll-result {"poll": "lynch", "tally": {}, "winner": "Ivvi"}'
  - Day 5/Town/2: 'poll-result {"poll": "election", "tally": {}, "winner": "Miro"}'
  - Day 5/Town/3: 'death {"lynched": true, "player": "Ivvi"}'
  - Day 5/Miro/3: 'report {"player": "Ivvi", "role": "Plague Bearer"}'
  - Day 5/Town/4: 'elected {"player": "Miro", "role": "Guardian"}'
  - Day 5/Miro/4: 'extra-role {"role": "Guardian"}'
  - Day 5/Town/5: 'game-over {"winners": ["Huvi", "Karo", "Miro"], "won": ["Werewolves"]}'
