seed: 102514
options: {}
players:
  Gina: Gallant Fox
  Beta: Exorcist
  Ciro: Devout Villager
  Giro: Herald
  Fana: Priest
  Luna: Mad Scientist
phases:
  Day 0:
    - Beta: exorcise Beta at end
    - Gina: protect Giro at end
    - Luna: target Gina
    - Giro: select Juror
  Night 1:
    - Fana: attack Gina
    - Luna: target nobody
    - Giro: select Devil
    - Luna: target Beta
  Day 1:
    - Gina: protect Ciro
    - Giro: select Devout Villager
    - Town: lynch Ciro in lynch
    - Ciro: vote Beta in election
    - Fana: vote Beta in election
    - Gina: vote Beta in election
    - Giro: vote Beta in election
    - Luna: vote Beta in election
  Night 2:
    - Beta: resign
  Day 2:
    - Giro: select Ranger
    - Gina: protect Giro
    - Luna: target Gina
    - Town: lynch Beta in lynch
    - Gina: vote Beta in election
    - Giro: vote Beta in election
    - Luna: vote Beta in election
  Night 3:
    - Luna: target Gina at end
    - Giro: select Lone Wolf
    - Fana: attack Luna
    - Fana: cancel attack
  Day 3:
    - Luna: target Beta
    - Giro: select Undead Cupid
    - Moderator: set Fana as Hooker
    - Gina: protect Fana if Giro is not lynched
    - Town: lynch Gina in lynch
    - Town: elect Luna in election
  Night 4:

sent:
  - Day 0/Beta/1: 'role-card {"role": "Exorcist"}'
  - Day 0/Ciro/1: 'role-card {"role": "Devout Villager"}'
  - Day 0/Fana/1: 'role-card {"role": "Priest"}'
  - Day 0/Gina/1: 'role-card {"role": "Gallant Fox"}'
  - Day 0/Giro/1: 'role-card {"role": "Herald"}'
  - Day 0/Luna/1: 'role-card {"role": "Mad Scientist"}'
  - Day 0/Town/1: 'game-start {"living": ["Beta", "Ciro", "Fana", "Gina", "Giro", "Luna"]}'
  - Day 0/Beta/2: 'extra-role {"role": "Test Subject"}'
  - Day 0/Gina/2: 'extra-role {"role": "Test Subject"}'
  - Day 0/Luna/2: 'list {"of": "subjects", "players": ["Beta", "Gina"]}'
  - Day 0/Laboratory/1: 'members {"channel": "Laboratory", "members": ["Beta", "Gina"]}'
  - Day 0/Beta/3: 'receipt {"action": "exorcise Beta at end", "final": false}'
  - Day 0/Gina/3: 'receipt {"action": "protect Giro at end", "final": false}'
  - Day 0/Luna/3: 'receipt {"action": "target Gina", "final": true}'
  - Day 0/Giro/2: 'receipt {"action": "select Juror", "final": true}'
  - Day 0/Beta/4: 'exorcism {"effects": [], "target": "Beta"}'
  - Day 0/Town/2: 'phase-start {"living": ["Beta", "Ciro", "Fana", "Gina", "Giro", "Luna"], "phase": "Night 1", "polls": []}'
  - Night 1/Fana/1: 'receipt {"action": "attack Gina", "final": false}'
  - Night 1/Luna/1: 'receipt {"action": "target nobody", "final": true}'
  - Night 1/Giro/1: 'receipt {"action": "select Devil", "final": true}'
  - Night 1/Luna/2: 'receipt {"action": "target Beta", "final": true}'
  - Night 1/Fana/2: 'attack-result {"success": false, "target": "Gina"}'
  - Night 1/Town/1: 'phase-start {"living": ["Beta", "Ciro", "Fana", "Gina", "Giro", "Luna"], "phase": "Day 1", "polls": ["lynch", "election for Mayor"]}'
  - Day 1/Gina/1: 'receipt {"action": "protect Ciro", "final": true}'
  - Day 1/Giro/1: 'receipt {"action": "select Devout Villager", "final": true}'
  - Day 1/Town/1: 'poll-result {"poll": "lynch", "tally": {}, "winner": "Ciro"}'
  - Day 1/Town/2: 'poll-result {"poll": "election", "tally": {"Beta": 5}, "winner": "Beta"}'
  - Day 1/Town/3: 'death {"lynched": true, "player": "Ciro"}'
  - Day 1/Giro/2: 'herald-notice {"role": "Devout Villager"}'
  - Day 1/Town/4: 'elected {"player": "Beta", "role": "Mayor"}'
  - Day 1/Beta/1: 'extra-role {"role": "Mayor"}'
  - Day 1/Town/5: 'phase-start {"living": ["Beta", "Fana", "Gina", "Giro", "Luna"], "phase": "Night 2", "polls": []}'
  - Night 2/Beta/1: 'receipt {"action": "resign", "final": false}'
  - Night 2/Town/1: 'resigned {"office": "Mayor"}'
  - Night 2/Town/2: 'phase-start {"living": ["Beta", "Fana", "Gina", "Giro", "Luna"], "phase": "Day 2", "polls": ["lynch", "election for Mayor"]}'
  - Day 2/Giro/1: 'receipt {"action": "select Ranger", "final": true}'
  - Day 2/Gina/1: 'receipt {"action": "protect Giro", "final": true}'
  - Day 2/Luna/1: 'receipt {"action": "target Gina", "final": true}'
  - Day 2/Town/1: 'poll-result {"poll": "lynch", "tally": {}, "winner": "Beta"}'
  - Day 2/Town/2: 'poll-result {"poll": "election", "tally": {"Beta": 3}, "winner": "Beta"}'
  - Day 2/Town/3: 'death {"lynched": true, "player": "Beta"}'
  - Day 2/Town/4: 'election-void {"office": "Mayor"}'
  - Day 2/Town/5: 'phase-start {"living": ["Fana", "Gina", "Giro", "Luna"], "phase": "Night 3", "polls": []}'
  - Night 3/Luna/1: 'receipt {"action": "target Gina at end", "final": false}'
  - Night 3/Giro/1: 'receipt {"action": "select Lone Wolf", "final": true}'
  - Night 3/Fana/1: 'receipt {"action": "attack Luna", "final": false}'
  - Night 3/Fana/2: 'receipt {"action": "cancel attack", "final": false}'
  - Night 3/Town/1: 'phase-start {"living": ["Fana", "Gina", "Giro", "Luna"], "phase": "Day 3", "polls": ["lynch", "election for Mayor"]}'
  - Day 3/Luna/1: 'receipt {"action": "target Beta", "final": true}'
  - Day 3/Giro/1: 'receipt {"action": "select Undead Cupid", "final": true}'
  - Day 3/Fana/1: 'role-change {"role": "Hooker"}'
  - Day 3/Gina/1: 'receipt {"action": "protect Fana if Giro is not lynched", "final": false}'
  - Day 3/Town/1: 'poll-result {"poll": "lynch", "tally": {}, "winner": "Gina"}'
  - Day 3/Town/2: 'poll-result {"poll": "election", "tally": {}, "winner": "Luna"}'
  - Day 3/Town/3: 'death {"lynched": true, "player": "Gina"}'
  - Day 3/Town/4: 'elected {"player": "Luna", "role": "Mayor"}'
  - Day 3/Luna/2: 'extra-role {"role": "Mayor"}'
  - Day 3/Town/5: 'game-over {"winners": ["Beta", "Ciro", "Fana", "Giro", "Luna"], "won": ["Townsfolk"]}'
