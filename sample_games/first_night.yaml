# A first night. Model-written, like every sample here.
title: A Stranger in Thornwick
seed: 7

players:
  Ada: Devil
  Bo: Citizen
  Cy: Herald
  Dan: Wolf
  Eve: Fortune Teller
  Fay: Wolf

phases:
  Day 0:
    - Ada: disguise Baker
    - Ada: wager Eve
  Night 1:
    - Cy: select Fortune Teller
    - Eve: check Ada
    - Eve: wager attack Dan
    - Fay: vote Eve

expect:
  Night 1:
    deaths: [Dan, Eve]
    souls: 2
