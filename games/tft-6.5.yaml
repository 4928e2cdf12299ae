# yaml-language-server: $schema=game.schema.json
#
# Teamfight Tactics Set 6.5, by Riot Games. This file declares mechanics alone.
# Costs, traits, stats, tiers and every $variable that is not under "vars" come
# from the CommunityDragon file given with --data, so any patch of the set loads.
#
# Numbers written here either stand only in the prose of Riot's descriptions,
# or are estimates that the entry's "approximate" note owns up to.
format: 1
name: TFT Set 6.5
data: {format: communitydragon, set: "6"}

approximate:
  - Items and augments are left out. A board's surplus trait counts are honoured, but no unit carries the extra trait.
  - Match history holds no positions, so every unit stands where its role puts it.
  - Missiles and attacks land at once. Every cast takes half a second, every unit walks two hexes a second, and mana is not locked after a cast.
  - Mana from damage is 6% of it before defences, an estimate of the real mix of before and after.
  - Overtime starts at 30 seconds with estimated bonuses, and a fight still on at 45 is a draw.
  - A takedown counts only for the unit that dealt the last blow.

board: {shape: hex, columns: 7, rows: 4, team_size: 10, item_slots: 3}

combat:
  time_limit: 45
  timeout: draw
  procs: chance
  mana_per_attack: 10
  mana_per_damage: 0.06
  mana_per_hit_cap: 42.5

stars:
  max: 3
  growth: {health: 1.8, attack: 1.8}

