package deck

// apply carries out an effect whose damage and block have been worked out.
func (r *run) apply(e *Effect, damage, block int64) {
	r.damage += r.enemy.suffer(damage)
	if r.enemy.health <= 0 && r.killTurn == 0 {
		r.killTurn = r.turn
	}
	r.player.block += block
	r.player.heal(e.Heal)
	r.player.strength += int64(e.Strength)
	r.player.dexterity += int64(e.Dexterity)
	r.enemy.vulnerable += e.Vulnerable
	r.enemy.weak += e.Weak
	r.energy += e.Energy
	if e.Draw > 0 {
		r.drawCards(e.Draw)
	}
}

// applyAsWritten carries out the effect of a relic or a potion.
func (r *run) applyAsWritten(e *Effect) {
	r.apply(e, int64(e.Damage*max(e.Hits, 1)), int64(e.Block))
}

// trigger sets off the relics that wait for something that has now happened count times.
func (r *run) trigger(when Trigger, count int) {
	for i := range r.relics {
		if relic := &r.relics[i]; relic.When == when && count%max(relic.Every, 1) == 0 {
			r.applyAsWritten(&relic.Effect)
		}
	}
}

func (r *run) drinkPotions() {
	for i := range r.potions {
		potion := &r.potions[i]
		if !r.drunk[i] && r.turn >= potion.Turn && (potion.Below == 0 || r.player.under(potion.Below)) {
			r.drunk[i] = true
			r.applyAsWritten(&potion.Effect)
		}
	}
}
