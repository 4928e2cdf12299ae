# yaml-language-server: $schema=game.schema.json
#
# Teamfight Tactics Set 6.5, by Riot Games. This file declares mechanics alone.
# Costs, traits, stats, tiers and every $variable that is not under "vars" come
# from the CommunityDragon file given with --data, so any patch of the set loads.
#
# Numbers written here are the game's published rules, stand only in the prose of
# Riot's descriptions, or are estimates that an "approximate" note owns up to.
#
# Effects that many entries give share a name, so that only the strongest counts:
# wound (healing), sunder (armor), shred (magic resist), chill (attack speed) and
# reave (the cost of the next cast).
format: 1
name: TFT Set 6.5
data: {format: communitydragon, set: "6"}

approximate:
  - >-
    The data file has few timings, so the rest are estimates. A cast takes half a second, a unit walks two hexes
    a second, and a spell's missile flies ten. Attacks, dashes, throws, beams and waves land at once. The same
    goes for how long a wind-up, a leap, a taunt or a brief knock-up lasts.
  - >-
    Areas are whole hexes, and where the data file gives no size it is an estimate. Every cone is 120 degrees
    wide, and cut short to cover about as much as the game's. A missile aimed at one unit passes those in its
    way, but for Caitlyn's. A dash away goes by one enemy, where the game weighs them all.
  - >-
    Match history holds no positions, so a unit with no cell stands where its role puts it. An item that players
    place for acts on the units that they usually choose.
  - >-
    A cast locks mana for a second, or while the shield or stance that it gives lasts. The data file does not say
    which abilities do the latter, nor that those which deal physical damage can strike critically.
  - A unit has one burn from items and augments at a time. The first stays until it ends, and is not renewed.
  - Damage that answers a blow, such as an effect on hit, sets off no further rule but those that change a blow.
  - Two copies of a champion share the marks that they leave, so one can use the other's.
  - Overtime starts at 30 seconds with estimated bonuses, and a fight still on at 45 is a draw.
  - Augments that are not listed here are dropped from a board. What they add to trait counts is kept.

board: {shape: hex, columns: 7, rows: 4, team_size: 10, item_slots: 3}

combat:
  time_limit: 45
  timeout: draw
  procs: chance
  max_attack_speed: 5
  mana_per_attack: 10
  mana_per_damage: 1%
  mana_per_loss: 7%
  mana_per_hit_cap: 42.5

stars:
  max: 3
  growth: {health: 1.8, attack: 1.8}

shop:
  odds:
    - [100%]
    - [100%]
    - [75%, 25%]
    - [55%, 30%, 15%]
    - [45%, 33%, 20%, 2%]
    - [25%, 40%, 30%, 5%]
    - [19%, 30%, 35%, 15%, 1%]
    - [16%, 20%, 35%, 25%, 4%]
    - [9%, 15%, 30%, 30%, 16%]
    - [5%, 10%, 20%, 40%, 25%]

mining:
  max_star_by_cost: [3, 3, 3, 2, 2]
  rare: {star: 3, at_most: 2, cheapest: true}
  without: [Veigar] # See Veigar below.
  items: true
  levels:
    - {size: 6, gold: 25}
    - {size: 7, gold: 40}
    - {size: 8, gold: 55}
    - {size: 8, gold: 70}
    - {size: 9, gold: 85}
    - {size: 9, gold: 105}

rules:
  - holders: leader
    on: start
    effects: [{after: 30, to: allies, boost: {attack_speed: 200%, power: 100%}, multiply: {healing_taken: 34%}}]
  - {on: cast, effects: [&lock {boost: {mana_gain: -100%}, for: 1}]}

traits:
  # Origins
  - name: Chemtech
    kind: origin
    rules:
      - on: low_health
        below: $HealthThreshold%
        effects:
          - {boost: {attack_speed: $AttackSpeed%}, multiply: {damage_taken: 1 - $DamageReduction%}, for: $Duration}
          - {heal: $HealthRegen% * $Duration * max_health, over: $Duration}
  - name: Clockwork
    kind: origin
    approximate: &three It counts three augments, as nearly every final board has, whatever the lineup lists.
    vars: {Augments: 3}
    rules: [{holders: team, boost: {attack_speed: $AttackSpeedBonus + $Augments * $BonusPerAugment}}]
  - name: Debonair
    kind: origin
    approximate: The Debonair with the most items is always the VIP.
    rules:
      - add: {health: $Health, power: $AbilityPower%}
      - holders: leader
        on: start
        effects: [{mark: vip, to: {who: allies, trait: Debonair, highest: 10 * target.items + target.cost}}]
  - name: Enforcer
    kind: origin
    rules:
      - holders: leader
        on: start
        effects: # The stun is given step by step, so that it ends with the mark.
          - after: 0.05
            to: {highest: target.health, where: target.marks.immune = 0}
            do:
              - {mark: detained, for: $DetainDuration, while: target.health_share > 1 - $HPPercent}
              - {stun: 0.05, times: 20 * $DetainDuration, every: 0.05, if: target.marks.detained > 0}
  - name: Glutton
    kind: origin
    approximate: What Tahm Kench has gained from feeding between fights is left out.
  - name: Hextech
    kind: origin
    approximate: *three
    vars: {Augments: 3}
    rules:
      - on: start
        effects:
          - shield: $ShieldAmount * (1 + $Augments * $BonusPercentPerAugment%)
            name: hexcore
            for: $ShieldDuration
            times: 10
            every: $Frequency
      - on: hit
        if: marks.hexcore > 0
        effects: [{damage: $MagicDamage * (1 + $Augments * $BonusPercentPerAugment%)}]
  - name: Mastermind
    kind: origin
    approximate: The mana goes to the two nearest allies, whether or not they stand in front of him.
    rules: [{holders: leader, on: start, effects: [{mana: $ManaGrant, to: {who: other_allies, count: 2}}]}]
  - {name: Mercenary, kind: origin} # It gives loot between fights.
  - name: Mutant
    kind: origin
    approximate: >-
      The bonus changes from game to game; this is always Voracious Appetite. The data file
      does not name its variable, which was picked out by its values.
    rules:
      - on: ally_death
        effects: [{add: {attack: "${7c799240}", power: "${7c799240}%"}, stacks: 30}]
  - name: Rival
    kind: origin
    rules:
      - {pieces: Vi, add: {mana: -$ViManaReduction}}
      - {pieces: Jinx, on: takedown, effects: [{boost: {attack_speed: $JinxEmpoweredAS}, for: $JinxASDuration}]}
  - name: Scrap
    kind: origin
    approximate: >-
      A component is not built into a random full item. In its place, its holder gains estimated stats,
      worth about two more components.
    rules:
      - holders: leader
        on: start
        effects:
          - after: 0.05
            to: {who: allies, where: target.items > 0}
            do: [{mark: scrap, to: self, times: 2 * target.items - target.marks.component, stacks: 100}]
          - {after: 0.05, shield: $HPShieldAmount * marks.scrap, to: allies}
          - after: 0.05
            to: {who: allies, trait: Scrap, where: target.marks.component > 0, count: $NumComponents}
            add: {health: 100, attack: 5, power: 10%}
            boost: {attack_speed: 10%}
  - name: Socialite
    kind: origin
    approximate: >-
      The spotlight falls on the ally with the most items, and of those the one with the most range and
      attack damage.
    rules:
      - holders: leader
        on: start
        effects:
          - to: {who: allies, highest: 1000 * target.items + 20 * target.range + target.attack}
            do:
              - add: {damage_dealt: $DamagePercent, vamp: $OmnivampPercent}
              - {if: $ManaPerSecond > 0, do: [{mana: $ManaPerSecond, after: 1, times: 45, every: 1}]}
  - name: Syndicate
    kind: origin
    rules:
      - tiers: 1
        holders: leader
        on: start
        effects: # Repeats go on when the leader has died, as an aura would not.
          - to: {who: allies, trait: Syndicate, lowest: target.health_share}
            add: &cloak {armor: $Armor, resist: $MagicResist, vamp: $PercentOmnivamp%}
            for: 0.5
            times: 90
            every: 0.5
      - {tiers: 2, add: *cloak}
      - tiers: 3
        holders: team
        add:
          armor: $Armor * (1 + $SyndicateIncrease)
          resist: $MagicResist * (1 + $SyndicateIncrease)
          vamp: $PercentOmnivamp% * (1 + $SyndicateIncrease)
  - name: Yordle # The first tier gives free Yordles between fights.
    kind: origin
    rules:
      - {tiers: 2, boost: {mana: -$PercentManaReduction%}}
      - {tiers: 2, holders: non_members, pieces: Veigar, boost: {mana: -$PercentManaReduction%}}
  - {name: Yordle-Lord, kind: origin}

  # Classes
  - name: Arcanist
    kind: class
    rules:
      - {holders: team, add: {power: $TeamAbilityPower%}}
      - add: {power: $ArcanistAbilityPower%}
  - name: Assassin
    kind: class
    rules:
      - tiers: [0, 1, 2, 3]
        on: start
        effects: [{leap: behind, to: {pick: farthest}, after: 0.5}]
      - add: {crit_chance: $CritChanceAmpPercent%, crit_damage: $CritAmpPercent%, ability_crit: 1}
  - name: Bodyguard
    kind: class
    rules:
      - add: {armor: $BonusArmor}
      - {on: start, effects: [{after: 1.5, if: health > 0, do: [{shield: $ShieldAmount}, {taunt: 2, to: {within: 1}}]}]}
  - name: Bruiser
    kind: class
    rules:
      - {holders: team, add: {health: $BonusHealth}}
      - add: {health: $BonusHealth}
  - name: Challenger
    kind: class
    rules:
      - boost: {attack_speed: $BonusAS%}
      - on: takedown
        effects:
          - {boost: {attack_speed: $BonusAS%}, for: $BurstDuration}
          - {boost: {move_speed: 400%}, until: attack} # The dash, which ends in range of the next target.
  - name: Colossus
    kind: class
    rules:
      - tiers: [0, 1]
        add: {health: $BonusHealthTooltip}
        on: start
        effects: &immune [{unstoppable: 60}, {mark: immune}]
      - add: {damage_taken: -$DamageReduction}
  - name: Enchanter
    kind: class
    rules:
      - {holders: team, add: {resist: $MagicResistance}}
      - add: {support: $HealShieldBoost}
  - name: Innovator
    kind: class
    rules:
      - tiers: 1
        holders: leader
        on: start
        effects:
          - summon: Mechanical Scarab
            do: &built # The hash is the trait's only share: the growth for each star.
              - boost: {health: "${97ea7bfc} * stars.Innovator", attack: "${97ea7bfc} * stars.Innovator"}
      - {tiers: 2, holders: leader, on: start, effects: [{summon: Mechanical Bear, do: *built}]}
      - {tiers: 3, holders: leader, on: start, effects: [{summon: Mechanical Dragon, do: *built}]}
  - name: Scholar
    kind: class
    rules:
      - holders: leader
        on: start
        effects: [{mana: $ManaPerTick, to: allies, after: $TickRate, times: 30, every: $TickRate}]
  - name: Sniper
    kind: class
    rules:
      - {tiers: [0, 1, 2, 3], add: {range: $HexRangeIncrease}}
      - {on: dealing, if: distance > 1, effects: [{blow: amount * (1 + $PercentDamageIncrease% * (distance - 1))}]}
  - name: Striker
    kind: class
    rules: [{add: {attack: $ADBoost}}]
  - name: Transformer
    kind: class
    rules: [{on: start, if: row <= 2, effects: [{mark: cannon}]}]
  - name: Twinshot
    kind: class
    rules:
      - add: {attack: $BonusAD}
      - {on: attack, chance: $ProcChance%, effects: [{strike: true}]}
      - {on: cast, chance: $ProcChance%, effects: [{recast: true}]}

