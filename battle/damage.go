package battle

import "github.com/lineuplab/muster/internal/mechanics"

// hit is damage on its way to a unit.
type hit struct {
	amount   fixed
	kind     mechanics.DamageType
	crit     bool
	reaction bool              // It comes from a rule that reacts to a blow; see scene.
	effect   *mechanics.Effect // Nil for an attack.
}

// damage deals a hit to a living unit, and returns what the unit lost in
// shield and health. Damage beyond its last point of health does not count.
func (f *fight) damage(from, to *unit, h *hit) fixed {
	amount := h.amount
	if boost := from.stat[mechanics.DamageDealt]; boost != one {
		amount = mechanics.Scale(amount, boost)
	}
	takes := to.takes[h.kind]
	if takes == 0 || f.has(to, mechanics.Invulnerable) {
		f.noteHit(from, to, 0, h)
		return 0
	}
	to.gainMana(min(mechanics.Scale(amount, f.combat.ManaPerDamage), f.combat.ManaPerHitCap))
	if from.stat[mechanics.Penetration] != 0 || f.subtracts {
		amount = f.mitigate(from, to, amount, h.kind)
	} else {
		amount = mechanics.Scale(amount, takes)
	}
	var absorbed fixed
	if to.shield > 0 {
		absorbed = f.absorb(to, amount)
	}
	lost := min(amount-absorbed, to.health)
	to.health -= lost
	dealt := absorbed + lost
	f.noteHit(from, to, dealt, h)

	if !to.alive() {
		f.fall(to, from)
	} else if to.health < to.alarm {
		f.lowHealth(to, from)
	}
	if share := from.stat[mechanics.Vamp]; share > 0 {
		f.heal(from, from, mechanics.Scale(dealt, share), "vamp")
	}
	if to.listens(mechanics.OnHurt) && !h.reaction && dealt > 0 {
		f.fire(mechanics.OnHurt, scene{self: to, target: from, amount: dealt, crit: h.crit})
	}
	return dealt
}

// mitigate applies defences in the cases that unit.takes does not cover.
func (f *fight) mitigate(from, to *unit, amount fixed, kind mechanics.DamageType) fixed {
	var defense fixed
	switch kind {
	case mechanics.Physical:
		defense = to.stat[mechanics.Armor]
		defense -= mechanics.Scale(max(defense, 0), from.stat[mechanics.Penetration])
	case mechanics.Magic:
		defense = to.stat[mechanics.Resist]
	}
	if f.combat.Defenses[kind].Formula == mechanics.Subtract && amount > 0 {
		amount = min(max(amount-defense, amount/10), mechanics.MaxValue)
	}
	return mechanics.Scale(amount, to.exposure(kind, defense, &f.combat))
}

// fall takes a unit out of reach of every hit, heal and shield. It keeps its
// cell, and its turn, until the step ends.
func (f *fight) fall(u, killer *unit) {
	u.health, u.killer = 0, killer.slot
	f.cells[u.side%2] &^= 1 << u.cell
	f.dying |= 1 << u.slot
}

func (f *fight) execute(from, to *unit, effect *mechanics.Effect) fixed {
	if f.has(to, mechanics.Invulnerable) {
		return 0
	}
	dealt := to.health
	f.fall(to, from)
	f.noteHit(from, to, dealt, &hit{kind: mechanics.True, effect: effect})
	return dealt
}

func (f *fight) heal(from, to *unit, amount fixed, source string) {
	if !to.alive() {
		return
	}
	amount = min(mechanics.Scale(amount, to.stat[mechanics.HealingTaken]), to.stat[mechanics.Health]-to.health)
	if to.health += amount; amount > 0 {
		f.note(EventHeal, from, to, amount, source)
	}
}
