seed: 104104
options: {ties: random}
players:
  Miro: Butcher
  Bena: Bloody Butcher
  Ciro: Exorcist
  Luta: Cautious Hag
  Luna: Witch
  Jona: Oracle
  Beta: Gallant Fox
  Jovi: Priest
  Ivro: Trickster
phases:
  Day 0:
    - Luna: protect Jovi, Luta, Ivro next phase
    - Moderator: kill Miro
  Night 1:
    - Luna: attack Jona
    - Luta: protect Bena
    - Wolfpack: attack Bena in wolfpack
  Day 1:
    - Ciro: exorcise Ciro at end
    - Ciro: vote Ciro in lynch
    - Ivro: vote Luna in lynch
    - Jovi: vote Ciro in lynch
    - Luna: vote Luna in lynch
    - Luta: vote Ciro in lynch
    - Bena: vote Jovi in election
    - Ciro: vote Luna in election
    - Ivro: vote Luna in election
    - Jovi: vote Jovi in election
    - Luna: vote Luna in election
    - Luta: vote Jovi in election
  Night 2:
    - Jovi: attack Luta
  Day 2:
    - Beta: protect Ivro
    - Bena: vote Luta in lynch
    - Beta: vote Beta in lynch
    - Ivro: vote Beta in lynch
    - Jovi: vote Luta in lynch
    - Luna: vote Beta in lynch
    - Bena: vote Luta in election
    - Beta: vote Luta in election
    - Ivro: vote Bena in election
    - Jovi: vote Bena in election
    - Luta: vote Bena in election
  Night 3:
    - Jovi: attack Jovi
    - Wolfpack: attack Bena in wolfpack
  Day 3:
    - Beta: protect Luna
    - Town: lynch Beta in lynch
    - Town: elect Ivro in election
  Night 4:

