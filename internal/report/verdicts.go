package report

import (
	"fmt"
	"html/template"
	"slices"
	"strings"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/study/findings"
)

// ExcessMeaning explains the figure that verdicts rest on.
const ExcessMeaning = "Excess is the points of win rate that something adds over its peers, at equal gold."

// VerdictTitle writes a verdict as it begins a line.
func VerdictTitle(v analysis.Verdict) string {
	if v == analysis.OK {
		return "OK"
	}
	return strings.ToUpper(string(v[:1])) + string(v[1:])
}

// kindText says what a part is, unless its name does.
func kindText(g *game.Game, part analysis.Part) string {
	switch part.Kind {
	case analysis.Piece:
		return part.Peers(g)
	case analysis.Trait, analysis.Item:
		return string(part.Kind)
	default:
		return ""
	}
}

// firmness says in a word how firm a nerf or a buff is, or that it has other grounds.
func firmness(r analysis.Ruling) string {
	switch {
	case r.Verdict == analysis.OK:
		return ""
	case r.Watch:
		return "watch"
	case r.Sure:
		return "sure"
	case r.Remedies != nil:
		return "remedy"
	default:
		return "likely"
	}
}

// label is the verdict or, where "ok" would mislead, the reason that there is none.
func label(r analysis.Ruling) string {
	switch {
	case r.Intended != "":
		return "intended"
	case r.Waits:
		return "waits"
	case r.HeldBy != nil:
		return "held back"
	case r.Dead && r.Verdict == analysis.OK:
		return "dead"
	default:
		return string(r.Verdict)
	}
}

// remark explains a verdict that does not follow from the excess alone.
func (f Study) remark(r analysis.Ruling) text {
	if f.Plan != nil && f.Plan.Advice(r) != r.Verdict {
		return say("In band, but the plan has a {} of it, for the sake of the meta.", plain(string(f.Plan.Advice(r))))
	}
	return findings.Remark(r)
}

// verdictCard is one side of the first screen of a report that has no plan.
type verdictCard struct {
	Verdict analysis.Verdict
	Title   string
	// First holds the clearest cases, and More counts the others.
	First []findings.Judged
	More  int
}

func (f Study) verdictCards() []verdictCard {
	card := func(verdict analysis.Verdict) verdictCard {
		const rows = 7
		flagged := f.flaggedByValue(verdict)
		if f.Rulings == nil {
			pieces, traits := f.Flagged(analysis.Piece, verdict), f.Flagged(analysis.Trait, verdict)
			leading := min(len(traits), max(rows/2, rows-len(pieces)))
			flagged = slices.Concat(traits[:leading], pieces, traits[leading:])
		}
		return verdictCard{verdict, VerdictTitle(verdict), flagged[:min(rows, len(flagged))], max(0, len(flagged)-rows)}
	}
	return []verdictCard{card(analysis.Nerf), card(analysis.Buff)}
}

// flaggedByValue returns the outliers of all kinds that have a verdict, the most important first.
func (f Study) flaggedByValue(verdict analysis.Verdict) (flagged []findings.Judged) {
	for _, r := range f.Outliers() {
		if r.Verdict == verdict {
			ofKind := f.Judged(r.Kind)
			at := slices.IndexFunc(ofKind, func(j findings.Judged) bool { return j.Ruling.Part == r.Part })
			flagged = append(flagged, ofKind[at])
		}
	}
	return flagged
}

// verdictTable has the verdicts of one kind.
type verdictTable struct {
	Title string
	Rows  []findings.Judged
}

// verdictColumns returns the tables that have rows: the pieces in one column, and all else in the other.
func (f Study) verdictColumns() (columns [2][]verdictTable) {
	add := func(column int, title string, kind analysis.Kind) {
		if rows := f.Judged(kind); len(rows) > 0 {
			columns[column] = append(columns[column], verdictTable{title, rows})
		}
	}
	add(0, "Piece", analysis.Piece)
	add(1, "Trait", analysis.Trait)
	add(1, "Item", analysis.Item)
	add(1, "Whole cost", analysis.Cost)
	add(1, "Star", analysis.Star)
	return columns
}

// stepName names a piece's star, or a trait's tier.
func (f Study) stepName(part analysis.Part) string {
	if part.Kind == analysis.Trait {
		return "At a count of " + words.Count(f.Game.Traits[part.ID].Tiers[part.Step-1])
	}
	return words.Count(part.Step) + "★"
}

// gauge returns the style that places an interval, its estimate and the band on a scale that all the
// rulings share. A gross outlier stands at the end of it, so that it does not squeeze the rest.
func (f Study) gauge() func(analysis.Ruling) template.CSS {
	band := max(f.Band, analysis.DefaultBand)
	reach := 2 * band
	for _, r := range f.Rulings {
		reach = min(max(reach, r.Size()+band/2), 6*band)
	}
	return func(r analysis.Ruling) template.CSS { return gaugeStyle(r, f.Band, reach) }
}

// gaugeStyle places a ruling and the band on a scale that goes as far as reach on each side.
func gaugeStyle(r analysis.Ruling, band, reach float64) template.CSS {
	at := func(share float64) float64 { return 50 + 50*min(max(share/reach, -1), 1) }
	return template.CSS(fmt.Sprintf("--low:%.1f%%;--at:%.1f%%;--high:%.1f%%;--band:%.1f%%",
		at(r.Low), at(r.Excess.Value), at(r.High), at(-band)))
}
