# A large game with solo teams. The simulator's bots played it, and `expect` records how it went.
title: Flutes and Fangs
seed: 2

players:
  Abe: Horseman
  Alma: Flute Apprentice
  Bess: Citizen
  Boris: Scared Wolf
  Carl: Runner
  Dina: Amnesiac
  Ezra: Flute Player
  Faye: Corrupt Wolf
  Glen: White Werewolf
  Hana: Fortune Teller
  Ivan: Ranger
  Jill: Fletcher
  Kurt: Stalker
  Lena: Howling Wolf
  Milo: Juror
  Nora: Priest
  Otto: Baker
  Pearl: Executioner
  Quin: Wolf
  Rosa: Recluse
  Seth: Chef
  Tess: Aura Teller
  Ugo: Baker
  Vera: Wolf
  Walt: Vicious Hag
  Xena: Juror
  Yuri: Lone Wolf
  Zara: Vampire

phases:
  Day 0:
    - Lena: cry striking, masking
    - Jill: arm Zara
    - Alma: target Boris
    - Ivan: target Boris
    - Pearl: target Nora
  Night 1:
    - Hana: check Rosa
    - Zara: demonize Milo
    - Zara: target Hana
    - Tess: check Lena
    - Walt: attack Bess
    - Seth: serve Zara charmed
    - Pearl: target Kurt
    - Abe: doom Otto, Nora
    - Alma: target Hana
    - Ezra: enchant Yuri, Otto, Dina
    - Boris: vote Seth
    - Faye: vote Seth
    - Glen: vote Seth
    - Lena: vote Seth
    - Quin: vote Seth
    - Vera: vote Seth
    - Boris: vote Bess in wolfpack 2
    - Faye: vote Bess in wolfpack 2
    - Glen: vote Bess in wolfpack 2
    - Lena: vote Bess in wolfpack 2
    - Quin: vote Bess in wolfpack 2
    - Vera: vote Bess in wolfpack 2
  Day 1:
    - Alma: target Tess
    - Ivan: target Rosa
    - Town: lynch Lena
    - Town: elect Hana
  Night 2:
    - Hana: check Glen
    - Nora: attack Rosa
    - Faye: corrupt Tess to 0
    - Ezra: enchant Hana, Tess, Nora
    - Zara: demonize Hana, Tess
    - Abe: doom Hana, Tess
    - Tess: check Carl
    - Pearl: target Rosa
    - Boris: vote Hana
    - Faye: vote Hana
    - Glen: vote Hana
    - Quin: vote Hana
    - Vera: vote Hana
    - Yuri: vote Hana
    - Milo: vote Rosa in jury
    - Xena: vote Rosa in jury
  Day 2:
    - Pearl: target Rosa
    - Kurt: threaten Rosa
    - Town: lynch Rosa
    - Town: elect Carl
  Night 3:
    - Zara: demonize Carl
    - Faye: corrupt Hana to 2
    - Tess: check Milo
    - Ezra: enchant Carl, Abe, Milo
    - Abe: doom Carl, Zara
    - Boris: vote Tess
    - Faye: vote Tess
    - Glen: vote Tess
    - Quin: vote Tess
    - Vera: vote Tess
    - Yuri: vote Tess
    - Milo: vote Ugo in jury
    - Xena: vote Ugo in jury
  Day 3:
    - Kurt: threaten Ugo
    - Town: lynch Ugo
    - Town: elect Tess
  Night 4:
    - Faye: corrupt Milo to 2
    - Abe: doom Milo, Quin
    - Zara: demonize Dina, Jill
    - Tess: protect Zara, Hana
    - Ezra: enchant Zara, Glen, Vera
    - Boris: vote Milo
    - Faye: vote Milo
    - Glen: vote Milo
    - Quin: vote Milo
    - Vera: vote Milo
    - Yuri: vote Milo
    - Milo: vote Zara in jury
    - Xena: vote Zara in jury
  Day 4:
    - Ivan: target Zara
    - Alma: target Milo
    - Kurt: threaten Zara
    - Town: lynch Zara
  Night 5:
    - Hana: double
    - Abe: doom Xena, Ezra
    - Faye: corrupt Xena to 2
    - Tess: protect Milo, Tess
    - Ivan: target Boris
    - Alma: target Xena
    - Ezra: enchant Xena, Walt, Jill
    - Boris: vote Hana
    - Faye: vote Hana
    - Glen: vote Hana
    - Quin: vote Hana
    - Vera: vote Hana
    - Yuri: vote Hana
  Day 5:
    - Kurt: threaten Otto
    - Alma: target Milo
    - Ivan: target Abe
    - Town: lynch Jill
    - Town: lynch Otto in lynch 2
    - Town: elect Carl
  Night 6:
    - Tess: protect Pearl, Kurt
    - Faye: corrupt Carl to 1
    - Ezra: enchant Quin, Ivan, Kurt
    - Abe: doom Pearl, Dina
    - Boris: vote Tess
    - Faye: vote Tess
    - Glen: vote Tess
    - Quin: vote Tess
    - Vera: vote Tess
    - Yuri: vote Tess
  Day 6:
    - Kurt: threaten Yuri
    - Town: lynch Nora
    - Town: elect Milo
  Night 7:
    - Abe: doom Ivan, Glen
    - Milo: protect Milo, Walt
    - Faye: corrupt Abe to 2
    - Ezra: enchant Pearl, Faye, Boris

expect:
  Day 0:
    deaths: []
  Night 1:
    deaths: [Bess, Seth]
  Day 1:
    deaths: [Lena]
  Night 2:
    deaths: []
  Day 2:
    deaths: [Rosa]
  Night 3:
    deaths: []
  Day 3:
    deaths: [Ugo]
  Night 4:
    deaths: []
  Day 4:
    deaths: [Zara]
  Night 5:
    deaths: [Hana]
  Day 5:
    deaths: [Jill, Otto]
  Night 6:
    deaths: [Tess]
  Day 6:
    deaths: [Nora]
  Night 7:
    deaths: []
    won: [Flute]
    winners: [Alma, Ezra]
