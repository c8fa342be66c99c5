seed: 101175
options: {ties: random}
players:
  Bena: Despot
  Bevi: Amulet Crafter
  Alna: Grandma
  Ivro: Flute Player
  Mivi: Stalker
  Joro: Stalker
phases:
  Day 0:
    - Ivro: enchant Bena next phase
    - Bena: disguise Bartender
  Night 1:
    - Bena: disguise Clairvoyant Fox
    - Alna: invite Mivi, Ivro
  Day 1:
    - Town: lynch Ivro in lynch
    - Alna: vote Bena in election
    - Bena: vote Bena in election
    - Ivro: vote Ivro in election
    - Joro: vote Bena in election
    - Mivi: vote Ivro in election
  Night 2:

sent:
  - Day 0/Alna/1: 'role-card {"role": "Grandma"}'
  - Day 0/Bena/1: 'role-card {"role": "Despot"}'
  - Day 0/Bevi/1: 'role-card {"role": "Amulet Crafter"}'
  - Day 0/Ivro/1: 'role-card {"role": "Flute Player"}'
  - Day 0/Joro/1: 'role-card {"role": "Stalker"}'
  - Day 0/Mivi/1: 'role-card {"role": "Stalker"}'
  - Day 0/Town/1: 'game-start {"living": ["Alna", "Bena", "Bevi", "Ivro", "Joro", "Mivi"]}'
  - Day 0/Bevi/2: 'extra-role {"role": "Amulet of Protection"}'
  - Day 0/Flutes/1: 'members {"channel": "Flutes", "members": ["Ivro"]}'
  - Day 0/Ivro/2: 'receipt {"action": "enchant Bena next phase", "final": false}'
  - Day 0/Bena/2: 'receipt {"action": "disguise Bartender", "final": true}'
  - Day 0/Bevi/3: 'amulet-shattered {}'
  - Day 0/Town/2: 'death {"lynched": false, "player": "Bevi"}'
  - Day 0/Town/3: 'phase-start {"living": ["Alna", "Bena", "Ivro", "Joro", "Mivi"], "phase": "Night 1", "polls": []}'
  - Night 1/Bena/1: 'marked {"effect": "enchanted"}'
  - Night 1/Enchanted/1: 'members {"channel": "Enchanted", "members": ["Bena"]}'
  - Night 1/Bena/2: 'receipt {"action": "disguise Clairvoyant Fox", "final": true}'
  - Night 1/Alna/1: 'receipt {"action": "invite Mivi, Ivro", "final": true}'
  - Night 1/Grandma's House/1: 'members {"channel": "Grandma''s House", "members": ["Ivro", "Mivi"]}'
  - Night 1/Town/1: 'phase-start {"living": ["Alna", "Bena", "Ivro", "Joro", "Mivi"], "phase": "Day 1", "polls": ["lynch", "election for Mayor"]}'
  - Day 1/Town/1: 'poll-result {"poll": "lynch", "tally": {}, "winner": "Ivro"}'
  - Day 1/Town/2: 'poll-result {"poll": "election", "tally": {"Bena": 4}, "winner": "Bena"}'
  - Day 1/Town/3: 'death {"lynched": true, "player": "Ivro"}'
  - Day 1/Town/4: 'elected {"player": "Bena", "role": "Mayor"}'
  - Day 1/Bena/1: 'extra-role {"role": "Mayor"}'
  - Day 1/Town/5: 'ascension {"player": "Bena", "role": "Despot"}'
  - Day 1/Town/6: 'death {"lynched": false, "player": "Bena"}'
  - Day 1/Town/7: 'game-over {"winners": ["Alna", "Bena", "Bevi", "Joro", "Mivi"], "won": ["Townsfolk"]}'
