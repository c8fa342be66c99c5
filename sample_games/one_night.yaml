# One night of a game whose history is not on file. Model-written.
title: The Third Night at Harrowgate
seed: 3

players:
  Ada: Devil
  Bo: Demon
  Cleo: Cupid
  Cy: Herald
  Dan: Wolf
  Eve: Fortune Teller
  Fay: Citizen
  Gus: Citizen
  Hope: Hooker
  Meg: Assassin
  Wyn: Witch
  Zed: Warlock

start:
  phase: Night 3
  dead: [Fay]
  soulless: [Gus]
  souls: 0
  began: {Zed: Dog}
  used: {Wyn: [protect], Meg: [attack]}
  extras: {Meg: [Mayor]}
  standing:
    - Ada: wager Wyn
    - Cy: select Demon
    - Cleo: love Gus

phases:
  Night 3:
    - Eve: check Zed          # still looks like the Dog that he was
    - Hope: visit Gus
    - Wyn: wager attack Gus   # reaches Hope too, and Cleo dies of love
    - Meg: attack Bo
    - Wolfpack: attack Ada    # one soul for two attacks: the Devil comes first

expect:
  Night 3:
    deaths: [Bo, Cleo, Gus, Hope]
    souls: 0
    told:
      - {to: Eve, kind: check-result, result: Dog}
      - {to: Hell, kind: soul-save, player: Ada, times: 1}
      - {to: Cy, kind: herald-notice, role: Demon}
