package study

import (
	"cmp"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/stat"
	"github.com/lineuplab/muster/internal/study/findings"
)

const (
	planFile = "plan.parquet"
	// These are like values.parquet and archetypes.parquet, for the game under the plan.
	planValuesFile     = "plan-values.parquet"
	planArchetypesFile = "plan-archetypes.parquet"
)

// turn is a row of plan.parquet. An outlier that no knob helped has one with no path.
type turn struct {
	named
	Path       string    `parquet:"path"`
	Old        []float64 `parquet:"old,list"`
	New        []float64 `parquet:"new,list"`
	Set        string    `parquet:"set"`
	Shift      float64   `parquet:"shift"`
	ShiftError float64   `parquet:"shift_error"`
	// The rest are the plan's.
	Band float64 `parquet:"band"`
	Cut  bool    `parquet:"cut"`
}

func (s *Study) putPlan(plan *analysis.Plan, outcome analysis.Outcome, band float64, fights int) error {
	var rows []turn
	for _, part := range plan.Taken {
		row, turns := turn{named: nameOf(s.Game, part), Band: band, Cut: plan.Cut}, plan.TurnsOf(part)
		if turns == nil {
			rows = append(rows, row)
		}
		for _, t := range turns {
			row.Path, row.Old, row.New, row.Set = t.Old.Path, t.Old.Values, t.New.Values, t.Set
			row.Shift, row.ShiftError = t.Shift.Value, t.Shift.Error
			rows = append(rows, row)
		}
	}
	return cmp.Or(
		putTable(s, planValuesFile, valueRows(s.Game, outcome.Assessments), 0),
		putTable(s, planArchetypesFile, s.archetypeRows(outcome.Metas), 0),
		putTable(s, planFile, rows, fights),
	)
}

// planIsOutdated reports whether the plan was made for another band than the study now has. An
// empty one does not say, but is outdated if there are outliers now.
func (s *Study) planIsOutdated() bool {
	rows, err := readTable[turn](s, planFile)
	if err == nil && len(rows) > 0 {
		return rows[0].Band != s.storedBand()
	}
	verdicts, errVerdicts := s.storedVerdicts()
	return cmp.Or(err, errVerdicts) == nil && s.preset.planning.boards > 0 && len(verdicts.Outliers()) > 0
}

// PlanOverrides returns the study's plan, as overrides of its game.
func (s *Study) PlanOverrides() ([]string, error) {
	plan, err := s.storedPlan()
	return plan.Overrides(), err
}

// storedPlan returns the study's, whatever band it was made for.
func (s *Study) storedPlan() (*analysis.Plan, error) {
	rows, errRows := readTable[turn](s, planFile)
	plan, errPlan := s.planOf(rows)
	return plan, cmp.Or(errRows, errPlan)
}

func (s *Study) planOf(rows []turn) (*analysis.Plan, error) {
	plan := new(analysis.Plan)
	for _, row := range rows {
		part, err := row.part(s.Game)
		if err != nil {
			return plan, fault.Inputf("%s: %w", s.Folder.Path(planFile), err)
		}
		if plan.Cut = row.Cut; !slices.Contains(plan.Taken, part) {
			plan.Taken = append(plan.Taken, part)
		}
		if row.Path != "" {
			plan.Turns = append(plan.Turns, analysis.Turn{
				Part: part, Set: row.Set, Shift: stat.Measure{Value: row.Shift, Error: row.ShiftError},
				Old: game.Knob{Path: row.Path, Values: row.Old}, New: game.Knob{Path: row.Path, Values: row.New},
			})
		}
	}
	return plan, nil
}

func (s *Study) gatherPlan(f *findings.Study) error {
	rows, errRows := readTable[turn](s, planFile)
	plan, errPlan := s.planOf(rows)
	assessments, errValues := read(s, planValuesFile, decodeValues)
	metas, errMetas := read(s, planArchetypesFile, decodeArchetypes)
	if err := cmp.Or(errRows, errPlan, errValues, errMetas); err != nil || f.Rulings == nil {
		return err
	} else if len(rows) == 0 && len(f.Outliers()) > 0 || len(rows) > 0 && rows[0].Band != f.Band {
		return nil
	}
	f.Plan = findings.NewPlan(f, plan, analysis.Outcome{Assessments: assessments, Metas: metas})
	return nil
}
