# Every key of a game file that stands alone. bound.yaml takes its numbers from a table.
format: 1
name: Vocabulary
approximate: [It is not meant to be played.]
judged: false
board: {shape: hex, columns: 5, rows: 3, team_size: 3, item_slots: 2}
combat:
  time_limit: 30
  timeout: health
  procs: prd_from_zero
  cast_time: 0.3
  mana_per_attack: 12
  mana_per_damage: 5%
  mana_per_hit_cap: 30
  max_attack_speed: 4
  armor: {formula: ratio, scale: 80}
  resist: {formula: percent, scale: 120}
  armor_kinds: {spirit: {physical: 80%, magic: 125%, true: 1}}
stars: {max: 3, max_by_cost: [3, 3, 2], growth: {health: 1.7, attack: 1.6}}
defaults: {health: 700, attack: 45, attack_speed: 0.8, armor: 20, resist: 15, crit_chance: 20%, dodge: 5%}
shop: {odds: [100%/0/0, 70%/30%/0, 50%/35%/15%], offers: 4, reroll: 1, stock: [24, 18, 12], sell_loss: 1}
lobby:
  players: 4
  health: 60
  bench: 6
  income: {rounds: [2, 4], win: 2, streak: [0, 1, 2], interest_per: 8, max_interest: 4}
  experience: {levels: [2, 4], per_round: 1, price: 3, amount: 3}
  damage: {base: 2, every: 3, survivor: 2}
mining:
  max_star_by_cost: [3, 2, 2]
  rare: {star: 3, at_most: 1, cheapest: true}
  without: [Hermit]
  items: true
  levels: [{size: 2, gold: 4}, {size: 3, gold: 12}]
rules: [{on: interval, every: 10, effects: {boost: {damage_dealt: 25%}, stacks: 3}}]

traits:
  - name: Fen
    kind: race
    aliases: [沼泽]
    tiers: [2, 3]
    vars: {poison: [30, 70]}
    rules:
      - {on: hit, cooldown: 3, effects: {damage: $poison * star, type: true, over: 3, every: 0.5}}
      - {holders: non_members, tiers: [2], add: {resist: 10}}
  - name: Loner
    kind: class
    tiers: 1
    max_count: 1
    approximate: It ignores where the unit stands.
    rules: [{holders: leader, pieces: [Hermit], boost: {attack: 30%}}]

pieces:
  - name: Squire
    aliases: [Set_Squire]
    cost: 1
    traits: Fen
    role: front
    stats: {health: 800/1400/2500, mana: 50, start_mana: 20, damage_taken: 90%, healing_taken: 120%}
    ability:
      name: Rally
      cast_time: 0.2
      anywhere: true
      effects:
        - {shield: 20% * max_health, for: 4}
        - {to: {within: 2}, taunt: 1}
        - {unstoppable: 2}
        - {to: {who: allies, lowest: target.health_share}, heal: 90 * power}
    rules:
      - {on: low_health, below: 30%, effects: [{cleanse: true}, {invulnerable: 1}, {transform: Wraith}]}
      - {on: struck, every: 3, limit: 4, effects: {push: 1}}
  - name: Hedge Witch
    cost: 2
    traits: [Fen]
    approximate: Her bolt lands at once.
    stats: {range: 3, mana: 40, mana_gain: 120%, support: 110%}
    vars: {bolt: [120, 200, 340]}
    ability:
      effects:
        - {to: {shape: chain, count: 3, within: 2}, damage: $bolt * power, falloff: 25%}
        - {to: {within: 1, around: target, skip_target: true}, do: [{silence: 1}, {slow: 30%, for: 2}]}
        - {to: {pick: farthest}, chance: 30%, confuse: 1}
        - {to: {who: other_allies, trait: Fen}, mana: 10}
    rules:
      - {on: death, effects: {summon: Wraith, do: {ward: 2}}}
      - {on: ability_hit, if: amount > 100, effects: {mark: hex, stacks: 3}}
      - {on: attack, if: marks.hex >= 2, effects: [{unmark: hex}, {recast: true, chance: 50%}]}
  - name: Hermit
    cost: 3
    max_star: 3
    traits: [Loner]
    role: flank
    armor_kind: spirit
    stats: {cooldown: 5, lifesteal: 15%, vamp: 5%, penetration: 20%, move_speed: 3, crit_damage: 2, ability_crit: 10%}
    ability:
      effects:
        - {to: {highest: target.attack}, pull: true}
        - {to: {shape: cone, within: 2}, damage: 200, type: physical, split: true}
        - {after: 0.5, times: 2, every: 0.2, strike: true}
        - {to: {where: target.health_share < 10%}, execute: true}
    rules:
      - {on: start, effects: [{hide: 1}, {to: {pick: farthest}, leap: behind}]}
      - {on: kill, effects: {refresh: true}}
      - {on: dodge, chance: 50%, effects: [{stun: 0.5}, {disarm: 1}, {root: 1, if: distance <= 1}]}
  - {name: Toad, cost: 1, traits: Fen, rules: {on: ally_death, effects: {add: {attack: 15}, stacks: 3}}}

summons:
  - name: Wraith
    aliases: [Set_Wraith]
    approximate: It cannot fly.
    armor_kind: spirit
    vars: {chill: 20}
    stats: {health: 300, attack: 30, mana: 30}
    ability: {effects: {to: {shape: line}, damage: $chill}}
    rules: {on: enemy_cast, effects: {mana: 5}}

items:
  - {name: Reed Crown, aliases: ["11"], unique: true, approximate: It never breaks., vars: {power: 30%}, rules: {add: {power: $power}}}
  - {name: Fen Emblem, emblem: Fen}
