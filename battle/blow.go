package battle

import "github.com/lineuplab/muster/internal/mechanics"

// What may happen to a blow on its way, and what has to see it land.

// maxBlocks bounds the count of one block.
const maxBlocks = 10_000

// scene returns what a rule of self sees of a hit between it and other.
func (h hit) scene(self, other *unit, amount fixed) scene {
	return scene{
		self: self, target: other, amount: amount, reaction: true,
		crit: h.crit, physical: h.kind == mechanics.Physical, byAttack: h.effect == nil,
	}
}

// adjust fires u's rules for a blow that it is dealing or taking, and returns what they make of it.
func (f *fight) adjust(trigger mechanics.Trigger, u, other *unit, amount fixed, h hit) fixed {
	if !u.hasRule(trigger) || amount == 0 || h.effect != nil && h.effect.Adjusting {
		return amount
	}
	s := h.scene(u, other, amount)
	f.fire(trigger, &s)
	return s.amount
}

// track does what the game's settings and rules ask of every hit that has landed.
// The taker has had mana for the amount aimed at it already, which counts towards the cap.
func (f *fight) track(from, to *unit, dealt, aimed fixed, h hit) {
	var forLoss, forDealt fixed
	if f.combat.ManaPerLoss != 0 {
		forLoss = max(min(to.manaAt(f.combat.ManaPerLoss, dealt), to.hurtManaCap-to.manaFor(aimed)), 0)
	}
	f.gainMana(to, forLoss)
	if from.side != to.side {
		if f.combat.ManaPerDealt != 0 {
			forDealt = min(from.manaAt(f.combat.ManaPerDealt, dealt), from.hurtManaCap)
		}
		to.assailants |= from.bit
		f.gainMana(from, forDealt)
	}
	if f.onlookers != 0 && !h.reaction {
		f.announceWound(to, dealt, h)
	}
}

// manaAt returns the mana that u gains from damage, at a rate for each point.
func (u *unit) manaAt(rate, damage fixed) fixed {
	return mechanics.Scale(mechanics.Scale(damage, rate), u.stat[mechanics.ManaGain])
}

// announceWound fires the enemy_hurt rules of the living enemies of a unit that has lost health or shield.
func (f *fight) announceWound(to *unit, dealt fixed, h hit) {
	for rest := f.onlookers &^ f.newborn; rest != 0; rest &= rest - 1 {
		if u := f.firstOf(rest); u.alive() && u.side != to.side && u.hasRule(mechanics.OnEnemyHurt) {
			s := h.scene(u, to, dealt)
			f.fire(mechanics.OnEnemyHurt, &s)
		}
	}
}

// announceTakedown fires the takedown rules of the living enemies that have damaged or killed u.
func (f *fight) announceTakedown(u, killer *unit) {
	for rest := u.assailants | killer.bit; rest != 0; rest &= rest - 1 {
		if other := f.firstOf(rest); other.alive() && other.side != u.side && other.hasRule(mechanics.OnTakedown) {
			f.fire(mechanics.OnTakedown, &scene{self: other, target: u})
		}
	}
}

// guard gives u a block of some count. It replaces what is left of the last, unless that is more.
func (f *fight) guard(e *mechanics.Effect, s *scene, u, subject *unit, amount fixed) {
	count, steps := int16(min(max(amount+one/2, 0)/one, maxBlocks)), f.duration(e, s, subject)
	if count == 0 || steps == 0 {
		return
	}
	if f.log != nil {
		f.log.aura(f, s.self, u, e, changes{fixed(count) * one}, steps)
	}
	u.flags |= protected
	switch a := u.aura(e.Key); {
	case a == nil:
		f.attach(e, s.self, u, steps).stacks = count
	case count == a.stacks:
		f.prolong(u, a, steps)
	case count > a.stacks:
		f.renew(u, a, steps)
		a.stacks = count
	}
}

// blocks uses up one of u's oldest block that stops what an enemy has sent, and reports whether it had any.
func (f *fight) blocks(u, enemy *unit, sent mechanics.Guard) bool {
	for i := range u.auras {
		a := &u.auras[i]
		if a.op != mechanics.OpBlock {
			continue
		}
		guard := a.effect.Guard
		if guard == sent || guard == mechanics.AgainstHits && sent == mechanics.AgainstAttacks {
			f.note(EventBlock, u, enemy, 0, a.effect.Origin.Label)
			a.stacks--
			if a.stacks == 0 {
				u.dropAura(i)
			}
			return true
		}
	}
	return false
}

// blocksHit is blocks for damage.
func (f *fight) blocksHit(from, to *unit, h hit) bool {
	sent := mechanics.AgainstHits
	if h.effect == nil {
		sent = mechanics.AgainstAttacks
	}
	return from.side != to.side && f.blocks(to, from, sent)
}

// parries reports whether u blocks a caster's spell. One block stops all that it does to u in a step.
func (f *fight) parries(u, caster *unit) bool {
	if u.parried == f.after(1) && u.parriedCaster == caster.slot {
		return true
	}
	if !f.blocks(u, caster, mechanics.AgainstSpells) {
		return false
	}
	u.parried, u.parriedCaster = f.after(1), caster.slot
	return true
}
