# yaml-language-server: $schema=game.schema.json
#
# Chess Rush, by Tencent: the game of the study whose method Muster follows.
# This file declares mechanics alone. Costs, races, classes, stats, tiers and
# every $VARIABLE in capitals come from the workbook given with --data, which is
# "CHESS RUSH PROJECT - DB.xlsx" of romtoni/ChessRushSimulator on GitHub.
#
# Numbers written here either stand only in the prose of Tencent's descriptions,
# or are estimates that an "approximate" note owns up to.
format: 1
name: Chess Rush

data:
  format: table
  columns: {attack_interval: HERO_STAT.ATTACK_SPEED} # That column holds seconds between attacks.

approximate:
  - The workbook has no mana. Every ability costs 100; an attack gives 10, and damage taken gives 4% of it, up to 50. All are estimates.
  - The workbook has no formulas. Armor cuts damage by 60 / (60 + armor), magic resistance is a percentage, and so are points of attack speed.
  - A distance in grids is a radius in cells, with a diagonal as one. Missiles and attacks land at once, a cast takes a second, and every unit walks one cell a second.
  - The estimates of mana, armor and pace lean towards long fights, so that one between full teams lasts about 15 seconds. None was measured in the game.
  - No ability ignores ability immunity. An enemy's level is its star.
  - A synergy keeps the effects of its lower tiers, unless a higher tier gives more of the same.
  - Items are left out. A fight still on at 60 seconds is a draw.

board: {shape: square, columns: 8, rows: 4, team_size: 10}

combat:
  time_limit: 60
  timeout: draw
  procs: prd
  cast_time: 1
  mana_per_attack: 10
  mana_per_damage: 0.04
  mana_per_hit_cap: 50
  armor: {formula: ratio, scale: 60}
  resist: {formula: percent, scale: 100}

defaults: {mana: 100, move_speed: 1}

mining:
  max_star_by_cost: [3, 3, 3, 2, 2]
  rare: {star: 3, at_most: 2, cheapest: true}
  without: [Gurru, Totemface] # See their notes below.
  levels:
    - {size: 6, gold: 20}
    - {size: 7, gold: 30}
    - {size: 8, gold: 45}
    - {size: 9, gold: 60}
    - {size: 10, gold: 75}
    - {size: 10, gold: 90}
    - {size: 10, gold: 110}

