format: 1
name: Vanguard
health: 150
armor: 75
healing: 100 # All the healing carried.
headshot_multiplier: 2
crit_rate: 15%
weapons:
  - {name: Rifle, damage: 45, shots_per_second: 9}
  - {name: Shotgun, damage: 18, shots_per_second: 1.2, pellets: 8}
  - {name: Launcher, kind: rocket, damage: 120, shots_per_second: 0.5, range_multiplier: 1.2}
  - {name: Beam, kind: energy, damage: 60, energy_regeneration: 20, energy_cost: 5}
grenade_dps: 40
melee_dps: 60
mechanics:
  - {name: Sentry drone, power: 50}
