package findings

import (
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
)

// Change is a turn of a plan, as a designer would make it.
type Change struct {
	analysis.Turn
	// Cells are the edits of the game's table that make it, on top of the changes before it.
	Cells []Cell
	// Elsewhere lists the knobs that it changes, beside those of Cells, which no cell holds.
	Elsewhere []string
}

// Cell is an edit of the designer's table, in the table's own units.
type Cell struct {
	// Path is the knob that the cell holds.
	Path string `json:"path"`
	Cell string `json:"cell"`
	Old  string `json:"old"`
	New  string `json:"new"`
}

// Shared reports whether the change scales a stat of every piece of a cost.
func (c Change) Shared() bool { return c.Kind.IsPrice() }

// Scale returns what a shared change multiplies by.
func (c Change) Scale() float64 { return c.New.Values[0] / c.Old.Values[0] }

// changesOf makes some turns in order, to see which of a game's cells each one changes.
func changesOf(g *game.Game, turns []analysis.Turn) []Change {
	changes := make([]Change, len(turns))
	for i, turn := range turns {
		changes[i].Turn = turn
	}
	if g.Origin == nil || len(g.Origin.Cells) == 0 {
		return changes
	}
	before, options := g, game.Options{Origin: g.Origin, Judged: g.Judged}
	for i, turn := range turns {
		options.Overrides = append(options.Overrides, turn.Set)
		after, err := game.Parse(g.Name, g.Resolved(), options)
		if err != nil { // The game no longer takes the plan, so no cell can be vouched for.
			break
		}
		if changes[i].Cells, changes[i].Elsewhere = Locate(g, before, after); changes[i].Cells == nil {
			changes[i].Elsewhere = nil
		}
		before = after
	}
	return changes
}

// Locate finds the cells of g's table that hold what differs between two of its versions,
// and the knobs that none holds.
func Locate(g, before, after *game.Game) (cells []Cell, elsewhere []string) {
	original, previous := g.KnobValues(), before.KnobValues()
	for _, knob := range after.Knobs {
		if slices.Equal(knob.Values, previous[knob.Path]) {
			continue
		}
		edits := g.InSheet(game.Knob{Path: knob.Path, Values: original[knob.Path]}, knob)
		for _, edit := range edits {
			cells = append(cells, Cell{knob.Path, edit.Cell, edit.Old, edit.New})
		}
		if edits == nil {
			elsewhere = append(elsewhere, knob.Path)
		}
	}
	return cells, elsewhere
}
