# A whole game with the core roles. Model-written.
title: Hell Comes to Saltmarsh
seed: 2718

players:
  Ada: Devil
  Asa: Assistant
  Ash: Assassin
  Bart: Barber
  Bea: Baroness
  Bo: Demon
  Cato: Cupid
  Cleo: Cupid
  Cora: Coroner
  Cy: {role: Herald, aliases: [Cyrus]}
  Dex: {role: Detective, knows: [Devil, Baroness, Cat]}
  Eve: Fortune Teller
  Fay: Citizen
  Hope: Hooker
  Ida: Idiot
  Ivo: Infecting Wolf
  Ken: {role: Knowledgeable Wolf, knows: [Priest, Runner, Witch]}
  Kit: Cat
  Pat: Psychopath
  Pia: Priest
  Ren: Runner
  Rex: Dog
  Sly: Sneaking Wolf
  Tam: Tanner
  Wil: Wolf
  Wyn: Witch
  Zed: Warlock

draws:
  Day 0/Pat/list: [Bo, Eve, Hope, Ivo, Ken, Sly, Tam, Wil, Zed]

phases:
  Day 0:
    - Ada: disguise Baker
    - Ada: wager Fay
    - Cyrus: select Warlock
    - Bea: select Fortune Teller
    - Tam: disguise Wil as Citizen
    - Dex: guess Sly as Citizen
    - Asa: target Ida
    - Pat: disguise Runner
  Night 1:
    - Cleo: love Bo
    - Cato: love Fay
    - Ivo: infect Cato
    - Rex: become Rival
    - Eve: check Wil
    - Zed: check Asa
    - Fay: wager attack Tam
    - Hope: visit Cy
    - Wil: vote Ren
    - Ken: vote Ren
  Day 1:
    - Pat: check Ada
    - Ada: wager Zed
    - Ada: wager Eve if Zed is lynched
    - Town: lynch Ida
    - Town: elect Cora
  Night 2:
    - Eve: check Ken
    - Rex: check Kit
    - Zed: wager check Eve
    - Wyn: protect Eve, Cora, Pia
    - Pia: attack Sly
    - Ash: attack Ada
    - Wolfpack: attack Eve
  Day 2:
    - Bart: attack Zed openly
    - Eve: vote Ken
    - Cora: vote Ken       # the Mayor has no extra vote among so many
    - Ida: vote Wil        # and the Idiot has none at all
    - Ken: vote Eve
    - Hope: vote Ken
    - Wil: vote Eve
  Night 3:
    - Ada: soul attack Rex
    - Kit: check Ada       # too late: Kit has just ascended
    - Hope: visit Eve
    - Ash: attack Ivo
    - Wolfpack: attack Eve
  Day 3:
    - Dex: check Rex
    - Town: lynch Wil
  Night 4:
    - Dex: solve Ada as Devil, Asa as Assistant, Ash as Assassin, Bart as Barber, Bea as Baroness, Bo as Demon, Cato as Cupid, Cleo as Cupid, Cora as Coroner, Cy as Herald, Dex as Detective, Eve as Fortune Teller, Fay as Citizen, Hope as Hooker, Ida as Idiot, Ivo as Infecting Wolf, Ken as Knowledgeable Wolf, Kit as Cat, Pat as Psychopath, Pia as Priest, Ren as Runner, Rex as Dog, Sly as Sneaking Wolf, Tam as Tanner, Wil as Wolf, Wyn as Witch, Zed as Warlock
    - Ada: soul attack Pia
    - Wyn: attack Bo
    - Ash: attack Bo
    - Cato: vote Bea
  Day 4:
    - Town: lynch Ada

expect:
  Night 1:
    deaths: [Tam]
    souls: 4
    roles: {Cleo: Demonic Cupid, Cato: Cupid Wolf, Kit: Rival}
    alignments: {Cato: Townsfolk, Cleo: Hell}
    told:
      - {to: Bea, kind: overheard, target: Wil, result: Citizen}
      - {to: Zed, kind: check-result, target: Asa, result: Idiot}
      - {to: Ren, kind: attacked}
  Day 1:
    deaths: []
    extras: {Cora: [Mayor], Zed: [Wager Recipient], Eve: []}
  Night 2:
    deaths: [Sly]
    souls: 3
  Day 2:
    deaths: [Ken, Zed]
    told:
      - {to: Cy, kind: herald-notice, role: Warlock}
  Night 3:
    deaths: [Eve, Hope, Ivo, Kit, Rex]
    lapsed: [Kit]
    winners: [Kit]
  Night 4:
    deaths: [Bea, Bo, Cleo, Dex, Pat, Pia]
    souls: 0
    winners: [Dex, Kit, Pat]
  Day 4:
    won: [Townsfolk]
    winners: [Asa, Ash, Bart, Cato, Cora, Cy, Dex, Eve, Fay, Hope, Ida, Kit, Pat, Pia, Ren, Wyn]
