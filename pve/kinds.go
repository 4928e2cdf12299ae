package pve

import "strconv"

// Kind is a kind of enemy in a wave.
type Kind uint8

// The kinds of enemy. Those from Shield on are specials.
const (
	Grunt Kind = iota
	Runner
	Heavy
	Shield
	Medic
	Spitter
	Cloaked
	Bomber
	kinds
)

// String returns the kind's key in a settings file.
func (k Kind) String() string {
	if k >= kinds {
		return "kind " + strconv.Itoa(int(k))
	}
	return [kinds]string{"grunt", "runner", "heavy", "shield", "medic", "spitter", "cloaked", "bomber"}[k]
}

// Special reports whether the kind comes out of the specials' share of a budget.
func (k Kind) Special() bool { return k >= Shield }

// KindSettings describe a kind of enemy.
type KindSettings struct {
	Health float64 `json:"health" range:"0.01,1e8"`
	// Growth is the share of Health that each wave after the first adds.
	Growth float64 `json:"growth" range:"0,10"`
	// Ratio is its weight in a wave's head count, and Cap the most in one wave.
	Ratio     float64 `json:"ratio" range:"0,1000"`
	Cap       int     `json:"cap" range:"0,1000"`
	FirstWave int     `json:"first_wave" range:"1,1000"`
	// Damage is the size of its hit beside those of other kinds.
	Damage      float64 `json:"damage" range:"0,100"`
	AttackSpeed float64 `json:"attack_speed" range:"0.1,20"`
	// Range and MoveSpeed are in cells.
	Range             int     `json:"range" range:"1,15"`
	MoveSpeed         float64 `json:"move_speed" range:"0.1,20"`
	ControlResistance float64 `json:"control_resistance" range:"0,1"`
}

// EnemySettings describe every kind, and what the specials do in a simulated fight.
type EnemySettings struct {
	Grunt   KindSettings `json:"grunt"`
	Runner  KindSettings `json:"runner"`
	Heavy   KindSettings `json:"heavy"`
	Shield  KindSettings `json:"shield"`
	Medic   KindSettings `json:"medic"`
	Spitter KindSettings `json:"spitter"`
	Cloaked KindSettings `json:"cloaked"`
	Bomber  KindSettings `json:"bomber"`
	// ShieldBlocks is the share of physical damage that a shield bearer stops.
	ShieldBlocks float64 `json:"shield_blocks" range:"0,0.95"`
	// A medic heals the allies beside it by a share of its own health, at a fixed interval.
	MedicHeals float64 `json:"medic_heals" range:"0,10"`
	MedicEvery float64 `json:"medic_every" range:"0.05,300"`
	// CloakSeconds is how long a cloaked enemy hides after it comes.
	CloakSeconds float64 `json:"cloak_seconds" range:"0,300"`
	// BombHits is what a dying bomber deals to the units beside it, in hits of its own.
	BombHits float64 `json:"bomb_hits" range:"0,100"`
}

func (e *EnemySettings) of(k Kind) *KindSettings {
	return [kinds]*KindSettings{
		&e.Grunt, &e.Runner, &e.Heavy, &e.Shield, &e.Medic, &e.Spitter, &e.Cloaked, &e.Bomber,
	}[k]
}

func defaultEnemies() EnemySettings {
	return EnemySettings{
		// health, growth, ratio, cap, first wave, damage, attack speed, range, move speed, control resistance
		Grunt:   KindSettings{80, 0.05, 50, 40, 1, 1, 0.8, 1, 2, 0},
		Runner:  KindSettings{50, 0.05, 25, 20, 2, 0.6, 1.2, 1, 4, 0},
		Heavy:   KindSettings{280, 0.1, 10, 6, 5, 3, 0.5, 1, 1.2, 0.3},
		Shield:  KindSettings{130, 0.05, 3, 3, 4, 0.8, 0.6, 1, 1.5, 0.3},
		Medic:   KindSettings{60, 0.05, 3, 2, 6, 0.4, 0.8, 2, 2, 0},
		Spitter: KindSettings{70, 0.05, 3, 4, 3, 1, 0.6, 3, 2, 0},
		Cloaked: KindSettings{65, 0.05, 3, 3, 7, 1.5, 0.8, 1, 3, 0},
		Bomber:  KindSettings{32, 0.05, 3, 4, 8, 0.5, 0.8, 1, 4, 0},

		ShieldBlocks: 0.3, MedicHeals: 0.25, MedicEvery: 3, CloakSeconds: 3, BombHits: 6,
	}
}
