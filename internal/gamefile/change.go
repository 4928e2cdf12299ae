package gamefile

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/lineuplab/muster/internal/format/yamltree"
)

// change is the value side of an override.
type change struct {
	parts    []part
	relative bool
}

// isMeantToMove tells +10% from a value, and from the +0 that stands for the baseline of a sweep.
func (c change) isMeantToMove() bool {
	return c.relative && slices.ContainsFunc(c.parts, func(p part) bool { return p.number != 0 })
}

type part struct {
	number  float64
	percent bool
}

func parseChange(text string, literal, flat bool) (change, error) {
	// NFKC turns the full-width signs of East Asian keyboards into ASCII.
	text = strings.ReplaceAll(norm.NFKC.String(text), "−", "-")
	var c change
	for i, field := range strings.Split(text, "/") {
		field = strings.TrimSpace(field)
		number, ok := yamltree.ParseNumber(field)
		if !ok {
			return c, fmt.Errorf("%.40q is not a value; write 700, 600/1080/1944, +10%% or -5", text)
		}
		relative, percent := !literal && (field[0] == '+' || field[0] == '-'), strings.HasSuffix(field, "%")
		if i > 0 && relative != c.relative {
			return c, fmt.Errorf("%.40q mixes changes with values; "+
				"give every number a sign, or write == to set negative ones", text)
		}
		if flat && percent && !relative {
			return c, fmt.Errorf("%.40q would set this amount to %g; for a change, write a sign, as in +10%%",
				field, number)
		}
		c.parts, c.relative = append(c.parts, part{number, percent}), relative
	}
	return c, nil
}

// apply returns old with the change made at one star or tier, or at all if level is 0.
func (c change) apply(old []float64, level int) ([]float64, error) {
	values := slices.Clone(old)
	chosen := values
	if level < 0 || level > len(old) {
		return nil, fmt.Errorf("has values 1 to %d, not %d", len(old), level)
	} else if level != 0 {
		chosen = values[level-1 : level]
	}
	switch several := len(c.parts) > 1; {
	case several && (c.relative || level != 0) && len(c.parts) != len(chosen):
		return nil, fmt.Errorf("takes %d here, not %d numbers", len(chosen), len(c.parts))
	case c.relative:
		for i := range chosen {
			chosen[i] = c.parts[min(i, len(c.parts)-1)].shift(chosen[i])
		}
	case several:
		values = values[:0]
		for _, p := range c.parts {
			values = append(values, p.number)
		}
	default:
		rescale(chosen, c.parts[0].number)
	}
	if slices.ContainsFunc(values, func(x float64) bool { return math.IsInf(x, 0) || math.IsNaN(x) }) {
		return nil, errors.New("would be too large")
	}
	return values, nil
}

func (p part) shift(value float64) float64 {
	switch {
	case p.number == 0:
		return value
	case p.percent:
		return tidy(value * (1 + p.number))
	default:
		return tidy(value + p.number)
	}
}

// rescale sets the first value. The others keep their proportion to it or,
// if it was zero, their distance from it.
func rescale(values []float64, first float64) {
	for i := 1; i < len(values) && first != values[0]; i++ {
		if values[0] == 0 {
			values[i] = tidy(values[i] + first)
		} else {
			values[i] = tidy(values[i] / values[0] * first)
		}
	}
	values[0] = first
}

// tidy drops the noise of binary arithmetic, so that 50 + 10% is 55.
func tidy(x float64) float64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'g', 12, 64), 64) // It reads what it wrote.
	return rounded
}

// result returns the knob's values before and after the change, which is made at one level, or at all if that is 0.
func (c change) result(knob Knob, level int) (old, values []float64, err error) {
	old = knob.Values
	if level != 0 || len(c.parts) > 1 && c.relative {
		old = Numbers{Values: old}.Expand(knob.levels, knob.growth)
	}
	if values, err = c.apply(old, level); err != nil || !knob.whole {
		return old, values, err
	}
	if knob.single && len(values) > 1 {
		return nil, nil, fmt.Errorf("takes 1 here, not %d numbers", len(values))
	}
	if slices.ContainsFunc(c.parts, func(p part) bool { return !p.percent && p.number != math.Trunc(p.number) }) {
		return nil, nil, errors.New("must be a whole number")
	}
	for i := range values {
		values[i] = math.Round(values[i])
		if math.Abs(values[i]) > math.MaxInt32 {
			return nil, nil, errors.New("would be too large")
		}
	}
	return old, values, nil
}
