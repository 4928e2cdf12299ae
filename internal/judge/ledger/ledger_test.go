package ledger_test

import (
	"slices"
	"testing"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/format/parquet"
	"github.com/lineuplab/muster/internal/gamefile/diff"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/judge/ledger"
	"github.com/lineuplab/muster/internal/testkit"
)

func small(overrides ...string) *game.Game {
	return testkit.Must(game.Parse("small", testkit.SmallGame, game.Options{Overrides: overrides}))
}

func allPairs(g *game.Game) battle.Batch {
	lineups := dataset.Lineups(dataset.NewSampler(g, nil, nil).Distinct(30, 1))
	batch := battle.Batch{Lineups: lineups, Opponents: lineups}
	for i := range len(lineups) * len(lineups) {
		match := battle.Match{Lineup: int32(i / len(lineups)), Opponent: int32(i % len(lineups)), Seed: uint64(i % 3)}
		batch.Matches = append(batch.Matches, match)
	}
	return batch
}

func TestALaterVersionFightsJustWhatItsPatchReachesAndEndsAsItsEngineWould(t *testing.T) {
	before := small()
	batch, first := allPairs(before), &ledger.Judge{Game: before, Next: battle.NewEngine(before, 0)}
	testkit.Must(first.Judge(t.Context(), batch))
	stored := testkit.Must(parquet.Read[ledger.Entry](testkit.Must(parquet.Bytes(first.Ledger()))))

	for _, patch := range [][]string{nil, {"piece.Scout.attack=+80%"}, {"trait.Orc.health=+300%"}} {
		after, fights := small(patch...), new(judge.Budget)
		engine, reaches := battle.NewEngine(after, 0), testkit.Must(diff.Compare(after, before)).Reaches
		later := &ledger.Judge{Game: after, Next: fights.Before(engine), Known: stored, Reaches: reaches}
		got, want := testkit.Must(later.Judge(t.Context(), batch)), testkit.Must(engine.Judge(t.Context(), batch))
		reached := 0
		for i, m := range batch.Matches {
			if reaches(batch.Lineups[m.Lineup]) || reaches(batch.Opponents[m.Opponent]) {
				reached++
			}
			if g, w := got[i], want[i]; g.Result != w.Result || g.Margin != w.Margin || g.TimedOut != w.TimedOut {
				t.Fatalf("%q: match %d ends %+v, want %+v", patch, i, g, w)
			}
		}
		if fights.Spent() != reached || reached == len(want) || (reached == 0) != (patch == nil) {
			t.Errorf("%q reaches %d of %d fights, and %d were fought", patch, reached, len(want), fights.Spent())
		}
		if len(later.Ledger()) != len(want) {
			t.Errorf("%q: the next ledger has %d of %d fights", patch, len(later.Ledger()), len(want))
		}
	}
}

func TestALedgerDoesNotDependOnTheOrderOrRepeatsOfItsFights(t *testing.T) {
	g := small()
	batch := allPairs(g)
	once := &ledger.Judge{Game: g, Next: battle.NewEngine(g, 0)}
	twice := &ledger.Judge{Game: g, Next: once.Next}
	testkit.Must(once.Judge(t.Context(), batch))
	slices.Reverse(batch.Matches)
	testkit.Must(twice.Judge(t.Context(), batch))
	testkit.Must(twice.Judge(t.Context(), batch))
	if !slices.Equal(once.Ledger(), twice.Ledger()) {
		t.Error("the ledgers differ")
	}
}
