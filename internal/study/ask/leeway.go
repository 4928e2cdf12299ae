package ask

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/yamltree"
	"github.com/lineuplab/muster/internal/names"
)

// Leeways reads a designer's locks and ranges. Each names knobs by a path, or
// a run of its parts, in which * stands for anything. A range is KNOBS=LOW..HIGH,
// where an end is a value for the first star or tier, or a change such as -20%.
// Locks win over ranges, and a later range over an earlier one.
func Leeways(g *game.Game, locks, ranges []string) (func(game.Knob) analysis.Leeway, error) {
	leeways := make([]analysis.Leeway, len(g.Knobs))
	for i := range leeways {
		leeways[i] = analysis.DefaultLeeway()
	}
	for _, text := range ranges {
		if err := setRange(g, text, leeways); err != nil {
			return nil, fault.Inputf("--range %.120q: %w", text, err)
		}
	}
	for _, pattern := range locks {
		knobs, err := matchKnobs(g, pattern)
		if err != nil {
			return nil, fault.Inputf("--lock: %w", err)
		}
		for _, i := range knobs {
			leeways[i] = analysis.Leeway{Least: 1, Most: 1}
		}
	}
	return func(knob game.Knob) analysis.Leeway {
		return leeways[slices.IndexFunc(g.Knobs, func(k game.Knob) bool { return k.Path == knob.Path })]
	}, nil
}

func setRange(g *game.Game, text string, leeways []analysis.Leeway) error {
	const widest = 100 // Times the present value, either way.
	at := strings.LastIndex(text, "=")
	low, high, _ := strings.Cut(text[at+1:], "..")
	if at < 0 || high == "" {
		return fmt.Errorf("write KNOB=LOW..HIGH, such as %q or %q",
			"piece.NAME.health=500..800", "*.attack=-20%..+20%")
	}
	knobs, err := matchKnobs(g, text[:at])
	if err != nil {
		return err
	}
	for _, i := range knobs {
		var ends []float64
		leading := slices.IndexFunc(g.Knobs[i].Values, func(x float64) bool { return x != 0 })
		for _, end := range []string{strings.TrimSpace(low), strings.TrimSpace(high)} {
			number, ok := yamltree.ParseNumber(end)
			if !ok {
				return fmt.Errorf("%.40q is not a number", end)
			}
			if strings.HasSuffix(end, "%") && strings.ContainsAny(end[:1], "+-") {
				ends = append(ends, 1+number)
			} else if leading >= 0 {
				ends = append(ends, number/g.Knobs[i].Values[leading])
			} else {
				ends = append(ends, 1) // No multiple of zero is any different.
			}
		}
		leeways[i] = analysis.Leeway{Least: max(slices.Min(ends), 1.0/widest), Most: min(slices.Max(ends), widest)}
	}
	return nil
}

// matchKnobs returns the places of the knobs that a pattern names.
func matchKnobs(g *game.Game, pattern string) (found []int, err error) {
	fold := func(path string) string { // Folding drops dots, which here part the path.
		parts := strings.Split(path, ".")
		for i := range parts {
			parts[i] = names.Fold(parts[i])
		}
		return strings.Join(parts, ".")
	}
	parts := strings.ReplaceAll(regexp.QuoteMeta(fold(pattern)), `\*`, ".*")
	expression, err := regexp.Compile(`(^|\.)` + parts + `(\.|$)`)
	paths := make([]string, len(g.Knobs))
	for i, knob := range g.Knobs {
		paths[i] = knob.Path
		if err == nil && expression.MatchString(fold(knob.Path)) {
			found = append(found, i)
		}
	}
	if found == nil {
		return nil, fmt.Errorf("%w (muster check --knobs lists them)", names.Unknown("knob", pattern, paths))
	}
	return found, nil
}
