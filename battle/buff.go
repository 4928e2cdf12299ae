package battle

import (
	"math/bits"

	"github.com/lineuplab/muster/internal/mechanics"
)

// maxCopies bounds the copies of one buff, each of another strength, that a unit carries.
const maxCopies = 8

// changes holds an amount for each modifier of an effect.
type changes [mechanics.MaxModifiers]fixed

// weaker compares the sizes of changes, by the first modifier in which they differ.
func (c *changes) weaker(other *changes) bool {
	for i, amount := range c {
		if size, otherSize := max(amount, -amount), max(other[i], -other[i]); size != otherSize {
			return size < otherSize
		}
	}
	return false
}

// buff applies a buff, slow or mark.
func (f *fight) buff(e *mechanics.Effect, s *scene, u, subject *unit) {
	steps := f.duration(e, s, subject)
	if steps == 0 || e.Op == mechanics.OpSlow && f.resists(u, s.self) {
		return
	}
	var amounts changes
	if len(e.Modifiers) > 0 {
		f.measure(e, s, subject, &amounts)
	}
	if f.log != nil {
		f.log.aura(f, s.self, u, e, amounts, steps)
	}
	switch a := u.aura(e.Key); {
	case a == nil:
		f.addStack(u, f.attach(e, s.self, u, steps), &amounts)
	case int32(a.stacks) < e.Stacks:
		f.prolong(u, a, steps)
		f.addStack(u, a, &amounts)
	case e.Stacks > 1 || len(e.Modifiers) == 0:
		for i := range e.Modifiers {
			amounts[i] *= fixed(a.stacks)
			if e.Modifiers[i].Multiply { // Its stacks compound, so their sum tells nothing.
				amounts[i] = a.amounts[i]
			}
		}
		if !amounts.weaker(&a.amounts) {
			f.prolong(u, a, steps)
		}
	default:
		f.addCopy(e, s.self, u, &amounts, steps)
	}
}

// measure evaluates the changes of an effect. Those of a slow are one amount, which may be random.
func (f *fight) measure(e *mechanics.Effect, s *scene, subject *unit, amounts *changes) {
	for i := range e.Modifiers {
		if i > 0 && e.Op == mechanics.OpSlow {
			amounts[i] = amounts[0]
		} else {
			amounts[i] = f.evaluate(&e.Modifiers[i].Amount, s, subject)
		}
	}
}

func (f *fight) addStack(u *unit, a *aura, amounts *changes) {
	a.stacks++
	for i := range a.effect.Modifiers {
		if m := &a.effect.Modifiers[i]; m.Multiply {
			a.amounts[i] = mechanics.Mul(one+a.amounts[i], max(one+amounts[i], 0)) - one
			f.remultiply(u, m.Stat)
		} else if amounts[i] != 0 {
			a.amounts[i] += amounts[i]
			f.modify(u, m.Stat, m.Boost, amounts[i])
		}
	}
}

// addCopy applies a buff that does not stack to a unit that has it already. Each
// strength keeps its own time, and only the strongest is in force.
func (f *fight) addCopy(e *mechanics.Effect, owner, u *unit, amounts *changes, steps int32) {
	until, copies, weakest := f.after(steps), 0, -1
	for i := range u.auras {
		switch a := &u.auras[i]; {
		case a.key != e.Key:
		case (e.Tied || a.tied) && (a.effect != e || a.owner != owner.slot): // It ends in another way.
		case a.amounts == *amounts:
			f.prolong(u, a, steps)
			return
		case amounts.weaker(&a.amounts) && a.until >= until:
			return // It would never come into force.
		default:
			copies++
			if weakest < 0 || a.amounts.weaker(&u.auras[weakest].amounts) {
				weakest = i
			}
		}
	}
	a := f.attach(e, owner, u, steps)
	a.stacks, a.amounts, a.dormant = 1, *amounts, true
	f.elect(u, e.Key)
	if weakest >= 0 && u.auras[weakest].dormant && (copies >= maxCopies || u.auras[weakest].until <= until) {
		u.dropAura(weakest)
	}
}

