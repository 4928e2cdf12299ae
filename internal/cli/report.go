package cli

import (
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/internal/report"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/table"
	"github.com/lineuplab/muster/internal/wire"
	"github.com/lineuplab/muster/model"
)

type reportResult struct {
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
	Validation     *validationResult `json:"validation,omitempty"`
	Levels         []levelResult     `json:"levels"`
	Meta           []metaResult      `json:"meta"`
	Band           float64           `json:"band"`
	Traits         []judgedResult    `json:"traits"`
	Pieces         []judgedResult    `json:"pieces"`
}

type levelResult struct {
	Size      int           `json:"size"`
	Gold      int           `json:"gold"`
	Saturated bool          `json:"saturated"`
	Rivals    int           `json:"rivals"`
	Beaten    int           `json:"beaten"`
	Lineups   []wire.Lineup `json:"lineups"`
	Single    wire.Lineup   `json:"single"`
	// Reach is for the first of the lineups.
	Reach *reachResult `json:"reach,omitempty"`
}

type reachResult struct {
	Lobbies   int     `json:"lobbies"`
	AllPieces float64 `json:"all_pieces"`
	InFull    float64 `json:"in_full"`
	Placement float64 `json:"mean_placement"`
}

func (a *app) reportCommand() *cobra.Command {
	return a.withBandFlag(a.withPlanFlags(&cobra.Command{
		Use:     "report",
		GroupID: stageGroup,
		Short:   "Write report.html and its CSV tables",
		Example: "  muster report --json",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			return a.withStudy(command, study.Resume, func(s *study.Study) error {
				if err := s.Analyse(command.Context()); err != nil {
					return err
				}
				return a.report(s)
			})
		},
	}))
}

func (a *app) report(s *study.Study) error {
	f, err := s.Report(float64(a.band))
	if err != nil {
		return err
	}
	result := reportResult{
		Game: f.Game.Name, Preset: f.Preset, Seed: f.Seed, Report: s.Path(report.Page),
		Features: model.Features(f.Game), Slots: model.Slots(f.Game), Fights: f.Fights, Boards: f.Boards, BotBoards: f.BotBoards,
		Accuracy: f.Accuracy.All, AccuracyLarge: f.Accuracy.Large, AccuracyMiddle: f.Accuracy.Middle, AccuracyStages: f.StageAccuracy,
		Gap: f.Gap, AbsoluteGap: f.AbsoluteGap, Validation: newValidationResult(f.Game, f.Validation),
		Meta:     metaResults(f),
		Cautions: append([]string{}, f.Cautions()...), Band: f.Band, Traits: judgedResults(f, analysis.Trait), Pieces: judgedResults(f, analysis.Piece),
	}
	describe := func(find analysis.Find) wire.Lineup {
		evaluation := study.Evaluation{Lineup: find.Lineup, Predicted: &find.Predicted}
		if find.Fights > 0 {
			evaluation.Simulated = &dataset.Label{Strength: find.Simulated, Fights: find.Fights}
		}
		return wire.NewLineup(f.Game, evaluation)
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
	return show(a, result, func(t *text) { summarise(t, f, &result) })
}

func summarise(t *text, f *report.Findings, result *reportResult) {
	t.linef("%s: %s study, seed %d, %s", f.Game.Name, f.Preset, f.Seed, f.Basis())
	for _, override := range f.Overrides {
		t.linef("With %s", override)
	}
	summariseVerdicts(t, f)

	t.linef("\nThe strongest lineup at each level, by %s strength", strings.ToLower(f.Measured()))
	rows := [][]string{{"Gold", "Pieces", "Strength", "95% interval", "Traits"}}
	for _, s := range f.Standings {
		best := s.Best[0]
		rows = append(rows, []string{
			strconv.Itoa(s.Level.Gold), strconv.Itoa(s.Level.Size), report.Precise(best.Strength()),
			report.Interval(best.Simulated, best.Fights), strings.Join(table.Traits(f.Game, best.Lineup), ", "),
		})
	}
	t.table("rrrrl", rows)
	summariseMeta(t, f)

	t.linef("")
	if a := f.Accuracy.All; a.Lineups > 0 {
		t.linef("The network predicts %s of %s unseen lineups within 6 points, and %s within 3.", report.Precise(a.Within006), report.Count(a.Lineups), report.Precise(a.Within003))
	}
	t.wrap("", f.PoolSentence())
	if f.Validation != nil {
		t.wrap("", f.AgreementSentence())
	}
	for _, caution := range result.Cautions {
		t.wrap("", caution)
	}
	t.linef("\nOpen %s for the lineups and the evidence.", result.Report)
	if len(analysis.Outliers(f.Rulings)) > 0 {
		t.linef("For the numbers to change, run muster tune.")
	}
}
