package battle

import "github.com/lineuplab/muster/internal/mechanics"

const (
	// defended are the flags of a taker for which more than a share of a hit decides what it costs.
	defended = protected | subtracts | refereed | intricate
	// specialTaker are those that keep a hit from being plain.
	specialTaker = defended | recorded | 1<<mechanics.OnHurt
)

// specialDealer holds the flags of a dealer that keep each type of hit from being plain.
var specialDealer = [mechanics.DamageTypes]flags{
	mechanics.Physical: vamps | intricate | penetrates,
	mechanics.Magic:    vamps | intricate,
	mechanics.True:     vamps | intricate,
}

// hit describes damage on its way to a unit.
type hit struct {
	kind     mechanics.DamageType
	crit     bool
	reaction bool              // It comes from a rule that reacts to a blow; see scene.
	effect   *mechanics.Effect // Nil for an attack.
}

// Most hits change only their taker's health and mana. Callers of damage spare
// those the call: if plainBetween holds and the taker bears its lossTo the hit,
// then suffer is all that there is to do, and track if the game asks for it. A
// replay always takes the long way, which is how tests keep the two alike.

func plainBetween(from, to *unit, kind mechanics.DamageType) bool {
	return from.flags&specialDealer[kind]|to.flags&specialTaker == 0
}

// piercedBy reports whether u.takesPierced is for a dealer's penetration, which
// then leaves an attack plain.
func (u *unit) piercedBy(dealer *unit) bool { return u.pierced == dealer.stat[mechanics.Penetration] }

// lossTo returns the health that a plain hit would cost u.
func (u *unit) lossTo(amount fixed, kind mechanics.DamageType) fixed {
	return scale(amount, u.takes[kind])
}

// bears reports whether a loss hurts u, but neither fells it nor fires a low_health rule.
func (u *unit) bears(loss fixed) bool { return loss > 0 && u.health-loss > u.alarm }

// suffer takes the loss from a plain hit of some amount.
func (f *fight) suffer(u *unit, loss, amount fixed) {
	absorbed := min(loss, u.shield)
	u.shield -= absorbed
	u.health -= loss - absorbed
	f.gainMana(u, u.manaFor(amount))
}

// damage deals an amount, which includes the dealer's bonuses, to a living
// unit. It returns what the unit lost in shield and health: damage beyond its
// last point of health does not count.
func (f *fight) damage(from, to *unit, amount fixed, h hit) fixed {
	aimed := amount
	if from.flags&intricate|to.flags&defended != 0 || to.takes[h.kind] == 0 || !to.alive() {
		var lands bool
		if aimed, amount, lands = f.intercept(from, to, amount, h); !lands {
			return 0
		}
	} else {
		if !to.piercedBy(from) && h.kind == mechanics.Physical {
			f.pierce(to, from.stat[mechanics.Penetration])
		}
		f.gainMana(to, to.manaFor(amount))
		amount = mechanics.Scale(amount, to.shareTaken(h.kind))
	}
	absorbed := min(amount, to.shield)
	to.shield -= absorbed
	lost := min(amount-absorbed, to.health)
	to.health -= lost
	dealt := absorbed + lost
	f.noteHit(from, to, dealt, h)
	if to.flags&refereed != 0 {
		dealt = f.countHit(from, to, dealt)
	}

	if !to.alive() {
		f.fall(to, from)
	} else if to.health < to.alarm {
		f.lowHealth(to, from)
	}
	if from.flags&vamps != 0 && from.side != to.side {
		f.heal(from, from, mechanics.Scale(dealt, from.stat[mechanics.Vamp]), byVamp)
	}
	if to.listens(mechanics.OnHurt) && !h.reaction && dealt > 0 {
		s := h.scene(to, from, dealt)
		f.fire(mechanics.OnHurt, &s)
	}
	if to.flags&tracked != 0 && dealt > 0 {
		f.track(from, to, dealt, aimed, h)
	}
	return dealt
}

