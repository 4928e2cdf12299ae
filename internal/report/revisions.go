package report

import (
	"fmt"
	"math"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/study/findings"
)

// The verdicts and the meta on both sides of a patch.

// revisionPart lists every verdict if they are at most most. Else it lists those
// that differ, and as many of the other nerfs and buffs as there is room for.
func (c Comparison) revisionPart(most int) Part {
	part, revisions := Part{Title: "Verdicts", Note: c.revisionNote(), Columns: revisionColumns}, c.Revisions()
	for _, r := range revisions {
		if len(revisions) <= most || r.Flagged() {
			part.Rows = append(part.Rows, revisionCells(r))
		}
	}
	return part.clipped(max(most, differing(revisions)))
}

func differing(revisions []findings.Revision) int {
	return len(slices.DeleteFunc(slices.Clone(revisions), func(r findings.Revision) bool { return !r.Differs() }))
}

func (c Comparison) revisionNote() string {
	revisions := c.Revisions()
	return fmt.Sprintf("The patch changes %d of %d. Excess is in points over the peers, and ±%.4g is balanced.",
		differing(revisions), len(revisions), 100*c.After.Band)
}

var revisionColumns = []Column{
	{"Name", Given}, {"Kind", Prose}, {"Verdict", Prose}, {"Excess before", Figures}, {"Excess after", Figures},
}

func revisionCells(r findings.Revision) []string {
	excess := func(r *analysis.Ruling) string {
		if r == nil {
			return ""
		}
		return fmt.Sprintf("%s ±%.1f", words.PointsTo(r.Value, 1), 100*r.HalfWidth())
	}
	return []string{r.Name, string(r.Kind), revisionCell(r), excess(r.Before), excess(r.After)}
}

func revisionCell(r findings.Revision) string {
	word := func(r *analysis.Ruling, isAbsent bool, absent string) string {
		switch {
		case isAbsent:
			return absent
		case r == nil:
			return "unknown"
		case r.Intended != "":
			return "intended"
		default:
			return string(r.Verdict)
		}
	}
	before, after := word(r.Before, r.Added, "new"), word(r.After, r.Removed, "removed")
	if before == after {
		return "still " + after
	}
	return before + " → " + after
}

func (c Comparison) outlookPart() Part {
	part := Part{
		Title: "Outlook", Note: "How well balanced each version is.",
		Columns: []Column{{"Figure", Prose}, {"Before", Given}, {"After", Given}},
	}
	add := func(figure string, cell func(findings.Balance, analysis.Outlook) string) {
		part.Rows = append(part.Rows,
			[]string{figure, cell(c.Before, c.Before.Outlook()), cell(c.After, c.After.Outlook())})
	}
	add("Worst excess", func(b findings.Balance, o analysis.Outlook) string {
		if o.Worst.Pairs == 0 {
			return "none"
		}
		return words.PointsTo(o.Worst.Value, 1) + ", " + o.Worst.Name(b.Game)
	})
	if len(c.After.Metas) == 0 {
		part.Note += " The meta was not searched again, so the verdicts after take it that the same is played."
		return part
	}
	add("Largest share", func(_ findings.Balance, o analysis.Outlook) string {
		return words.Percent(o.Largest.Share.Value) + ", " + o.Largest.Name
	})
	add("Viable archetypes", func(_ findings.Balance, o analysis.Outlook) string {
		return fmt.Sprintf("%.1f", o.Viable)
	})
	return part
}

// metaPart lists each level's most played archetypes before and after, side by side. If
// the levels would have more than most rows, each has only its first few.
func (c Comparison) metaPart(most int) Part {
	const few, leastShare = 2, 0.005
	part := Part{
		Title: "The meta",
		Note:  "Each level's most played archetypes with their shares, and how many are viable.",
		Columns: []Column{
			{"Gold", Figures}, {"Viable", Figures},
			{"Before", Given}, {"Share", Figures}, {"After", Given}, {"Share", Figures},
		},
	}
	if c.Patch.Matters() {
		part.Note += " The meta after comes from a shorter search than the study's, " +
			"which can move shares and verdicts by itself. A study of the patched game settles it."
	}
	viable := func(m *analysis.Meta) string {
		if m == nil {
			return "none"
		}
		return fmt.Sprintf("%.1f", m.Viable.Value)
	}
	cells := func(m *analysis.Meta, rank int) []string {
		if m == nil || rank >= len(m.Archetypes) || m.Archetypes[rank].Share.Value < leastShare {
			return []string{"", ""}
		}
		return []string{m.Archetypes[rank].Name, words.Percent(m.Archetypes[rank].Share.Value)}
	}
	rows := func(each int) (rows [][]string) {
		for _, s := range c.MetaShifts() {
			level := []string{words.Count(s.Level.Gold), viable(s.Before) + " → " + viable(s.After)}
			for rank := 0; rank < each && cells(s.Before, rank)[0]+cells(s.After, rank)[0] != ""; rank++ {
				rows = append(rows, slices.Concat(level, cells(s.Before, rank), cells(s.After, rank)))
				level = []string{"", ""}
			}
		}
		return rows
	}
	if part.Rows = rows(math.MaxInt); len(part.Rows) > most {
		part.Rows = rows(few)
	}
	return part
}
