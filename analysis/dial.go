package analysis

import (
	"math"
	"slices"
	"strings"

	"github.com/lineuplab/muster/game"
)

// Leeway is how far tuning may turn a knob, as multiples of its present values.
type Leeway struct{ Least, Most float64 }

// DefaultLeeway is that of a knob for which a designer sets none.
func DefaultLeeway() Leeway { return Leeway{0.4, 2.5} }

// dial is a knob with the round settings that it may take.
type dial struct {
	game.Knob
	// settings rise, and include the knob's own values at home.
	settings [][]float64
	home     int
}

// dialsOf returns the knobs of a subject that are free to turn. Cost, range and
// tiers never are: they change what a thing is, and not only how strong.
func dialsOf(g *game.Game, s Subject, leeway func(game.Knob) Leeway) (dials []dial) {
	for _, knob := range g.Knobs {
		key, owned := strings.CutPrefix(knob.Path, string(s.Kind)+"."+s.Name(g)+".")
		if owned && !slices.Contains([]string{"cost", "range", "tiers"}, key) {
			if d := newDial(knob, leeway(knob)); len(d.settings) > 1 {
				dials = append(dials, d)
			}
		}
	}
	return dials
}

func newDial(knob game.Knob, leeway Leeway) dial {
	const (
		stride = 0.01
		slack  = 1e-9
	)
	d := dial{Knob: knob}
	leading := max(0, slices.IndexFunc(knob.Values, func(x float64) bool { return x != 0 }))
	add := func(from, to float64) {
		for factor := from; factor <= to; factor += stride * max(1, factor) {
			values := make([]float64, len(knob.Values))
			for i, value := range knob.Values {
				values[i] = roundLike(value*factor, knob.Values)
			}
			turned := values[leading] / knob.Values[leading]
			if turned >= from-slack && turned <= to+slack && turned != 1 &&
				(d.settings == nil || d.settings[len(d.settings)-1][leading] != values[leading]) {
				d.settings = append(d.settings, values)
			}
		}
	}
	add(leeway.Least, min(1, leeway.Most))
	d.home, d.settings = len(d.settings), append(d.settings, knob.Values)
	add(max(1, leeway.Least), leeway.Most)
	return d
}

// roundLike rounds x as a designer would: to 1, 2 or 5 times a power of ten that
// is at most a twentieth of it, and to a whole number if its fellows are whole.
func roundLike(x float64, fellows []float64) float64 {
	if x == 0 {
		return 0
	}
	fine := math.Abs(x) / 20
	exponent := int(math.Floor(math.Log10(fine)))
	if exponent < 0 && !slices.ContainsFunc(fellows, func(f float64) bool { return f != math.Round(f) }) {
		return math.Round(x)
	}
	digit := 1.0
	for _, coarser := range []float64{2, 5} {
		if coarser*math.Pow10(exponent) <= fine {
			digit = coarser
		}
	}
	count := digit * math.Round(x/(digit*math.Pow10(exponent)))
	if exponent < 0 { // Dividing gives the float that is nearest the decimal.
		return count / math.Pow10(-exponent)
	}
	return count * math.Pow10(exponent)
}

// at returns the knob at one of its settings.
func (d dial) at(setting int) game.Knob { return game.Knob{Path: d.Path, Values: d.settings[setting]} }

// size returns how far a setting is from home, as the logarithm of their ratio.
func (d dial) size(setting int) float64 {
	sum := func(values []float64) (total float64) {
		for _, value := range values {
			total += math.Abs(value)
		}
		return total
	}
	return math.Abs(math.Log(sum(d.settings[setting]) / sum(d.Values)))
}

// probe returns the setting about a quarter away from home, in a direction of
// 1 or -1, or the last one there. It is home if there is none.
func (d dial) probe(direction int) int {
	const quarter = 0.22
	setting := d.home
	for setting+direction >= 0 && setting+direction < len(d.settings) && d.size(setting) < quarter {
		setting += direction
	}
	return setting
}
