package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/report"
	"github.com/lineuplab/muster/internal/study/findings"
)

func summariseVerdicts(t *text, f report.Study) {
	if f.Rulings == nil {
		t.linef("\nWhat to look at first, by how much the mined lineups use it")
	} else {
		t.linef("\nVerdicts, by points of win rate over its peers at equal gold (±%.1f is balanced)", 100*f.Band)
	}
	for _, row := range []struct {
		title string
		kinds []analysis.Kind
		// always lists it even if nothing of it has a verdict.
		always bool
	}{
		{"traits", []analysis.Kind{analysis.Trait}, true},
		{"pieces", []analysis.Kind{analysis.Piece}, true},
		{"items", []analysis.Kind{analysis.Item}, false},
		{"costs", []analysis.Kind{analysis.Cost, analysis.Star}, false},
	} {
		for _, verdict := range []analysis.Verdict{analysis.Nerf, analysis.Buff} {
			var flagged []findings.Judged
			for _, kind := range row.kinds {
				flagged = append(flagged, f.Flagged(kind, verdict)...)
			}
			if row.always || flagged != nil {
				t.wrap(fmt.Sprintf("  %s %-8s", report.VerdictTitle(verdict), row.title), listJudged(flagged))
			}
		}
	}
	summariseUnflagged(t, f, "  Held back    ", func(j findings.Judged) bool { return j.HeldBy != "" })
	summariseUnflagged(t, f, "  Intended     ", func(j findings.Judged) bool { return j.Intended != "" })
	if troubles := f.Troubles(); troubles != nil {
		t.linef("\nAlso found")
		for _, trouble := range troubles {
			t.wrap(fmt.Sprintf("  %-13s", trouble.Title), trouble.Text.String())
		}
	}
}

// summariseUnflagged lists what has no verdict for some reason, if anything does.
func summariseUnflagged(t *text, f report.Study, label string, is func(findings.Judged) bool) {
	all := slices.Concat(
		f.Judged(analysis.Trait), f.Judged(analysis.Piece), f.Judged(analysis.Item), f.Judged(analysis.Cost))
	if list := slices.DeleteFunc(all, func(j findings.Judged) bool { return !is(j) }); len(list) > 0 {
		t.wrap(label, listJudged(list))
	}
}

func listJudged(judged []findings.Judged) string {
	const shown = 3
	if len(judged) == 0 {
		return "none"
	}
	var list []string
	for _, j := range judged[:min(shown, len(judged))] {
		if j.Measured != nil {
			j.Name += fmt.Sprintf(" %s±%.1f", words.Points(j.Excess), 100*(j.High-j.Excess))
		}
		if j.Watch {
			j.Name += " (watch)"
		} else if j.Remedies != "" && !j.Sure {
			j.Name += " (remedy)"
		}
		list = append(list, j.Name)
	}
	if more := len(judged) - shown; more > 0 {
		list = append(list, fmt.Sprintf("and %d more", more))
	}
	return strings.Join(list, ", ")
}
