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
	p.rolls++
	random := rng.At(u.seed, stream|uint64(p.rolls))
	if f.combat.Procs == mechanics.PlainChance {
		return below(random, chance)
	}
	odds := prd.OddsOf(int(chance)) // A Fixed is in basis points.
	if p.rolls == 1 && f.combat.Procs == mechanics.SteadyPRD {
		p.misses = odds.SteadyMisses(rng.At(u.seed, stream))
	}
	if odds.Hits(p.misses, random) {
		p.misses = 0
		return true
	}
	p.misses++
	return false
}

// draw returns u's next random number for picks, plain chances and summons.
func (u *unit) draw() uint64 {
	u.draws++
	return rng.At(u.seed, pickStream|uint64(u.draws))
}

// below reports whether a random number falls within a plain chance.
func below(random uint64, chance fixed) bool { return fixed(random>>32)*one>>32 < chance }
