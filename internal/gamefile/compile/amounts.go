package compile

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/mechanics"
	"github.com/lineuplab/muster/internal/names"
)

// noise is more than binary arithmetic leaves of terms that cancel.
const noise = 1e-7

var conjunction, disjunction = regexp.MustCompile(`\s+and\s+`), regexp.MustCompile(`\s+or\s+`)

// amount compiles an expression. One that is absent is zero.
func (s *scope) amount(expr gamefile.Expr) mechanics.Amount {
	return s.fix(expr, s.parse(expr, (*parser).sum))
}

// condition compiles comparisons joined by "and" and, less tightly, by "or". One that is absent is nil.
func (s *scope) condition(expr gamefile.Expr) (first *mechanics.Condition) {
	if !expr.Given() {
		return nil
	}
	if len(expr.Text) > maxExpressionLength {
		return s.conjoin(expr, []string{expr.Text}) // It is refused whole.
	}
	for _, alternative := range slices.Backward(disjunction.Split(expr.Text, -1)) {
		all := s.conjoin(expr, conjunction.Split(alternative, -1))
		all.Or, first = first, all
	}
	return first
}

// conjoin compiles parts of a condition that must all hold.
func (s *scope) conjoin(expr gamefile.Expr, parts []string) (all *mechanics.Condition) {
	for _, part := range parts {
		condition := &mechanics.Condition{And: all}
		part := gamefile.Expr{Word: gamefile.Word{Text: part, Place: expr.Place}}
		condition.Difference = s.fix(part, s.parse(part, func(p *parser) polynomial { return p.comparison(condition) }))
		all = condition
	}
	return all
}

// constant evaluates an expression that must be known before the fight.
func (s *scope) constant(expr gamefile.Expr, what string) float64 {
	amount := s.amount(expr)
	if len(amount.Terms) > 0 {
		s.problems.Add(expr.Place, "%s takes numbers and variables only, not %q", what, expr.Text)
	}
	return mechanics.ToFloat(amount.Constant)
}

func (s *scope) steps(expr gamefile.Expr, what string) int32 {
	seconds := s.constant(expr, what)
	s.within(expr.Place, what, seconds, 0, maxValue)
	return mechanics.Steps(mechanics.FromFloat(seconds))
}

func (s *scope) share(expr gamefile.Expr, what string, fallback mechanics.Fixed) mechanics.Fixed {
	if !expr.Given() {
		return fallback
	}
	share := s.constant(expr, what)
	s.within(expr.Place, what+" (write 25% or 0.25)", share, 0, 1)
	return mechanics.FromFloat(share)
}

// integer rounds a constant, so that a count survives an override such as +10%.
func (s *scope) integer(expr gamefile.Expr, what string, fallback int32, low, high int) int32 {
	if !expr.Given() {
		return fallback
	}
	return int32(s.whole(expr.Place, what, math.Round(s.constant(expr, what)), low, high))
}

func (s *scope) parse(expr gamefile.Expr, start func(*parser) polynomial) polynomial {
	if !expr.Given() || s.problems.Full() {
		return nil
	}
	p := parser{
		variable: s.variable,
		reading:  func(name string) (mechanics.Factor, error) { return s.reading(name, expr) },
		call: func(fn mechanics.Function, a, b polynomial) mechanics.Factor {
			s.Tables.Calls = append(s.Tables.Calls, mechanics.Call{Function: fn, A: s.fix(expr, a), B: s.fix(expr, b)})
			return mechanics.Factor{Reading: mechanics.ReadCall, Index: int32(len(s.Tables.Calls) - 1)}
		},
	}
	result, err := p.parse(expr.Text, start)
	if err != nil {
		s.problems.Add(expr.Place, "in %.80q: %v", expr.Text, err)
	}
	return result
}

// fix turns a polynomial into whole numbers.
func (s *scope) fix(expr gamefile.Expr, p polynomial) mechanics.Amount {
	var amount mechanics.Amount
	for _, t := range p {
		if !(math.Abs(t.coefficient) <= maxValue) {
			s.within(expr.Place, fmt.Sprintf("a number in %.80q", expr.Text), t.coefficient, -maxValue, maxValue)
			continue
		}
		if coefficient := mechanics.FromFloat(t.coefficient); coefficient == 0 && math.Abs(t.coefficient) > noise {
			s.problems.Add(expr.Place,
				"a number in %.80q is %.3g, which a fight would round to 0; the smallest is 0.0001",
				expr.Text, t.coefficient)
		} else if len(t.factors) == 0 {
			amount.Constant = coefficient
		} else if coefficient != 0 {
			amount.Terms = append(amount.Terms, mechanics.Term{Coefficient: coefficient, Factors: t.factors})
		}
	}
	return mechanics.NewAmount(amount.Constant, amount.Terms)
}

func (s *scope) variable(name string) (float64, error) {
	if numbers := s.owner.Vars.Get(name); numbers != nil {
		return numbers.At(s.level), nil
	}
	var known []string
	for _, v := range s.owner.Vars {
		known = append(known, "$"+v.Key.Text)
	}
	return 0, names.Unknown("variable", "$"+name, known)
}

// reading resolves a name such as power, target.max_health or marks.blaze.
func (s *scope) reading(name string, expr gamefile.Expr) (mechanics.Factor, error) {
	bare, ofTarget := strings.CutPrefix(name, "target.")
	factor := mechanics.Factor{OfTarget: ofTarget}
	stats := mechanics.StatNames()
	stats[mechanics.Health], stats[mechanics.Mana] = "max_health", "max_mana"

	if mark, ok := strings.CutPrefix(bare, "marks."); ok {
		s.marksRead = append(s.marksRead, gamefile.Word{Text: mark, Place: expr.Place})
		factor.Reading, factor.Index = mechanics.ReadMarks, s.markKey(mark)
	} else if number, ok := strings.CutPrefix(bare, broughtPrefix); ok {
		return s.brought(number, ofTarget)
	} else if trait, ok := strings.CutPrefix(bare, "stars."); ok {
		id, err := s.Traits.Find("trait", trait)
		factor.Reading, factor.Index = mechanics.ReadTraitStars, int32(id)
		return factor, err
	} else if trait, ok := strings.CutPrefix(bare, "allies."); ok {
		id, err := s.Traits.Find("trait", trait)
		factor.Reading, factor.Index = mechanics.ReadTraitUnits, int32(id)
		return factor, err
	} else if stat := slices.Index(stats, bare); stat >= 0 {
		s.statsRead |= 1 << stat
		factor.Reading, factor.Index = mechanics.ReadStat, int32(stat)
	} else if at := slices.Index(mechanics.ReadingNames, bare); at >= 0 &&
		(!ofTarget || at <= int(mechanics.ReadAttacks)) {
		factor.Reading = mechanics.Reading(at)
		return factor, s.now.check(factor.Reading)
	} else if at >= 0 {
		return factor, fmt.Errorf("%s is not of a unit; write it without \"target.\"", bare)
	} else if s.owner.Vars.Get(name) != nil {
		return factor, fmt.Errorf("unknown value %q; did you mean $%s?", name, name)
	} else {
		return factor, names.Unknown("value", bare, slices.Concat(stats, mechanics.ReadingNames))
	}
	return factor, nil
}
