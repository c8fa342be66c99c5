seed: 102783
options: {ties: random}
players:
  Alta: Mad Scientist
  Mivi: Cupid
  Alro: Sneaking Wolf
  Kata: Hag
  Elta: Aura Teller
  Luta: Chef
  Huna: Prophetic Hag
  Kavi: Alcoholic
  Mita: Bartender
phases:
  Day 0:
    - Alta: target Alro
    - Moderator: modkill Elta
    - Mita: say hello
  Night 1:
    - Mivi: love Kavi
    - Mita: say hello
    - Kata: attack Alta
    - Huna: check Alta
    - Wolfpack: attack Alro in wolfpack
  Day 1:

sent:
  - Day 0/Alro/1: 'role-card {"role": "Sneaking Wolf"}'
  - Day 0/Alta/1: 'role-card {"role": "Mad Scientist"}'
  - Day 0/Elta/1: 'role-card {"role": "Aura Teller"}'
  - Day 0/Huna/1: 'role-card {"role": "Prophetic Hag"}'
  - Day 0/Kata/1: 'role-card {"role": "Hag"}'
  - Day 0/Kavi/1: 'role-card {"role": "Alcoholic"}'
  - Day 0/Luta/1: 'role-card {"role": "Chef"}'
  - Day 0/Mita/1: 'role-card {"role": "Bartender"}'
  - Day 0/Mivi/1: 'role-card {"role": "Cupid"}'
  - Day 0/Town/1: 'game-start {"living": ["Alro", "Alta", "Elta", "Huna", "Kata", "Kavi", "Luta", "Mita", "Mivi"]}'
  - Day 0/Elta/2: 'extra-role {"role": "Test Subject"}'
  - Day 0/Alro/2: 'extra-role {"role": "Test Subject"}'
  - Day 0/Alta/2: 'list {"of": "subjects", "players": ["Alro", "Elta"]}'
  - Day 0/Luta/2: 'list {"of": "waiters", "players": ["Alro", "Elta"]}'
  - Day 0/Wolfpack/1: 'members {"channel": "Wolfpack", "members": ["Alro"]}'
  - Day 0/Laboratory/1: 'members {"channel": "Laboratory", "members": ["Alro", "Elta"]}'
  - Day 0/Alta/3: 'receipt {"action": "target Alro", "final": true}'
  - Day 0/Town/2: 'modkill {"player": "Elta"}'
  - Day 0/Town/3: 'death {"lynched": false, "player": "Elta"}'
  - Day 0/Mita/2: 'receipt {"action": "say hello", "final": true}'
  - Day 0/Town/4: 'tavern {"text": "hello"}'
  - Day 0/Kata/2: 'role-change {"role": "Vicious Hag"}'
  - Day 0/Town/5: 'phase-start {"living": ["Alro", "Alta", "Huna", "Kata", "Kavi", "Luta", "Mita", "Mivi"], "phase": "Night 1", "polls": []}'
  - Night 1/Mivi/1: 'receipt {"action": "love Kavi", "final": true}'
  - Night 1/Mivi/2: 'lover {"player": "Kavi", "role": "Alcoholic"}'
  - Night 1/Kavi/1: 'loved {"player": "Mivi"}'
  - Night 1/Mita/1: 'receipt {"action": "say hello", "final": true}'
  - Night 1/Town/1: 'tavern {"text": "hello"}'
  - Night 1/Kata/1: 'receipt {"action": "attack Alta", "final": false}'
  - Night 1/Huna/1: 'receipt {"action": "check Alta", "final": true}'
  - Night 1/Huna/2: 'check-result {"asks": "team", "result": "Townsfolk", "target": "Alta"}'
  - Night 1/Wolfpack/1: 'poll-result {"poll": "wolfpack", "tally": {}, "winner": "Alro"}'
  - Night 1/Town/2: 'death {"lynched": false, "player": "Alro"}'
  - Night 1/Town/3: 'death {"lynched": false, "player": "Alta"}'
  - Night 1/Town/4: 'death {"lynched": false, "player": "Luta"}'
  - Night 1/Town/5: 'descension {"player": "Luta", "role": "Chef"}'
  - Night 1/Kata/2: 'attack-result {"success": true, "target": "Alta"}'
  - Night 1/Wolfpack/2: 'attack-result {"attacker": "Alro", "success": true, "target": "Alro"}'
  - Night 1/Town/6: 'game-over {"winners": ["Alta", "Kavi", "Mita", "Mivi"], "won": ["Townsfolk"]}'
