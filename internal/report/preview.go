package report

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/lineuplab/muster/internal/expect"
	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/study/findings"
)

// Preview words a patch that was tried in the workbench.
type Preview struct{ *findings.Preview }

// Notes writes a settled preview for a team, as Markdown.
func (p Preview) Notes() string {
	c := Comparison{&p.Comparison}
	s := Summary{
		Game: c.Patch.After.Name, Title: "patch notes", Cautions: p.Comparison.Cautions(),
		Basis: fmt.Sprintf("A preview from %s simulated fights, seed %d. A study of the patched game settles it.",
			words.Count(c.Fights), c.Seed),
		Parts: c.changeParts(),
	}
	for _, part := range []Part{
		p.cellPart(), warningsPart(c.Warnings), c.ownPart(), p.verdictPart(), p.expectedPart(),
		c.outlookPart(), p.sharePart(),
	} {
		if len(part.Rows) > 0 {
			s.Parts = append(s.Parts, part)
		}
	}
	return s.Markdown()
}

func (p Preview) cellPart() Part {
	part := Part{
		Title: "Cells to edit", Columns: []Column{{"Cell", Given}, {"Old", Given}, {"New", Given}, {"Knob", Given}},
	}
	for _, cell := range p.Cells {
		part.Rows = append(part.Rows, []string{cell.Cell, cell.Old, cell.New, cell.Path})
	}
	return part
}

// verdictPart lists what the patch changes the verdict of, and what is still to nerf or buff.
func (p Preview) verdictPart() Part {
	part := Part{Title: "Verdicts", Note: Comparison{&p.Comparison}.revisionNote()}
	part.Columns = append(slices.Clip(revisionColumns), Column{"Why", Given})
	for _, r := range p.Revisions() {
		if !r.Flagged() {
			continue
		}
		why := ""
		if r.After != nil {
			why = findings.Remark(*r.After).String()
		}
		part.Rows = append(part.Rows, append(revisionCells(r), why))
	}
	return part
}

// expectedPart lists the expectations that either version fails.
func (p Preview) expectedPart() Part {
	part := Part{Title: "Expectations", Columns: []Column{{"Name", Given}, {"Before", Prose}, {"After", Prose}}}
	word := func(x *expect.Expectation) string {
		switch {
		case x == nil:
			return "unknown"
		case x.Passed():
			return "holds"
		default:
			return "fails"
		}
	}
	for _, x := range p.Expected {
		if row := []string{x.After.Name, word(x.Before), word(x.After)}; strings.Contains(row[1]+row[2], "fails") {
			part.Rows = append(part.Rows, row)
		}
	}
	return part
}

// sharePart lists the archetypes whose shares move.
func (p Preview) sharePart() Part {
	const leastMove = 0.02
	part := Part{
		Title:   "The meta",
		Note:    "Shares that move by 2 points or more, at the levels where chance does not explain it.",
		Columns: []Column{{"Gold", Figures}, {"Archetype", Given}, {"Before", Figures}, {"After", Figures}},
	}
	for level := range p.Glances {
		for _, shift := range p.ShareShifts(level) {
			if before, after := shift.Shares(); p.Knows(level) && math.Abs(after-before) >= leastMove {
				part.Rows = append(part.Rows, []string{
					words.Count(p.Metas[level].Level.Gold), shift.Name(), words.Percent(before), words.Percent(after),
				})
			}
		}
	}
	return part
}