pieces:
  - name: Ahri
    approximate: Her orbs all follow one line, and do not fan out.
    ability:
      name: Orbs of Deception
      effects:
        - damage: $Damage * power * (1 + $MultiOrbDamage * $SpiritFireStacks * (casts - 1))
          to: {shape: line, within: $HexRange, ground: true}
          times: 2
          every: 0.75
  - name: Alistar
    slots: 2
    ability:
      name: Pulverize
      effects:
        - push: 1
        - leap: beside
        - {to: {within: $Radius}, do: [{damage: $Damage * power}, {stun: $StunDuration}]}
  - name: Ashe
    stats: &physical {ability_crit: 1}
    approximate: Her arrows do not each take a path. The four nearest enemies in the cone take a quarter of them each.
    ability:
      name: Volley
      effects:
        - to: {shape: cone, count: 4}
          speed: 10
          do:
            - {damage: $NumOfArrows / 4 * $ADPercent * attack, type: physical}
            - {multiply: {attack_speed: 1 - $ASReduction%}, name: chill, for: $Duration * power}
  - name: Blitzcrank
    ability:
      name: Rocket Grab
      anywhere: true
      effects:
        - to: {pick: farthest}
          speed: 10
          do:
            - pull: true
            - damage: $Damage * power
            - stun: $StunDuration
            - &grabbed {mark: grabbed, for: 0.05}
            - &focus {aim: {where: target.marks.grabbed > 0}, to: allies} # Those out of range let it go again.
            - {mark: fist, until: attack, to: self}
    rules: [{on: attack, if: marks.fist > 0, effects: [{stun: 1}]}]
  - name: Brand
    ability:
      name: Sear
      effects:
        - to: {pick: nearest}
          do:
            - speed: 10
              do:
                - damage: $Damage * power
                - {if: target.marks.ablaze > 0, do: [{damage: $BonusDamage * power}, {stun: $StunDuration}]}
                - &kindle # A fire that has stunned is spent, and any other fireball lights one.
                  do:
                    - {mark: ablaze, for: $BlazeDuration, stacks: 2}
                    - {if: target.marks.ablaze = 2, do: [{unmark: ablaze, times: 2}]}
            - if: marks.vip > 0
              to: {skip_target: true, highest: target.marks.ablaze, within: 4}
              speed: 10
              do:
                - damage: $Damage * power * (1 - $VIPBonusReducedDamage%)
                - if: target.marks.ablaze > 0
                  do: [{damage: $BonusDamage * power * (1 - $VIPBonusReducedDamage%)}, {stun: $StunDuration}]
                - *kindle
  - name: Braum
    ability:
      name: Vault Breaker
      effects:
        - {to: {within: 2}, do: &breaker [{damage: $Damage * power}, {stun: $StunDuration}]}
        - {to: {shape: line, where: distance > 2}, do: *breaker}
  - name: Caitlyn
    ability:
      name: Ace in the Hole
      windup: 1
      effects: [{to: {pick: farthest}, do: [{damage: $Damage * power, speed: 10, to: {shape: line, pick: nearest}}]}]
  - name: Camille
    ability:
      name: Defensive Sweep
      effects:
        - {shield: $Shield * power, name: sweep, for: $ShieldDuration}
        - {<<: *lock, for: $ShieldDuration, while: marks.sweep > 0}
        - {damage: $Damage * power, to: {shape: cone, within: 2}}
    rules: [{on: attack, if: marks.sweep > 0, effects: [{heal: $HealingPerAttack * power}]}]
  - name: Cho'Gath
    slots: 2
    approximate: Match history has no stacks of Feast, so he brings an estimate unless the lineup gives @stacks.
    brings: {stacks: 2/6/12}
    ability:
      name: Feast
      effects:
        - to: {lowest: target.health, where: distance <= range}
          do:
            - damage: $Damage * power
            - if: target.health = 0
              do: [&feast {boost: {health: $BonusHealthOnKill}, name: feast, stacks: $MaxFeastStacks, to: self}]
    rules: [{on: start, effects: [{<<: *feast, times: brings.stacks}]}]
  - name: Corki
    ability:
      name: Bombardment
      effects: [{speed: 10, do: [{damage: $RocketDamage * power, to: {within: 1, around: target}}]}]
  - name: Darius
    ability:
      name: Decimate
      effects: [{damage: $Damage * power, to: {within: $HexRange}}, {heal: $Heal * power * hits}]
  - name: Draven
    ability:
      name: Spinning Axes
      cast_time: 0
      effects: [&axe {mark: axe, stacks: 2, for: $BuffDuration}]
    rules:
      - add: {penetration: $PassiveArmorPenPercent%}
      - {on: start, effects: [{if: marks.vip > 0, after: 0.05, add: {range: 10, penetration: $ArmorPenPercent%}}]}
      - on: dealing
        if: by_attack = 1 and marks.axe > 0
        effects:
          - blow: amount * (1 + $ADMult + $Damage * power / attack)
          - unmark: axe
          - {<<: *axe, after: 1.5, to: {who: allies, within: 0, ground: true}} # It falls where he stood.
  - name: Ekko
    role: flank
    ability:
      name: Parallel Convergence
      effects:
        - to: {covering: {who: others, within: $HexRadius, around: target}}
          do:
            - after: $FieldDelay
              to: &field {within: $HexRadius, around: target, ground: true}
              do: [{damage: $Damage * power}, {multiply: {attack_speed: 1 - $ASSlow}, name: chill, for: $SlowDuration}]
            - after: $FieldDelay
              to: {<<: *field, who: allies}
              boost: {attack_speed: $BonusAS * power}
              for: $BuffDuration
  - name: Ezreal
    stats: *physical
    ability:
      name: Mystic Shot
      effects:
        - speed: 10
          do:
            - {boost: {attack_speed: $ASBoost * power}, stacks: $MaxStacks, if: target.health > 0}
            - {damage: $PercentAD * attack + $BonusDamage, type: physical}
  - name: Galio
    slots: 2
    ability:
      name: Colossal Entrance
      cast_time: 1.5
      effects:
        - invulnerable: 1.5
        - after: 1.5
          to: {covering: {within: $HexRadius, around: target}}
          do:
            - leap: beside
            - to: {within: $HexRadius, around: target}
              do: [{damage: $Damage * power + $MaxHealthPercent * max_health}, {stun: $StunDuration}]
    rules: [{on: hit, if: crit = 1, effects: [{damage: $CritBonusDamage * power, to: {within: 1, around: target}}]}]
  - name: Gangplank
    stats: *physical
    ability: {name: Parrrley, effects: [{damage: $ADPercent * attack + $Damage * power, type: physical, speed: 10}]}
  - name: Gnar
    stats: *physical
    ability:
      name: GNAR!
      effects:
        - {if: casts = 1, add: {health: $TransformHealth * power, range: -2, mana: -$TransformManaReduc}}
        - to: {pick: farthest, within: 3}
          do: [{damage: $ADPercent * attack + $Damage, type: physical, speed: 10, to: {shape: line, within: 3}}]
  - name: Illaoi
    ability:
      name: Harsh Lesson
      effects: [{mark: linked, for: $Duration, to: target}, {damage: $MagicDamage * power}]
    rules: [{on: enemy_hurt, if: target.marks.linked > 0, effects: [{heal: $PercentHealing * amount}]}]
  - name: Irelia
    stats: *physical
    ability:
      name: Bladesurge
      effects:
        - leap: beside
        - {damage: $PercentADDamage * attack + $BaseDamage * power, type: physical}
        - {if: target.health = 0, do: [{recast: true, to: {lowest: target.health}}]}
  - name: Jarvan IV
    ability:
      name: Ageless Standard
      effects: [{boost: {attack_speed: $ASPercent * power}, for: $Duration, to: {who: allies, within: $HexRadius}}]
  - name: Jayce
    stats: *physical
    approximate: >-
      The data file has no numbers for either of his forms, so these are estimates. Each form's
      ability is one blow.
    vars:
      MeleeDefense: 40
      Slam: [1.6, 1.7, 10]
      Shield: [375, 550, 3000]
      Shred: 50%
      RangedAttack: [45, 70, 500]
      Gate: [20%, 30%, 300%]
      Orb: [1.7, 1.8, 5]
    ability:
      name: Mercury Hammer
      effects:
        - if: marks.cannon = 0
          do:
            - {shield: $Shield * power, for: 3}
            - to: {within: 2}
              do:
                - {multiply: {armor: 1 - $Shred}, name: sunder, for: 5}
                - {multiply: {resist: 1 - $Shred}, name: shred, for: 5}
                - {damage: $Slam * attack, type: physical}
        - if: marks.cannon > 0
          do:
            - {boost: {attack_speed: $Gate * power}, for: 5, to: {who: allies, shape: row}}
            - to: {pick: crowded}
              speed: 10
              do: [{damage: $Orb * attack, type: physical, to: {within: 1, around: target}}]
    rules:
      - {on: start, if: marks.cannon = 0, effects: [{add: {armor: $MeleeDefense, resist: $MeleeDefense}}]}
      - {on: start, if: marks.cannon > 0, effects: [{add: {attack: $RangedAttack, range: 3}}]}
  - name: Jhin
    stats: *physical
    ability:
      name: Curtain Call
      effects:
        - {mark: shots, times: 4, stacks: 4}
        - {boost: {mana_gain: -100%}, while: marks.shots > 0}
    rules:
      # The data file gives him a base of two attacks a second, which leaves room for slows above the cap.
      - add: {attack_speed_cap: $AttackSpeed - 20}
      - {on: always, effects: [{add: {attack: "100 * $ADFromAttackSpeed * max(attack_speed / 2 - 1, 0)"}}]}
      - on: attack
        if: marks.shots > 0
        effects:
          - {mark: rifle, for: 0.05}
          - {add: {crit_chance: 100%}, name: finale, for: 0.05, if: marks.shots = 1}
          - unmark: shots
          - damage: $PercentAttackDamage * (1 - $DamageFalloff) * attack
            type: physical
            falloff: $DamageFalloff
            to: {shape: line, skip_target: true}
      - on: dealing
        if: marks.rifle > 0 and physical = 1
        effects:
          - {blow: $PercentAttackDamage * amount, if: by_attack = 1}
          - {blow: amount * (1 + $BonusDamage * power * (1 - target.health_share)), if: marks.finale > 0}
  - name: Jinx
    ability:
      name: Super Mega Death Rocket
      if: casts = 0
      cast_time: 1.5
      effects:
        - invulnerable: 1.5
        - hide: 1.5
        - after: 1.5
          to: {covering: {within: $OuterRadius, around: target}}
          do:
            - leap: beside
            - {damage: $Damage * power * $FalloffPercent, to: {within: $OuterRadius, around: target}}
            - {damage: $Damage * power * (1 - $FalloffPercent), to: {within: $InnerRadius, around: target}}
            - to: {who: others, within: $InnerRadius, around: target, ground: true}
              times: $HexDuration
              every: 1
              do:
                - {damage: $PercentBurn% * target.max_health, type: "true"}
                - {multiply: {healing_taken: 50%}, name: wound, for: 1}
            - {add: {range: 10}, name: rockets, to: self}
            - &stray {aim: {pick: random}, to: self}
    rules:
      - on: dealing
        if: by_attack = 1 and marks.rockets > 0
        effects: [{blow: $RocketLauncherPercentAD * amount}]
      - on: hit
        if: marks.rockets > 0
        effects:
          - damage: $RocketLauncherPercentAD * attack * (1 + crit * (crit_damage - 1))
            type: physical
            to: {within: 1, around: target, skip_target: true}
      - {on: attack, if: marks.rockets > 0, effects: [*stray]}
  - name: Kai'Sa
    ability:
      name: Icathian Monsoon
      cast_time: $FakeCastTime
      effects:
        - {leap: away, to: {pick: nearest}}
        - {damage: ($NumMissiles + attacks) * $Damage * power, split: true, speed: 10, to: enemies}
  - name: Kassadin
    ability:
      name: Null Sphere
      effects:
        - speed: 10
          do: [{damage: $Damage * power}, {boost: {mana: $ManaReave}, name: reave, until: cast, to: target}]
        - {shield: $ShieldAmount * power, for: $Duration}
        - {multiply: {damage_taken: 1 - $DamageReduction}, for: $Duration}
  - name: Kha'Zix
    stats: *physical
    role: flank
    ability:
      name: Void Assault
      effects:
        - to: {lowest: target.health}
          do:
            - leap: beside
            - {damage: $ADPercent * attack + $Damage * power, type: physical}
            - {boost: {mana: $ManaReave%}, name: reave, until: cast}
  - name: Leona
    ability:
      name: Solar Eclipse
      effects:
        - {shield: $Shielding * power, for: $Duration}
        - {<<: *lock, for: $Duration}
        - {add: {armor: $BonusStats, resist: $BonusStats}, for: $Duration, to: {who: allies, within: 2}}
    rules: [{on: interval, every: 1, if: marks.vip > 0, effects: [{heal: $T1DebutantBonus% * max_health * attackers}]}]
  - name: Lucian
    ability:
      name: Relentless Pursuit
      effects:
        - {leap: away, cells: 1, times: 2, if: distance < range} # He keeps his target in range.
        - {damage: $Damage * power, speed: 10}
        - {damage: $Damage * power, speed: 10, to: {skip_target: true, count: $NumShots - 1}}
        - {damage: $Damage * power, speed: 10, times: "max($NumShots - enemies, 0)"} # If enemies are too few.
  - name: Lulu
    ability:
      name: Wild Growth
      anywhere: true
      effects:
        - to: {who: allies, lowest: target.health_share, count: $NumAllies}
          do:
            - {heal: $BonusHealth * power, if: target.marks.enlarged > 0}
            - if: target.marks.enlarged = 0
              do:
                - {add: {health: $BonusHealth * power}, name: enlarged}
                - {stun: $CCDuration, to: {within: 1, around: target}}
  - name: Malzahar
    approximate: His visions spread only while he lives.
    ability:
      name: Malefic Visions
      effects:
        - {mark: dose, times: $Duration / $TickRate, stacks: 100, for: 0.05}
        - to: {lowest: 100 * target.marks.visions + distance}
          do: &visions # A mark stands for each tick that is left.
            - {mark: visions, times: marks.dose, stacks: 100}
            - {multiply: {resist: 1 - $MRShred}, name: shred, for: marks.dose * $TickRate}
            - after: $TickRate
              times: marks.dose
              every: $TickRate
              do: [{unmark: visions}, {damage: $Damage * power * $TickRate / $Duration}]
        - &spent {unmark: dose, times: marks.dose}
    rules:
      - on: enemy_death
        if: target.marks.visions > 0
        effects:
          - {mark: dose, times: target.marks.visions, stacks: 100, for: 0.05}
          - {to: {around: target, count: $SpreadTargets, where: target.marks.visions = 0}, do: *visions}
          - *spent
  - name: Miss Fortune
    ability:
      name: Make it Rain
      effects:
        - to: {within: 1, around: target, ground: true}
          times: 4
          every: 0.5
          do:
            - damage: $MagicDamage * power / 4
            - {multiply: {healing_taken: 1 - $HealingReduction%}, name: wound, for: $HealingReductionDuration}
  - name: Morgana
    ability:
      name: Soul Shackles
      effects:
        - {shield: $ShieldAmount * power, name: shroud, for: $ShieldDuration + 0.05}
        - {<<: *lock, for: $ShieldDuration, while: marks.shroud > 0}
        - {mark: chanting, for: $ShieldDuration}
        - to: {within: $Radius}
          do:
            - {damage: $DamagePerSecond * power, times: $ShieldDuration, every: 1, if: health > 0 and marks.shroud > 0}
            - {stun: $StunDuration, after: $ShieldDuration, if: health > 0 and marks.shroud > marks.chanting}
    rules:
      - {on: hurt, if: marks.chanting > 0 and marks.shroud = 0, effects: [{mana: $RefundedMana}, {unmark: chanting}]}
  - name: Nocturne
    role: flank
    ability:
      name: Unspeakable Horror
      effects: [{stun: $StunDuration}, {damage: $Damage * power, over: $StunDuration, every: 0.5}]
  - name: Orianna
    ability:
      name: "Command: Shockwave"
      effects:
        - to: {covering: {who: others, within: 2, around: target}}
          speed: 10
          do:
            - {shield: $ShieldAmount * power, for: $Duration, to: {who: allies, within: 2, around: target}}
            - {stun: $StunDuration, to: {within: 1, around: target}}
            - {to: {within: 2, around: target}, do: [{damage: $Damage * power}, {stun: 0.5}]}
  - name: Poppy
    ability:
      name: Buckler Toss
      effects:
        - to: {pick: farthest}
          speed: 10
          do: [{damage: $PercentArmorDamage * armor}, {shield: $ShieldAmount * power, after: 0.5, to: self}]
  - name: Quinn
    ability:
      name: Disarming Assault
      effects:
        - to: {highest: "min(target.attack_speed, target.attack_speed_cap)"}
          speed: 10
          do: [{to: {within: 1, around: target}, do: [{damage: $BonusDamage * power}, {disarm: $DisarmDuration}]}]
  - name: Rek'Sai
    stats: *physical
    ability:
      name: Furious Bite
      effects:
        - heal: ($Heal + ($HealBonus - $Heal) * target.marks.bitten) * power
        - {mark: bitten, to: target}
        - {damage: $ADPercent * attack + $Damage, type: physical}
  - name: Renata Glasc
    ability:
      name: Toxic Wave
      effects:
        - to: {within: $SpellRange, covering: &wave {shape: line, width: 1, within: $SpellRange}}
          do:
            - to: *wave
              do:
                - {damage: $DamagePerSecond * power, after: 1, times: $Duration, every: 1, if: health > 0}
                - {multiply: {attack_speed: 1 - $ASReduction%}, name: chill, for: $Duration, while: health > 0}
  - name: Sejuani
    ability:
      name: Fury of the North
      effects:
        - damage: $MagicDamage * power
        - stun: $StunDuration
        - {add: {armor: $DefensiveStats, resist: $DefensiveStats}, for: $Duration}
  - name: Senna
    stats: *physical
    ability:
      name: Piercing Darkness
      effects:
        - to: {shape: line}
          do:
            - {damage: $PercentAD * attack + $Damage, type: physical}
            - {heal: $PercentHealing * power * dealt, to: {who: allies, lowest: target.health_share}}
  - name: Seraphine
    ability:
      name: Encore
      effects:
        - to: {covering: &song {shape: line, width: 1}}
          do:
            - {damage: $Damage * power, to: *song}
            - to: {<<: *song, who: other_allies}
              do: [{heal: $Heal * power}, {boost: {attack_speed: $ASBonus}, for: $ASBonusDuration}]
  - name: Silco
    ability:
      name: Unstable Concoction
      anywhere: true
      effects:
        - to: {who: other_allies, lowest: target.health, count: $NumTargets, where: target.marks.unstable = 0}
          do:
            - {multiply: {health: 1 + $MaxHealth}, boost: {attack_speed: $AttackSpeed}, name: unstable}
            - unstoppable: $Duration
            - {mark: immune, for: $Duration}
            - after: $Duration
              if: target.health > 0
              do: [{damage: $Damage * power, to: {within: 2, around: target}}, {execute: true}]
  - name: Singed
    ability:
      name: Fling
      effects:
        - throw: {pick: crowded}
        - stun: $StunDuration
        - {to: {within: 1, around: target}, do: [{damage: $Damage * power}, {stun: $AoEStunDuration}]}
  - name: Sivir
    ability:
      name: Ricochet
      cast_time: 0
      effects:
        - {boost: {attack_speed: $BonusAttackSpeed * power}, name: ricochet, for: $Duration}
        - {<<: *lock, for: $Duration}
    rules:
      - on: hit
        if: marks.ricochet > 0
        effects:
          - damage: $PercentDamage * attack * (1 + crit * (crit_damage - 1))
            type: physical
            to: {shape: chain, count: $NumBounces, within: $BounceRange, skip_target: true}
  - name: Swain
    ability:
      name: Death's Hand
      effects: [{damage: $BaseDamage * power, to: {shape: cone, within: 2}}, {heal: $Healing * power * hits}]
  - name: Syndra
    ability:
      name: Force of Will
      effects:
        - to: {pick: nearest}
          do:
            - throw: {pick: farthest}
            - stun: $StunDuration
            - {if: marks.vip = 0, damage: $Damage * power, to: {within: 1, around: target}}
            - if: marks.vip > 0
              to: {within: 2, around: target}
              do: [{damage: $Damage * power}, {stun: $VIPDebutantBonus}]
  - name: Tahm Kench
    approximate: The victim keeps its hex while it is swallowed, and is not freed if he dies.
    ability:
      name: Devour
      cast_time: $BellyDuration
      effects:
        - {if: target.marks.immune > 0, damage: $ReducedDamageToCC * power}
        - if: target.marks.immune = 0
          do:
            - {<<: *lock, for: $BellyDuration}
            - {multiply: {damage_taken: 1 - $DamageReduction}, for: $BellyDuration}
            - stun: $BellyDuration
            - {hide: $BellyDuration, to: target}
            - times: $BellyDuration / $TickRate
              every: $TickRate
              do: # It is safe from all others between his bites.
                - damage: $Damage * power * $TickRate / $BellyDuration
                - {invulnerable: $TickRate, to: target}
            - after: $BellyDuration
              if: target.health > 0
              do: [{throw: {pick: farthest}}, {stun: $StunDuration, to: {within: 1, around: target}}]
  - name: Talon
    role: flank
    rules:
      - on: attack
        effects:
          - {mark: cuts, stacks: 1000, to: target}
          - if: target.marks.cuts = 1 or target.marks.cuts = 3 * floor((target.marks.cuts + 1) / 3)
            do:
              - {if: marks.vip = 0, damage: $Damage * power, over: $BleedDuration}
              - if: marks.vip > 0
                damage: $Damage * power * (1 + $VIPBleedDurationBonus%)
                type: "true"
                over: $BleedDuration * (1 + $VIPBleedDurationBonus%)
  - name: Tryndamere
    stats: *physical
    ability:
      name: Spinning Slash
      effects:
        - to: {within: 2, covering: &spin {shape: line, width: 1, within: 2}}
          do:
            - {damage: $SpinDamage * attack + $BaseSpinDamage * power, type: physical, to: *spin}
            - leap: through
        - {mark: empowered, times: 3, stacks: 3}
    rules:
      - on: dealing
        if: by_attack = 1 and marks.empowered > 0
        effects: [{blow: amount * (1 + $BonusAAPercent)}, {unmark: empowered}]
  - name: Twitch
    stats: *physical
    role: flank
    ability:
      name: Piercing Bolt
      effects:
        - to: {shape: line}
          speed: 10
          do:
            - {damage: $PercentAttackDamage * attack + $BaseDamage * power, type: physical}
            - {multiply: {healing_taken: 1 - $GWStrength}, name: wound, for: $GWDuration}
  - name: Veigar # Mining leaves him out, since a player gets him only with every Yordle at three stars.
    ability:
      name: Dark Matter
      effects: [{damage: $Damage * power, to: {pick: random}, times: $NumStrikes, every: 0.15}]
  - name: Vex
    ability:
      name: Personal Space
      effects:
        - {shield: $ShieldAmount * power * (1 + $ShieldAmp * marks.broken), name: gloom, for: $ShieldDuration + 0.05}
        - {<<: *lock, for: $ShieldDuration, while: marks.gloom > 0}
        - mark: brooding
        - {mark: gathering, for: $ShieldDuration - 0.05} # A later cast renews it, and so voids this one's end.
        - after: $ShieldDuration
          if: health > 0 and marks.gloom > 0 and marks.gathering = 0
          do:
            - {damage: ($ShieldDamage + $BonusDamage) * power * (1 + $ShieldAmp * marks.broken), to: {within: 2}}
            - unmark: brooding
    rules:
      - on: hurt
        if: marks.brooding > 0 and marks.gloom = 0
        effects:
          - {damage: $ShieldDamage * power * (1 + $ShieldAmp * marks.broken), to: {within: 2}}
          - {mark: broken, stacks: 20}
          - unmark: brooding
  - name: Vi
    ability:
      name: Piltover Pulverizer
      effects:
        - {shield: $Shield * power, for: $ShieldDuration}
        - {mark: combo, stacks: 3}
        - {damage: $Damage * power, to: {shape: cone, within: 2}, if: marks.combo < 3}
        - {leap: through, if: marks.combo = 2}
        - if: marks.combo = 3
          do:
            - stun: 0.5
            - {damage: $DamageFinal * power, to: {within: $AoEHexRadius, around: target}}
            - {unmark: combo, times: 3}
  - name: Viktor
    approximate: Each ray runs from him through a random enemy, where the game's cross the board from its edges.
    ability:
      name: Chaos Rays
      effects:
        - to: {pick: random}
          times: $NumLasers
          do:
            - to: {shape: line}
              do:
                - {shatter: $ShieldDestructionPercent * target.shield, if: target.shield > 0}
                - damage: $DamageAmount * power
    rules:
      - {on: hit, effects: [{multiply: {armor: 1 - $ArmorReduction}, name: sunder, for: $ShredDuration, to: target}]}
  - name: Warwick
    rules: [{on: hit, effects: [{damage: $PercentHealth * power * target.health}, {heal: $HealAmount * power}]}]
  - name: Zac
    ability:
      name: Yoink!
      cast_time: 1
      effects:
        - {multiply: {damage_taken: 1 - $DamageReduction%}, for: 1}
        - {to: {pick: farthest, count: 2, within: 3}, do: [{pull: true}, {damage: $Damage * power}]}
  - name: Zeri
    approximate: The bullets of a shot land as one hit, so they neither spread nor strike critically one by one.
    ability:
      name: Lightning Crash
      effects:
        - {mark: charged, for: &charge $Duration + marks.vip * $VIPTotalDuration}
        - {<<: *lock, for: *charge}
        - &farthest {aim: {pick: farthest}}
    rules:
      - {on: dealing, if: by_attack = 1, effects: [{blow: $NumBullets * $PercentAD * amount}]}
      - {on: hit, effects: [&sparks {damage: $NumBullets * $BonusOnHit * power}]}
      - on: hit
        if: marks.charged > 0
        effects:
          - to: {shape: line, skip_target: true}
            do:
              - {damage: $NumBullets * $PercentAD * attack * (1 + crit * (crit_damage - 1)), type: physical}
              - *sparks
      - on: attack
        if: marks.charged > 0
        effects: [{after: 0.05, do: [{leap: away, to: {pick: nearest}}, *farthest]}]
      - {on: retarget, if: marks.charged > 0, effects: [*farthest]}
  - name: Ziggs
    ability:
      name: Mini Inferno Bomb
      effects:
        - after: 1
          do:
            - {damage: $Damage * power / 2, to: {within: 1, around: target, ground: true}}
            - {damage: $Damage * power / 2, to: {within: 0, around: target, ground: true}}
  - name: Zilean
    ability:
      name: Time Bomb
      effects:
        - to: {pick: nearest}
          do:
            - stun: $StunDuration
            - times: 4 * $StunDuration - 1 # Each quarter of a second, the bomb goes off if its bearer has just died.
              every: 0.25
              if: target.health > 0
              do:
                - after: 0.25
                  if: target.health = 0
                  do:
                    - &blast
                      to: {within: 1, around: target}
                      do:
                        - damage: $Damage * power
                        - {multiply: {attack_speed: 1 - $Slow}, name: chill, for: $SlowDuration}
            - {after: $StunDuration - 0.25, if: target.health > 0, do: [{<<: *blast, after: 0.25}]}
  - name: Zyra
    ability:
      name: Grasping Spines
      effects:
        - to: {covering: &vines {shape: row, around: target}}
          do: [{to: *vines, do: [{damage: $Damage * power}, {stun: $StunDuration}]}]

