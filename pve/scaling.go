package pve

import "math"

// MaxLevel is the highest level of a player or an enemy in a simulated fight.
const MaxLevel = 200

// Scaling lets a player take on any enemy, by meeting it half-way.
type Scaling struct {
	// Enabled switches it on. It is the player's choice, so no file holds it.
	Enabled bool `json:"-"`
	// MostGap is how far above the player's level an enemy may stay.
	MostGap int `json:"most_gap" range:"0,200"`
	// Growth is the share by which each level raises stats over the one before.
	Growth float64 `json:"growth" range:"0,1"`
	// ControlPerLevel is the share of an enemy's resistance to control that each level of gap takes.
	ControlPerLevel float64 `json:"control_per_level" range:"0,1"`
	// A boss with no level curve loses BossHealthPerLevel for each level of gap,
	// but keeps BossLeastShare, and each hit adds BossHitShare of its full health.
	BossHealthPerLevel float64 `json:"boss_health_per_level" range:"0,1e8"`
	BossLeastShare     float64 `json:"boss_least_share" range:"0.001,1"`
	BossHitShare       float64 `json:"boss_hit_share" range:"0,1"`
	// BombShare is the share of its target's full health that a bomb adds.
	BombShare float64 `json:"bomb_share" range:"0,1"`
	// TickCap is the most that one tick of the player's damage over time deals.
	TickCap float64 `json:"tick_cap" range:"0,1e8"`
}

// Meeting is how a player and an enemy fight each other. Its methods take a
// game's stored numbers and return those to use for one hit, so nothing stored
// ever changes. With a Gap of zero they return what they are given.
type Meeting struct {
	// Player and Enemy are the levels at which they fight.
	Player, Enemy int
	// Gap is the number of levels by which the player is raised.
	Gap int

	scaling Scaling
	// above is how far the enemy's own level is above the player's, and cut how far it is lowered.
	above, cut int
	raise      float64
}

// Meet returns the meeting of two levels. Unless scaling is enabled and the
// enemy's is the higher, each fights at its own.
func (s Scaling) Meet(player, enemy int) Meeting {
	m := Meeting{Player: player, Enemy: enemy, scaling: s, above: enemy - player}
	if s.Enabled && enemy > player {
		m.Gap = min(enemy-player, s.MostGap)
		m.Player, m.Enemy = player+m.Gap, player+m.Gap
		m.raise, m.cut = s.curve(m.Gap), enemy-m.Enemy
	}
	return m
}

// curve returns by what factor stats grow over the given number of levels.
func (s Scaling) curve(levels int) float64 { return math.Pow(1+s.Growth, float64(levels)) }

// Raise returns the player's attack, ability power, shield or armor at the level of the fight.
func (m Meeting) Raise(stat float64) float64 {
	if m.Gap == 0 {
		return stat
	}
	return stat * m.raise
}

// Taken returns what damage that has got past the player's shields takes from
// health, which is not raised.
func (m Meeting) Taken(damage float64) float64 { return damage / m.Raise(1) }

// Lower returns a stat of an enemy with a level curve at the level of the fight.
func (m Meeting) Lower(stat float64) float64 { return stat / m.scaling.curve(m.cut) }

// ControlResistance returns what is left of the enemy's resistance to control.
func (m Meeting) ControlResistance(resistance float64) float64 {
	return resistance * max(0, 1-m.scaling.ControlPerLevel*float64(m.Gap))
}

// FixedBossHealth returns the full health of a boss that has no level curve.
func (m Meeting) FixedBossHealth(health float64) float64 {
	return max(health-m.scaling.BossHealthPerLevel*float64(m.Gap), health*m.scaling.BossLeastShare)
}

// Hit is damage that the player deals.
type Hit struct {
	// Damage comes from the player's stored stats, without the raise.
	Damage float64
	// FullHealth is the target's, as it is being fought.
	FullHealth float64
	// FixedBoss says that the target is a boss with no level curve.
	FixedBoss bool
	Bomb      bool
	// OverTime says that it is one tick of damage over time, to which nothing is added.
	OverTime bool
}

// Dealt returns what a hit deals, raise included, before the target's defences.
func (m Meeting) Dealt(h Hit) float64 {
	damage := m.Raise(h.Damage)
	if m.Gap == 0 {
		return damage
	} else if h.OverTime {
		return min(damage, m.scaling.TickCap)
	}
	if h.FixedBoss {
		damage += m.scaling.BossHitShare * h.FullHealth
	}
	if h.Bomb {
		damage += m.scaling.BombShare * h.FullHealth
	}
	return damage
}
