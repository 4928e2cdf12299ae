package battle

import (
	"math/bits"

	"github.com/lineuplab/muster/internal/mechanics"
)

// ruleState is what a fight remembers about one rule of one unit.
type ruleState struct {
	proc
	seen, fired int32
	ready       int16 // The step at which its cooldown ends.
	spent       bool  // Of a low_health rule: it has had its one chance.
}

// begin arms every piece's rules, and only then fires those of the start.
func (f *fight) begin() {
	var starters uint64
	for side, count := range f.fielded {
		for i := range int(count) {
			if u := &f.units[(side*slotsPerSide+i)%slots]; u.flags&triggerFlags != 0 {
				f.arm(u, 0)
				starters |= 1 << u.slot
			}
		}
	}
	for ; starters != 0; starters &= starters - 1 {
		u := &f.units[bits.TrailingZeros64(starters)%slots]
		f.trigger(mechanics.OnStart, u, u)
	}
}

// arm sets up u's rules, from one index on, that wait for time, health or deaths.
func (f *fight) arm(u *unit, first int) {
	if u.listens(mechanics.OnInterval) {
		for i, rule := range f.extras[u.slot%slots].rules {
			if i >= first && rule.On == mechanics.OnInterval {
				f.later(rule.Period, timer{kind: intervalRule, self: u.slot, target: u.slot, left: int32(i), shape: u.shape})
			}
		}
	}
	if u.listens(mechanics.OnAllyDeath) || u.listens(mechanics.OnEnemyDeath) {
		f.mourners |= 1 << u.slot
	}
	f.setAlarm(u)
}

// trigger fires u's rules for a trigger that carries no amount.
func (f *fight) trigger(trigger mechanics.Trigger, u, target *unit) {
	if u.listens(trigger) {
		f.fire(trigger, &scene{self: u, target: target})
	}
}

func (f *fight) fire(trigger mechanics.Trigger, s *scene) { f.fireFrom(0, trigger, s) }

// fireFrom tries the rules of s.self for a trigger, from one index on.
func (f *fight) fireFrom(first int, trigger mechanics.Trigger, s *scene) {
	rules, shape := f.extras[s.self.slot%slots].rules, s.self.shape
	for i, rule := range rules {
		if rule.On == trigger && i >= first && s.self.keepsRule(i, shape) {
			f.try(i, s)
		}
	}
}

// keepsRule reports whether u still has the rule that it had at an index in an
// earlier shape. A transformation replaces all but the granted ones.
func (u *unit) keepsRule(index int, shape uint16) bool {
	return u.shape == shape || index < u.member.granted
}

// try runs a rule of s.self if its cooldown, limit, condition, count and chance allow.
func (f *fight) try(index int, s *scene) {
	x := &f.extras[s.self.slot%slots]
	rule, state := x.rules[index], &x.states[index]
	if int32(state.ready) > f.now || rule.Limit > 0 && state.fired >= rule.Limit || rule.If != nil && !f.holds(rule.If, s, s.target) {
		return
	}
	if state.seen++; state.seen < rule.Nth {
		return
	}
	state.seen = 0
	if rule.Chance < one && !f.roll(s.self, &state.proc, ruleStream+uint64(index)<<32, rule.Chance) {
		return
	}
	state.fired++
	state.ready = f.after(rule.Cooldown)
	s.dealt, s.hits = 0, 0
	f.runAll(rule.Effects, s)
}

func (f *fight) interval(t *timer) {
	if u := &f.units[t.self%slots]; u.alive() && u.keepsRule(int(t.left), t.shape) {
		f.later(f.extras[t.self%slots].rules[t.left].Period, *t)
		f.try(int(t.left), &scene{self: u, target: u})
	}
}

// lowHealth fires the low_health rules whose threshold u has passed, once each.
func (f *fight) lowHealth(u, attacker *unit) {
	if f.depth >= maxDepth {
		return
	}
	f.depth++
	x, health, full, shape := &f.extras[u.slot%slots], u.health, u.stat[mechanics.Health], u.shape
	for i := 0; i < len(x.rules) && u.keepsRule(i, shape); i++ {
		if rule := x.rules[i]; rule.On == mechanics.OnLowHealth && !x.states[i].spent && health < mechanics.Scale(full, rule.Below) {
			x.states[i].spent = true
			f.try(i, &scene{self: u, target: attacker})
		}
	}
	f.depth--
	f.setAlarm(u)
}

func (f *fight) setAlarm(u *unit) {
	if u.alarm = 0; !u.listens(mechanics.OnLowHealth) {
		return
	}
	x := &f.extras[u.slot%slots]
	for i, rule := range x.rules {
		if rule.On == mechanics.OnLowHealth && !x.states[i].spent {
			u.alarm = max(u.alarm, mechanics.Scale(u.stat[mechanics.Health], rule.Below))
		}
	}
}
