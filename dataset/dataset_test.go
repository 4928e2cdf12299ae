package dataset_test

import (
	"bytes"
	"context"
	"fmt"
	"math"
	"os/exec"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/testkit"
)

var (
	small     = testkit.Must(game.Parse("small", testkit.SmallGame, game.Options{}))
	emberwild = testkit.Must(game.Load("", game.Options{}))
)

func parse(texts ...string) []game.Lineup {
	lineups := make([]game.Lineup, len(texts))
	for i, text := range texts {
		lineups[i] = testkit.Must(small.ParseLineup(text))
	}
	return lineups
}

// byGold is a judge for which the dearer lineup always wins, so that true
// strength is known.
type byGold struct{}

func (byGold) Judge(_ context.Context, batch battle.Batch) ([]battle.Outcome, error) {
	outcomes := make([]battle.Outcome, len(batch.Matches))
	for i, m := range batch.Matches {
		lead := emberwild.Gold(batch.Lineups[m.Lineup]) - emberwild.Gold(batch.Opponents[m.Opponent])
		outcomes[i].Result = battle.Result(min(max(lead, -1), 1))
		outcomes[i].Margin = float32(outcomes[i].Result)
	}
	return outcomes, nil
}

func trueStrength(l game.Lineup, pool []game.Lineup) (strength float64) {
	for _, other := range pool {
		strength += float64(1+min(max(emberwild.Gold(l)-emberwild.Gold(other), -1), 1)) / 2
	}
	return strength / float64(len(pool))
}

func ratedPool(t *testing.T) (*dataset.Labeller, []dataset.Row) {
	t.Helper()
	labeller := &dataset.Labeller{Game: emberwild, Judge: byGold{}}
	pool := dataset.NewSampler(emberwild, nil, nil).Distinct(300, 1)
	if err := labeller.Rate(t.Context(), pool, 25, 1); err != nil {
		t.Fatal(err)
	}
	return labeller, pool
}

func TestRateFindsEachReferencesStrength(t *testing.T) {
	labeller, pool := ratedPool(t)
	for i, row := range pool {
		// Fifty evenly spaced opponents leave at most a band of error at each end.
		if want := trueStrength(row.Lineup, labeller.Pool); row.Fights != 50 || math.Abs(row.Strength-want) > 0.04 {
			t.Errorf("row %d has %.3f from %d fights, want %.3f from 50", i, row.Strength, row.Fights, want)
		}
		if i > 0 && row.Strength < pool[i-1].Strength {
			t.Errorf("row %d is weaker than the one before", i)
		}
	}
}

func TestLabelsAreExactOnTheWholePoolAndUnbiasedOnAFewFights(t *testing.T) {
	labeller, _ := ratedPool(t)
	rows := dataset.NewSampler(emberwild, nil, nil).Distinct(2000, 2)
	errorsWith := func(fights int) (mean, rms float64) {
		if err := labeller.Label(t.Context(), rows, fights, 3); err != nil {
			t.Fatal(err)
		}
		for _, row := range rows {
			e := row.Strength - trueStrength(row.Lineup, labeller.Pool)
			mean, rms = mean+e/2000, rms+e*e/2000
		}
		return mean, math.Sqrt(rms)
	}
	if _, rms := errorsWith(5000); rms > 1e-12 || rows[0].Fights != 300 {
		t.Errorf("against the whole pool the error is %v, from %d fights", rms, rows[0].Fights)
	}
	// Seven opponents drawn at large would err by about 0.15. The bound on the mean is four standard errors.
	if mean, rms := errorsWith(7); math.Abs(mean) > 4*rms/math.Sqrt(2000) || rms > 0.08 {
		t.Errorf("seven fights err by %.4f on average, with RMS %.3f", mean, rms)
	}
}

func TestALabelDependsOnNeitherItsNeighboursNorTheWorkers(t *testing.T) {
	rows := dataset.NewSampler(small, nil, nil).Distinct(60, 1)
	label := func(rows []dataset.Row, workers int, pool []game.Lineup) dataset.Row {
		labeller := dataset.Labeller{Game: small, Judge: battle.NewEngine(small, workers), Pool: pool}
		if err := labeller.Label(t.Context(), rows, 20, 1); err != nil {
			t.Fatal(err)
		}
		return rows[len(rows)-1]
	}
	pool := dataset.Lineups(rows)
	if among, alone := label(rows, 7, pool), label(slices.Clone(rows[59:]), 1, pool); among.Label != alone.Label {
		t.Errorf("%+v among others, %+v alone", among.Label, alone.Label)
	}
}

func TestSamplesAreValidAndCoverTheGame(t *testing.T) {
	played := dataset.Lineups(dataset.NewSampler(emberwild, nil, nil).Distinct(50, 1))
	played = append(played, game.Lineup{}, game.Lineup{Units: slices.Repeat(played[0].Units[:1], 12)})
	sampler := dataset.NewSampler(emberwild, played, played)
	origins, sizes, tiers := map[dataset.Origin]bool{}, map[int]bool{}, map[[2]int]bool{}
	for seed := range uint64(20_000) {
		entry := sampler.Sample(seed)
		if err := emberwild.Check(entry.Lineup); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		origins[entry.Origin], sizes[len(entry.Lineup.Units)] = true, true
		for _, active := range emberwild.ActiveTraits(entry.Lineup) {
			tiers[[2]int{int(active.Trait), emberwild.Traits[active.Trait].Tier(active.Count)}] = true
		}
	}
	wantTiers := 0
	for _, trait := range emberwild.Traits {
		wantTiers += len(trait.Tiers)
	}
	if len(origins) != 4 || len(sizes) < 10 || len(tiers) != wantTiers {
		t.Errorf("origins %v, sizes %v, and %d of %d trait tiers", origins, sizes, len(tiers), wantTiers)
	}
}

