package battle

import "github.com/lineuplab/muster/internal/mechanics"

// summon calls a unit to the free cell nearest to near. With no free cell, or
// no free slot on the summoner's side, nothing comes.
func (f *fight) summon(e *mechanics.Effect, s *scene, near *unit) {
	if f.free() == 0 {
		return
	}
	slot, ok := f.freeSlot(s)
	if !ok {
		return
	}
	// Of the nearest cells, take the one that faces the enemy's side.
	cell := f.nearest(f.free(), near.cell, 1-s.self.side)
	m := &f.extras[slot%slots].summon
	m.reset(e.Form)
	m.finish(&f.combat)
	u := f.enter(m, slot, cell, s.self.draw())
	f.note(EventSummon, s.self, u, 0, e.Source)

	f.takeForm(u)
	inner := *s
	inner.target = u
	f.runAll(e.Do, &inner)
}

// freeSlot returns an unused slot of the summoner's side. When there is none,
// it takes over the slot of a dead summon, and drops what was pending for it.
func (f *fight) freeSlot(s *scene) (slot uint8, ok bool) {
	side := s.self.side
	if f.used[side] < slotsPerSide {
		f.used[side]++
		return side*slotsPerSide + f.used[side] - 1, true
	}
	for slot = side*slotsPerSide + f.fielded[side]; slot < (side+1)*slotsPerSide; slot++ {
		if u := &f.units[slot]; u.alive() || f.dying>>slot&1 != 0 || slot == f.burying || u == s.self || u == s.target {
			continue
		}
		for i := range f.timers {
			if t := &f.timers[i]; t.self == slot || t.target == slot {
				t.kind = cancelled
			}
		}
		return slot, true
	}
	return 0, false
}

// transform gives u another form's base stats, ability and rules. It keeps
// its share of health, its buffs, and what its traits and items give it.
func (f *fight) transform(u *unit, form *mechanics.Form) {
	if u.form.Name == form.Name {
		return
	}
	f.note(EventTransform, u, u, 0, form.Name)
	share := u.health * one / u.stat[mechanics.Health]
	for sign, passive := range [2][]mechanics.Modifier{u.form.Passive, form.Passive} {
		for _, m := range passive {
			f.tallyOf(u, m.Stat).change(m.Stat, m.Boost, fixed(2*sign-1)*m.Amount.Constant)
		}
	}
	x, granted := &f.extras[u.slot%slots], u.member.granted
	x.newRules = append(append(x.newRules[:0], u.member.rules[:granted]...), form.Rules...)
	x.rules, x.states = x.newRules, x.states[:granted]
	for range form.Rules {
		x.states = append(x.states, ruleState{})
	}
	u.form, u.triggers = form, triggersOf(x.rules)
	for stat := range mechanics.StatCount {
		f.restat(u, stat)
	}
	u.health = max(mechanics.Scale(u.stat[mechanics.Health], share), 1)
	u.mana = min(u.mana, u.stat[mechanics.Mana])
	f.takeForm(u)
}

// takeForm starts the rules of a form that a unit has taken in mid-fight. Its
// start rules wait a step, so that summons of summons cannot pile up in one.
func (f *fight) takeForm(u *unit) {
	f.arm(u, u.member.granted)
	if u.listens(mechanics.OnStart) {
		f.later(1, timer{kind: startForm, self: u.slot, target: u.slot})
	}
}

func (f *fight) startForm(u *unit) {
	for i, x := u.member.granted, &f.extras[u.slot%slots]; i < len(x.rules) && u.alive(); i++ {
		if x.rules[i].On == mechanics.OnStart {
			f.try(i, &scene{self: u, target: u})
		}
	}
}
