// Package lint finds the numbers and names in a valid game that look mistyped.
package lint

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/names"
)

// Warning is something that is allowed, but was probably not meant.
type Warning struct {
	// Path is the knob, "trait.NAME" for a name, or "data" for how the data file was read.
	Path string `json:"path"`
	Note string `json:"note"`
}

// Warnings returns a game's likely mistakes: those of its values, and then those that
// showed while its data file was read.
func Warnings(g *game.Game) []Warning {
	found := slices.Concat(InValues(g), inTiers(g), inModifiers(g), inFights(g))
	if g.Origin != nil {
		for _, note := range g.Origin.Notes {
			found = append(found, Warning{"data", note})
		}
	}
	return found
}

// InValues returns the likely mistakes in a game's stats, then of its variables, then of its traits' names.
func InValues(g *game.Game) []Warning {
	return slices.Concat(inAttacks(g), inStats(g), inVariables(g), inTraitNames(g))
}

// inVariables finds those that both rise and fall over their stars or tiers. A
// zero is passed over, since it mostly means that a tier does without.
func inVariables(g *game.Game) []Warning {
	var found []Warning
	for _, knob := range g.Knobs {
		values := slices.DeleteFunc(slices.Clone(knob.Values), func(value float64) bool { return value == 0 })
		rises := slices.IsSorted(values)
		slices.Reverse(values)
		isStat := !strings.HasPrefix(knob.Path, "trait.") && !strings.Contains(knob.Path, ".ability.")
		if !isStat && !rises && !slices.IsSorted(values) {
			found = append(found, Warning{knob.Path, "It both rises and falls: " + series(knob.Values) + "."})
		}
	}
	return found
}

// inTraitNames finds a trait of one piece that is a letter away from a trait of several.
func inTraitNames(g *game.Game) []Warning {
	const shortest = 5 // Shorter names, and Chinese ones, are often that close by design.
	letters := make([]string, len(g.Traits))
	for i, trait := range g.Traits {
		folded := names.Fold(trait.Name)
		if len([]rune(folded)) >= shortest && !strings.ContainsFunc(folded, unicode.IsDigit) {
			letters[i] = folded
		}
	}
	var found []Warning
	for i, lone := range g.Traits {
		if len(lone.Pieces) != 1 || letters[i] == "" {
			continue
		}
		for j, other := range g.Traits {
			if len(other.Pieces) > 1 && levenshtein.ComputeDistance(letters[i], letters[j]) == 1 {
				found = append(found, Warning{"trait." + lone.Name, fmt.Sprintf(
					"Only %s has it, and it is a letter away from %s.", g.Pieces[lone.Pieces[0]].Name, other.Name,
				)})
				break
			}
		}
	}
	return found
}

func number(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }

func series(values []float64) string {
	written := make([]string, len(values))
	for i, value := range values {
		written[i] = number(value)
	}
	return strings.Join(written, "/")
}