summons:
  - name: Mechanical Scarab
    approximate: Only its own barrier answers attacks; the ally's cuts damage alone.
    ability:
      name: Reflective Barrier
      effects:
        - &barrier {multiply: {damage_taken: 1 - $DamageReducedPercent}, name: barrier, for: $DamageReducedDuration}
        - {<<: *barrier, to: {who: other_allies, highest: target.attackers}}
        - {taunt: $DamageReducedDuration, to: {where: distance <= target.range}}
    rules:
      - on: struck
        if: marks.barrier > 0 and target.marks.stung = 0
        effects: [{damage: $DamageAmount * power}, {mark: stung, for: 1, to: target}]
  - name: Mechanical Bear
    ability:
      name: Power Surge
      effects:
        - {boost: {attack: $PercentAD}, for: $BuffDuration}
        - {add: {attack: $AllyADAPBuff, power: $AllyADAPBuff%}, for: $BuffDuration, to: allies}
  - name: Mechanical Dragon
    approximate: Fear is a stun.
    ability:
      name: Electrifying Roar
      effects:
        - {stun: $FearDuration, to: {within: $FearHexRange}}
        - {add: {crit_chance: 100%, crit_damage: $CritDamageIncrease}, for: $EnergizedDuration, to: allies}
    rules:
      - {on: start, effects: *immune}
      - {on: hit, every: 3, effects: [{damage: $BonusLightningDamage * power, to: {shape: chain, count: $NumEnemies}}]}
  - name: Voidspawn
    approximate: The set's data has no numbers for it; these are estimates.
    stats: {health: 1500, attack: 100, attack_speed: 0.8, armor: 20, resist: 20}
    rules: [{on: start, effects: [{taunt: 1.5, to: {within: 2}}]}]

