format: 1
name: Dragons
board: {columns: 4, rows: 2, team_size: 5}
defaults: {health: 500, attack: 50}
lobby: {players: 4, bench: 3}
traits:
  - {name: Flame, tiers: [3, 5], vars: {attack: [10, 25]}, rules: [{add: {attack: $attack}}]}
  - {name: Court, tiers: [2], vars: {armor: 20}, rules: [{add: {armor: $armor}}]}
pieces:
  - {name: Imp, cost: 1, traits: Flame}
  - {name: Page, cost: 1, traits: Court}
  - {name: Hound, cost: 1, traits: Flame}
  - {name: Knight, cost: 2, traits: Court, stats: {health: 700}}
  - {name: Witch, cost: 2, traits: Flame, stats: {range: 3}}
  - {name: Archer, cost: 2, stats: {range: 3}}
  - name: Glutton
    cost: 1
    brings: {stacks: 1/3/5}
    rules: [{on: start, effects: [{shield: 10 * brings.stacks}]}]
  - {name: Giant, cost: 2, slots: 2, traits: Court, stats: {health: 1100, attack: 70}}
  - {name: Dragon, cost: 3, slots: 2, traits: [Flame, Court], counts: {Flame: 3}, stats: {health: 1300, attack: 80}}
  - {name: Titan, cost: 4, slots: 3, stats: {health: 1800, attack: 110}}
items:
  - {name: Sword, rules: [{add: {attack: 20}}]}
augments:
  - {name: Iron Skin, aliases: [S1_Augment_Armor], vars: {armor: 50}, rules: [{add: {armor: $armor}}]}
  - {name: Flame Heart, aliases: [S1_Augment_FlameTrait], counts: {Flame: 1}}
