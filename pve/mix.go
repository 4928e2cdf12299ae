package pve

import "math"

// purchase is a wave's budget as it is being spent.
type purchase struct {
	*Settings
	offered []Kind
	prices  [kinds]float64 // The health of each kind in this wave.
	budget  float64
	wanted  int // The least head count.

	counts            [kinds]int
	heads             int
	spent, onSpecials float64
}

// spend turns a budget into the groups of wave n. It buys enemies one by one
// while it can, and spreads what is left over their health. So the health of a
// wave is its budget, however far that is past the cap on heads or short of one enemy.
func (s *Settings) spend(n int, budget float64) []Group {
	p := purchase{
		Settings: s, offered: s.kindsOfWave(n), budget: budget,
		wanted: min(int(s.Waves.LeastEnemies.At(n)), s.Waves.MostEnemies),
	}
	for _, k := range p.offered {
		kind := s.Enemies.of(k)
		p.prices[k] = kind.Health * (1 + kind.Growth*float64(n-1))
	}
	for k, ok := p.next(); ok; k, ok = p.next() {
		p.buy(k)
	}
	if k, ok := p.cheapest(); ok && p.heads == 0 {
		p.buy(k)
	}
	var groups []Group
	for _, k := range p.offered {
		kind := s.Enemies.of(k)
		if p.counts[k] > 0 {
			groups = append(groups, Group{
				Enemy{k, p.prices[k] * budget / p.spent, kind.Damage, kind.AttackSpeed}, p.counts[k],
			})
		}
	}
	return groups
}

func (s *Settings) kindsOfWave(n int) (offered []Kind) {
	for k := range kinds {
		if kind := s.Enemies.of(k); kind.FirstWave <= n && kind.Ratio > 0 && kind.Cap > 0 {
			offered = append(offered, k)
		}
	}
	return offered
}

// next returns the kind that is furthest behind its ratio, of those that can be
// bought. This is Sainte-Laguë's rule, which favours neither common kinds nor rare ones.
func (p *purchase) next() (best Kind, ok bool) {
	least := math.Inf(1)
	for _, k := range p.offered {
		if turn := (float64(p.counts[k]) + 0.5) / p.Enemies.of(k).Ratio; (!ok || turn < least) && p.allows(k) {
			best, least, ok = k, turn, true
		}
	}
	return best, ok
}

func (p *purchase) allows(k Kind) bool {
	spent := p.spent + p.prices[k]
	if p.heads == p.Waves.MostEnemies || p.counts[k] == p.Enemies.of(k).Cap || spent > p.budget {
		return false
	}
	// The share is of what is spent, so that spreading the rest cannot raise it.
	if k.Special() && p.onSpecials+p.prices[k] > p.Waves.SpecialShare*spent {
		return false
	}
	// Numbers come first: a dearer enemy must leave enough for the least head count.
	filler, ok := p.cheapest()
	return !ok || p.prices[k] <= p.prices[filler] || spent+p.fillCost(k) <= p.budget
}

// fillCost returns the least that it would cost to reach the least head count after buying one of a kind.
func (p purchase) fillCost(k Kind) float64 {
	p.buy(k)
	cost := 0.0
	for filler, ok := p.cheapest(); ok && p.heads < p.wanted; filler, ok = p.cheapest() {
		count := min(p.wanted-p.heads, p.Enemies.of(filler).Cap-p.counts[filler])
		p.counts[filler], p.heads, cost = p.counts[filler]+count, p.heads+count, cost+float64(count)*p.prices[filler]
	}
	return cost
}

// cheapest returns the cheapest kind that is no special and is below its cap.
func (p *purchase) cheapest() (best Kind, ok bool) {
	for _, k := range p.offered {
		if !k.Special() && p.counts[k] < p.Enemies.of(k).Cap && (!ok || p.prices[k] < p.prices[best]) {
			best, ok = k, true
		}
	}
	return best, ok
}

func (p *purchase) buy(k Kind) {
	p.counts[k]++
	p.heads++
	p.spent += p.prices[k]
	if k.Special() {
		p.onSpecials += p.prices[k]
	}
}
