package battle

import "github.com/lineuplab/muster/internal/mechanics"

// aura is a buff, slow, shield or mark on a unit. A unit has at most one for
// each effect of the game file, however many casters apply it.
type aura struct {
	key    int32
	stacks int32
	until  int16
	op     mechanics.Op // Of its effect.
	effect *mechanics.Effect
	// amounts holds what it has added for each modifier, or a shield's remainder.
	amounts [mechanics.MaxModifiers]fixed
}

func (u *unit) aura(key int32) *aura {
	if u.auraKeys&keyBit(key) != 0 {
		for i := range u.auras {
			if a := &u.auras[i]; a.key == key {
				return a
			}
		}
	}
	return nil
}

// keyBit returns a bit that few of a unit's other keys are likely to share.
func keyBit(key int32) uint64 { return 1 << (uint32(key) % 64) }

func (u *unit) auraIndex(key int32) int {
	for i := range u.auras {
		if u.auras[i].key == key {
			return i
		}
	}
	return -1
}

// duration returns for how many steps an effect's aura lasts.
func (f *fight) duration(e *mechanics.Effect, s *scene, subject *unit) int32 {
	if !e.Lasts {
		return forever
	}
	return mechanics.Steps(f.evaluate(&e.Seconds, s, subject))
}

// attach returns u's aura for an effect, new or with its time renewed.
func (f *fight) attach(e *mechanics.Effect, u *unit, steps int32) *aura {
	a := u.aura(e.Key)
	if a == nil {
		u.auras, u.auraKeys = append(u.auras, aura{}), u.auraKeys|keyBit(e.Key)
		a = &u.auras[len(u.auras)-1]
		a.key, a.op, a.effect = e.Key, e.Op, e
		if e.Lasts {
			f.remind(u, steps, expireAura, e.Key)
		}
	}
	a.until = max(a.until, f.after(steps))
	return a
}

// stack adds a stack to an aura, and reports whether there was room for one.
func (a *aura) stack(limit int32) bool {
	if a.stacks >= limit {
		return false
	}
	a.stacks++
	return true
}

// shield applies a shield. One that does not stack takes the new amount.
func (f *fight) shield(e *mechanics.Effect, s *scene, u, subject *unit, amount fixed) {
	steps := f.duration(e, s, subject)
	if steps == 0 {
		return
	}
	amount = mechanics.Scale(max(amount, 0), s.self.stat[mechanics.Support])
	u.settleShields()
	a := f.attach(e, u, steps)
	if f.log != nil {
		f.log.aura(f, s.self, u, e, [mechanics.MaxModifiers]fixed{amount}, steps)
	}
	if a.stack(e.Stacks) {
		u.addShield(a, amount)
	} else if e.Stacks <= 1 {
		u.addShield(a, amount-a.amounts[0])
	}
}

func (u *unit) addShield(a *aura, change fixed) {
	a.amounts[0] += change
	u.shield += change
	u.shielding += change
}

// buff applies a buff, slow or mark. One that does not stack takes the new amounts.
func (f *fight) buff(e *mechanics.Effect, s *scene, u, subject *unit) {
	steps := f.duration(e, s, subject)
	if steps == 0 || e.Op == mechanics.OpSlow && f.resists(u, s.self) {
		return
	}
	var amounts [mechanics.MaxModifiers]fixed
	for i := range e.Modifiers {
		amounts[i] = f.evaluate(&e.Modifiers[i].Amount, s, subject)
	}
	a := f.attach(e, u, steps)
	if f.log != nil {
		f.log.aura(f, s.self, u, e, amounts, steps)
	}
	stacked := a.stack(e.Stacks)
	if !stacked && e.Stacks > 1 {
		return
	}
	for i := range e.Modifiers {
		change := amounts[i]
		if !stacked {
			change -= a.amounts[i]
		}
		if change != 0 {
			a.amounts[i] += change
			f.modify(u, e.Modifiers[i].Stat, e.Modifiers[i].Boost, change)
		}
	}
}

// tallyFor returns u's tally of a stat. Copying it only when a buff first needs
// it keeps the start of a fight cheap.
func (u *unit) tallyFor(stat mechanics.Stat) *tally {
	if u.touched>>stat&1 == 0 {
		u.touched |= 1 << stat
		u.tallies[stat] = u.member.tallies[stat]
	}
	return &u.tallies[stat]
}

// modify changes what is added to a stat of a living unit, or its boost, and
// recomputes the stat. Gaining full health adds as much health; losing it only
// caps health, and so never kills.
func (f *fight) modify(u *unit, stat mechanics.Stat, boost bool, change fixed) {
	t, old := u.tallyFor(stat), u.stat[stat]
	t.change(boost, change)
	u.stat[stat] = t.value(stat)
	if stat == mechanics.Health {
		u.health = min(u.health+max(u.stat[stat]-old, 0), u.stat[stat])
		u.setAlarm()
	}
	u.derive(stat, &f.combat)
	if stat == mechanics.Range {
		u.zone = f.within(u.reach, u.cell)
	}
}

// detach takes an aura off u, with all that it gave.
func (f *fight) detach(u *unit, index int) {
	a := &u.auras[index]
	if a.op == mechanics.OpShield {
		u.addShield(a, -a.amounts[0])
	}
	for i := range a.effect.Modifiers {
		if a.amounts[i] != 0 {
			modifier := &a.effect.Modifiers[i]
			f.modify(u, modifier.Stat, modifier.Boost, -a.amounts[i])
		}
	}
	u.dropAura(index)
}

// dropAura is slices.Delete without its two calls, which cost more than moving
// the few auras that a unit has.
func (u *unit) dropAura(index int) {
	auras := u.auras
	for i := index + 1; i < len(auras); i++ {
		auras[i-1] = auras[i]
	}
	u.auras = u.auras[:len(auras)-1]
}

// expire ends an aura whose time is up, or waits on for one that was renewed.
func (f *fight) expire(t *timer) {
	u := f.unit(t.self)
	if !u.alive() {
		return
	}
	u.settleShields()
	index := u.auraIndex(t.left)
	if index < 0 {
		return
	}
	a := &u.auras[index]
	if left := int32(a.until) - f.now; left > 0 {
		f.remind(u, left, expireAura, a.key)
		return
	}
	f.note(EventExpire, u, u, 0, a.effect.Origin.Label)
	f.detach(u, index)
}

func (f *fight) unmark(u *unit, key int32) {
	if a := u.aura(key); a != nil {
		a.stacks--
		if a.stacks == 0 {
			f.detach(u, u.auraIndex(key))
		}
	}
}

// settleShields takes what u's shields have absorbed from their amounts, oldest
// first. A hit lowers only the total, so this comes before any use of one shield.
func (u *unit) settleShields() {
	for i := 0; u.shielding > u.shield; {
		a := &u.auras[i]
		if a.op != mechanics.OpShield {
			i++
			continue
		}
		absorbed := min(a.amounts[0], u.shielding-u.shield)
		u.shielding -= absorbed
		a.amounts[0] -= absorbed
		if a.amounts[0] == 0 {
			u.dropAura(i)
		}
	}
}
