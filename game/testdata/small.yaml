format: 1
name: Small
board: {columns: 4, rows: 2, item_slots: 2}
defaults: {attack: 50, armor: -5}
shop: {odds: [100%, 75%/25%]}
traits:
  - name: Warrior
    tiers: [2, 3]
    vars: {bonus: [0, 40], bonus2: 7}
    rules: [{add: {armor: $bonus, resist: $bonus2}}]
  - {name: 法师, aliases: Mage, tiers: 1, max_count: 1}
pieces:
  - name: Ash Knight
    cost: 1
    traits: Warrior
    stats: {health: 600, dodge: 0.7%}
    rules: [{on: death, effects: [{summon: Wisp}]}]
  - name: Kai'Sa
    aliases: TFT_Void
    cost: 2
    traits: [Warrior]
    stats: {health: 500/900/1500, attack: 60, mana: 40}
    vars: {damage: [100, 200, 400]}
    ability: {effects: [{damage: $damage * power}]}
  - {name: 芦苇女巫, cost: 3, max_star: 2, traits: Mage, stats: {health: 450, range: 3}}
summons:
  - {name: Wisp, stats: {health: 100}}
items:
  - {name: Iron Crown, vars: {health: 200}, rules: {add: {health: $health}}}
  - {name: Warrior Emblem, emblem: Warrior}
