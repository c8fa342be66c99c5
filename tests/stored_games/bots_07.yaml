seed: 101919
options: {ties: random}
players:
  Luvi: Scared Wolf
  Fata: Warlock
  Karo: Assassin
  Kana: Flute Apprentice
  Civi: Child
  Elro: Mad Scientist
  Alro: Disguised Fox
  Alta: Psychopath
  Alvi: Reaper
  Elna: Fortune Apprentice
  Kata: Chef
  Kavi: Barber
phases:
  Day 0:
    - Elro: target Karo
    - Alta: disguise Elna as Town Crier
    - Alro: disguise Fortune Teller at end
  Night 1:
    - Kana: enchant Kavi
    - Alta: disguise Vampire
    - Kata: serve Civi poisoned
    - Elro: target Luvi
    - Fata: check Kata
    - Wolfpack: attack Elna in wolfpack
  Day 1:
    - Alro: disguise Fortune Teller
    - Alta: disguise Luvi as Riding Hood at end
    - Kata: serve Alvi poisoned next phase
    - Elro: target Luvi
    - Civi: eat
    - Town: lynch Civi in lynch
    - Town: elect Alta in election
  Night 2:
    - Kana: enchant Luvi
    - Alvi: reap Karo
    - Elro: target Karo
    - Wolfpack: attack Kana in wolfpack
  Day 2:
    - Alta: disguise Alvi as Cupid Hag
    - Alro: disguise Detective
    - Alvi: eat at end
    - Alvi: reap Alta with silence next phase
    - Alta: disguise Cult Leader
    - Alro: vote Kavi in lynch
    - Alvi: vote Kavi in lynch
    - Elro: vote Alvi in lynch
    - Fata: vote Alvi in lynch
    - Karo: vote Kavi in lynch
    - Kata: vote Kavi in lynch
    - Kavi: vote Kavi in lynch
    - Alro: vote Alro in lynch 2
    - Alta: vote Alro in lynch 2
    - Elro: vote Alro in lynch 2
    - Fata: vote Alro in lynch 2
    - Karo: vote Alro in lynch 2
    - Kata: vote Alro in lynch 2
    - Kavi: vote Alro in lynch 2
    - Town: elect Karo in election
  Night 3:
    - Alvi: reap Luvi with attack
    - Kata: serve Karo poisoned
    - Luvi: vote Alta in wolfpack
  Day 3:
    - Karo: eat
    - Karo: attack Luvi next phase
    - Kata: serve Fata poisoned next phase
    - Elro: vote Elro in lynch
    - Luvi: vote Elro in lynch
    - Town: elect Elro in election
  Night 4:

