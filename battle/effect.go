package battle

import "github.com/lineuplab/muster/internal/mechanics"

const (
	// maxDepth bounds recasts, and low_health rules, within one another.
	maxDepth = 12
	// passWards are the operations that only aim at a unit, which its ward does not stop.
	passWards uint32 = 1<<mechanics.OpGroup | 1<<mechanics.OpLeap | 1<<mechanics.OpStrike |
		1<<mechanics.OpSummon | 1<<mechanics.OpRecast | 1<<mechanics.OpClone | 1<<mechanics.OpBlow
	// maxTimes bounds the repeats of one effect.
	maxTimes = 1000
)

// start begins an effect that has a delay or repeats.
func (f *fight) start(e *mechanics.Effect, s *scene) {
	times := int32(min((f.evaluate(&e.Times, s, s.target)+one/2)/one, maxTimes))
	t := s.putOff(repeatEffect, e, times)
	if times > 0 && e.Delay > 0 {
		f.later(e.Delay, &t)
	} else if times > 0 {
		f.runRepeats(&t, s)
	}
}

func (f *fight) repeat(t *timer) {
	if !f.interrupted(t) {
		s := f.sceneOf(t)
		f.runRepeats(t, &s)
	}
}

// runRepeats runs the repeats that are due now, and puts off the rest.
func (f *fight) runRepeats(t *timer, s *scene) {
	for t.left > 0 && !f.runaway() {
		f.events++
		f.run(t.effect, s)
		t.left--
		if t.left > 0 && t.effect.Period > 0 {
			f.later(t.effect.Period, t)
			return
		}
	}
}

// run picks an effect's units and applies it to each.
func (f *fight) run(e *mechanics.Effect, s *scene) {
	if e.To.Revisit {
		s.open(e)
		s.hits = f.bounce(e, s, 0)
	} else if e.Speed != 0 {
		f.launch(e, s)
	} else if e.CoversArea() {
		f.runOnArea(e, s)
	} else if e.To.PicksGroup() {
		f.runOnGroup(e, s)
	} else if u := s.aim(e); u.alive() || e.ReachesDead() {
		f.land(e, s, u, s.target, one)
	}
}

func (f *fight) runOnGroup(e *mechanics.Effect, s *scene) {
	s.open(e)
	// The units are listed first, because the effect may move them.
	var picked picks
	f.pick(&e.To, s, &picked)
	if e.Split || e.Falloff != 0 {
		s.hits = f.shareOut(e, s, picked.list())
		return
	}
	var hits uint8
	for _, slot := range picked.list() {
		if u := f.unit(slot); u.alive() && f.land(e, s, u, u, one) {
			hits++
		}
	}
	s.hits = hits
}

// shareOut lands an effect that is split among its units, or that falls off
// from one to the next. It returns on how many it landed.
func (f *fight) shareOut(e *mechanics.Effect, s *scene, picked []uint8) (hits uint8) {
	share := firstShare(e, int32(len(picked)))
	for _, slot := range picked {
		if u := f.unit(slot); u.alive() && f.land(e, s, u, u, share) {
			hits++
			share -= mechanics.Scale(share, e.Falloff)
		}
	}
	return hits
}

// firstShare returns the share of an effect that the first of count units gets.
func firstShare(e *mechanics.Effect, count int32) fixed {
	if e.Split {
		return one / fixed(max(count, 1))
	}
	return one
}

// prevents reports whether a ward, a condition, a chance or a block keeps an effect off u.
func (f *fight) prevents(e *mechanics.Effect, s *scene, u, subject *unit) bool {
	guarded := u.flags&protected != 0 && u.side != s.self.side && passWards>>e.Op&1 == 0
	return guarded && f.has(u, mechanics.Warded) ||
		e.If != nil && !f.holds(e.If, s, subject) ||
		e.Chance < one && !below(s.self.draw(), e.Chance) ||
		guarded && e.Spell && f.parries(u, s.self)
}

