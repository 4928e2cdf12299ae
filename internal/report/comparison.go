package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/mattn/go-runewidth"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/stat"
	"github.com/lineuplab/muster/internal/study/findings"
)

// Comparison words what a patch does.
type Comparison struct{ *findings.Comparison }

// ComparisonMarkdown is the file that shows a comparison for a pull request.
const ComparisonMarkdown = "summary.md"

// ComparisonViews are the files that show a comparison.
var ComparisonViews = findings.Views[findings.Comparison]{
	{Name: "changes.parquet", Render: changesTable},
	{Name: "deltas.parquet", Render: deltasTable},
	{Name: "verdicts.parquet", Render: revisionsTable},
	{Name: "archetypes.parquet", Render: driftsTable},
	{Name: "leaders.parquet", Render: leadersTable},
	{Name: ComparisonMarkdown, Render: func(c *findings.Comparison) ([]byte, error) {
		return []byte(Comparison{c}.Summary().Markdown()), nil
	}},
	{Name: findings.Page, Render: func(c *findings.Comparison) ([]byte, error) {
		return Comparison{c}.summary(math.MaxInt, math.MaxInt).HTML()
	}},
}

// Summary returns the comparison at a length for a terminal or a pull request.
func (c Comparison) Summary() Summary {
	const mostChanges, mostDeltas = 80, 10
	return c.summary(mostChanges, mostDeltas)
}

func (c Comparison) summary(mostChanges, mostDeltas int) Summary {
	s := Summary{
		Game: c.Patch.After.Name, Title: "what the patch does", Cautions: c.Cautions(), charts: []drawing{c.chart},
		Basis: fmt.Sprintf("%s simulated fights, seed %d", words.Count(c.Fights), c.Seed),
	}
	withRows := func(part Part, most int) {
		if len(part.Rows) > 0 {
			s.Parts = append(s.Parts, part.clipped(most))
		}
	}
	if gate := c.Deltas.Gate; gate != nil {
		s.Parts = append(s.Parts, c.gatePart(gate).clipped(mostChanges))
		withRows(gapPart(gate), mostChanges)
	}
	withRows(warningsPart(c.Warnings), mostDeltas)
	for _, part := range c.changeParts() {
		s.Parts = append(s.Parts, part.clipped(mostChanges))
	}
	withRows(c.ownPart(), mostChanges)
	s.Parts = append(s.Parts, c.revisionPart(mostDeltas), c.outlookPart())
	withRows(c.metaPart(mostDeltas), math.MaxInt)
	s.Parts = append(s.Parts, c.othersPart(mostDeltas))
	withRows(c.driftPart(), mostDeltas)
	withRows(c.successionPart(), math.MaxInt)
	return s
}

func (c Comparison) gatePart(gate *analysis.Gate) Part {
	limit := fmt.Sprintf("%.4g points", 100*gate.Limit)
	part := Part{
		Title: "Gate: failed", Note: "These move by more than " + limit + ", or are new and that far out of band.",
		Columns: append([]Column{{"Name", Given}, {"Kind", Prose}, {"Figure", Prose}}, shiftColumns...),
	}
	for _, b := range gate.Above {
		figure := "change in value"
		if b.Added() {
			figure = "excess"
		} else if b.OfExcess {
			figure = "change in excess"
		}
		row := []string{b.Name(c.Patch.After), kindCell(b.Delta), figure}
		part.Rows = append(part.Rows, append(row, shiftCells(b.By)...))
	}
	if gate.Passed() {
		part.Title = "Gate: passed"
		part.Note = "Nothing moves by more than " + limit + ", and nothing new is that far out of band."
	} else if part.Rows == nil {
		part.Note = "Some of the patch could not be shown to keep within " + limit + "."
	}
	return part
}