// elect puts the strongest of u's copies of a buff in force, in place of any other.
func (f *fight) elect(u *unit, key int32) {
	var active, best *aura
	for i := range u.auras {
		if a := &u.auras[i]; a.key == key {
			if !a.dormant {
				active = a
			}
			if best == nil || !a.amounts.weaker(&best.amounts) {
				best = a
			}
		}
	}
	if best == active {
		return
	}
	change := best.amounts
	best.dormant = false
	if active != nil {
		active.dormant = true
		for i, amount := range active.amounts {
			change[i] -= amount
		}
	}
	f.modifyAll(u, best.effect, &change, 1)
}

// modifyAll applies changes, with a sign, to the stats that an effect modifies.
func (f *fight) modifyAll(u *unit, e *mechanics.Effect, amounts *changes, sign fixed) {
	health, full := u.health, u.stat[mechanics.Health]
	for i := range e.Modifiers {
		if m := &e.Modifiers[i]; m.Multiply {
			f.remultiply(u, m.Stat)
		} else if amounts[i] != 0 {
			f.modify(u, m.Stat, m.Boost, sign*amounts[i])
		}
	}
	if e.Sustained && u.stat[mechanics.Health] != full && health > 0 {
		// An aura may come and go without end, so it must not heal: the share of health stays.
		high, low := bits.Mul64(uint64(health), uint64(u.stat[mechanics.Health]))
		scaled, _ := bits.Div64(high, low, uint64(full))
		u.health = max(fixed(scaled), 1)
	}
}

// remultiply recomputes a stat after a change to the auras that multiply it.
func (f *fight) remultiply(u *unit, stat mechanics.Stat) {
	u.multiplied |= 1 << stat
	f.modify(u, stat, false, 0)
}

// multiply applies to a value the multipliers of a stat that are in force on u.
func (u *unit) multiply(stat mechanics.Stat, value fixed) fixed {
	for i := range u.auras {
		a := &u.auras[i]
		if !a.compounds || a.dormant {
			continue
		}
		for j := range a.effect.Modifiers {
			if m := &a.effect.Modifiers[j]; m.Multiply && m.Stat == stat {
				value = mechanics.Mul(value, max(one+a.amounts[j], 0))
			}
		}
	}
	return value
}

// tallyFor returns u's tally of a stat. Copying it only when a buff first needs
// it keeps the start of a fight cheap.
func (u *unit) tallyFor(stat mechanics.Stat) *tally {
	if u.touched>>stat&1 == 0 {
		u.touched |= 1 << stat
		u.tallies[stat] = tally{sum: u.stat[stat]}
		if u.layered>>stat&1 != 0 {
			u.tallies[stat] = u.member.tallies[stat]
		}
	}
	return &u.tallies[stat]
}

// modify changes what is added to a stat of a living unit, or its boost, and
// recomputes the stat. Gaining full health adds as much health; losing it only
// caps health, and so never kills.
func (f *fight) modify(u *unit, stat mechanics.Stat, boost bool, change fixed) {
	t, old := u.tallyFor(stat), u.stat[stat]
	t.change(boost, change)
	value := t.total()
	if u.multiplied>>stat&1 != 0 {
		value = u.multiply(stat, value)
	}
	u.stat[stat] = clamp(stat, value)
	interval, stride := u.interval, u.stride
	u.derive(stat, &f.combat)
	switch stat {
	case mechanics.Health:
		u.health = min(u.health+max(u.stat[stat]-old, 0), u.stat[stat])
		u.setAlarm()
	case mechanics.Range:
		u.zone = f.within(u.reach, u.cell)
	case mechanics.AttackSpeed, mechanics.AttackSpeedCap:
		f.retimeAttack(u, interval)
	case mechanics.MoveSpeed:
		f.retimeWalk(u, stride)
	case mechanics.Mana:
		f.noteCharge(u)
	}
}
