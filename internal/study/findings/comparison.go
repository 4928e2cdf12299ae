package findings

import (
	"fmt"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/gamefile/lint"
)

// Comparison is what a patch does.
type Comparison struct {
	Patch  *analysis.Patch
	Deltas *analysis.Deltas
	Drifts []analysis.Drift
	// Successions is empty if the patched game was not mined.
	Successions []analysis.Succession
	// Gate, unless zero, is the largest change in win rate that passes.
	Gate float64
	// Warnings are those of the patched game.
	Warnings []lint.Warning
	Seed     uint64
	Fights   int
}

// Cautions returns what a reader should know before acting on the comparison.
func (c *Comparison) Cautions() (cautions []string) {
	if c.Patch.Lost > 0 {
		cautions = append(cautions, fmt.Sprintf(
			"Lineups of the pool that no longer exist: %s. They are left out both before and after the patch.",
			words.Count(c.Patch.Lost)))
	}
	if count := len(c.Patch.Unmeasured()); count > 0 {
		cautions = append(cautions, fmt.Sprintf(
			"Changes to augments, which these figures leave out: %s. Compare them with muster fight or muster expect.",
			words.Count(count)))
	}
	if c.Deltas.Loose {
		cautions = append(cautions,
			"The fights ran out before every interval was as tight as asked. Give more with --fights.")
	}
	return cautions
}

// AboveGate returns the deltas that fail the gate, the largest first.
func (c *Comparison) AboveGate() []analysis.Delta {
	return slices.DeleteFunc(slices.Clone(c.Deltas.All), func(d analysis.Delta) bool {
		return c.Gate == 0 || d.Size() <= c.Gate
	})
}

// Approximation returns the patched game's note on the entry that a change is of, if any.
func (c *Comparison) Approximation(change game.Change) string {
	for _, a := range c.Patch.After.Approximated {
		if a.Kind == change.Kind && a.Name == change.Name {
			return a.Note
		}
	}
	return ""
}

// Scan is what one knob does over a range.
type Scan struct {
	*analysis.Scan
	Game *game.Game
	Span gamefile.Span
	Seed uint64
}
