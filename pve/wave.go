package pve

import (
	"slices"

	"github.com/lineuplab/muster/internal/rng"
)

// WaveSettings size the waves of a run.
type WaveSettings struct {
	Count int `json:"count" range:"1,100"`
	// Seconds is the time in which a wave should be cleared.
	Seconds Ramp `json:"seconds"`
	// LeastEnemies holds where the budget allows. MostEnemies always does.
	LeastEnemies Ramp `json:"least_enemies"`
	MostEnemies  int  `json:"most_enemies" range:"1,1000"`
	// AtOnce is the most enemies in play together. The rest come as those fall.
	AtOnce int `json:"at_once" range:"1,32"`
	// SpecialShare is the most of a budget that specials take together.
	SpecialShare float64 `json:"special_share" range:"0,1"`
	// Spread is the share by which an enemy's health may differ from its group's.
	// Without any, a group would come to need another hit all at once, and no
	// size of wave might lie near the target time.
	Spread float64 `json:"spread" range:"0,0.9"`
	// Threat is the share of the pool that a wave would take in its target time,
	// if its enemies all reached the player and none fell.
	Threat   float64 `json:"threat" range:"0,100"`
	Accuracy float64 `json:"accuracy" range:"0.01,1"`
	// MostHit is the most of an unhurt player that one hit takes, a boss's included.
	MostHit float64 `json:"most_hit" range:"0.01,0.99"`
}

// Wave is a planned wave.
type Wave struct {
	Number        int
	TargetSeconds float64
	// Build is what the wave was sized to.
	Build  Build
	Groups []Group
	// Accuracy is the share of the enemies' attacks that land.
	Accuracy float64
	// Spread is as in the settings that planned it.
	Spread float64
}

// Enemy is one enemy of a wave. Damage is that of a hit.
type Enemy struct {
	Kind                        Kind
	Health, Damage, AttackSpeed float64
}

// Group is the enemies of one kind in a wave. Its health is their mean.
type Group struct {
	Enemy
	Count int
}

// PlanWave returns wave n, from 1, for a build. Its enemies' health comes to
// power x target time x efficiency, under a [Neutral] pressure.
func (s *Settings) PlanWave(n int, b Build, p Pressure) Wave {
	w := Wave{
		Number: n, TargetSeconds: s.Waves.Seconds.At(n), Build: b, Accuracy: s.Waves.Accuracy, Spread: s.Waves.Spread,
	}
	budget := b.Power * w.TargetSeconds * b.Efficiency
	// The size of a hit comes from the neutral wave, or more enemies would only hit softer.
	w.Groups = s.spend(n, budget)
	const leastRate = 1e-12 // Below it, the division could overflow.
	hit := 0.0
	if rate := w.damagePerSecond(s.Waves.AtOnce); rate > leastRate {
		hit = s.Waves.Threat * b.Pool / (rate * w.TargetSeconds)
	}
	if p.Count != 1 {
		w.Groups = s.spend(n, budget*p.Count)
	}
	w.Accuracy = min(w.Accuracy*p.Accuracy, 1)
	for i := range w.Groups {
		g := &w.Groups[i]
		g.Health, g.AttackSpeed = g.Health*p.Health, g.AttackSpeed*p.AttackRate
		g.Damage = min(g.Damage*hit, s.Waves.MostHit*b.Pool)
	}
	return w
}

// Enemies returns the wave's head count.
func (w Wave) Enemies() (count int) {
	for _, g := range w.Groups {
		count += g.Count
	}
	return count
}

// Health returns the health of all of the wave's enemies.
func (w Wave) Health() (health float64) {
	for _, g := range w.Groups {
		health += float64(g.Count) * g.Health
	}
	return health
}

// Spawns returns the enemies in the order in which a seed has them come.
func (w Wave) Spawns(seed uint64) []Enemy { return inSpawnOrder(w, w.unshuffled(), seed) }

// unshuffled returns the enemies by group, with each group's health evenly spread.
func (w Wave) unshuffled() (enemies []Enemy) {
	for _, g := range w.Groups {
		for i := range g.Count {
			e := g.Enemy
			e.Health *= 1 + w.Spread*(float64(2*i+1)/float64(g.Count)-1)
			enemies = append(enemies, e)
		}
	}
	return enemies
}

// inSpawnOrder returns a shuffled copy of a list with an entry for each of a wave's enemies.
func inSpawnOrder[T any](w Wave, enemies []T, seed uint64) []T {
	enemies = slices.Clone(enemies)
	random := rng.New(seed, rng.Key("spawn order"), uint64(w.Number))
	rng.Shuffle(&random, enemies)
	return enemies
}

// damagePerSecond returns what the enemies in play at the start would deal, if all were in reach.
func (w Wave) damagePerSecond(atOnce int) (rate float64) {
	for _, g := range w.Groups {
		rate += float64(g.Count) * g.Damage * g.AttackSpeed * w.Accuracy
	}
	return rate * min(1, float64(atOnce)/float64(w.Enemies()))
}
