package lint

import (
	"fmt"
	"slices"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/mechanics"
)

// holder is who may get a modifier: one form of a piece or, if that is nil, anyone.
type holder = *mechanics.Form

// eachModifier calls visit for every change of a stat in the game, passive or by an effect.
func eachModifier(t *mechanics.Tables, visit func(battle.Source, holder, mechanics.Modifier)) {
	var walk func([]mechanics.Effect, holder)
	walk = func(effects []mechanics.Effect, owner holder) {
		for _, e := range effects {
			taker := owner
			if e.To.Who != mechanics.Self {
				taker = nil
			}
			for _, m := range e.Modifiers {
				if e.Op == mechanics.OpBuff { // A slow names no stat.
					visit(e.Origin.Source, taker, m)
				}
			}
			walk(e.Do, owner)
		}
	}
	for _, form := range slices.Concat(t.Pieces...) {
		for _, m := range form.Passive {
			visit(battle.Source{Kind: "piece", Name: form.Name, Part: "passive rule"}, form, m)
		}
		if form.Ability != nil {
			walk(form.Ability.Effects, form)
		}
		for _, rule := range form.Rules {
			walk(rule.Effects, form)
		}
	}
	lists := slices.Concat(slices.Concat(t.Traits...), t.Items)
	for _, augment := range t.Augments {
		lists = append(lists, augment.Grants)
	}
	for _, grant := range append(slices.Concat(lists...), t.Everyone...) {
		for _, m := range grant.Passive {
			visit(grant.Origin.Source, nil, m)
		}
		if grant.Rule != nil {
			walk(grant.Rule.Effects, nil)
		}
	}
}

// inModifiers finds the boosts of a stat that is zero, and additions past all that a stat can be.
func inModifiers(g *game.Game) (found []Warning) {
	if g.HistoryOnly || g.Judged {
		return nil
	}
	var anyoneHas [mechanics.StatCount]bool
	given := map[holder]*[mechanics.StatCount]bool{nil: &anyoneHas}
	for _, form := range slices.Concat(g.Tables.Pieces...) {
		given[form] = new([mechanics.StatCount]bool)
		for stat, base := range form.Base {
			given[form][stat], anyoneHas[stat] = base != 0, anyoneHas[stat] || base != 0
		}
	}
	eachModifier(g.Tables, func(_ battle.Source, to holder, m mechanics.Modifier) {
		if !m.Boost && !m.Multiply {
			given[to][m.Stat], anyoneHas[m.Stat] = true, true
		}
	})
	eachModifier(g.Tables, func(source battle.Source, to holder, m mechanics.Modifier) {
		var note string
		name, amount, most := mechanics.StatTable[m.Stat].Name, m.Amount.Constant, mechanics.StatTable[m.Stat].Max
		switch {
		case (m.Boost || m.Multiply) && !given[to][m.Stat]:
			note = fmt.Sprintf("boosts %s, which is 0, and so changes nothing; to give some, write add", name)
		case m.Boost || m.Multiply:
			return
		case amount > most && most == mechanics.One:
			note = fmt.Sprintf("adds %s to %s, which is above 100%%; for a percentage, write %[1]s%%",
				number(mechanics.ToFloat(amount)), name)
		case amount > most:
			note = fmt.Sprintf("adds %s to %s, which stops at %s; for a share of it, write boost",
				number(mechanics.ToFloat(amount)), name, number(mechanics.ToFloat(most)))
		default:
			return
		}
		// One rule has a modifier for each star or tier, and is named once.
		if w := warningOf(source, note); len(found) == 0 || found[len(found)-1].Path != w.Path {
			found = append(found, w)
		}
	})
	return found
}
