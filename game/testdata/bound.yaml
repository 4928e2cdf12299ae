format: 1
name: Bound
data: {format: communitydragon, set: 1}
defaults: {armor: 1, move_speed: 3}
traits:
  - {name: Pack, rules: {add: {attack: $Fury, armor: "${0badf00d}"}}}
  - {name: Loner}
pieces:
  - {name: grey wolf, stats: {range: 2}, ability: {effects: [{damage: $Bite}, {summon: Pup}]}}
  - {name: 狐狸, aliases: [T1_Fox, Fox]}
summons:
  - {name: Pup}
items:
  - {name: Pelt, rules: {add: {armor: $Armor}}}
  - {name: Fang, aliases: [T1_Fang, 12], unique: true, rules: {add: {attack: $AD}}}
  - {name: Charm, vars: {luck: 10%}, rules: {add: {dodge: $luck}}}
mining: {items: true}
