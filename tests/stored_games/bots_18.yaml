seed: 104657
options: {ties: random}
players:
  Huro: Pyromancer
  Ivvi: Tanner
  Luro: Juror
  Jona: Juror
  Gita: Pack Tanner
  Bevi: Flute Player
  Karo: Lone Warlock
  Alro: Mad Scientist
phases:
  Day 0:
    - Karo: check Luro next phase
    - Ivvi: disguise Huro as Prophetic Hag, Alro as Gallant Fox
    - Alro: target Huro
    - Gita: disguise Bevi as Recluse
    - Huro: powder Bevi next phase
  Night 1:
    - Bevi: enchant Jona
    - Alro: target Luro
    - Wolfpack: attack Ivvi in wolfpack
  Day 1:
    - Bevi: enchant Karo next phase
    - Bevi: enchant Luro next phase
    - Huro: powder Luro next phase
    - Gita: disguise Alro as Apocalyptic Horseman
    - Alro: vote Luro in lynch
    - Bevi: vote Huro in lynch
    - Gita: vote Huro in lynch
    - Huro: vote Luro in lynch
    - Jona: vote Huro in lynch
    - Karo: vote Huro in lynch
    - Luro: vote Luro in lynch
    - Town: elect Luro in election
  Night 2:
    - Karo: check Luro
    - Alro: target Huro
    - Jona: vote Karo in jury
    - Luro: vote Karo in jury
  Day 2:
    - Alro: target Huro
    - Town: lynch Jona in lynch
    - Alro: vote Jona in election
    - Bevi: vote Jona in election
    - Jona: vote Jona in election
    - Karo: vote Jona in election
  Night 3:
    - Luro: resign
    - Karo: check Luro
    - Alro: target Luro
    - Gita: disguise Luro as Cultist Wolf next phase
    - Gita: vote Bevi in wolfpack
  Day 3:
    - Karo: check Alro next phase
    - Alro: target Luro
    - Town: lynch Alro in lynch
    - Alro: vote Luro in election
    - Gita: vote Luro in election
    - Karo: vote Luro in election
    - Luro: vote Luro in election
  Night 4:

