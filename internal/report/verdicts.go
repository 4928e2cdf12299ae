package report

import (
	"fmt"
	"html/template"
	"slices"
	"strconv"
	"strings"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/internal/format/sheet"
)

// ValueMeaning explains the figure that verdicts rest on.
const ValueMeaning = "Points of win rate that it adds over its peers at equal gold, in even fights. For a trait, that is for each piece that it takes."

// Judged is a piece or trait, with all that the study says of it.
type Judged struct {
	analysis.Ruling
	Name  string
	Usage analysis.Usage
	// Sure is set if the whole interval is outside the band.
	Sure bool
	// ByBan is set for a nerf that rests on what a ban costs, and not on the excess.
	ByBan bool
}

// Judged returns the pieces or traits, the greatest excess first. Where nothing
// could be simulated they are in the order of their usage, and have its verdict.
func (f *Findings) Judged(kind analysis.Kind) (list []Judged) {
	usages := map[analysis.Subject]analysis.Usage{}
	for _, u := range slices.Concat(f.Pieces, f.Traits) {
		if usages[u.Subject] = u; f.Rulings == nil && u.Subject.Kind == kind {
			j := Judged{Name: u.Name, Usage: u}
			j.Subject, j.Verdict = u.Subject, u.Verdict
			list = append(list, j)
		}
	}
	for _, r := range f.Rulings {
		if r.Kind == kind {
			byBan := r.Verdict == analysis.Nerf && (r.Excess.Value <= f.Band || r.Low <= 0)
			list = append(list, Judged{r, r.Name(f.Game), usages[r.Subject], r.Outside(f.Band), byBan})
		}
	}
	return list
}

// Flagged returns the pieces or traits that have a verdict, the clearest case first.
func (f *Findings) Flagged(kind analysis.Kind, verdict analysis.Verdict) []Judged {
	list := slices.DeleteFunc(f.Judged(kind), func(j Judged) bool { return j.Verdict != verdict })
	if verdict == analysis.Buff {
		slices.Reverse(list)
	}
	return list
}

// Points writes a change in win rate as points, with its sign.
func Points(share float64) string { return signedPoints(share, 1) }

// signedPoints gives no sign to what rounds to zero.
func signedPoints(share float64, decimals int) string {
	text := fmt.Sprintf("%+.*f", decimals, 100*share)
	if strings.Trim(text[1:], "0.") == "" {
		return text[1:]
	}
	return text
}

// Sureness says how firm a verdict is, or that it has other grounds.
func (j Judged) Sureness() string {
	if j.ByBan {
		return "by ban"
	} else if j.Sure {
		return "sure"
	}
	return "likely"
}

// Replay returns the command that fights a piece's or trait's evidence again.
func (f *Findings) Replay(e analysis.Evidence) string {
	return fmt.Sprintf("muster fight -n %d --seed %d -- %s %s", e.Fights, e.Seed, ShellWord(f.Game.Format(e.Lineup)), ShellWord(f.Game.Format(e.Replaced)))
}

// verdictCard is one side of the report's first screen.
type verdictCard struct {
	Verdict analysis.Verdict
	Title   string
	// First holds the clearest cases, and More counts the others.
	First []Judged
	More  int
}

func (f *Findings) verdictCards() []verdictCard {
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
func (f *Findings) gauge() func(Judged) template.CSS {
	reach := 2 * max(f.Band, analysis.DefaultBand)
	for _, r := range f.Rulings {
		reach = max(reach, r.High, -r.Low)
	}
	at := func(share float64) float64 { return 50 + 50*share/reach }
	return func(j Judged) template.CSS {
		return template.CSS(fmt.Sprintf("--low:%.1f%%;--at:%.1f%%;--high:%.1f%%;--band:%.1f%%", at(j.Low), at(j.Excess.Value), at(j.High), at(-f.Band)))
	}
}

// judgedCSV has the value columns empty for what was not measured.
func (f *Findings) judgedCSV(kind analysis.Kind) ([]byte, error) {
	const header = "name,peers,verdict,usage,lineups,peer_mean,uncorrected,top,played,usage_verdict,value,excess,low,high,ban,replay"
	var rows [][]string
	for _, j := range f.Judged(kind) {
		u, value := j.Usage, make([]string, 6)
		if j.Pairs > 0 {
			value = []string{share(j.Gain.Value), share(j.Excess.Value), share(j.Low), share(j.High), share(j.Ban.Value), f.Replay(j.Evidence)}
		}
		rows = append(rows, append([]string{
			sheet.Guard(u.Name), sheet.Guard(u.Peers), string(j.Verdict), share(u.Mined), strconv.Itoa(u.Lineups),
			share(u.PeerMean), share(u.Uncorrected), share(u.Top), share(u.Played), string(u.Verdict),
		}, value...))
	}
	return writeCSV(header, rows)
}