// land applies a share of an effect to u, and reports whether it could. The
// effect's expressions read subject as "target".
//
// A plain effect needs no call before the one that carries it out. A replay
// takes the long way, as it does for damage.
func (f *fight) land(e *mechanics.Effect, s *scene, u, subject *unit, share fixed) bool {
	self := s.self
	stat := self.stat[e.Amount.Stat]
	amount := e.Amount.Constant + scale(e.Amount.PerStat, stat)
	if !e.Plain || !f.unhindered(u) || uint64(stat) >= mechanics.Small || share != one {
		if f.runaway() || (e.If != nil || e.Chance < one || u.flags&protected != 0) && f.prevents(e, s, u, subject) {
			return false
		}
		if f.log != nil {
			f.log.landed(self, u, e)
		}
		amount = f.evaluate(&e.Amount, s, subject)
		if share != one {
			amount = mechanics.Mul(amount, share)
		}
		if e.Over != 0 && (e.Op == mechanics.OpDamage || e.Op == mechanics.OpHeal) {
			f.events++
			f.spread(e, s, u, amount)
			return true
		}
	}
	f.events++
	switch e.Op {
	case mechanics.OpDamage:
		f.damageByEffect(e, s, u, max(amount, 0))
	case mechanics.OpGroup:
		f.runInner(e, s, subject)
	case mechanics.OpHeal:
		f.healByEffect(e, self, u, max(amount, 0))
	case mechanics.OpMana:
		before := u.mana
		u.mana = min(max(u.mana+amount, 0), u.stat[mechanics.Mana])
		f.noteCharge(u)
		f.note(EventMana, self, u, u.mana-before, e.Origin.Label)
	case mechanics.OpShield:
		f.shield(e, s, u, subject, amount)
	case mechanics.OpBuff, mechanics.OpSlow, mechanics.OpMark:
		f.buff(e, s, u, subject)
	case mechanics.OpUnmark:
		f.unmark(u, e.Key)
	case mechanics.OpStatus:
		f.applyStatus(e, self, u, mechanics.Steps(amount))
	case mechanics.OpCleanse:
		f.cleanse(self, u)
	case mechanics.OpLeap:
		f.leap(self, u, e)
	case mechanics.OpPull:
		f.pull(self, u)
	case mechanics.OpPush:
		f.push(self, u, amount/one)
	case mechanics.OpSummon, mechanics.OpClone:
		f.summon(e, s, u)
	case mechanics.OpTransform:
		f.transform(u, e.Form)
	case mechanics.OpStrike:
		f.strike(self, u, self.blow, s.reaction)
	case mechanics.OpRecast:
		f.recast(self, u, s.reaction)
	case mechanics.OpRefresh:
		u.ready = 0
		f.noteCharge(u)
	case mechanics.OpExecute:
		s.dealt = 0
		s.credit(u, f.execute(self, u, e))
	case mechanics.OpThrow:
		f.throw(e, s, u)
	case mechanics.OpAim:
		f.aim(e, s, u, subject)
	case mechanics.OpBlow:
		s.amount = max(amount, 0)
		f.note(EventBlow, self, s.target, s.amount, e.Origin.Label)
	case mechanics.OpBlock:
		f.guard(e, s, u, subject, amount)
	case mechanics.OpShatter:
		lost := min(max(amount, 0), u.shield)
		u.shield -= lost
		f.note(EventShatter, self, u, lost, e.Origin.Label)
	case mechanics.OpEquip:
		f.equip(e, s, u)
	}
	return true
}

// runInner runs the effects under do with u as their target. Of what they change in
// the scene, only what is dealt and the amount outlast them.
func (f *fight) runInner(e *mechanics.Effect, s *scene, u *unit) {
	target, ground, hits := s.target, s.ground.target, s.hits
	if u != target {
		s.target, s.ground.target = u, 0
	}
	f.runAll(e.Do, s)
	s.target, s.ground.target, s.hits = target, ground, hits
}

// spread starts damage or healing that arrives in ticks.
func (f *fight) spread(e *mechanics.Effect, s *scene, u *unit, amount fixed) {
	f.later(e.Period, &timer{
		kind: tickEffect, effect: e, left: e.Over, amount: max(amount, 0),
		self: s.self.slot, target: u.slot, reaction: s.reaction, breaks: s.breaks,
	})
}

// tick delivers the share of what is left that belongs to the period now ending. The last period may be short.
func (f *fight) tick(t *timer) {
	s := f.sceneOf(t)
	if !s.target.alive() || f.interrupted(t) {
		return
	}
	period := min(t.effect.Period, t.left)
	part := t.amount * fixed(period) / fixed(t.left)
	t.amount, t.left = t.amount-part, t.left-period
	if t.left > 0 {
		f.later(min(period, t.left), t)
	}
	if t.effect.Op == mechanics.OpHeal {
		f.healByEffect(t.effect, s.self, s.target, part)
	} else {
		f.damageByEffect(t.effect, &s, s.target, part)
	}
}

// healByEffect heals u by an effect.
func (f *fight) healByEffect(e *mechanics.Effect, healer, u *unit, amount fixed) {
	f.heal(healer, u, mechanics.Scale(amount, healer.stat[mechanics.Support]), e.Origin)
}

// damageByEffect deals an effect's damage to u.
func (f *fight) damageByEffect(e *mechanics.Effect, s *scene, u *unit, amount fixed) {
	amount = s.self.outgoing(amount)
	crit := s.self.flags&abilityCrits != 0 && !s.reaction && f.rollCrit(s.self)
	if crit {
		amount = mechanics.Scale(amount, s.self.stat[mechanics.CritDamage])
	}
	dealt := u.lossTo(amount, e.Type)
	h := hit{kind: e.Type, crit: crit, reaction: s.reaction, effect: e}
	if plainBetween(s.self, u, e.Type) && u.bears(dealt) {
		f.suffer(u, dealt, amount)
		if u.flags&tracked != 0 {
			f.track(s.self, u, dealt, amount, h)
		}
	} else {
		dealt = f.damage(s.self, u, amount, h)
	}
	s.credit(u, dealt)
	if s.self.listens(mechanics.OnAbilityHit) && e.Innate && dealt > 0 && u.side != s.self.side {
		f.fire(mechanics.OnAbilityHit, &scene{
			self: s.self, target: u, amount: dealt, crit: crit,
			physical: e.Type == mechanics.Physical, reaction: true,
		})
	}
}
