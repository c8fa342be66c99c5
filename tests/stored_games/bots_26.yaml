seed: 104792
options: {ties: random}
players:
  Luta: Pack Tanner
  Gita: Scared Wolf
  Fata: Journalist
  Elna: Devout Villager
  Giro: Assistant
  Ciro: Crowd Seeker
  Huna: Sneaking Wolf
  Elta: Bloody Butcher
  Bena: Fortune Apprentice
  Kavi: Cult Member
  Cina: Cult Leader
phases:
  Day 0:
    - Luta: disguise Elta as Huntsman
  Night 1:
    - Ciro: guess Cina as Fletcher, Fata as Citizen
    - Fata: select Riding Hood
    - Luta: disguise Ciro as Plague Carrier next phase
    - Giro: target Elna
    - Wolfpack: attack Elta in wolfpack
  Day 1:
    - Giro: target Cina
    - Fata: select Archivist Fox
    - Town: lynch Kavi in lynch
    - Town: elect Cina in election
  Night 2:
    - Fata: select Alcoholic
    - Luta: disguise Bena as Cultist Wolf next phase
    - Cina: vote Bena in cult
    - Wolfpack: attack Cina in wolfpack
  Day 2:
    - Fata: select Crowd Seeker
    - Giro: target Luta
    - Luta: disguise Gita as Amnesiac
    - Elna: vote Gita in lynch
    - Fata: vote Gita in lynch
    - Giro: vote Gita in lynch
    - Gita: vote Gita in lynch
    - Huna: vote Luta in lynch
    - Luta: vote Luta in lynch
    - Ciro: vote Luta in election
    - Elna: vote Elna in election
    - Fata: vote Luta in election
    - Giro: vote Luta in election
    - Gita: vote Luta in election
    - Luta: vote Luta in election
  Night 3:
    - Luta: vote Luta in wolfpack
  Day 3:
    - Moderator: modkill Fata
    - Giro: target Elna
    - Town: lynch Huna in lynch
    - Town: elect Huna in election
  Night 4:

