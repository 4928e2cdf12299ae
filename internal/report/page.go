package report

import (
	"bytes"
	"embed"
	"html/template"

	"github.com/lineuplab/muster/analysis"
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
	//go:embed view.css
	viewStyle string
)

// page is what the template sees.
type page struct {
	Study
	Style                          template.CSS
	Figures                        []figure
	Verdicts                       []verdictCard
	VerdictColumns                 [2][]verdictTable
	UsageTables                    []usageTable
	PieceConducts                  *conductTable
	ViewGroups                     []viewGroup
	LevelViews                     []levelViews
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
	profiles := f.Profiles()
	style := pageStyle + planStyle + metaStyle + boardStyle + viewStyle + newBoard(f.Game).style()
	data := page{
		Study: f, Style: template.CSS(style),
		ViewGroups: f.viewGroups(profiles.Parts), LevelViews: f.levelViews(profiles.Archetypes),
		Figures: figures, Verdicts: f.verdictCards(), VerdictColumns: f.verdictColumns(),
		UsageTables:   []usageTable{{"Trait", "Kind", f.Traits}, {"Piece", "Cost", f.Pieces}},
		PieceConducts: f.pieceConducts(), PlayedTitle: f.playedTitle(), Features: model.Features(f.Game),
		NerfRatio: analysis.NerfRatio, BuffRatio: analysis.BuffRatio, Dominant: analysis.Dominant,
	}
	parsed, err := template.New("page.html").Funcs(f.wordingFuncs()).Funcs(f.linkingFuncs(newLinks(profiles))).
		ParseFS(templates, "*.html")
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = parsed.Execute(&out, data)
	return out.Bytes(), err
}

// approximation returns the game's note on how a subject is approximated, if it has one.
func (f Study) approximation(s analysis.Subject) string {
	for _, a := range f.Game.Approximated {
		if a.Name == s.Name(f.Game) && a.Kind == string(s.Kind) {
			return a.Note
		}
	}
	return ""
}
