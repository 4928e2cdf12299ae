package report

import (
	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/format/parquet"
	"github.com/lineuplab/muster/internal/stat"
	"github.com/lineuplab/muster/internal/study/findings"
)

// The Parquet tables of a comparison and of a scan.

// changeRow is a row of changes.parquet.
type changeRow struct {
	Path     string `parquet:"path"`
	Kind     string `parquet:"kind"`
	Name     string `parquet:"name"`
	Old      string `parquet:"old"`
	New      string `parquet:"new"`
	Modelled bool   `parquet:"modelled"`
}

// shiftFields are those of a delta.
type shiftFields struct {
	Value float64 `parquet:"delta"`
	Low   float64 `parquet:"low"`
	High  float64 `parquet:"high"`
}

// deltaRow is a row of deltas.parquet.
type deltaRow struct {
	Kind string `parquet:"kind"`
	Name string `parquet:"name"`
	shiftFields
	Lineups int32    `parquet:"lineups"`
	Changed bool     `parquet:"changed"`
	Added   bool     `parquet:"added"`
	Excess  float64  `parquet:"excess_delta"`
	Own     *float64 `parquet:"own,optional"`
	OwnLow  *float64 `parquet:"own_low,optional"`
	OwnHigh *float64 `parquet:"own_high,optional"`
}

// revisionRow is a row of verdicts.parquet: a verdict in one game.
type revisionRow struct {
	Kind    string  `parquet:"kind"`
	Name    string  `parquet:"name"`
	Game    string  `parquet:"game"`
	Verdict string  `parquet:"verdict"`
	Value   float64 `parquet:"value"`
	Excess  float64 `parquet:"excess"`
	Low     float64 `parquet:"low"`
	High    float64 `parquet:"high"`
}

// driftRow is a row of archetypes.parquet.
type driftRow struct {
	parquet.Level
	Name string `parquet:"archetype"`
	shiftFields
}

// leaderRow is a row of leaders.parquet: a level's old or new leader, in one game.
type leaderRow struct {
	parquet.Lineup
	parquet.Level
	Leader    string  `parquet:"leader"`
	Game      string  `parquet:"game"`
	Simulated float64 `parquet:"simulated"`
	Low       float64 `parquet:"low"`
	High      float64 `parquet:"high"`
	Fights    int32   `parquet:"fights"`
}

// scanRow is a row of scan.parquet.
type scanRow struct {
	Set   string  `parquet:"set"`
	Value float64 `parquet:"value"`
	shiftFields
	Breakpoint bool `parquet:"breakpoint"`
}

func changesTable(c *findings.Comparison) ([]byte, error) {
	var rows []changeRow
	for _, ch := range c.Patch.Changes {
		rows = append(rows, changeRow{ch.Path, ch.Kind, ch.Name, ch.Old.String(), ch.New.String(), !ch.Unread})
	}
	return parquet.Bytes(rows)
}

func deltasTable(c *findings.Comparison) ([]byte, error) {
	var rows []deltaRow
	for _, d := range c.Deltas.All {
		row := deltaRow{
			Kind: string(d.Kind), Name: d.Name(c.Patch.After), shiftFields: shiftFields(d.Estimate),
			Lineups: int32(d.Boards()), Changed: d.Changed, Added: d.Added(), Excess: d.Excess.Value,
		}
		if d.Own != nil {
			row.Own, row.OwnLow, row.OwnHigh = &d.Own.Value, &d.Own.Low, &d.Own.High
		}
		rows = append(rows, row)
	}
	return parquet.Bytes(rows)
}

func revisionsTable(c *findings.Comparison) ([]byte, error) {
	var rows []revisionRow
	for _, revision := range c.Revisions() {
		add := func(version string, r *analysis.Ruling) {
			if r != nil {
				rows = append(rows, revisionRow{
					string(r.Kind), revision.Name, version, string(r.Verdict), r.Gain.Value, r.Value, r.Low, r.High,
				})
			}
		}
		add("before", revision.Before)
		add("after", revision.After)
	}
	return parquet.Bytes(rows)
}

func driftsTable(c *findings.Comparison) ([]byte, error) {
	var rows []driftRow
	for _, d := range c.Drifts {
		rows = append(rows, driftRow{parquet.At(d.Level), d.Name, shiftFields(d.Estimate)})
	}
	return parquet.Bytes(rows)
}

func leadersTable(c *findings.Comparison) ([]byte, error) {
	var rows []leaderRow
	for _, succession := range c.Successions {
		rows = append(rows, leaderRows(c.Patch.Before, succession.Level, "old", succession.Old)...)
		rows = append(rows, leaderRows(c.Patch.After, succession.Level, "new", succession.New)...)
	}
	return parquet.Bytes(rows)
}

func leaderRows(g *game.Game, level game.Level, which string, leader analysis.Leader) (rows []leaderRow) {
	add := func(version string, label dataset.Label) {
		if label.Fights > 0 {
			e := stat.Wilson(label.Strength, label.Fights)
			rows = append(rows, leaderRow{
				parquet.Describe(g, leader.Lineup), parquet.At(level), which, version,
				e.Value, e.Low, e.High, int32(label.Fights),
			})
		}
	}
	add("before", leader.Before)
	add("after", leader.After)
	return rows
}

func scanTable(k *findings.Scan) ([]byte, error) {
	rows := make([]scanRow, len(k.Points))
	for i, point := range k.Points {
		rows[i] = scanRow{k.Span.Override(point.At), point.At, shiftFields(point.Estimate), point.Breakpoint}
	}
	return parquet.Bytes(rows)
}
