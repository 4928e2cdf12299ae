# yaml-language-server: $schema=game.schema.json
#
# Emberwild is Muster's own game: 54 pieces, 13 races and 9 classes, which make
# 2,012 inputs for the network. It is built on counters:
#
#   Warriors and Stone stop attacks, and fall to Mages.
#   Tide and Hexers stop Mages, and fall to Hunters.
#   Rogues reach Hunters and Mages, and fall to Guardians and Gale.
#   Grove and Menders outlast slow damage, and fall to Fen.
#   Callers swamp single targets, and fall to areas.
format: 1
name: Emberwild

board: {shape: square, columns: 8, rows: 4, team_size: 10, item_slots: 3}

combat:
  time_limit: 60
  timeout: draw
  procs: prd
  mana_per_attack: 10
  mana_per_damage: 0.06
  mana_per_hit_cap: 30
  armor_kinds:
    plated: {physical: 90%, magic: 110%}
    robed: {physical: 110%, magic: 90%}
    spirit: {physical: 125%, magic: 0}

stars:
  max_by_cost: [3, 3, 3, 2, 2]
  growth: {health: 1.8, attack: 1.8}

defaults: {attack_speed: 0.65, range: 1, armor: 25, resist: 20, crit_damage: 1.5}

shop:
  offers: 5
  reroll: 2
  stock: [30, 25, 18, 12, 10]
  odds:
    - [100%, 0, 0, 0, 0]
    - [80%, 20%, 0, 0, 0]
    - [65%, 30%, 5%, 0, 0]
    - [50%, 35%, 15%, 0, 0]
    - [40%, 35%, 23%, 2%, 0]
    - [32%, 33%, 28%, 7%, 0]
    - [25%, 30%, 33%, 11%, 1%]
    - [20%, 26%, 33%, 17%, 4%]
    - [16%, 22%, 30%, 23%, 9%]
    - [12%, 18%, 26%, 29%, 15%]

lobby:
  players: 8
  health: 100
  bench: 9
  income: {rounds: [2, 3, 4, 5], win: 1, streak: [0, 1, 1, 2, 3], interest_per: 10, max_interest: 5}
  experience: {levels: [2, 2, 6, 10, 20, 32, 48, 64, 80], per_round: 2, price: 4, amount: 4}
  damage: {base: 1, every: 4, survivor: 1}

