package dataset_test

import (
	"bytes"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/testkit"
)

func resultsFile(results game.Results) []byte {
	var file bytes.Buffer
	testkit.Must(0, dataset.WriteResults(&file, small, results))
	return file.Bytes()
}

func TestResultsReadBackWithEachLineupOnce(t *testing.T) {
	got := testkit.Must(dataset.ReadResults(small, resultsFile(game.Results{
		Lineups: parse("Snail", "Ogre*2+Sword@a1", "Grunt, 巫女", "Ogre*2+Sword@a1"),
		Fights:  []game.Fight{{Lineup: 1, Opponent: 2, Score: 1, Margin: .3}, {Lineup: 2, Opponent: 3, Score: .5}},
	})))
	want := game.Results{
		Lineups: parse("Ogre*2+Sword@a1", "Grunt, 巫女"),
		Fights:  []game.Fight{{Opponent: 1, Score: 1, Margin: .3}, {Lineup: 1, Score: .5}},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if none, err := dataset.ReadResults(small, resultsFile(game.Results{})); err != nil || len(none.Fights) > 0 {
		t.Errorf("no fights read back as %v, %v", none, err)
	}
}

func TestDamagedResultsAreRefused(t *testing.T) {
	fileWith := func(f game.Fight) []byte {
		return resultsFile(game.Results{Lineups: parse("Ogre"), Fights: []game.Fight{{}, f}})
	}
	nan := float32(math.NaN())
	for _, f := range []game.Fight{{Score: -1}, {Score: 2}, {Score: nan}, {Margin: -2}, {Margin: 2}, {Margin: nan}} {
		if _, err := dataset.ReadResults(small, fileWith(f)); err == nil || !strings.Contains(err.Error(), "row 2") {
			t.Errorf("%+v: %v", f, err)
		}
	}
	file := fileWith(game.Fight{})
	if _, err := dataset.ReadResults(emberwild, file); err == nil || !strings.Contains(err.Error(), "row 1") {
		t.Errorf("with another game: %v", err)
	}
	for size := 0; size < len(file); size += 7 {
		if _, err := dataset.ReadResults(small, file[:size]); err == nil {
			t.Errorf("read the first %d bytes as a whole file", size)
		}
	}
}
