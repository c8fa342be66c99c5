seed: 105343
options: {}
players:
  Karo: Hag
  Luta: Ranger
  Nena: Bloody Butcher
  Bena: Huntsman
  Ivna: Fortune Teller
  Gina: Cult Member
  Cina: Cult Leader
  Alna: Amulet Crafter
  Elna: Journalist
phases:
  Day 0:
    - Moderator: kill Nena at end
    - Karo: discard Prophetic Hag at end
    - Alna: pass Cina, Bena
    - Luta: target Nena
  Night 1:

sent:
  - Day 0/Alna/1: 'role-card {"role": "Amulet Crafter"}'
  - Day 0/Bena/1: 'role-card {"role": "Huntsman"}'
  - Day 0/Cina/1: 'role-card {"role": "Cult Leader"}'
  - Day 0/Elna/1: 'role-card {"role": "Journalist"}'
  - Day 0/Gina/1: 'role-card {"role": "Cult Member"}'
  - Day 0/Ivna/1: 'role-card {"role": "Fortune Teller"}'
  - Day 0/Karo/1: 'role-card {"role": "Hag"}'
  - Day 0/Luta/1: 'role-card {"role": "Ranger"}'
  - Day 0/Nena/1: 'role-card {"role": "Bloody Butcher"}'
  - Day 0/Town/1: 'game-start {"living": ["Alna", "Bena", "Cina", "Elna", "Gina", "Ivna", "Karo", "Luta", "Nena"]}'
  - Day 0/Alna/2: 'extra-role {"role": "Amulet of Protection"}'
  - Day 0/Cult/1: 'members {"channel": "Cult", "members": ["Cina", "Gina"]}'
  - Day 0/Wolfpack/1: 'members {"channel": "Wolfpack", "members": ["Nena"]}'
  - Day 0/Butchers/1: 'members {"channel": "Butchers", "members": ["Nena"]}'
  - Day 0/Karo/2: 'receipt {"action": "discard Prophetic Hag at end", "final": false}'
  - Day 0/Alna/3: 'receipt {"action": "pass Cina, Bena", "final": true}'
  - Day 0/Luta/2: 'receipt {"action": "target Nena", "final": true}'
  - Day 0/Town/2: 'death {"lynched": false, "player": "Nena"}'
  - Day 0/Town/3: 'game-over {"winners": ["Alna", "Bena", "Cina", "Elna", "Gina", "Ivna", "Luta"], "won": ["Townsfolk"]}'
