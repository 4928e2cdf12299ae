package battle

import (
	"slices"

	"github.com/lineuplab/muster/internal/mechanics"
)

// aura is a buff, slow, shield or mark on a unit. A unit has at most one for
// each effect of the game file, however many casters apply it.
type aura struct {
	key    int32
	stacks int32
	until  int16
	effect *mechanics.Effect
	// amounts holds what it has added for each modifier, or a shield's remainder.
	amounts [mechanics.MaxModifiers]fixed
}

func (f *fight) aura(u *unit, key int32) *aura {
	if i := f.auraIndex(u, key); i >= 0 {
		return &f.extras[u.slot%slots].auras[i]
	}
	return nil
}

func (f *fight) auraIndex(u *unit, key int32) int {
	auras := f.extras[u.slot%slots].auras
	for i := range auras {
		if auras[i].key == key {
			return i
		}
	}
	return -1
}

// attach applies an aura. Applying it again renews its time, and adds a stack
// if there is room for one. An aura that does not stack takes the new amounts.
func (f *fight) attach(e *mechanics.Effect, s *scene, u, subject *unit, shield fixed) {
	steps := int32(forever)
	if e.Lasts {
		steps = mechanics.Steps(f.evaluate(&e.Seconds, s, subject))
	}
	if steps == 0 || e.Op == mechanics.OpSlow && f.resists(u, s.self) {
		return
	}
	var amounts [mechanics.MaxModifiers]fixed
	for i := range e.Modifiers {
		amounts[i] = f.evaluate(&e.Modifiers[i].Amount, s, subject)
	}
	if e.Op == mechanics.OpShield {
		amounts[0] = mechanics.Scale(max(shield, 0), s.self.stat[mechanics.Support])
	}

	a := f.aura(u, e.Key)
	if a == nil {
		x := &f.extras[u.slot%slots]
		x.auras = append(x.auras, aura{key: e.Key, effect: e})
		a = &x.auras[len(x.auras)-1]
		f.later(steps, timer{kind: expireAura, self: u.slot, target: u.slot, left: e.Key})
	}
	a.until = max(a.until, f.after(steps))
	if f.log != nil {
		f.log.aura(f, s.self, u, e, &amounts, steps)
	}
	switch {
	case a.stacks < e.Stacks:
		a.stacks++
	case e.Stacks > 1:
		return
	default:
		for i := range amounts {
			amounts[i] -= a.amounts[i]
		}
	}
	f.adjust(u, a, &amounts, 1)
}

// adjust adds amounts, times sign, to an aura and to what it affects.
func (f *fight) adjust(u *unit, a *aura, amounts *[mechanics.MaxModifiers]fixed, sign fixed) {
	if a.effect.Op == mechanics.OpShield {
		change := sign * amounts[0]
		a.amounts[0], u.shield = a.amounts[0]+change, u.shield+change
		u.set(shielded, u.shield > 0)
	}
	for i := range a.effect.Modifiers {
		if modifier, change := &a.effect.Modifiers[i], sign*amounts[i]; change != 0 {
			a.amounts[i] += change
			f.tallyOf(u, modifier.Stat).change(modifier.Stat, modifier.Boost, change)
			f.restat(u, modifier.Stat)
		}
	}
}

// tallyOf returns u's tally, valid for a stat. Copying a stat's sums only when
// a buff first needs them keeps the start of a fight cheap.
func (f *fight) tallyOf(u *unit, stat mechanics.Stat) *tally {
	t := &f.extras[u.slot%slots].tally
	if u.touched>>stat&1 == 0 {
		u.touched |= 1 << stat
		t.adds[stat], t.boosts[stat] = u.member.tally.adds[stat], u.member.tally.boosts[stat]
	}
	return t
}

// restat recomputes a stat of a living unit. Gaining full health adds as much
// health; losing it only caps health, and so never kills.
func (f *fight) restat(u *unit, stat mechanics.Stat) {
	old := u.stat[stat]
	u.stat[stat] = f.tallyOf(u, stat).value(stat, u.form)
	if stat == mechanics.Health {
		u.health = min(u.health+max(u.stat[stat]-old, 0), u.stat[stat])
		f.setAlarm(u)
	}
	u.derive(stat, &f.combat)
}

func (f *fight) detach(u *unit, index int) {
	x := &f.extras[u.slot%slots]
	f.adjust(u, &x.auras[index], &x.auras[index].amounts, -1)
	x.auras = slices.Delete(x.auras, index, index+1)
}

// expire ends an aura whose time is up, or waits on for one that was renewed.
func (f *fight) expire(t *timer) {
	u := &f.units[t.self%slots]
	index := f.auraIndex(u, t.left)
	if index < 0 || !u.alive() {
		return
	}
	a := &f.extras[u.slot%slots].auras[index]
	if left := int32(a.until) - f.now; left > 0 {
		f.later(left, *t)
		return
	}
	f.note(EventExpire, u, u, 0, a.effect.Source)
	f.detach(u, index)
}

func (f *fight) unmark(u *unit, key int32) {
	if a := f.aura(u, key); a != nil {
		if a.stacks--; a.stacks == 0 {
			f.detach(u, f.auraIndex(u, key))
		}
	}
}

// absorb takes damage from u's shields, oldest first, and returns how much.
func (f *fight) absorb(u *unit, damage fixed) fixed {
	absorbed := min(damage, u.shield)
	u.shield -= absorbed
	u.set(shielded, u.shield > 0)
	x := &f.extras[u.slot%slots]
	for i, left := 0, absorbed; left > 0; i++ {
		if a := &x.auras[i]; a.effect.Op == mechanics.OpShield {
			part := min(left, a.amounts[0])
			if a.amounts[0], left = a.amounts[0]-part, left-part; a.amounts[0] == 0 {
				x.auras = slices.Delete(x.auras, i, i+1)
				i--
			}
		}
	}
	return absorbed
}