traits:
  # Races
  - name: Human
    approximate: The team's mana comes every two seconds, not every second.
    vars: {mana: 3, chance: [0, 25%, 50%], refund: 100}
    rules:
      - {holders: leader, on: start, effects: [{mana: 2 * $mana, to: allies, after: 2, times: 30, every: 2}]}
      - {tiers: [2, 3], on: cast, chance: $chance, effects: [{refresh: true}, {mana: $refund}]}
  - name: Elf
    vars: {dodge: [25%, 44%]}
    rules: [{add: {dodge: $dodge}}]
  - name: Beast
    vars: {attack: 10%, chance: [0, 40%, 60%]}
    rules:
      - {holders: team, boost: {attack: $attack}}
      - tiers: [2, 3]
        holders: team
        on: start
        effects: [{summon: Pet, chance: $chance, do: [{boost: {attack: $attack}}]}]
  - name: Cyborg
    vars: {armor: 75, regeneration: 30}
    rules:
      - tiers: 1
        holders: leader
        on: start
        effects: [{to: {who: allies, pick: random}, do: [{add: {armor: $armor}}, {heal: 60 * $regeneration, over: 60}]}]
      - {tiers: 2, add: {armor: $armor}, on: interval, every: 1, effects: [{heal: $regeneration}]}
  - name: Furry
    vars: {shield: [800, 2000]}
    rules: [{on: start, effects: [{shield: $shield}]}]
  - name: Goblin
    vars: {speed: [15%, 35%]}
    rules:
      - {holders: team, boost: {attack_speed: $speed}}
      - boost: {attack_speed: $speed}
  - name: Undead
    vars: {armor: [20, 50]}
    rules: [{holders: leader, on: start, effects: [{add: {armor: -$armor}, to: enemies}]}]
  - name: Demon
    max_count: 1
    vars: {attack: 40%, curse: 10%, seconds: 5}
    rules: # The marks come from Punishers: punished from the enemy's, and pact from two of its own.
      - tiers: 1
        on: start
        effects: [{if: marks.punished = 0 and marks.pact = 0, after: 0.05, do: &unleash [{boost: {attack: $attack}}, {mark: unleashed}]}]
      - {tiers: [0, 1], on: start, effects: [{if: marks.pact > 0, after: 0.05, do: *unleash}]}
      - {tiers: [0, 1], on: hit, if: marks.unleashed > 0, effects: [{add: {damage_taken: $curse}, for: $seconds, to: target}]}
  - name: Oceanborn
    vars: {resist: 20, seconds: 60}
    rules:
      - {holders: team, add: {resist: $resist}}
      - {tiers: 2, holders: leader, on: start, effects: [{ward: $seconds, to: {who: allies, pick: random}}]}
  - name: Void
    vars: {health: 50%}
    rules: [{holders: leader, on: start, effects: [{boost: {health: -$health}, to: {pick: random}}]}]
  - name: Dragon
    vars: {mana: [30, 100]}
    rules: [{add: {start_mana: $mana}}]
  - name: Jelly
    approximate: Standing in for a third copy happens between fights, and is left out.

  # Classes
  - name: Warrior
    vars: {armor: [50, 100]}
    rules: [{add: {armor: $armor}}]
  - name: Assassin
    approximate: Assassins leap to the back line even without the synergy. Invisibility lasts an estimated second.
    vars: {damage: 250%, chance: [10%, 25%]}
    rules:
      - {tiers: [0, 1, 2], on: start, effects: [{leap: behind, to: {pick: farthest}, after: 0.5}]}
      - {on: start, effects: &vanish [{hide: 1}, {mark: unseen}]}
      - {on: hit, if: marks.unseen > 0, effects: [{damage: ($damage - 1) * attack, type: physical}, {unmark: unseen}]}
      - {on: hit, chance: $chance, effects: *vanish}
  - name: Sorcerer
    vars: {resist: [20, 60]}
    rules: [{holders: leader, on: start, effects: [{add: {resist: -$resist}, to: enemies}]}]
  - name: Rider
    approximate: The workbook does not say when the chance is rolled; here it is every three seconds, for three seconds.
    vars: {chance: [30%, 45%, 60%], armor: [150, 160, 185], resist: 60}
    rules:
      - &barding {on: start, chance: $chance, effects: [{add: {armor: $armor, resist: $resist}, for: 3}]}
      - {<<: *barding, on: interval, every: 3}
  - name: Hunter
    vars: {attack: [25%, 60%]}
    rules: [{boost: {attack: $attack}}]
  - name: Warlock
    approximate: Only attacks steal life. One that leaves its maker at full health gives all of its life steal as a shield.
    vars: {lifesteal: [15%, 25%]}
    rules:
      - {holders: team, add: {lifesteal: $lifesteal}}
      - {holders: team, on: hit, if: missing_health = 0, effects: [{shield: $lifesteal * amount, stacks: 1000}]}
  - name: Engineer
    vars: {regeneration: [45, 120]}
    rules: [{on: interval, every: 1, effects: [{heal: $regeneration}]}]
  - name: Druid
    approximate: Druids need fewer copies for a star, but their gold is counted as for any other hero.
    vars: {mana: [10, 20]}
    rules: [{on: death, effects: [{mana: $mana, to: {who: other_allies, within: 1}}]}]
  - name: Punisher
    approximate: >-
      Demons count as Punishers in a fight, and so reach the third tier's splash, but a lineup's
      count of Punishers does not show them.
    vars: {splash: 35%}
    rules:
      - {holders: leader, on: start, effects: [{mark: punished, to: {trait: Demon}}]}
      - tiers: [2, 3]
        holders: leader
        on: start
        effects:
          - {mark: pact, to: &demons {who: allies, trait: Demon}}
          # One of the two Punishers is a Demon, so three Demons make four Punishers.
          - if: hits >= 3
            do: [{mark: cleaving, to: *demons}, {mark: cleaving, to: {who: allies, trait: Punisher}}]
      - {tiers: 3, on: start, effects: [{mark: cleaving}]}
      - tiers: [2, 3]
        holders: team
        on: hit
        if: marks.cleaving > 0
        effects: [{damage: $splash * attack, type: physical, to: {within: 1, around: target, skip_target: true}}]

