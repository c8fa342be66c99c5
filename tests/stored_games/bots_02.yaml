seed: 103922
options: {ties: random}
players:
  Kata: Cat
  Jota: Dog
  Gita: Pack Tanner
  Nevi: Cupid
  Doro: Citizen
  Dota: Howling Wolf
  Elvi: Horseman of Famine
  Dona: Amnesiac
  Favi: Horseman
  Alro: Fletcher
phases:
  Day 0:
    - Alro: arm Doro
    - Dota: cry striking, masking
    - Gita: disguise Doro as Child
  Night 1:
    - Elvi: doom Alro, Kata
    - Favi: doom Nevi, Dona
    - Doro: target Dota
    - Jota: become Rival
    - Dota: vote Dona in wolfpack
    - Gita: vote Dona in wolfpack
    - Wolfpack: attack Favi in wolfpack 2
  Day 1:
    - Elvi: doom Alro, Nevi next phase
    - Gita: disguise Dota as Cupid Hag
    - Kata: check Dota next phase
    - Town: lynch Elvi in lynch
    - Doro: vote Gita in election
    - Dota: vote Jota in election
    - Elvi: vote Gita in election
    - Kata: vote Jota in election
  Night 2:
    - Doro: target Gita at end
    - Jota: check Dota
    - Dota: vote Jota in wolfpack
    - Gita: vote Jota in wolfpack
  Day 2:
    - Gita: disguise Gita as White Werewolf
    - Doro: target Alro
    - Alro: vote Dota in lynch
    - Doro: vote Dota in lynch
    - Dota: vote Dota in lynch
    - Gita: vote Dota in lynch
    - Town: elect Alro in election
  Night 3:
    - Doro: target Gita
    - Gita: disguise Alro as Tanner next phase
    - Gita: vote Alro in wolfpack
  Day 3:
    - Moderator: modkill Doro
    - Gita: vote Gita in lynch
    - Gita: vote Gita in election
  Night 4:

