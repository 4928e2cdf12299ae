package cli

import (
	"strings"

	"github.com/lineuplab/muster/internal/report"
	"github.com/lineuplab/muster/internal/study/findings"
)

// planStyle says how a plan is written.
type planStyle struct {
	commands findings.Commands
	// whole adds what is otherwise left to the study's page: the fights to replay, and a whole cost's cells.
	whole bool
}

// describePlan writes a study's plan or a tuning's.
func describePlan(t *text, p report.Plan, style planStyle) {
	if idle := p.Idle(); idle != "" {
		t.wrap("", idle)
		return
	}
	if p.Turns != nil {
		t.linef("What to change, the most important first")
	}
	for i, r := range p.Entries() {
		describeRepair(t, i+1, r, style)
	}
	if p.Turns != nil {
		t.linef("")
		writeTable(t, "lll", []string{"", "Before", "After"}, p.Outlook(), func(row report.OutlookRow) []string {
			return []string{row.Title, row.Before.String(), row.After.String()}
		})
		t.wrap("  ", report.ExcessMeaning+" "+p.OutlookNote())
	}
	for _, caution := range p.Cautions() {
		t.wrap("  ", caution.String())
	}
	if p.Turns != nil {
		t.linef("")
		t.advise(report.Advice{Text: "To study the game with these changes:", Command: style.commands.Run(p.Plan)})
	}
}

func describeRepair(t *text, rank int, r report.Repair, style planStyle) {
	const indent = "     "
	about := strings.TrimPrefix(r.Kind+", "+r.Firmness, ", ")
	t.linef("%3d. %s %s (%s): excess %s, %s", rank, r.Action, r.Name, about, r.Excess, r.Outcome)
	for _, edit := range r.Edits {
		t.linef("%s%s  %s", indent, edit.Old.Path, edit.Text)
		if style.whole && edit.Shared() {
			for _, cell := range edit.Cells {
				t.linef("%s  %s  %s", indent, cell.Path, report.CellText(cell))
			}
		}
	}
	t.wrap(indent, r.Reason.String())
	if e := r.Evidence; style.whole && e.Fights > 0 {
		t.linef("%s%s\n%s  %s", indent, report.EvidenceSentence(e), indent, style.commands.Replay(e))
	}
}
