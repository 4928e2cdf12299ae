package battle

import (
	"math/bits"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/mechanics"
)

// equip gives u one of an effect's items at random, unless it has as many as any unit
// can. The item's start rules fire at once, and its others after all that u has.
func (f *fight) equip(e *mechanics.Effect, s *scene, u *unit) {
	if u.member.items+int(u.gifted) >= game.MaxItems {
		return
	}
	choice, _ := bits.Mul64(s.self.draw(), uint64(len(e.Gifts)))
	gift := &e.Gifts[choice]
	u.gifts[u.gifted] = gift.Item
	u.gifted++
	f.note(EventEquip, s.self, u, 0, gift.Name)

	first := uint32(len(u.rules.entries))
	u.newRules.entries = append(u.newRules.entries[:0], u.rules.entries...)
	f.addGiftRules(u, gift.Item)
	u.extendStates()
	u.follow(&u.newRules)
	f.arm(u, first)

	grants := f.tables.Items[gift.Item]
	for i := range grants {
		for j := range grants[i].Passive {
			if m := &grants[i].Passive[j]; u.member.suits(&grants[i]) {
				f.modify(u, m.Stat, m.Boost, m.Amount.Constant)
			}
		}
	}
	for i := range grants {
		if rule := grants[i].Rule; rule != nil && rule.On == mechanics.OnStart && u.member.suits(&grants[i]) {
			f.startGift(rule, u, s.reaction)
		}
	}
}

func (f *fight) startGift(rule *mechanics.Rule, u *unit, reaction bool) {
	s := &scene{self: u, target: u, reaction: reaction}
	if u.alive() && f.holds(rule.If, s, u) && (rule.Chance >= one || below(u.draw(), rule.Chance)) {
		f.noteFired(u, rule.Origin)
		f.runAll(rule.Effects, s)
	}
}

// addGiftRules adds an item's rules, but for those of the start, to u's new rules.
func (f *fight) addGiftRules(u *unit, item int32) {
	grants := f.tables.Items[item]
	for i := range grants {
		if rule := grants[i].Rule; rule != nil && rule.On != mechanics.OnStart && u.member.suits(&grants[i]) {
			u.newRules.add(rule)
		}
	}
}

// extendStates gives a fresh state to each of u's new rules that has none.
func (u *unit) extendStates() {
	for len(u.states) < len(u.newRules.entries) {
		u.states = append(u.states, ruleState{})
	}
}
