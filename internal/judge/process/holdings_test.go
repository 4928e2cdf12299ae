package process

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/judge/batches"
	"github.com/lineuplab/muster/internal/judge/protocol"
	"github.com/lineuplab/muster/internal/testkit"
)

func TestAugmentsAndNumbersGoOnlyToAJudgeThatReadsThem(t *testing.T) {
	g := testkit.Must(game.Parse("dragons", testkit.DragonGame, game.Options{}))
	config := flakyConfig()
	config.Game, config.Greeting = g, protocol.NewGreeting(g, nil)
	j := testkit.Must(Start(t.Context(), config))
	defer j.Release()
	reads := j.welcome.Reads
	for text, key := range map[string]string{"Glutton@stacks=40": "brings", "Glutton, @Iron Skin": "augments"} {
		batch := battle.Batch{
			Lineups:   []game.Lineup{testkit.Must(g.ParseLineup(text))},
			Opponents: []game.Lineup{testkit.Must(g.ParseLineup("Glutton"))}, Matches: make([]battle.Match, 1),
		}
		want := testkit.Must(battle.NewEngine(g, 1).Judge(t.Context(), batch))
		sent := testkit.Must(batches.Batch(batches.AppendBatch(nil, batch))) // As a cluster's worker gets it.
		j.welcome.Reads = reads
		if got, err := j.Judge(t.Context(), sent); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %v, %v, want %v", text, got, err, want)
		}
		j.welcome.Reads = nil
		if _, err := j.Judge(t.Context(), batch); err == nil || !strings.Contains(err.Error(), strconv.Quote(key)) {
			t.Errorf("%s: a judge that reads nothing gives %v", text, err)
		}
		batch.Lineups = batch.Opponents
		if _, err := j.Judge(t.Context(), batch); err != nil {
			t.Errorf("a judge that reads nothing is refused a plain lineup: %v", err)
		}
	}
}