sent:
  - Day 0/Alro/1: 'role-card {"role": "Fletcher"}'
  - Day 0/Dona/1: 'role-card {"role": "Amnesiac"}'
  - Day 0/Doro/1: 'role-card {"role": "Citizen"}'
  - Day 0/Dota/1: 'role-card {"role": "Howling Wolf"}'
  - Day 0/Elvi/1: 'role-card {"role": "Horseman of Famine"}'
  - Day 0/Favi/1: 'role-card {"role": "Horseman"}'
  - Day 0/Gita/1: 'role-card {"role": "Pack Tanner"}'
  - Day 0/Jota/1: 'role-card {"role": "Dog"}'
  - Day 0/Kata/1: 'role-card {"role": "Cat"}'
  - Day 0/Nevi/1: 'role-card {"role": "Cupid"}'
  - Day 0/Town/1: 'game-start {"living": ["Alro", "Dona", "Doro", "Dota", "Elvi", "Favi", "Gita", "Jota", "Kata", "Nevi"]}'
  - Day 0/Dona/2: 'role-list {"of": "candidates", "roles": ["Assassin", "Huntsman", "Journalist"]}'
  - Day 0/Jota/2: 'choices {"roles": ["Fortune Teller", "Rival", "Warlock"]}'
  - Day 0/Wolfpack/1: 'members {"channel": "Wolfpack", "members": ["Dota", "Gita"]}'
  - Day 0/Alro/2: 'receipt {"action": "arm Doro", "final": true}'
  - Day 0/Doro/2: 'extra-role {"role": "Fletcher''s Customer"}'
  - Day 0/Dota/2: 'receipt {"action": "cry striking, masking", "final": false}'
  - Day 0/Gita/2: 'receipt {"action": "disguise Doro as Child", "final": true}'
  - Day 0/Favi/2: 'role-change {"role": "Horseman of Famine"}'
  - Day 0/Town/2: 'howl {}'
  - Day 0/Wolfpack/2: 'polls-open {"polls": ["wolfpack", "wolfpack 2"], "verb": "attack"}'
  - Day 0/Town/3: 'phase-start {"living": ["Alro", "Dona", "Doro", "Dota", "Elvi", "Favi", "Gita", "Jota", "Kata", "Nevi"], "phase": "Night 1", "polls": []}'
  - Night 1/Elvi/1: 'receipt {"action": "doom Alro, Kata", "final": true}'
  - Night 1/Alro/1: 'marked {"effect": "doomed"}'
  - Night 1/Kata/1: 'marked {"effect": "doomed"}'
  - Night 1/Favi/1: 'receipt {"action": "doom Nevi, Dona", "final": true}'
  - Night 1/Nevi/1: 'marked {"effect": "doomed"}'
  - Night 1/Dona/1: 'marked {"effect": "doomed"}'
  - Night 1/Doro/1: 'receipt {"action": "target Dota", "final": true}'
  - Night 1/Jota/1: 'receipt {"action": "become Rival", "final": true}'
  - Night 1/Jota/2: 'role-change {"role": "Rival"}'
  - Night 1/Kata/2: 'role-change {"role": "Rival"}'
  - Night 1/Wolfpack/1: 'poll-result {"poll": "wolfpack", "tally": {"Dona": 2}, "winner": "Dona"}'
  - Night 1/Wolfpack/2: 'poll-result {"poll": "wolfpack 2", "tally": {}, "winner": "Favi"}'
  - Night 1/Nevi/2: 'default {"action": "love Jota"}'
  - Night 1/Nevi/3: 'lover {"player": "Jota", "role": "Rival"}'
  - Night 1/Jota/3: 'loved {"player": "Nevi"}'
  - Night 1/Town/1: 'death {"lynched": false, "player": "Dona"}'
  - Night 1/Town/2: 'death {"lynched": false, "player": "Favi"}'
  - Night 1/Wolfpack/3: 'attack-result {"attacker": "Dota", "success": true, "target": "Dona"}'
  - Night 1/Wolfpack/4: 'attack-result {"attacker": "Dota", "success": true, "target": "Favi"}'
  - Night 1/Town/3: 'phase-start {"living": ["Alro", "Doro", "Dota", "Elvi", "Gita", "Jota", "Kata", "Nevi"], "phase": "Day 1", "polls": ["lynch", "election for Mayor"]}'
  - Day 1/Elvi/1: 'receipt {"action": "doom Alro, Nevi next phase", "final": false}'
  - Day 1/Gita/1: 'receipt {"action": "disguise Dota as Cupid Hag", "final": true}'
  - Day 1/Kata/1: 'receipt {"action": "check Dota next phase", "final": false}'
  - Day 1/Town/1: 'poll-result {"poll": "lynch", "tally": {}, "winner": "Elvi"}'
  - Day 1/Town/2: 'poll-result {"poll": "election", "tally": {"Gita": 2, "Jota": 2}, "winner": "Gita"}'
  - Day 1/Town/3: 'death {"lynched": true, "player": "Elvi"}'
  - Day 1/Town/4: 'elected {"player": "Gita", "role": "Mayor"}'
  - Day 1/Gita/2: 'extra-role {"role": "Mayor"}'
  - Day 1/Town/5: 'phase-start {"living": ["Alro", "Doro", "Dota", "Gita", "Jota", "Kata", "Nevi"], "phase": "Night 2", "polls": []}'
  - Night 2/Kata/1: 'check-result {"affected": ["disguise"], "asks": "role", "result": "Cupid Hag", "target": "Dota"}'
  - Night 2/Doro/1: 'receipt {"action": "target Gita at end", "final": false}'
  - Night 2/Jota/1: 'receipt {"action": "check Dota", "final": true}'
  - Night 2/Jota/2: 'check-result {"affected": ["disguise"], "asks": "role", "result": "Cupid Hag", "target": "Dota"}'
  - Night 2/Wolfpack/1: 'poll-result {"poll": "wolfpack", "tally": {"Jota": 2}, "winner": "Jota"}'
  - Night 2/Town/1: 'death {"lynched": false, "player": "Jota"}'
  - Night 2/Town/2: 'death {"lynched": false, "player": "Kata"}'
  - Night 2/Town/3: 'death {"lynched": false, "player": "Nevi"}'
  - Night 2/Town/4: 'ascension {"player": "Kata", "role": "Rival"}'
  - Night 2/Town/5: 'couple-death {"partner": "Jota", "player": "Nevi"}'
  - Night 2/Wolfpack/2: 'attack-result {"attacker": "Gita", "success": true, "target": "Jota"}'
  - Night 2/Town/6: 'phase-start {"living": ["Alro", "Doro", "Dota", "Gita"], "phase": "Day 2", "polls": ["lynch", "election for Reporter"]}'
  - Day 2/Gita/1: 'receipt {"action": "disguise Gita as White Werewolf", "final": true}'
  - Day 2/Doro/1: 'receipt {"action": "target Alro", "final": true}'
  - Day 2/Town/1: 'poll-result {"poll": "lynch", "tally": {"Dota": 5}, "winner": "Dota"}'
  - Day 2/Town/2: 'poll-result {"poll": "election", "tally": {}, "winner": "Alro"}'
  - Day 2/Town/3: 'death {"lynched": true, "player": "Dota"}'
  - Day 2/Town/4: 'elected {"player": "Alro", "role": "Reporter"}'
  - Day 2/Alro/1: 'extra-role {"role": "Reporter"}'
  - Day 2/Alro/2: 'report {"player": "Dona", "role": "Amnesiac"}'
  - Day 2/Alro/3: 'report {"player": "Dota", "role": "Howling Wolf"}'
  - Day 2/Alro/4: 'report {"player": "Elvi", "role": "Horseman of Famine"}'
  - Day 2/Alro/5: 'report {"player": "Favi", "role": "Horseman"}'
  - Day 2/Alro/6: 'report {"player": "Jota", "role": "Dog"}'
  - Day 2/Alro/7: 'report {"player": "Kata", "role": "Cat"}'
  - Day 2/Alro/8: 'report {"player": "Nevi", "role": "Cupid"}'
  - Day 2/Town/5: 'phase-start {"living": ["Alro", "Doro", "Gita"], "phase": "Night 3", "polls": []}'
  - Night 3/Doro/1: 'receipt {"action": "target Gita", "final": true}'
  - Night 3/Gita/1: 'receipt {"action": "disguise Alro as Tanner next phase", "final": false}'
  - Night 3/Wolfpack/1: 'poll-result {"poll": "wolfpack", "tally": {"Alro": 1}, "winner": "Alro"}'
  - Night 3/Town/1: 'death {"lynched": false, "player": "Alro"}'
  - Night 3/Doro/2: 'extra-lost {"role": "Fletcher''s Customer"}'
  - Night 3/Wolfpack/2: 'attack-result {"attacker": "Gita", "success": true, "target": "Alro"}'
  - Night 3/Town/2: 'phase-start {"living": ["Doro", "Gita"], "phase": "Day 3", "polls": ["lynch", "election for Reporter"]}'
  - Day 3/Gita/1: 'lapse {"action": "disguise Alro as Tanner", "again": true, "why": "Alro is dead"}'
  - Day 3/Town/1: 'modkill {"player": "Doro"}'
  - Day 3/Town/2: 'death {"lynched": false, "player": "Doro"}'
  - Day 3/Town/3: 'game-over {"winners": ["Dota", "Gita", "Kata"], "won": ["Werewolves"]}'