sent:
  - Day 0/Bena/1: 'role-card {"role": "Fortune Apprentice"}'
  - Day 0/Cina/1: 'role-card {"role": "Cult Leader"}'
  - Day 0/Ciro/1: 'role-card {"role": "Crowd Seeker"}'
  - Day 0/Elna/1: 'role-card {"role": "Devout Villager"}'
  - Day 0/Elta/1: 'role-card {"role": "Bloody Butcher"}'
  - Day 0/Fata/1: 'role-card {"role": "Journalist"}'
  - Day 0/Giro/1: 'role-card {"role": "Assistant"}'
  - Day 0/Gita/1: 'role-card {"role": "Scared Wolf"}'
  - Day 0/Huna/1: 'role-card {"role": "Sneaking Wolf"}'
  - Day 0/Kavi/1: 'role-card {"role": "Cult Member"}'
  - Day 0/Luta/1: 'role-card {"role": "Pack Tanner"}'
  - Day 0/Town/1: 'game-start {"living": ["Bena", "Cina", "Ciro", "Elna", "Elta", "Fata", "Giro", "Gita", "Huna", "Kavi", "Luta"]}'
  - Day 0/Cult/1: 'members {"channel": "Cult", "members": ["Cina", "Kavi"]}'
  - Day 0/Wolfpack/1: 'members {"channel": "Wolfpack", "members": ["Elta", "Gita", "Huna", "Luta"]}'
  - Day 0/Butchers/1: 'members {"channel": "Butchers", "members": ["Elta"]}'
  - Day 0/Luta/2: 'receipt {"action": "disguise Elta as Huntsman", "final": true}'
  - Day 0/Town/2: 'phase-start {"living": ["Bena", "Cina", "Ciro", "Elna", "Elta", "Fata", "Giro", "Gita", "Huna", "Kavi", "Luta"], "phase": "Night 1", "polls": []}'
  - Night 1/Ciro/1: 'receipt {"action": "guess Cina as Fletcher, Fata as Citizen", "final": true}'
  - Night 1/Ciro/2: 'guess-result {"correct": false, "role": "Fletcher", "target": "Cina"}'
  - Night 1/Ciro/3: 'guess-result {"correct": false, "role": "Citizen", "target": "Fata"}'
  - Night 1/Fata/1: 'receipt {"action": "select Riding Hood", "final": true}'
  - Night 1/Luta/1: 'receipt {"action": "disguise Ciro as Plague Carrier next phase", "final": false}'
  - Night 1/Giro/1: 'receipt {"action": "target Elna", "final": true}'
  - Night 1/Wolfpack/1: 'poll-result {"poll": "wolfpack", "tally": {}, "winner": "Elta"}'
  - Night 1/Town/1: 'death {"lynched": false, "player": "Elta"}'
  - Night 1/Wolfpack/2: 'attack-result {"attacker": "Luta", "success": true, "target": "Elta"}'
  - Night 1/Town/2: 'phase-start {"living": ["Bena", "Cina", "Ciro", "Elna", "Fata", "Giro", "Gita", "Huna", "Kavi", "Luta"], "phase": "Day 1", "polls": ["lynch", "election for Mayor"]}'
  - Day 1/Giro/1: 'receipt {"action": "target Cina", "final": true}'
  - Day 1/Fata/1: 'receipt {"action": "select Archivist Fox", "final": true}'
  - Day 1/Town/1: 'poll-result {"poll": "lynch", "tally": {}, "winner": "Kavi"}'
  - Day 1/Town/2: 'poll-result {"poll": "election", "tally": {}, "winner": "Cina"}'
  - Day 1/Town/3: 'death {"lynched": true, "player": "Kavi"}'
  - Day 1/Town/4: 'elected {"player": "Cina", "role": "Mayor"}'
  - Day 1/Cina/1: 'extra-role {"role": "Mayor"}'
  - Day 1/Town/5: 'phase-start {"living": ["Bena", "Cina", "Ciro", "Elna", "Fata", "Giro", "Gita", "Huna", "Luta"], "phase": "Night 2", "polls": []}'
  - Night 2/Fata/1: 'receipt {"action": "select Alcoholic", "final": true}'
  - Night 2/Luta/1: 'receipt {"action": "disguise Bena as Cultist Wolf next phase", "final": false}'
  - Night 2/Cult/1: 'poll-result {"poll": "cult", "tally": {"Bena": 1}, "winner": "Bena"}'
  - Night 2/Wolfpack/1: 'poll-result {"poll": "wolfpack", "tally": {}, "winner": "Cina"}'
  - Night 2/Town/1: 'death {"lynched": false, "player": "Bena"}'
  - Night 2/Town/2: 'death {"lynched": false, "player": "Cina"}'
  - Night 2/Cult/2: 'attack-result {"attacker": "Cina", "success": true, "target": "Bena"}'
  - Night 2/Wolfpack/2: 'attack-result {"attacker": "Gita", "success": true, "target": "Cina"}'
  - Night 2/Town/3: 'phase-start {"living": ["Ciro", "Elna", "Fata", "Giro", "Gita", "Huna", "Luta"], "phase": "Day 2", "polls": ["lynch", "election for Mayor"]}'
  - Day 2/Luta/1: 'lapse {"action": "disguise Bena as Cultist Wolf", "again": true, "why": "Bena is dead"}'
  - Day 2/Fata/1: 'receipt {"action": "select Crowd Seeker", "final": true}'
  - Day 2/Giro/1: 'receipt {"action": "target Luta", "final": true}'
  - Day 2/Luta/2: 'receipt {"action": "disguise Gita as Amnesiac", "final": true}'
  - Day 2/Town/1: 'poll-result {"poll": "lynch", "tally": {"Gita": 4, "Luta": 2}, "winner": "Gita"}'
  - Day 2/Town/2: 'poll-result {"poll": "election", "tally": {"Elna": 1, "Luta": 5}, "winner": "Luta"}'
  - Day 2/Town/3: 'death {"lynched": true, "player": "Gita"}'
  - Day 2/Town/4: 'elected {"player": "Luta", "role": "Mayor"}'
  - Day 2/Luta/3: 'extra-role {"role": "Mayor"}'
  - Day 2/Town/5: 'phase-start {"living": ["Ciro", "Elna", "Fata", "Giro", "Huna", "Luta"], "phase": "Night 3", "polls": []}'
  - Night 3/Wolfpack/1: 'poll-result {"poll": "wolfpack", "tally": {"Luta": 1}, "winner": "Luta"}'
  - Night 3/Town/1: 'death {"lynched": false, "player": "Luta"}'
  - Night 3/Wolfpack/2: 'attack-result {"attacker": "Luta", "success": true, "target": "Luta"}'
  - Night 3/Town/2: 'phase-start {"living": ["Ciro", "Elna", "Fata", "Giro", "Huna"], "phase": "Day 3", "polls": ["lynch", "election for Mayor"]}'
  - Day 3/Town/1: 'modkill {"player": "Fata"}'
  - Day 3/Town/2: 'death {"lynched": false, "player": "Fata"}'
  - Day 3/Ciro/1: 'extra-role {"role": "Journal Holder"}'
  - Day 3/Giro/1: 'receipt {"action": "target Elna", "final": true}'
  - Day 3/Town/3: 'poll-result {"poll": "lynch", "tally": {}, "winner": "Huna"}'
  - Day 3/Town/4: 'poll-result {"poll": "election", "tally": {}, "winner": "Huna"}'
  - Day 3/Town/5: 'death {"lynched": true, "player": "Huna"}'
  - Day 3/Town/6: 'election-void {"office": "Mayor"}'
  - Day 3/Town/7: 'game-over {"winners": ["Bena", "Cina", "Ciro", "Elna", "Giro", "Kavi"], "won": ["Townsfolk"]}'
