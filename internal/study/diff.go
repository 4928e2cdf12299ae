package study

import (
	"cmp"
	"context"
	"errors"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/format/parquet"
	"github.com/lineuplab/muster/internal/gamefile/lint"
	"github.com/lineuplab/muster/internal/report"
	"github.com/lineuplab/muster/internal/stat"
)

// DiffOptions say how far a comparison goes.
type DiffOptions struct {
	analysis.Precision
	// Mine says whether to mine the patched game.
	Mine bool
}

// Diff compares the study's game with a later version, and writes what that shows.
func (s *Study) Diff(ctx context.Context, after Version, options DiffOptions, out Output) (c *report.Comparison, err error) {
	if err := out.Prepare(comparisonFiles); err != nil {
		return nil, err
	}
	options.Fights = s.diffFights(options.Fights)
	c = &report.Comparison{Seed: s.settings.Seed, Gate: options.Gate, Warnings: lint.Find(after.Game)}
	if c.Patch, err = s.comparison(ctx, after, &c.Fights); err != nil {
		return nil, err
	}
	finds, err := read(s.folder, minedFile, s.decodeFinds)
	if err != nil {
		return nil, err
	}
	metas, err := s.metas()
	if err != nil {
		return nil, err
	}
	if c.Deltas, err = c.Patch.Deltas(ctx, options.Precision); err != nil {
		return nil, err
	}
	if c.Drifts, err = c.Patch.Drifts(ctx, metas, options.Precision); err != nil {
		return nil, err
	}
	if options.Mine {
		if c.Successions, err = c.Patch.Successions(ctx, finds, s.relabelled()); err != nil {
			return nil, err
		}
	}
	if err := putComparison(out, c); err != nil {
		return nil, err
	}
	return c, c.Write(out.Put)
}

// relabelled keeps the work of learning a patch within that of learning the game,
// and well within a budget.
func (s *Study) relabelled() int {
	const budgetPerLineup = 40
	if s.settings.Fights > 0 {
		return min(analysis.DefaultRelabelled, s.settings.Fights/budgetPerLineup)
	}
	return min(analysis.DefaultRelabelled, s.plan.generated.lineups)
}

// diffFights returns the fights that were asked for, or else a default that suits the budget.
func (s *Study) diffFights(asked int) int {
	return cmp.Or(asked, min(analysis.DefaultFights, cmp.Or(s.settings.Fights/3, analysis.DefaultFights)))
}

// changeRow is a row of changes.parquet.
type changeRow struct {
	Path     string `parquet:"path"`
	Kind     string `parquet:"kind"`
	Name     string `parquet:"name"`
	Old      string `parquet:"old"`
	New      string `parquet:"new"`
	Modelled bool   `parquet:"modelled"`
}

// shiftColumns are those of a change in win rate.
type shiftColumns struct {
	Delta float64 `parquet:"delta"`
	Low   float64 `parquet:"low"`
	High  float64 `parquet:"high"`
}

// deltaRow is a row of deltas.parquet.
type deltaRow struct {
	Kind string `parquet:"kind"`
	Name string `parquet:"name"`
	shiftColumns
	Lineups int32 `parquet:"lineups"`
	Changed bool  `parquet:"changed"`
}

// driftRow is a row of archetypes.parquet.
type driftRow struct {
	atLevel
	Name string `parquet:"archetype"`
	shiftColumns
}

// leaderRow is a row of leaders.parquet: a level's old or new leader, in one game.
type leaderRow struct {
	parquet.Lineup
	atLevel
	Leader    string  `parquet:"leader"`
	Game      string  `parquet:"game"`
	Simulated float64 `parquet:"simulated"`
	Low       float64 `parquet:"low"`
	High      float64 `parquet:"high"`
	Fights    int32   `parquet:"fights"`
}

func putComparison(out Output, c *report.Comparison) error {
	var changes []changeRow
	for _, change := range c.Patch.Changes {
		changes = append(changes, changeRow{change.Path, change.Kind, change.Name, change.Old.String(), change.New.String(), !change.Unread})
	}
	var deltas []deltaRow
	for _, d := range c.Deltas.All {
		deltas = append(deltas, deltaRow{string(d.Kind), d.Name(c.Patch.After), shiftColumns(d.Shift), int32(d.Lineups), d.Changed})
	}
	var drifts []driftRow
	for _, d := range c.Drifts {
		drifts = append(drifts, driftRow{atLevel{int32(d.Level.Size), int32(d.Level.Gold)}, d.Name, shiftColumns(d.Shift)})
	}
	var leaders []leaderRow
	for _, succession := range c.Successions {
		leaders = append(leaders, leaderRows(c.Patch.Before, succession.Level, "old", succession.Old)...)
		leaders = append(leaders, leaderRows(c.Patch.After, succession.Level, "new", succession.New)...)
	}
	return errors.Join(
		outputTable(out, changesFile, changes), outputTable(out, deltasFile, deltas),
		outputTable(out, driftsFile, drifts), outputTable(out, leadersFile, leaders),
	)
}

func leaderRows(g *game.Game, level game.Level, which string, leader analysis.Leader) (rows []leaderRow) {
	add := func(version string, label dataset.Label) {
		if low, high := stat.Wilson(label.Strength, label.Fights); label.Fights > 0 {
			rows = append(rows, leaderRow{parquet.Describe(g, leader.Lineup), atLevel{int32(level.Size), int32(level.Gold)}, which, version, label.Strength, low, high, int32(label.Fights)})
		}
	}
	add("before", leader.Before)
	add("after", leader.After)
	return rows
}
