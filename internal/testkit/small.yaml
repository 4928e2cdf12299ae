format: 1
name: Small
board: {columns: 4, rows: 2, team_size: 4}
defaults: {health: 300, attack: 50, crit_chance: 25%}
mining:
  levels: [{size: 3, gold: 5}, {size: 4, gold: 12}]
traits:
  - {name: Elf, kind: race, tiers: [2], aliases: [Set_Elf], vars: {attack: 10}, rules: [{add: {attack: $attack}}]}
  - {name: Orc, kind: race, tiers: [2, 3], vars: {health: [40, 80]}, rules: [{add: {health: $health}}]}
  - {name: 法师, kind: class, tiers: [2], rules: [{add: {power: 20%}}]}
pieces:
  - {name: Archer, cost: 1, traits: [Elf], aliases: [Set_Archer], stats: {range: 3, health: 240}}
  - {name: Scout, cost: 1, traits: [Elf]}
  - {name: Snail, cost: 1, stats: {health: 60, attack: 5}}
  - {name: Ogre, cost: 1, stats: {health: 600, attack: 90}}
  - {name: Grunt, cost: 1, traits: [Orc]}
  - {name: "=Raider <b>", cost: 1, traits: [Orc], approximate: Does not raid.}
  - {name: Shaman, cost: 1, traits: [Orc, 法师], stats: {mana: 40}, ability: {effects: [{damage: 60 * power}]}}
  - {name: 巫女, cost: 1, traits: [法师], stats: {mana: 40}, ability: {effects: [{heal: 60 * power}]}}
items:
  - {name: Sword, aliases: [Item_Sword, "11"], vars: {attack: 40}, rules: [{add: {attack: $attack}}]}
  - {name: Crown, unique: true, rules: [{add: {health: 200}}]}
  - {name: Elf Ears, aliases: [Item_Ears], emblem: Elf}
