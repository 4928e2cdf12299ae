package battle

import (
	"cmp"

	"github.com/lineuplab/muster/internal/mechanics"
)

// scene is what the effects of one cast or rule can see.
type scene struct {
	self, target             *unit
	amount                   fixed // Of the blow that triggered the rule.
	dealt                    fixed // By the latest damage effect.
	hits                     uint8 // Units on which the latest effect aimed at a group landed.
	crit, physical, byAttack bool  // Of that blow.
	// reaction is set for the effects of a rule that answers a blow. They
	// trigger no such rule in turn, so reflected damage is never reflected.
	reaction bool
	ground   ground
	// breaks is self's count of interruptions when its cast began.
	breaks uint16
}

// ground is where a scene's units stood when its effects were first put off: one past
// each cell, or zero if they have not been.
type ground struct{ self, target uint8 }

// pinned returns the scene's ground, with the present cells where it has none.
func (s *scene) pinned() ground {
	return ground{cmp.Or(s.ground.self, s.self.cell+1), cmp.Or(s.ground.target, s.target.cell+1)}
}

// at returns the scene with u as its target.
func (s *scene) at(u *unit) scene {
	inner := *s
	if u != s.target {
		inner.target, inner.ground.target = u, 0
	}
	return inner
}

// putOff returns a timer that keeps the scene for an effect.
func (s *scene) putOff(kind timerKind, e *mechanics.Effect, left int32) timer {
	return timer{
		kind: kind, effect: e, left: left, self: s.self.slot, target: s.target.slot,
		amount: s.amount, crit: s.crit, physical: s.physical, byAttack: s.byAttack, reaction: s.reaction,
		ground: s.pinned(), breaks: s.breaks,
	}
}

func (f *fight) sceneOf(t *timer) scene {
	return scene{
		self: f.unit(t.self), target: f.unit(t.target), ground: t.ground, breaks: t.breaks,
		amount: t.amount, crit: t.crit, physical: t.physical, byAttack: t.byAttack, reaction: t.reaction,
	}
}

// interrupted reports whether a timer belongs to a channel that has been broken.
func (f *fight) interrupted(t *timer) bool {
	return t.effect.Channeled && f.unit(t.self).breaks != t.breaks
}

// open readies the scene for an effect: damage starts a new count of what is dealt.
func (s *scene) open(e *mechanics.Effect) {
	dealt := s.dealt
	if e.Op == mechanics.OpDamage {
		dealt = 0
	}
	s.dealt = dealt
}

// credit counts what u has lost as dealt, if u is an enemy.
func (s *scene) credit(u *unit, lost fixed) {
	if u.side != s.self.side {
		s.dealt = min(s.dealt+lost, mechanics.MaxValue)
	}
}

// aim opens an effect that names one unit, and returns that unit.
func (s *scene) aim(e *mechanics.Effect) *unit {
	s.open(e)
	return s.named(e)
}

// named returns the one unit that an effect names. It indexes, where a branch would be hard to predict.
func (s *scene) named(e *mechanics.Effect) *unit { return [2]*unit{s.target, s.self}[e.OnSelf%2] }