mining:
  max_star_by_cost: [3, 3, 3, 2, 2]
  rare: {star: 3, at_most: 2, cheapest: true}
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
  - name: Ashborn # Burst into flame as they die, and burn hotter for it.
    kind: race
    tiers: [2, 4, 6]
    vars: {blast: [110, 220, 420], fervor: [6%, 12%, 20%]}
    rules:
      - add: {damage_dealt: $fervor}
      - {on: death, effects: [{damage: $blast * star, to: {within: 1}}]}
  - name: Fen # Their attacks fester and stop healing.
    kind: race
    tiers: [3, 6]
    vars: {poison: [70, 190], wound: [40%, 70%]}
    rules:
      - on: hit
        cooldown: 3
        effects:
          - {damage: $poison * star, over: 3, every: 1.5}
          - {add: {healing_taken: -$wound}, for: 4, to: target}
  - name: Grove # Regrow.
    kind: race
    tiers: [2, 4, 6]
    vars: {regrowth: [4%, 9%, 16%]}
    rules: [{on: interval, every: 3, effects: [{heal: $regrowth * max_health}]}]
  - name: Gale # Slip past attacks.
    kind: race
    tiers: [3, 6]
    vars: {dodge: [32%, 58%]}
    rules: [{add: {dodge: $dodge}}]
  - name: Beast # The pack rouses the whole team.
    kind: race
    tiers: [3, 6]
    vars: {attack: [17%, 55%]}
    rules: [{holders: team, boost: {attack: $attack}}]
  - name: Grave # Rust the enemy's armor.
    kind: race
    tiers: [2, 4]
    vars: {rust: [25%, 85%]}
    rules: [{holders: team, add: {penetration: $rust}}]
  - name: Stone # Hurt those who strike them.
    kind: race
    tiers: [2, 4]
    vars: {armor: [25, 60], thorns: [30%, 70%]}
    rules:
      - add: {armor: $armor}
      - {on: struck, if: distance = 1, effects: [{damage: $thorns * amount}]}
  - name: Tide # Shelter the team from magic.
    kind: race
    tiers: [2, 4]
    vars: {resist: [24, 95]}
    rules: [{holders: team, add: {resist: $resist}}]
  - name: Frost # May freeze what they hit.
    kind: race
    tiers: [2, 4]
    vars: {chance: [32%, 65%], freeze: 1.5}
    rules: [{on: hit, chance: $chance, effects: [{stun: $freeze}]}]
  - name: Brass # Raise a plate when wounded.
    kind: race
    tiers: [2, 4]
    vars: {plate: [26%, 62%]}
    rules: [{on: low_health, below: 50%, effects: [{shield: $plate * max_health}]}]
  - name: Wyrm # Arrive ready to cast.
    kind: race
    tiers: [2, 3]
    vars: {mana: [35, 55]}
    rules: [{add: {start_mana: $mana}}]
  - name: Fiend # Strong alone; two cancel out.
    kind: race
    tiers: [1]
    max_count: 1
    vars: {malice: 15%}
    rules: [{add: {damage_dealt: $malice}}]
  - name: Astral # Quicken every ally's mana.
    kind: race
    tiers: [2]
    vars: {flow: 14%}
    rules: [{holders: team, add: {mana_gain: $flow}}]

  # Classes
  - name: Warrior
    kind: class
    tiers: [2, 4, 6, 8]
    vars: {armor: [28, 55, 85, 120], attack: [5%, 14%, 24%, 40%]}
    rules: [{add: {armor: $armor}, boost: {attack: $attack}}]
  - name: Guardian # Cover the team, and hold the enemy's attention.
    kind: class
    tiers: [3, 6]
    vars: {cover: [10%, 32%]}
    rules:
      - {holders: team, add: {damage_taken: -$cover}}
      - {on: start, effects: [{taunt: 3, to: {within: 2}}]}
  - name: Hunter
    kind: class
    tiers: [2, 4, 6]
    vars: {speed: [24%, 48%, 80%]}
    rules: [{boost: {attack_speed: $speed}}]
  - name: Rogue # Always open on the farthest enemy.
    kind: class
    tiers: [2, 4, 6]
    vars: {crit_chance: [20%, 35%, 50%], crit_damage: [40%, 80%, 130%]}
    rules:
      - tiers: [0, 1, 2, 3]
        on: start
        effects: [{leap: behind, to: {pick: farthest}, after: 1}]
      - add: {crit_chance: $crit_chance, crit_damage: $crit_damage}
  - name: Mage
    kind: class
    tiers: [2, 4, 6]
    vars: {power: [15%, 42%, 85%]}
    rules: [{holders: team, add: {power: $power}}]
  - name: Hexer # Choke the enemy's mana and feed on their pain.
    kind: class
    tiers: [3, 6]
    vars: {choke: [13%, 33%], vamp: [14%, 35%]}
    rules:
      - add: {vamp: $vamp}
      - {holders: leader, on: start, effects: [{add: {mana_gain: -$choke}, to: enemies}]}
  - name: Mender
    kind: class
    tiers: [2, 4]
    vars: {support: [14%, 32%]}
    rules: [{holders: team, add: {support: $support}}]
  - name: Caller # Call sooner, and bring a wisp.
    kind: class
    tiers: [2, 4]
    vars: {flow: [20%, 60%], wisps: [1, 3]}
    rules:
      - add: {mana_gain: $flow}
      - {holders: leader, on: start, effects: [{summon: Wisp, times: $wisps}]}
  - name: Brawler
    kind: class
    tiers: [2, 4, 6]
    vars: {health: [19%, 46%, 85%]}
    rules: [{boost: {health: $health}}]

