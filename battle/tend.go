package battle

import "github.com/lineuplab/muster/internal/mechanics"

// tend brings up to date, at the end of a step, all that depends on more than time. Always
// rules apply their buffs afresh. Then what none has applied ends, and so does what has lost
// its condition or seen its deed.
func (f *fight) tend() {
	for rest := f.sustainers & f.tended; rest != 0; rest &= rest - 1 {
		u := f.firstOf(rest)
		for i := u.rules.first[mechanics.OnAlways]; u.rules.has(i) && u.alive(); i = u.rules.entries[i].next {
			f.sustain(u, u.rules.entries[i].Rule)
		}
	}
	for rest := f.tended; rest != 0; rest &= rest - 1 {
		if u := f.firstOf(rest); !u.alive() || !f.untie(u) && !u.hasRule(mechanics.OnAlways) {
			f.tended &^= u.bit
		}
	}
}

// sustain applies an always rule of owner.
func (f *fight) sustain(owner *unit, rule *mechanics.Rule) {
	s := scene{self: owner, target: owner}
	if rule.If != nil && !f.holds(rule.If, &s, owner) {
		return
	}
	for i := range rule.Effects {
		var picked picks
		e := &rule.Effects[i]
		if e.To.PicksGroup() {
			f.pick(&e.To, &s, &picked)
		} else {
			picked.add(owner.slot)
		}
		var hits uint8
		for _, slot := range picked.list() {
			if u := f.unit(slot); !f.prevents(e, &s, u, u) && (e.Op != mechanics.OpSlow || !f.resists(u, owner)) {
				f.keep(e, &s, u)
				hits++
			}
		}
		s.hits = hits
	}
}

// keep gives u the copy of a buff that the scene's owner sustains, at its present strength.
func (f *fight) keep(e *mechanics.Effect, s *scene, u *unit) {
	var amounts changes
	f.measure(e, s, u, &amounts)
	var a *aura
	for i := range u.auras {
		if own := &u.auras[i]; own.effect == e && own.owner == s.self.slot {
			a = own
		}
	}
	switch {
	case a == nil:
		a = f.attach(e, s.self, u, forever)
		a.stacks, a.dormant = 1, true
	case a.amounts == amounts:
		a.kept = true
		return
	}
	if f.log != nil {
		f.log.fired(s.self, e.Origin)
		f.log.landed(s.self, u, e)
		f.log.aura(f, s.self, u, e, amounts, forever)
	}
	change := amounts
	for i, held := range a.amounts {
		change[i] -= held
	}
	a.amounts, a.kept = amounts, true
	if !a.dormant {
		f.modifyAll(u, e, &change, 1)
	}
	f.elect(u, e.Key)
}

// untie ends those of u's auras that no longer hold, and reports whether it has others to watch.
func (f *fight) untie(u *unit) (watched bool) {
	u.settleShields()
	for i := len(u.auras) - 1; i >= 0; i-- {
		a := &u.auras[i]
		switch e := a.effect; {
		case !a.tied:
		case e.Sustained && !a.kept, a.deeds != u.deeds(e.Until),
			e.While != nil && !f.holds(e.While, &scene{self: f.unit(a.owner), target: u}, u):
			f.end(u, i)
		default:
			a.kept, watched = false, true
		}
	}
	return watched
}

// deeds counts what u has done of a deed, in as many bits as tell one count from the next.
func (u *unit) deeds(deed mechanics.Deed) uint16 {
	switch deed {
	case mechanics.NextCast:
		return uint16(u.casts)
	case mechanics.NextAttack:
		if u.swinging {
			return uint16(u.attacks - 1)
		}
		return uint16(u.attacks)
	}
	return 0
}
