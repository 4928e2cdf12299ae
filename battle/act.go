package battle

import "github.com/lineuplab/muster/internal/mechanics"

const (
	// The flags that bear on an attack: its attacker's, and its target's.
	ofAttacker = unarmed | shoots | crits | vamps | intricate | lifesteals | 1<<mechanics.OnAttack | 1<<mechanics.OnHit
	ofTarget   = specialTaker | tracked | dodges | 1<<mechanics.OnStruck

	// Those of them that matter before the swing, for rolls, as the blow lands, and afterwards.
	beforeSwing = unarmed | shoots | 1<<mechanics.OnAttack
	rolled      = crits | dodges
	onLanding   = vamps | specialTaker
	afterBlow   = lifesteals | 1<<mechanics.OnHit | 1<<mechanics.OnStruck
)

// between returns the flags that bear on an attack by u on target.
func between(u, target *unit) flags { return u.flags&ofAttacker | target.flags&ofTarget }

// runSteps goes on until the fight is decided or time is up. In each step the
// timers fire, and then the units that are due act, in the order of their slots.
//
// A unit casts if it can, attacks if an enemy is in range, and otherwise walks
// towards one. Most turns are an attack with nothing to roll for, so that case
// is dealt with here, without a call.
//
//nolint:gocognit // Any split of these loops has measured slower.
func (f *fight) runSteps() {
	if f.endStep() {
		return
	}
	f.charged = 0 // Every unit has a turn in the first step anyway.
	for step := f.advance(); step != nil; step = f.advance() {
		if step.first != 0 {
			f.runTimers(step)
			if f.runaway() {
				return
			}
		}
		turns := step.turns
		for step.turns = 0; turns != 0; turns &= turns - 1 {
			u := f.firstOf(turns)
			f.events++
			target := u.target
			if int32(u.controlled) > f.now {
				f.actHindered(u)
				continue
			}
			if target.spot&u.zone == 0 || f.hidden&target.bit != 0 {
				var inRange bool
				if target, inRange = f.acquire(u); !inRange {
					f.approach(u, target)
					continue
				}
			}
			if u.charged(f.now) {
				f.cast(u, target)
				continue
			}
			if u.reloaded() > f.now {
				f.awaitReload(u)
				continue
			}
			special := between(u, target)
			if special&beforeSwing != 0 {
				f.attack(u, target)
				continue
			}
			f.swing(u)
			if !target.piercedBy(u) {
				f.pierce(target, u.stat[mechanics.Penetration])
			}
			dealt := scale(u.blow, target.takesPierced)
			switch {
			case special&rolled != 0:
				f.strike(u, target, u.blow, false)
				special = 0 // strike has followed up.
			case special&onLanding != 0 || !target.bears(dealt):
				dealt = f.damage(u, target, u.blow, hit{kind: mechanics.Physical})
				special = between(u, target)
			default:
				f.suffer(target, dealt, u.blow)
				if special&tracked != 0 {
					f.track(u, target, dealt, u.blow, hit{kind: mechanics.Physical})
					special = between(u, target)
				}
			}
			if special&afterBlow != 0 {
				f.followUp(u, target, dealt, false, false)
			}
			f.turnAt(u, u.reload(f.now))
		}
		// Those who fell in this step have had their turn: a step is one moment.
		if f.dying|f.tended != 0 && f.endStep() {
			return
		}
		if f.charged != 0 {
			f.rouse()
		}
	}
}

// endStep deals with the deaths and auras of a step, and reports whether the fight is decided.
func (f *fight) endStep() bool {
	if f.dying != 0 {
		f.removeDead()
	}
	if f.tended != 0 {
		f.tend()
	}
	return f.decided()
}

// approach is the turn of a unit whose target is out of range.
func (f *fight) approach(u, target *unit) {
	switch {
	case !target.alive():
		f.scheduleTurn(u, 1) // A death may yet summon an enemy.
	case u.charged(f.now) && f.canCast(u, target, false):
		f.cast(u, target)
	case u.reloaded() > f.now:
		f.awaitReload(u)
	default:
		f.walk(u, target)
	}
}

