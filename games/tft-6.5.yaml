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
  - Augments are left out. The trait counts that they add to a board are honoured, but no unit carries the extra trait.
  - Match history holds no positions, so every unit stands where its role puts it. An item that players place for acts on the units that they usually choose.
  - A unit has one burn, one cut to its armor and one to its magic resist at a time. The first stays until it ends, and is not renewed.
  - Slows subtract from bonus attack speed, and do not multiply the total. Auras are renewed once a second.
  - Missiles and attacks land at once. Every cast takes half a second, and every unit walks two hexes a second.
  - A cast locks mana for a second, or while the shield or stance that it gives lasts. The data file does not say which abilities do the latter.
  - Abilities that deal physical damage can strike critically without an item, which the data file does not say either.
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
    effects: [{after: 30, to: allies, boost: {attack_speed: 200%, power: 100%, healing_taken: -66%}}]
  - {on: cast, effects: [&lock {boost: {mana_gain: -100%}, for: 1}]}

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
    approximate: The Debonair with the most items is always the VIP.
    rules:
      - add: {health: $Health, power: $AbilityPower%}
      - {holders: leader, on: start, effects: [{mark: vip, to: {who: allies, trait: Debonair, highest: 10 * target.items + target.cost}}]}
  - name: Enforcer
    kind: origin
    approximate: The stun lasts its full time; losing health does not end it.
    rules:
      - holders: leader
        on: start
        effects: [{stun: $DetainDuration, after: 0.05, to: {highest: target.health, where: target.marks.immune = 0}}]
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
    approximate: >-
      Match history lists a component as it was before the fight. In place of a random full item,
      its holder gains estimated stats, worth about two more components.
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
    approximate: The spotlight falls on the ally with the most items, and of those the one with the most range and attack damage.
    rules:
      - holders: leader
        on: start
        effects:
          - to: {who: allies, highest: 1000 * target.items + 20 * target.range + target.attack}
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
    rules:
      - {tiers: [0, 1], add: {health: $BonusHealthTooltip}, on: start, effects: &immune [{unstoppable: 60}, {mark: immune}]}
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
    approximate: The bonus for distance comes as a second hit.
    rules:
      - {tiers: [0, 1, 2, 3], add: {range: $HexRangeIncrease}}
      - &snipe {on: hit, if: distance > 1, effects: [{damage: $PercentDamageIncrease% * (distance - 1) * amount, type: "true"}]}
      - {<<: *snipe, on: ability_hit}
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
    slots: 2
    ability:
      name: Pulverize
      effects:
        - push: 1
        - leap: beside
        - {to: {within: $Radius}, do: [{damage: $Damage * power}, {stun: $StunDuration}]}
  - name: Ashe
    stats: &physical {ability_crit: 1}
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
        - if: marks.vip > 0
          to: {skip_target: true, highest: target.marks.ablaze}
          do:
            - if: target.marks.ablaze > 0
              do: [{damage: $BonusDamage * power * (1 - $VIPBonusReducedDamage%)}, {stun: $StunDuration}]
            - damage: $Damage * power * (1 - $VIPBonusReducedDamage%)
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
        - {<<: *lock, for: $ShieldDuration}
        - {damage: $Damage * power, to: {shape: cone, within: 2}}
    rules: [{on: attack, if: shield > 0, effects: [{heal: $HealingPerAttack * power}]}]
  - name: Cho'Gath
    slots: 2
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
    approximate: He catches every axe, an estimated second and a half after he throws it.
    ability:
      name: Spinning Axes
      cast_time: 0
      effects: [{if: casts <= 2, mark: axe, stacks: 2}]
    rules:
      - add: {penetration: $PassiveArmorPenPercent%}
      - {on: start, effects: [{if: marks.vip > 0, after: 0.05, add: {range: 10, penetration: $ArmorPenPercent%}}]}
      - on: hit
        if: marks.axe > 0
        effects:
          - {damage: ($ADMult * attack + $Damage * power) * (1 + crit * (crit_damage - 1)), type: physical}
          - unmark: axe
          - {mark: axe, stacks: 2, after: 1.5}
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
    stats: *physical
    ability:
      name: Mystic Shot
      effects:
        - {damage: $PercentAD * attack + $BonusDamage, type: physical}
        - {boost: {attack_speed: $ASBoost * power}, stacks: $MaxStacks}
  - name: Galio
    slots: 2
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
    stats: *physical
    approximate: Plundered gold is left out.
    ability: {name: Parrrley, effects: [{damage: $ADPercent * attack + $Damage * power, type: physical}]}
  - name: Gnar
    stats: *physical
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
    approximate: The data file has no numbers for his ability; those here are estimates, for his melee form.
    vars: {Slam: [1.6, 1.7, 10], Shield: [375, 550, 3000], Shred: 50%}
    ability:
      name: Mercury Hammer
      effects:
        - {shield: $Shield * power, for: 3}
        - to: {within: 2}
          do:
            - {if: target.marks.sundered = 0, do: [{mark: sundered, for: 5}, {boost: {armor: -$Shred}, for: 5}]}
            - {if: target.marks.shredded = 0, do: [{mark: shredded, for: 5}, {boost: {resist: -$Shred}, for: 5}]}
            - {damage: $Slam * attack, type: physical}
  - name: Jhin
    stats: *physical
    approximate: >-
      Bonus attack speed turns into attack damage once, at the start. His four shots come
      during one long cast.
    ability:
      name: Curtain Call
      cast_time: 4 / $AttackSpeed
      effects:
        - {<<: *lock, for: 4 / $AttackSpeed}
        - times: 3
          every: 1 / $AttackSpeed
          if: health > 0
          to: {pick: nearest}
          do: [{damage: $PercentAttackDamage * attack, type: physical, falloff: $DamageFalloff, to: {shape: line}}]
        - after: 3 / $AttackSpeed
          if: health > 0
          to: {pick: nearest}
          do:
            - {add: {crit_chance: 100%}, for: 0.05, to: self}
            - damage: $PercentAttackDamage * attack * (1 + $BonusDamage * (1 - target.health_share))
              type: physical
              falloff: $DamageFalloff
              to: {shape: line}
    rules:
      - add: {attack_speed: $AttackSpeed - 2} # The data file gives him a base of two attacks a second.
      - on: start
        effects:
          - add: {attack: 100 * $ADFromAttackSpeed * (attack_speed / $AttackSpeed - 1)}
            boost: {attack_speed: 1 - attack_speed / $AttackSpeed}
            after: 0.1
  - name: Jinx
    approximate: The burn hits enemies only. Rockets add their splash to her usual attack, on her usual target.
    ability:
      name: Super Mega Death Rocket
      cast_time: 1.5
      effects:
        - invulnerable: 1.5
        - mark: rockets
        - add: {mana: 10000} # She casts only once.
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
          - {damage: ($RocketLauncherPercentAD - 1) * attack * (1 + crit * (crit_damage - 1)), type: physical}
          - damage: $RocketLauncherPercentAD * attack * (1 + crit * (crit_damage - 1))
            type: physical
            to: {within: 1, around: target, skip_target: true}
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
    stats: *physical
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
        - {<<: *lock, for: $Duration}
        - {add: {armor: $BonusStats, resist: $BonusStats}, for: $Duration, to: {who: allies, within: 2}}
    rules: [{on: interval, every: 1, if: marks.vip > 0, effects: [{heal: $T1DebutantBonus% * max_health * attackers}]}]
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
    approximate: Visions that spread from a dead victim last half of the full time.
    ability:
      name: Malefic Visions
      effects:
        - to: {lowest: 100 * target.marks.visions + distance}
          do:
            - {mark: visions, for: $Duration}
            - {if: target.marks.shredded = 0, do: [{mark: shredded, for: $Duration}, {boost: {resist: -$MRShred}, for: $Duration}]}
            - {damage: $Damage * power, over: $Duration, every: $TickRate}
    rules:
      - on: enemy_death
        if: target.marks.visions > 0
        effects:
          - to: {around: target, count: $SpreadTargets, where: target.marks.visions = 0}
            do: [{mark: visions, for: $Duration / 2}, {damage: $Damage * power / 2, over: $Duration / 2, every: $TickRate}]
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
        - {<<: *lock, for: $ShieldDuration}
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
    stats: *physical
    ability:
      name: Furious Bite
      effects:
        - heal: ($Heal + ($HealBonus - $Heal) * target.marks.bitten) * power
        - {mark: bitten, to: target}
        - {damage: $ADPercent * attack + $Damage, type: physical}
  - name: Renata Glasc
    approximate: The wave is a cone, and reaches at most four enemies.
    ability:
      name: Toxic Wave
      effects:
        - to: {pick: crowded, within: $SpellRange}
          do:
            - to: {shape: cone, within: $SpellRange, count: 4}
              do:
                - {damage: $DamagePerSecond * power, after: 1, times: $Duration, every: 1, if: health > 0}
                - {boost: {attack_speed: -$ASReduction%}, for: $Duration}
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
      effects:
        - {boost: {attack_speed: $BonusAttackSpeed * power}, for: $Duration}
        - {mark: ricochet, for: $Duration}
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
    approximate: The thrown enemy is pushed three hexes straight back.
    ability:
      name: Force of Will
      effects:
        - to: {pick: nearest}
          do:
            - push: 3
            - stun: $StunDuration
            - {if: marks.vip = 0, damage: $Damage * power, to: {within: 1, around: target}}
            - {if: marks.vip > 0, to: {within: 2, around: target}, do: [{damage: $Damage * power}, {stun: $VIPDebutantBonus}]}
  - name: Tahm Kench
    approximate: The victim is stunned and hidden where it stands, and is not spat out.
    ability:
      name: Devour
      cast_time: $BellyDuration
      effects:
        - {<<: *lock, for: $BellyDuration}
        - {if: target.marks.immune > 0, damage: $ReducedDamageToCC * power}
        - if: target.marks.immune = 0
          do:
            - stun: $BellyDuration + $StunDuration
            - {hide: $BellyDuration, to: target}
            - {damage: $Damage * power, over: $BellyDuration, every: $TickRate}
        - {add: {damage_taken: -$DamageReduction}, for: $BellyDuration}
  - name: Talon
    role: flank
    approximate: Every third attack adds a bleed, whoever the earlier two hit.
    rules:
      - on: attack
        if: target.marks.bleeding = 0
        effects: &bleed
          - {mark: bleeding, to: target}
          - {if: marks.vip = 0, damage: $Damage * power, over: $BleedDuration}
          - if: marks.vip > 0
            damage: $Damage * power * (1 + $VIPBleedDurationBonus%)
            type: "true"
            over: $BleedDuration * (1 + $VIPBleedDurationBonus%)
      - {on: attack, every: 3, effects: *bleed}
  - name: Tryndamere
    stats: *physical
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
    stats: *physical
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
        - {<<: *lock, for: $ShieldDuration}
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
    rules:
      - on: hit
        if: target.marks.sundered = 0
        effects: [{to: target, do: [{mark: sundered, for: $ShredDuration}, {boost: {armor: -$ArmorReduction}, for: $ShredDuration}]}]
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
    ability:
      name: Lightning Crash
      cast_time: 0
      effects:
        - {mark: charged, for: &charge $Duration + marks.vip * $VIPTotalDuration}
        - {<<: *lock, for: *charge}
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
    rules: [{add: {attack: $AD}}, &component {on: start, effects: [{mark: component, stacks: 3}]}]
  - {name: Recurve Bow, aliases: [TFT_Item_RecurveBow, 2], rules: [{boost: {attack_speed: $AS%}}, *component]}
  - {name: Needlessly Large Rod, aliases: [TFT_Item_NeedlesslyLargeRod, 3], rules: [{add: {power: $AP%}}, *component]}
  - {name: Tear of the Goddess, aliases: [TFT_Item_TearOfTheGoddess, 4], rules: [{add: {start_mana: $Mana}}, *component]}
  - {name: Chain Vest, aliases: [TFT_Item_ChainVest, 5], rules: [{add: {armor: $Armor}}, *component]}
  - {name: Negatron Cloak, aliases: [TFT_Item_NegatronCloak, 6], rules: [{add: {resist: $MagicResist}}, *component]}
  - {name: Giant's Belt, aliases: [TFT_Item_GiantsBelt, 7], rules: [{add: {health: $Health}}, *component]}
  - {name: Spatula, aliases: [TFT_Item_Spatula, 8]}
  - name: Sparring Gloves
    aliases: [TFT_Item_SparringGloves, 9]
    rules: [&gloves {add: {crit_chance: $CritChance%, dodge: $DodgeChance%}}, *component]

  # Items for attackers
  - &deathblade
    name: Deathblade
    aliases: [TFT_Item_Deathblade, 11]
    rules:
      - {on: start, if: star = 1, effects: [{add: {attack: $Tooltip1StarBonusAD}, stacks: 3}]}
      - {on: start, if: star = 2, effects: [{add: {attack: $Tooltip2StarBonusAD}, stacks: 3}]}
      - {on: start, if: star = 3, effects: [{add: {attack: $Tooltip3StarBonusAD}, stacks: 3}]}
  - {<<: *deathblade, name: Luminous Deathblade, aliases: [TFT5_Item_DeathbladeRadiant, 2011]}
  - &slayer
    name: Giant Slayer
    aliases: [TFT_Item_MadredsBloodrazor, 12]
    approximate: The larger bonus comes as a second hit, and not on damage from other items or from traits.
    rules:
      - {add: {attack: $AD, damage_dealt: $SmallBonusPct%}, boost: {attack_speed: $AS%}}
      - &giant
        on: hit
        if: target.max_health > $HealthThreshold
        effects: [{damage: amount * ($LargeBonusPct% - $SmallBonusPct%) / (1 + $SmallBonusPct%) / (1 + $SmallBonusPct%), type: "true"}]
      - {<<: *giant, on: ability_hit}
  - {<<: *slayer, name: Demonslayer, aliases: [TFT5_Item_GiantSlayerRadiant, 2012]}
  - &bloodthirster
    name: Bloodthirster
    aliases: [TFT_Item_Bloodthirster, 16]
    rules:
      - add: {attack: $AD, resist: $MagicResist, lifesteal: $LifeSteal%}
      - {on: ability_hit, if: physical = 1, effects: [{heal: $LifeSteal% * amount}]}
      - on: low_health
        below: $HealthThreshold%
        effects: [{shield: $ShieldHealthPercent% * max_health, for: $ShieldDuration, stacks: 3}]
  - {<<: *bloodthirster, name: Blessed Bloodthirster, aliases: [TFT5_Item_BloodthirsterRadiant, 2016]}
  - name: Infinity Edge
    aliases: [TFT_Item_InfinityEdge, 19]
    unique: true
    approximate: &overflow Only the critical strike chance that the holder starts with can turn into damage.
    rules:
      - &edge
        add: {attack: $AD, crit_damage: $BonusCritDamage%}
        on: start
        effects: # The chance comes last, since the stat would hide what lies above 100%.
          - {add: {crit_damage: $BonusCritDmgPerCritAbove100 * (crit_chance + $CritChance% - 1)}, if: crit_chance + $CritChance% > 1}
          - add: {crit_chance: $CritChance%}
  - name: Zenith Edge
    aliases: [TFT5_Item_InfinityEdgeRadiant, 2019]
    unique: true
    approximate: *overflow
    rules: [*edge, {add: {crit_damage: $RadiantBonusCritDamage%}}]
  - &firecannon
    name: Rapid Firecannon
    aliases: [TFT_Item_RapidFireCannon, 22]
    approximate: Its holder's attacks can still be dodged.
    rules: [{add: {range: $HexRangeIncrease}, boost: {attack_speed: $AS%}}]
  - {<<: *firecannon, name: Rapid Lightcannon, aliases: [TFT5_Item_RapidFirecannonRadiant, 2022]}
  - &rageblade
    name: Guinsoo's Rageblade
    aliases: [TFT_Item_GuinsoosRageblade, 23]
    rules:
      - {add: {power: $AP%}, boost: {attack_speed: $AS%}}
      - {on: attack, effects: [{boost: {attack_speed: $AttackSpeedPerStack%}, stacks: 1000}]}
  - {<<: *rageblade, name: Guinsoo's Reckoning, aliases: [TFT5_Item_GuinsoosRagebladeRadiant, 2023]}
  - &shiv
    name: Statikk Shiv
    aliases: [TFT_Item_StatikkShiv, 24]
    rules:
      - {add: {start_mana: $Mana}, boost: {attack_speed: $AS%}}
      - on: hit
        every: 3
        effects:
          - to: {shape: chain, count: $1StarBounces}
            do:
              - damage: $Damage
              - if: target.marks.shredded = 0
                do: [{mark: shredded, for: $MRShredDuration}, {boost: {resist: -$MRShred%}, for: $MRShredDuration}]
  - {<<: *shiv, name: Statikk's Favor, aliases: [TFT5_Item_StatikkShivRadiant, 2024]}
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
  - {<<: *resolve, name: Titan's Vow, aliases: [TFT5_Item_TitansResolveRadiant, 2025]}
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
  - {<<: *hurricane, name: Runaan's Tempest, aliases: [TFT5_Item_RunaansHurricaneRadiant, 2026]}
  - &whisper
    name: Last Whisper
    aliases: [TFT_Item_LastWhisper, 29]
    unique: true
    rules:
      - {add: {crit_chance: $CritChance%}, boost: {attack_speed: $AS%}}
      - &sunder
        on: hit
        if: crit = 1 and target.marks.sundered = 0
        effects:
          - {mark: sundered, for: $ArmorBreakDuration, to: target}
          - {boost: {armor: -$ArmorReductionPercent%}, for: $ArmorBreakDuration, to: target}
      - {<<: *sunder, on: ability_hit}
  - {<<: *whisper, name: Eternal Whisper, aliases: [TFT5_Item_LastWhisperRadiant, 2029]}
  - name: Hand of Justice
    aliases: [TFT_Item_UnstableConcoction, 49]
    approximate: One of its two bonuses is raised by chance in each round; here each has half of that rise.
    rules:
      - add:
          attack: $BaseAD + $BonusAD / 2
          power: $BaseSP% + $BonusSP% / 2
          vamp: $BaseHeal% + $TraitMultiplier% / 2
          crit_chance: $CritChance%
          start_mana: $Mana
  - name: Fist of Fairness
    aliases: [TFT5_Item_HandOfJusticeRadiant, 2049]
    rules: [{add: {attack: $BonusAD, power: $BonusSP%, vamp: $TraitMultiplier%, crit_chance: $CritChance%, start_mana: $Mana}}]
  - &quicksilver
    name: Quicksilver
    aliases: [TFT_Item_Quicksilver, 69]
    unique: true
    rules:
      - {add: {resist: $MagicResist, dodge: $DodgeChance%}, boost: {attack_speed: $AS%}}
      - {on: start, effects: [{unstoppable: $SpellShieldDuration}, {mark: immune, for: $SpellShieldDuration}]}
  - {<<: *quicksilver, name: Quickestsilver, aliases: [TFT5_Item_QuicksilverRadiant, 2069]}
  - name: Edge of Night
    aliases: [TFT_Item_GuardianAngel, 94]
    unique: true
    approximate: &stealth The stealth lasts an estimated second, and damage over time goes on after it.
    rules:
      - &night
        add: {attack: $AD, armor: $Armor}
        on: low_health
        below: $HealthThreshold%
        effects: &vanish [{cleanse: true}, {hide: 1}, {invulnerable: 1}, {boost: {attack_speed: $AttackSpeed%}, after: 1}]
  - name: Brink of Dawn
    aliases: [TFT5_Item_GuardianAngelRadiant, 2015]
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
        effects: [{heal: $OmniVamp% * amount}, {heal: $OmniVamp% * amount, to: {who: other_allies, lowest: target.health_share}}]
  - <<: *gunblade
    name: Hextech Lifeblade
    aliases: [TFT5_Item_HextechGunbladeRadiant, 2013]
    approximate: Excess healing gives no shield.
  - name: Spear of Shojin
    aliases: [TFT_Item_SpearOfShojin, 14]
    rules: [&spear {add: {attack: $AD, start_mana: $Mana}, on: attack, effects: [{mana: $FlatManaRestore * mana_gain}]}]
  - {name: Spear of Hirana, aliases: [TFT5_Item_SpearOfShojinRadiant, 2014], rules: [*spear, {add: {power: $AP%}}]}
  - &deathcap {name: Rabadon's Deathcap, aliases: [TFT_Item_RabadonsDeathcap, 33], rules: [{add: {power: $AP%}}]}
  - {<<: *deathcap, name: Rabadon's Ascended Deathcap, aliases: [TFT5_Item_RabadonsDeathcapRadiant, 2033]}
  - &archangel
    name: Archangel's Staff
    aliases: [TFT_Item_ArchangelsStaff, 34]
    rules:
      - add: {power: $AP%, start_mana: $Mana}
      - {on: interval, every: $IntervalSeconds, effects: [{add: {power: $APPerInterval%}, stacks: 100}]}
  - {<<: *archangel, name: Urf-Angel's Staff, aliases: [TFT5_Item_ArchangelsStaffRadiant, 2034]}
  - name: Morellonomicon
    aliases: [TFT_Item_Morellonomicon, 37]
    unique: true
    rules:
      - &morello
        add: {power: $AP%, health: $Health}
        on: ability_hit
        if: physical = 0 and target.marks.burning = 0
        effects:
          - to: target
            do: &burn
              - {mark: burning, for: $BurnDuration}
              - {damage: $BurnPercent% * target.max_health, type: "true", over: $BurnDuration}
              - {add: {healing_taken: -$GrievousWoundsPercent%}, for: $BurnDuration}
  - {name: More More-ellonomicon, aliases: [TFT5_Item_MorellonomiconRadiant, 2037], unique: true, rules: [*morello, {add: {start_mana: $Mana}}]}
  - &gauntlet
    name: Jeweled Gauntlet
    aliases: [TFT_Item_JeweledGauntlet, 39]
    rules: [{add: {power: $AP%, crit_chance: $CritChance%, crit_damage: $CritDamageAmp%, ability_crit: 1}}]
  - {<<: *gauntlet, name: Glamorous Gauntlet, aliases: [TFT5_Item_JeweledGauntletRadiant, 2039]}
  - name: Blue Buff
    aliases: [TFT_Item_SeraphsEmbrace, 44]
    unique: true
    rules: [&blue {add: {start_mana: $Mana}, on: cast, effects: [{mana: $ManaRestore}]}]
  - {name: Blue Blessing, aliases: [TFT5_Item_BlueBuffRadiant, 2044], unique: true, rules: [*blue, {add: {power: $AP%}}]}

  # Items for defenders
  - name: Zz'Rot Portal
    aliases: [TFT_Item_TitanicHydra, 27]
    approximate: The taunt lasts an estimated second and a half.
    rules:
      - &portal {add: {health: $Health}, boost: {attack_speed: $AS%}}
      - {on: start, effects: [{taunt: 1.5, to: {within: $HexRadius}}]}
      - {on: death, effects: [{summon: Voidspawn}]}
  - name: Zz'Rot's Invitation
    aliases: [TFT5_Item_ZzRotPortalRadiant, 2027]
    approximate: The data file does not name the Voidmother's two multipliers, which were picked out by their values.
    rules:
      - *portal
      - {on: start, effects: [{summon: Voidspawn, do: [{boost: {health: "${50a0dbb5} - 1", attack: "${ef0bb7c2} - 1"}}]}]}
  - name: Ionic Spark
    aliases: [TFT_Item_IonicSpark, 36]
    rules:
      - &spark
        add: {power: $AP%, resist: $MagicResist}
        on: interval
        every: 1
        effects:
          - to: {within: $HexRange, where: target.marks.shredded = 0}
            do: [{mark: shredded, for: 0.95}, {boost: {resist: -$MRShred%}, for: 0.95}]
      - &zap {on: enemy_cast, if: distance <= $HexRange, effects: [{damage: $ManaRatio% * target.max_mana}]}
  - name: Covalent Spark
    aliases: [TFT5_Item_IonicSparkRadiant, 2036]
    rules: [*spark, *zap, &regenerate {on: interval, every: 1, effects: [{heal: $MaxHealthRegen% * max_health}]}]
  - &frozen
    name: Frozen Heart
    aliases: [TFT_Item_FrozenHeart, 45]
    unique: true
    rules:
      - add: {armor: $Armor, start_mana: $Mana}
      - {on: interval, every: 1, effects: [{boost: {attack_speed: -$AttackSpeedSlow%}, for: 1, to: {within: $HexRadius}}]}
  - {<<: *frozen, name: Frozen Heart of Gold, aliases: [TFT5_Item_FrozenHeartRadiant, 2045]}
  - &redemption
    name: Redemption
    aliases: [TFT_Item_Redemption, 47]
    approximate: Its guard against area damage is a third as strong, against all damage. The heal has no cap.
    rules:
      - add: {health: $Health, start_mana: $Mana}
      - on: interval
        every: $HealTickRate
        effects:
          - to: {who: allies, within: $HexRadius}
            do:
              - heal: $MissingHealthHeal% * target.missing_health
              - {add: {damage_taken: -$AoEDamageReduction% / 3}, for: $HealTickRate}
  - {<<: *redemption, name: Radiant Redemption, aliases: [TFT5_Item_RedemptionRadiant, 2047]}
  - name: Bramble Vest
    aliases: [TFT_Item_BrambleVest, 55]
    approximate: &negated The bonus damage of a critical attack is healed back afterwards, by an estimate.
    rules:
      - add: {armor: $Armor}
      - {on: struck, if: crit = 1, effects: [{heal: $CritReduction% * amount * (target.crit_damage - 1) / 1.4}]}
      - &thorns
        on: struck
        cooldown: $ICD
        effects:
          - {if: star = 1, damage: $1StarAoEDamage, to: {within: 1}}
          - {if: star = 2, damage: $2StarAoEDamage, to: {within: 1}}
          - {if: star = 3, damage: $3StarAoEDamage, to: {within: 1}}
  - name: Rosethorn Vest
    aliases: [TFT5_Item_BrambleVestRadiant, 2055]
    approximate: *negated
    rules:
      - add: {armor: $Armor}
      - {on: struck, if: crit = 1, effects: [{heal: amount * (target.crit_damage - 1) / 1.4}]}
      - *thorns
      - *regenerate
  - name: Gargoyle Stoneplate
    aliases: [TFT_Item_GargoyleStoneplate, 56]
    rules:
      - &stoneplate
        add: {armor: $Armor, resist: $MagicResist}
        on: interval
        every: 1
        effects: [{add: {armor: $ArmorPerEnemy * attackers, resist: $MRPerEnemy * attackers}, for: 0.95, stacks: 3}]
  - {name: Dvarapala Stoneplate, aliases: [TFT5_Item_GargoyleStoneplateRadiant, 2056], rules: [*stoneplate, *regenerate]}
  - name: Sunfire Cape
    aliases: [TFT_Item_RedBuff, 57]
    unique: true
    rules:
      - &sunfire
        add: {armor: $Armor, health: $Health}
        on: interval
        every: $ICD
        effects: [{to: {pick: random, within: $HexRange, where: target.marks.burning = 0}, do: *burn}]
  - {name: Sunlight Cape, aliases: [TFT5_Item_SunfireCapeRadiant, 2057], unique: true, rules: [*sunfire, *regenerate]}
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
  - {name: Dragon's Will, aliases: [TFT5_Item_DragonsClawRadiant, 2066], approximate: *fireball, rules: [*claw, *regenerate]}
  - {name: Warmog's Armor, aliases: [TFT_Item_WarmogsArmor, 77], rules: [{add: {health: $Health}}]}
  - {name: Warmog's Pride, aliases: [TFT5_Item_WarmogsArmorRadiant, 2077], rules: [{add: {health: $Health}}, *regenerate]}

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
          - {<<: *empower, to: &casters {who: other_allies, highest: 5 * target.power + target.items + target.range, count: 2}}
  - name: Chalice of Charity
    aliases: [TFT5_Item_ChaliceOfPowerRadiant, 2046]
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
    approximate: *locket
    rules: [*solari, &hearten {on: start, effects: [{add: {health: $BonusAllyHealth}, stacks: 9, to: allies}]}]
  - name: Banshee's Claw
    aliases: [TFT_Item_PowerGauntlet, 79]
    approximate: >-
      The shield is half as large, stops any damage and no effects. Its neighbours are taken
      to be the two allies with the most items and range.
    rules:
      - &banshee {add: {health: $Health, dodge: $DodgeChance%}}
      - on: start
        effects:
          - shield: $ShieldHealth / 2
          - {shield: $ShieldHealth / 2, to: {who: other_allies, highest: target.items + target.range, count: 2}}
  - name: Banshee's Silence
    aliases: [TFT5_Item_TrapClawRadiant, 2079]
    approximate: The shield is half as large, stops any damage and no effects.
    rules: [*banshee, *hearten, {on: start, effects: [{shield: $ShieldHealth / 2, to: allies}]}]
  - name: Shroud of Stillness
    aliases: [TFT_Item_Shroud, 59]
    unique: true
    approximate: &beam The beam hits three enemies at random, and lasts as long as they need to cast at 10 mana a second.
    rules:
      - &shroud
        add: {armor: $Armor, dodge: $DodgeChance%}
        on: start
        effects:
          - boost: {mana: $CostIncrease%}
            for: (target.max_mana * (1 + $CostIncrease%) - target.mana) / 10
            to: {pick: random, count: 3}
  - name: Shroud of Reverence
    aliases: [TFT5_Item_ShroudOfStillnessRadiant, 2059]
    unique: true
    approximate: *beam
    rules: [*shroud, {on: start, effects: [{mana: $AllyBonusMana, to: allies}]}]
  - name: Zephyr
    aliases: [TFT_Item_Zephyr, 67]
    unique: true
    approximate: &whirlwind It takes an enemy at random, which keeps its hex. One that is immune to control acts on, but deals no damage.
    rules:
      - &zephyr
        add: {health: $Health, resist: $MagicResist}
        on: start
        effects:
          - after: 0.05
            to: {pick: random, where: target.damage_dealt > 0}
            do:
              - {boost: {damage_dealt: -100%}, for: $BanishDuration}
              - stun: $BanishDuration
              - hide: $BanishDuration
              - invulnerable: $BanishDuration
              - ward: $BanishDuration
  - name: Mistral
    aliases: [TFT5_Item_ZephyrRadiant, 2067]
    unique: true
    approximate: *whirlwind
    rules: [*zephyr, {on: start, effects: [{boost: {attack_speed: $AllyBonusAS%}, stacks: 9, to: allies}]}]

  # Items that act between fights. Match history lists the two items that the
  # gloves rolled beside them, or two loot bags.
  - &thief
    name: Thief's Gloves
    aliases: [TFT_Item_ThiefsGloves, 99]
    approximate: It rolls no items, but leaves two slots for a lineup to name them.
    rules: [*gloves]
  - {<<: *thief, name: Rascal's Gloves, aliases: [TFT5_Item_ThiefsGlovesRadiant, 2099]}
  - {name: Loot Bag, aliases: [TFT_Item_EmptyBag, 10006]}
  - name: Tactician's Crown
    aliases: [TFT_Item_ForceOfNature, 88]
    approximate: The place that it adds to the team is left out; a lineup lists all its units anyway.

  # Ornn's items
  - name: Anima Visage
    aliases: [TFT4_Item_OrnnAnimaVisage, 9001]
    unique: true
    rules:
      - add: {health: $Health, resist: $MagicResist}
      - {on: interval, every: 1, effects: [{heal: $PercentHealthRegen% * max_health}]}
  - name: Death's Defiance
    aliases: [TFT4_Item_OrnnDeathsDefiance, 9002]
    unique: true
    approximate: No damage is put off. Instead an estimated third of that share is never taken.
    rules: [{add: {attack: $AD, armor: $Armor, vamp: $BaseHeal%, damage_taken: -$IgnorePainPercent% / 3}, boost: {attack_speed: $AS%}}]
  - name: Eternal Winter
    aliases: [TFT4_Item_OrnnEternalWinter, 9003]
    unique: true
    rules:
      - add: {armor: $Armor, health: $Health}
      - on: hurt
        effects:
          - to: target
            do:
              - {boost: {attack_speed: -$AttackSpeedSlowPercent%}, for: $SlowDuration}
              - {mark: chilled, stacks: $NumApplications, if: target.marks.frozen = 0}
              - if: target.marks.chilled = $NumApplications
                do: [{stun: $SlowDuration}, {mark: frozen, for: $FreezeCooldown}, {unmark: chilled, times: $NumApplications}]
  - name: Infinity Force
    aliases: [TFT4_Item_OrnnInfinityForce, 9004]
    unique: true
    rules:
      - add: {attack: $AD, power: $AP%, armor: $Armor, resist: $MagicResist, health: $Health, crit_chance: $CritChance%}
        boost: {attack_speed: $AS%}
  - name: Manazane
    aliases: [TFT4_Item_OrnnMuramana, 9005]
    unique: true
    rules:
      - {add: {attack: $AD, start_mana: $Mana}, boost: {attack_speed: $AS%}}
      - {on: cast, limit: 1, effects: [{mana: $ManaRestore / 8, after: $ManaDuration / 8, times: 8, every: $ManaDuration / 8}]}
  - name: Obsidian Cleaver
    aliases: [TFT4_Item_OrnnObsidianCleaver, 9006]
    unique: true
    rules:
      - add: {attack: $AD, health: $Health}
      - &cleave
        on: hit
        if: target.marks.sundered = 0
        effects:
          - {mark: sundered, for: $Duration, to: target}
          - {boost: {armor: -$Shred%, resist: -$Shred%}, for: $Duration, to: target}
      - {<<: *cleave, on: ability_hit}
  - name: Randuin's Sanctum
    aliases: [TFT4_Item_OrnnRanduinsSanctum, 9007]
    unique: true
    approximate: Its neighbours are taken to be the holder's three nearest allies.
    rules:
      - add: {armor: $Armor, resist: $MagicResist, health: $Health}
      - {on: start, effects: [{add: {armor: $BonusDefense, resist: $BonusDefense}, to: {who: other_allies, count: 3}}]}
  - name: Rocket-Propelled Fist
    aliases: [TFT4_Item_OrnnRocketPropelledFist, 9008]
    unique: true
    approximate: Allies do not switch to the enemy that is pulled.
    rules:
      - add: {armor: $Armor, health: $Health, start_mana: $Mana}
      - {on: start, effects: [{after: 0.5, to: {pick: farthest}, do: [{pull: true}, {stun: $StunDuration}]}]}
  - name: Gold Collector
    aliases: [TFT4_Item_OrnnTheCollector, 9009]
    unique: true
    approximate: Its gold is left out.
    rules:
      - add: {attack: $AD, crit_chance: $CritChance%}
      - {on: hit, if: target.health_share < $ExecutePercent%, effects: [{execute: true}]}
  - name: Zhonya's Paradox
    aliases: [TFT4_Item_OrnnZhonyasParadox, 9010]
    unique: true
    approximate: The hit that sets it off still lands.
    rules:
      - add: {power: $AP%, armor: $Armor, resist: $MagicResist}
      - {on: low_health, below: $PercentHealthThreshold%, effects: [{invulnerable: $InvulnDuration}]}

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

augments:
  - {name: Enchanter Heart, counts: {Enchanter: 1}}
  - {name: Twinshot Heart, counts: {Twinshot: 1}}
