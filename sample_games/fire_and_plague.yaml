# A large game with solo teams. The simulator's bots played it, and `expect` records how it went.
title: Fire and Plague
seed: 4

players:
  Abe: Wolf Cub
  Bess: Cult Leader
  Carl: Despot
  Dina: Citizen
  Ezra: Oracle
  Faye: Wisp
  Glen: Fortune Teller
  Hana: Wolf
  Ivan: Cupid
  Jill: Hooker
  Kurt: Exorcist
  Lena: Clairvoyant Fox
  Milo: Citizen
  Nora: Macho
  Otto: Grandma
  Pearl: Tracking Wolf
  Quin: Warlock
  Rosa: Pyromancer
  Seth: Alpha Wolf
  Tess: Plague Bearer
  Ugo: Plague Doctor
  Vera: Child
  Walt: Cult Member
  Xena: Plague Carrier
  Yuri: Huntress
  Zara: Witch

phases:
  Day 0:
    - Carl: disguise Citizen
    - Faye: visit Milo
    - Yuri: target Carl
    - Ugo: cure Ugo
    - Kurt: exorcise Rosa
    - Lena: join
  Night 1:
    - Ivan: love Hana
    - Seth: attack Zara
    - Ezra: check Seth, Glen
    - Otto: invite Seth, Tess
    - Pearl: check Quin
    - Glen: check Ugo
    - Quin: check Seth
    - Jill: visit Vera
    - Ugo: check Tess
    - Zara: attack Bess
    - Tess: contaminate Zara
    - Rosa: powder Milo
    - Zara: protect Lena, Kurt, Ivan
    - Abe: vote Carl
    - Hana: vote Carl
    - Pearl: vote Carl
    - Seth: vote Carl
    - Lena: vote Carl
  Day 1:
    - Faye: visit Pearl
    - Ugo: cure Ugo
    - Kurt: exorcise Lena
    - Town: lynch Milo
    - Town: elect Seth
  Night 2:
    - Ugo: check Kurt
    - Rosa: powder Tess
    - Jill: visit Nora
    - Quin: check Vera
    - Pearl: check Faye
    - Tess: contaminate Yuri
    - Glen: check Faye
    - Ezra: check Otto, Pearl
    - Otto: invite Nora, Ivan
    - Abe: vote Ivan
    - Hana: vote Glen
    - Pearl: vote Ivan
    - Seth: vote Ivan
    - Lena: vote Ivan
  Day 2:
    - Ugo: cure Ugo
    - Kurt: exorcise Faye
    - Faye: visit Glen
    - Town: lynch Faye
    - Town: elect Glen
  Night 3:
    - Yuri: target Otto
    - Jill: visit Rosa
    - Rosa: powder Glen
    - Pearl: check Carl
    - Seth: double
    - Quin: check Zara
    - Otto: invite Pearl, Xena
    - Glen: check Tess
    - Tess: contaminate Glen
    - Ugo: check Pearl
    - Ezra: check Vera, Nora
    - Abe: vote Glen
    - Pearl: vote Glen
    - Seth: vote Glen
    - Lena: vote Glen
  Day 3:
    - Ugo: cure Ugo
    - Town: lynch Ezra
    - Town: lynch Tess in lynch 2
    - Town: elect Tess
  Night 4:
    - Rosa: powder Abe
    - Ugo: check Jill
    - Pearl: check Nora
    - Xena: contaminate Rosa
    - Jill: visit Xena
    - Otto: invite Vera, Yuri
    - Quin: check Jill
    - Carl: disguise Oracle
    - Abe: vote Nora
    - Pearl: vote Nora
  Day 4:
    - Ugo: cure Ugo
    - Town: lynch Carl
    - Town: elect Pearl
  Night 5:
    - Pearl: check Dina
    - Quin: check Walt
    - Jill: visit Ugo
    - Ugo: check Vera
    - Rosa: powder Ugo
    - Xena: contaminate Dina
    - Pearl: vote Jill
    - Pearl: vote Quin in wolfpack 2
  Day 5:
    - Town: lynch Ugo
    - Town: elect Xena
  Night 6:
    - Jill: visit Dina
  Day 6:
    - Dina: vote Xena
    - Walt: vote Xena
    - Xena: vote Dina
    - Town: lynch Walt in lynch 2
    - Town: elect Walt
  Night 7:

expect:
  Day 0:
    deaths: []
  Night 1:
    deaths: [Bess]
  Day 1:
    deaths: [Milo]
  Night 2:
    deaths: [Hana, Ivan]
  Day 2:
    deaths: [Faye]
  Night 3:
    deaths: [Glen, Kurt, Lena, Seth, Zara]
  Day 3:
    deaths: [Ezra, Tess]
  Night 4:
    deaths: [Abe, Otto, Yuri]
  Day 4:
    deaths: [Carl, Nora]
  Night 5:
    deaths: [Pearl, Quin, Rosa]
  Day 5:
    deaths: [Ugo]
  Night 6:
    deaths: [Jill, Vera]
  Day 6:
    deaths: [Walt]
  Night 7:
    deaths: [Dina]
    won: [Plague]
    winners: [Tess, Xena]
