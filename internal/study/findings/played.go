package findings

import (
	"cmp"
	"math"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/internal/study/forecast"
)

// Played is a forecast.Row. Each field is a key of the JSON, and a column of forecast.csv.
type Played struct {
	Kind analysis.Kind `json:"kind"`
	Name string        `json:"name"`
	// Step is a piece's star or a trait's tier, and zero for a whole piece or an item.
	Step         int     `json:"step"`
	Boards       int     `json:"boards"`
	PlayRate     float64 `json:"play_rate"`
	PlayRateLow  float64 `json:"play_rate_low"`
	PlayRateHigh float64 `json:"play_rate_high"`
	*Results
	*Placed
	*Simulated
	Forecast     float64 `json:"forecast"`
	ForecastLow  float64 `json:"forecast_low"`
	ForecastHigh float64 `json:"forecast_high"`
	Disagrees    bool    `json:"disagrees"`
}

// Results are how the boards with a part placed, if there were any.
type Results struct {
	Placement     float64 `json:"placement"`
	PlacementLow  float64 `json:"placement_low"`
	PlacementHigh float64 `json:"placement_high"`
	TopHalf       float64 `json:"top_half"`
	TopHalfLow    float64 `json:"top_half_low"`
	TopHalfHigh   float64 `json:"top_half_high"`
}

// Placed is the places gained by placements alone.
type Placed struct {
	Value float64 `json:"placed"`
	Low   float64 `json:"placed_low"`
	High  float64 `json:"placed_high"`
}

// Simulated is the places gained by simulation.
type Simulated struct {
	Value float64 `json:"simulated"`
	Low   float64 `json:"simulated_low"`
	High  float64 `json:"simulated_high"`
}

// PlayedParts returns the forecasts family by family, each with the best first.
func (f *Study) PlayedParts() []Played {
	list := []Played{}
	for _, family := range forecast.Families {
		for _, row := range f.ForecastsOf(family) {
			list = append(list, f.played(row))
		}
	}
	return list
}

func (f *Study) played(row forecast.Row) Played {
	expected := row.Forecast.Estimate()
	p := Played{
		Kind: row.Kind, Name: row.Name(f.Game), Step: row.Step, Boards: row.Boards,
		PlayRate: row.PlayRate.Value, PlayRateLow: row.PlayRate.Low, PlayRateHigh: row.PlayRate.High,
		Forecast: expected.Value, ForecastLow: expected.Low, ForecastHigh: expected.High, Disagrees: row.Disagrees,
	}
	if row.Boards > 0 {
		mean, top := row.Placement, row.TopHalf
		p.Results = &Results{mean.Value, mean.Low, mean.High, top.Value, top.Low, top.High}
	}
	if row.Placed != nil {
		p.Placed = new(Placed(row.Placed.Estimate()))
	}
	if row.Simulated != nil {
		p.Simulated = new(Simulated(row.Simulated.Estimate()))
	}
	return p
}

// ForecastsOf returns those of a family, the best first.
func (f *Study) ForecastsOf(family forecast.Family) []forecast.Row {
	rows := slices.DeleteFunc(slices.Clone(f.Forecasts), func(r forecast.Row) bool {
		return forecast.FamilyOf(r.Part) != family
	})
	slices.SortStableFunc(rows, func(a, b forecast.Row) int { return cmp.Compare(b.Forecast.Value, a.Forecast.Value) })
	return rows
}

// ComparesForecasts reports whether any part was both played and simulated.
func (f *Study) ComparesForecasts() bool {
	return slices.ContainsFunc(f.Forecasts, func(r forecast.Row) bool {
		_, compared := r.Gap()
		return compared
	})
}

// Disagreements returns the parts that placed better than simulation says, and those that
// placed worse, the widest gap first. A piece's star is left out if the whole piece says the same.
func (f *Study) Disagreements() (better, worse []forecast.Row) {
	for _, row := range f.Forecasts {
		side := &worse
		if gapOf(row) > 0 {
			side = &better
		}
		isWhole := func(r forecast.Row) bool { return r.Subject == row.Subject && r.Step == 0 }
		if row.Disagrees && !slices.ContainsFunc(*side, isWhole) {
			*side = append(*side, row)
		}
	}
	widest := func(a, b forecast.Row) int { return cmp.Compare(math.Abs(gapOf(b)), math.Abs(gapOf(a))) }
	slices.SortStableFunc(better, widest)
	slices.SortStableFunc(worse, widest)
	return better, worse
}

func gapOf(row forecast.Row) float64 {
	gap, _ := row.Gap()
	return gap.Value
}
