package compile

import (
	"cmp"
	"fmt"
	"regexp"

	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/mechanics"
)

// What is particular to effects that stay on a unit: buffs, slows, shields, marks and blocks.

var effectName = regexp.MustCompile(`^\pL[\pL\pN_]*$`)

// named is the first effect to bear a name, which all others of that name must be like.
type named struct {
	does string
	line int
}

// changes compiles the stats that a buff changes.
func (s *scope) changes(e *gamefile.Effect) []mechanics.Modifier {
	s.statsRead = 0
	list := s.modifiers(e.Add, e.Boost)
	for _, entry := range e.Multiply {
		change := s.fix(entry.Value, s.parse(entry.Value, (*parser).sum).plus(constant(-1)))
		if len(change.Terms) == 0 {
			s.within(entry.Value.Place, "a multiplier (write 70% to take off 30%)",
				mechanics.ToFloat(mechanics.One+change.Constant), 0, maxRatio)
		}
		list = append(list, mechanics.Modifier{Stat: s.stat(entry.Key), Multiply: true, Amount: change})
	}
	return list
}

// ending compiles what, beside time, ends an effect.
func (s *scope) ending(e *gamefile.Effect, out *mechanics.Effect) {
	if e.Until.Given() {
		out.Until = mechanics.NextCast + mechanics.Deed(s.choose(e.Until, "deed", mechanics.DeedNames))
	}
	now := s.now
	s.now = situation{} // It is tested in later steps.
	out.While = s.condition(e.While)
	s.now = now
}

// identify gives a mark, or an effect that has a name, the key of that name.
func (s *scope) identify(e *gamefile.Effect, v verb, out *mechanics.Effect) {
	name := cmp.Or(e.Mark, e.Name)
	if !name.Given() {
		return
	}
	if e.Name.Given() && !effectName.MatchString(e.Name.Text) {
		s.problems.Add(name.Place, "the name %.80q must be one word of letters, digits and _", name.Text)
	}
	out.Mark, out.Key = name.Text, s.markKey(name.Text)
	own := named{describe(e, v, out), name.Place.Line}
	if first, known := s.marksSet[name.Text]; !known {
		s.marksSet[name.Text] = own
	} else if first.does != own.does {
		s.problems.Add(name.Place, "effects named %q must be alike, but this is %q and that on line %d is %q",
			name.Text, own.does, first.line, first.does)
	}
}

// describe says all that two effects of one name must have in common.
func describe(e *gamefile.Effect, v verb, out *mechanics.Effect) string {
	does := v.name
	switch v.op {
	case mechanics.OpMark:
		return does
	case mechanics.OpBlock:
		does += " " + mechanics.GuardNames[out.Guard]
	case mechanics.OpBuff:
		does = "buff:"
		for _, m := range out.Modifiers {
			how := "add"
			if m.Boost {
				how = "boost"
			} else if m.Multiply {
				how = "multiply"
			}
			does += fmt.Sprintf(" %s %s", how, mechanics.StatTable[m.Stat].Name)
		}
	}
	if e.Stacks.Given() {
		does += " with stacks"
	}
	return does
}
