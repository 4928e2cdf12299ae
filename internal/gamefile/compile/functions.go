package compile

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/lineuplab/muster/internal/mechanics"
	"github.com/lineuplab/muster/internal/names"
)

// number returns the value of a polynomial that reads nothing.
func (p polynomial) number() (x float64, ok bool) {
	if len(p) != 1 || len(p[0].factors) > 0 {
		return 0, false
	}
	return p[0].coefficient, true
}

func (p polynomial) hasCall() bool {
	isCall := func(factor mechanics.Factor) bool { return factor.Reading == mechanics.ReadCall }
	return slices.ContainsFunc(p, func(t term) bool { return slices.ContainsFunc(t.factors, isCall) })
}

// multiply keeps a sum in its bracket where multiplying it out would repeat a
// call. So a fight makes each call once, and draws a random number once.
func (p *parser) multiply(a, b polynomial) polynomial {
	if len(a) > 1 && b.hasCall() {
		a = p.apply(mechanics.Bracket, a, nil)
	}
	if len(b) > 1 && a.hasCall() {
		b = p.apply(mechanics.Bracket, b, nil)
	}
	return p.bounded(a.times(b))
}

func (p *parser) divide(a, b polynomial) polynomial {
	switch divisor, known := b.number(); {
	case !known:
		return p.apply(mechanics.Quotient, a, b)
	case divisor == 0:
		p.fail(errors.New("division must be by something other than zero"))
		return nil
	default:
		return a.times(constant(1 / divisor))
	}
}

// function reads a call from after its opening bracket.
func (p *parser) function(name string) polynomial {
	at := slices.Index(mechanics.FunctionNames, name)
	if at < 0 {
		p.fail(names.Unknown("function", name, mechanics.FunctionNames))
		return nil
	}
	fn, values := mechanics.Function(at), []polynomial{p.sum()}
	for p.take(",") != "" {
		values = append(values, p.sum())
	}
	switch {
	case p.take(")") == "":
		p.fail(errors.New("a bracket is not closed; within { } or [ ], put an expression with a comma in quotes"))
	case fn >= mechanics.Abs && len(values) != 1:
		p.fail(fmt.Errorf("%s takes one value", name))
	case fn >= mechanics.Abs:
		return p.apply(fn, values[0], constant(0))
	case fn == mechanics.Uniform && len(values) != 2:
		p.fail(errors.New("random takes two values, its least and its most"))
	case len(values) < 2:
		p.fail(fmt.Errorf("%s takes two values or more", name))
	}
	result := values[0]
	for _, value := range values[1:] {
		result = p.apply(fn, result, value)
	}
	return result
}

// apply works a function out if its values are known, and else leaves it to the fight.
func (p *parser) apply(fn mechanics.Function, a, b polynomial) polynomial {
	if p.err != nil {
		return nil
	}
	x, knownA := a.number()
	y, knownB := b.number()
	if knownA && knownB {
		switch fn {
		case mechanics.Min:
			return constant(min(x, y))
		case mechanics.Max:
			return constant(max(x, y))
		case mechanics.Abs:
			return constant(math.Abs(x))
		case mechanics.Floor:
			return constant(math.Floor(x + noise))
		}
	}
	return polynomial{{1, []mechanics.Factor{p.call(fn, a, b)}}}
}