// intercept takes a hit through all that may stop or change it, and gives its taker mana. It
// returns the amount before defences and after them, and whether the hit lands.
func (f *fight) intercept(from, to *unit, amount fixed, h hit) (aimed, through fixed, lands bool) {
	if from.flags&intricate != 0 && from.side != to.side {
		amount = f.adjust(mechanics.OnDealing, from, to, amount, h)
	}
	if to.takes[h.kind] == 0 && to.immune(h.kind) || f.has(to, mechanics.Invulnerable) {
		f.noteHit(from, to, 0, h)
		return 0, 0, false
	}
	if !to.alive() || to.flags&protected != 0 && amount > 0 && f.blocksHit(from, to, h) {
		return 0, 0, false
	}
	switch {
	case to.flags&refereed != 0:
		through = f.refereeHit(from, to, amount, h)
	case to.flags&subtracts != 0:
		f.gainMana(to, to.manaFor(amount))
		through = f.mitigate(from, to, amount, h.kind, to.stat[mechanics.Armor])
	default:
		if !to.piercedBy(from) && h.kind == mechanics.Physical {
			f.pierce(to, from.stat[mechanics.Penetration])
		}
		f.gainMana(to, to.manaFor(amount))
		through = mechanics.Scale(amount, to.shareTaken(h.kind))
	}
	if to.flags&intricate != 0 {
		through = f.adjust(mechanics.OnTaking, to, from, through, h)
	}
	return amount, through, to.alive()
}

// shareTaken returns the share of a type of damage that gets through to u, from the dealer that last pierced it.
func (u *unit) shareTaken(kind mechanics.DamageType) fixed {
	share, pierced := u.takes[kind], u.takesPierced
	if kind == mechanics.Physical {
		share = pierced
	}
	return share
}

// manaFor returns the mana that u gains from damage aimed at it.
func (u *unit) manaFor(damage fixed) fixed { return min(scale(damage, u.hurtMana), u.hurtManaCap) }

// immune reports whether a type of damage can do nothing to u, whatever its source.
func (u *unit) immune(kind mechanics.DamageType) bool {
	return u.form.Takes[kind] == 0 || u.stat[mechanics.DamageTaken] == 0
}

// pierce works out the share of physical damage that u takes from a dealer with so
// much penetration. A team's is mostly the same, so u keeps the last answer.
func (f *fight) pierce(u *unit, penetration fixed) {
	u.pierced = penetration
	u.takesPierced = u.exposure(mechanics.Physical, penetrate(u.stat[mechanics.Armor], penetration), &f.combat)
}

// penetrate returns the armor that is left to meet a dealer's penetration.
func penetrate(armor, penetration fixed) fixed {
	return armor - mechanics.Scale(max(armor, 0), penetration)
}

// mitigate applies defences in the cases that unit.takes does not cover.
func (f *fight) mitigate(from, to *unit, amount fixed, kind mechanics.DamageType, armor fixed) fixed {
	var defense fixed
	switch kind {
	case mechanics.Physical:
		defense = penetrate(armor, from.stat[mechanics.Penetration])
	case mechanics.Magic:
		defense = to.stat[mechanics.Resist]
	}
	switch rule := &f.combat.Defenses[kind]; {
	case !rule.PerHit() || amount == 0:
	case rule.Curve != nil:
		amount = mechanics.Scale(amount, rule.Curve.Share(defense, amount))
	default:
		amount = min(max(amount-defense, amount/10), mechanics.MaxValue)
	}
	return mechanics.Scale(amount, to.exposure(kind, defense, &f.combat))
}

// fall takes a unit out of reach of every hit, heal and shield. It keeps its
// cell, and its turn, until the step ends.
func (f *fight) fall(u, killer *unit) {
	f.cells[u.side%2] &^= u.spot
	f.dying |= u.bit
	u.health, u.spot, u.killer = 0, 0, killer.slot
}

func (f *fight) execute(from, to *unit, effect *mechanics.Effect) fixed {
	if f.has(to, mechanics.Invulnerable) {
		return 0
	}
	h := hit{kind: mechanics.True, effect: effect}
	if enemy := f.enemy(to); enemy != nil && enemy.Giant {
		return f.damage(from, to, to.apparentHealth(enemy), h)
	}
	dealt := to.health
	f.fall(to, from)
	f.noteHit(from, to, dealt, h)
	if to.flags&refereed != 0 {
		return f.countHit(from, to, dealt)
	}
	return dealt
}

func (f *fight) heal(from, to *unit, amount fixed, origin *mechanics.Origin) {
	if !to.alive() {
		return
	}
	amount = min(mechanics.Scale(amount, to.stat[mechanics.HealingTaken]), to.stat[mechanics.Health]-to.health)
	to.health += amount
	if f.log != nil && amount > 0 {
		f.log.heal(f, from, to, amount, origin)
	}
}