sent:
  - Day 0/Alro/1: 'role-card {"role": "Mad Scientist"}'
  - Day 0/Bevi/1: 'role-card {"role": "Flute Player"}'
  - Day 0/Gita/1: 'role-card {"role": "Pack Tanner"}'
  - Day 0/Huro/1: 'role-card {"role": "Pyromancer"}'
  - Day 0/Ivvi/1: 'role-card {"role": "Tanner"}'
  - Day 0/Jona/1: 'role-card {"role": "Juror"}'
  - Day 0/Karo/1: 'role-card {"role": "Lone Warlock"}'
  - Day 0/Luro/1: 'role-card {"role": "Juror"}'
  - Day 0/Town/1: 'game-start {"living": ["Alro", "Bevi", "Gita", "Huro", "Ivvi", "Jona", "Karo", "Luro"]}'
  - Day 0/Huro/2: 'extra-role {"role": "Test Subject"}'
  - Day 0/Luro/2: 'extra-role {"role": "Test Subject"}'
  - Day 0/Alro/2: 'list {"of": "subjects", "players": ["Huro", "Luro"]}'
  - Day 0/Flutes/1: 'members {"channel": "Flutes", "members": ["Bevi"]}'
  - Day 0/Wolfpack/1: 'members {"channel": "Wolfpack", "members": ["Gita"]}'
  - Day 0/Pyros/1: 'members {"channel": "Pyros", "members": ["Huro"]}'
  - Day 0/Jury/1: 'members {"channel": "Jury", "members": ["Jona", "Luro"]}'
  - Day 0/Laboratory/1: 'members {"channel": "Laboratory", "members": ["Huro", "Luro"]}'
  - Day 0/Karo/2: 'receipt {"action": "check Luro next phase", "final": false}'
  - Day 0/Ivvi/2: 'receipt {"action": "disguise Huro as Prophetic Hag, Alro as Gallant Fox", "final": true}'
  - Day 0/Alro/3: 'receipt {"action": "target Huro", "final": true}'
  - Day 0/Gita/2: 'receipt {"action": "disguise Bevi as Recluse", "final": true}'
  - Day 0/Huro/3: 'receipt {"action": "powder Bevi next phase", "final": false}'
  - Day 0/Ivvi/3: 'check-result {"asks": "tanned", "result": false}'
  - Day 0/Town/2: 'phase-start {"living": ["Alro", "Bevi", "Gita", "Huro", "Ivvi", "Jona", "Karo", "Luro"], "phase": "Night 1", "polls": []}'
  - Night 1/Karo/1: 'check-result {"asks": "role", "result": "Juror", "target": "Luro"}'
  - Night 1/Bevi/1: 'receipt {"action": "enchant Jona", "final": true}'
  - Night 1/Jona/1: 'marked {"effect": "enchanted"}'
  - Night 1/Enchanted/1: 'members {"channel": "Enchanted", "members": ["Jona"]}'
  - Night 1/Alro/1: 'receipt {"action": "target Luro", "final": true}'
  - Night 1/Wolfpack/1: 'poll-result {"poll": "wolfpack", "tally": {}, "winner": "Ivvi"}'
  - Night 1/Town/1: 'death {"lynched": false, "player": "Ivvi"}'
  - Night 1/Wolfpack/2: 'attack-result {"attacker": "Gita", "success": true, "target": "Ivvi"}'
  - Night 1/Town/2: 'phase-start {"living": ["Alro", "Bevi", "Gita", "Huro", "Jona", "Karo", "Luro"], "phase": "Day 1", "polls": ["lynch", "election for Mayor"]}'
  - Day 1/Bevi/1: 'receipt {"action": "enchant Karo next phase", "final": false}'
  - Day 1/Bevi/2: 'receipt {"action": "enchant Luro next phase", "final": false, "replaces": ["enchant Karo next phase"]}'
  - Day 1/Huro/1: 'receipt {"action": "powder Luro next phase", "final": false}'
  - Day 1/Gita/1: 'receipt {"action": "disguise Alro as Apocalyptic Horseman", "final": true}'
  - Day 1/Town/1: 'poll-result {"poll": "lynch", "tally": {"Huro": 4, "Luro": 3}, "winner": "Huro"}'
  - Day 1/Town/2: 'poll-result {"poll": "election", "tally": {}, "winner": "Luro"}'
  - Day 1/Town/3: 'death {"lynched": true, "player": "Huro"}'
  - Day 1/Town/4: 'elected {"player": "Luro", "role": "Mayor"}'
  - Day 1/Luro/1: 'extra-role {"role": "Mayor"}'
  - Day 1/Town/5: 'phase-start {"living": ["Alro", "Bevi", "Gita", "Jona", "Karo", "Luro"], "phase": "Night 2", "polls": []}'
  - Night 2/Luro/1: 'marked {"effect": "enchanted"}'
  - Night 2/Enchanted/1: 'members {"channel": "Enchanted", "members": ["Jona", "Luro"]}'
  - Night 2/Karo/1: 'receipt {"action": "check Luro", "final": true}'
  - Night 2/Karo/2: 'check-result {"asks": "role", "result": "Juror", "target": "Luro"}'
  - Night 2/Alro/1: 'receipt {"action": "target Huro", "final": true}'
  - Night 2/Wolfpack/1: 'poll-result {"poll": "wolfpack", "tally": {}, "winner": null}'
  - Night 2/Jury/1: 'poll-result {"poll": "jury", "tally": {"Karo": 2}, "winner": "Karo"}'
  - Night 2/Jury/2: 'check-result {"asks": "role", "result": "Lone Warlock", "target": "Karo"}'
  - Night 2/Town/1: 'jury-finding {"role": "Lone Warlock"}'
  - Night 2/Town/2: 'phase-start {"living": ["Alro", "Bevi", "Gita", "Jona", "Karo", "Luro"], "phase": "Day 2", "polls": ["lynch", "election for Reporter"]}'
  - Day 2/Alro/1: 'receipt {"action": "target Huro", "final": true}'
  - Day 2/Town/1: 'poll-result {"poll": "lynch", "tally": {}, "winner": "Jona"}'
  - Day 2/Town/2: 'poll-result {"poll": "election", "tally": {"Jona": 4}, "winner": "Jona"}'
  - Day 2/Town/3: 'death {"lynched": true, "player": "Jona"}'
  - Day 2/Town/4: 'election-void {"office": "Reporter"}'
  - Day 2/Town/5: 'phase-start {"living": ["Alro", "Bevi", "Gita", "Karo", "Luro"], "phase": "Night 3", "polls": []}'
  - Night 3/Luro/1: 'receipt {"action": "resign", "final": false}'
  - Night 3/Karo/1: 'receipt {"action": "check Luro", "final": true}'
  - Night 3/Karo/2: 'check-result {"asks": "role", "result": "Juror", "target": "Luro"}'
  - Night 3/Alro/1: 'receipt {"action": "target Luro", "final": true}'
  - Night 3/Gita/1: 'receipt {"action": "disguise Luro as Cultist Wolf next phase", "final": false}'
  - Night 3/Wolfpack/1: 'poll-result {"poll": "wolfpack", "tally": {"Bevi": 1}, "winner": "Bevi"}'
  - Night 3/Town/1: 'resigned {"office": "Mayor"}'
  - Night 3/Town/2: 'death {"lynched": false, "player": "Bevi"}'
  - Night 3/Wolfpack/2: 'attack-result {"attacker": "Gita", "success": true, "target": "Bevi"}'
  - Night 3/Town/3: 'phase-start {"living": ["Alro", "Gita", "Karo", "Luro"], "phase": "Day 3", "polls": ["lynch", "election for Mayor"]}'
  - Day 3/Karo/1: 'receipt {"action": "check Alro next phase", "final": false}'
  - Day 3/Alro/1: 'receipt {"action": "target Luro", "final": true}'
  - Day 3/Town/1: 'poll-result {"poll": "lynch", "tally": {}, "winner": "Alro"}'
  - Day 3/Town/2: 'poll-result {"poll": "election", "tally": {"Luro": 4}, "winner": "Luro"}'
  - Day 3/Town/3: 'death {"lynched": true, "player": "Alro"}'
  - Day 3/Town/4: 'death {"lynched": false, "player": "Luro"}'
  - Day 3/Town/5: 'reveal {"player": "Alro", "role": "Mad Scientist", "victim": "Luro"}'
  - Day 3/Town/6: 'election-void {"office": "Mayor"}'
  - Day 3/Town/7: 'game-over {"winners": ["Gita", "Ivvi", "Karo"], "won": ["Werewolves"]}'