func gapPart(gate *analysis.Gate) Part {
	part := Part{
		Title: "Not measured", Note: "The gate passes no change that it could not measure.",
		Columns: []Column{{"What", Given}, {"Why, and what to do", Prose}},
	}
	for _, gap := range gate.Unmeasured {
		part.Rows = append(part.Rows, []string{oneLine(gap.Name), findings.Advice(gap)})
	}
	return part
}

func (c Comparison) changeParts() []Part {
	columns := []Column{{"Path", Given}, {"Old", Given}, {"New", Given}}
	read := Part{Title: "Changes", Note: c.changedSentence(), Columns: append(columns, Column{"Note", Prose})}
	unread := Part{
		Title:   "Changes that are not modelled",
		Note:    "The game file does not read these values of the data file, so no figure here reflects them.",
		Columns: columns,
	}
	for _, change := range c.Patch.Changes {
		row := []string{oneLine(change.Path), valueCell(change.Old), valueCell(change.New)}
		switch {
		case change.Unread:
			unread.Rows = append(unread.Rows, row)
		case row[1] == "":
			read.Rows = append(read.Rows, append(row, "added"))
		case row[2] == "":
			read.Rows = append(read.Rows, append(row, "removed"))
		case c.Approximation(change) != "":
			read.Rows = append(read.Rows, append(row, "mechanic approximated"))
		default:
			read.Rows = append(read.Rows, append(row, ""))
		}
	}
	if unread.Rows == nil {
		return []Part{read}
	}
	return []Part{read, unread}
}

func valueCell(v game.Value) string {
	const widest = 48
	return runewidth.Truncate(oneLine(v.String()), widest, "…")
}

// changedSentence counts the entries that have a change, modelled or not.
func (c Comparison) changedSentence() string {
	var counts []string
	for _, kind := range []string{"piece", "summon", "trait", "item", "game"} {
		entries := map[string]bool{}
		for _, change := range c.Patch.Changes {
			if change.Kind == kind {
				entries[cmp.Or(change.Name, change.Path)] = true
			}
		}
		if kind == "game" {
			kind = "setting"
		}
		if len(entries) > 1 {
			kind += "s"
		}
		if len(entries) > 0 {
			counts = append(counts, words.Count(len(entries))+" "+kind)
		}
	}
	if counts == nil {
		return "The two versions of the game are the same."
	}
	return "Changed: " + strings.Join(counts, ", ") + "."
}

var shiftColumns = []Column{{"Points", Figures}, {"95% interval", Figures}}

// shiftCells writes a delta and its interval, in points.
func shiftCells(s stat.Estimate) []string {
	return []string{words.PointsTo(s.Value, 2), words.PointsTo(s.Low, 2) + " to " + words.PointsTo(s.High, 2)}
}

func kindCell(d analysis.Delta) string {
	switch {
	case d.Added():
		return string(d.Kind) + ", new"
	case d.Changed:
		return string(d.Kind) + ", changed"
	default:
		return string(d.Kind)
	}
}

// leading returns the figure that a delta is known by: its own changes' if it has one.
func leading(d analysis.Delta) stat.Estimate { return *cmp.Or(d.Own, &d.Estimate) }

// changed returns the deltas of what the patch changes or adds, the largest leading figure first.
func (c Comparison) changed() []analysis.Delta {
	deltas := slices.DeleteFunc(slices.Clone(c.Deltas.All), func(d analysis.Delta) bool { return !d.Changed })
	slices.SortStableFunc(deltas, func(a, b analysis.Delta) int {
		return cmp.Compare(leading(b).Size(), leading(a).Size())
	})
	return deltas
}

// moved returns the deltas of what the patch leaves alone, and that chance does not explain.
func (c Comparison) moved() []analysis.Delta {
	return slices.DeleteFunc(slices.Clone(c.Deltas.All), func(d analysis.Delta) bool { return d.Changed || !d.Moved })
}

