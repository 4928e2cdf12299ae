package forecast

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"testing"

	gonumstat "gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/stat"
	"github.com/lineuplab/muster/internal/study/validation"
	"github.com/lineuplab/muster/internal/testkit"
)

var bundled = testkit.Must(game.Load("", game.Options{}))

func normal(r *rng.Stream) float64 { return distuv.UnitNormal.Quantile(max(r.Float64(), 1e-9)) }

// playMatches places sampled boards by the worth of their parts, and luck with a deviation of 1.
func playMatches(count int, r *rng.Stream, worth map[analysis.Part]float64) []validation.Match {
	sampler, matches := dataset.NewSampler(bundled, nil, nil), make([]validation.Match, count)
	for i := range matches {
		for range 8 {
			l, strength := sampler.Sample(r.Uint64()).Lineup, normal(r)
			l.Units[0].Items[0] = game.ItemID(1 + r.IntN(len(bundled.Items)))
			for _, part := range partsOn(bundled, l) {
				strength += worth[part]
			}
			board := validation.RatedBoard{Board: dataset.Board{Lineup: l}, Simulated: strength}
			matches[i] = append(matches[i], board)
		}
		slices.SortFunc(matches[i], func(a, b validation.RatedBoard) int {
			return cmp.Compare(b.Simulated, a.Simulated)
		})
		for place := range matches[i] {
			matches[i][place].Placement = place + 1
		}
	}
	return matches
}

// drawWorth gives each piece a share of an earlier worth and something new, with a mean of zero at each cost.
func drawWorth(r *rng.Stream, earlier map[analysis.Part]float64, kept, fresh float64) map[analysis.Part]float64 {
	worth, sums, counts := map[analysis.Part]float64{}, map[int]float64{}, map[int]float64{}
	for _, part := range Pieces.parts(bundled) {
		worth[part] = kept*earlier[part] + fresh*normal(r)
		sums[bundled.Pieces[part.ID].Cost] += worth[part]
		counts[bundled.Pieces[part.ID].Cost]++
	}
	for part := range worth {
		worth[part] -= sums[bundled.Pieces[part.ID].Cost] / counts[bundled.Pieces[part.ID].Cost]
	}
	return worth
}

func ruling(part analysis.Part, gain float64, steps ...float64) (r analysis.Ruling) {
	r.Part, r.Gain, r.Pairs = part, stat.Measure{Value: gain, Error: 0.003}, 100
	for i, gain := range steps {
		step := ruling(newPart(part.Kind, part.ID, i+1), gain).Worth
		if math.IsNaN(gain) {
			step.Pairs = 0
		}
		r.Steps = append(r.Steps, step)
	}
	return r
}

func simulate(worth map[analysis.Part]float64) (rulings []analysis.Ruling) {
	for part, value := range worth {
		rulings = append(rulings, ruling(part, value/5))
	}
	return rulings
}

func TestRecordsByHand(t *testing.T) {
	g := testkit.Must(game.Parse("small", testkit.SmallGame, game.Options{}))
	match := func(lineups ...string) (m validation.Match) {
		for i, text := range lineups {
			board := dataset.Board{Lineup: testkit.Must(g.ParseLineup(text)), Placement: i + 1}
			m = append(m, validation.RatedBoard{Board: board})
		}
		return m
	}
	// The last match lacks its last boards, so second is still in its top half.
	full, short := match("Ogre, Ogre", "Grunt", "Ogre", "Grunt"), match("Grunt", "Ogre")
	ogre := newPart(analysis.Piece, int(testkit.Must(g.FindPiece("Ogre"))), 0)
	got := newPlay(g, []validation.Match{full, full, short}).records().of(ogre)
	if got.Boards != 5 || got.PlayRate.Value != 0.5 || got.Placement.Value != 2 || got.TopHalf.Value != 0.6 {
		t.Errorf("got %+v", got)
	}
}

func TestIntervalsOfMeanPlacementsHold(t *testing.T) {
	r, held, all := rng.New(1), 0, 0
	for range 10 {
		records := newPlay(bundled, playMatches(100, &r, nil)).records()
		for _, part := range Pieces.parts(bundled) {
			if all++; records.of(part).Placement.Low < 4.5 && records.of(part).Placement.High > 4.5 {
				held++
			}
		}
	}
	if share := float64(held) / float64(all); share < 0.92 || share > 0.99 {
		t.Errorf("%d of %d intervals hold the mean of luck", held, all)
	}
}

func TestValuesSumTiersAndPassOverOtherKinds(t *testing.T) {
	values := Values([]analysis.Ruling{
		ruling(newPart(analysis.Trait, 0, 0), 9, 1, 2, math.NaN(), 4),
		ruling(newPart(analysis.Piece, 1, 0), 5, math.NaN(), 6),
		ruling(newPart(analysis.Item, 1, 0), 7), ruling(newPart("cost", 1, 0), 8, 8),
	})
	want := map[analysis.Part]float64{
		newPart(analysis.Trait, 0, 1): 1, newPart(analysis.Trait, 0, 2): 3,
		newPart(analysis.Piece, 1, 0): 5, newPart(analysis.Piece, 1, 2): 6, newPart(analysis.Item, 1, 0): 7,
	}
	if !maps.EqualFunc(values, want, func(m stat.Measure, value float64) bool { return m.Value == value }) {
		t.Errorf("got %v", values)
	}
}

