waves:
  count: 15
  seconds: {base: 8, each: 1, most: 20}
  at_once: 10
enemies:
  heavy: {health: 400, first_wave: 4}
  cloaked: {cap: 0}
boss:
  stage: 2
  defense: 30%