// actHindered is the turn of a unit that may be stunned, taunted or
// the like, or that has a condition for casting or a rule for new targets.
func (f *fight) actHindered(u *unit) {
	if u.hasRule(mechanics.OnRetarget) && !f.has(u, mechanics.Stun) {
		f.noticeTarget(u)
	}
	if f.has(u, mechanics.Stun) {
		f.scheduleTurn(u, int32(u.until[mechanics.Stun])-f.now)
		return
	}
	target, confused := f.forcedTarget(u)
	switch inRange := u.reaches(target); {
	case !target.alive():
		f.wait(u, idleSteps)
	case !confused && u.charged(f.now) && !f.has(u, mechanics.Silence) && f.canCast(u, target, inRange):
		f.cast(u, target)
	case u.reloaded() > f.now:
		f.awaitReload(u)
	case inRange && !f.has(u, mechanics.Disarm):
		f.attack(u, target)
	case !inRange && !f.has(u, mechanics.Root):
		f.walk(u, target)
	default:
		f.wait(u, idleSteps)
	}
}

func (f *fight) has(u *unit, status mechanics.Status) bool { return int32(u.until[status]) > f.now }

func (f *fight) attack(u, target *unit) {
	if u.flags&unarmed != 0 {
		f.wait(u, idleSteps)
		return
	}
	f.swing(u)
	if u.listens(mechanics.OnAttack) {
		u.swinging = true
		f.fire(mechanics.OnAttack, &scene{self: u, target: target})
		u.swinging = false
	}
	if u.flags&shoots != 0 {
		f.shoot(u, target)
	} else {
		f.strike(u, target, u.blow, false)
	}
	// The interval is read last, so that a buff from this attack shortens it.
	f.turnAt(u, u.reload(f.now))
}

func (f *fight) swing(u *unit) {
	u.attacks++
	f.gainMana(u, u.attackMana)
}

// strike lands one attack of some amount, unless the target dodges it.
func (f *fight) strike(u, target *unit, amount fixed, reaction bool) {
	if !target.alive() || target.flags&dodges != 0 && f.dodged(u, target, reaction) {
		return
	}
	crit := u.flags&crits != 0 && f.rollCrit(u)
	if crit {
		amount = mechanics.Scale(amount, u.stat[mechanics.CritDamage])
	}
	dealt := scale(amount, target.takesPierced)
	h := hit{kind: mechanics.Physical, crit: crit, reaction: reaction}
	if between(u, target)&onLanding == 0 && target.piercedBy(u) && target.bears(dealt) {
		f.suffer(target, dealt, amount)
		if target.flags&tracked != 0 {
			f.track(u, target, dealt, amount, h)
		}
	} else {
		dealt = f.damage(u, target, amount, h)
	}
	if between(u, target)&afterBlow != 0 {
		f.followUp(u, target, dealt, crit, reaction)
	}
}

// dodged rolls for the target to dodge u's attack, and fires its rules if it does.
func (f *fight) dodged(u, target *unit, reaction bool) bool {
	if !f.roll(target, &target.dodge, dodgeStream, target.stat[mechanics.Dodge]) {
		return false
	}
	f.note(EventDodge, target, u, 0, "")
	if !reaction && target.listens(mechanics.OnDodge) {
		f.fire(mechanics.OnDodge, &scene{self: target, target: u, reaction: true})
	}
	return true
}

// followUp gives an attack that has landed its lifesteal, and fires the rules that answer it.
func (f *fight) followUp(u, target *unit, dealt fixed, crit, reaction bool) {
	if u.flags&lifesteals != 0 && u.side != target.side {
		f.heal(u, u, mechanics.Scale(dealt, u.stat[mechanics.Lifesteal]), byLifesteal)
	}
	if u.listens(mechanics.OnHit) && !reaction {
		f.fire(mechanics.OnHit, &scene{
			self: u, target: target, amount: dealt, crit: crit, physical: true, byAttack: true, reaction: true,
		})
	}
	if target.listens(mechanics.OnStruck) && !reaction && target.alive() {
		f.fire(mechanics.OnStruck, &scene{
			self: target, target: u, amount: dealt, crit: crit, physical: true, byAttack: true, reaction: true,
		})
	}
}
