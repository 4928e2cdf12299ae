format: 1

rules: {energy: 3, draw: 5, health: 80, plays_per_turn: 50}

cards:
  - {name: Jab, kind: attack, cost: 1, damage: 6}
  - {name: Haymaker, kind: attack, cost: 2, damage: 14}
  - {name: Maul, kind: attack, cost: 2, damage: 18}
  - {name: Hailstones, kind: attack, cost: 1, damage: 3, hits: 4}
  - {name: Nick, kind: attack, cost: 0, damage: 3}
  - {name: Lunge, kind: attack, cost: 1, damage: 7, draw: 1}
  - {name: Crack Armor, kind: attack, cost: 2, damage: 9, vulnerable: 2}
  - {name: Hamstring, kind: attack, cost: 1, damage: 5, weak: 2}
  - {name: Shield Rush, kind: attack, cost: 1, damage: 5, block: 5}
  - {name: Last Arrow, kind: attack, cost: 1, damage: 16, exhaust: true}

  - {name: Parry, kind: skill, cost: 1, block: 5}
  - {name: Sidestep, kind: skill, cost: 1, block: 8, draw: 1}
  - {name: Hunker Down, kind: skill, cost: 2, block: 16}
  - {name: Roar, kind: skill, cost: 0, strength: 2}
  - {name: Hone, kind: skill, cost: 0, strength: 1}
  - {name: Glance, kind: skill, cost: 1, draw: 1}
  - {name: Riffle, kind: skill, cost: 0, draw: 2}
  - {name: Brainwave, kind: skill, cost: 0, draw: 3}
  - {name: Rummage, kind: skill, cost: 1, draw: 3}
  - {name: Fresh Legs, kind: skill, cost: 0, energy: 2, exhaust: true}

  - {name: Rising Fury, kind: power, cost: 3, strength_per_turn: 2}
  - {name: Slow Burn, kind: power, cost: 1, strength_per_turn: 1}
  - {name: Sure Footing, kind: power, cost: 1, dexterity: 1, dexterity_per_turn: 1}

# A relic acts at the start, or on every so many turns, attacks, skills or powers.
relics:
  - {name: Oak Buckler, when: start, block: 10}
  - {name: Grindstone, when: attack, every: 4, strength: 1}
  - {name: Tin Kettle, when: turn, every: 3, energy: 1}
  - {name: Hornet Jar, when: skill, damage: 2}

# A potion is drunk once: from a turn on, or when health is below a share.
potions:
  - {name: Bottled Spark, damage: 20}
  - {name: Bull Tonic, turn: 2, strength: 2}
  - {name: Willow Tea, below: 50%, heal: 20}

# An enemy makes one move of its pattern after each turn.
enemies:
  - name: Bog Troll
    health: 130
    pattern:
      - {damage: 12}
      - {damage: 6, block: 10, weak: 1}
      - {damage: 22}
  - name: Cinder Queen
    health: 280
    pattern:
      - {damage: 4, hits: 2}
      - {block: 15, vulnerable: 1}
      - {damage: 14}
    phases:
      - below: 60%
        enter: {block: 20, strength: 2}
        pattern: [{damage: 4, hits: 3}, {damage: 10, weak: 1}]
      - below: 25%
        pattern: [{damage: 18, strength: 2}]

decks:
  - name: aggro
    cards: {Jab: 4, Haymaker: 3, Maul: 1, Hailstones: 1, Parry: 1, Sidestep: 1, Roar: 1, Rising Fury: 1}
  - name: cycle
    cards: {Jab: 3, Haymaker: 1, Glance: 1, Riffle: 2, Brainwave: 1, Rummage: 1, Hone: 1, Sidestep: 1, Parry: 1, Slow Burn: 1}
  - name: bulwark
    cards: {Shield Rush: 3, Hamstring: 1, Crack Armor: 1, Maul: 1, Lunge: 2, Sidestep: 2, Hunker Down: 1, Slow Burn: 1, Sure Footing: 1}
    relics: [Oak Buckler, Grindstone]
    potions: [Willow Tea]

# The most copies of each card that a mined deck may have.
pool:
  Jab: 4
  Haymaker: 3
  Maul: 1
  Hailstones: 2
  Nick: 2
  Lunge: 2
  Crack Armor: 2
  Hamstring: 2
  Shield Rush: 3
  Last Arrow: 1
  Parry: 4
  Sidestep: 2
  Hunker Down: 2
  Roar: 1
  Hone: 2
  Glance: 2
  Riffle: 2
  Brainwave: 1
  Rummage: 1
  Fresh Legs: 1
  Rising Fury: 1
  Slow Burn: 2
  Sure Footing: 1
