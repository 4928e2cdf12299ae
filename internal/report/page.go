package report

import (
	"bytes"
	"embed"
	"fmt"
	"html/template"
	"slices"
	"strings"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/model"
)

var (
	// templates holds page.html, and a file for each section that it includes.
	//go:embed *.html
	templates embed.FS
	//go:embed page.css
	pageStyle string
	//go:embed meta.css
	metaStyle string
)

// page is what the template sees.
type page struct {
	*Findings
	Style                          template.CSS
	Figures                        []figure
	Verdicts                       []verdictCard
	Tables                         []subjectTable
	PlayedTitle                    string
	Features                       int
	NerfRatio, BuffRatio, Dominant float64
}

// subjectTable lists the traits or the pieces, by value and by usage.
type subjectTable struct {
	Title, Peers string
	Rows         []Judged
	Usages       []analysis.Usage
}

func (f *Findings) playedTitle() string {
	switch {
	case f.BotBoards > 0:
		return "Bot-played"
	case f.Boards > 0:
		return "Played"
	default:
		return "Generated"
	}
}

func (f *Findings) html() ([]byte, error) {
	figures, err := f.figures()
	if err != nil {
		return nil, err
	}
	data := page{
		Findings: f, Style: template.CSS(pageStyle + metaStyle), Figures: figures,
		Verdicts:    f.verdictCards(),
		Tables:      []subjectTable{{"Trait", "Kind", f.Judged(analysis.Trait), f.Traits}, {"Piece", "Cost", f.Judged(analysis.Piece), f.Pieces}},
		PlayedTitle: f.playedTitle(), Features: model.Features(f.Game),
		NerfRatio: analysis.NerfRatio, BuffRatio: analysis.BuffRatio, Dominant: analysis.Dominant,
	}
	parsed, err := template.New("page.html").Funcs(template.FuncMap{
		"percent": Percent, "precise": Precise, "interval": Interval, "count": Count,
		"points": func(share float64) string { return fmt.Sprintf("%.1f", 100*share) },
		"signed": Points, "gauge": f.gauge(), "valueMeaning": func() string { return ValueMeaning },
		"measure": func(m analysis.Measure) string {
			low, high := m.Interval(1)
			return fmt.Sprintf("%s points (%s to %s)", Points(m.Value), Points(low), Points(high))
		},
		"lineup": f.Game.Format, "gold": f.Game.Gold,
		"traits":       func(l game.Lineup) string { return strings.Join(f.Game.FormatTraits(l), " · ") },
		"approximated": f.isApproximated, "assumedOdds": func() string { return AssumedOdds },
		"agreement": AgreementTable, "misrated": Misrated, "places": Places, "harderPairs": func() string { return HarderPairs },
	}).ParseFS(templates, "*.html")
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = parsed.Execute(&out, data)
	return out.Bytes(), err
}

func (f *Findings) isApproximated(s analysis.Subject) bool {
	return slices.ContainsFunc(f.Game.Approximated, func(a game.Approximation) bool {
		return a.Name == s.Name(f.Game) && a.Kind == string(s.Kind)
	})
}