func TestTheForecastBeatsBothItsSources(t *testing.T) {
	const trials, spread = 8, 0.15
	for name, kept := range map[string]float64{"the same patch": 1, "an earlier patch": 0.8} {
		r := rng.New(2)
		var placed, simulated, forecast float64
		for range trials {
			truth := drawWorth(&r, nil, 0, spread)
			matches := playMatches(150, &r, drawWorth(&r, truth, kept, spread*math.Sqrt(1-kept*kept)))
			rows := testkit.Must(Make(bundled, matches, simulate(drawWorth(&r, truth, 0.6, 0.8*spread))))
			correlation := func(of func(Row) float64) float64 {
				var xs, ys []float64
				for _, row := range rows[:len(bundled.Pieces)] {
					xs, ys = append(xs, of(row)), append(ys, truth[row.Part])
				}
				return gonumstat.Correlation(xs, ys, nil) / trials
			}
			placed += correlation(func(row Row) float64 { return row.Placed.Value })
			simulated += correlation(func(row Row) float64 { return row.Simulated.Value })
			forecast += correlation(func(row Row) float64 { return row.Forecast.Value })
		}
		t.Logf("%s: placements %.3f, simulation %.3f, forecast %.3f", name, placed, simulated, forecast)
		if forecast <= max(placed, simulated) {
			t.Errorf("with matches of %s, the forecast is no better than its sources", name)
		}
	}
}

func TestOnlyWhatSimulationMissesDisagrees(t *testing.T) {
	r := rng.New(3)
	worth, missed := drawWorth(&r, nil, 0, 0.15), newPart(analysis.Piece, 3, 0)
	rulings := simulate(worth)
	worth[missed] += 0.7
	rows := testkit.Must(Make(bundled, playMatches(600, &r, worth), rulings))
	found := slices.DeleteFunc(rows, func(row Row) bool { return !row.Disagrees })
	if len(found) != 1 || found[0].Part != missed || found[0].Placed.Value < found[0].Simulated.Value {
		t.Errorf("got %+v", found)
	}
}

func TestEachFamilyIsForecastFromPlacementsAlone(t *testing.T) {
	for _, part := range []analysis.Part{
		newPart(analysis.Piece, 3, 0), newPart(analysis.Piece, 3, 2),
		newPart(analysis.Trait, 1, 1), newPart(analysis.Item, 2, 0),
	} {
		r := rng.New(4)
		rows := testkit.Must(Make(bundled, playMatches(400, &r, map[analysis.Part]float64{part: 0.8}), nil))
		family := slices.DeleteFunc(slices.Clone(rows), func(row Row) bool {
			return FamilyOf(row.Part) != FamilyOf(part)
		})
		best := slices.MaxFunc(family, func(a, b Row) int { return cmp.Compare(a.Forecast.Value, b.Forecast.Value) })
		if best.Part != part || best.Forecast.Estimate().Low <= 0 || best.Simulated != nil || best.Disagrees ||
			*Of(rows, part.Subject) <= 0 {
			t.Errorf("with %v planted, the best is %+v", part, best)
		}
	}
}

func TestAnUnplayedPieceIsForecastFromSimulation(t *testing.T) {
	r := rng.New(5)
	worth, unplayed := drawWorth(&r, nil, 0, 0.15), newPart(analysis.Piece, 3, 0)
	worth[unplayed] = 0.3
	matches := playMatches(200, &r, worth)
	for i := range matches {
		matches[i] = slices.DeleteFunc(matches[i], func(b validation.RatedBoard) bool { return b.Lineup.Has(3) })
	}
	row := testkit.Must(Make(bundled, matches, simulate(worth)))[3]
	if row.Boards != 0 || row.Placed != nil || row.Forecast.Value < 0.2 || row.Forecast.Value != row.Simulated.Value {
		t.Errorf("got %+v", row)
	}
}

func TestASimulatorThatIsWrongIsNotTurnedAround(t *testing.T) {
	r := rng.New(6)
	worth := drawWorth(&r, nil, 0, 0.3)
	rows := testkit.Must(Make(bundled, playMatches(300, &r, worth), simulate(drawWorth(&r, worth, -1, 0))))
	for _, row := range rows[:len(bundled.Pieces)] {
		if places := row.Simulated.Value; !(places*worth[row.Part] <= 0 && math.Abs(places) < 0.05) {
			t.Errorf("a piece worth %.2f is simulated at %.2f places", worth[row.Part], places)
		}
	}
}
