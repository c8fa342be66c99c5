seed: 105929
options: {ties: random}
players:
  Bena: Royal Knight
  Joro: Howling Wolf
  Dota: Devil
  Kavi: Herald
  Fana: Cautious Hag
  Luta: Citizen
phases:
  Day 0:
    - Joro: cry masking
    - Dota: wager Joro
    - Kavi: select Devout Villager
    - Dota: disguise Cult Member
  Night 1:
    - Joro: wager protect Joro
    - Dota: soul attack Dota
    - Kavi: select Medium
    - Dota: soul protect Luta
    - Joro: vote Dota in wolfpack
  Day 1:
    - Joro: cry striking if Luta is lynched
    - Kavi: select Assassin at end
    - Bena: vote Fana in lynch
    - Fana: vote Kavi in lynch
    - Kavi: vote Fana in lynch
    - Town: elect Fana in election
  Night 2:
    - Bena: pardon openly
    - Joro: vote Luta in wolfpack
  Day 2:
    - Joro: cry striking
    - Kavi: select Devout Villager
    - Joro: cry striking
    - Moderator: set Joro as Assassin
    - Bena: vote Bena in lynch
    - Joro: vote Bena in lynch
    - Kavi: vote Bena in lynch
    - Bena: vote Kavi in election
    - Joro: vote Bena in election
  Night 3:

sent:
  - Day 0/Bena/1: 'role-card {"role": "Royal Knight"}'
  - Day 0/Dota/1: 'role-card {"role": "Devil"}'
  - Day 0/Fana/1: 'role-card {"role": "Cautious Hag"}'
  - Day 0/Joro/1: 'role-card {"role": "Howling Wolf"}'
  - Day 0/Kavi/1: 'role-card {"role": "Herald"}'
  - Day 0/Luta/1: 'role-card {"role": "Citizen"}'
  - Day 0/Town/1: 'game-start {"living": ["Bena", "Dota", "Fana", "Joro", "Kavi", "Luta"]}'
  - Day 0/Hell/1: 'members {"channel": "Hell", "members": ["Dota"]}'
  - Day 0/Wolfpack/1: 'members {"channel": "Wolfpack", "members": ["Joro"]}'
  - Day 0/Joro/2: 'receipt {"action": "cry masking", "final": false}'
  - Day 0/Dota/2: 'receipt {"action": "wager Joro", "final": false}'
  - Day 0/Kavi/2: 'receipt {"action": "select Devout Villager", "final": true}'
  - Day 0/Dota/3: 'receipt {"action": "disguise Cult Member", "final": true}'
  - Day 0/Town/2: 'howl {}'
  - Day 0/Joro/3: 'wager-offer {}'
  - Day 0/Dota/4: 'wager-sent {"target": "Joro"}'
  - Day 0/Town/3: 'phase-start {"living": ["Bena", "Dota", "Fana", "Joro", "Kavi", "Luta"], "phase": "Night 1", "polls": []}'
  - Night 1/Joro/1: 'receipt {"action": "wager protect Joro", "final": true}'
  - Night 1/Dota/1: 'wager-choice {"option": "protect", "target": "Joro"}'
  - Night 1/Dota/2: 'receipt {"action": "soul attack Dota", "final": true}'
  - Night 1/Hell/1: 'soul-save {"player": "Dota"}'
  - Night 1/Dota/3: 'attack-result {"reason": "active", "success": false, "target": "Dota"}'
  - Night 1/Kavi/1: 'receipt {"action": "select Medium", "final": true}'
  - Night 1/Dota/4: 'lapse {"action": "soul protect Luta", "again": true, "why": "no soul is left"}'
  - Night 1/Wolfpack/1: 'poll-result {"poll": "wolfpack", "tally": {"Dota": 1}, "winner": "Dota"}'
  - Night 1/Town/1: 'death {"lynched": false, "player": "Dota"}'
  - Night 1/Wolfpack/2: 'attack-result {"attacker": "Joro", "success": true, "target": "Dota"}'
  - Night 1/Town/2: 'phase-start {"living": ["Bena", "Fana", "Joro", "Kavi", "Luta"], "phase": "Day 1", "polls": ["lynch", "election for Mayor"]}'
  - Day 1/Joro/1: 'receipt {"action": "cry striking if Luta is lynched", "final": false}'
  - Day 1/Kavi/1: 'receipt {"action": "select Assassin at end", "final": false}'
  - Day 1/Town/1: 'poll-result {"poll": "lynch", "tally": {"Fana": 2, "Kavi": 1}, "winner": "Fana"}'
  - Day 1/Town/2: 'poll-result {"poll": "election", "tally": {}, "winner": "Fana"}'
  - Day 1/Town/3: 'death {"lynched": true, "player": "Fana"}'
  - Day 1/Town/4: 'wronged {"team": "Townsfolk"}'
  - Day 1/Town/5: 'election-void {"office": "Mayor"}'
  - Day 1/Town/6: 'phase-start {"living": ["Bena", "Joro", "Kavi", "Luta"], "phase": "Night 2", "polls": []}'
  - Night 2/Bena/1: 'receipt {"action": "pardon openly", "final": true}'
  - Night 2/Wolfpack/1: 'poll-result {"poll": "wolfpack", "tally": {"Luta": 1}, "winner": "Luta"}'
  - Night 2/Town/1: 'death {"lynched": false, "player": "Luta"}'
  - Night 2/Wolfpack/2: 'attack-result {"attacker": "Joro", "success": true, "target": "Luta"}'
  - Night 2/Town/2: 'phase-start {"living": ["Bena", "Joro", "Kavi"], "phase": "Day 2", "polls": ["lynch", "election for Mayor"]}'
  - Day 2/Joro/1: 'receipt {"action": "cry striking", "final": false}'
  - Day 2/Kavi/1: 'receipt {"action": "select Devout Villager", "final": true}'
  - Day 2/Joro/2: 'receipt {"action": "cry striking", "final": false, "replaces": ["cry striking"]}'
  - Day 2/Joro/3: 'role-change {"role": "Assassin"}'
  - Day 2/Joro/4: 'lapse {"action": "cry striking", "again": false, "why": "Joro is no longer the Howling Wolf"}'
  - Day 2/Town/1: 'game-over {"winners": ["Bena", "Joro", "Kavi", "Luta"], "won": ["Townsfolk"]}'
