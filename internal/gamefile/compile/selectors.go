package compile

import (
	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/mechanics"
)

func (s *scope) selector(to *gamefile.Selector) mechanics.Selector {
	out := mechanics.Selector{
		Who:          mechanics.Enemies,
		Shape:        mechanics.Shape(s.choose(to.Shape, "shape", mechanics.ShapeNames)),
		AroundTarget: s.choose(to.Around, "centre", AroundNames) == 1,
		SkipTarget:   to.SkipTarget,
		Ground:       to.Ground,
		Revisit:      to.Revisit,
		Width:        uint8(s.integer(to.Width, "width", 0, 0, mechanics.MaxDistance)),
		Trait:        -1,
	}
	within := s.integer(to.Within, "within", mechanics.MaxDistance, 0, maxRepeats)
	out.Within = uint8(min(within, mechanics.MaxDistance))
	out.Where = s.condition(to.Where)
	if to.Who.Given() {
		out.Who = mechanics.Who(s.choose(to.Who, "group of units", mechanics.WhoNames))
	}
	if out.Who <= mechanics.Target && *to != (gamefile.Selector{Place: to.Place, Who: to.Who}) {
		s.problems.Add(to.Place, "%q is one unit and takes no other keys; for an area, write {within: 1, around: %s}",
			to.Who.Text, to.Who.Text)
	}
	if to.Trait.Given() {
		out.Trait = int32(s.find(&s.Traits, "trait", to.Trait))
	}
	s.order(to, &out)
	s.checkShape(to, &out)
	return out
}

// order settles which of a selector's units come first, and how many it takes.
func (s *scope) order(to *gamefile.Selector, out *mechanics.Selector) {
	orders := 0
	for _, order := range []gamefile.Word{to.Pick, to.Lowest.Word, to.Highest.Word} {
		if order.Given() {
			orders++
		}
	}
	if to.Covering != nil {
		orders++
	}
	out.Pick, out.Count = mechanics.All, mechanics.Cells
	switch {
	case orders == 1 && out.Shape == mechanics.Chain && to.Pick.Text == mechanics.PickNames[mechanics.Random]:
		out.Pick = mechanics.Random
	case orders > 1 || orders == 1 && out.Shape == mechanics.Chain:
		s.problems.Add(to.Place, "give only one of pick, lowest, highest, covering and \"shape: chain\", "+
			"though a chain may pick at random")
	case to.Covering != nil:
		out.Pick, out.Cover, out.Count = mechanics.Covering, s.area(to.Covering), 1
	case to.Lowest.Given():
		out.Pick, out.By, out.Count = mechanics.Lowest, s.amount(to.Lowest), 1
	case to.Highest.Given():
		out.Pick, out.By, out.Count = mechanics.Highest, s.amount(to.Highest), 1
	case to.Pick.Given():
		out.Pick, out.Count = mechanics.Pick(s.choose(to.Pick, "pick", mechanics.PickNames)), 1
	case to.Count.Given() || out.Shape == mechanics.Chain:
		out.Pick = mechanics.Nearest
	}
	out.Count = s.integer(to.Count, "count", out.Count, 0, maxRepeats)
}

// checkShape refuses a key that the selector's shape or moment would ignore.
func (s *scope) checkShape(to *gamefile.Selector, out *mechanics.Selector) {
	switch {
	case to.Width.Given() && out.Shape != mechanics.Line && out.Shape != mechanics.Row:
		s.problems.Add(to.Width.Place, "only a line or a row has a width")
	case to.Revisit && (out.Shape != mechanics.Chain || !to.Count.Given()):
		s.problems.Add(to.Place, "revisit needs \"shape: chain\" and a count")
	case to.Revisit:
		s.within(to.Count.Place, "the count of a chain that revisits", float64(out.Count), 0, mechanics.Cells)
	}
	if to.Ground && !s.now.putOff {
		s.problems.Add(to.Place, "ground needs after, every or speed, on this effect or on one around it")
	}
}

// area compiles the selector under covering, which counts all the units in it.
func (s *scope) area(to *gamefile.Selector) *mechanics.Selector {
	out := s.selector(to)
	if !out.PicksGroup() || out.Pick != mechanics.All {
		s.problems.Add(to.Place, "covering takes an area such as {within: 1, around: target}, with no order or count")
	} else if !out.AroundTarget && out.Shape != mechanics.Line && out.Shape != mechanics.Cone {
		s.problems.Add(to.Place, "the area under covering must follow the target: a line, a cone or \"around: target\"")
	}
	return &out
}

// oneUnit compiles the selector of a throw or an aim.
func (s *scope) oneUnit(to *gamefile.Selector, verb string) *mechanics.Selector {
	out := s.selector(to)
	if to.Count.Given() || out.Shape == mechanics.Chain {
		s.problems.Add(to.Place, "%s picks one unit, so it takes no count or chain", verb)
	}
	if out.Pick == mechanics.All {
		out.Pick, out.Count = mechanics.Nearest, 1
	}
	return &out
}