pieces:
  - name: Bangar
    ability:
      name: Taunt
      effects: [{taunt: $SKILL_DURATION, to: {within: $SKILL_RANGE}}, {add: {armor: $ARMOR}, for: $SKILL_DURATION}]
  - name: Berserker
    approximate: He keeps all his stacks when he changes target. His range rises with his star, as the workbook has it.
    rules: [{on: attack, effects: [{boost: {attack_speed: $ATTACK_SPEED%}, stacks: $STACK}]}]
  - name: Bionic Ninja
    role: flank
    approximate: The blade always takes the nearest enemy.
    ability:
      name: Energy Blade
      effects:
        - to: {pick: nearest}
          do:
            - {damage: $DAMAGE, if: target.star >= star}
            - {damage: 2 * $DAMAGE, if: target.star < star}
            - stun: $SKILL_EFFECT_DURATION
  - name: Calamity
    approximate: The shield explodes an estimated two seconds after the cast, if it is broken by then.
    ability:
      name: Dark Space
      anywhere: true
      effects:
        - to: {who: allies, lowest: target.health_share}
          do:
            - {shield: $SHIELD, for: $SKILL_DURATION}
            - {after: 2, if: target.shield = 0, do: [{damage: $DAMAGE, to: {within: $SKILL_RANGE, around: target}}]}
  - name: Dragoon
    stats: &once {cooldown: 60} # It transforms once in a fight.
    ability:
      name: Dragon Form
      anywhere: true
      effects: [{add: {attack: $DAMAGE, range: $SKILL_RANGE}}]
    rules:
      - on: hit
        if: casts > 0
        effects:
          - damage: $SPLASH_DAMAGE_PERCENTAGE * attack
            type: physical
            to: {within: $SPLASH_RANGE, around: target, skip_target: true}
  - name: Everbloom
    ability:
      name: Devouring Plant
      anywhere: true
      effects: [{summon: Flower Spirit, do: &raised [{add: {health: $HEALTH_POINT - 1, attack: $DAMAGE}}]}]
  - name: Evergreen
    ability:
      name: Seed of Nature
      effects:
        - to: {pick: random}
          do:
            - after: 1.5
              every: 1.5
              times: $SKILL_DURATION / 1.5
              if: target.health > 0
              do: [{damage: $DAMAGE}, {heal: $HEAL, to: {who: allies, within: $SKILL_RANGE, around: target}}]
  - name: Famine
    rules: # Both rules count their stacks with one mark.
      - &siphon
        on: enemy_death
        if: marks.souls < $STACK
        effects: [{mark: souls, stacks: $STACK}, {add: {attack: $DAMAGE}, stacks: $STACK}]
      - {<<: *siphon, on: ally_death}
  - name: Firefur
    approximate: Both blades follow one line, for an estimated three cells, and hit once each. The extra damage lasts an estimated five seconds.
    ability:
      name: Whirling Blades
      effects:
        - to: {shape: line, within: 3}
          times: 2
          every: 0.5
          do: [{damage: $DAMAGE, type: physical}, {add: {damage_taken: $EXTRA_DAMAGE_PERCENTAGE}, for: 5}]
  - name: Flamecaller
    approximate: What is left after a kill is shared among the enemies next to the target.
    ability:
      name: Cleansing Flame
      effects:
        - to: {highest: target.star}
          do:
            - damage: $DAMAGE
            - {if: target.health = 0, do: [{damage: $DAMAGE - dealt, split: true, to: {within: 1, around: target}}]}
  - name: Forests Breath
    ability:
      name: Full Swing
      cast_time: $CHARGING + 0.5
      effects: [{damage: $DAMAGE, after: $CHARGING, to: {shape: line}}]
  - name: Frost Lotus
    ability:
      name: Frozen Storm
      effects:
        - to: {pick: random}
          do:
            - to: {within: $SKILL_RANGE, around: target}
              do:
                - {damage: $DAMAGE * $SKILL_DURATION, over: $SKILL_DURATION}
                - {slow: $SLOW_EFFECT, for: $SKILL_EFFECT_DURATION}
  - name: General Puffer
    ability:
      name: Water Bolt
      effects:
        - to: {pick: random, count: 2}
          do: [{damage: $DAMAGE}, {add: {armor: -$REDUCE_ENEMY_ARMOR}, for: $SKILL_EFFECT_DURATION}]
  - name: General of War
    approximate: The sword falls where its target then stands.
    ability:
      name: Light of Leadership
      effects:
        - to: {pick: random}
          do:
            - after: $CHARGING
              to: {within: $SKILL_RANGE, around: target}
              do: [{damage: $DAMAGE}, {stun: $SKILL_EFFECT_DURATION}]
  - name: Glutton
    approximate: The slash is a cone of an estimated two cells.
    ability:
      name: Grim Slash
      effects: [{damage: $DAMAGE, to: {shape: cone, within: 2}}, {heal: $HEAL_PERCENTAGE * missing_health * hits}]
  - name: Groundsmasher
    ability: {name: Smash, effects: [{damage: $DAMAGE, type: "true", to: {within: $SKILL_RANGE}}]}
  - name: Gurru
    approximate: Gurru never fights, and is bought to stand in for a third copy. That is left out, so mining leaves Gurru out too.
    role: back
    stats: {attack_speed: 0, move_speed: 0, range: 1}
  - name: Head Reaper
    role: flank
    approximate: The workbook has neither his damage nor his cooldown; these are estimates. A kill ends the whole cooldown.
    stats: {cooldown: 10}
    vars: {damage: [900, 1350, 1800]}
    ability:
      name: Death from Above
      effects:
        - to: {lowest: target.health}
          do:
            - leap: beside
            - damage: $damage
            - {if: target.health = 0, do: [{refresh: true, to: self}, {mana: $MANA_RECOVER, to: self}]}
  - name: Hog Rider
    rules:
      - on: death
        effects:
          - to: {pick: nearest}
            do: [{to: {within: $SKILL_RANGE, around: target}, do: [{damage: $DAMAGE}, {stun: $SKILL_EFFECT_DURATION}]}]
  - name: Horned Menace
    role: flank
    approximate: The dash hits an estimated three cells, and ends behind his target.
    ability:
      name: Dash
      effects:
        - {to: {shape: line, within: 3}, do: [{damage: $DAMAGE}, {stun: $SKILL_EFFECT_DURATION}]}
        - leap: behind
  - name: Icetusk
    ability:
      name: Glacier Strike
      effects: [{damage: $DAMAGE_PERCENTAGE * attack, type: physical}, {stun: $SKILL_EFFECT_DURATION}]
  - name: King of the Sea
    ability:
      name: Fury of Deep Sea
      effects: [{to: {within: $SKILL_RANGE}, do: [{damage: $DAMAGE}, {stun: $SKILL_EFFECT_DURATION}]}]
  - name: Kraken
    approximate: The ink is a cone as long as his range, and nobody walks out of it. Stunned enemies take more of all damage.
    vars: {stun: 3}
    ability:
      name: Deepsea Coil
      effects:
        - to: {shape: cone, where: distance <= range}
          do:
            - after: 2
              chance: $SKILL_EFFECT_CHANCE
              do: [{damage: $DAMAGE}, {stun: $stun}, {add: {damage_taken: $EXTRA_DAMAGE_PERCENTAGE}, for: $stun}]
  - name: Lightbringer
    approximate: He always charges in full, even if stunned or killed meanwhile.
    ability:
      name: Holy Light
      cast_time: $MAX_CHARGING
      effects: [{damage: $DAMAGE * $MAX_CHARGING / $CHARGING, after: $MAX_CHARGING, to: {shape: line}}]
  - name: Lilith
    role: flank
    ability: {name: Death Bloom, effects: [{damage: $DAMAGE, to: {within: $SKILL_RANGE}}]}
  - name: MarshLord
    ability: {name: Incubate, anywhere: true, effects: [{summon: Frogling, do: *raised}]}
  - name: Misfortune
    ability:
      name: Shadow Pulse
      effects: [{damage: $DAMAGE, to: {within: $SKILL_RANGE}}, {heal: $HEAL, to: {who: allies, within: $SKILL_RANGE}}]
  - name: Miss Supersonic
    ability: {name: Sonic Blast, effects: [{damage: $DAMAGE, to: {pick: random}, times: 3}]}
  - name: Moonlight Dragon
    ability:
      name: Nature's Breath
      effects:
        - {damage: $DAMAGE, to: {shape: line, within: $SKILL_RANGE}}
        - {heal: $HEAL, to: {who: allies, shape: line, within: $SKILL_RANGE}}
  - name: Nether Prince
    approximate: The workbook does not count the explosions. An estimated six, over three seconds, each hit around an enemy within two cells.
    ability:
      name: Fire Blast
      effects:
        - to: {pick: random, within: 2}
          times: 6
          every: 0.5
          if: health > 0
          do: [{damage: $DAMAGE, to: {within: $SKILL_RANGE, around: target}}]
  - name: Nightingale
    rules:
      - add: {resist: 100 * $MAGIC_RESISTANCE}
      - {on: hit, effects: [{damage: $DAMAGE, type: "true"}, {mana: -$REDUCE_ENEMY_MANA, to: target}]}
  - name: Nightowl
    ability: {name: Summon Nightowl Spirit, anywhere: true, effects: [{summon: Nightowl Spirit, do: *raised}]}
  - name: Scourge
    ability:
      name: Flames of War
      effects:
        - to: {pick: random}
          do:
            - if: health_share <= target.health_share
              do: [{mark: outmatched, for: 0.05, to: self}, {damage: $DAMAGE}, {stun: $SKILL_EFFECT_DURATION + $EXTRA_SKILL_EFFECT_DURATION}]
            - if: marks.outmatched = 0
              do: [{damage: $DAMAGE * (1 + $EXTRA_DAMAGE_PERCENTAGE)}, {stun: $SKILL_EFFECT_DURATION}]
  - name: Siren
    role: flank
    ability: {name: Siren's Song, effects: [{confuse: $SKILL_EFFECT_DURATION, to: {within: $SKILL_RANGE}}]}
  - name: Stalker Drone S90
    approximate: The laser comes on top of the attack, and not in its place.
    rules:
      - on: hit
        chance: $SKILL_EFFECT_CHANCE
        effects:
          - {damage: $DAMAGE_PERCENTAGE * attack, type: physical}
          - {damage: $SPLASH_DAMAGE_PERCENTAGE * attack, type: physical, to: {shape: chain, count: $SPLASH_RANGE, skip_target: true}}
  - name: Starhorn
    approximate: Enemies cannot leave the zone. His damage at three stars is the cell's, which is more than the description's.
    ability:
      name: Meditation
      effects:
        - to: {pick: random}
          do:
            - to: {within: $SKILL_RANGE, around: target}
              do: [{damage: $DAMAGE * $SKILL_EFFECT_DURATION, over: $SKILL_EFFECT_DURATION}, {silence: $SKILL_EFFECT_DURATION}]
  - name: SteelFist
    vars: {seconds: 5}
    ability:
      name: Lava Blast
      effects:
        - to: {pick: random, within: $SKILL_RANGE}
          times: $seconds / $SKILL_DURATION
          every: $SKILL_DURATION
          if: health > 0
          do: [{damage: $DAMAGE}, {stun: $SKILL_EFFECT_DURATION}]
  - name: Stinger
    role: flank
    rules: [{add: {crit_chance: $CRITICAL_CHANCE, crit_damage: $DAMAGE_PERCENTAGE - 1.5}}] # Every unit starts with 1.5.
  - name: Sword Dancer
    role: flank
    approximate: The shield blocks attacks by dodging them. Every attack gains one dagger's damage, not that of all the daggers left.
    ability:
      name: Phantom Formation
      effects:
        - {mark: dagger, times: $SKILL_DURATION, stacks: $SKILL_DURATION}
        - {if: marks.sword = 0, add: {dodge: 100%}, stacks: 100}
        - {mark: sword, times: $SKILL_DURATION, stacks: $SKILL_DURATION}
    rules:
      - {on: hit, if: marks.dagger > 0, effects: [{damage: $DAMAGE / $SKILL_DURATION, type: physical}, {unmark: dagger}]}
      - on: dodge
        if: marks.sword > 0
        effects: [{unmark: sword}, {if: marks.sword = 0, add: {dodge: -100%}, stacks: 100}]
  - name: Templar Knight
    ability:
      name: Blessing Light
      anywhere: true
      effects:
        - to: {who: allies, lowest: target.health_share}
          do: [{heal: $HEAL}, {damage: $DAMAGE, type: "true", to: {within: $SPLASH_RANGE, around: target}}]
  - name: Terminater - T3000
    ability:
      name: Calling Fleet
      effects:
        - to: {pick: random}
          after: $CHARGING
          times: 2
          every: $MAX_CHARGING - $CHARGING
          do: [{damage: $DAMAGE, to: {within: $SKILL_RANGE, around: target}}]
  - name: The Dark Mage
    approximate: The blast bounces an estimated four times a second, and may hit one enemy twice in a row.
    ability:
      name: Nightmare Blast
      effects:
        - to: {pick: random}
          do:
            - to: {pick: random, within: $SKILL_RANGE, around: target}
              times: $SKILL_DURATION
              every: 0.25
              do: [{damage: $DAMAGE}, {boost: {attack_speed: -$REDUCE_ENEMY_ATTACK_SPEED%}, for: $SKILL_EFFECT_DURATION}]
  - name: The Devourer
    approximate: The drain takes a share of the health that its victim has left, and heals him by as much. His new range is an estimate.
    stats: *once
    ability:
      name: Metamorphosis
      effects:
        - {damage: $REDUCE_ENEMY_HEALTH_POINT * target.health, type: "true", to: {pick: random}}
        - heal: dealt
        - {add: {attack: $DAMAGE, range: 2}, boost: {attack_speed: $ATTACK_SPEED%}}
  - name: The Executioner
    approximate: He passes over enemies that are cursed already.
    ability:
      name: Curse
      effects:
        - to: {highest: target.star, where: target.marks.cursed = 0}
          do:
            - {mark: cursed, for: $SKILL_EFFECT_DURATION}
            - silence: $SKILL_EFFECT_DURATION
            - {damage: $DAMAGE * $SKILL_EFFECT_DURATION, type: "true", over: $SKILL_EFFECT_DURATION}
  - name: The Ultimate Weapon - Joey
    approximate: The bomb goes off where he then stands.
    ability: {name: Time Bomb, effects: [{damage: $DAMAGE, type: physical, after: $CHARGING, to: {within: $SKILL_RANGE}}]}
  - name: Totemface
    approximate: The workbook marks him as not active, and has no stats for him. These are estimates, and mining leaves him out.
    stats: {health: 1500/3000/6000, attack: 120/240/480, attack_speed: 0.65, range: 3, armor: 15}
    ability:
      name: Body Swap
      effects: [{to: {pick: random}, do: [{silence: $SKILL_EFFECT_DURATION}, {disarm: $SKILL_EFFECT_DURATION}]}]
  - name: Unicorn Cavalier
    rules:
      - on: hit
        effects:
          - damage: attack * (1 - $REDUCE_ENEMY_ATTACK_DAMAGE)
            type: physical
            falloff: $REDUCE_ENEMY_ATTACK_DAMAGE
            to: {shape: chain, within: $SKILL_RANGE, count: $SKILL_EFFECT_DURATION, skip_target: true}
  - name: Venom
    role: flank
    ability:
      name: Deadly Poison
      effects:
        - to: {pick: random}
          do:
            - {damage: $DAMAGE * $SKILL_EFFECT_DURATION, over: $SKILL_EFFECT_DURATION}
            - {boost: {attack_speed: -$REDUCE_ENEMY_ATTACK_SPEED%}, for: $SKILL_EFFECT_DURATION}
  - name: Void Destruction
    approximate: The field's two hits are an estimated second apart, and its damage rises evenly with distance.
    ability:
      name: Aurora
      effects:
        - damage: $DAMAGE + ($EXTRA_DAMAGE - $DAMAGE) * distance / $SPLASH_RANGE
          to: {within: $SPLASH_RANGE}
          times: 2
          every: 1
  - name: Void Doom - Nebula
    approximate: The damage follows him, and ends when he dies.
    ability:
      name: Void Meteor
      effects:
        - damage: $REDUCE_ENEMY_HEALTH_POINT * target.max_health
          type: "true"
          to: {within: $SKILL_RANGE}
          times: $SKILL_EFFECT_DURATION
          every: 1
          if: health > 0
  - name: Voodoo Elder
    approximate: The venom bounces to random enemies, an estimated twice a second.
    ability:
      name: Voodoo
      effects:
        - to: {pick: random}
          times: $SKILL_DURATION
          every: 0.5
          do: [{damage: $HEALTH_POINT}, {stun: $SKILL_EFFECT_DURATION}] # The workbook has his damage in that column.
  - name: Werewolf
    stats: *once
    ability:
      name: Transformation
      anywhere: true
      effects: [{boost: {health: $INCREASE_HEALTH_POINT}}, {summon: Wolf Spirit, do: *raised}]
  - name: Witch Doctor
    approximate: The totem follows her, cannot be attacked, and heals an estimated five times.
    ability:
      name: Shared Life
      anywhere: true
      effects: [{heal: $HEAL, split: true, to: {who: allies, within: $SKILL_RANGE}, times: 5, every: $SKILL_EFFECT_DURATION}]
  - name: Wukong
    approximate: He does not move or attack while he spins. The bonus against a single target is left out.
    ability:
      name: Whirlwind
      cast_time: $SKILL_DURATION
      effects:
        - cleanse: true
        - ward: $SKILL_DURATION
        - {damage: $DAMAGE, to: {within: $SKILL_RANGE}, times: $SKILL_DURATION, every: 1, if: health > 0}

# The workbook gives a summon's health and attack in its summoner's row, so the
# summoner adds them to the one point of health that it has here. An alias leads
# a summon to that row, for the rest of its numbers.
summons:
  - name: Flower Spirit
    approximate: &summoned Its speed, range and armor are estimates.
    stats: &spirit {health: 1, attack: 0, attack_speed: 0.7, range: 1, armor: 15}
  - {name: Wolf Spirit, approximate: *summoned, stats: *spirit}
  - name: Frogling
    aliases: MarshLord
    approximate: Its speed, range and armor are estimates, and so are the two seconds of its slow.
    stats: {<<: *spirit, range: 3}
    rules:
      - {on: start, effects: [{ward: 60}]}
      - {on: hit, effects: [{boost: {attack_speed: -$REDUCE_ENEMY_ATTACK_SPEED_PERCENTAGE}, for: 2, to: target}]}
  - name: Nightowl Spirit
    aliases: Nightowl
    approximate: *summoned
    stats: *spirit
    rules: [{on: hit, chance: $SKILL_EFFECT_CHANCE, effects: [{stun: $SKILL_EFFECT_DURATION}]}]
  - name: Pet
    approximate: The workbook has no numbers for it; these are estimates.
    stats: {<<: *spirit, health: 1000, attack: 100}
