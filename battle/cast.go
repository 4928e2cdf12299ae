package battle

import "github.com/lineuplab/muster/internal/mechanics"

// charged reports whether u has the mana for its ability, and is off cooldown.
func (u *unit) charged(now int32) bool { return u.mana >= u.castAt && int32(u.ready) <= now }

// canCast reports whether the ability of a charged unit lets it cast.
func (f *fight) canCast(u, target *unit, inRange bool) bool {
	return (inRange || u.ability.Anywhere) &&
		(u.ability.If == nil || f.holds(u.ability.If, &scene{self: u, target: target}, target))
}

// cast spends u's mana and time on its ability.
func (f *fight) cast(u, target *unit) {
	ability := u.ability
	u.mana = 0
	u.ready = f.after(mechanics.Steps(u.stat[mechanics.Cooldown]))
	u.casting, u.exposed = f.after(ability.Steps), f.after(ability.Exposed)
	next := f.now + max(ability.Steps, 1)
	if u.reloaded() > f.now { // The reload stands still meanwhile.
		u.due += uint32(ability.Steps) * subSteps
		next = u.reloaded()
	}
	f.turnAt(u, next)
	f.noteCharge(u) // Its cooldown may be all that it waits for.
	if ability.Windup == 0 {
		f.release(u, target)
		return
	}
	f.note(EventWindup, u, target, 0, ability.Name)
	f.later(ability.Windup, &timer{
		kind: endWindup, self: u.slot, target: target.slot, shape: u.shape, breaks: u.breaks,
	})
}

// endWindup releases a cast that nothing has interrupted, at a new target if the first has died.
func (f *fight) endWindup(t *timer) {
	u, target := f.unit(t.self), f.unit(t.target)
	if u.breaks != t.breaks {
		return
	} else if u.shape != t.shape { // The ability was that of another form.
		f.note(EventInterrupt, u, u, 0, "")
		return
	}
	if !target.alive() {
		target, _ = f.acquire(u)
	}
	if target.alive() {
		f.release(u, target)
	}
}

// release runs the effects of u's ability, and the rules that answer a cast.
func (f *fight) release(u, target *unit) {
	ability, breaks := u.ability, u.breaks // A rule that answers the cast may interrupt it.
	u.casts++
	f.noteFired(u, ability.Origin)
	f.note(EventCast, u, target, 0, ability.Name)
	if f.watchers != 0 {
		f.announceCast(u)
	}
	f.runAll(ability.Effects, &scene{self: u, target: target, breaks: breaks})
	if u.listens(mechanics.OnCast) {
		f.fire(mechanics.OnCast, &scene{self: u, target: target})
	}
}

func (f *fight) recast(u, target *unit, reaction bool) {
	if ability := u.ability; ability != nil && f.depth < maxDepth {
		f.depth++
		f.noteFired(u, ability.Origin)
		f.note(EventCast, u, target, 0, ability.Name)
		f.runAll(ability.Effects, &scene{self: u, target: target, reaction: reaction, breaks: u.breaks})
		f.depth--
	}
}

// interrupt ends u's wind-up or channel, if it is in one. The mana stays spent.
func (f *fight) interrupt(by, u *unit) {
	if int32(u.exposed) > f.now {
		f.breakCast(by, u)
	}
}

func (f *fight) breakCast(by, u *unit) {
	u.breaks++
	if u.reloaded() > int32(u.casting) {
		u.due -= uint32(int32(u.casting)-f.now) * subSteps
	}
	u.exposed, u.casting = 0, 0
	if u.alive() {
		f.note(EventInterrupt, by, u, 0, "")
		f.hasten(u, u.reloaded())
		f.noteCharge(u)
	}
}
