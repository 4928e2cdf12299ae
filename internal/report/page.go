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
	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/stat"
	"github.com/lineuplab/muster/model"
)

var (
	// templates holds page.html, and a file for each section that it includes.
	//go:embed *.html
	templates embed.FS
	//go:embed page.css
	pageStyle string
	//go:embed plan.css
	planStyle string
	//go:embed meta.css
	metaStyle string
	//go:embed board.css
	boardStyle string
)

// page is what the template sees.
type page struct {
	Study
	Style                          template.CSS
	Figures                        []figure
	Verdicts                       []verdictCard
	VerdictColumns                 [2][]verdictTable
	UsageTables                    []usageTable
	PlayedTitle                    string
	Features                       int
	NerfRatio, BuffRatio, Dominant float64
}

// usageTable lists the traits or the pieces.
type usageTable struct {
	Title, Peers string
	Usages       []analysis.Usage
}

func (f Study) playedTitle() string {
	switch {
	case f.BotBoards > 0:
		return "Bot-played"
	case f.Boards > 0:
		return "Played"
	default:
		return "Generated"
	}
}

func (f Study) html() ([]byte, error) {
	figures, err := f.figures()
	if err != nil {
		return nil, err
	}
	board := newBoard(f.Game)
	data := page{
		Study: f, Style: template.CSS(pageStyle + planStyle + metaStyle + boardStyle + board.style()),
		Figures: figures, Verdicts: f.verdictCards(), VerdictColumns: f.verdictColumns(),
		UsageTables: []usageTable{{"Trait", "Kind", f.Traits}, {"Piece", "Cost", f.Pieces}},
		PlayedTitle: f.playedTitle(), Features: model.Features(f.Game),
		NerfRatio: analysis.NerfRatio, BuffRatio: analysis.BuffRatio, Dominant: analysis.Dominant,
	}
	parsed, err := template.New("page.html").Funcs(template.FuncMap{
		"percent": words.Percent, "precise": words.Precise, "interval": Interval, "count": words.Count,
		"points": func(share float64) string { return fmt.Sprintf("%.1f", 100*share) },
		"signed": words.Points, "gauge": f.gauge(), "excessMeaning": func() string { return ExcessMeaning },
		"measure": func(m stat.Measure) string {
			e := m.Estimate()
			return fmt.Sprintf("%s points (%s to %s)", words.Points(e.Value), words.Points(e.Low), words.Points(e.High))
		},
		"firmness": firmness, "label": label, "remark": f.remark, "step": f.stepName,
		"kind": func(part analysis.Part) string { return kindText(f.Game, part) },
		"cell": CellText, "evidence": EvidenceSentence,
		"lineup": f.Game.Format, "gold": f.Game.Gold, "size": f.Game.SizeText,
		"traits": f.traitsText, "approximated": f.isApproximated, "assumedOdds": func() string { return AssumedOdds },
		"agreement":   AgreementTable,
		"harderPairs": func() string { return HarderPairs },
		"tokens":      board.tokens, "rate": Rate, "place": func(index int) int { return index + 1 },
	}).ParseFS(templates, "*.html")
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = parsed.Execute(&out, data)
	return out.Bytes(), err
}

// traitsText lists a lineup's active traits, so that no line ends in the count of one.
func (f Study) traitsText(l game.Lineup) string {
	traits := f.Game.FormatTraits(l)
	for i, trait := range traits {
		traits[i] = strings.Replace(trait, " ", "\u00a0", 1)
	}
	return strings.Join(traits, " · ")
}

func (f Study) isApproximated(s analysis.Subject) bool {
	return slices.ContainsFunc(f.Game.Approximated, func(a game.Approximation) bool {
		return a.Name == s.Name(f.Game) && a.Kind == string(s.Kind)
	})
}
