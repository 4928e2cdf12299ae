package wire

import (
	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/internal/gamefile/lint"
	"github.com/lineuplab/muster/internal/study/findings"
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
	// From is nil for a study that was made afresh.
	From *findings.Start `json:"from,omitempty"`
	// Boards counts those of match history.
	Boards         int                    `json:"boards"`
	BotBoards      int                    `json:"bot_boards"`
	Accuracy       model.Accuracy         `json:"accuracy,omitzero"`
	AccuracyLarge  model.Accuracy         `json:"accuracy_large,omitzero"`
	AccuracyMiddle model.Accuracy         `json:"accuracy_middle,omitzero"`
	AccuracyLevels model.Accuracy         `json:"accuracy_stages,omitzero"`
	Gap            float64                `json:"gap"`
	AbsoluteGap    float64                `json:"absolute_gap"`
	Cautions       []string               `json:"cautions"`
	Warnings       []lint.Warning         `json:"warnings"`
	Validation     *validationResult      `json:"validation,omitempty"`
	Played         []findings.Played      `json:"played"`
	Levels         []levelResult          `json:"levels"`
	Meta           []metaResult           `json:"meta"`
	Band           float64                `json:"band"`
	Plan           *Plan                  `json:"plan,omitempty"`
	Dominant       []findings.Dominant    `json:"dominant"`
	TimeOuts       *findings.TimeOuts     `json:"time_outs,omitempty"`
	Traits         []findings.Judged      `json:"traits"`
	Items          []findings.JudgedItem  `json:"items"`
	Costs          []findings.JudgedPrice `json:"costs"`
	Stars          []findings.JudgedPrice `json:"stars"`
	Combat         []Conduct              `json:"combat"`
	Lengths        *lengthsResult         `json:"lengths,omitempty"`
	Pieces         []findings.Judged      `json:"pieces"`
}

type lengthsResult struct {
	Fights   int     `json:"fights"`
	Mean     float64 `json:"mean"`
	Short    float64 `json:"short"`
	Median   float64 `json:"median"`
	Long     float64 `json:"long"`
	TimedOut float64 `json:"timed_out"`
}

type levelResult struct {
	Size int `json:"size"`
	Gold int `json:"gold"`
	// Chance is how often a player reaches the level.
	Chance float64 `json:"chance"`
	Rare   bool    `json:"rare"`
	// Lineups are ranked against Field. If that is nil, they are the same as Strongest.
	Field   *findings.Opposition `json:"field,omitempty"`
	Lineups []Lineup             `json:"lineups"`
	// Strongest are the sweep's finalists, by strength against the pool. The next four are about them.
	Strongest []Lineup `json:"strongest"`
	Saturated bool     `json:"saturated"`
	Rivals    int      `json:"rivals"`
	Beaten    int      `json:"beaten"`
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
func NewReport(f *findings.Study, page string) Report {
	result := Report{
		Game: f.Game.Name, Preset: f.Preset, Seed: f.Seed, Report: page,
		Features: model.Features(f.Game), Slots: model.Slots(f.Game),
		Fights: f.Fights, From: f.From, Boards: f.Boards, BotBoards: f.BotBoards,
		Accuracy: f.Accuracy.All, AccuracyLarge: f.Accuracy.Large,
		AccuracyMiddle: f.Accuracy.Middle, AccuracyLevels: f.LevelAccuracy,
		Gap: f.Gap, AbsoluteGap: f.AbsoluteGap, Validation: newValidationResult(f.Game, f.Validation),
		Meta: metaResults(f), Warnings: append([]lint.Warning{}, f.Warnings...),
		Cautions: append([]string{}, f.Cautions()...), Band: f.Band,
		Traits: f.Judged(analysis.Trait), Pieces: f.Judged(analysis.Piece),
		Items: f.JudgedItems(), Costs: f.JudgedPrices(analysis.Cost), Stars: f.JudgedPrices(analysis.Star),
		Dominant: f.Dominant(), TimeOuts: f.TimeOuts(), Played: f.PlayedParts(),
	}
	if f.Plan != nil {
		result.Plan = new(NewPlan(f.Plan))
	}
	result.Combat = NewConducts(f.Game, f.Conducts)
	if f.Lengths.Fights > 0 {
		result.Lengths = new(lengthsResult(f.Lengths))
	}
	describe := func(find analysis.Find) Lineup { return NewLineup(f.Game, find.Rated) }
	for i, st := range f.Standings {
		level := levelResult{
			Size: st.Level.Size, Gold: st.Level.Gold, Chance: st.Chance, Rare: st.Rare(),
			Field: f.Opposition(st), Lineups: List(st.Best, describe), Strongest: List(st.Strongest, describe),
			Saturated: st.Saturated, Rivals: st.Rivals, Beaten: st.Beaten, Single: describe(st.Single),
		}
		if i < len(f.Reaches) {
			r := f.Reaches[i]
			level.Reach = &reachResult{r.Matches, r.Pieces, r.Stars, r.Placement.Value}
		}
		result.Levels = append(result.Levels, level)
	}
	return result
}
