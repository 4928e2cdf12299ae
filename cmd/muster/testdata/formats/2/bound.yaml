format: 1
name: Bound
data: {format: table, file: roster.csv, decimal: point, columns: {health: Vigour}, scale: {attack: 10}}
board: {columns: 4, rows: 2, team_size: 3}
stars: {max: 2}
defaults: {crit_chance: 25%}
mining: {items: true, levels: [{size: 3, gold: 6}]}
traits:
  - {name: Elf, kind: race, tiers: [2], vars: {attack: 10}, rules: [{add: {attack: $attack}}]}
  - {name: Orc, kind: race, tiers: [2, 3], vars: {health: [40, 80]}, rules: [{add: {health: $health}}]}
pieces:
  - {name: Archer, traits: [Elf], stats: {range: 3}}
  - {name: Scout, traits: [Elf]}
  - {name: Snail}
  - {name: Ogre, traits: [Orc]}
  - {name: Grunt, traits: [Orc]}
  - {name: Shaman, traits: [Orc], stats: {mana: 40}, ability: {effects: [{damage: 60 * power}]}}
items:
  - {name: Sword, vars: {attack: 20}, rules: [{add: {attack: $attack}}]}
  - {name: Elf Ears, emblem: Elf}
