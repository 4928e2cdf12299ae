package battle

import (
	"math/bits"

	"github.com/lineuplab/muster/internal/mechanics"
)

// The short ways through an effect. Each falls back on land. A replay always
// does, which is how tests keep the two alike.

// runAll runs effects in order, each by its route.
func (f *fight) runAll(effects []mechanics.Effect, s *scene) {
	for i := range effects {
		switch e := &effects[i]; e.Route {
		case mechanics.DamageTarget:
			s.dealt = 0
			if s.target.alive() {
				f.landDamage(e, s, s.target)
			}
		case mechanics.StatusTarget:
			if f.admits(s.target) {
				f.applyStatus(e, s.self, s.target, e.Steps)
			} else if s.target.alive() {
				f.land(e, s, s.target, s.target, one)
			}
		case mechanics.BuffOne:
			if u := s.named(e); f.admits(u) {
				f.buff(e, s, u, s.target)
			} else if u.alive() {
				f.land(e, s, u, s.target, one)
			}
		case mechanics.HealSelf:
			if f.admits(s.self) {
				f.healByEffect(e, s.self, s.self, max(f.evaluate(&e.Amount, s, s.target), 0))
			} else if s.self.alive() {
				f.land(e, s, s.self, s.target, one)
			}
		case mechanics.ToOne:
			if u := s.aim(e); u.alive() || e.ReachesDead() {
				f.land(e, s, u, s.target, one)
			}
		case mechanics.ToArea:
			f.runOnArea(e, s)
		case mechanics.ToPicks:
			f.runOnGroup(e, s)
		case mechanics.PutOff:
			f.start(e, s)
		}
	}
}

// unhindered reports whether a plain effect lands on u with nothing to check or to record.
func (f *fight) unhindered(u *unit) bool { return u.flags&(protected|recorded) == 0 && !f.runaway() }

// admits reports whether u is alive and unhindered, and if so counts a plain effect as landed on it.
func (f *fight) admits(u *unit) bool {
	if u.alive() && f.unhindered(u) {
		f.events++
		return true
	}
	return false
}

// runOnArea is runOnGroup for an effect that lands in full on every unit of an area.
func (f *fight) runOnArea(e *mechanics.Effect, s *scene) {
	s.open(e)
	cells, _ := f.candidates(&e.To, s)
	at := f.at // A copy, because the effect may move its units.
	var hits uint8
	for ; cells != 0; cells &= cells - 1 {
		switch u := f.unit(at[bits.TrailingZeros64(cells)%mechanics.Cells]); {
		case !u.alive():
		case e.Plain && e.Op == mechanics.OpDamage:
			if f.landDamage(e, s, u) {
				hits++
			}
		case e.Plain && e.Op == mechanics.OpGroup && f.admits(u):
			f.runInner(e, s, u)
			hits++
		case f.land(e, s, u, u, one):
			hits++
		}
	}
	s.hits = hits
}

// landDamage is land for the whole of a plain damage effect. Most of them make a plain hit, and need no call.
func (f *fight) landDamage(e *mechanics.Effect, s *scene, u *unit) bool {
	self := s.self
	stat := self.stat[e.Amount.Stat]
	if !f.unhindered(u) || uint64(stat) >= mechanics.Small {
		return f.land(e, s, u, u, one)
	}
	f.events++
	base := max(e.Amount.Constant+scale(e.Amount.PerStat, stat), 0)
	amount := self.outgoing(base)
	dealt := u.lossTo(amount, e.Type)
	if self.flags&(abilityCrits|tracked|1<<mechanics.OnAbilityHit) != 0 ||
		!plainBetween(self, u, e.Type) || !u.bears(dealt) {
		f.damageByEffect(e, s, u, base)
		return true
	}
	f.suffer(u, dealt, amount)
	s.credit(u, dealt)
	return true
}
