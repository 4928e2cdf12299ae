package compile

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/mechanics"
)

// begin makes an ability or a rule of the scope's owner the origin of what is compiled
// next. It has one origin at all its stars or tiers.
func (s *scope) begin(part string, acts bool) *mechanics.Origin {
	source := mechanics.Source{Kind: s.kinds[s.owner], Name: s.owner.Name.Text, Part: part}
	if source.Kind == "" {
		source.Kind = "game"
	}
	if s.origins[source] == nil {
		s.origins[source] = &mechanics.Origin{Source: source, Label: s.source, Acts: acts}
		s.Tables.Origins = append(s.Tables.Origins, s.origins[source])
	}
	s.origin, s.parts = s.origins[source], 0
	return s.origin
}

// beginRule is begin for the owner's rule at an index.
func (s *scope) beginRule(index int) *mechanics.Origin {
	on := s.owner.Rules[index].On
	if !on.Given() {
		return s.begin(fmt.Sprintf("rule %d", index+1), false)
	}
	return s.begin(fmt.Sprintf("rule %d (on %s)", index+1, on.Text), true)
}

// trace enters an effect in its origin, before any that are inside it.
func (s *scope) trace(e *gamefile.Effect, v verb, out *mechanics.Effect, picked bool) {
	out.Origin, out.Part = s.origin, s.parts
	s.parts++
	if v.op == mechanics.OpBuff {
		v.name = "a change of stats"
	}
	if int(out.Part) == len(s.origin.Effects) {
		s.origin.Effects = append(s.origin.Effects, mechanics.Written{
			Verb: v.name, Aimed: picked || e.To != nil, Calls: cmp.Or(e.Summon.Text, e.Transform.Text),
		})
	}
	written := &s.origin.Effects[out.Part] // Its amount may be zero at some stars.
	written.Hostile = written.Hostile || isHostile(out)
}

func isHostile(e *mechanics.Effect) bool {
	switch e.Op {
	case mechanics.OpDamage, mechanics.OpSlow, mechanics.OpExecute, mechanics.OpShatter, mechanics.OpThrow:
		return true
	case mechanics.OpStatus:
		return e.Status <= mechanics.Confuse
	case mechanics.OpBuff:
		return !slices.ContainsFunc(e.Modifiers, func(m mechanics.Modifier) bool { return !harms(m) })
	}
	return false
}

// harms reports whether every number of a modifier weakens its unit. Other stats than
// these are often lowered on purpose, as mana gain is while a cast lasts.
func harms(m mechanics.Modifier) bool {
	var worse mechanics.Fixed
	switch m.Stat {
	case mechanics.DamageTaken:
		worse = 1
	case mechanics.Health, mechanics.Armor, mechanics.Resist, mechanics.HealingTaken,
		mechanics.Attack, mechanics.AttackSpeed, mechanics.DamageDealt, mechanics.Power:
		worse = -1
	default:
		return false
	}
	helps := func(t mechanics.Term) bool { return worse*t.Coefficient < 0 }
	sign := worse * m.Amount.Constant
	return (sign > 0 || sign == 0 && len(m.Amount.Terms) > 0) && !slices.ContainsFunc(m.Amount.Terms, helps)
}
