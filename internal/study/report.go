package study

import (
	"cmp"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/accuracy"
	"github.com/lineuplab/muster/internal/format/parquet"
	"github.com/lineuplab/muster/internal/gamefile/lint"
	"github.com/lineuplab/muster/internal/report"
	"github.com/lineuplab/muster/internal/standing"
	"github.com/lineuplab/muster/model"
)

// mostPlayed is how many of history's lineups mined usage is compared with.
const mostPlayed = 300

// Report writes the report and its tables.
func (s *Study) Report() (*report.Findings, error) {
	findings, err := s.findings()
	if err != nil {
		return nil, err
	}
	predictions := make([]prediction, len(findings.Test))
	for i, trial := range findings.Test {
		predictions[i] = prediction{parquet.Describe(s.Game, trial.Lineup), trial.Predicted, trial.Simulated}
	}
	if err := putTable(s.folder, predictionsFile, predictions, 0); err != nil {
		return nil, err
	}
	return findings, findings.Write(func(name string, data []byte) error { return s.folder.Put(name, data, 0) })
}

// Path returns where a file of the study is.
func (s *Study) Path(name string) string { return s.folder.Path(name) }

// Verdicts returns the findings about pieces and traits, which need no stage after Assess.
func (s *Study) Verdicts() (f *report.Findings, err error) {
	f = &report.Findings{
		Game: s.Game, Preset: s.settings.Preset, Seed: s.settings.Seed, Overrides: s.settings.Overrides,
		Fights: s.Fights(), Band: s.Band(), Warnings: lint.Find(s.Game),
	}
	if f.Pool, err = s.ratedPool(); err != nil {
		return nil, err
	}
	if f.Finds, err = read(s.folder, minedFile, s.decodeFinds); err != nil {
		return nil, err
	}
	if f.AllDrawn = s.allDrawn(f.Pool); f.AllDrawn {
		return f, nil
	}
	played := playedLineups(f.Pool, s.history != nil)
	f.Played = len(played)
	f.Traits, f.Pieces = analysis.TraitUsage(s.Game, f.Finds, played), analysis.PieceUsage(s.Game, f.Finds, played)
	f.Rulings, err = s.Rulings()
	return f, err
}

func (s *Study) findings() (*report.Findings, error) {
	f, err := s.Verdicts()
	if err != nil {
		return nil, err
	}
	if s.history != nil {
		f.Boards, f.BotBoards, f.HistoryNotes = len(s.history.Boards), s.history.Bots, s.history.Notes
	}
	if f.Validation, err = s.Agreement(); err != nil {
		return nil, err
	}
	if f.Metas, err = s.metas(); err != nil {
		return nil, err
	}
	if f.Test, err = s.trials(modelFile); err != nil {
		return nil, err
	}
	if f.Generations, err = s.generations(); err != nil {
		return nil, err
	}
	f.Standings = standing.All(s.Game, f.Finds, f.Pool)
	if f.Reaches, err = s.reaches(f.Standings); err != nil {
		return nil, err
	}
	if f.StageAccuracy, err = s.stageAccuracy(); err != nil {
		return nil, err
	}
	if f.AllDrawn {
		f.Metas, f.Reaches = nil, nil
	}
	f.Accuracy = accuracy.Of(s.Game, f.Test)
	f.Gap, f.AbsoluteGap = accuracy.Gap(f.Finds)
	return f, nil
}

// allDrawn reports whether no lineup of the pool did better or worse than a draw.
func (s *Study) allDrawn(pool []dataset.Row) bool {
	return !s.Game.HistoryOnly && !slices.ContainsFunc(pool, func(row dataset.Row) bool { return row.Strength != 0.5 })
}

// playedLineups returns history's most played lineups or, with no history,
// the unmined lineups of the pool.
func playedLineups(pool []dataset.Row, hasHistory bool) []game.Lineup {
	rows := slices.DeleteFunc(slices.Clone(pool), func(row dataset.Row) bool {
		return row.Origin == dataset.Mined || hasHistory && row.Origin != dataset.Historical
	})
	if hasHistory {
		slices.SortStableFunc(rows, func(a, b dataset.Row) int { return cmp.Compare(b.Plays, a.Plays) })
		rows = rows[:min(mostPlayed, len(rows))]
	}
	return dataset.Lineups(rows)
}

// trials holds a network against the test set.
func (s *Study) trials(name string) ([]accuracy.Trial, error) {
	if s.Game.HistoryOnly {
		return nil, nil
	}
	m, err := s.model(name)
	if err != nil {
		return nil, err
	}
	test, err := s.rows(testFile)
	trials := make([]accuracy.Trial, len(test))
	for i, row := range test {
		trials[i] = accuracy.Trial{Lineup: row.Lineup, Predicted: m.Strength(row.Lineup), Simulated: row.Strength}
	}
	return trials, err
}

// FirstAccuracy returns the accuracy of the network that Train made.
func (s *Study) FirstAccuracy() (model.Accuracy, error) {
	trials, err := s.trials(firstModelFile)
	return accuracy.Of(s.Game, trials).All, err
}

func (s *Study) generations() ([]report.Curve, error) {
	records, err := read(s.folder, generationsFile, parquet.Read[generation])
	var curves []report.Curve
	for _, r := range records {
		if r.Generation == 0 || curves == nil {
			curves = append(curves, report.Curve{Level: game.Level{Size: int(r.LevelSize), Gold: int(r.LevelGold)}})
		}
		last := &curves[len(curves)-1]
		last.Best = append(last.Best, r.Predicted)
	}
	return curves, err
}
