package report

import (
	"fmt"
	"strings"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/stat"
	"github.com/lineuplab/muster/internal/study/findings"
	"github.com/lineuplab/muster/internal/study/forecast"
)

// ForecastTable is a titled list of forecasts.
type ForecastTable struct {
	Title, Note string
	Rows        []ForecastRow
}

// ForecastRow is a forecast in words. A figure that was not measured is a dash.
type ForecastRow struct {
	Name                         findings.Text
	Detail, Boards               string
	PlayRate, Placement, TopHalf Ranged
	Placed, Simulated, Forecast  Ranged
	Disagrees, Few               bool
}

var unmeasured = Ranged{Value: "–"}

// ForecastTables returns one for each family that the game has.
func (f Study) ForecastTables() (tables []ForecastTable) {
	for family, table := range []ForecastTable{
		forecast.Pieces: {Title: "Pieces", Note: "places gained over others of the same cost"},
		forecast.Stars:  {Title: "Pieces by star", Note: "over others of the same cost and star"},
		forecast.Tiers:  {Title: "Trait tiers", Note: "over the same pieces without the trait"},
		forecast.Items:  {Title: "Items", Note: "over other items"},
	} {
		if table.Rows = f.forecastRows(f.ForecastsOf(forecast.Family(family))); table.Rows != nil {
			tables = append(tables, table)
		}
	}
	return tables
}

// DisagreementTables returns what placed better than simulated, and what placed worse.
func (f Study) DisagreementTables() []ForecastTable {
	better, worse := f.Disagreements()
	return []ForecastTable{
		{Title: "Placed better than simulated", Rows: f.forecastRows(better)},
		{Title: "Placed worse than simulated", Rows: f.forecastRows(worse)},
	}
}

func (f Study) forecastRows(rows []forecast.Row) (worded []ForecastRow) {
	for _, row := range rows {
		w := ForecastRow{
			Name: f.partName(row.Part), Detail: string(row.Kind), Boards: words.Count(row.Boards),
			PlayRate: rangedShare(row.PlayRate), Placement: unmeasured, TopHalf: unmeasured,
			Placed: rangedPlaces(row.Placed), Simulated: rangedPlaces(row.Simulated),
			Forecast: rangedPlaces(&row.Forecast), Disagrees: row.Disagrees, Few: row.Boards < forecast.FewBoards,
		}
		if row.Kind == analysis.Piece {
			w.Detail = fmt.Sprintf("cost %d", f.Game.Pieces[row.ID].Cost)
		}
		if mean := row.Placement; row.Boards > 0 {
			w.Placement = Ranged{fmt.Sprintf("%.2f", mean.Value), fmt.Sprintf("%.1f–%.1f", mean.Low, mean.High)}
			w.TopHalf = rangedShare(row.TopHalf)
		}
		worded = append(worded, w)
	}
	return worded
}

// partName writes a tier with the count at which it starts, as in "4 Warrior".
func (f Study) partName(part analysis.Part) text {
	switch name := nameOf(f.Game, part); forecast.FamilyOf(part) {
	case forecast.Stars:
		return say("{} {}★", name, plain(words.Count(part.Step)))
	case forecast.Tiers:
		return say("{} {}", plain(words.Count(f.Game.Traits[part.ID].Tiers[part.Step-1])), name)
	default:
		return name
	}
}

func rangedShare(e stat.Estimate) Ranged {
	return Ranged{words.Precise(e.Value), fmt.Sprintf("%.0f–%.0f", 100*e.Low, 100*e.High)}
}

func rangedPlaces(m *stat.Measure) Ranged {
	if m == nil {
		return unmeasured
	}
	return Ranged{placesText(m.Value), fmt.Sprintf("±%.2f", m.Estimate().HalfWidth())}
}

func placesText(places float64) string {
	return strings.Replace(fmt.Sprintf("%+.2f", places), "-0.00", "+0.00", 1)
}

// ForecastSentence names the pieces with the best and the worst forecast. There must be forecasts.
func (f Study) ForecastSentence() findings.Text {
	pieces := f.forecastRows(f.ForecastsOf(forecast.Pieces))
	best, worst := pieces[0], pieces[len(pieces)-1]
	return say("Forecast, in places gained over others of a cost: from {} ({}) down to {} ({}).",
		best.Name, plain(best.Forecast.Value), worst.Name, plain(worst.Forecast.Value))
}

// DisagreementSentence names the widest disagreements. It is empty if nothing could be compared.
func (f Study) DisagreementSentence() string {
	const shown = 3
	if !f.ComparesForecasts() {
		return ""
	}
	var sentences []string
	for _, side := range f.DisagreementTables() {
		var names []string
		for _, row := range side.Rows[:min(shown, len(side.Rows))] {
			names = append(names, row.Name.String())
		}
		if more := len(side.Rows) - shown; more > 0 {
			names = append(names, fmt.Sprintf("and %d more", more))
		}
		if names != nil {
			sentences = append(sentences, side.Title+": "+strings.Join(names, ", ")+".")
		}
	}
	if sentences == nil {
		return "Placements and simulation differ by no more than chance explains."
	}
	return strings.Join(sentences, " ")
}
