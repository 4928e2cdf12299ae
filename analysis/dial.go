package analysis

import (
	"fmt"
	"math"
	"slices"

	"github.com/lineuplab/muster/game"
)

// dial is a knob with the round settings that it may take.
type dial struct {
	game.Knob
	// settings rise, and include the knob's own values at home.
	settings [][]float64
	home     int
	// covers holds the paths of the game's knobs that it turns. If it is of a whole cost, it is shared,
	// and turns each of them by the same share.
	covers []string
	shared bool
	// moreIsStronger is set if raising it is known to help its owner. Otherwise only fights can tell.
	moreIsStronger bool
}

// newDial returns a dial that turns a knob's values together, from index first on. It keeps them in their order.
func newDial(knob game.Knob, first int, leeway Leeway) dial {
	const (
		stride = 1.01
		slack  = 1e-9
		widest = 1000.0
	)
	d := dial{Knob: knob, covers: []string{knob.Path}}
	leading := first + max(0, slices.IndexFunc(knob.Values[first:], func(x float64) bool { return x != 0 }))
	add := func(from, to float64) {
		for factor := from; factor <= to*stride && knob.Values[leading] != 0; factor *= stride {
			values := slices.Clone(knob.Values)
			for i := first; i < len(values); i++ {
				values[i] = roundLike(values[i]*factor, knob.Values)
			}
			turned := values[leading] / knob.Values[leading]
			ordered := first == 0 || (values[first]-values[first-1])*(knob.Values[first]-knob.Values[first-1]) > 0 ||
				knob.Values[first] == knob.Values[first-1]
			if turned >= from-slack && turned <= to+slack && turned != 1 && ordered &&
				(d.settings == nil || d.settings[len(d.settings)-1][leading] != values[leading]) {
				d.settings = append(d.settings, values)
			}
		}
	}
	add(max(leeway.Least, 1/widest), min(1, leeway.Most))
	d.home, d.settings = len(d.settings), append(d.settings, knob.Values)
	add(max(1, leeway.Least), min(leeway.Most, widest))
	return d
}

// newSharedDial returns a dial for a stat of many pieces, whose settings are round percentages of its typical value.
func newSharedDial(typical game.Knob, leeway Leeway) dial {
	const whole = 1000
	d := newDial(game.Knob{Values: []float64{whole}}, 0, leeway)
	for _, setting := range d.settings {
		setting[0] = typical.Values[0] * setting[0] / whole
	}
	return dial{Knob: typical, settings: d.settings, home: d.home, shared: true, moreIsStronger: true}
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

// override returns the one that makes a setting.
func (d dial) override(setting int) string {
	if d.shared {
		return fmt.Sprintf("%s=%+.4g%%", d.Path, 100*(d.settings[setting][0]/d.Values[0]-1))
	}
	return d.at(setting).Override()
}

// ways returns the directions that might move the owner's value by a shift.
func (d dial) ways(shift float64) []int {
	if !d.moreIsStronger {
		return []int{-1, 1}
	}
	return []int{int(math.Copysign(1, shift))}
}

// limit returns the last setting in a direction of 1 or -1.
func (d dial) limit(direction int) int { return max(0, direction*(len(d.settings)-1)) }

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