pieces:
  # Cost 1
  - name: Ash Knight
    cost: 1
    traits: [Ashborn, Warrior]
    armor_kind: plated
    stats: {health: 540, attack: 44, armor: 35, mana: 80}
    vars: {damage: [150, 240, 390]}
    ability: {name: Searing Arc, effects: [{damage: $damage * power, to: {shape: cone, within: 1}}]}
  - name: Cinder Sprite
    cost: 1
    traits: [Ashborn, Mage]
    armor_kind: robed
    stats: {health: 450, attack: 39, range: 3, armor: 15, mana: 50}
    vars: {damage: [230, 380, 640]}
    ability: {name: Spark, effects: [{damage: $damage * power}]}
  - name: Bog Lurker
    cost: 1
    traits: [Fen, Rogue]
    role: flank
    stats: {health: 510, attack: 54, attack_speed: 0.75}
    vars: {ambush: [45, 80, 140]}
    rules: [{on: hit, if: target.health_share < 50%, effects: [{damage: $ambush * power}]}]
  - name: Mud Toad
    cost: 1
    traits: [Fen, Brawler]
    stats: {health: 760, attack: 47, attack_speed: 0.6, mana: 90, start_mana: 30}
    vars: {damage: [130, 220, 380], stun: [1, 1.25, 1.75]}
    ability:
      name: Tongue Lash
      anywhere: true
      effects:
        - to: {pick: farthest, within: 4}
          do: [{pull: true}, {damage: $damage * power}, {stun: $stun}]
  - name: Thorn Archer
    cost: 1
    traits: [Grove, Hunter]
    stats: {health: 480, attack: 54, attack_speed: 0.7, range: 4, armor: 15}
    vars: {barb: [70, 120, 210]}
    rules: [{on: hit, every: 3, effects: [{damage: $barb * power, type: physical}, {root: 1}]}]
  - name: Sapling Guard
    cost: 1
    traits: [Grove, Guardian]
    stats: {health: 680, attack: 43, attack_speed: 0.6, armor: 35, resist: 30, mana: 80}
    vars: {shield: [220, 380, 660]}
    ability: {name: Bark Up, effects: [{shield: $shield * power, for: 6}]}
  - name: Kite Duelist
    cost: 1
    traits: [Gale, Warrior]
    stats: {health: 680, attack: 62, attack_speed: 0.75, dodge: 10%}
    vars: {riposte: [70, 125, 220]}
    rules: [{on: dodge, if: distance = 1, effects: [{damage: $riposte * power, type: physical}]}]
  - name: Tusk Boar
    cost: 1
    traits: [Beast, Brawler]
    stats: {health: 850, attack: 61, attack_speed: 0.6, mana: 80}
    vars: {gore: 220%, stun: [1, 1.25, 1.5]}
    ability: {name: Gore, effects: [{damage: $gore * attack, type: physical}, {push: 1}, {stun: $stun}]}
  - name: Bone Sentry
    cost: 1
    traits: [Grave, Guardian]
    armor_kind: plated
    stats: {health: 680, attack: 48, attack_speed: 0.6, armor: 35}
    rules: [{on: death, effects: [{summon: Skeleton}]}]
  - name: Shell Priest
    cost: 1
    traits: [Tide, Mender]
    armor_kind: robed
    stats: {health: 490, attack: 38, range: 3, armor: 15, mana: 50}
    vars: {shield: [190, 320, 560]}
    ability:
      name: Nacre
      anywhere: true
      effects: [{shield: $shield * power, for: 6, to: {who: allies, lowest: target.health_share}}]
  - name: Tin Gunner
    cost: 1
    traits: [Brass, Hunter]
    stats: {health: 540, attack: 56, attack_speed: 0.7, range: 4, mana: 70}
    vars: {slug: 190%}
    ability: {name: Long Slug, effects: [{damage: $slug * attack, type: physical, falloff: 30%, to: {shape: line}}]}
  - name: Sleet Hag
    cost: 1
    traits: [Frost, Hexer]
    armor_kind: robed
    stats: {health: 530, attack: 44, range: 3, armor: 15, mana: 60}
    vars: {damage: [170, 290, 490], slow: [35%, 45%, 60%]}
    ability: {name: Sleet, effects: [{damage: $damage * power}, {slow: $slow, for: 4}]}

  # Cost 2
  - name: Reed Witch
    cost: 2
    traits: [Fen, Hexer]
    armor_kind: robed
    stats: {health: 490, attack: 40, range: 3, armor: 15, mana: 60}
    vars: {damage: [330, 560, 960], silence: [3, 4, 5]}
    ability:
      name: Hush
      effects:
        - to: {highest: target.mana}
          do: [{damage: $damage * power, over: 3}, {silence: $silence}]
  - name: Ember Fox
    cost: 2
    traits: [Ashborn, Beast, Rogue]
    role: flank
    stats: {health: 580, attack: 60, attack_speed: 0.75, mana: 60}
    vars: {damage: [190, 330, 570]}
    ability: {name: Foxfire, effects: [{damage: $damage * power}, {hide: 1.5}]}
  - name: Bark Warden
    cost: 2
    traits: [Grove, Warrior]
    stats: {health: 780, attack: 62, armor: 35, mana: 80}
    vars: {damage: [170, 290, 500], disarm: [2, 2.5, 3.5]}
    ability: {name: Bind, effects: [{damage: $damage * power}, {disarm: $disarm}]}
  - name: Gust Adept
    cost: 2
    traits: [Gale, Mage]
    armor_kind: robed
    stats: {health: 560, attack: 47, range: 3, armor: 15, mana: 60}
    vars: {damage: [190, 320, 550], jumps: [3, 3, 4]}
    ability: {name: Fork, effects: [{damage: $damage * power, falloff: 25%, to: {shape: chain, count: $jumps, within: 2}}]}
  - name: Wolf Mother
    cost: 2
    traits: [Beast, Caller]
    stats: {health: 650, attack: 53, range: 2, mana: 80, start_mana: 30}
    ability: {name: Howl, anywhere: true, effects: [{summon: Wolf}]}
  - name: Crypt Blade
    cost: 2
    traits: [Grave, Rogue]
    role: flank
    stats: {health: 650, attack: 75, attack_speed: 0.75, lifesteal: 25%}
    vars: {harvest: [15%, 20%, 30%]}
    rules: [{on: kill, effects: [{boost: {attack: $harvest}, stacks: 5}]}]
  - name: Slate Squire
    cost: 2
    traits: [Stone, Guardian]
    armor_kind: plated
    stats: {health: 810, attack: 50, attack_speed: 0.6, armor: 40, mana: 70}
    vars: {armor: [60, 90, 140]}
    ability: {name: Stand Fast, effects: [{taunt: 3, to: {within: 2}}, {add: {armor: $armor, resist: $armor}, for: 4}]}
  - name: Harpooner
    cost: 2
    traits: [Tide, Hunter]
    stats: {health: 560, attack: 64, attack_speed: 0.7, range: 3, armor: 20, mana: 70}
    vars: {harpoon: 230%, shred: [30%, 40%, 60%]}
    ability:
      name: Harpoon
      effects: [{boost: {armor: -$shred}, for: 6, to: target}, {damage: $harpoon * attack, type: physical}]
  - name: Rime Reaver
    cost: 2
    traits: [Frost, Warrior]
    armor_kind: plated
    stats: {health: 760, attack: 67, armor: 35}
    vars: {cleave: [45%, 55%, 70%]}
    rules: [{on: hit, effects: [{damage: $cleave * attack, type: physical, to: {shape: cone, within: 1, skip_target: true}}]}]
  - name: Piston Boxer
    cost: 2
    traits: [Brass, Brawler]
    armor_kind: plated
    stats: {health: 1000, attack: 70, attack_speed: 0.6}
    vars: {windup: [10%, 12%, 16%]}
    rules: [{on: attack, limit: 8, effects: [{boost: {attack_speed: $windup}, stacks: 8}]}]
  - name: Dew Druid
    cost: 2
    traits: [Grove, Mender]
    armor_kind: robed
    stats: {health: 500, attack: 38, range: 3, armor: 15, mana: 60}
    vars: {heal: [190, 320, 560]}
    ability:
      name: Morning Dew
      anywhere: true
      effects: [{heal: $heal * power, to: {who: allies, lowest: target.health_share, count: 2}}]
  - name: Spite Imp
    cost: 2
    traits: [Fiend, Mage]
    stats: {health: 590, attack: 51, range: 3, armor: 15, mana: 60}
    vars: {damage: [260, 440, 760], refund: 40}
    ability:
      name: Spite
      effects:
        - to: {lowest: target.health}
          do: [{damage: $damage * power}, {mana: $refund, to: self, if: target.health = 0}]

  # Cost 3
  - name: Moss Giant
    cost: 3
    traits: [Grove, Stone, Brawler]
    stats: {health: 1110, attack: 72, attack_speed: 0.55, armor: 30, mana: 110}
    vars: {damage: [130, 220, 400], stun: [1, 1.25, 2]}
    ability: {name: Stomp, effects: [{to: {within: 1}, do: [{damage: $damage * power}, {stun: $stun}]}]}
  - name: Kiln Warden
    cost: 3
    traits: [Ashborn, Guardian]
    armor_kind: plated
    stats: {health: 750, attack: 45, attack_speed: 0.6, armor: 45, mana: 90}
    vars: {shield: [260, 450, 800], damage: [60, 105, 185]}
    ability:
      name: Stoke
      effects:
        - {shield: $shield * power, for: 4}
        - {damage: $damage * power, to: {within: 1}, times: 2, every: 1.5, if: health > 0}
  - name: Leech Doctor
    cost: 3
    traits: [Fen, Mender]
    armor_kind: robed
    stats: {health: 590, attack: 46, range: 3, armor: 20, mana: 60}
    vars: {damage: [280, 480, 840], transfer: 110%}
    ability:
      name: Transfusion
      effects: [{damage: $damage * power}, {heal: $transfer * dealt, to: {who: allies, lowest: target.health_share}}]
  - name: Hawk Ranger
    cost: 3
    traits: [Gale, Hunter]
    stats: {health: 670, attack: 80, attack_speed: 0.75, range: 5, armor: 15}
    vars: {chance: [30%, 35%, 50%]}
    rules: [{on: attack, chance: $chance, effects: [{strike: true, to: {pick: random, within: 5}}]}]
  - name: Zephyr Thief
    cost: 3
    traits: [Gale, Rogue]
    role: flank
    stats: {health: 560, attack: 62, attack_speed: 0.85}
    vars: {drain: [3, 4, 6], sting: [14, 25, 45]}
    rules: [{on: hit, effects: [{mana: -$drain, to: target}, {damage: $sting * power, type: "true"}]}]
  - name: Horn Raider
    cost: 3
    traits: [Beast, Warrior]
    stats: {health: 880, attack: 78, attack_speed: 0.7, armor: 35}
    vars: {frenzy: [70%, 85%, 120%], lifesteal: 35%}
    rules:
      - on: low_health
        below: 60%
        effects: [{boost: {attack_speed: $frenzy}, add: {lifesteal: $lifesteal}}, {unstoppable: 5}]
  - name: Tomb Piper
    cost: 3
    traits: [Grave, Caller]
    armor_kind: robed
    stats: {health: 700, attack: 54, range: 3, armor: 20, mana: 80, start_mana: 30}
    vars: {skeletons: 2}
    ability: {name: Dirge, effects: [{summon: Skeleton, to: target, times: $skeletons}]}
  - name: Rune Carver
    cost: 3
    traits: [Stone, Hexer]
    stats: {health: 790, attack: 58, range: 2, armor: 30, mana: 70}
    vars: {damage: [200, 340, 600], brittle: [20%, 25%, 40%]}
    ability:
      name: Fault Line
      effects:
        - to: {shape: line, within: 4}
          do: [{damage: $damage * power}, {add: {damage_taken: $brittle}, for: 5}]
  - name: Brine Sorcerer
    cost: 3
    traits: [Tide, Mage]
    armor_kind: robed
    stats: {health: 700, attack: 58, range: 3, armor: 15, mana: 70}
    vars: {damage: [210, 360, 630]}
    ability: {name: Geyser, effects: [{damage: $damage * power, after: 0.75, to: {within: 1, around: target}}]}
  - name: Gear Tinker
    cost: 3
    traits: [Brass, Caller]
    stats: {health: 730, attack: 57, range: 3, mana: 80, start_mana: 40}
    ability: {name: Deploy, anywhere: true, effects: [{summon: Turret}]}
  - name: Marsh Drake
    cost: 3
    traits: [Wyrm, Fen, Hexer]
    stats: {health: 840, attack: 65, range: 2, armor: 30, mana: 90}
    vars: {damage: [240, 410, 720]}
    ability: {name: Miasma, effects: [{damage: $damage * power, over: 4, every: 2, to: {shape: cone, within: 2}}]}
  - name: Comet Lancer
    cost: 3
    traits: [Astral, Warrior]
    armor_kind: plated
    stats: {health: 820, attack: 68, armor: 35, mana: 80}
    vars: {damage: [210, 360, 630], stun: 1}
    ability:
      name: Comet Charge
      effects:
        - {to: {shape: line, within: 3}, do: [{damage: $damage * power}, {stun: $stun}]}
        - leap: behind

  # Cost 4
  - name: Pyre Oracle
    cost: 4
    traits: [Ashborn, Mage]
    armor_kind: robed
    stats: {health: 710, attack: 57, attack_speed: 0.7, range: 4, armor: 20, mana: 80}
    vars: {damage: [270, 460]}
    ability:
      name: Foretold Fire
      effects:
        - to: {pick: crowded}
          do: [{damage: $damage * power, after: 1, to: {within: 1, around: target}}]
  - name: Mire Stalker
    cost: 4
    traits: [Fen, Hunter]
    stats: {health: 660, attack: 77, attack_speed: 0.75, range: 4, armor: 20}
    vars: {rot: [7%, 10%]}
    rules: [{on: hit, every: 2, effects: [{damage: $rot * target.max_health}]}]
  - name: Elder Stag
    cost: 4
    traits: [Beast, Guardian]
    stats: {health: 1090, attack: 66, attack_speed: 0.6, armor: 45, resist: 35, mana: 100}
    vars: {shield: [190, 330]}
    ability: {name: Shelter, effects: [{shield: $shield * power, for: 5, to: {who: allies, within: 1}}]}
  - name: Storm Dancer
    cost: 4
    traits: [Gale, Warrior]
    stats: {health: 900, attack: 77, attack_speed: 0.75, armor: 35, mana: 90}
    vars: {whirl: 120%}
    ability:
      name: Whirl
      cast_time: 1.5
      effects:
        - ward: 2
        - {damage: $whirl * attack, type: physical, to: {within: 1}, times: 3, every: 0.5, if: health > 0}
  - name: Night Panther
    cost: 4
    traits: [Beast, Rogue]
    role: flank
    stats: {health: 840, attack: 95, attack_speed: 0.8, mana: 60}
    vars: {maul: 250%}
    ability:
      name: Pounce
      effects:
        - to: {lowest: target.health}
          do: [{leap: beside}, {damage: $maul * attack, type: physical}]
  - name: Plague Bishop
    cost: 4
    traits: [Grave, Hexer]
    armor_kind: robed
    stats: {health: 860, attack: 67, range: 3, armor: 20, mana: 80}
    vars: {damage: [380, 660], victims: 3}
    ability: {name: Last Rites, effects: [{damage: $damage * power, over: 4, every: 2, to: {pick: random, count: $victims}}]}
  - name: Quarry Ogre
    cost: 4
    traits: [Stone, Brawler]
    stats: {health: 1280, attack: 89, attack_speed: 0.55, armor: 35, mana: 100}
    vars: {damage: [220, 380], stun: [1.25, 1.75]}
    ability:
      name: Boulder
      effects:
        - to: {pick: farthest}
          do: [{stun: $stun}, {damage: $damage * power, to: {within: 1, around: target}}]
  - name: Glacier Queen
    cost: 4
    traits: [Frost, Mage]
    armor_kind: robed
    stats: {health: 750, attack: 57, attack_speed: 0.7, range: 3, armor: 20, mana: 90}
    vars: {damage: [170, 290], slow: 30%}
    ability:
      name: Whiteout
      effects: [{to: {within: 2, around: target}, do: [{damage: $damage * power}, {slow: $slow, for: 3}]}]
  - name: Pit Champion
    cost: 4
    traits: [Fiend, Warrior]
    stats: {health: 1080, attack: 87, attack_speed: 0.7, armor: 35, mana: 90}
    vars: {mend: 20%}
    ability: {name: Unchain, effects: [{transform: Pit Lord}, {heal: $mend * max_health}]}
  - name: Cloud Abbot
    cost: 4
    traits: [Gale, Mender]
    armor_kind: robed
    stats: {health: 710, attack: 52, range: 3, armor: 20, mana: 70}
    vars: {heal: [180, 310], haste: 20%}
    ability:
      name: Clear Skies
      anywhere: true
      effects:
        - to: {who: allies, lowest: target.health_share, count: 3}
          do: [{cleanse: true}, {heal: $heal * power}, {boost: {attack_speed: $haste}, for: 4}]
  - name: Iron Bulwark
    cost: 4
    traits: [Brass, Guardian]
    armor_kind: plated
    stats: {health: 1200, attack: 69, attack_speed: 0.55, armor: 55, mana: 80}
    vars: {reflect: [60%, 80%], damping: 25%}
    ability: {name: Mirror Plate, effects: [{mark: mirrored, for: 4}, {add: {damage_taken: -$damping}, for: 4}]}
    rules: [{on: hurt, if: marks.mirrored > 0, effects: [{damage: $reflect * amount}]}]

  # Cost 5
  - name: Sun Wyrm
    cost: 5
    traits: [Wyrm, Ashborn, Mage]
    stats: {health: 990, attack: 76, attack_speed: 0.7, range: 3, armor: 30, mana: 110}
    vars: {damage: [280, 490]}
    ability: {name: Daybreak, effects: [{damage: $damage * power, to: {shape: cone, within: 4}}]}
  - name: Old Heartwood
    cost: 5
    traits: [Grove, Caller]
    stats: {health: 1190, attack: 76, attack_speed: 0.6, range: 2, armor: 35, mana: 100, start_mana: 50}
    vars: {root: 2}
    ability: {name: Uproot, effects: [{summon: Treant, to: target}, {root: $root, to: {within: 1, around: target}}]}
  - name: Leviathan
    cost: 5
    traits: [Tide, Brawler]
    stats: {health: 1480, attack: 94, attack_speed: 0.55, armor: 35, resist: 35, mana: 150}
    vars: {damage: [170, 300], stun: [1.5, 2]}
    ability: {name: Undertow, effects: [{to: {within: 2}, do: [{damage: $damage * power}, {stun: $stun}]}]}
  - name: Winter Huntress
    cost: 5
    traits: [Frost, Hunter]
    stats: {health: 830, attack: 97, attack_speed: 0.75, range: 4, armor: 20, mana: 80}
    vars: {arrow: 170%, arrows: [4, 5]}
    ability: {name: Hailshot, effects: [{damage: $arrow * attack, type: physical, to: {count: $arrows}}]}
  - name: Void Reaper
    cost: 5
    traits: [Fiend, Rogue]
    role: flank
    stats: {health: 870, attack: 96, attack_speed: 0.8, cooldown: 7}
    vars: {damage: [220, 390], threshold: 20%}
    ability:
      name: Reap
      effects: [{damage: $damage * power, type: "true"}, {execute: true, if: target.health_share < $threshold}]
    rules: [{on: kill, chance: 50%, effects: [{refresh: true}]}]
  - name: Moon Seer
    cost: 5
    traits: [Astral, Mender]
    armor_kind: robed
    stats: {health: 840, attack: 59, range: 4, armor: 20, mana: 90, start_mana: 20}
    vars: {heal: [150, 260], grace: [1.5, 2.5]}
    ability:
      name: Full Moon
      anywhere: true
      effects:
        - {invulnerable: $grace, to: {who: allies, lowest: target.health_share}}
        - {heal: $heal * power, to: allies}
  - name: Dusk Wyrm
    cost: 5
    traits: [Wyrm, Hexer]
    stats: {health: 890, attack: 68, attack_speed: 0.7, range: 2, armor: 30, mana: 100}
    vars: {damage: [300, 520], madness: [2.5, 3.5]}
    ability:
      name: Nightfall
      effects:
        - to: {highest: target.attack, count: 2}
          do: [{damage: $damage * power}, {confuse: $madness}]

