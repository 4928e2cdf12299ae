package pve

import (
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/mechanics"
)

// Settings holds every number that the package uses. Start from [Defaults] or
// [DefaultsFor], and after a change in code call [Settings.Check]: the methods
// that plan assume that it passes.
//
// A field's tags give its key in a settings file, and its least and greatest value.
type Settings struct {
	Build      BuildSettings      `json:"build"`
	Waves      WaveSettings       `json:"waves"`
	Enemies    EnemySettings      `json:"enemies"`
	Boss       BossSettings       `json:"boss"`
	Difficulty DifficultySettings `json:"difficulty"`
	Levels     Scaling            `json:"levels"`
	Simulation SimulationSettings `json:"simulation"`
}

// SimulationSettings say how a lineup is measured and fought.
type SimulationSettings struct {
	// Fights is how often each wave is fought for its result.
	Fights int `json:"fights" range:"1,10000"`
	// CalibrationFights is how often it is fought at each size that calibration tries.
	CalibrationFights int `json:"calibration_fights" range:"1,1000"`
	// Power is measured against SparringEnemies grunts that cannot fall, for SparringSeconds.
	SparringEnemies int     `json:"sparring_enemies" range:"1,32"`
	SparringSeconds float64 `json:"sparring_seconds" range:"1,300"`
	// ApparentHealth is the most health that an enemy has in the eyes of effects
	// which deal a share of it, and of executions.
	ApparentHealth float64 `json:"apparent_health" range:"0.01,1e8"`
}

// Defaults returns the settings for an action game.
func Defaults() Settings {
	return Settings{
		Build: BuildSettings{
			Efficiency: 0.42, HeadshotRate: 0.25, Uptime: 0.75, SideShare: 0.25,
			SideWeight: 0.5, GrenadeWeight: 0.5, MeleeWeight: 0.35,
			RocketTargets: 2.4, RocketBlast: 1.6, EnergyCharge: 1.88,
			EnergyDuty: 0.4, LeastPower: 220, UnarmedPower: 300, HealingWeight: 0.4,
		},
		Waves: WaveSettings{
			Count: 12, Seconds: Ramp{6, 1, 14}, LeastEnemies: Ramp{5, 1, 40}, MostEnemies: 40, AtOnce: 16,
			SpecialShare: 0.12, Spread: 0.1, Threat: 0.4, Accuracy: 0.7, MostHit: 0.9,
		},
		Enemies: defaultEnemies(),
		Boss: BossSettings{
			Stage: 1, Seconds: Ramp{40, 5, 90}, Growth: 0.25, Floor: 3000,
			PowerCap: 2000, OverCap: 0.5, ControlResistance: 0.5, LevelCurve: true,
			Slam: BossAttack{0.15, 18, 68}, Puddle: BossAttack{0.05, 8, 22},
			SlamEvery: 16, PuddleSeconds: 2, MoveSpeed: 1.5,
		},
		Difficulty: DifficultySettings{
			Par: Ramp{8, 1, 16}, LeastPace: 0.35, MostPace: 2.5,
			LossWeight: 2, Gain: 0.35, Step: 0.15, Least: 0.5, Most: 2,
			Exponents: Pressure{Health: 0.6, Accuracy: 0.3, AttackRate: 0.3, Count: 0.4}, Chosen: Neutral(),
			WeakSkill: 0.7, StrongSkill: 1.4, Exposure: 0.25,
		},
		Levels: Scaling{
			MostGap: 9, Growth: 0.1, ControlPerLevel: 0.1,
			BossHealthPerLevel: 50, BossLeastShare: 0.1, BossHitShare: 0.01, BombShare: 0.05, TickCap: 250,
		},
		Simulation: SimulationSettings{
			Fights: 200, CalibrationFights: 48, SparringEnemies: 3, SparringSeconds: 15, ApparentHealth: 3000,
		},
	}
}

// DefaultsFor returns the settings for the lineups of a game. They differ from
// [Defaults] in the bounds on a boss, which follow the size of the game's numbers.
func DefaultsFor(g *game.Game) Settings {
	s := Defaults()
	if g.HistoryOnly || g.Judged {
		return s
	}
	var healths []float64
	mostHealth, mostDamage := 0.0, 0.0
	for _, stars := range g.Tables.Pieces {
		healths = append(healths, mechanics.ToFloat(stars[0].Base[mechanics.Health]))
		top := &stars[len(stars)-1].Base
		blow := mechanics.Scale(top[mechanics.Attack], top[mechanics.DamageDealt])
		mostHealth = max(mostHealth, mechanics.ToFloat(top[mechanics.Health]))
		mostDamage = max(mostDamage, mechanics.ToFloat(mechanics.Scale(blow, top[mechanics.AttackSpeed])))
	}
	slices.Sort(healths)
	median := healths[len(healths)/2]

	const abilities = 4 // What abilities, traits and items may make of plain attacks.
	s.Boss.Floor = median
	s.Boss.PowerCap = clamp(abilities*mostDamage*float64(g.TeamSize), median, mostAmount)
	s.Boss.Slam.Least, s.Boss.Slam.Most = 0, s.Boss.Slam.Share*median
	s.Boss.Puddle.Least, s.Boss.Puddle.Most = 0, s.Boss.Puddle.Share*median
	s.Simulation.ApparentHealth = max(mostHealth, leastAmount)
	return s
}

// Ramp is a number that grows with each wave or stage, up to a limit.
type Ramp struct {
	Base float64 `json:"base" range:"0,1000"`
	Each float64 `json:"each" range:"0,1000"`
	Most float64 `json:"most" range:"0,1000"`
}

// At returns min(Base + Each x n, Most).
func (r Ramp) At(n int) float64 { return min(r.Base+r.Each*float64(n), r.Most) }

// The range of health and damage that a fight can tell apart.
const (
	leastAmount = 0.01
	mostAmount  = float64(mechanics.MaxValue / mechanics.One)
)

func clamp(x, least, most float64) float64 { return min(max(x, least), most) }