func TestAFocusedSamplerKeepsAQuarterOfThePoor(t *testing.T) {
	rich := testkit.Must(emberwild.ParseLineup("Sun Wyrm*2, Leviathan*2, Moon Seer*2"))
	oddsOfPoor := func(sampler *dataset.Sampler) float64 {
		poor := 0.0
		for seed := range uint64(10_000) {
			if emberwild.Gold(sampler.Sample(seed).Lineup) < emberwild.Gold(rich) {
				poor++
			}
		}
		return poor / (10_000 - poor)
	}
	plain := dataset.NewSampler(emberwild, nil, nil)
	// Four standard errors.
	if ratio := oddsOfPoor(plain.Focused([]game.Lineup{rich})) / oddsOfPoor(plain); math.Abs(ratio-0.25) > 0.035 {
		t.Errorf("the odds of a poor lineup fell to %.3f of what they were", ratio)
	}
}

func TestDistinctEndsWhenAGameRunsOut(t *testing.T) {
	g := testkit.Must(game.Parse("one",
		[]byte("format: 1\nname: One\npieces: [{name: A, cost: 1, stats: {health: 1, attack: 1}}]"), game.Options{}))
	if rows := dataset.NewSampler(g, nil, nil).Distinct(100, 1); len(rows) != 3 {
		t.Errorf("%d lineups of one piece with three stars", len(rows))
	}
}

func TestMostPlayedGroupsByPiecesAndBreaksTiesByPopularity(t *testing.T) {
	boards := parse("Snail", "Archer*3, Ogre", "Ogre, Grunt", "Ogre, Archer", "Archer*2, Ogre", "Scout, Grunt")
	var got []string
	for _, row := range dataset.MostPlayed(small, boards, 3) {
		got = append(got, fmt.Sprint(row.Plays, " ", small.Format(row.Lineup)))
	}
	if want := []string{"3 Archer*2, Ogre", "1 Ogre, Grunt", "1 Scout, Grunt"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func parquetSample(t *testing.T) ([]dataset.Row, []byte) {
	t.Helper()
	rows := dataset.Rows(dataset.Historical, parse("Shaman*2, 巫女, +1 Elf", "-")...)
	rows[0].Label, rows[0].Plays = dataset.Label{Strength: 0.25, Margin: -0.5, Fights: 8}, 3
	var file bytes.Buffer
	if err := dataset.WriteParquet(&file, small, rows); err != nil {
		t.Fatal(err)
	}
	return rows, file.Bytes()
}

func TestParquetRoundTripsAndNeverPanics(t *testing.T) {
	rows, file := parquetSample(t)
	if got, err := dataset.ReadParquet(file, small); err != nil || !reflect.DeepEqual(got, rows) {
		t.Errorf("read back %+v, %v", got, err)
	}
	if _, err := dataset.ReadParquet(file, emberwild); err == nil || !strings.Contains(err.Error(), "row 1") {
		t.Errorf("with another game: %v", err)
	}
	for size := 0; size < len(file); size += 37 {
		if _, err := dataset.ReadParquet(file[:size], small); err == nil {
			t.Errorf("read the first %d bytes as a whole file", size)
		}
	}
}

func TestParquetOpensInPandasAndDuckDB(t *testing.T) {
	const script = `
import sys, duckdb, pandas
row: pandas.Series = pandas.read_parquet(sys.argv[1]).iloc[0]
print(row.lineup, list(row.pieces), row.stars.tolist(), list(row.traits), row.gold, row.origin, row.strength)
print(duckdb.read_parquet(sys.argv[1]).project("pieces[2], stars[1], strength").fetchone())`
	_, file := parquetSample(t)
	out, err := exec.Command(testkit.Python(t), "-X", "utf8", "-c", script,
		testkit.WriteFile(t, "rows.parquet", file)).CombinedOutput()
	want := "Shaman*2, 巫女, +1 Elf ['Shaman', '巫女'] [2, 1] ['2 法师'] 4 historical 0.25\n('巫女', 2, 0.25)\n"
	if err != nil || string(out) != want {
		t.Errorf("%v: got\n%swant\n%s", err, out, want)
	}
}

func ExampleLabeller() {
	g, _ := game.Load("emberwild", game.Options{})
	labeller := dataset.Labeller{Game: g, Judge: battle.NewEngine(g, 0)}
	pool := dataset.NewSampler(g, nil, nil).Distinct(100, 1)
	_ = labeller.Rate(context.Background(), pool, 8, 1)

	rows := dataset.Rows(dataset.Random, pool[10].Lineup, pool[90].Lineup)
	_ = labeller.Label(context.Background(), rows, len(pool), 2)
	fmt.Println(rows[0].Fights, rows[0].Strength < 0.3, rows[1].Strength > 0.7)
	// Output: 100 true true
}
