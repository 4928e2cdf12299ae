package mechanics

// Stat is a number that describes a unit and that buffs can change.
type Stat uint8

// The stats, in the order of StatTable.
const (
	Health Stat = iota
	Attack
	AttackSpeed
	Mana
	CritChance
	Dodge
	DamageDealt
	Vamp
	Lifesteal
	Penetration
	ManaGain
	CritDamage
	Power
	Range
	MoveSpeed
	Cooldown
	Armor
	Resist
	DamageTaken
	HealingTaken
	Support
	AbilityCrit
	StartMana
	ProjectileSpeed
	AttackSpeedCap
	StatCount
)

// Stats holds a value for each Stat.
type Stats [StatCount]Fixed

// StatInfo describes a Stat: its name in game files, its value where a file
// gives none, and the range to which it is held.
type StatInfo struct {
	Name              string
	Default, Min, Max Fixed
}

// StatTable describes every Stat.
var StatTable = [StatCount]StatInfo{
	Health:       {"health", 0, 1, MaxValue},
	Attack:       {"attack", 0, 0, MaxValue},
	AttackSpeed:  {"attack_speed", One, 0, StepsPerSecond * One},
	Mana:         {"mana", 0, 0, MaxValue},
	CritChance:   {"crit_chance", 0, 0, One},
	Dodge:        {"dodge", 0, 0, One},
	DamageDealt:  {"damage_dealt", One, 0, MaxRatio},
	Vamp:         {"vamp", 0, 0, MaxRatio},
	Lifesteal:    {"lifesteal", 0, 0, MaxRatio},
	Penetration:  {"penetration", 0, 0, One},
	ManaGain:     {"mana_gain", One, 0, MaxRatio},
	CritDamage:   {"crit_damage", 3 * One / 2, 0, MaxRatio},
	Power:        {"power", One, 0, MaxValue},
	Range:        {"range", One, One, MaxValue},
	MoveSpeed:    {"move_speed", 2 * One, 0, StepsPerSecond * One},
	Cooldown:     {"cooldown", 0, 0, MaxValue},
	Armor:        {"armor", 0, -MaxValue, MaxValue},
	Resist:       {"resist", 0, -MaxValue, MaxValue},
	DamageTaken:  {"damage_taken", One, 0, MaxRatio},
	HealingTaken: {"healing_taken", One, 0, MaxRatio},
	Support:      {"support", One, 0, MaxRatio},
	AbilityCrit:  {"ability_crit", 0, 0, One},
	StartMana:    {"start_mana", 0, 0, MaxValue},

	ProjectileSpeed: {"projectile_speed", 0, 0, MaxSpeed},
	AttackSpeedCap:  {"attack_speed_cap", StepsPerSecond * One, One / 10, StepsPerSecond * One},
}

// StatNames returns the names of the stats, in order.
func StatNames() []string {
	list := make([]string, StatCount)
	for stat := range StatTable {
		list[stat] = StatTable[stat].Name
	}
	return list
}
