package pve

// BossSettings size a boss.
type BossSettings struct {
	// Stage is that of the boss which ends a run.
	Stage int `json:"stage" range:"1,100"`
	// Seconds is the time to kill, by stage.
	Seconds Ramp `json:"seconds"`
	// Growth is the share that each stage after the first adds to Floor and to damage.
	Growth float64 `json:"growth" range:"0,10"`
	// Floor is the least health.
	Floor float64 `json:"floor" range:"0,1e8"`
	// Power above PowerCap counts at the rate OverCap, so that a great build feels great.
	PowerCap float64 `json:"power_cap" range:"0,1e8"`
	OverCap  float64 `json:"over_cap" range:"0,1"`
	// Defense is the share of damage that the boss blocks.
	Defense           float64 `json:"defense" range:"0,0.95"`
	ControlResistance float64 `json:"control_resistance" range:"0,1"`
	// LevelCurve says that level scaling can lower the boss's level.
	LevelCurve bool `json:"level_curve"`
	// Slam sizes a slam, and Puddle the damage a second of the puddle that it leaves.
	Slam   BossAttack `json:"slam"`
	Puddle BossAttack `json:"puddle"`
	// In a simulated fight a slam lands every SlamEvery seconds, and its puddle hurts for PuddleSeconds.
	SlamEvery     float64 `json:"slam_every" range:"0.05,300"`
	PuddleSeconds int     `json:"puddle_seconds" range:"0,300"`
	MoveSpeed     float64 `json:"move_speed" range:"0.1,20"`
}

// BossAttack sizes damage as clamp(Share x pool x g, Least, Most x g), where g is the stage's growth.
type BossAttack struct {
	Share float64 `json:"share" range:"0,1"`
	Least float64 `json:"least" range:"0,1e8"`
	Most  float64 `json:"most" range:"0,1e8"`
}

// Boss is a planned boss.
type Boss struct {
	Stage         int
	TargetSeconds float64
	// Build is what the boss was sized to.
	Build           Build
	Health, Defense float64
	// Slam is the damage of a slam, and PuddleDamage that of a second in its puddle.
	Slam, PuddleDamage float64
	// Floored says that the floor raised its health, and Capped that the power cap lowered it.
	Floored, Capped bool
}

// PlanBoss returns the boss of a stage, from 1, for a build. Defense lowers its
// health, so that an armored boss lasts as long as a bare one.
func (s *Settings) PlanBoss(stage int, b Build) Boss {
	set := &s.Boss
	growth, target := 1+set.Growth*float64(stage-1), set.Seconds.At(stage)
	counted := min(b.Power, set.PowerCap) + set.OverCap*max(b.Power-set.PowerCap, 0)
	health, floor := counted*target*b.Efficiency*(1-set.Defense), set.Floor*growth
	damage := func(a BossAttack) float64 {
		return min(clamp(a.Share*b.Pool*growth, a.Least, a.Most*growth), s.Waves.MostHit*b.Pool)
	}
	return Boss{
		Stage: stage, TargetSeconds: target, Build: b, Health: max(health, floor), Defense: set.Defense,
		Slam: damage(set.Slam), PuddleDamage: damage(set.Puddle),
		Floored: floor > health, Capped: floor <= health && counted < b.Power,
	}
}

// ExpectedSeconds returns how long the boss should last against its build. That
// is its target, unless it is floored or capped.
func (b Boss) ExpectedSeconds() float64 {
	return b.Health / (b.Build.Power * b.Build.Efficiency * (1 - b.Defense))
}
