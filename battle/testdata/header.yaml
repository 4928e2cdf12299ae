# Every test game starts with this text, and carries on its list of pieces.
#
# Unless it says otherwise, a unit reaches the whole board, neither walks nor
# attacks, and casts its ability once, in the first step (0.05 s).
format: 1
name: Test
defaults: {health: 1000, attack: 100, attack_speed: 0, move_speed: 0, range: 15, cooldown: 300}
pieces:
  - {name: Post, cost: 1}
  - {name: Straw, cost: 1, stats: {health: 10}}
  - {name: Archer, cost: 1, stats: {attack_speed: 1}}
