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
	if c.Gate > 0 {
		s.Parts = append(s.Parts, c.gatePart().clipped(mostChanges))
	}
	if len(c.Warnings) > 0 {
		s.Parts = append(s.Parts, warningsPart(c.Warnings).clipped(mostDeltas))
	}
	for _, part := range c.changeParts() {
		s.Parts = append(s.Parts, part.clipped(mostChanges))
	}
	s.Parts = append(s.Parts, c.deltaPart(mostDeltas))
	if c.Deltas.Fights > 0 && len(c.Drifts) > 0 {
		s.Parts = append(s.Parts, c.driftPart().clipped(mostDeltas))
	}
	if len(c.Successions) > 0 {
		s.Parts = append(s.Parts, c.successionPart())
	}
	return s
}

func (c Comparison) gatePart() Part {
	part := c.deltaTable(c.AboveGate())
	part.Title, part.Note = "Gate: failed", fmt.Sprintf("These move by more than %.4g points.", 100*c.Gate)
	if len(part.Rows) == 0 {
		part.Title = "Gate: passed"
		part.Note = fmt.Sprintf("No piece, trait or item moves by more than %.4g points.", 100*c.Gate)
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

// shiftCells writes a change in win rate and its interval, in points.
func shiftCells(s stat.Estimate) []string {
	return []string{words.PointsTo(s.Value, 2), words.PointsTo(s.Low, 2) + " to " + words.PointsTo(s.High, 2)}
}

func (c Comparison) deltaTable(deltas []analysis.Delta) Part {
	part := Part{Columns: append([]Column{{"Name", Given}, {"Kind", Prose}}, shiftColumns...)}
	for _, d := range deltas {
		kind := string(d.Kind)
		if d.Changed {
			kind += ", changed"
		}
		part.Rows = append(part.Rows, append([]string{d.Name(c.Patch.After), kind}, shiftCells(d.Estimate)...))
	}
	return part
}

// notable returns the changed subjects, and up to most of the others that clearly move.
func (c Comparison) notable(most int) []analysis.Delta {
	return slices.DeleteFunc(slices.Clone(c.Deltas.All), func(d analysis.Delta) bool {
		if !d.Changed && d.Moved {
			most--
		}
		return !d.Changed && (!d.Moved || most < 0)
	})
}

func (c Comparison) deltaPart(most int) Part {
	shown := c.Deltas.All
	if len(shown) > most {
		shown = c.notable(most)
	}
	part := c.deltaTable(shown)
	part.Title = "Change in win rate"
	part.Note = "Simulated, in points, for the lineups that hold each, against a pool that is patched too."
	if c.Deltas.Fights == 0 {
		part.Note, part.Rows = "No change reaches any fight, so every figure is exactly zero.", nil
	} else if len(shown) < len(c.Deltas.All) {
		part.Note += fmt.Sprintf(" Of %d, these are the changed ones and the largest that chance does not explain.",
			len(c.Deltas.All))
	}
	return part
}

func (c Comparison) driftPart() Part {
	part := Part{
		Title:   "Archetypes",
		Note:    "The simulated change in each one's win rate against the pool, with its lineups left as they were.",
		Columns: append([]Column{{"Gold", Figures}, {"Archetype", Given}}, shiftColumns...),
	}
	for _, d := range c.Drifts {
		part.Rows = append(part.Rows, append([]string{words.Count(d.Level.Gold), d.Name}, shiftCells(d.Estimate)...))
	}
	return part
}

func (c Comparison) successionPart() Part {
	part := Part{
		Title: "What dominates",
		Note: "The strongest lineup found at each level, " +
			"with its simulated win rate and 95% interval in each version of the game. " +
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
