# A setup before the game begins, for `validate` and `simulate`. Model-written.
title: A Draft for Sixteen
seed: 16

players:
  Seat 01: Fortune Teller
  Seat 02: Witch
  Seat 03: Huntress
  Seat 04: Herald
  Seat 05: Exorcist
  Seat 06: Baker
  Seat 07: Baker
  Seat 08: Runner
  Seat 09: Citizen
  Seat 10: Wolf
  Seat 11: Sneaking Wolf
  Seat 12: Knowledgeable Wolf
  Seat 13: Baroness
  Seat 14: Devil
  Seat 15: Demon
  Seat 16: Cupid

expect:
  Day 0:
    deaths: []
    souls: 2
    alignments: {Seat 13: Werewolves, Seat 16: Nonaligned}
