package battle

import "github.com/lineuplab/muster/internal/mechanics"

// idleSteps is how long a unit waits when it can do nothing.
const idleSteps = 5

// act is a unit's turn: it casts if it can, attacks if an enemy is in range,
// and otherwise walks towards one.
func (f *fight) act(u *unit) {
	f.events++
	if int32(u.controlled) > f.now {
		f.actControlled(u)
		return
	}
	target := u.target
	if !target.alive() || !f.inRange(u, target) || f.hidden>>(target.slot%slots)&1 != 0 {
		if target = f.acquire(u); !target.alive() {
			f.rest(u, 1) // A death may yet summon an enemy.
			return
		}
	}
	switch inRange := f.inRange(u, target); {
	case f.canCast(u, inRange):
		f.cast(u, target)
	case inRange:
		f.attack(u, target)
	default:
		f.walk(u, target)
	}
}

// actControlled is the turn of a unit that may be stunned, taunted or the like.
func (f *fight) actControlled(u *unit) {
	if f.has(u, mechanics.Stun) {
		u.stunnedWake = u.until[mechanics.Stun]
		f.rest(u, int32(u.stunnedWake)-f.now)
		return
	}
	target, confused := f.forcedTarget(u)
	switch inRange := f.inRange(u, target); {
	case !target.alive():
		f.rest(u, idleSteps)
	case !confused && !f.has(u, mechanics.Silence) && f.canCast(u, inRange):
		f.cast(u, target)
	case inRange && !f.has(u, mechanics.Disarm):
		f.attack(u, target)
	case !inRange && !f.has(u, mechanics.Root):
		f.walk(u, target)
	default:
		f.rest(u, idleSteps)
	}
}

func (f *fight) has(u *unit, status mechanics.Status) bool { return int32(u.until[status]) > f.now }

func (f *fight) canCast(u *unit, inRange bool) bool {
	return u.mana >= u.castAt && int32(u.ready) <= f.now && (inRange || u.form.Ability.Anywhere)
}

func (f *fight) cast(u, target *unit) {
	ability := u.form.Ability
	u.mana = 0
	u.ready = f.after(mechanics.Steps(u.stat[mechanics.Cooldown]))
	u.casts++
	f.rest(u, max(ability.Steps, 1))
	f.note(EventCast, u, target, 0, ability.Name)
	f.runAll(ability.Effects, &scene{self: u, target: target})
	f.trigger(mechanics.OnCast, u, target)
}

func (f *fight) attack(u, target *unit) {
	if u.interval == 0 {
		f.rest(u, idleSteps)
		return
	}
	u.attacks++
	u.gainMana(f.combat.ManaPerAttack)
	f.trigger(mechanics.OnAttack, u, target)
	f.strike(u, target, false)
	// The interval is read last, so that a buff from this attack shortens it.
	wait := uint32(u.interval + u.carry)
	u.carry = int32(wait % subSteps)
	f.rest(u, max(int32(wait/subSteps), 1))
}

// strike lands one attack, unless the target dodges it.
func (f *fight) strike(u, target *unit, reaction bool) {
	if !target.alive() {
		return
	}
	if chance := target.stat[mechanics.Dodge]; chance > 0 && f.roll(target, &target.dodge, dodgeStream, chance) {
		f.note(EventDodge, target, u, 0, "")
		if !reaction {
			f.trigger(mechanics.OnDodge, target, u)
		}
		return
	}
	blow := hit{amount: u.stat[mechanics.Attack], kind: mechanics.Physical, reaction: reaction}
	f.rollCrit(u, &blow)
	dealt := f.damage(u, target, &blow)
	if share := u.stat[mechanics.Lifesteal]; share > 0 {
		f.heal(u, u, mechanics.Scale(dealt, share), "lifesteal")
	}
	if reaction {
		return
	}
	if u.listens(mechanics.OnHit) {
		f.fire(mechanics.OnHit, scene{self: u, target: target, amount: dealt, crit: blow.crit})
	}
	if target.listens(mechanics.OnStruck) && target.alive() {
		f.fire(mechanics.OnStruck, scene{self: target, target: u, amount: dealt, crit: blow.crit})
	}
}

func (f *fight) rollCrit(u *unit, blow *hit) {
	if chance := u.stat[mechanics.CritChance]; chance > 0 && f.roll(u, &u.crit, critStream, chance) {
		blow.amount, blow.crit = mechanics.Scale(blow.amount, u.stat[mechanics.CritDamage]), true
	}
}

func (u *unit) gainMana(amount fixed) {
	if rate := u.stat[mechanics.ManaGain]; rate != one {
		amount = mechanics.Scale(amount, rate)
	}
	u.mana = min(u.mana+amount, u.stat[mechanics.Mana])
}
