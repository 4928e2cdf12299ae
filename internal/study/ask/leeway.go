package ask

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/yamltree"
)

// Leeways reads a designer's locks and ranges. Each names knobs by a path, or
// a run of its parts, in which * stands for anything. A range is KNOBS=LOW..HIGH,
// where an end is a value for the first star or tier, or a change such as -20%.
// Locks win over ranges, and a later range over an earlier one.
func Leeways(g *game.Game, locks, ranges []string) (analysis.Limits, error) {
	leeways := map[string]analysis.Leeway{} // By path.
	for _, text := range ranges {
		if err := setRange(g, text, leeways); err != nil {
			return nil, fault.Inputf("--range %.120q: %w", text, err)
		}
	}
	for _, pattern := range locks {
		paths, err := g.FindKnobs(pattern)
		if err != nil {
			return nil, fault.Inputf("--lock: %w", err)
		}
		for _, path := range paths {
			leeways[path] = analysis.Leeway{Least: 1, Most: 1}
		}
	}
	return func(knob game.Knob) (analysis.Leeway, bool) {
		leeway, given := leeways[knob.Path]
		return leeway, given
	}, nil
}

func setRange(g *game.Game, text string, leeways map[string]analysis.Leeway) error {
	const widest = 100 // Times the present value, either way.
	at := strings.LastIndex(text, "=")
	low, high, _ := strings.Cut(text[at+1:], "..")
	if at < 0 || high == "" {
		return fmt.Errorf("write KNOB=LOW..HIGH, such as %q or %q",
			"piece.NAME.health=500..800", "*.attack=-20%..+20%")
	}
	paths, err := g.FindKnobs(text[:at])
	if err != nil {
		return err
	}
	for _, knob := range g.Knobs {
		if !slices.Contains(paths, knob.Path) {
			continue
		}
		var ends []float64
		leading := slices.IndexFunc(knob.Values, func(x float64) bool { return x != 0 })
		for _, end := range []string{strings.TrimSpace(low), strings.TrimSpace(high)} {
			number, ok := yamltree.ParseNumber(end)
			if !ok {
				return fmt.Errorf("%.40q is not a number", end)
			}
			if strings.HasSuffix(end, "%") && strings.ContainsAny(end[:1], "+-") {
				ends = append(ends, 1+number)
			} else if leading >= 0 {
				ends = append(ends, number/knob.Values[leading])
			} else {
				ends = append(ends, 1) // No multiple of zero is any different.
			}
		}
		least, most := max(slices.Min(ends), 1.0/widest), min(slices.Max(ends), widest)
		leeways[knob.Path] = analysis.Leeway{Least: least, Most: most}
	}
	return nil
}
