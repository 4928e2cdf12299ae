package battle

import "github.com/lineuplab/muster/internal/mechanics"

// What differs in a PvE fight, whose units all have the flag refereed. No stat
// changes: each hit is adjusted as it lands.
//
// A raised lineup keeps its health, so its shields and heals keep their size
// too, and damage falls before it meets them. That is the same as raising a
// shield and cutting only the damage that gets past it.

// enemy returns what u is in an encounter, or nil if it is of the lineup or the fight is ordinary.
func (f *fight) enemy(u *unit) *mechanics.Enemy {
	if u.flags&refereed == 0 {
		return nil
	}
	return f.encounter.enemies[u.slot%slots]
}

// refereeHit gives a unit its mana for a hit, and returns what gets past its defences.
func (f *fight) refereeHit(from, to *unit, amount fixed, h hit) fixed {
	e, enemy := f.encounter, f.enemy(to)
	switch {
	case from.side == to.side:
		f.gainMana(to, to.manaFor(amount))
		return f.mitigate(from, to, amount, h.kind, to.stat[mechanics.Armor])
	case enemy != nil:
		amount = saturate(e.Referee.Dealt(mechanics.ToFloat(amount), enemy, h.effect != nil && h.effect.Over != 0))
		return f.mitigate(from, to, amount, h.kind, to.stat[mechanics.Armor])
	}
	amount = saturate(e.Referee.Taken(mechanics.ToFloat(amount)))
	f.gainMana(to, to.manaFor(amount))
	armor := to.stat[mechanics.Armor]
	// Armor that is weighed against each hit has gained already, by the fall in damage.
	if armor > 0 && !f.combat.Defenses[mechanics.Physical].PerHit() {
		armor = saturate(e.Referee.Raise(mechanics.ToFloat(armor)))
	}
	amount = f.mitigate(from, to, amount, h.kind, armor)
	if to.health == to.stat[mechanics.Health] {
		return min(amount, to.shield+mechanics.Scale(to.health, e.MostHit))
	}
	return amount
}

// countHit adds what a unit lost to the encounter's tally. It returns the loss
// as its dealer's lifesteal and rules should see it: without the raise, which
// the dealer's own health has not had.
func (f *fight) countHit(from, to *unit, lost fixed) fixed {
	e := f.encounter
	if to.side == e.side {
		if from.side != to.side {
			e.dealt += mechanics.ToFloat(lost)
		}
		return saturate(mechanics.ToFloat(lost) / e.Referee.Raise(1))
	}
	if !f.summoned(to) {
		e.taken += mechanics.ToFloat(lost)
	}
	return lost
}

// readApparent is read for an enemy's health, at its apparent size. It reports
// false for any other factor.
func (f *fight) readApparent(factor mechanics.Factor, u *unit) (value fixed, ok bool) {
	switch enemy := f.enemy(u); {
	case enemy == nil:
	case factor.Reading == mechanics.ReadHealth:
		return u.apparentHealth(enemy), true
	case factor.Reading == mechanics.ReadMissingHealth:
		return enemy.Apparent - u.apparentHealth(enemy), true
	case factor.Reading == mechanics.ReadStat && mechanics.Stat(factor.Index) == mechanics.Health:
		return enemy.Apparent, true
	}
	return 0, false
}

// apparentHealth is zero only for the dead, as conditions expect.
func (u *unit) apparentHealth(enemy *mechanics.Enemy) fixed {
	return max(mechanics.Scale(enemy.Apparent, u.healthShare()), min(u.health, 1))
}

func saturate(x float64) fixed {
	return mechanics.FromFloat(min(x, mechanics.ToFloat(mechanics.MaxValue)))
}
