package battle

import "github.com/lineuplab/muster/internal/mechanics"

// ruleState is what a fight remembers about one rule of one unit.
type ruleState struct {
	proc
	seen, fired int32
	ready       int16 // The step at which its cooldown ends; forever once its limit is reached.
	spent       bool  // Of a low_health rule: it has had its one chance.
}

// clearStates gives u a fresh state for each of its rules. Most units have
// few, and clearing a fixed number takes no branch that depends on how few.
func (u *unit) clearStates(rules int) {
	const few = 4
	if cap(u.states) < max(rules, few) {
		u.states = make([]ruleState, max(rules, few))
	}
	*(*[few]ruleState)(u.states[:few]) = [few]ruleState{}
	u.states = u.states[:rules]
	if rules > few {
		clear(u.states)
	}
}

// begin arms every piece's rules, and only then fires those of the start.
func (f *fight) begin() {
	var starters uint64
	for side, count := range f.fielded {
		for i := range int(count) {
			if u := f.units[(side*slotsPerSide+i)%slots]; u.flags&triggerFlags != 0 {
				f.arm(u, 0)
				starters |= u.bit
			}
		}
	}
	for ; starters != 0; starters &= starters - 1 {
		u := f.firstOf(starters)
		f.trigger(mechanics.OnStart, u, u)
	}
}

// arm sets up u's rules, from one index on, that wait for time, health or other units.
func (f *fight) arm(u *unit, first uint32) {
	if u.listens(mechanics.OnInterval) {
		for i := u.rules.firstFrom(first, mechanics.OnInterval); u.rules.has(i); i = u.rules.entries[i].next {
			f.remind(u, u.rules.entries[i].Period, intervalRule, int32(i))
		}
	}
	if u.listens(mechanics.OnAllyDeath) || u.listens(mechanics.OnEnemyDeath) {
		f.mourners |= u.bit
	}
	if u.listens(mechanics.OnEnemyCast) {
		f.watchers |= u.bit
	}
	if u.hasRule(mechanics.OnEnemyHurt) {
		f.onlookers |= u.bit
	}
	if u.hasRule(mechanics.OnAlways) {
		f.tended |= u.bit
		f.sustainers |= u.bit
	}
	u.setAlarm()
}

// announceCast fires the enemy_cast rules of the caster's living enemies.
func (f *fight) announceCast(caster *unit) {
	for rest := f.watchers; rest != 0; rest &= rest - 1 {
		if u := f.firstOf(rest); u.alive() && u.side != caster.side {
			f.trigger(mechanics.OnEnemyCast, u, caster)
		}
	}
}

// trigger fires u's rules for a trigger that carries no amount. The test is apart so that it is inlined.
func (f *fight) trigger(trigger mechanics.Trigger, u, target *unit) {
	if u.listens(trigger) {
		f.fireAt(trigger, u, target)
	}
}

//go:noinline
func (f *fight) fireAt(trigger mechanics.Trigger, u, target *unit) {
	f.fire(trigger, &scene{self: u, target: target})
}

// fire fires the rules of s.self for a trigger to which it listens.
func (f *fight) fire(trigger mechanics.Trigger, s *scene) { f.fireFrom(s.self.rules.first[trigger], s) }

// fireFrom tries a rule of s.self, and its later ones with the same trigger.
func (f *fight) fireFrom(index uint32, s *scene) {
	for u, shape := s.self, s.self.shape; ; {
		rule := u.rules.entries[index]
		if rule.certain || f.allows(rule.Rule, index, s) {
			s.dealt, s.hits = 0, 0
			f.noteFired(u, rule.Origin)
			f.runAll(rule.Effects, s)
		}
		if index = rule.next; !u.rules.has(index) || !u.keepsRule(index, shape) {
			return
		}
	}
}

// keepsRule reports whether u still has the rule that it had at an index in an
// earlier shape. A transformation replaces all but the granted ones.
func (u *unit) keepsRule(index uint32, shape uint16) bool {
	return u.shape == shape || index < u.member.granted
}

// try runs one rule of s.self, if it is allowed. No effect has used the scene yet.
func (f *fight) try(index uint32, s *scene) {
	if rule := s.self.rules.entries[index]; rule.certain || f.allows(rule.Rule, index, s) {
		f.noteFired(s.self, rule.Origin)
		f.runAll(rule.Effects, s)
	}
}

// allows reports whether the cooldown, limit, condition, count and chance of a
// rule of s.self let it fire, and if so records that it has.
func (f *fight) allows(rule *mechanics.Rule, index uint32, s *scene) bool {
	state := &s.self.states[index]
	if int32(state.ready) > f.now || rule.If != nil && !f.holds(rule.If, s, s.target) {
		return false
	}
	state.seen++
	if state.seen < rule.Nth {
		return false
	}
	state.seen = 0
	if rule.Chance < one && !f.roll(s.self, &state.proc, ruleStream+uint64(index)<<32, rule.Chance) {
		return false
	}
	ready := f.after(rule.Cooldown)
	state.fired++
	if state.fired == rule.Limit {
		ready = forever
	}
	state.ready = ready
	return true
}

func (f *fight) interval(t *timer) {
	if u, index := f.unit(t.self), uint32(t.left); u.alive() && u.keepsRule(index, t.shape) {
		f.remind(u, u.rules.entries[index].Period, intervalRule, t.left)
		f.try(index, &scene{self: u, target: u})
	}
}

// lowHealth fires the low_health rules whose threshold u has passed, once each.
func (f *fight) lowHealth(u, attacker *unit) {
	if f.depth >= maxDepth {
		return
	}
	f.depth++
	health, full, shape := u.health, u.stat[mechanics.Health], u.shape
	for i := u.rules.first[mechanics.OnLowHealth]; u.rules.has(i) && u.keepsRule(i, shape); {
		rule := u.rules.entries[i]
		if !u.states[i].spent && health < mechanics.Scale(full, rule.Below) {
			u.states[i].spent = true
			f.try(i, &scene{self: u, target: attacker})
		}
		i = rule.next
	}
	f.depth--
	u.setAlarm()
}

func (u *unit) setAlarm() {
	u.alarm = 0
	for i := u.rules.first[mechanics.OnLowHealth]; u.rules.has(i); i = u.rules.entries[i].next {
		if !u.states[i].spent {
			u.alarm = max(u.alarm, mechanics.Scale(u.stat[mechanics.Health], u.rules.entries[i].Below))
		}
	}
}
