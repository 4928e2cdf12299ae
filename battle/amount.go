package battle

import (
	"math/bits"

	"github.com/lineuplab/muster/internal/mechanics"
)

// evaluate computes an expression, with subject as its "target".
func (f *fight) evaluate(a *mechanics.Amount, s *scene, subject *unit) fixed {
	if len(a.Terms) == 0 {
		return a.Constant
	}
	return f.sum(a, s, subject)
}

// sum evaluates an amount that has terms. Most have one, a number times a stat
// of the caster's or a value on its own, and take a short way here.
func (f *fight) sum(a *mechanics.Amount, s *scene, subject *unit) fixed {
	if a.PerStat > 0 {
		if stat := s.self.stat[a.Stat]; uint64(stat) < mechanics.Small {
			return a.Constant + scale(a.PerStat, stat)
		}
	}
	if a.Lone {
		return min(a.Constant+f.read(a.Factor, s, subject), mechanics.MaxValue)
	}
	if a.Single {
		product := mechanics.Mul(a.Terms[0].Coefficient, f.read(a.Factor, s, subject))
		return min(max(a.Constant+product, -mechanics.MaxValue), mechanics.MaxValue)
	}
	return f.sumInFull(a, s, subject)
}

func (f *fight) sumInFull(a *mechanics.Amount, s *scene, subject *unit) fixed {
	sum := a.Constant
	for i := range a.Terms {
		term := &a.Terms[i]
		product := term.Coefficient
		for _, factor := range term.Factors {
			product = mechanics.Mul(product, f.read(factor, s, subject))
		}
		sum += product
	}
	return min(max(sum, -mechanics.MaxValue), mechanics.MaxValue)
}

// holds reports whether any alternative of a condition holds. An absent condition does.
func (f *fight) holds(c *mechanics.Condition, s *scene, subject *unit) bool {
	for first := c; c != nil; {
		var difference fixed
		if c.Difference.Lone { // Most compare one value with a number, and only the sign matters.
			difference = c.Difference.Constant + f.read(c.Difference.Factor, s, subject)
		} else {
			difference = f.evaluate(&c.Difference, s, subject)
		}
		switch {
		case c.Allows(difference):
			c = c.And
		case first.Or == nil:
			return false
		default:
			first, c = first.Or, first.Or
		}
	}
	return true
}

func (f *fight) read(factor mechanics.Factor, s *scene, subject *unit) fixed {
	u := s.self
	if factor.OfTarget {
		if u = subject; u.flags&refereed != 0 {
			if value, ok := f.readApparent(factor, u); ok {
				return value
			}
		}
	}
	switch factor.Reading {
	case mechanics.ReadStat:
		return u.stat[factor.Index]
	case mechanics.ReadHealth:
		return u.health
	case mechanics.ReadHealthShare:
		return u.healthShare()
	case mechanics.ReadMissingHealth:
		return u.stat[mechanics.Health] - u.health
	case mechanics.ReadMana:
		return u.mana
	case mechanics.ReadShield:
		return u.shield
	case mechanics.ReadStar:
		return fixed(u.form.Star) * one
	case mechanics.ReadCost:
		return fixed(u.member.start.form.Cost) * one
	case mechanics.ReadItems:
		return fixed(u.member.items+int(u.gifted)) * one
	case mechanics.ReadRow:
		return f.row(u)
	case mechanics.ReadCopies:
		return fixed(u.member.copies) * one
	case mechanics.ReadTraits:
		return fixed(u.member.activeTraits) * one
	case mechanics.ReadTeamTraits:
		return fixed(u.member.teamTraits) * one
	case mechanics.ReadBrought:
		return u.member.brings[factor.Index]
	case mechanics.ReadAttackers:
		return f.attackers(u)
	case mechanics.ReadAllies:
		return fixed(bits.OnesCount64(f.cells[u.side%2])) * one
	case mechanics.ReadEnemies:
		return fixed(bits.OnesCount64(f.enemiesOf(u))) * one
	case mechanics.ReadCasts:
		return fixed(u.casts) * one
	case mechanics.ReadAttacks:
		return fixed(u.attacks) * one
	case mechanics.ReadDistance:
		return fixed(f.distance(s.self, subject)) * one
	case mechanics.ReadTime:
		return fixed(f.now) * one / mechanics.StepsPerSecond
	case mechanics.ReadAmount:
		return s.amount
	case mechanics.ReadDealt:
		return s.dealt
	case mechanics.ReadHits:
		return fixed(s.hits) * one
	case mechanics.ReadCrit:
		if s.crit {
			return one
		}
	case mechanics.ReadPhysical:
		if s.physical {
			return one
		}
	case mechanics.ReadByAttack:
		if s.byAttack {
			return one
		}
	case mechanics.ReadCall:
		return f.call(&f.tables.Calls[factor.Index], s, subject)
	case mechanics.ReadMarks:
		u.settleShields() // The name may be a shield's.
		if a := u.aura(factor.Index); a != nil {
			return fixed(a.stacks) * one
		}
	case mechanics.ReadTraitStars:
		_, stars := f.withTrait(u.side, factor.Index)
		return stars
	case mechanics.ReadTraitUnits:
		units, _ := f.withTrait(u.side, factor.Index)
		return units
	}
	return 0
}

// gauge is read for a factor of an amount that IsGauge.
func (u *unit) gauge(factor mechanics.Factor) fixed {
	switch factor.Reading {
	case mechanics.ReadHealth:
		return u.health
	case mechanics.ReadHealthShare:
		return u.healthShare()
	case mechanics.ReadMana:
		return u.mana
	}
	return u.stat[factor.Index]
}

func (f *fight) call(c *mechanics.Call, s *scene, subject *unit) fixed {
	a, b := f.evaluate(&c.A, s, subject), f.evaluate(&c.B, s, subject)
	if c.Function != mechanics.Uniform {
		return c.Function.Apply(a, b)
	}
	above, _ := bits.Mul64(s.self.draw(), uint64(max(a-b, b-a)))
	return min(a, b) + fixed(above)
}

// row returns the row on which u stands, where its own side's back row is 1.
func (f *fight) row(u *unit) fixed {
	cell := u.cell
	if u.side == 1 {
		cell = f.board.Opposite(cell)
	}
	return fixed(cell/mechanics.MaxSide+1) * one
}

// attackers counts the living enemies whose target is u.
func (f *fight) attackers(u *unit) (count fixed) {
	for cells := f.enemiesOf(u); cells != 0; cells &= cells - 1 {
		if f.unitAt(uint8(bits.TrailingZeros64(cells))).target == u {
			count += one
		}
	}
	return count
}

// withTrait counts a side's living units that have a trait, and adds up their stars.
func (f *fight) withTrait(side uint8, trait int32) (units, stars fixed) {
	for cells := f.cells[side%2]; cells != 0; cells &= cells - 1 {
		if u := f.unitAt(uint8(bits.TrailingZeros64(cells))); u.member.hasTrait(trait) {
			units, stars = units+one, stars+fixed(u.form.Star)*one
		}
	}
	return units, stars
}
