package cli

import (
	"fmt"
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
		t.linef("\nWhat to change, by points of win rate over its peers at equal gold (±%.1f is balanced)", 100*f.Band)
	}
	t.wrap("  Nerf traits  ", listFlagged(f.Flagged(analysis.Trait, analysis.Nerf)))
	t.wrap("  Buff traits  ", listFlagged(f.Flagged(analysis.Trait, analysis.Buff)))
	t.wrap("  Nerf pieces  ", listFlagged(f.Flagged(analysis.Piece, analysis.Nerf)))
	t.wrap("  Buff pieces  ", listFlagged(f.Flagged(analysis.Piece, analysis.Buff)))
}

func listFlagged(flagged []findings.Judged) string {
	const shown = 3
	if len(flagged) == 0 {
		return "none"
	}
	var list []string
	for _, j := range flagged[:min(shown, len(flagged))] {
		if j.Measured != nil {
			j.Name += fmt.Sprintf(" %s±%.1f", words.Points(j.Excess), 100*(j.High-j.Excess))
		}
		list = append(list, j.Name)
	}
	if more := len(flagged) - shown; more > 0 {
		list = append(list, fmt.Sprintf("and %d more", more))
	}
	return strings.Join(list, ", ")
}
