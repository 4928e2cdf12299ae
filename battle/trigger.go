package battle

import (
	"math/bits"

	"github.com/lineuplab/muster/internal/mechanics"
)

// reactions are the triggers that answer a blow.
const reactions = 1<<mechanics.OnHit | 1<<mechanics.OnStruck | 1<<mechanics.OnHurt | 1<<mechanics.OnDodge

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
			if u := &f.units[(side*slotsPerSide+i)%slots]; u.triggers != 0 {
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
				f.later(rule.Period, timer{kind: intervalRule, self: u.slot, target: u.slot, left: int32(i), rule: rule})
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
		f.fire(trigger, scene{self: u, target: target})
	}
}

func (f *fight) fire(trigger mechanics.Trigger, s scene) {
	s.reaction = reactions>>trigger&1 != 0
	// The list is read afresh each time, since a rule may transform the unit.
	for i, x := 0, &f.extras[s.self.slot%slots]; i < len(x.rules); i++ {
		if x.rules[i].On == trigger {
			f.try(i, &s)
		}
	}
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
	u, x := &f.units[t.self%slots], &f.extras[t.self%slots]
	if u.alive() && int(t.left) < len(x.rules) && x.rules[t.left] == t.rule { // Unless the unit has changed form.
		f.later(t.rule.Period, *t)
		f.try(int(t.left), &scene{self: u, target: u})
	}
}

// lowHealth fires the low_health rules whose threshold u has passed, once each.
func (f *fight) lowHealth(u, attacker *unit) {
	health, full := u.health, u.stat[mechanics.Health]
	for i, x := 0, &f.extras[u.slot%slots]; i < len(x.rules); i++ {
		if rule := x.rules[i]; rule.On == mechanics.OnLowHealth && !x.states[i].spent && health < mechanics.Scale(full, rule.Below) {
			x.states[i].spent = true
			f.try(i, &scene{self: u, target: attacker})
		}
	}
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
