package web

import (
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/internal/testkit"
)

func TestLargePiecesAugmentsAndNumbersAreServed(t *testing.T) {
	s, _ := serveFile(t, roughModel(string(testkit.DragonGame), 1), "")
	const body = `{"lineup": "Glutton@stacks=7, Dragon, @Iron Skin, @Flame Heart"}`
	got := answerTo[inspection](t, s, "POST /v1/inspect", body)
	if got.Size != 3 || got.Level != 3 || len(got.Augments) != 2 || got.Counts[0] != (traitTally{"Flame", 4, 1, 0}) ||
		!slices.Equal(got.Units[0].Brings, []brought{{"stacks", 7}}) ||
		!slices.Equal(got.Unseen, []string{"Glutton's stacks", "Iron Skin"}) {
		t.Errorf("inspect gives %s", jsonOf(got))
	}
	for _, l := range answerTo[ratedLineups](t, s, "POST /v1/complete", body).Lineups {
		text := l.Lineup.Lineup
		if l.Size != 5 || !strings.Contains(text, "@stacks=7") || !strings.Contains(text, "@Iron Skin") {
			t.Errorf("complete gives %s", jsonOf(l))
		}
	}
	changes := answerTo[swapResult](t, s, "POST /v1/swap", strings.Replace(body, "{", `{"top": 20, `, 1))
	if len(changes.Additions) != 7 { // All that it lacks but the Titan.
		t.Errorf("the additions are %s", jsonOf(changes.Additions))
	}
	for _, c := range changes.Swaps {
		if c.Size > 3 || !strings.Contains(c.Lineup.Lineup, "@Iron Skin") {
			t.Errorf("swap gives %s", jsonOf(c))
		}
	}
}
