// Package forecast says how each piece, star, trait tier and item was played, and how it
// should place under a study's numbers, from placements and simulation together.
package forecast

import (
	"math"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/stat"
	"github.com/lineuplab/muster/internal/study/validation"
)

// Row is what is known of one part. Its measures are of places gained, where more is
// better, over what its Family says.
type Row struct {
	analysis.Part
	Record
	// Placed is from placements alone. It is nil for a part that they say nothing of.
	Placed *stat.Measure
	// Simulated is the simulated value, turned into places. It is nil if no fight measured the part.
	Simulated *stat.Measure
	Forecast  stat.Measure
	// Disagrees is set if chance does not explain the Gap, allowing for the number of comparisons.
	Disagrees bool
}

// Gap returns how many places better the part did than simulation says, if both measured it.
func (r Row) Gap() (gap stat.Measure, compared bool) {
	if r.Placed == nil || r.Simulated == nil {
		return gap, false
	}
	return stat.Measure{
		Value: r.Placed.Value - r.Simulated.Value, Error: math.Hypot(r.Placed.Error, r.Simulated.Error),
	}, true
}

// Make returns a row for every piece, trait tier and item, and for each star of a piece that
// was played or simulated, family by family. There must be matches, but need be no rulings.
func Make(g *game.Game, matches []validation.Match, rulings []analysis.Ruling) ([]Row, error) {
	played, values := newPlay(g, matches), Values(rulings)
	records := played.records()
	var rows []Row
	for _, family := range Families {
		var members []Row
		for _, part := range family.parts(g) {
			_, simulated := values[part]
			if record := records.of(part); family != Stars || simulated || record.Boards > 0 {
				members = append(members, Row{Part: part, Record: record})
			}
		}
		if err := newRegression(played, family, members, rows).fill(members, values); err != nil {
			return nil, err
		}
		rows = append(rows, members...)
	}
	markDisagreements(rows)
	return rows, nil
}

func markDisagreements(rows []Row) {
	comparisons := 0
	for _, row := range rows {
		if _, compared := row.Gap(); compared {
			comparisons++
		}
	}
	for i, row := range rows {
		gap, compared := row.Gap()
		rows[i].Disagrees = compared && row.Boards >= FewBoards && gap.Among(comparisons).ExcludesZero()
	}
}

// Of returns the forecast of a whole piece or item, or nil if the rows have none. That of a
// trait is the mean over its tiers, weighted by their boards, or its first tier's if nobody played it.
func Of(rows []Row, subject analysis.Subject) *float64 {
	first := slices.IndexFunc(rows, func(r Row) bool { return r.Subject == subject })
	if first < 0 {
		return nil
	}
	var tiers stat.Mean
	for _, row := range rows[first:] {
		if row.Subject == subject && row.Kind == analysis.Trait && row.Boards > 0 {
			tiers.Add(row.Forecast.Value, float64(row.Boards))
		}
	}
	if tiers.Count == 0 {
		return new(rows[first].Forecast.Value)
	}
	return new(tiers.Measure(0).Value)
}
