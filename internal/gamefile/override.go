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
	"github.com/lineuplab/muster/internal/names"
)

// ErrNoEffect is what Override matches, with errors.Is, for a change that leaves
// its knob as it was, such as +10% of 0.
var ErrNoEffect = errors.New("this would change nothing")

// Override applies one KNOB=VALUE. The value is a number, a list such as
// 600/1080/1944, or a change such as +10% or -5. After == a sign belongs to
// the number, so KNOB==-5 sets a negative value. A path that ends in a number
// changes that star or tier alone.
func (f *File) Override(override string) error {
	path, value, literal, ok := cutOverride(override)
	if !ok {
		return errors.New("write KNOB=VALUE, such as 'piece.NAME.attack=+10%'")
	}
	knob, level, err := f.findKnob(path)
	if err != nil {
		return err
	}
	change, err := parseChange(value, literal, knob.flat)
	if err != nil {
		return err
	}
	old := knob.Numbers.Values
	if level != 0 || len(change.parts) > 1 && change.relative {
		old = knob.Numbers.Expand(knob.levels, knob.growth)
	}
	values, err := change.apply(old, level)
	if err != nil {
		return fmt.Errorf("%s %w", knob.Path, err)
	}
	if !slices.Equal(values, old) { // Or else the game would be written out differently.
		knob.set(values)
	} else if change.isMeantToMove() {
		return fmt.Errorf("%w, since %s is %v; add an amount, as in +5, or set a value",
			ErrNoEffect, knob.Path, Numbers{Values: old})
	}
	return nil
}

// Knows reports whether an override is the file's own concern, as one that is
// malformed is too. A bare roster knows only costs and tiers.
func (f *File) Knows(override string, bare bool) bool {
	path, _, _, ok := cutOverride(override)
	if !ok {
		return true
	}
	knob, _, err := f.findKnob(path)
	return err == nil && (!bare || knob.key == "cost" || knob.key == "tiers")
}

// cutOverride splits KNOB=VALUE, or KNOB==VALUE, which is literal.
func cutOverride(override string) (path, value string, literal, ok bool) {
	override = strings.ReplaceAll(override, "＝", "=")
	at := strings.LastIndex(override, "=") // A name may hold one too.
	if at < 0 {
		return "", "", false, false
	}
	path, literal = strings.CutSuffix(override[:at], "=")
	return strings.TrimSpace(path), override[at+1:], literal, true
}

// findKnob returns the knob at a path, and the star or tier that ends the path, or 0.
func (f *File) findKnob(path string) (Knob, int, error) {
	groups := f.knobGroups()
	var listed []string
	for _, group := range groups {
		for _, knob := range group.knobs {
			if knob.Path == path {
				return knob, 0, nil
			}
			if !knob.implied {
				listed = append(listed, knob.Path)
			}
		}
	}
	// The level is tried first: folding drops dots, and bonus.2 is not bonus2.
	stem, level := cutLevel(path)
	found := matchKnobs(groups, stem)
	if len(found) == 0 && level != 0 {
		found, level = matchKnobs(groups, path), 0
	}
	if exact := slices.IndexFunc(found, func(k Knob) bool { return k.Path == stem }); exact >= 0 {
		found = found[exact : exact+1]
	}
	switch len(found) {
	case 0:
		return Knob{}, 0, fmt.Errorf("%w (muster check --knobs lists them)", names.Unknown("knob", path, listed))
	case 1:
		return found[0], level, nil
	default:
		return Knob{}, 0, fmt.Errorf("%q could be %q or %q; write it exactly", path, found[0].Path, found[1].Path)
	}
}

// matchKnobs returns the knobs that path could mean, by any name of their owner.
func matchKnobs(groups []*knobGroup, path string) []Knob {
	var found []Knob
	path = names.Fold(path)
	for _, group := range groups {
		var keys []string
		for _, name := range group.owner.Names() {
			if key, ok := strings.CutPrefix(path, names.Fold(group.kind+"."+name.Text)); ok {
				keys = append(keys, key)
			}
		}
		for _, knob := range group.knobs {
			if keys != nil && slices.Contains(keys, names.Fold(knob.key)) {
				found = append(found, knob)
			}
		}
	}
	return found
}

func cutLevel(path string) (stem string, level int) {
	dot := strings.LastIndex(path, ".")
	level, err := strconv.Atoi(strings.TrimSpace(path[dot+1:]))
	if dot < 0 || err != nil || level == 0 {
		return path, 0
	}
	return path[:dot], level
}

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
		return nil, fmt.Errorf("has stars or tiers 1 to %d, not %d", len(old), level)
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
