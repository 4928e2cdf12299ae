package wire

import (
	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/internal/gamefile/lint"
	"github.com/lineuplab/muster/internal/report"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/model"
)

// Report is the findings of a study.
type Report struct {
	Game     string `json:"game"`
	Preset   string `json:"preset"`
	Seed     uint64 `json:"seed"`
	Report   string `json:"report"`
	Features int    `json:"features"`
	Slots    int    `json:"slots"`
	Fights   int    `json:"fights"`
	// Boards counts those of match history.
	Boards         int               `json:"boards"`
	BotBoards      int               `json:"bot_boards"`
	Accuracy       model.Accuracy    `json:"accuracy,omitzero"`
	AccuracyLarge  model.Accuracy    `json:"accuracy_large,omitzero"`
	AccuracyMiddle model.Accuracy    `json:"accuracy_middle,omitzero"`
	AccuracyStages model.Accuracy    `json:"accuracy_stages,omitzero"`
	Gap            float64           `json:"gap"`
	AbsoluteGap    float64           `json:"absolute_gap"`
	Cautions       []string          `json:"cautions"`
	Warnings       []lint.Slip       `json:"warnings"`
	Validation     *validationResult `json:"validation,omitempty"`
	Levels         []levelResult     `json:"levels"`
	Meta           []metaResult      `json:"meta"`
	Band           float64           `json:"band"`
	Traits         []judgedResult    `json:"traits"`
	Pieces         []judgedResult    `json:"pieces"`
}

type levelResult struct {
	Size      int      `json:"size"`
	Gold      int      `json:"gold"`
	Saturated bool     `json:"saturated"`
	Rivals    int      `json:"rivals"`
	Beaten    int      `json:"beaten"`
	Lineups   []Lineup `json:"lineups"`
	Single    Lineup   `json:"single"`
	// Reach is for the first of the lineups.
	Reach *reachResult `json:"reach,omitempty"`
}

type reachResult struct {
	Lobbies   int     `json:"lobbies"`
	AllPieces float64 `json:"all_pieces"`
	InFull    float64 `json:"in_full"`
	Placement float64 `json:"mean_placement"`
}

// NewReport describes findings, whose page is at a path.
func NewReport(f *report.Findings, page string) Report {
	result := Report{
		Game: f.Game.Name, Preset: f.Preset, Seed: f.Seed, Report: page,
		Features: model.Features(f.Game), Slots: model.Slots(f.Game), Fights: f.Fights, Boards: f.Boards, BotBoards: f.BotBoards,
		Accuracy: f.Accuracy.All, AccuracyLarge: f.Accuracy.Large, AccuracyMiddle: f.Accuracy.Middle, AccuracyStages: f.StageAccuracy,
		Gap: f.Gap, AbsoluteGap: f.AbsoluteGap, Validation: newValidationResult(f.Game, f.Validation),
		Meta: metaResults(f), Warnings: append([]lint.Slip{}, f.Warnings...),
		Cautions: append([]string{}, f.Cautions()...), Band: f.Band, Traits: judgedResults(f, analysis.Trait), Pieces: judgedResults(f, analysis.Piece),
	}
	describe := func(find analysis.Find) Lineup {
		evaluation := study.Evaluation{Lineup: find.Lineup, Predicted: &find.Predicted}
		if find.Fights > 0 {
			evaluation.Simulated = &dataset.Label{Strength: find.Simulated, Fights: find.Fights}
		}
		return NewLineup(f.Game, evaluation)
	}
	for i, st := range f.Standings {
		level := levelResult{st.Level.Size, st.Level.Gold, st.Saturated, st.Rivals, st.Beaten, nil, describe(st.Single), nil}
		if i < len(f.Reaches) {
			r := f.Reaches[i]
			level.Reach = &reachResult{r.Matches, r.Pieces, r.Stars, r.Placement.Value}
		}
		for _, find := range st.Best {
			level.Lineups = append(level.Lineups, describe(find))
		}
		result.Levels = append(result.Levels, level)
	}
	return result
}
