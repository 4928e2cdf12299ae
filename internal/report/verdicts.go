package report

import (
	"fmt"
	"html/template"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/internal/study/findings"
)

// ValueMeaning explains the figure that verdicts rest on.
const ValueMeaning = "Points of win rate that it adds over its peers at equal gold, in even fights. " +
	"For a trait, that is for each piece that it takes."

// sureness says how firm a verdict is, or that it has other grounds.
func sureness(r analysis.Ruling) string {
	if r.Sure {
		return "sure"
	}
	return "likely"
}

// verdictCard is one side of the report's first screen.
type verdictCard struct {
	Verdict analysis.Verdict
	Title   string
	// First holds the clearest cases, and More counts the others.
	First []findings.Judged
	More  int
}

func (f Study) verdictCards() []verdictCard {
	card := func(verdict analysis.Verdict, title string) verdictCard {
		const rows = 7
		pieces, traits := f.Flagged(analysis.Piece, verdict), f.Flagged(analysis.Trait, verdict)
		shownTraits := min(len(traits), max(rows/2, rows-len(pieces)))
		first := slices.Concat(traits[:shownTraits], pieces[:min(len(pieces), rows-shownTraits)])
		return verdictCard{verdict, title, first, len(pieces) + len(traits) - len(first)}
	}
	return []verdictCard{card(analysis.Nerf, "Nerf"), card(analysis.Buff, "Buff")}
}

// gauge returns the style that places an interval, its estimate and the band on
// a scale that all the rulings share.
func (f Study) gauge() func(analysis.Ruling) template.CSS {
	reach := 2 * max(f.Band, analysis.DefaultBand)
	for _, r := range f.Rulings {
		reach = max(reach, r.High, -r.Low)
	}
	at := func(share float64) float64 { return 50 + 50*share/reach }
	return func(r analysis.Ruling) template.CSS {
		return template.CSS(fmt.Sprintf("--low:%.1f%%;--at:%.1f%%;--high:%.1f%%;--band:%.1f%%",
			at(r.Low), at(r.Excess.Value), at(r.High), at(-f.Band)))
	}
}