sent:
  - Day 0/Alro/1: 'role-card {"role": "Disguised Fox"}'
  - Day 0/Alta/1: 'role-card {"role": "Psychopath"}'
  - Day 0/Alvi/1: 'role-card {"role": "Reaper"}'
  - Day 0/Civi/1: 'role-card {"role": "Child"}'
  - Day 0/Elna/1: 'role-card {"role": "Fortune Apprentice"}'
  - Day 0/Elro/1: 'role-card {"role": "Mad Scientist"}'
  - Day 0/Fata/1: 'role-card {"role": "Warlock"}'
  - Day 0/Kana/1: 'role-card {"role": "Flute Apprentice"}'
  - Day 0/Karo/1: 'role-card {"role": "Assassin"}'
  - Day 0/Kata/1: 'role-card {"role": "Chef"}'
  - Day 0/Kavi/1: 'role-card {"role": "Barber"}'
  - Day 0/Luvi/1: 'role-card {"role": "Scared Wolf"}'
  - Day 0/Town/1: 'game-start {"living": ["Alro", "Alta", "Alvi", "Civi", "Elna", "Elro", "Fata", "Kana", "Karo", "Kata", "Kavi", "Luvi"]}'
  - Day 0/Alta/2: 'list {"of": "victims", "players": ["Alro", "Fata", "Kavi", "Luvi"]}'
  - Day 0/Karo/2: 'extra-role {"role": "Test Subject"}'
  - Day 0/Luvi/2: 'extra-role {"role": "Test Subject"}'
  - Day 0/Elro/2: 'list {"of": "subjects", "players": ["Karo", "Luvi"]}'
  - Day 0/Kata/2: 'list {"of": "waiters", "players": ["Alvi", "Fata", "Kana", "Kavi"]}'
  - Day 0/Kana/2: 'role-change {"role": "Flute Player"}'
  - Day 0/Nightmare/1: 'members {"channel": "Nightmare", "members": ["Alvi"]}'
  - Day 0/Flutes/1: 'members {"channel": "Flutes", "members": ["Kana"]}'
  - Day 0/Wolfpack/1: 'members {"channel": "Wolfpack", "members": ["Luvi"]}'
  - Day 0/Laboratory/1: 'members {"channel": "Laboratory", "members": ["Karo", "Luvi"]}'
  - Day 0/Elro/3: 'receipt {"action": "target Karo", "final": true}'
  - Day 0/Alta/3: 'receipt {"action": "disguise Elna as Town Crier", "final": true}'
  - Day 0/Alro/2: 'receipt {"action": "disguise Fortune Teller at end", "final": false}'
  - Day 0/Alvi/2: 'reaper-powers {"powers": {}}'
  - Day 0/Wolfpack/2: 'fox-disguise {"role": "Fortune Teller"}'
  - Day 0/Town/2: 'phase-start {"living": ["Alro", "Alta", "Alvi", "Civi", "Elna", "Elro", "Fata", "Kana", "Karo", "Kata", "Kavi", "Luvi"], "phase": "Night 1", "polls": []}'
  - Night 1/Kana/1: 'receipt {"action": "enchant Kavi", "final": true}'
  - Night 1/Kavi/1: 'marked {"effect": "enchanted"}'
  - Night 1/Enchanted/1: 'members {"channel": "Enchanted", "members": ["Kavi"]}'
  - Night 1/Alta/1: 'receipt {"action": "disguise Vampire", "final": true}'
  - Night 1/Kata/1: 'receipt {"action": "serve Civi poisoned", "final": false}'
  - Night 1/Elro/1: 'receipt {"action": "target Luvi", "final": true}'
  - Night 1/Fata/1: 'receipt {"action": "check Kata", "final": true}'
  - Night 1/Fata/2: 'check-result {"asks": "role", "result": "Chef", "target": "Kata"}'
  - Night 1/Wolfpack/1: 'poll-result {"poll": "wolfpack", "tally": {}, "winner": "Elna"}'
  - Night 1/Town/1: 'death {"lynched": false, "player": "Elna"}'
  - Night 1/Wolfpack/2: 'attack-result {"attacker": "Luvi", "success": true, "target": "Elna"}'
  - Night 1/Civi/1: 'extra-role {"role": "Restaurant Customer"}'
  - Night 1/Town/2: 'phase-start {"living": ["Alro", "Alta", "Alvi", "Civi", "Elro", "Fata", "Kana", "Karo", "Kata", "Kavi", "Luvi"], "phase": "Day 1", "polls": ["lynch", "election for Mayor"]}'
  - Day 1/Alro/1: 'receipt {"action": "disguise Fortune Teller", "final": true}'
  - Day 1/Alta/1: 'receipt {"action": "disguise Luvi as Riding Hood at end", "final": false}'
  - Day 1/Kata/1: 'receipt {"action": "serve Alvi poisoned next phase", "final": false}'
  - Day 1/Elro/1: 'receipt {"action": "target Luvi", "final": true}'
  - Day 1/Civi/1: 'receipt {"action": "eat", "final": false}'
  - Day 1/Town/1: 'poll-result {"poll": "lynch", "tally": {}, "winner": "Civi"}'
  - Day 1/Town/2: 'poll-result {"poll": "election", "tally": {}, "winner": "Alta"}'
  - Day 1/Town/3: 'death {"lynched": true, "player": "Civi"}'
  - Day 1/Town/4: 'elected {"player": "Alta", "role": "Mayor"}'
  - Day 1/Alta/2: 'extra-role {"role": "Mayor"}'
  - Day 1/Alvi/1: 'reaper-powers {"powers": {"plain": 2}}'
  - Day 1/Wolfpack/1: 'fox-disguise {"role": "Fortune Teller"}'
  - Day 1/Town/5: 'phase-start {"living": ["Alro", "Alta", "Alvi", "Elro", "Fata", "Kana", "Karo", "Kata", "Kavi", "Luvi"], "phase": "Night 2", "polls": []}'
  - Night 2/Kana/1: 'receipt {"action": "enchant Luvi", "final": true}'
  - Night 2/Luvi/1: 'marked {"effect": "enchanted"}'
  - Night 2/Enchanted/1: 'members {"channel": "Enchanted", "members": ["Kavi", "Luvi"]}'
  - Night 2/Alvi/1: 'receipt {"action": "reap Karo", "final": true}'
  - Night 2/Elro/1: 'receipt {"action": "target Karo", "final": true}'
  - Night 2/Wolfpack/1: 'poll-result {"poll": "wolfpack", "tally": {}, "winner": "Kana"}'
  - Night 2/Town/1: 'death {"lynched": false, "player": "Kana"}'
  - Night 2/Wolfpack/2: 'attack-result {"attacker": "Luvi", "success": true, "target": "Kana"}'
  - Night 2/Alvi/2: 'extra-role {"role": "Restaurant Customer"}'
  - Night 2/Town/2: 'phase-start {"living": ["Alro", "Alta", "Alvi", "Elro", "Fata", "Karo", "Kata", "Kavi", "Luvi"], "phase": "Day 2", "polls": ["lynch", "lynch 2", "election for Reporter"]}'
  - Day 2/Alta/1: 'receipt {"action": "disguise Alvi as Cupid Hag", "final": true}'
  - Day 2/Alro/1: 'receipt {"action": "disguise Detective", "final": true}'
  - Day 2/Alvi/1: 'receipt {"action": "eat at end", "final": false}'
  - Day 2/Alvi/2: 'receipt {"action": "reap Alta with silence next phase", "final": false}'
  - Day 2/Alta/2: 'receipt {"action": "disguise Cult Leader", "final": true}'
  - Day 2/Town/1: 'poll-result {"poll": "lynch", "tally": {"Alvi": 2, "Kavi": 5}, "winner": "Kavi"}'
  - Day 2/Town/2: 'poll-result {"poll": "lynch 2", "tally": {"Alro": 8}, "winner": "Alro"}'
  - Day 2/Town/3: 'poll-result {"poll": "election", "tally": {}, "winner": "Karo"}'
  - Day 2/Town/4: 'death {"lynched": true, "player": "Alro"}'
  - Day 2/Town/5: 'death {"lynched": true, "player": "Kavi"}'
  - Day 2/Town/6: 'elected {"player": "Karo", "role": "Reporter"}'
  - Day 2/Karo/1: 'extra-role {"role": "Reporter"}'
  - Day 2/Karo/2: 'report {"player": "Alro", "role": "Disguised Fox"}'
  - Day 2/Karo/3: 'report {"player": "Civi", "role": "Child"}'
  - Day 2/Karo/4: 'report {"player": "Elna", "role": "Fortune Apprentice"}'
  - Day 2/Karo/5: 'report {"player": "Kana", "role": "Flute Apprentice"}'
  - Day 2/Karo/6: 'report {"player": "Kavi", "role": "Barber"}'
  - Day 2/Kata/1: 'eaten {"player": "Alvi"}'
  - Day 2/Alvi/3: 'reaper-powers {"powers": {"attack": 1, "silence": 2}}'
  - Day 2/Town/7: 'phase-start {"living": ["Alta", "Alvi", "Elro", "Fata", "Karo", "Kata", "Luvi"], "phase": "Night 3", "polls": []}'
  - Night 3/Alvi/1: 'receipt {"action": "reap Luvi with attack", "final": true}'
  - Night 3/Luvi/1: 'attacked {}'
  - Night 3/Alvi/2: 'attack-result {"success": false, "target": "Luvi"}'
  - Night 3/Kata/1: 'receipt {"action": "serve Karo poisoned", "final": false}'
  - Night 3/Wolfpack/1: 'poll-result {"poll": "wolfpack", "tally": {"Alta": 1}, "winner": "Alta"}'
  - Night 3/Town/1: 'death {"lynched": false, "player": "Alta"}'
  - Night 3/Town/2: 'death {"lynched": false, "player": "Alvi"}'
  - Night 3/Wolfpack/2: 'attack-result {"attacker": "Luvi", "success": true, "target": "Alta"}'
  - Night 3/Karo/1: 'report {"player": "Alta", "role": "Psychopath"}'
  - Night 3/Karo/2: 'report {"player": "Alvi", "role": "Reaper"}'
  - Night 3/Karo/3: 'extra-role {"role": "Restaurant Customer"}'
  - Night 3/Town/3: 'phase-start {"living": ["Elro", "Fata", "Karo", "Kata", "Luvi"], "phase": "Day 3", "polls": ["lynch", "election for Mayor"]}'
  - Day 3/Karo/1: 'receipt {"action": "eat", "final": false}'
  - Day 3/Karo/2: 'receipt {"action": "attack Luvi next phase", "final": false}'
  - Day 3/Kata/1: 'receipt {"action": "serve Fata poisoned next phase", "final": false}'
  - Day 3/Town/1: 'poll-result {"poll": "lynch", "tally": {"Elro": 2}, "winner": "Elro"}'
  - Day 3/Town/2: 'poll-result {"poll": "election", "tally": {}, "winner": "Elro"}'
  - Day 3/Town/3: 'death {"lynched": true, "player": "Elro"}'
  - Day 3/Town/4: 'death {"lynched": false, "player": "Karo"}'
  - Day 3/Town/5: 'reveal {"player": "Elro", "role": "Mad Scientist", "victim": "Karo"}'
  - Day 3/Town/6: 'election-void {"office": "Mayor"}'
  - Day 3/Town/7: 'game-over {"winners": ["Alro", "Fata", "Kata", "Luvi"], "won": ["Werewolves"]}'