sent:
  - Day 0/Bena/1: 'role-card {"role": "Bloody Butcher"}'
  - Day 0/Beta/1: 'role-card {"role": "Gallant Fox"}'
  - Day 0/Ciro/1: 'role-card {"role": "Exorcist"}'
  - Day 0/Ivro/1: 'role-card {"role": "Trickster"}'
  - Day 0/Jona/1: 'role-card {"role": "Oracle"}'
  - Day 0/Jovi/1: 'role-card {"role": "Priest"}'
  - Day 0/Luna/1: 'role-card {"role": "Witch"}'
  - Day 0/Luta/1: 'role-card {"role": "Cautious Hag"}'
  - Day 0/Miro/1: 'role-card {"role": "Butcher"}'
  - Day 0/Town/1: 'game-start {"living": ["Bena", "Beta", "Ciro", "Ivro", "Jona", "Jovi", "Luna", "Luta", "Miro"]}'
  - Day 0/Wolfpack/1: 'members {"channel": "Wolfpack", "members": ["Bena"]}'
  - Day 0/Butchers/1: 'members {"channel": "Butchers", "members": ["Bena", "Miro"]}'
  - Day 0/Luna/2: 'receipt {"action": "protect Jovi, Luta, Ivro next phase", "final": false}'
  - Day 0/Town/2: 'death {"lynched": false, "player": "Miro"}'
  - Day 0/Town/3: 'phase-start {"living": ["Bena", "Beta", "Ciro", "Ivro", "Jona", "Jovi", "Luna", "Luta"], "phase": "Night 1", "polls": []}'
  - Night 1/Luna/1: 'receipt {"action": "attack Jona", "final": false}'
  - Night 1/Luta/1: 'receipt {"action": "protect Bena", "final": true}'
  - Night 1/Wolfpack/1: 'poll-result {"poll": "wolfpack", "tally": {}, "winner": "Bena"}'
  - Night 1/Town/1: 'death {"lynched": false, "player": "Jona"}'
  - Night 1/Luna/2: 'attack-result {"success": true, "target": "Jona"}'
  - Night 1/Wolfpack/2: 'attack-result {"attacker": "Bena", "success": false, "target": "Bena"}'
  - Night 1/Town/2: 'phase-start {"living": ["Bena", "Beta", "Ciro", "Ivro", "Jovi", "Luna", "Luta"], "phase": "Day 1", "polls": ["lynch", "election for Mayor"]}'
  - Day 1/Ciro/1: 'receipt {"action": "exorcise Ciro at end", "final": false}'
  - Day 1/Ciro/2: 'exorcism {"effects": [], "target": "Ciro"}'
  - Day 1/Town/1: 'poll-result {"poll": "lynch", "tally": {"Ciro": 3}, "winner": "Ciro"}'
  - Day 1/Town/2: 'poll-result {"poll": "election", "tally": {"Jovi": 3, "Luna": 1}, "winner": "Jovi"}'
  - Day 1/Town/3: 'death {"lynched": true, "player": "Ciro"}'
  - Day 1/Town/4: 'elected {"player": "Jovi", "role": "Mayor"}'
  - Day 1/Jovi/1: 'extra-role {"role": "Mayor"}'
  - Day 1/Town/5: 'phase-start {"living": ["Bena", "Beta", "Ivro", "Jovi", "Luna", "Luta"], "phase": "Night 2", "polls": []}'
  - Night 2/Jovi/1: 'receipt {"action": "attack Luta", "final": false}'
  - Night 2/Wolfpack/1: 'poll-result {"poll": "wolfpack", "tally": {}, "winner": null}'
  - Night 2/Jovi/2: 'attack-result {"success": false, "target": "Luta"}'
  - Night 2/Town/1: 'phase-start {"living": ["Bena", "Beta", "Ivro", "Jovi", "Luna", "Luta"], "phase": "Day 2", "polls": ["lynch", "election for Reporter"]}'
  - Day 2/Beta/1: 'receipt {"action": "protect Ivro", "final": true}'
  - Day 2/Town/1: 'poll-result {"poll": "lynch", "tally": {"Beta": 1, "Luta": 3}, "winner": "Luta"}'
  - Day 2/Town/2: 'poll-result {"poll": "election", "tally": {"Bena": 2, "Luta": 2}, "winner": "Bena"}'
  - Day 2/Town/3: 'death {"lynched": true, "player": "Luta"}'
  - Day 2/Town/4: 'wronged {"team": "Townsfolk"}'
  - Day 2/Town/5: 'wronged {"team": "Werewolves"}'
  - Day 2/Town/6: 'elected {"player": "Bena", "role": "Reporter"}'
  - Day 2/Bena/1: 'extra-role {"role": "Reporter"}'
  - Day 2/Bena/2: 'report {"player": "Ciro", "role": "Exorcist"}'
  - Day 2/Bena/3: 'report {"player": "Jona", "role": "Oracle"}'
  - Day 2/Bena/4: 'report {"player": "Luta", "role": "Cautious Hag"}'
  - Day 2/Bena/5: 'report {"player": "Miro", "role": "Butcher"}'
  - Day 2/Wolfpack/1: 'fox-ward {"player": "Ivro"}'
  - Day 2/Town/7: 'phase-start {"living": ["Bena", "Beta", "Ivro", "Jovi", "Luna"], "phase": "Night 3", "polls": []}'
  - Night 3/Jovi/1: 'receipt {"action": "attack Jovi", "final": false}'
  - Night 3/Wolfpack/1: 'poll-result {"poll": "wolfpack", "tally": {}, "winner": "Bena"}'
  - Night 3/Town/1: 'death {"lynched": false, "player": "Bena"}'
  - Night 3/Town/2: 'death {"lynched": false, "player": "Jovi"}'
  - Night 3/Wolfpack/2: 'attack-result {"attacker": "Bena", "success": true, "target": "Bena"}'
  - Night 3/Town/3: 'phase-start {"living": ["Beta", "Ivro", "Luna"], "phase": "Day 3", "polls": ["lynch", "election for Mayor"]}'
  - Day 3/Beta/1: 'receipt {"action": "protect Luna", "final": true}'
  - Day 3/Town/1: 'poll-result {"poll": "lynch", "tally": {}, "winner": "Beta"}'
  - Day 3/Town/2: 'poll-result {"poll": "election", "tally": {}, "winner": "Ivro"}'
  - Day 3/Town/3: 'death {"lynched": true, "player": "Beta"}'
  - Day 3/Town/4: 'elected {"player": "Ivro", "role": "Mayor"}'
  - Day 3/Ivro/1: 'extra-role {"role": "Mayor"}'
  - Day 3/Town/5: 'game-over {"winners": ["Ciro", "Ivro", "Jona", "Jovi", "Luna", "Miro"], "won": ["Townsfolk"]}'
