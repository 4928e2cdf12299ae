package battle_test

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"os"
	"testing"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/testkit"
)

// pairings returns eight fights for each lineup, as labelling asks for them.
func pairings(lineups, opponents []game.Lineup) battle.Batch {
	batch, r := battle.Batch{Lineups: lineups, Opponents: opponents}, rng.New(1)
	for i := range 8 * len(lineups) {
		batch.Matches = append(batch.Matches, battle.Match{
			Lineup: int32(i / 8), Opponent: int32(r.IntN(len(opponents))), Seed: r.Uint64(),
		})
	}
	return batch
}

// The signature tells whether a commit changed how any fight goes. One that
// does must say why, and raise the method version of package study.
func TestSignature(t *testing.T) {
	const path = "signature"
	g := testkit.Must(game.Load("", game.Options{}))
	lineups := dataset.Lineups(dataset.NewSampler(g, nil, nil).Distinct(500, 1))
	hash := sha256.New()
	for _, outcome := range testkit.Must(battle.NewEngine(g, 0).Judge(t.Context(), pairings(lineups, lineups))) {
		if err := binary.Write(hash, binary.LittleEndian, outcome); err != nil {
			t.Fatal(err)
		}
	}
	got := fmt.Sprintf("%x\n", hash.Sum(nil)[:8])
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if want := string(testkit.Must(os.ReadFile(path))); got != want {
		t.Errorf("the signature of 4,000 fights is %s, but %s has %s; if that is meant, run make golden",
			got, path, want)
	}
}

// BenchmarkRealBoards fights every board of real TFT matches against the 1,000
// most played, through Judge, so it counts the building of teams too.
func BenchmarkRealBoards(b *testing.B) {
	g := testkit.Must(game.Load("tft-6.5", game.Options{Data: testkit.Data(b, "tft/roster-12.6.json")}))
	path := testkit.Data(b, "tft/matches-12.6.jsonl.gz")
	boards := testkit.Must(dataset.ReadHistory(b.Context(), g, path, dataset.HistoryOptions{})).Lineups()
	batch, engine := pairings(boards, dataset.Lineups(dataset.MostPlayed(g, boards, 1000))), battle.NewEngine(g, 1)
	fights, events, start := 0, 0, testkit.CPUTime()
	for b.Loop() {
		for _, outcome := range testkit.Must(engine.Judge(b.Context(), batch)) {
			fights, events = fights+1, events+int(outcome.Events)
		}
	}
	b.ReportMetric(float64(fights)/(testkit.CPUTime()-start).Seconds(), "fights/cpu-s")
	b.ReportMetric(float64(events)/float64(fights), "events/fight")
}
