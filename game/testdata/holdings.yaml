format: 1
name: Holdings
board: {team_size: 3}
defaults: {health: 500, attack: 50}
traits:
  - {name: Flame, tiers: [3, 5], rules: [{add: {attack: 10}}]}
  - {name: Court, tiers: [2], rules: [{add: {armor: 10}}]}
pieces:
  - {name: Imp, cost: 3, traits: Flame}
  - {name: Page, cost: 3, traits: Court}
  - name: Glutton
    cost: 3
    brings: {stacks: 1/3/5}
    rules: [{on: start, effects: [{shield: 10 * brings.stacks}]}]
  - {name: Dragon, cost: 4, slots: 2, traits: [Flame, Court], counts: {Flame: 3}}
items:
  - {name: Flame Emblem, emblem: Flame}
augments:
  - {name: 3 Wishes, aliases: [Augment_Wishes], vars: {armor: 5}, rules: [{add: {armor: $armor}}]}
  - {name: Flame Heart, trait: Flame, counts: {Flame: 1}}
