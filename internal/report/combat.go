package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/format/words"
)

// ConductMeaning explains the columns of ConductTable.
const ConductMeaning = "Figures are means for one unit in one fight, with its summons' deeds. Share is of the team's " +
	"damage. Control is seconds of stuns and the like, dealt and suffered. First cast and alive are in seconds."

// ConductTable returns a header, and a row for each conduct.
func ConductTable(g *game.Game, conducts []analysis.Conduct) [][]string {
	rows := [][]string{{
		"", "Damage", "Share", "Taken", "Healing", "Shields", "Control", "Suffered", "Casts", "First cast", "Alive",
	}}
	for _, c := range conducts {
		first := "-"
		if c.CastShare > 0 {
			first = known("%.1f", c.FirstCast)
		}
		rows = append(rows, []string{
			conductName(g, c), whole(c.Damage), known("%.0f%%", 100*c.DamageShare), whole(c.Taken), whole(c.Healing),
			whole(c.Shielding), known("%.1f", c.Control), known("%.1f", c.Controlled), known("%.1f", c.Casts), first,
			known("%.1f", c.SecondsAlive),
		})
	}
	return rows
}

// SourceTable returns a header, and a row for each source of each conduct. A
// piece lists its own, and leaves those of traits and items to their own rows, if they have any.
func SourceTable(g *game.Game, conducts []analysis.Conduct) [][]string {
	rows := [][]string{{"", "Source", "Fired", "Physical", "Magic", "True", "Healing", "Shields", "Control"}}
	listed := map[[2]string]bool{}
	for _, c := range conducts {
		listed[[2]string{string(c.Kind), c.Name(g)}] = true
	}
	for _, c := range conducts {
		name := conductName(g, c)
		for _, s := range c.Sources {
			source := s.Part
			if owner := [2]string{s.Kind, s.Name}; owner != [2]string{string(c.Kind), c.Name(g)} {
				if listed[owner] && s.Kind != string(analysis.Piece) {
					continue
				}
				source = s.Name + "'s " + s.Part
			}
			rows = append(rows, []string{
				name, source, known("%.1f", s.Fired), whole(s.Physical), whole(s.Magic), whole(s.True),
				whole(s.Healing), whole(s.Shielding), known("%.1f", s.Control),
			})
			name = ""
		}
	}
	return rows
}

func conductName(g *game.Game, c analysis.Conduct) string {
	switch {
	case c.Kind == analysis.Piece && c.Step > 1:
		return fmt.Sprintf("%s*%d", c.Name(g), c.Step)
	case c.Kind == analysis.Trait && c.Step > 0:
		return fmt.Sprintf("%d %s", g.Traits[c.ID].Tiers[c.Step-1], c.Name(g))
	}
	return c.Name(g)
}

// known writes a figure, or a question mark for one that the judge does not give.
func known(format string, x float64) string {
	if math.IsNaN(x) {
		return "?"
	}
	return fmt.Sprintf(format, x)
}

func whole(x float64) string {
	if math.IsNaN(x) {
		return "?"
	}
	return words.Count(int(math.Round(x)))
}

// conductTable is a ConductTable of whole pieces. Rows[i] is that of Pieces[i].
type conductTable struct {
	Header []string
	Pieces []analysis.Conduct
	Rows   [][]string
}

// pieceConducts returns the table of what each piece does, or nil if no fight told.
func (f Study) pieceConducts() *conductTable {
	pieces := slices.DeleteFunc(slices.Clone(f.Conducts), func(c analysis.Conduct) bool {
		return c.Kind != analysis.Piece || c.Step != 0
	})
	if len(pieces) == 0 {
		return nil
	}
	slices.SortStableFunc(pieces, func(a, b analysis.Conduct) int { return cmp.Compare(b.DamageShare, a.DamageShare) })
	table := ConductTable(f.Game, pieces)
	return &conductTable{table[0], pieces, table[1:]}
}

// ConductMeaning returns the constant, for the page.
func (Study) ConductMeaning() string { return ConductMeaning }

// LengthSentence says how long the fights that were watched lasted.
func (f Study) LengthSentence() string {
	l := f.Lengths
	if l.Long == 0 {
		return ""
	}
	return fmt.Sprintf("Half of these %s fights end within %.0f seconds, and nine in ten last from %.0f to %.0f. "+
		"The time limit ends %s.", words.Count(l.Fights), l.Median, l.Short, l.Long, words.Precise(l.TimedOut))
}
