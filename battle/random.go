package battle

import (
	"github.com/lineuplab/muster/internal/mechanics"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/prd"
)

// Each unit has a random stream for each purpose. A patch that adds a roll to
// one leaves the others as they were, so fights before and after it pair up.
const (
	critStream uint64 = iota << 32
	dodgeStream
	pickStream
	ruleStream // One stream for each of the unit's rules, from here on.
)

// proc is the state of one recurring chance.
type proc struct{ rolls, misses uint32 }

// roll reports whether a recurring chance comes up.
func (f *fight) roll(u *unit, p *proc, stream uint64, chance fixed) bool {
	random := p.next(u.seed, stream)
	if f.combat.Procs == mechanics.PlainChance {
		return below(random, chance)
	}
	odds := oddsOf(chance)
	if p.rolls == 1 && f.combat.Procs == mechanics.SteadyPRD {
		p.misses = odds.SteadyMisses(rng.At(u.seed, stream))
	}
	return p.try(odds, random)
}

// rollCrit is roll for the commonest chance, whose odds a unit keeps at hand.
func (f *fight) rollCrit(u *unit) bool {
	switch {
	case f.combat.Procs == mechanics.PlainChance:
		return below(u.crit.next(u.seed, critStream), u.stat[mechanics.CritChance])
	case u.crit.rolls == 0:
		return f.roll(u, &u.crit, critStream, u.stat[mechanics.CritChance])
	default:
		return u.crit.try(u.critOdds, u.crit.next(u.seed, critStream))
	}
}

// next counts a roll, and returns its random number.
func (p *proc) next(seed, stream uint64) uint64 {
	p.rolls++
	return rng.At(seed, stream|uint64(p.rolls))
}

// try settles a roll under the pseudo-random distribution.
func (p *proc) try(odds prd.Odds, random uint64) bool {
	hits, misses := odds.Hits(p.misses, random), p.misses+1
	if hits {
		misses = 0
	}
	p.misses = misses
	return hits
}

// oddsOf relies on a Fixed being in basis points.
func oddsOf(chance fixed) prd.Odds { return prd.OddsOf(int(chance)) }

// draw returns u's next random number for picks, plain chances and summons.
func (u *unit) draw() uint64 {
	u.draws++
	return rng.At(u.seed, pickStream|uint64(u.draws))
}

// below reports whether a random number falls within a plain chance.
func below(random uint64, chance fixed) bool { return fixed(random>>32)*one>>32 < chance }