# Each item has its two ids in match history as aliases. A radiant item follows
# its plain one, whose mechanics it takes over with its own numbers.
items:
  # Components. The mark is for Scrap.
  - name: B.F. Sword
    aliases: [TFT_Item_BFSword, 1]
    kind: component
    rules: [{add: {attack: $AD}}, &component {on: start, effects: [{mark: component, stacks: 3}]}]
  - {name: Recurve Bow, aliases: [TFT_Item_RecurveBow, 2], kind: component, rules: [{boost: {attack_speed: $AS%}}, *component]}
  - {name: Needlessly Large Rod, aliases: [TFT_Item_NeedlesslyLargeRod, 3], kind: component, rules: [{add: {power: $AP%}}, *component]}
  - name: Tear of the Goddess
    aliases: [TFT_Item_TearOfTheGoddess, 4]
    kind: component
    rules: [{add: {start_mana: $Mana}}, *component]
  - {name: Chain Vest, aliases: [TFT_Item_ChainVest, 5], kind: component, rules: [{add: {armor: $Armor}}, *component]}
  - {name: Negatron Cloak, aliases: [TFT_Item_NegatronCloak, 6], kind: component, rules: [{add: {resist: $MagicResist}}, *component]}
  - {name: Giant's Belt, aliases: [TFT_Item_GiantsBelt, 7], kind: component, rules: [{add: {health: $Health}}, *component]}
  - {name: Spatula, aliases: [TFT_Item_Spatula, 8], kind: component}
  - name: Sparring Gloves
    aliases: [TFT_Item_SparringGloves, 9]
    kind: component
    rules: [&gloves {add: {crit_chance: $CritChance%, dodge: $DodgeChance%}}, *component]

  # Items for attackers
  - &deathblade
    name: Deathblade
    aliases: [TFT_Item_Deathblade, 11]
    rules:
      - {on: start, if: star = 1, effects: [{add: {attack: $Tooltip1StarBonusAD}, stacks: 3}]}
      - {on: start, if: star = 2, effects: [{add: {attack: $Tooltip2StarBonusAD}, stacks: 3}]}
      - {on: start, if: star = 3, effects: [{add: {attack: $Tooltip3StarBonusAD}, stacks: 3}]}
  - {<<: *deathblade, name: Luminous Deathblade, aliases: [TFT5_Item_DeathbladeRadiant, 2011], kind: radiant}
  - &slayer
    name: Giant Slayer
    aliases: [TFT_Item_MadredsBloodrazor, 12]
    rules:
      - {add: {attack: $AD}, boost: {attack_speed: $AS%}}
      - on: dealing
        effects:
          - {blow: amount * (1 + $SmallBonusPct%), if: target.max_health <= $HealthThreshold}
          - {blow: amount * (1 + $LargeBonusPct%), if: target.max_health > $HealthThreshold}
  - {<<: *slayer, name: Demonslayer, aliases: [TFT5_Item_GiantSlayerRadiant, 2012], kind: radiant}
  - &bloodthirster
    name: Bloodthirster
    aliases: [TFT_Item_Bloodthirster, 16]
    rules:
      - add: {attack: $AD, resist: $MagicResist, lifesteal: $LifeSteal%}
      - {on: ability_hit, if: physical = 1, effects: [{heal: $LifeSteal% * amount}]}
      - on: low_health
        below: $HealthThreshold%
        effects: [{shield: $ShieldHealthPercent% * max_health, for: $ShieldDuration, stacks: 3}]
  - {<<: *bloodthirster, name: Blessed Bloodthirster, aliases: [TFT5_Item_BloodthirsterRadiant, 2016], kind: radiant}
  - name: Infinity Edge
    aliases: [TFT_Item_InfinityEdge, 19]
    unique: true
    approximate: &overflow Only the critical strike chance that the holder starts with can turn into damage.
    rules:
      - &edge
        add: {attack: $AD, crit_damage: $BonusCritDamage%}
        on: start
        effects: # The chance comes last, since the stat would hide what lies above 100%.
          - add: {crit_damage: "$BonusCritDmgPerCritAbove100 * max(crit_chance + $CritChance% - 1, 0)"}
          - add: {crit_chance: $CritChance%}
  - name: Zenith Edge
    aliases: [TFT5_Item_InfinityEdgeRadiant, 2019]
    kind: radiant
    unique: true
    approximate: *overflow
    rules: [*edge, {add: {crit_damage: $RadiantBonusCritDamage%}}]
  - &firecannon
    name: Rapid Firecannon
    aliases: [TFT_Item_RapidFireCannon, 22]
    approximate: Its holder's attacks can still be dodged.
    rules: [{add: {range: $HexRangeIncrease}, boost: {attack_speed: $AS%}}]
  - {<<: *firecannon, name: Rapid Lightcannon, aliases: [TFT5_Item_RapidFirecannonRadiant, 2022], kind: radiant}
  - &rageblade
    name: Guinsoo's Rageblade
    aliases: [TFT_Item_GuinsoosRageblade, 23]
    rules:
      - {add: {power: $AP%}, boost: {attack_speed: $AS%}}
      - {on: attack, effects: [{boost: {attack_speed: $AttackSpeedPerStack%}, stacks: 1000}]}
  - {<<: *rageblade, name: Guinsoo's Reckoning, aliases: [TFT5_Item_GuinsoosRagebladeRadiant, 2023], kind: radiant}
  - &shiv
    name: Statikk Shiv
    aliases: [TFT_Item_StatikkShiv, 24]
    rules:
      - {add: {start_mana: $Mana}, boost: {attack_speed: $AS%}}
      - on: hit
        every: 3
        effects:
          - to: {shape: chain, count: $1StarBounces}
            do: [{damage: $Damage}, {multiply: {resist: 1 - $MRShred%}, name: shred, for: $MRShredDuration}]
  - {<<: *shiv, name: Statikk's Favor, aliases: [TFT5_Item_StatikkShivRadiant, 2024], kind: radiant}
  - &resolve
    name: Titan's Resolve
    aliases: [TFT_Item_TitansResolve, 25]
    rules: # Copies share one count of stacks, so the cap is multiplied by their number.
      - {add: {armor: $Armor}, boost: {attack_speed: $AS%}, on: start, effects: [{mark: titan, stacks: 3}]}
      - &resolute
        on: attack
        if: marks.resolve < $StackCap * marks.titan
        effects:
          - {mark: resolve, stacks: 1000}
          - {add: {attack: $StackingAD, power: $StackingAD%}, stacks: 1000}
          - if: marks.resolve = $StackCap * marks.titan
            add: {armor: $BonusResistsAtStackCap * marks.titan, resist: $BonusResistsAtStackCap * marks.titan}
      - {<<: *resolute, on: hurt}
  - {<<: *resolve, name: Titan's Vow, aliases: [TFT5_Item_TitansResolveRadiant, 2025], kind: radiant}
  - &hurricane
    name: Runaan's Hurricane
    aliases: [TFT_Item_RunaansHurricane, 26]
    rules:
      - {add: {attack: $AD, resist: $MagicResist}, boost: {attack_speed: $AS%}}
      - on: hit
        effects:
          - damage: $MultiplierForDamage% * attack * (1 + crit * (crit_damage - 1))
            type: physical
            to: {around: target, skip_target: true, count: $AdditionalTargets}
  - {<<: *hurricane, name: Runaan's Tempest, aliases: [TFT5_Item_RunaansHurricaneRadiant, 2026], kind: radiant}
  - &whisper
    name: Last Whisper
    aliases: [TFT_Item_LastWhisper, 29]
    unique: true
    rules:
      - {add: {crit_chance: $CritChance%}, boost: {attack_speed: $AS%}}
      - &sunder
        on: hit
        if: crit = 1
        effects: [{multiply: {armor: 1 - $ArmorReductionPercent%}, name: sunder, for: $ArmorBreakDuration, to: target}]
      - {<<: *sunder, on: ability_hit}
  - {<<: *whisper, name: Eternal Whisper, aliases: [TFT5_Item_LastWhisperRadiant, 2029], kind: radiant}
  - name: Hand of Justice
    aliases: [TFT_Item_UnstableConcoction, 49]
    rules:
      - add: {attack: $BaseAD, power: $BaseSP%, vamp: $BaseHeal%, crit_chance: $CritChance%, start_mana: $Mana}
        on: start
        effects:
          - {mark: heads, chance: 50%}
          - {add: {attack: $BonusAD, power: $BonusSP%}, stacks: 3, if: marks.heads > 0}
          - {add: {vamp: $TraitMultiplier%}, stacks: 3, if: marks.heads = 0}
          - unmark: heads
  - name: Fist of Fairness
    aliases: [TFT5_Item_HandOfJusticeRadiant, 2049]
    kind: radiant
    rules:
      - add: {attack: $BonusAD, power: $BonusSP%, vamp: $TraitMultiplier%, crit_chance: $CritChance%, start_mana: $Mana}
  - &quicksilver
    name: Quicksilver
    aliases: [TFT_Item_Quicksilver, 69]
    unique: true
    rules:
      - {add: {resist: $MagicResist, dodge: $DodgeChance%}, boost: {attack_speed: $AS%}}
      - {on: start, effects: [{unstoppable: $SpellShieldDuration}, {mark: immune, for: $SpellShieldDuration}]}
  - {<<: *quicksilver, name: Quickestsilver, aliases: [TFT5_Item_QuicksilverRadiant, 2069], kind: radiant}
  - name: Edge of Night
    aliases: [TFT_Item_GuardianAngel, 94]
    unique: true
    approximate: &stealth The stealth sheds only control. Other ill effects go on after it.
    rules:
      - &night
        add: {attack: $AD, armor: $Armor}
        on: low_health
        below: $HealthThreshold%
        effects: &vanish
          - cleanse: true
          - hide: $StealthDuration
          - invulnerable: $StealthDuration
          - {boost: {attack_speed: $AttackSpeed%}, after: $StealthDuration}
  - name: Brink of Dawn
    aliases: [TFT5_Item_GuardianAngelRadiant, 2015]
    kind: radiant
    unique: true
    approximate: *stealth
    rules: [*night, {on: low_health, below: $HealthThreshold2%, effects: *vanish}]

  # Items for casters
  - &gunblade
    name: Hextech Gunblade
    aliases: [TFT_Item_HextechGunblade, 13]
    rules:
      - add: {attack: $AD, power: $AP%}
      - on: ability_hit
        if: physical = 0
        effects:
          - heal: $OmniVamp% * amount
          - {heal: $OmniVamp% * amount, to: {who: other_allies, lowest: target.health_share}}
  - <<: *gunblade
    name: Hextech Lifeblade
    aliases: [TFT5_Item_HextechGunbladeRadiant, 2013]
    kind: radiant
    approximate: Excess healing gives no shield.
  - name: Spear of Shojin
    aliases: [TFT_Item_SpearOfShojin, 14]
    rules: [&spear {add: {attack: $AD, start_mana: $Mana}, on: attack, effects: [{mana: $FlatManaRestore * mana_gain}]}]
  - {name: Spear of Hirana, aliases: [TFT5_Item_SpearOfShojinRadiant, 2014], kind: radiant, rules: [*spear, {add: {power: $AP%}}]}
  - &deathcap {name: Rabadon's Deathcap, aliases: [TFT_Item_RabadonsDeathcap, 33], rules: [{add: {power: $AP%}}]}
  - {<<: *deathcap, name: Rabadon's Ascended Deathcap, aliases: [TFT5_Item_RabadonsDeathcapRadiant, 2033], kind: radiant}
  - &archangel
    name: Archangel's Staff
    aliases: [TFT_Item_ArchangelsStaff, 34]
    rules:
      - add: {power: $AP%, start_mana: $Mana}
      - {on: interval, every: $IntervalSeconds, effects: [{add: {power: $APPerInterval%}, stacks: 100}]}
  - {<<: *archangel, name: Urf-Angel's Staff, aliases: [TFT5_Item_ArchangelsStaffRadiant, 2034], kind: radiant}
  - name: Morellonomicon
    aliases: [TFT_Item_Morellonomicon, 37]
    unique: true
    rules:
      - &morello
        add: {power: $AP%, health: $Health}
        on: ability_hit
        if: physical = 0
        effects:
          - to: target
            do: &burn
              - {multiply: {healing_taken: 1 - $GrievousWoundsPercent%}, name: wound, for: $BurnDuration}
              - if: target.marks.burning = 0
                do:
                  - {mark: burning, for: $BurnDuration}
                  - {damage: $BurnPercent% * target.max_health, type: "true", over: $BurnDuration}
  - name: More More-ellonomicon
    aliases: [TFT5_Item_MorellonomiconRadiant, 2037]
    kind: radiant
    unique: true
    rules: [*morello, {add: {start_mana: $Mana}}]
  - &gauntlet
    name: Jeweled Gauntlet
    aliases: [TFT_Item_JeweledGauntlet, 39]
    approximate: &crits Effects of items and traits can strike critically too, unless they answer a blow.
    rules: [{add: {power: $AP%, crit_chance: $CritChance%, crit_damage: $CritDamageAmp%, ability_crit: 1}}]
  - {<<: *gauntlet, name: Glamorous Gauntlet, aliases: [TFT5_Item_JeweledGauntletRadiant, 2039], kind: radiant}
  - name: Blue Buff
    aliases: [TFT_Item_SeraphsEmbrace, 44]
    unique: true
    rules: [&blue {add: {start_mana: $Mana}, on: cast, effects: [{mana: $ManaRestore}]}]
  - name: Blue Blessing
    aliases: [TFT5_Item_BlueBuffRadiant, 2044]
    kind: radiant
    unique: true
    rules: [*blue, {add: {power: $AP%}}]

  # Items for defenders
  - name: Zz'Rot Portal
    aliases: [TFT_Item_TitanicHydra, 27]
    rules:
      - &portal {add: {health: $Health}, boost: {attack_speed: $AS%}}
      - {on: start, effects: [{taunt: 1.5, to: {within: $HexRadius}}]}
      - {on: death, effects: [{summon: Voidspawn}]}
  - name: Zz'Rot's Invitation
    aliases: [TFT5_Item_ZzRotPortalRadiant, 2027]
    kind: radiant
    approximate: >-
      The data file does not name the Voidmother's two multipliers, which were picked out by their values.
      She taunts no farther than a Voidspawn.
    rules:
      - *portal
      - {on: start, effects: [{summon: Voidspawn, do: [{multiply: {health: "${50a0dbb5}", attack: "${ef0bb7c2}"}}]}]}
  - name: Ionic Spark
    aliases: [TFT_Item_IonicSpark, 36]
    rules:
      - &spark
        add: {power: $AP%, resist: $MagicResist}
        on: always
        effects: [{multiply: {resist: 1 - $MRShred%}, name: shred, to: {within: $HexRange}}]
      - &zap {on: enemy_cast, if: distance <= $HexRange, effects: [{damage: $ManaRatio% * target.max_mana}]}
  - name: Covalent Spark
    aliases: [TFT5_Item_IonicSparkRadiant, 2036]
    kind: radiant
    rules: [*spark, *zap, &regenerate {on: interval, every: 1, effects: [{heal: $MaxHealthRegen% * max_health}]}]
  - &frozen
    name: Frozen Heart
    aliases: [TFT_Item_FrozenHeart, 45]
    unique: true
    rules:
      - add: {armor: $Armor, start_mana: $Mana}
      - on: always
        effects: [{multiply: {attack_speed: 1 - $AttackSpeedSlow%}, name: chill, to: {within: $HexRadius}}]
  - {<<: *frozen, name: Frozen Heart of Gold, aliases: [TFT5_Item_FrozenHeartRadiant, 2045], kind: radiant}
  - &redemption
    name: Redemption
    aliases: [TFT_Item_Redemption, 47]
    approximate: Its guard against area damage is a third as strong, against all damage.
    rules:
      - add: {health: $Health, start_mana: $Mana}
      - on: interval
        every: $HealTickRate
        effects:
          - to: {who: allies, within: $HexRadius}
            do:
              - heal: min($MissingHealthHeal% * target.missing_health, $MaxHeal)
              - {multiply: {damage_taken: 1 - $AoEDamageReduction% / 3}, for: $HealTickRate}
  - {<<: *redemption, name: Radiant Redemption, aliases: [TFT5_Item_RedemptionRadiant, 2047], kind: radiant}
  - name: Bramble Vest
    aliases: [TFT_Item_BrambleVest, 55]
    rules:
      - add: {armor: $Armor}
      - {on: taking, if: crit = 1, effects: [{blow: amount * (1 - $CritReduction% * (1 - 1 / target.crit_damage))}]}
      - &thorns
        on: struck
        cooldown: $ICD
        effects:
          - {if: star = 1, damage: $1StarAoEDamage, to: {within: 1}}
          - {if: star = 2, damage: $2StarAoEDamage, to: {within: 1}}
          - {if: star = 3, damage: $3StarAoEDamage, to: {within: 1}}
  - name: Rosethorn Vest
    aliases: [TFT5_Item_BrambleVestRadiant, 2055]
    kind: radiant
    rules:
      - add: {armor: $Armor}
      - {on: taking, if: crit = 1, effects: [{blow: amount / target.crit_damage}]}
      - *thorns
      - *regenerate
  - name: Gargoyle Stoneplate
    aliases: [TFT_Item_GargoyleStoneplate, 56]
    rules: # Auras of one item do not add up, so the mark counts the copies.
      - {add: {armor: $Armor, resist: $MagicResist}, on: start, effects: [{mark: plates, stacks: 3}]}
      - on: always
        effects:
          - add: {armor: $ArmorPerEnemy * attackers * marks.plates, resist: $MRPerEnemy * attackers * marks.plates}
  - name: Dvarapala Stoneplate
    aliases: [TFT5_Item_GargoyleStoneplateRadiant, 2056]
    kind: radiant
    rules:
      - add: {armor: $Armor, resist: $MagicResist}
      - {on: always, effects: [{add: {armor: $ArmorPerEnemy * attackers, resist: $MRPerEnemy * attackers}}]}
      - *regenerate
  - name: Sunfire Cape
    aliases: [TFT_Item_RedBuff, 57]
    unique: true
    rules:
      - &sunfire
        add: {armor: $Armor, health: $Health}
        on: interval
        every: $ICD
        effects: [{to: {pick: random, within: $HexRange, where: target.marks.burning = 0}, do: *burn}]
  - {name: Sunlight Cape, aliases: [TFT5_Item_SunfireCapeRadiant, 2057], kind: radiant, unique: true, rules: [*sunfire, *regenerate]}
  - name: Dragon's Claw
    aliases: [TFT_Item_DragonsClaw, 66]
    approximate: &fireball A caster draws at most one fireball for each cast, from all holders together.
    rules:
      - &claw
        add: {resist: $MagicResist}
        on: hurt
        if: physical = 0 and target.casts > target.marks.scorched
        cooldown: $ICD
        effects: [{mark: scorched, stacks: 1000, to: target}, {damage: $PercentHealthDamage% * target.max_health}]
  - name: Dragon's Will
    aliases: [TFT5_Item_DragonsClawRadiant, 2066]
    kind: radiant
    approximate: *fireball
    rules: [*claw, *regenerate]
  - {name: Warmog's Armor, aliases: [TFT_Item_WarmogsArmor, 77], rules: [{add: {health: $Health}}]}
  - name: Warmog's Pride
    aliases: [TFT5_Item_WarmogsArmorRadiant, 2077]
    kind: radiant
    rules: [{add: {health: $Health}}, *regenerate]

  # Items that players place for. They act a step after the start, when every
  # unit has the stats of its own items.
  - name: Zeke's Herald
    aliases: [TFT_Item_ZekesHerald, 17]
    approximate: &herald Its neighbours are taken to be the two allies with the highest attack damage a second.
    rules:
      - add: {attack: $AD, health: $Health}
      - on: start
        effects:
          - &haste {boost: {attack_speed: $AttackSpeed%}, stacks: 9, after: 0.05}
          - {<<: *haste, to: &attackers {who: other_allies, highest: target.attack * target.attack_speed, count: 2}}
  - name: Zeke's Harmony
    aliases: [TFT5_Item_ZekesHeraldRadiant, 2017]
    kind: radiant
    approximate: *herald
    rules:
      - add: {attack: $AD, health: $Health}
      - on: start
        effects: [&harmony {<<: *haste, add: {lifesteal: $LifeSteal%}}, {<<: *harmony, to: *attackers}]
  - name: Chalice of Power
    aliases: [TFT_Item_Chalice, 46]
    approximate: Its neighbours are taken to be the two allies with the most ability power, items and range.
    rules:
      - add: {resist: $MagicResist, start_mana: $Mana}
      - on: start
        effects:
          - &empower {add: {power: $BonusAP%}, stacks: 9, after: 0.05}
          - <<: *empower
            to: &casters {who: other_allies, highest: 5 * target.power + target.items + target.range, count: 2}
  - name: Chalice of Charity
    aliases: [TFT5_Item_ChaliceOfPowerRadiant, 2046]
    kind: radiant
    approximate: Its neighbours are chosen as for the Chalice of Power, and heal from all their damage.
    rules:
      - add: {resist: $MagicResist, start_mana: $Mana}
      - on: start
        effects: [&charity {<<: *empower, add: {power: $BonusAP%, vamp: $Spellvamp%}}, {<<: *charity, to: *casters}]
  - name: Locket of the Iron Solari
    aliases: [TFT_Item_LocketOfTheIronSolari, 35]
    approximate: &locket Its row is taken to be the holder's three nearest allies.
    rules:
      - &solari
        add: {power: $AP%, armor: $Armor}
        on: start
        effects:
          - to: {who: allies, count: 4}
            do:
              - {if: star = 1, shield: $1StarShieldValue, for: $ShieldDuration, stacks: 9}
              - {if: star = 2, shield: $2StarShieldValue, for: $ShieldDuration, stacks: 9}
              - {if: star = 3, shield: $3StarShieldValue, for: $ShieldDuration, stacks: 9}
  - name: Locket of Targon Prime
    aliases: [TFT5_Item_LocketOfTheIronSolariRadiant, 2035]
    kind: radiant
    approximate: *locket
    rules: [*solari, &hearten {on: start, effects: [{add: {health: $BonusAllyHealth}, stacks: 9, to: allies}]}]
  - name: Banshee's Claw
    aliases: [TFT_Item_PowerGauntlet, 79]
    approximate: >-
      It stops a whole spell, however much damage that does. Its neighbours are taken
      to be the two allies with the most items and range.
    rules:
      - &banshee {add: {health: $Health, dodge: $DodgeChance%}}
      - on: start
        effects:
          - &veil {block: 1, against: spells, name: veil}
          - {<<: *veil, to: {who: other_allies, highest: target.items + target.range, count: 2}}
  - name: Banshee's Silence
    aliases: [TFT5_Item_TrapClawRadiant, 2079]
    kind: radiant
    approximate: It stops a whole spell, however much damage that does.
    rules: [*banshee, *hearten, {on: start, effects: [{<<: *veil, to: allies}]}]
  - name: Shroud of Stillness
    aliases: [TFT_Item_Shroud, 59]
    unique: true
    approximate: &beam The beam hits three enemies at random.
    rules:
      - &shroud
        add: {armor: $Armor, dodge: $DodgeChance%}
        on: start
        effects: [{boost: {mana: $CostIncrease%}, name: reave, until: cast, to: {pick: random, count: 3}}]
  - name: Shroud of Reverence
    aliases: [TFT5_Item_ShroudOfStillnessRadiant, 2059]
    kind: radiant
    unique: true
    approximate: *beam
    rules: [*shroud, {on: start, effects: [{mana: $AllyBonusMana, to: allies}]}]
  - name: Zephyr
    aliases: [TFT_Item_Zephyr, 67]
    unique: true
    approximate: &whirlwind >-
      It takes an enemy at random, which keeps its hex. One that is immune to control acts on, but deals no damage.
    rules:
      - &zephyr
        add: {health: $Health, resist: $MagicResist}
        on: start
        effects:
          - after: 0.05
            to: {pick: random, where: target.damage_dealt > 0}
            do:
              - {multiply: {damage_dealt: 0}, for: $BanishDuration}
              - stun: $BanishDuration
              - hide: $BanishDuration
              - invulnerable: $BanishDuration
              - ward: $BanishDuration
  - name: Mistral
    aliases: [TFT5_Item_ZephyrRadiant, 2067]
    kind: radiant
    unique: true
    approximate: *whirlwind
    rules: [*zephyr, {on: start, effects: [{boost: {attack_speed: $AllyBonusAS%}, stacks: 9, to: allies}]}]

  # Items that act between fights. Match history lists the two items that the
  # gloves rolled beside them, or two loot bags.
  - &thief
    name: Thief's Gloves
    aliases: [TFT_Item_ThiefsGloves, 99]
    kind: trinket
    approximate: It rolls no items, but leaves two slots for a lineup to name them.
    rules: [*gloves]
  - {<<: *thief, name: Rascal's Gloves, aliases: [TFT5_Item_ThiefsGlovesRadiant, 2099], kind: trinket}
  - {name: Loot Bag, aliases: [TFT_Item_EmptyBag, 10006], kind: trinket}
  - name: Tactician's Crown
    aliases: [TFT_Item_ForceOfNature, 88]
    kind: trinket
    approximate: The place that it adds to the team is left out; a lineup lists all its units anyway.

  # Ornn's items
  - name: Anima Visage
    aliases: [TFT4_Item_OrnnAnimaVisage, 9001]
    kind: artifact
    unique: true
    rules:
      - add: {health: $Health, resist: $MagicResist}
      - {on: interval, every: 1, effects: [{heal: $PercentHealthRegen% * max_health}]}
  - name: Death's Defiance
    aliases: [TFT4_Item_OrnnDeathsDefiance, 9002]
    kind: artifact
    unique: true
    approximate: The damage that is put off gives mana again, and meets any cut to all damage twice.
    rules:
      - {add: {attack: $AD, armor: $Armor, vamp: $BaseHeal%}, boost: {attack_speed: $AS%}}
      - on: taking
        effects:
          - damage: min($IgnorePainPercent% * amount / $BleedDuration, health - 1) / damage_dealt
            type: "true"
            to: self
            after: 1
            times: $BleedDuration
            every: 1
          - blow: amount * (1 - $IgnorePainPercent%)
  - name: Eternal Winter
    aliases: [TFT4_Item_OrnnEternalWinter, 9003]
    kind: artifact
    unique: true
    rules:
      - add: {armor: $Armor, health: $Health}
      - on: hurt
        effects:
          - to: target
            do:
              - {multiply: {attack_speed: 1 - $AttackSpeedSlowPercent%}, name: chill, for: $SlowDuration}
              - {mark: chilled, stacks: $NumApplications, if: target.marks.frozen = 0}
              - if: target.marks.chilled = $NumApplications
                do:
                  - stun: $SlowDuration
                  - {mark: frozen, for: $FreezeCooldown}
                  - {unmark: chilled, times: $NumApplications}
  - name: Infinity Force
    aliases: [TFT4_Item_OrnnInfinityForce, 9004]
    kind: artifact
    unique: true
    rules:
      - add: {attack: $AD, power: $AP%, armor: $Armor, resist: $MagicResist, health: $Health, crit_chance: $CritChance%}
        boost: {attack_speed: $AS%}
  - name: Manazane
    aliases: [TFT4_Item_OrnnMuramana, 9005]
    kind: artifact
    unique: true
    rules:
      - {add: {attack: $AD, start_mana: $Mana}, boost: {attack_speed: $AS%}}
      - on: cast
        limit: 1
        effects: [{mana: $ManaRestore / 8, after: $ManaDuration / 8, times: 8, every: $ManaDuration / 8}]
  - name: Obsidian Cleaver
    aliases: [TFT4_Item_OrnnObsidianCleaver, 9006]
    kind: artifact
    unique: true
    rules:
      - add: {attack: $AD, health: $Health}
      - &cleave
        on: hit
        effects:
          - {multiply: {armor: 1 - $Shred%}, name: sunder, for: $Duration, to: target}
          - {multiply: {resist: 1 - $Shred%}, name: shred, for: $Duration, to: target}
      - {<<: *cleave, on: ability_hit}
  - name: Randuin's Sanctum
    aliases: [TFT4_Item_OrnnRanduinsSanctum, 9007]
    kind: artifact
    unique: true
    approximate: Its neighbours are taken to be the holder's three nearest allies.
    rules:
      - add: {armor: $Armor, resist: $MagicResist, health: $Health}
      - {on: start, effects: [{add: {armor: $BonusDefense, resist: $BonusDefense}, to: {who: other_allies, count: 3}}]}
  - name: Rocket-Propelled Fist
    aliases: [TFT4_Item_OrnnRocketPropelledFist, 9008]
    kind: artifact
    unique: true
    rules:
      - add: {armor: $Armor, health: $Health, start_mana: $Mana}
      - on: start
        effects:
          - after: 0.5
            to: {pick: farthest}
            do: [{pull: true}, {stun: $StunDuration}, *grabbed, *focus]
  - name: Gold Collector
    aliases: [TFT4_Item_OrnnTheCollector, 9009]
    kind: artifact
    unique: true
    rules:
      - add: {attack: $AD, crit_chance: $CritChance%}
      - {on: hit, if: target.health_share < $ExecutePercent%, effects: [{execute: true}]}
  - name: Zhonya's Paradox
    aliases: [TFT4_Item_OrnnZhonyasParadox, 9010]
    kind: artifact
    unique: true
    rules:
      - add: {power: $AP%, armor: $Armor, resist: $MagicResist}
      - on: taking
        if: health + shield - amount < $PercentHealthThreshold% * max_health
        limit: 1
        effects: [{blow: 0}, {invulnerable: $InvulnDuration}]

  # Emblems
  - name: Arcanist Emblem
    aliases: [TFT6_Item_ArcanistEmblemItem, 38]
    emblem: Arcanist
    unique: true
    rules: [{add: {power: $AP%}}]
  - name: Assassin Emblem
    aliases: [TFT6_Item_AssassinEmblemItem, 89]
    emblem: Assassin
    unique: true
    rules: [*gloves]
  - name: Challenger Emblem
    aliases: [TFT6_Item_ChallengerEmblemItem, 28]
    emblem: Challenger
    unique: true
    rules: [{boost: {attack_speed: $AS%}}]
  - name: Debonair Emblem
    aliases: [TFT6_Item_DebonairEmblemItem, 70]
    emblem: Debonair
    unique: true
    rules: [{add: {armor: $Armor}}]
  - name: Hextech Emblem
    aliases: [TFT6_Item_HextechEmblemItem, 72]
    emblem: Hextech
    unique: true
    rules: [{add: {start_mana: $Mana}}]
  - name: Mutant Emblem
    aliases: [TFT6_Item_MutantEmblemItem, 2190]
    emblem: Mutant
    unique: true
    rules: [{add: {resist: $MagicResist}}]
  - name: Striker Emblem
    aliases: [TFT6_Item_StrikerEmblemItem, 71]
    emblem: Striker
    unique: true
    rules: [{add: {attack: $AD}}]
  - &emblem
    name: Bodyguard Emblem
    aliases: [TFT6_Item_BodyguardEmblemItem, 58]
    emblem: Bodyguard
    unique: true
    rules: [{add: {health: $Health}}]
  - {<<: *emblem, name: Bruiser Emblem, aliases: [TFT6_Item_BruiserEmblemItem, 2197], emblem: Bruiser}
  - {<<: *emblem, name: Chemtech Emblem, aliases: [TFT6_Item_ChemtechEmblemItem, 78], emblem: Chemtech}
  - {<<: *emblem, name: Clockwork Emblem, aliases: [TFT6_Item_ClockworkEmblemItem, 2191], emblem: Clockwork}
  - {<<: *emblem, name: Enforcer Emblem, aliases: [TFT6_Item_EnforcerEmblemItem, 2194], emblem: Enforcer}
  - {<<: *emblem, name: Innovator Emblem, aliases: [TFT6_Item_InnovatorEmblemItem, 2198], emblem: Innovator}
  - {<<: *emblem, name: Mercenary Emblem, aliases: [TFT6_Item_MercenaryEmblemItem, 2192], emblem: Mercenary}
  - {<<: *emblem, name: Scholar Emblem, aliases: [TFT6_Item_ScholarEmblemItem, 2200], emblem: Scholar}
  - {<<: *emblem, name: Scrap Emblem, aliases: [TFT6_Item_ScrapEmblemItem, 2195], emblem: Scrap}
  - {<<: *emblem, name: Sniper Emblem, aliases: [TFT6_Item_SniperEmblemItem, 2199], emblem: Sniper}
  - {<<: *emblem, name: Socialite Emblem, aliases: [TFT6_Item_SocialiteEmblemItem, 2193], emblem: Socialite}
  - {<<: *emblem, name: Syndicate Emblem, aliases: [TFT6_Item_SyndicateEmblemItem, 68], emblem: Syndicate}

# Each augment has its id in match history as an alias. A higher grade follows the
# first, whose mechanics it takes over with its own numbers.
augments:
  # By where a unit starts
  - &backfoot
    name: Backfoot I
    aliases: TFT6_Augment_Backfoot1
    rules: [{on: start, if: row <= 2, effects: [{boost: {attack_speed: $AS}}]}]
  - {<<: *backfoot, name: Backfoot II, aliases: TFT6_Augment_Backfoot2}
  - {<<: *backfoot, name: Backfoot III, aliases: TFT6_Augment_Backfoot3}
  - &phalanx
    name: Phalanx I
    aliases: TFT6_Augment_Phalanx1
    rules: [{on: start, if: row <= 2, effects: [{add: {armor: $Resists, resist: $Resists}}]}]
  - {<<: *phalanx, name: Phalanx II, aliases: TFT6_Augment_Phalanx2}
  - {<<: *phalanx, name: Phalanx III, aliases: TFT6_Augment_Phalanx3}
  - &battlemage
    name: Battlemage I
    aliases: TFT6_Augment_Battlemage1
    rules: [{on: start, if: row > 2, effects: [{add: {power: $AP%}}]}]
  - {<<: *battlemage, name: Battlemage II, aliases: TFT6_Augment_Battlemage2}
  - {<<: *battlemage, name: Battlemage III, aliases: TFT6_Augment_Battlemage3}
  - &knife
    name: Knife's Edge I
    aliases: TFT6_Augment_MeleeStarBlade1
    rules: [{on: start, if: row > 2, effects: [{add: {attack: $ADPerStarLevel}}]}]
  - {<<: *knife, name: Knife's Edge II, aliases: TFT6_Augment_MeleeStarBlade2}
  - {<<: *knife, name: Knife's Edge III, aliases: TFT6_Augment_MeleeStarBlade3}
  - &exiles
    name: Exiles
    aliases: TFT6_Augment_Distancing
    rules:
      - on: start
        effects:
          - {mark: neighbour, for: 0.05, to: {who: other_allies, within: 1}}
          - {shield: $MaxHealthShield% * max_health, for: $ShieldDuration, if: hits = 0}
  - {<<: *exiles, name: Exiles II, aliases: TFT6_Augment_Distancing2}
  - {<<: *exiles, name: Exiles III, aliases: TFT6_Augment_Distancing3}
  - &keepers
    name: Keepers I
    aliases: TFT6_Augment_Keepers1
    rules:
      - on: start
        effects: [{shield: $ShieldHealth, for: $ShieldDuration, stacks: 6, to: {who: other_allies, within: 1}}]
  - {<<: *keepers, name: Keepers II, aliases: TFT6_Augment_Keepers2}

  # By what a unit is or holds
  - &makeshift
    name: Makeshift Armor I
    aliases: TFT6_Augment_MakeshiftArmor1
    rules: [{on: start, if: items = 0, effects: [{add: {armor: $Resists, resist: $Resists}}]}]
  - {<<: *makeshift, name: Makeshift Armor II, aliases: TFT6_Augment_MakeshiftArmor2}
  - {<<: *makeshift, name: Makeshift Armor III, aliases: TFT6_Augment_MakeshiftArmor3}
  - &meditation
    name: Meditation I
    aliases: TFT6_Augment_Meditation1
    rules: [{on: interval, every: 1, if: items = 0, effects: [{mana: $ManaRegen}]}]
  - {<<: *meditation, name: Meditation II, aliases: TFT6_Augment_Meditation2}
  - {<<: *meditation, name: Meditation III, aliases: TFT6_Augment_Meditation3}
  - &implants
    name: Cybernetic Implants I
    aliases: TFT6_Augment_CyberneticImplants1
    rules: [{on: start, if: items > 0, effects: [{add: {health: $HP, attack: $AD}}]}]
  - {<<: *implants, name: Cybernetic Implants II, aliases: TFT6_Augment_CyberneticImplants2}
  - {<<: *implants, name: Cybernetic Implants III, aliases: TFT6_Augment_CyberneticImplants3}
  - &shell
    name: Cybernetic Shell I
    aliases: TFT6_Augment_CyberneticShell1
    rules: [{on: start, if: items > 0, effects: [{add: {health: $Health, armor: $Resists}}]}]
  - {<<: *shell, name: Cybernetic Shell II, aliases: TFT6_Augment_CyberneticShell2}
  - {<<: *shell, name: Cybernetic Shell III, aliases: TFT6_Augment_CyberneticShell3}
  - &uplink
    name: Cybernetic Uplink I
    aliases: TFT6_Augment_CyberneticUplink1
    rules:
      - {on: start, if: items > 0, effects: [{add: {health: $Health}}]}
      - {on: interval, every: 1, if: items > 0, effects: [{mana: $ManaRegen}]}
  - {<<: *uplink, name: Cybernetic Uplink II, aliases: TFT6_Augment_CyberneticUplink2}
  - {<<: *uplink, name: Cybernetic Uplink III, aliases: TFT6_Augment_CyberneticUplink3}
  - name: Binary Airdrop
    aliases: TFT6_Augment_BinaryAirdrop
    approximate: The item is never a unique one, nor one that players place for.
    rules:
      - on: start
        if: items = 2
        effects:
          - equip: [
              Archangel's Staff, Bloodthirster, Bramble Vest, Deathblade, Dragon's Claw, Gargoyle Stoneplate,
              Giant Slayer, Guinsoo's Rageblade, Hand of Justice, Hextech Gunblade, Ionic Spark, Jeweled Gauntlet,
              Rabadon's Deathcap, Rapid Firecannon, Redemption, Runaan's Hurricane, Spear of Shojin, Statikk Shiv,
              Titan's Resolve, Warmog's Armor, Zz'Rot Portal]
  - &feather
    name: Featherweights I
    aliases: TFT6_Augment_Featherweights1
    rules: [{on: start, if: cost <= 2, effects: [{boost: {attack_speed: $AttackSpeed%, move_speed: $AttackSpeed%}}]}]
  - {<<: *feather, name: Featherweights II, aliases: TFT6_Augment_Featherweights2}
  - {<<: *feather, name: Featherweights III, aliases: TFT6_Augment_Featherweights3}
  - &triforce
    name: Tri Force I
    aliases: TFT6_Augment_TriForce1
    rules:
      - on: start
        if: cost = 3
        effects: [{add: {health: $Health}, boost: {attack_speed: $AttackSpeed%}}, {mana: $Mana}]
  - {<<: *triforce, name: Tri Force II, aliases: TFT6_Augment_TriForce2}
  - {<<: *triforce, name: Tri Force III, aliases: TFT6_Augment_TriForce3}
  - &different
    name: Built Different I
    aliases: TFT6_Augment_Traitless1
    rules: [{on: start, if: traits = 0, effects: [{add: {health: $HP}, boost: {attack_speed: $AS%}}]}]
  - {<<: *different, name: Built Different II, aliases: TFT6_Augment_Traitless2}
  - {<<: *different, name: Built Different III, aliases: TFT6_Augment_Traitless3}
  - &united
    name: Stand United I
    aliases: TFT6_Augment_Diversify1
    rules: [{on: start, effects: [{add: {attack: $Resists * team_traits, power: $Resists% * team_traits}}]}]
  - {<<: *united, name: Stand United II, aliases: TFT6_Augment_Diversify2}
  - {<<: *united, name: Stand United III, aliases: TFT6_Augment_Diversify3}
  - &double
    name: Double Trouble I
    aliases: TFT6_Augment_Twins1
    rules:
      - on: start
        if: copies = 2
        effects: [{add: {attack: $BonusStats, power: $BonusStats%, armor: $BonusStats, resist: $BonusStats}}]
  - {<<: *double, name: Double Trouble II, aliases: TFT6_Augment_Twins2}
  - {<<: *double, name: Double Trouble III, aliases: TFT6_Augment_Twins3}
  - name: Titanic Force
    aliases: TFT6_Augment_TitanicForce
    rules:
      - {on: always, if: max_health > $HealthThreshold, effects: [{add: {attack: $HealthPercent * max_health}}]}

  # For every unit
  - &battery
    name: Blue Battery I
    aliases: TFT6_Augment_BlueBattery1
    rules: [{on: cast, effects: [{mana: $ManaRestore}]}]
  - {<<: *battery, name: Blue Battery II, aliases: TFT6_Augment_BlueBattery2}
  - name: Archangel's Embrace
    aliases: TFT6_Augment_Archangel2
    rules: [{on: cast, effects: [{add: {power: $ManaPercent% * max_mana%}, stacks: 100}]}]
  - &thrill
    name: Thrill of the Hunt I
    aliases: TFT6_Augment_ThrillOfTheHunt1
    rules: [{on: kill, effects: [{heal: $MissingHPHeal}]}]
  - {<<: *thrill, name: Thrill of the Hunt II, aliases: TFT6_Augment_ThrillOfTheHunt2}
  - &blessing
    name: Celestial Blessing I
    aliases: TFT6_Augment_CelestialBlessing1
    approximate: Only a hit at full health feeds the shield, and other shields count towards its cap.
    rules:
      - add: {vamp: $Omnivamp%}
      - &overheal
        on: hit
        if: missing_health = 0 and shield < $MaxShield
        effects: [{shield: "min($Omnivamp% * amount, $MaxShield - shield)", stacks: 1000}]
      - {<<: *overheal, on: ability_hit}
  - {<<: *blessing, name: Celestial Blessing II, aliases: TFT6_Augment_CelestialBlessing2}
  - {<<: *blessing, name: Celestial Blessing III, aliases: TFT6_Augment_CelestialBlessing3}
  - &weakspot
    name: Weakspot I
    aliases: TFT6_Augment_Weakspot
    approximate: Abilities ignore as much armor as attacks do.
    rules:
      - add: {penetration: $ArmorPenPercent%}
        on: hit
        effects: [{multiply: {healing_taken: 1 - $HealReductionPercent%}, name: wound, for: $Duration, to: target}]
  - {<<: *weakspot, name: Weakspot II, aliases: TFT6_Augment_Weakspot2}
  - {<<: *weakspot, name: Weakspot III, aliases: TFT6_Augment_Weakspot3}
  - &disintegrator
    name: Disintegrator I
    aliases: TFT6_Augment_Disintegrator1
    rules: [{on: hit, effects: [{damage: $MaxHPDamage% * target.max_health}]}]
  - {<<: *disintegrator, name: Disintegrator II, aliases: TFT6_Augment_Disintegrator2}
  - {<<: *disintegrator, name: Disintegrator III, aliases: TFT6_Augment_Disintegrator3}
  - &echo
    name: Luden's Echo I
    aliases: TFT6_Augment_LudensEcho1
    approximate: &late Its damage is that of the last stage, where most final boards stand.
    rules:
      - on: ability_hit
        if: casts > marks.echoed
        effects:
          - {mark: echoed, times: casts - marks.echoed, stacks: 1000}
          - {damage: $MagicDamage4, to: {around: target, within: 2, skip_target: true, pick: nearest}}
          - damage: $MagicDamage4
  - {<<: *echo, name: Luden's Echo II, aliases: TFT6_Augment_LudensEcho2}
  - {<<: *echo, name: Luden's Echo III, aliases: TFT6_Augment_LudensEcho3}
  - &electro
    name: Electrocharge I
    aliases: TFT6_Augment_Electrocharge1
    approximate: *late
    rules: [{on: hurt, if: crit = 1, cooldown: $ICD, effects: [{damage: $Damage4, to: {within: 1}}]}]
  - {<<: *electro, name: Electrocharge II, aliases: TFT6_Augment_Electrocharge2}
  - {<<: *electro, name: Electrocharge III, aliases: TFT6_Augment_Electrocharge3}
  - &wind
    name: Second Wind I
    aliases: TFT6_Augment_SecondWind1
    rules: [{on: start, effects: [{heal: $HealPercent% * missing_health, after: $Delay}]}]
  - {<<: *wind, name: Second Wind II, aliases: TFT6_Augment_SecondWind2}
  - name: Jeweled Lotus
    aliases: TFT6_Augment_JeweledLotus
    approximate: *crits
    rules: [{add: {crit_chance: $CritChance%, ability_crit: 1}}]
  - name: Ascension
    aliases: TFT6_Augment_Ascension
    rules: [{on: start, effects: [{add: {damage_dealt: $DamageAmp%}, after: $Delay}]}]
  - name: Sunfire Board
    aliases: TFT6_Augment_SunfireBoard
    rules:
      - holders: leader
        on: start
        effects:
          - to: enemies
            do:
              - {multiply: {healing_taken: 1 - $GrievousWoundsPercent%}, name: wound, for: $Duration}
              - {mark: burning, for: $Duration}
              - {damage: $TotalBurnPercent% * target.max_health, type: "true", over: $Duration}
  - name: First Aid Kit
    aliases: TFT6_Augment_FirstAidKit
    rules:
      - on: start
        effects: [{multiply: {support: &aid 1 + $HealShieldIncrease, lifesteal: *aid, vamp: *aid}}]
  - name: Underdogs
    aliases: TFT6_Augment_Underdogs
    rules:
      - on: interval
        every: 1
        if: allies < enemies
        effects: [{heal: "min($MissingHeal% * missing_health, $HealCap)"}]
  - name: Verdant Veil
    aliases: TFT6_Augment_VerdantVeil
    rules: [{on: start, effects: [{unstoppable: $Duration}, {mark: immune, for: $Duration}]}]

  # For the members of a trait
  - &runic
    name: Runic Shield I
    aliases: TFT6_Augment_ArcanistRunicShield1
    trait: Arcanist
    rules: [{on: start, effects: [{shield: $APShield * power, for: $ShieldDuration, after: 0.1}]}]
  - {<<: *runic, name: Runic Shield II, aliases: TFT6_Augment_ArcanistRunicShield2}
  - name: Spell Blade
    aliases: TFT6_Augment_ArcanistSpellBlade
    trait: Arcanist
    rules:
      - {on: cast, effects: [{mark: spellblade}]}
      - {on: hit, if: marks.spellblade > 0, effects: [{damage: $PercentAbilityPower * power}, {unmark: spellblade}]}
  - name: Concussive Blows
    aliases: TFT6_Augment_StrikerConcussiveBlows
    trait: Striker
    rules:
      - &concuss
        on: hit
        if: crit = 1 and target.marks.concussed = 0
        effects: [{stun: $StunDuration}, {mark: concussed, for: $StunCD, to: target}]
      - {<<: *concuss, on: ability_hit}
  - name: Overpower
    aliases: TFT6_Augment_StrikerOverpower
    trait: Striker
    rules: [{on: attack, every: $NumAttacks + 1, effects: [{add: {crit_chance: $CritChance%}, for: 0.05}]}]
  - name: Shrug It Off
    aliases: TFT6_Augment_BrawlerHPRegen1
    trait: Bruiser
    rules: [{on: interval, every: $TickRate, effects: [{heal: $RegenPerTick% * max_health}]}]
  - name: Armor Plating
    aliases: TFT6_Augment_ColossusArmorPlating
    trait: Colossus
    rules: [{on: low_health, below: $HealthThreshold1%, effects: [{invulnerable: $InvulnDuration}]}]
  - name: Irresistible Charm
    aliases: TFT6_Augment_DebonairIrresistible
    trait: Debonair
    rules: [{on: start, effects: [{multiply: {damage_taken: 1 - $DamageReduction%}}]}]
  - name: Hexnova
    aliases: TFT6_Augment_HextechHexnova
    trait: Hextech
    rules:
      - on: low_health
        below: $HealthThreshold%
        effects: [{boost: {mana: $PercentManaReave%}, name: reave, until: cast, to: {within: $HexRadius}}]
  - name: So Small
    aliases: TFT6_Augment_YordleSoSmall
    trait: Yordle
    rules: [{add: {dodge: $DodgeIncrease%}}]

  # Hearts and souls add to a trait's count.
  - {name: Arcanist Heart, aliases: TFT6_Augment_ArcanistTrait, counts: {Arcanist: 1}}
  - {name: Assassin Heart, aliases: TFT6_Augment_AssassinTrait, counts: {Assassin: 1}}
  - {name: Bodyguard Heart, aliases: TFT6_Augment_HeroTrait, counts: {Bodyguard: 1}}
  - {name: Bruiser Heart, aliases: TFT6_Augment_BruteTrait, counts: {Bruiser: 1}}
  - {name: Challenger Heart, aliases: TFT6_Augment_ChallengerTrait, counts: {Challenger: 1}}
  - {name: Chemtech Heart, aliases: TFT6_Augment_ChemtechTrait, counts: {Chemtech: 1}}
  - {name: Clockwork Heart, aliases: TFT6_Augment_ClockworkTrait, counts: {Clockwork: 1}}
  - {name: Debonair Heart, aliases: TFT6_Augment_DebonairTrait, counts: {Debonair: 1}}
  - {name: Enchanter Heart, aliases: TFT6_Augment_EnchanterTrait, counts: {Enchanter: 1}}
  - {name: Enforcer Heart, aliases: TFT6_Augment_EnforcerTrait, counts: {Enforcer: 1}}
  - {name: Hextech Heart, aliases: TFT6_Augment_HextechTrait, counts: {Hextech: 1}}
  - {name: Innovator Heart, aliases: TFT6_Augment_InnovatorTrait, counts: {Innovator: 1}}
  - {name: Mercenary Heart, aliases: TFT6_Augment_MercenaryTrait, counts: {Mercenary: 1}}
  - {name: Mutant Heart, aliases: TFT6_Augment_ExperimentalTrait, counts: {Mutant: 1}}
  - {name: Scholar Heart, aliases: TFT6_Augment_ScholarTrait, counts: {Scholar: 1}}
  - {name: Scrap Heart, aliases: TFT6_Augment_ScrapTrait, counts: {Scrap: 1}}
  - {name: Sniper Heart, aliases: TFT6_Augment_SniperTrait, counts: {Sniper: 1}}
  - {name: Socialite Heart, aliases: TFT6_Augment_SocialiteTrait, counts: {Socialite: 1}}
  - {name: Striker Heart, aliases: TFT6_Augment_StrikerTrait, counts: {Striker: 1}}
  - {name: Syndicate Heart, aliases: TFT6_Augment_SyndicateTrait, counts: {Syndicate: 1}}
  - {name: Twinshot Heart, aliases: TFT6_Augment_TwinshotTrait, counts: {Twinshot: 1}}
  - {name: Clockwork Soul, aliases: TFT6_Augment_ClockworkTrait2, counts: {Clockwork: 2}}
  - {name: Enchanter Soul, aliases: TFT6_Augment_EnchanterTrait2, counts: {Enchanter: 2}}
  - {name: Mercenary Soul, aliases: TFT6_Augment_MercenaryTrait2, counts: {Mercenary: 2}}
  - {name: Scholar Soul, aliases: TFT6_Augment_ScholarTrait2, counts: {Scholar: 2}}
  - {name: Scrap Soul, aliases: TFT6_Augment_ScrapTrait2, counts: {Scrap: 2}}
  - {name: Socialite Soul, aliases: TFT6_Augment_SocialiteTrait2, counts: {Socialite: 2}}
  - {name: Twinshot Soul, aliases: TFT6_Augment_TwinshotTrait2, counts: {Twinshot: 2}}

  # Crests and crowns give emblems, which count on the units that hold them.
  - {name: Arcane Crest, aliases: TFT6_Augment_ArcanistEmblem}
  - {name: Assassin Crest, aliases: TFT6_Augment_AssassinEmblem}
  - {name: Bodyguard Crest, aliases: TFT6_Augment_HeroEmblem}
  - {name: Bruiser Crest, aliases: TFT6_Augment_BruteEmblem}
  - {name: Challenger Crest, aliases: TFT6_Augment_ChallengerEmblem}
  - {name: Chemtech Crest, aliases: TFT6_Augment_ChemtechEmblem}
  - {name: Debonair Crest, aliases: TFT6_Augment_DebonairEmblem}
  - {name: Hextech Crest, aliases: TFT6_Augment_HextechEmblem}
  - {name: Mercenary Crest, aliases: TFT6_Augment_MercenaryEmblem}
  - {name: Mutant Crest, aliases: TFT6_Augment_ExperimentalEmblem}
  - {name: Scholar Crest, aliases: TFT6_Augment_ScholarEmblem}
  - {name: Scrap Crest, aliases: TFT6_Augment_ScrapEmblem}
  - {name: Sniper Crest, aliases: TFT6_Augment_SniperEmblem}
  - {name: Striker Crest, aliases: TFT6_Augment_StrikerEmblem}
  - {name: Syndicate Crest, aliases: TFT6_Augment_SyndicateEmblem}
  - {name: Arcanist Crown, aliases: TFT6_Augment_ArcanistEmblem2}
  - {name: Assassin Crown, aliases: TFT6_Augment_AssassinEmblem2}
  - {name: Bodyguard Crown, aliases: TFT6_Augment_HeroEmblem2}
  - {name: Bruiser Crown, aliases: TFT6_Augment_BruteEmblem2}
  - {name: Challenger Crown, aliases: TFT6_Augment_ChallengerEmblem2}
  - {name: Chemtech Crown, aliases: TFT6_Augment_ChemtechEmblem2}
  - {name: Debonair Crown, aliases: TFT6_Augment_DebonairEmblem2}
  - {name: Hextech Crown, aliases: TFT6_Augment_HextechEmblem2}
  - {name: Mutant Crown, aliases: TFT6_Augment_ExperimentalEmblem2}
  - {name: Sniper Crown, aliases: TFT6_Augment_SniperEmblem2}
  - {name: Striker Crown, aliases: TFT6_Augment_StrikerEmblem2}
  - {name: Syndicate Crown, aliases: TFT6_Augment_SyndicateEmblem2}

  # These act between fights. The units and items that they gave are on the board.
  - {name: Ancient Archives, aliases: TFT6_Augment_TomeOfTraits1}
  - {name: Band of Thieves, aliases: TFT6_Augment_BandOfThieves1}
  - {name: Clear Mind, aliases: TFT6_Augment_ClearMind}
  - {name: Component Grab Bag, aliases: TFT6_Augment_ComponentGrabBag}
  - {name: Dominance, aliases: TFT6_Augment_Dominance}
  - {name: Four Score, aliases: TFT6_Augment_FourScore}
  - {name: Future Sight II, aliases: TFT6_Augment_FuturePeepers2}
  - {name: Future Sight, aliases: TFT6_Augment_FuturePeepers}
  - {name: Golden Gifts I, aliases: TFT6_Augment_GoldenGifts1}
  - {name: Golden Gifts II, aliases: TFT6_Augment_GoldenGifts2}
  - {name: Golden Ticket, aliases: TFT6_Augment_GachaAddict}
  - {name: High End Shopping, aliases: TFT6_Augment_HighEndShopping}
  - {name: High Five, aliases: TFT6_Augment_HighFive}
  - {name: High Roller, aliases: TFT6_Augment_GrandGambler}
  - {name: Hyper Roll, aliases: TFT6_Augment_HyperRoll}
  - {name: Item Grab Bag I, aliases: TFT6_Augment_ItemGrabBag1}
  - {name: Item Grab Bag II, aliases: TFT6_Augment_ItemGrabBag2}
  - {name: Junkyard, aliases: TFT6_Augment_ScrapDumpsterDiving}
  - {name: Level Up!, aliases: TFT6_Augment_MaxLevel10}
  - {name: March of Progress, aliases: TFT6_Augment_SlowAndSteady}
  - {name: Metabolic Accelerator, aliases: TFT6_Augment_MetabolicAccelerator}
  - {name: New Recruit, aliases: TFT6_Augment_ForceOfNature}
  - {name: Pandora's Items, aliases: TFT6_Augment_PandorasItems}
  - {name: Payday, aliases: TFT6_Augment_SyndicatePayday}
  - {name: Pirates, aliases: TFT6_Augment_MercenaryPirates}
  - {name: Portable Forge, aliases: TFT6_Augment_PortableForge}
  - {name: Radiant Relics, aliases: TFT6_Augment_RadiantRelics}
  - {name: Recombobulator, aliases: TFT6_Augment_Recombobulator}
  - {name: Rich Get Richer, aliases: TFT6_Augment_RichGetRicher}
  - {name: Salvage Bin, aliases: TFT6_Augment_SalvageBin}
  - {name: The Golden Egg, aliases: TFT6_Augment_TheGoldenEgg}
  - {name: Thieving Rascals, aliases: TFT6_Augment_ThievingRascals}
  - {name: Three's Company, aliases: TFT6_Augment_ThreesCompany}
  - {name: Tiny Titans, aliases: TFT6_Augment_TinyTitans}
  - {name: Trade Sector, aliases: TFT6_Augment_TradeSector}
  - {name: Treasure Trove I, aliases: TFT6_Augment_TreasureTrove1}
  - {name: Treasure Trove II, aliases: TFT6_Augment_TreasureTrove2}
  - {name: Treasure Trove III, aliases: TFT6_Augment_TreasureTrove3}
  - {name: True Twos, aliases: TFT6_Augment_TrueTwos}
  - {name: Windfall, aliases: TFT6_Augment_Windfall}
  - {name: Wise Spending, aliases: TFT6_Augment_ThriftShop}
