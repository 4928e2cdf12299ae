# What Emberwild's designers intend, as tests: muster expect examples/emberwild-expect.yaml
expect:
  - name: Early fights end in good time
    level: 4
    seconds: 15..35
    timed_out: ..3%
  - name: Late fights end in good time
    level: 9
    seconds: 15..35
    timed_out: ..3%

  - name: A second star is worth more than a second unit
    lineup: Ash Knight*2
    against: Ash Knight, Ash Knight
    wins: 55%..
  - name: Neither side of the board is favoured
    lineup: &even Ash Knight*2, Reed Witch, Moss Giant
    against: *even
    wins: 47%..53%
  - name: Units that share no trait are behind the usual early board, but have a chance
    lineup: Ash Knight*2, Moss Giant, Reed Witch, Thorn Archer
    level: 4
    wins: 10%..45%

  - name: The Reed Witch gets to cast, and early
    piece: Reed Witch
    level: 6
    casts_in: 80%..
    first_cast: ..12
  - name: The Moss Giant is a wall, and not a carry
    piece: Moss Giant
    level: 6
    seconds_alive: 10..
    damage_share: ..20%
