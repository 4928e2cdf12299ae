package deck

// fighter is the player or the enemy, during a run.
type fighter struct {
	health, fullHealth, block, strength, dexterity int64
	ailments
}

// ailments holds the turns for which each still lasts.
type ailments struct{ vulnerable, weak int }

func newFighter(health int) fighter { return fighter{health: int64(health), fullHealth: int64(health)} }

// blow returns the damage of all the hits of one attack, before block. With no
// base damage there is no attack, whatever the strength.
func (f *fighter) blow(base, hits int, target *fighter) int64 {
	hit := max(0, int64(base)+f.strength)
	if target.vulnerable > 0 {
		hit = hit * 3 / 2
	}
	if f.weak > 0 {
		hit = hit * 3 / 4
	}
	return hit * int64(max(hits, 1)*min(base, 1))
}

// guard returns the block that a card gives. With no base there is none, whatever the dexterity.
func (f *fighter) guard(base int) int64 {
	return max(0, int64(base)+f.dexterity) * int64(min(base, 1))
}

// suffer takes damage, and returns the part that got past block.
func (f *fighter) suffer(damage int64) int64 {
	blocked := min(damage, f.block)
	f.block -= blocked
	f.health -= damage - blocked
	return damage - blocked
}

func (f *fighter) heal(amount int) { f.health = min(f.fullHealth, f.health+int64(amount)) }

// share returns the health that is left, from 0 to 1.
func (f *fighter) share() float64 { return float64(max(f.health, 0)) / float64(f.fullHealth) }

func (f *fighter) under(share float64) bool { return f.share() < share }

// countDown takes a turn off each ailment, and then adds fresh ones.
func (a *ailments) countDown(fresh ailments) {
	a.vulnerable = max(a.vulnerable-1, 0) + fresh.vulnerable
	a.weak = max(a.weak-1, 0) + fresh.weak
}
