package battle

import (
	"cmp"
	"math/bits"

	"github.com/lineuplab/muster/internal/mechanics"
)

// summon calls a unit, or a clone of near, to the free cell nearest to near. With no free
// cell, or no free slot on the summoner's side, nothing comes. Only a piece can be cloned.
func (f *fight) summon(e *mechanics.Effect, s *scene, near *unit) {
	clones := e.Op == mechanics.OpClone
	if f.free() == 0 || clones && f.summoned(near) {
		return
	}
	slot, ok := f.freeSlot(s.self.side, 1<<s.self.slot|1<<s.target.slot)
	if !ok {
		return
	}
	// Of the nearest cells, take the one that faces the enemy's side.
	cell := f.nearest(f.free(), near.cell, 1-s.self.side)
	m := near.member
	if !clones {
		m = f.summonable(e.Form)
	}
	u := f.enter(m, slot, cell, s.self.draw())
	if f.removing != slots {
		f.newborn |= u.bit
	}
	f.note(EventSummon, s.self, u, 0, e.Origin.Label)

	if clones {
		f.arm(u, 0)
	} else {
		f.takeForm(u)
	}
	inner := s.at(u)
	f.runAll(e.Do, &inner)
}

// summonable returns a form ready to enter, which is the same in every fight.
func (f *fight) summonable(form *mechanics.Form) *member {
	m := f.summons[form]
	if m == nil {
		m = new(member)
		m.reset(form, new(details))
		m.finish(&f.combat)
		f.summons[form] = m
	}
	return m
}

// freeSlot returns an unused slot of a side or, when there is none, that of a
// dead summon that is not in use. It prefers one that no pending effect names.
func (f *fight) freeSlot(side uint8, inUse uint64) (slot uint8, ok bool) {
	if f.used[side] < slotsPerSide {
		f.used[side]++
		return side*slotsPerSide + f.used[side] - 1, true
	}
	var dead, named uint64
	for slot := side*slotsPerSide + f.fielded[side]; slot < (side+1)*slotsPerSide; slot++ {
		if !f.units[slot].alive() {
			dead |= 1 << slot
		}
	}
	dead &^= f.dying | 1<<f.removing | inUse
	if dead == 0 {
		return 0, false
	}
	// The search counts towards the limit on events, which then bounds its time too.
	f.events += int32(len(f.timers) / 16)
	for i := range f.timers {
		if t := &f.timers[i]; t.kind != cancelled {
			named |= 1<<t.self | 1<<t.target
		}
	}
	slot = uint8(bits.TrailingZeros64(cmp.Or(dead&^named, dead)))
	for i := range f.timers {
		if t := &f.timers[i]; t.self == slot || t.target == slot {
			t.kind = cancelled
		}
	}
	for _, u := range f.units {
		u.assailants &^= 1 << slot
	}
	return slot, true
}

// refreshed are the stats that a transformation recomputes even if they stay as they are, because
// the unit's form, its rules or its next turn goes into what follows from them.
const refreshed uint32 = 1<<mechanics.Health | 1<<mechanics.Mana | 1<<mechanics.DamageTaken |
	1<<mechanics.AttackSpeed | 1<<mechanics.AttackSpeedCap | 1<<mechanics.MoveSpeed

// transform gives u another form's base stats, ability and rules. It keeps
// its share of health, its buffs, and what its traits and items give it.
func (f *fight) transform(u *unit, form *mechanics.Form) {
	if u.form.Name == form.Name {
		return
	}
	f.note(EventTransform, u, u, 0, form.Name)
	share := u.healthShare()
	changed := refreshed
	for sign, passive := range [2][]mechanics.Modifier{u.form.Passive, form.Passive} {
		for _, m := range passive {
			u.tallyFor(m.Stat).change(m.Boost, fixed(2*sign-1)*m.Amount.Constant)
			changed |= 1 << m.Stat
		}
	}
	granted := u.member.granted
	u.newRules.entries = append(u.newRules.entries[:0], u.member.rules.entries[:granted]...)
	u.newRules.add(form.Rules...)
	for _, item := range u.gifts[:u.gifted] {
		f.addGiftRules(u, item)
	}
	u.states = u.states[:granted]
	u.extendStates()
	old := u.form
	u.form, u.ability, u.shape = form, form.Ability, u.shape+1
	u.follow(&u.newRules)
	for stat := range mechanics.StatCount {
		if change := form.Base[stat] - old.Base[stat]; change != 0 || (changed|u.multiplied)>>stat&1 != 0 {
			f.modify(u, stat, false, change)
		}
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
		f.remind(u, 1, startForm, 0)
	}
}

func (f *fight) startForm(t *timer) {
	if u := f.unit(t.self); u.alive() && u.shape == t.shape {
		if index := u.rules.firstFrom(u.member.granted, mechanics.OnStart); u.rules.has(index) {
			f.fireFrom(index, &scene{self: u, target: u})
		}
	}
}
