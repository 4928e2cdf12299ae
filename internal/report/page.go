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
	"github.com/lineuplab/muster/internal/table"
	"github.com/lineuplab/muster/model"
)

var (
	// templates holds page.html, and a file for each section that it includes.
	//go:embed *.html
	templates embed.FS
	//go:embed page.css
	pageStyle string
)

// page is what the template sees.
type page struct {
	*Findings
	Style                          template.CSS
	Figures                        []figure
	Verdicts                       []verdictCard
	Usages                         []usageTable
	PlayedTitle                    string
	Features                       int
	NerfRatio, BuffRatio, Dominant float64
}

type verdictCard struct {
	Verdict        analysis.Verdict
	Title, Reason  string
	Traits, Pieces []analysis.Usage
}

type usageTable struct {
	Kind, Peers string
	Rows        []analysis.Usage
}

func (f *Findings) playedTitle() string {
	if f.Boards > 0 {
		return "Played"
	}
	return "Generated"
}

func (f *Findings) html() ([]byte, error) {
	figures, err := f.figures()
	if err != nil {
		return nil, err
	}
	card := func(verdict analysis.Verdict, title, reason string) verdictCard {
		return verdictCard{verdict, title, reason, WithVerdict(f.Traits, verdict), WithVerdict(f.Pieces, verdict)}
	}
	data := page{
		Findings: f, Style: template.CSS(pageStyle), Figures: figures,
		Verdicts: []verdictCard{
			card(analysis.Nerf, "Consider a nerf", "The strongest lineups keep coming back to these."),
			card(analysis.Buff, "Consider a buff", "The strongest lineups hardly ever want these."),
		},
		Usages:      []usageTable{{"Trait", "Kind", f.Traits}, {"Piece", "Cost", f.Pieces}},
		PlayedTitle: f.playedTitle(), Features: model.Features(f.Game),
		NerfRatio: analysis.NerfRatio, BuffRatio: analysis.BuffRatio, Dominant: analysis.Dominant,
	}
	parsed, err := template.New("page.html").Funcs(template.FuncMap{
		"percent": Percent, "precise": Precise, "interval": Interval, "count": Count,
		"points": func(share float64) string { return fmt.Sprintf("%.1f", 100*share) },
		"lineup": f.Game.Format, "gold": f.Game.Gold,
		"traits":       func(l game.Lineup) string { return strings.Join(table.Traits(f.Game, l), " · ") },
		"approximated": f.isApproximated,
		"agreement":    AgreementTable, "misrated": Misrated, "places": Places, "harderPairs": func() string { return HarderPairs },
	}).ParseFS(templates, "*.html")
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = parsed.Execute(&out, data)
	return out.Bytes(), err
}

func (f *Findings) isApproximated(kind, name string) bool {
	return slices.ContainsFunc(f.Game.Approximated, func(a game.Approximation) bool {
		return a.Name == name && strings.EqualFold(a.Kind, kind)
	})
}
