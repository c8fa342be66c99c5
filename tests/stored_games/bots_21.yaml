seed: 103687
options: {reveal_roles: yes}
players:
  Bero: Horseman of War
  Favi: Baker
  Alna: Baker
  Kata: Chef
  Alro: Mad Scientist
  Nena: Ranger
  Ivro: Trickster
phases:
  Day 0:
    - Moderator: modkill Alro
    - Nena: target nobody
  Night 1:

sent:
  - Day 0/Alna/1: 'role-card {"role": "Baker"}'
  - Day 0/Alro/1: 'role-card {"role": "Mad Scientist"}'
  - Day 0/Bero/1: 'role-card {"role": "Horseman of War"}'
  - Day 0/Favi/1: 'role-card {"role": "Baker"}'
  - Day 0/Ivro/1: 'role-card {"role": "Trickster"}'
  - Day 0/Kata/1: 'role-card {"role": "Chef"}'
  - Day 0/Nena/1: 'role-card {"role": "Ranger"}'
  - Day 0/Town/1: 'game-start {"living": ["Alna", "Alro", "Bero", "Favi", "Ivro", "Kata", "Nena"]}'
  - Day 0/Alna/2: 'extra-role {"role": "Test Subject"}'
  - Day 0/Bero/2: 'extra-role {"role": "Test Subject"}'
  - Day 0/Alro/2: 'list {"of": "subjects", "players": ["Alna", "Bero"]}'
  - Day 0/Kata/2: 'list {"of": "waiters", "players": ["Bero", "Nena"]}'
  - Day 0/Bakers/1: 'members {"channel": "Bakers", "members": ["Alna", "Favi"]}'
  - Day 0/Laboratory/1: 'members {"channel": "Laboratory", "members": ["Alna", "Bero"]}'
  - Day 0/Town/2: 'modkill {"player": "Alro"}'
  - Day 0/Town/3: 'death {"lynched": false, "player": "Alro", "role": "Mad Scientist"}'
  - Day 0/Town/4: 'death {"lynched": false, "player": "Bero", "role": "Horseman of War"}'
  - Day 0/Town/5: 'reveal {"player": "Alro", "role": "Mad Scientist", "victim": "Bero"}'
  - Day 0/Town/6: 'game-over {"winners": ["Alna", "Favi", "Ivro", "Kata", "Nena"], "won": ["Townsfolk"]}'
