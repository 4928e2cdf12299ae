package battle

import "github.com/lineuplab/muster/internal/mechanics"

// resists reports whether u shrugs off control, a slow or a move from another unit.
func (f *fight) resists(u, from *unit) bool { return u != from && f.has(u, mechanics.Unstoppable) }

// applyStatus puts u in an effect's status for the given steps, unless it is in it for longer.
func (f *fight) applyStatus(e *mechanics.Effect, from, u *unit, steps int32) {
	status := e.Status
	control := status <= mechanics.Confuse
	if enemy := f.enemy(u); enemy != nil && control {
		steps = int32(divide(fixed(steps)*(one-enemy.ControlResistance), one))
	}
	if steps == 0 || control && f.resists(u, from) {
		return
	}
	u.until[status] = max(u.until[status], f.after(steps))
	if control {
		u.controlled = max(u.controlled, u.until[status])
	}
	switch status {
	case mechanics.Taunt:
		u.taunter = from.slot
	case mechanics.Invulnerable, mechanics.Warded:
		u.flags |= protected
	case mechanics.Hidden:
		f.hidden |= u.bit
	}
	if f.log != nil {
		f.log.status(f, from, u, e, steps)
	}
	if int32(u.exposed) > f.now && control && status != mechanics.Disarm && status != mechanics.Root {
		f.breakCast(from, u)
	}
}

// cleanse ends all control and slows on u.
func (f *fight) cleanse(from, u *unit) {
	clear(u.until[:mechanics.Confuse+1])
	f.hasten(u, u.reloaded())
	f.noteCharge(u)
	for i := len(u.auras) - 1; i >= 0; i-- {
		if u.auras[i].op == mechanics.OpSlow {
			f.detach(u, i)
		}
	}
	f.note(EventCleanse, from, u, 0, "")
}