summons:
  - {name: Wisp, armor_kind: spirit, stats: {health: 300, attack: 40, range: 2, armor: 0}}
  - {name: Skeleton, stats: {health: 240, attack: 34, armor: 10, resist: 0}}
  - {name: Wolf, stats: {health: 360, attack: 46, attack_speed: 0.75, armor: 15, move_speed: 3}}
  - {name: Turret, armor_kind: plated, stats: {health: 320, attack: 62, range: 5, move_speed: 0}}
  - {name: Treant, stats: {health: 800, attack: 70, attack_speed: 0.55, armor: 35}}
  - name: Pit Lord
    stats: {health: 1250, attack: 112, attack_speed: 0.75, range: 2, armor: 35, lifesteal: 15%}

items:
  - name: Iron Crown
    vars: {armor: 30, health: 200}
    rules: [{add: {armor: $armor, health: $health}}]
  - name: Keen Edge
    vars: {attack: 20%, crit_chance: 20%}
    rules: [{boost: {attack: $attack}, add: {crit_chance: $crit_chance}}]
  - name: Sage Lantern
    vars: {power: 35%, mana: 20}
    rules: [{add: {power: $power, start_mana: $mana}}]
  - name: Thirsting Fang
    vars: {lifesteal: 35%}
    rules: [{add: {lifesteal: $lifesteal}}]
  - name: Bramble Coat
    vars: {thorns: 35%}
    rules: [{on: hurt, effects: [{damage: $thorns * amount}]}]
  - {name: Warrior Emblem, emblem: Warrior}
  - {name: Mage Emblem, emblem: Mage}
