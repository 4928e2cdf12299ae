package battle

import "github.com/lineuplab/muster/internal/mechanics"

// aura is a buff, slow, shield, mark or block on a unit. A unit has one in force for
// each effect of the game file, however many casters apply it.
type aura struct {
	key      int32
	stacks   int16
	deeds    uint16 // The casts or attacks that its unit had made, if the next one ends it.
	until    int16
	reminder int16        // The step of the timer that will end it, or look at it again.
	op       mechanics.Op // Of its effect.
	dormant  bool         // A stronger copy is in force.
	owner    uint8        // The slot of the unit that first applied it.
	kept     bool         // Its always rule has applied it again in this step.
	// These repeat its effect's, so that a search of auras need not fetch each effect.
	tied, compounds bool
	effect          *mechanics.Effect
	// amounts holds what it adds for each modifier, or a shield's remainder.
	amounts changes
}

// aura returns the aura of a key that is in force on u, or nil.
func (u *unit) aura(key int32) *aura {
	if u.auraKeys&keyBit(key) != 0 {
		for i := range u.auras {
			if a := &u.auras[i]; a.key == key && !a.dormant {
				return a
			}
		}
	}
	return nil
}

// keyBit returns a bit that few of a unit's other keys are likely to share.
func keyBit(key int32) uint64 { return 1 << (uint32(key) % 64) }

// duration returns for how many steps an effect's aura lasts.
func (f *fight) duration(e *mechanics.Effect, s *scene, subject *unit) int32 {
	if e.Steps > 0 {
		return e.Steps
	}
	return f.evaluateDuration(e, s, subject)
}

func (f *fight) evaluateDuration(e *mechanics.Effect, s *scene, subject *unit) int32 {
	if !e.Lasts {
		return forever
	}
	return mechanics.Steps(f.evaluate(&e.Seconds, s, subject))
}

// attach gives u a new, empty aura.
func (f *fight) attach(e *mechanics.Effect, owner, u *unit, steps int32) *aura {
	u.auras, u.auraKeys = append(u.auras, aura{}), u.auraKeys|keyBit(e.Key)
	a := &u.auras[len(u.auras)-1]
	a.key, a.op, a.effect, a.owner = e.Key, e.Op, e, owner.slot
	a.tied, a.compounds = e.Tied, e.Compounds
	if e.Tied {
		f.tended |= u.bit
		a.deeds = u.deeds(e.Until)
	}
	f.endAfter(u, a, steps)
	return a
}

// renew makes an aura last for steps, and until u's next deed if that ends it.
func (f *fight) renew(u *unit, a *aura, steps int32) {
	a.deeds = u.deeds(a.effect.Until)
	f.endAfter(u, a, steps)
}

// endAfter sets the end of an aura, and a timer for it.
func (f *fight) endAfter(u *unit, a *aura, steps int32) {
	a.until = f.after(steps)
	a.reminder = a.until
	if a.until < forever {
		f.remind(u, steps, expireAura, a.key)
	}
}

// prolong is renew that never shortens. The timer that is set will find out.
func (f *fight) prolong(u *unit, a *aura, steps int32) {
	a.until, a.deeds = max(a.until, f.after(steps)), u.deeds(a.effect.Until)
}

// shield applies a shield. One that does not stack replaces what is left of the last, unless that is more.
func (f *fight) shield(e *mechanics.Effect, s *scene, u, subject *unit, amount fixed) {
	steps := f.duration(e, s, subject)
	if steps == 0 {
		return
	}
	amount = mechanics.Scale(max(amount, 0), s.self.stat[mechanics.Support])
	u.settleShields()
	if f.log != nil {
		f.log.aura(f, s.self, u, e, changes{amount}, steps)
	}
	switch a := u.aura(e.Key); {
	case a == nil:
		a = f.attach(e, s.self, u, steps)
		a.stacks = 1
		u.addShield(a, amount)
	case int32(a.stacks) < e.Stacks:
		a.stacks++
		f.prolong(u, a, steps)
		u.addShield(a, amount)
	case e.Stacks > 1 || amount == a.amounts[0]:
		f.prolong(u, a, steps)
	case amount > a.amounts[0]:
		f.renew(u, a, steps)
		u.addShield(a, amount-a.amounts[0])
	}
}

func (u *unit) addShield(a *aura, change fixed) {
	a.amounts[0] += change
	u.shield += change
	u.shielding += change
}

// detach takes an aura off u, with all that it gave. The next strongest copy takes its place.
func (f *fight) detach(u *unit, index int) {
	a := &u.auras[index]
	switch {
	case a.op == mechanics.OpShield:
		u.addShield(a, -a.amounts[0])
	case !a.dormant:
		amounts := a.amounts
		a.amounts = changes{}
		if heir := u.heir(a); heir != nil {
			heir.dormant = false
			for i, amount := range heir.amounts {
				amounts[i] -= amount
			}
		}
		f.modifyAll(u, a.effect, &amounts, -1)
	}
	u.dropAura(index)
}

// heir returns the strongest dormant copy of an aura, or nil.
func (u *unit) heir(of *aura) (best *aura) {
	for i := range u.auras {
		if a := &u.auras[i]; a.dormant && a.key == of.key && (best == nil || best.amounts.weaker(&a.amounts)) {
			best = a
		}
	}
	return best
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
	for i := len(u.auras) - 1; i >= 0; i-- {
		a := &u.auras[i]
		if a.key != t.left || int32(a.reminder) != f.now {
			continue
		}
		if int32(a.until) > f.now {
			f.endAfter(u, a, int32(a.until)-f.now)
			continue
		}
		f.end(u, i)
	}
}

// unmark takes one off a mark, or takes off every copy of another effect of that name.
func (f *fight) unmark(u *unit, key int32) {
	u.settleShields()
	for i := len(u.auras) - 1; i >= 0; i-- {
		switch a := &u.auras[i]; {
		case a.key != key:
		case a.op != mechanics.OpMark:
			f.end(u, i)
		case a.stacks > 1:
			a.stacks--
		default:
			u.dropAura(i)
		}
	}
}

// end is detach for an aura that wears off.
func (f *fight) end(u *unit, index int) {
	if a := &u.auras[index]; f.log != nil && !a.dormant {
		f.note(EventExpire, u, u, 0, a.effect.Origin.Label)
	}
	f.detach(u, index)
}

// settleShields takes what u's shields have absorbed from their amounts, oldest
// first. A hit lowers only the total, so this comes before any use of one shield.
func (u *unit) settleShields() {
	if u.shielding > u.shield {
		u.drainShields()
	}
}

func (u *unit) drainShields() {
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
