package batches

import (
	"bytes"
	"testing"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/testkit"
)

func TestOutcomeReadsBack(t *testing.T) {
	want := battle.Outcome{
		Result: battle.Loss, TimedOut: true, Standing: [2]uint8{1, 9}, Events: 70_000, Seconds: 21.35, Margin: -0.3,
	}
	if data := AppendOutcome(nil, want); len(data) != OutcomeSize || Outcome(data) != want {
		t.Errorf("%x reads as %+v", data, Outcome(data))
	}
}

func FuzzBatch(f *testing.F) {
	g := testkit.Must(game.Parse("small", testkit.SmallGame, game.Options{}))
	const text = "Ogre*3+Sword+Crown@d2, 巫女, +2 Orc"
	data := AppendBatch(nil, battle.Batch{
		Lineups: []game.Lineup{{}, testkit.Must(g.ParseLineup(text))}, Opponents: []game.Lineup{{}},
		Matches: []battle.Match{{Lineup: 1, Seed: 1<<64 - 1}},
	})
	if batch := testkit.Must(Batch(data)); g.Format(batch.Lineups[1]) != text || batch.Matches[0].Seed != 1<<64-1 {
		f.Fatalf("it reads back as %+v", batch)
	}
	f.Add(data)
	f.Add(data[:len(data)-1])
	f.Fuzz(func(t *testing.T, data []byte) {
		if batch, err := Batch(data); err == nil && batch.Check(g) == nil {
			if once := AppendBatch(nil, batch); !bytes.Equal(once, AppendBatch(nil, testkit.Must(Batch(once)))) {
				t.Errorf("%x does not read back", once)
			}
		}
	})
}