mining:
  max_star_by_cost: [3, 3, 3, 2, 2]
  rare: {star: 3, at_most: 2, cheapest: true}
  without: [Alistar, Cho'Gath, Galio, Veigar] # See Colossus and Veigar below.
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
    effects: [{after: 30, to: allies, boost: {attack_speed: 200%, power: 100%}, add: {healing_taken: -66%}}]

traits:
  # Origins
  - name: Chemtech
    kind: origin
    rules:
      - on: low_health
        below: $HealthThreshold%
        effects:
          - {boost: {attack_speed: $AttackSpeed%}, add: {damage_taken: -$DamageReduction%}, for: $Duration}
          - {heal: $HealthRegen% * $Duration * max_health, over: $Duration}
  - name: Clockwork
    kind: origin
    approximate: Counts three augments.
    rules: [{holders: team, boost: {attack_speed: $AttackSpeedBonus + 3 * $BonusPerAugment}}]
  - name: Debonair
    kind: origin
    approximate: VIP bonuses are left out.
    rules: [{add: {health: $Health, power: $AbilityPower%}}]
  - name: Enforcer
    kind: origin
    approximate: The stun lasts its full time; losing health does not end it.
    rules: [{holders: leader, on: start, effects: [{stun: $DetainDuration, after: 0.05, to: {highest: target.health}}]}]
  - name: Glutton
    kind: origin
    approximate: Feeding happens between fights, and is left out.
  - name: Hextech
    kind: origin
    approximate: Counts three augments. The bonus damage works behind any shield.
    rules:
      - on: start
        effects:
          - {shield: $ShieldAmount * (1 + 3 * $BonusPercentPerAugment%), for: $ShieldDuration, times: 10, every: $Frequency}
      - {on: hit, if: shield > 0, effects: [{damage: $MagicDamage * (1 + 3 * $BonusPercentPerAugment%)}]}
  - name: Mastermind
    kind: origin
    approximate: The mana goes to the two nearest allies.
    rules: [{holders: leader, on: start, effects: [{mana: $ManaGrant, to: {who: other_allies, count: 2}}]}]
  - name: Mercenary
    kind: origin
    approximate: Its loot comes between fights, and is left out.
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
      - {pieces: Jinx, on: kill, effects: [{boost: {attack_speed: $JinxEmpoweredAS}, for: $JinxASDuration}]}
  - name: Scrap
    kind: origin
    approximate: Without items, the shield counts an estimated eight components, and none is upgraded.
    rules: [{holders: team, on: start, effects: [{shield: 8 * $HPShieldAmount}]}]
  - name: Socialite
    kind: origin
    approximate: The spotlight falls on the ally with the highest attack damage a second.
    rules:
      - holders: leader
        on: start
        effects:
          - to: {who: allies, highest: target.attack * target.attack_speed}
            do:
              - add: {damage_dealt: $DamagePercent, vamp: $OmnivampPercent}
              - {mana: 2 * $ManaPerSecond, after: 2, times: 22, every: 2}
  - name: Syndicate
    kind: origin
    approximate: At the first tier the cloak stays on the dearest Syndicate, not the most wounded.
    rules:
      - {tiers: 1, holders: leader, add: {armor: $Armor, resist: $MagicResist, vamp: $PercentOmnivamp%}}
      - {tiers: 2, add: {armor: $Armor, resist: $MagicResist, vamp: $PercentOmnivamp%}}
      - tiers: 3
        holders: team
        add:
          armor: $Armor * (1 + $SyndicateIncrease)
          resist: $MagicResist * (1 + $SyndicateIncrease)
          vamp: $PercentOmnivamp% * (1 + $SyndicateIncrease)
  - name: Yordle
    kind: origin
    approximate: Free Yordles come between fights, and are left out.
    rules:
      - {tiers: 2, boost: {mana: -$PercentManaReduction%}}
      - {tiers: 2, holders: non_members, pieces: Veigar, boost: {mana: -$PercentManaReduction%}}
  - name: Yordle-Lord
    kind: origin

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
    approximate: The taunt comes after 1.5 seconds and lasts 2, both estimates.
    rules:
      - add: {armor: $BonusArmor}
      - {on: start, effects: [{after: 1.5, do: [{shield: $ShieldAmount}, {taunt: 2, to: {within: 1}}]}]}
  - name: Bruiser
    kind: class
    rules:
      - {holders: team, add: {health: $BonusHealth}}
      - add: {health: $BonusHealth}
  - name: Challenger
    kind: class
    approximate: The dash to a new target is left out.
    rules:
      - boost: {attack_speed: $BonusAS%}
      - {on: kill, effects: [{boost: {attack_speed: $BonusAS%}, for: $BurstDuration}]}
  - name: Colossus
    kind: class
    approximate: A Colossus takes two team slots, but counts here as one piece. That would favour it, so mining leaves the Colossi out.
    rules:
      - {tiers: [0, 1], add: {health: $BonusHealthTooltip}, on: start, effects: [{unstoppable: 60}]}
      - add: {damage_taken: -$DamageReduction}
  - name: Enchanter
    kind: class
    rules:
      - {holders: team, add: {resist: $MagicResistance}}
      - add: {support: $HealShieldBoost}
  - name: Innovator
    kind: class
    approximate: The data file does not name the growth for each star, which was picked out by its value.
    rules:
      - tiers: 1
        holders: leader
        on: start
        effects:
          - summon: Mechanical Scarab
            do: &built
              - boost: {health: "${97ea7bfc} * stars.Innovator", attack: "${97ea7bfc} * stars.Innovator"}
      - {tiers: 2, holders: leader, on: start, effects: [{summon: Mechanical Bear, do: *built}]}
      - {tiers: 3, holders: leader, on: start, effects: [{summon: Mechanical Dragon, do: *built}]}
  - name: Scholar
    kind: class
    rules: [{holders: leader, on: start, effects: [{mana: $ManaPerTick, to: allies, after: $TickRate, times: 30, every: $TickRate}]}]
  - name: Sniper
    kind: class
    approximate: The bonus for distance applies to attacks, not to abilities.
    rules:
      - {tiers: [0, 1, 2, 3], add: {range: $HexRangeIncrease}}
      - {on: hit, effects: [{damage: $PercentDamageIncrease% * (distance - 1) * attack, type: physical}]}
  - name: Striker
    kind: class
    rules: [{add: {attack: $ADBoost}}]
  - name: Transformer
    kind: class
    approximate: Jayce always fights in his melee form.
  - name: Twinshot
    kind: class
    rules:
      - add: {attack: $BonusAD}
      - {on: attack, chance: $ProcChance%, effects: [{strike: true}]}
      - {on: cast, chance: $ProcChance%, effects: [{recast: true, to: {pick: nearest}}]}

pieces:
  - name: Ahri
    approximate: All her orbs follow one line.
    ability:
      name: Orbs of Deception
      effects:
        - damage: $Damage * power * (1 + $MultiOrbDamage * $SpiritFireStacks * (casts - 1))
          to: {shape: line, within: $HexRange}
          times: 2
          every: 0.75
  - name: Alistar
    ability:
      name: Pulverize
      effects:
        - push: 1
        - leap: beside
        - {to: {within: $Radius}, do: [{damage: $Damage * power}, {stun: $StunDuration}]}
  - name: Ashe
    approximate: Each enemy in the cone takes a quarter of the arrows.
    ability:
      name: Volley
      effects:
        - to: {shape: cone, count: 4}
          do:
            - {damage: $NumOfArrows / 4 * $ADPercent * attack, type: physical}
            - {boost: {attack_speed: -$ASReduction%}, for: $Duration * power}
  - name: Blitzcrank
    approximate: The knock-up is added to the stun, and allies do not switch to his target.
    ability:
      name: Rocket Grab
      anywhere: true
      effects: [{to: {pick: farthest}, do: [{pull: true}, {damage: $Damage * power}, {stun: $StunDuration + 1}]}]
  - name: Brand
    ability:
      name: Sear
      effects:
        - to: {pick: nearest}
          do:
            - {if: target.marks.ablaze > 0, do: [{damage: $BonusDamage * power}, {stun: $StunDuration}]}
            - damage: $Damage * power
            - {mark: ablaze, for: $BlazeDuration}
  - name: Braum
    ability:
      name: Vault Breaker
      effects:
        - {to: {within: 2}, do: &breaker [{damage: $Damage * power}, {stun: $StunDuration}]}
        - {to: {shape: line, where: distance > 2}, do: *breaker}
  - name: Caitlyn
    ability:
      name: Ace in the Hole
      effects: [{to: {pick: farthest}, do: [{damage: $Damage * power, to: {shape: line, pick: nearest}}]}]
  - name: Camille
    ability:
      name: Defensive Sweep
      effects:
        - {shield: $Shield * power, for: $ShieldDuration}
        - {damage: $Damage * power, to: {shape: cone, within: 2}}
    rules: [{on: attack, if: shield > 0, effects: [{heal: $HealingPerAttack * power}]}]
  - name: Cho'Gath
    approximate: Stacks of Feast from earlier fights are left out.
    ability:
      name: Feast
      effects:
        - to: {within: 1, lowest: target.health}
          do:
            - damage: $Damage * power
            - {boost: {health: $BonusHealthOnKill}, stacks: $MaxFeastStacks, to: self, if: target.health = 0}
  - name: Corki
    ability: {name: Bombardment, effects: [{damage: $RocketDamage * power, to: {within: 1, around: target}}]}
  - name: Darius
    ability:
      name: Decimate
      effects: [{damage: $Damage * power, to: {within: $HexRange}}, {heal: $Heal * power * hits}]
  - name: Draven
    approximate: He catches every axe, and spins one at a time.
    ability: {name: Spinning Axes, cast_time: 0, effects: [{mark: spinning, for: $BuffDuration}]}
    rules:
      - add: {penetration: $PassiveArmorPenPercent%}
      - on: hit
        if: marks.spinning > 0
        every: 2
        effects: [{damage: $ADMult * attack + $Damage * power, type: physical}, {mark: spinning, for: $BuffDuration}]
  - name: Ekko
    role: flank
    ability:
      name: Parallel Convergence
      effects:
        - to: {pick: crowded}
          do:
            - after: $FieldDelay
              to: {within: $HexRadius, around: target}
              do: [{damage: $Damage * power}, {boost: {attack_speed: -$ASSlow}, for: $SlowDuration}]
            - after: $FieldDelay
              to: {who: allies, within: $HexRadius, around: target}
              boost: {attack_speed: $BonusAS * power}
              for: $BuffDuration
  - name: Ezreal
    ability:
      name: Mystic Shot
      effects:
        - {damage: $PercentAD * attack + $BonusDamage, type: physical}
        - {boost: {attack_speed: $ASBoost * power}, stacks: $MaxStacks}
  - name: Galio
    ability:
      name: Colossal Entrance
      cast_time: 1.5
      effects:
        - invulnerable: 1.5
        - after: 1.5
          to: {pick: crowded}
          do:
            - leap: beside
            - to: {within: $HexRadius}
              do: [{damage: $Damage * power + $MaxHealthPercent * max_health}, {stun: $StunDuration}]
    rules: [{on: hit, if: crit = 1, effects: [{damage: $CritBonusDamage * power, to: {within: 1, around: target}}]}]
  - name: Gangplank
    approximate: Plundered gold is left out.
    ability: {name: Parrrley, effects: [{damage: $ADPercent * attack + $Damage * power, type: physical}]}
  - name: Gnar
    ability:
      name: GNAR!
      effects:
        - if: casts = 1
          add: {health: $TransformHealth * power, range: 1 - range, mana: -$TransformManaReduc}
        - to: {pick: farthest, within: 3}
          do: [{damage: $ADPercent * attack + $Damage, type: physical, to: {shape: line, within: 3}}]
  - name: Illaoi
    approximate: She heals from the damage that she deals while linked, not from all that her target takes.
    ability:
      name: Harsh Lesson
      effects: [{add: {vamp: $PercentHealing}, for: $Duration}, {damage: $MagicDamage * power}]
  - name: Irelia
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
    approximate: The data file has no numbers for his ability; those here are estimates, for his melee form.
    vars: {Slam: [1.6, 1.7, 10], Shield: [375, 550, 3000], Shred: 50%}
    ability:
      name: Mercury Hammer
      effects:
        - {shield: $Shield * power, for: 3}
        - to: {within: 2}
          do: [{boost: {armor: -$Shred, resist: -$Shred}, for: 5}, {damage: $Slam * attack, type: physical}]
  - name: Jhin
    approximate: >-
      Bonus attack speed turns into attack damage once, at the start. His four shots come
      during one long cast, and the fourth is always a plain critical strike.
    ability:
      name: Curtain Call
      cast_time: 4 / $AttackSpeed
      effects:
        - times: 3
          every: 1 / $AttackSpeed
          if: health > 0
          to: {pick: nearest}
          do: [{damage: $PercentAttackDamage * attack, type: physical, falloff: $DamageFalloff, to: {shape: line}}]
        - after: 3 / $AttackSpeed
          if: health > 0
          to: {pick: nearest}
          do:
            - damage: $PercentAttackDamage * attack * crit_damage * (1 + $BonusDamage * (1 - target.health_share))
              type: physical
              falloff: $DamageFalloff
              to: {shape: line}
    rules:
      - on: start
        effects:
          # The data file gives him a base of two attacks a second, which the passive replaces.
          - add: {attack: 100 * $ADFromAttackSpeed * (attack_speed / 2 - 1), attack_speed: $AttackSpeed - 2}
            boost: {attack_speed: 1 - attack_speed / 2}
  - name: Jinx
    approximate: The burn hits enemies only. Rockets add their splash to her usual attack, on her usual target.
    ability:
      name: Super Mega Death Rocket
      cast_time: 1.5
      effects:
        - invulnerable: 1.5
        - mark: rockets
        - add: {mana: 10000}
        - after: 1.5
          to: {pick: crowded}
          do:
            - {damage: $Damage * power * $FalloffPercent, to: {within: $OuterRadius, around: target}}
            - to: {within: $InnerRadius, around: target}
              do:
                - damage: $Damage * power * (1 - $FalloffPercent)
                - {damage: $PercentBurn% * $HexDuration * target.max_health, type: "true", over: $HexDuration}
                - {add: {healing_taken: -50%}, for: $HexDuration}
    rules:
      - on: hit
        if: marks.rockets > 0
        effects:
          - {damage: ($RocketLauncherPercentAD - 1) * attack, type: physical}
          - {damage: $RocketLauncherPercentAD * attack, type: physical, to: {within: 1, around: target, skip_target: true}}
  - name: Kai'Sa
    ability:
      name: Icathian Monsoon
      cast_time: $FakeCastTime
      effects:
        - {leap: away, to: {pick: nearest}}
        - {damage: ($NumMissiles + attacks) * $Damage * power, split: true, to: enemies}
  - name: Kassadin
    approximate: The higher mana cost lasts five seconds, not until the next cast.
    ability:
      name: Null Sphere
      effects:
        - damage: $Damage * power
        - {boost: {mana: $ManaReave}, for: 5, to: target}
        - {shield: $ShieldAmount * power, for: $Duration}
        - {add: {damage_taken: -$DamageReduction}, for: $Duration}
  - name: Kha'Zix
    role: flank
    approximate: The higher mana cost lasts five seconds, not until the next cast.
    ability:
      name: Void Assault
      effects:
        - to: {lowest: target.health}
          do:
            - leap: beside
            - {damage: $ADPercent * attack + $Damage * power, type: physical}
            - {boost: {mana: $ManaReave%}, for: 5}
  - name: Leona
    ability:
      name: Solar Eclipse
      effects:
        - {shield: $Shielding * power, for: $Duration}
        - {add: {armor: $BonusStats, resist: $BonusStats}, for: $Duration, to: {who: allies, within: 2}}
  - name: Lucian
    ability:
      name: Relentless Pursuit
      effects:
        - {leap: away, if: distance < 2}
        - {damage: $Damage * power, to: {pick: nearest}, times: $NumShots}
  - name: Lulu
    ability:
      name: Wild Growth
      anywhere: true
      effects:
        - to: {who: allies, lowest: target.health_share, count: $NumAllies}
          do:
            - {heal: $BonusHealth * power, if: target.marks.enlarged > 0}
            - {add: {health: $BonusHealth * power}, if: target.marks.enlarged = 0}
            - mark: enlarged
            - {stun: $CCDuration, to: {within: 1, around: target}}
  - name: Malzahar
    approximate: The visions do not spread when their victim dies.
    ability:
      name: Malefic Visions
      effects:
        - to: {lowest: 100 * target.marks.visions + distance}
          do:
            - {mark: visions, for: $Duration}
            - {boost: {resist: -$MRShred}, for: $Duration}
            - {damage: $Damage * power, over: $Duration, every: $TickRate}
  - name: Miss Fortune
    approximate: The rain covers one hex around her target, over an estimated two seconds.
    ability:
      name: Make it Rain
      effects:
        - to: {within: 1, around: target}
          do:
            - {damage: $MagicDamage * power, over: 2, every: 0.5}
            - {add: {healing_taken: -$HealingReduction%}, for: $HealingReductionDuration}
  - name: Morgana
    ability:
      name: Soul Shackles
      effects:
        - {shield: $ShieldAmount * power, for: $ShieldDuration}
        - {damage: $DamagePerSecond * power, to: {within: $Radius}, times: $ShieldDuration, every: 1, if: shield > 0}
        - after: $ShieldDuration - 0.05
          if: health > 0
          do: [{stun: $StunDuration, to: {within: $Radius}, if: shield > 0}, {mana: $RefundedMana, if: shield = 0}]
  - name: Nocturne
    role: flank
    ability:
      name: Unspeakable Horror
      effects: [{stun: $StunDuration}, {damage: $Damage * power, over: $StunDuration}]
  - name: Orianna
    approximate: The brief knock-up is half a second, and enemies are not drawn in.
    ability:
      name: "Command: Shockwave"
      effects:
        - to: {pick: crowded}
          do:
            - {shield: $ShieldAmount * power, for: $Duration, to: {who: allies, within: 2, around: target}}
            - {stun: $StunDuration, to: {within: 1, around: target}}
            - {to: {within: 2, around: target}, do: [{damage: $Damage * power}, {stun: 0.5}]}
  - name: Poppy
    ability:
      name: Buckler Toss
      effects:
        - {damage: $PercentArmorDamage * armor, to: {pick: farthest}}
        - shield: $ShieldAmount * power
  - name: Quinn
    ability:
      name: Disarming Assault
      effects:
        - to: {highest: target.attack_speed}
          do: [{to: {within: 1, around: target}, do: [{damage: $BonusDamage * power}, {disarm: $DisarmDuration}]}]
  - name: Rek'Sai
    ability:
      name: Furious Bite
      effects:
        - heal: ($Heal + ($HealBonus - $Heal) * target.marks.bitten) * power
        - {mark: bitten, to: target}
        - {damage: $ADPercent * attack + $Damage, type: physical}
  - name: Renata Glasc
    approximate: The wave is a cone, and the poison outlasts her.
    ability:
      name: Toxic Wave
      effects:
        - to: {pick: crowded, within: $SpellRange}
          do:
            - to: {shape: cone, within: $SpellRange, count: 4}
              do:
                - {damage: $DamagePerSecond * $Duration * power, over: $Duration}
                - {boost: {attack_speed: -$ASReduction%}, for: $Duration}
  - name: Sejuani
    ability:
      name: Fury of the North
      effects:
        - damage: $MagicDamage * power
        - stun: $StunDuration
        - {add: {armor: $DefensiveStats, resist: $DefensiveStats}, for: $Duration}
  - name: Senna
    ability:
      name: Piercing Darkness
      effects:
        - {damage: $PercentAD * attack + $Damage, type: physical, to: {shape: line}}
        - {heal: $PercentHealing * power * dealt, to: {who: allies, lowest: target.health_share}}
  - name: Seraphine
    approximate: The song is a cone, and reaches at most four of each side.
    ability:
      name: Encore
      effects:
        - to: {pick: crowded}
          do:
            - {damage: $Damage * power, to: {shape: cone, count: 4}}
            - to: {who: allies, shape: cone, count: 4}
              do: [{heal: $Heal * power}, {boost: {attack_speed: $ASBonus}, for: $ASBonusDuration}]
  - name: Silco
    ability:
      name: Unstable Concoction
      anywhere: true
      effects:
        - to: {who: other_allies, lowest: target.health, count: $NumTargets, where: target.marks.unstable = 0}
          do:
            - mark: unstable
            - boost: {health: $MaxHealth, attack_speed: $AttackSpeed}
            - unstoppable: $Duration
            - after: $Duration
              if: target.health > 0
              do: [{damage: $Damage * power, to: {within: 1, around: target}}, {execute: true}]
  - name: Singed
    approximate: The target is pushed two hexes, not flung at the largest group.
    ability:
      name: Fling
      effects:
        - push: 2
        - stun: $StunDuration
        - {to: {within: 1, around: target}, do: [{damage: $Damage * power}, {stun: $AoEStunDuration}]}
  - name: Sivir
    ability:
      name: Ricochet
      cast_time: 0
      effects: [{boost: {attack_speed: $BonusAttackSpeed * power}, for: $Duration}, {mark: ricochet, for: $Duration}]
    rules:
      - on: hit
        if: marks.ricochet > 0
        effects:
          - damage: $PercentDamage * attack
            type: physical
            to: {shape: chain, count: $NumBounces, within: $BounceRange, skip_target: true}
  - name: Swain
    ability:
      name: Death's Hand
      effects: [{damage: $BaseDamage * power, to: {shape: cone, within: 2}}, {heal: $Healing * power * hits}]
  - name: Syndra
    approximate: The thrown enemy is pushed three hexes straight back.
    ability:
      name: Force of Will
      effects:
        - to: {pick: nearest}
          do: [{push: 3}, {stun: $StunDuration}, {damage: $Damage * power, to: {within: 1, around: target}}]
  - name: Tahm Kench
    approximate: >-
      The victim is stunned and hidden where it stands, and is not spat out. One that is
      immune to control takes the full damage.
    ability:
      name: Devour
      cast_time: $BellyDuration
      effects:
        - {stun: $BellyDuration + $StunDuration}
        - {hide: $BellyDuration, to: target}
        - {damage: $Damage * power, over: $BellyDuration, every: $TickRate}
        - {add: {damage_taken: -$DamageReduction}, for: $BellyDuration}
  - name: Talon
    role: flank
    approximate: Every third attack adds a bleed, whoever the earlier two hit.
    rules:
      - on: hit
        if: target.marks.bleeding = 0
        effects: [{mark: bleeding, to: target}, {damage: $Damage * power, over: $BleedDuration}]
      - {on: hit, every: 3, effects: [{damage: $Damage * power, over: $BleedDuration}]}
  - name: Tryndamere
    ability:
      name: Spinning Slash
      effects:
        - to: {pick: crowded, within: 2}
          do:
            - {damage: $SpinDamage * attack + $BaseSpinDamage * power, type: physical, to: {shape: cone, within: 2}}
            - leap: behind
        - {mark: empowered, times: 3, stacks: 3}
    rules:
      - on: hit
        if: marks.empowered > 0
        effects: [{damage: $BonusAAPercent * attack, type: physical}, {unmark: empowered}]
  - name: Twitch
    role: flank
    ability:
      name: Piercing Bolt
      effects:
        - to: {shape: line}
          do:
            - {damage: $PercentAttackDamage * attack + $BaseDamage * power, type: physical}
            - {add: {healing_taken: -$GWStrength}, for: $GWDuration}
  - name: Veigar
    approximate: >-
      The data file has no description; each strike hits a random enemy. Mining leaves him out,
      since a player gets him only with every Yordle at three stars.
    ability:
      name: Dark Matter
      effects: [{damage: $Damage * power, to: {pick: random}, times: $NumStrikes, every: 0.15}]
  - name: Vex
    ability:
      name: Personal Space
      effects:
        - {shield: $ShieldAmount * power * (1 + $ShieldAmp * marks.broken), for: $ShieldDuration}
        - after: $ShieldDuration - 0.05
          if: health > 0
          do:
            - {damage: $ShieldDamage * power * (1 + $ShieldAmp * marks.broken), to: {within: 2}}
            - {damage: $BonusDamage * power, to: {within: 2}, if: shield > 0}
            - {mark: broken, stacks: 20, if: shield = 0}
  - name: Vi
    approximate: The dash of her second cast is left out.
    ability:
      name: Piltover Pulverizer
      effects:
        - {shield: $Shield * power, for: $ShieldDuration}
        - {mark: combo, stacks: 3}
        - {damage: $Damage * power, to: {shape: cone, within: 2}, if: marks.combo < 3}
        - if: marks.combo = 3
          do: [{damage: $DamageFinal * power, to: {within: $AoEHexRadius, around: target}}, {unmark: combo, times: 3}]
  - name: Viktor
    approximate: Each ray runs from him through a random enemy, and shields are not destroyed.
    ability:
      name: Chaos Rays
      effects: [{to: {pick: random}, times: $NumLasers, do: [{damage: $DamageAmount * power, to: {shape: line}}]}]
    rules: [{on: hit, effects: [{boost: {armor: -$ArmorReduction}, for: $ShredDuration, to: target}]}]
  - name: Warwick
    rules: [{on: hit, effects: [{damage: $PercentHealth * power * target.health}, {heal: $HealAmount * power}]}]
  - name: Zac
    approximate: The damage reduction lasts an estimated second.
    ability:
      name: Yoink!
      cast_time: 1
      effects:
        - {add: {damage_taken: -$DamageReduction%}, for: 1}
        - {to: {pick: farthest, count: 2, within: 3}, do: [{pull: true}, {damage: $Damage * power}]}
  - name: Zeri
    approximate: Her bullets all hit her target. While charged they also pierce along that line, and she does not dash.
    ability: {name: Lightning Crash, cast_time: 0, effects: [{mark: charged, for: $Duration}]}
    rules:
      - boost: {attack: $NumBullets * $PercentAD - 1}
      - {on: hit, effects: [{damage: $NumBullets * $BonusOnHit * power}]}
      - on: hit
        if: marks.charged > 0
        effects:
          - to: {shape: line, skip_target: true}
            do: [{damage: attack, type: physical}, {damage: $NumBullets * $BonusOnHit * power}]
  - name: Ziggs
    ability:
      name: Mini Inferno Bomb
      effects:
        - {damage: $Damage * power, after: 1}
        - {damage: $Damage * power / 2, after: 1, to: {within: 1, around: target, skip_target: true}}
  - name: Zilean
    ability:
      name: Time Bomb
      effects:
        - to: {pick: nearest}
          do:
            - stun: $StunDuration
            - after: $StunDuration
              to: {within: 1, around: target}
              do: [{damage: $Damage * power}, {boost: {attack_speed: -$Slow}, for: $SlowDuration}]
  - name: Zyra
    approximate: The vines take the row of the most crowded enemy.
    ability:
      name: Grasping Spines
      effects:
        - to: {pick: crowded}
          do: [{to: {shape: row, around: target}, do: [{damage: $Damage * power}, {stun: $StunDuration}]}]

summons:
  - name: Mechanical Scarab
    approximate: It guards itself alone, and answers one attacker a second.
    ability:
      name: Reflective Barrier
      effects:
        - {add: {damage_taken: -$DamageReducedPercent}, for: $DamageReducedDuration}
        - {mark: barrier, for: $DamageReducedDuration}
        - {taunt: $DamageReducedDuration, to: {where: distance <= target.range}}
    rules: [{on: struck, if: marks.barrier > 0, cooldown: 1, effects: [{damage: $DamageAmount * power}]}]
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
      - {on: start, effects: [{unstoppable: 60}]}
      - {on: hit, every: 3, effects: [{damage: $BonusLightningDamage * power, to: {shape: chain, count: $NumEnemies}}]}
