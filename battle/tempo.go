package battle

import (
	"cmp"

	"github.com/lineuplab/muster/internal/mechanics"
)

// When a unit's next turn comes. An attack is followed by a reload, which a cast
// may cut in on. Nothing cuts in on a cast or on a step to another cell.

const (
	// idleSteps is how long a unit waits when it can do nothing.
	idleSteps = 5
	// slowestStride is the steps that the slowest walker takes for a cell.
	slowestStride = int32(mechanics.StepsPerSecond * one / slowest)
)

// reload starts the wait for u's next attack, and returns the step at which it ends.
// The range of attack speed makes that a later one.
func (u *unit) reload(now int32) int32 {
	u.due = uint32(now)*subSteps + uint32(u.interval) + u.due%subSteps
	return u.reloaded()
}

// reloaded returns the step from which u may attack again.
func (u *unit) reloaded() int32 { return int32(u.due / subSteps) }

// latest is max for steps. The compiler makes max a branch, which is hard to predict, where its
// result goes into an address.
func latest(a, b int32) int32 { return a - (a-b)&((a-b)>>31) }

// castable returns the first step at which neither cooldown nor control keeps u from casting.
func (u *unit) castable() int32 {
	muted := latest(int32(u.until[mechanics.Silence]), int32(u.until[mechanics.Confuse]))
	return latest(latest(int32(u.ready), int32(u.until[mechanics.Stun])), muted)
}

// freeFrom returns the first step, from a given one on, at which u is neither casting nor walking.
func (u *unit) freeFrom(step int32) int32 {
	return latest(step, latest(int32(u.casting), int32(u.arrives)))
}

// wait gives u its next turn after steps, or sooner if its cooldown or a control ends and lets it cast.
func (f *fight) wait(u *unit, steps int32) {
	f.scheduleTurn(u, steps)
	if u.mana >= u.castAt && u.castable() > f.now {
		f.hasten(u, u.castable())
	}
}

// awaitReload is a turn that has come before the end of u's reload, and in which it cannot cast.
func (f *fight) awaitReload(u *unit) {
	steps := u.reloaded() - f.now
	if u.charged(f.now) { // An enemy may yet come in range, or its condition hold.
		steps = min(steps, idleSteps)
	}
	f.wait(u, steps)
}

// hasten brings u's next turn forward to a step, or to the first after it at which u is free.
// A turn that is due in this step stays.
func (f *fight) hasten(u *unit, step int32) {
	step = u.freeFrom(latest(step, f.now+1))
	if step < int32(u.wake) {
		f.cancelTurn(u)
		f.turnAt(u, step)
	}
}

// gainMana adds to u's mana, up to full. It does noteCharge by a mask, since a branch is hard to predict.
func (f *fight) gainMana(u *unit, gain fixed) {
	u.mana = min(u.mana+gain, u.stat[mechanics.Mana])
	f.charged |= u.bit &^ uint64((u.mana-u.castAt)>>63)
}

// noteCharge follows any change that may let u cast before its next turn.
func (f *fight) noteCharge(u *unit) {
	if u.mana >= u.castAt {
		f.charged |= u.bit
	}
}

// rouse gives a turn, as soon as they can cast, to the units that were charged in this step.
// It repeats hasten, to spare each of them a call.
func (f *fight) rouse() {
	for rest := f.charged; rest != 0; rest &= rest - 1 {
		u := f.firstOf(rest)
		if u.mana < u.castAt || !u.alive() {
			continue
		}
		// It takes the earlier of the two. To set the same turn again costs less than a branch.
		step, wake := u.freeFrom(latest(u.castable(), f.now+1)), int32(u.wake)
		f.cancelTurn(u)
		f.turnAt(u, step+wake-latest(step, wake))
	}
	f.charged = 0
}

// retimeAttack stretches what is left of u's reload from an old interval to its present one.
// A turn that now comes too early finds u reloading, and waits.
func (f *fight) retimeAttack(u *unit, old int32) {
	if from := uint32(max(f.now, int32(u.casting))) * subSteps; u.due >= from+subSteps {
		u.due = from + uint32(divide(fixed(u.due-from)*fixed(u.interval), fixed(old)))
	}
	f.hasten(u, u.reloaded())
}

// retimeWalk stretches what is left of u's step from an old stride to its present one.
func (f *fight) retimeWalk(u *unit, old int16) {
	left := int32(u.arrives) - f.now
	if left <= 0 {
		if old == 0 {
			f.hasten(u, u.reloaded())
		}
		return
	}
	pace := func(stride int16) fixed { return fixed(cmp.Or(int32(stride), slowestStride)) }
	left = max(int32(divide(fixed(left)*pace(u.stride), pace(old))), 1)
	u.arrives = f.after(left)
	f.cancelTurn(u)
	f.scheduleTurn(u, left)
}