func (c Comparison) ownPart() Part {
	part := Part{
		Title: "What each change does",
		Note: "The simulated change in value, in points of win rate against the field: from its own changes " +
			"alone, and with the rest of the patch. What is new has its excess over its peers instead.",
		Columns: []Column{
			{"Name", Given}, {"Kind", Prose},
			{"Own", Figures}, {"95% interval", Figures}, {"Whole patch", Figures}, {"95% interval", Figures},
		},
	}
	for _, d := range c.changed() {
		own, whole := []string{"unknown", ""}, []string{"unknown", ""}
		if d.Own != nil {
			own = shiftCells(*d.Own)
		}
		if d.Pairs > 0 {
			whole = shiftCells(d.Estimate)
		} else if d.InPieces {
			own[0], whole[0] = "", "in its pieces"
		}
		part.Rows = append(part.Rows, slices.Concat([]string{d.Name(c.Patch.After), kindCell(d)}, own, whole))
	}
	return part
}

// othersPart lists all that the patch leaves alone if that is at most most, and else only what moves.
func (c Comparison) othersPart(most int) Part {
	part := Part{
		Title:   "What else moves",
		Note:    "The simulated change in value, and that in excess, of what the patch leaves alone.",
		Columns: slices.Concat([]Column{{"Name", Given}, {"Kind", Prose}}, shiftColumns, []Column{{"Excess", Figures}}),
	}
	shown := slices.DeleteFunc(slices.Clone(c.Deltas.All), func(d analysis.Delta) bool { return d.Changed })
	switch {
	case !c.Patch.Matters():
		shown, part.Note = nil, "No change reaches any fight or price, so every delta is exactly zero."
	case len(shown) == 0:
		part.Note = "Nothing else was measured."
	case len(shown) > most:
		part.Note += fmt.Sprintf(" Of %d, chance explains all but %d.", len(shown), len(c.moved()))
		shown = c.moved()
	}
	for _, d := range shown {
		part.Rows = append(part.Rows, slices.Concat([]string{d.Name(c.Patch.After), kindCell(d)},
			shiftCells(d.Estimate), []string{words.PointsTo(d.Excess.Value, 2)}))
	}
	return part.clipped(most)
}

func (c Comparison) driftPart() Part {
	part := Part{
		Title: "Archetypes",
		Note: "The simulated change in win rate against the level's field, with the lineups of both left as they " +
			"were. Those whose interval holds zero are left out.",
		Columns: append([]Column{{"Gold", Figures}, {"Archetype", Given}}, shiftColumns...),
	}
	for _, d := range c.Drifts {
		if d.ExcludesZero() {
			row := []string{words.Count(d.Level.Gold), d.Name}
			part.Rows = append(part.Rows, append(row, shiftCells(d.Estimate)...))
		}
	}
	return part
}

func (c Comparison) successionPart() Part {
	part := Part{
		Title: "The strongest lineups",
		Note: "The strongest lineup found at each level, " +
			"with its simulated win rate against the pool and 95% interval in each version of the game. " +
			"A new leader that was as strong before the patch is one that the study had missed.",
		Columns: []Column{
			{"Gold", Figures}, {"Leader", Prose}, {"Before", Figures}, {"After", Figures}, {"Lineup", Given},
		},
	}
	strength := func(label dataset.Label) string {
		if label.Fights == 0 {
			return "does not exist"
		}
		return words.Precise(label.Strength) + " (" + Interval(label.Strength, label.Fights) + ")"
	}
	for _, s := range c.Successions {
		add := func(which string, g *game.Game, leader analysis.Leader) {
			part.Rows = append(part.Rows, []string{
				words.Count(s.Level.Gold), which, strength(leader.Before),
				strength(leader.After), g.Format(leader.Lineup),
			})
		}
		if s.Holds {
			add("same", c.Patch.After, s.New)
			continue
		}
		add("old", c.Patch.Before, s.Old)
		add("new", c.Patch.After, s.New)
	}
	return part
}
