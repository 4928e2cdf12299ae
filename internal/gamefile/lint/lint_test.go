package lint_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/gamefile/lint"
	"github.com/lineuplab/muster/internal/gamefile/starter"
	"github.com/lineuplab/muster/internal/testkit"
)

func TestSoundGamesGiveNoAlarm(t *testing.T) {
	for _, g := range []*game.Game{
		testkit.Must(game.Load("default", game.Options{})),
		testkit.Must(game.Parse("example", starter.Example, game.Options{})),
	} {
		if found := lint.Warnings(g); found != nil {
			t.Errorf("%s: %v", g.Name, found)
		}
	}
}

func TestRealPatchesGiveNoAlarm(t *testing.T) {
	for _, patch := range []string{"tft/roster-12.6.json", "tft/roster-12.7.json"} {
		found := lint.Warnings(testkit.Must(game.Load("tft-6.5", game.Options{Data: testkit.Data(t, patch)})))
		if found != nil {
			t.Errorf("%s: %v", patch, found)
		}
	}
}

func TestEachSlipIsFoundAlone(t *testing.T) {
	source := "format: 1\nname: G\ntraits: [{name: Sorcerer, tiers: [2]}, {name: Archer, tiers: [1]}]\npieces:\n" +
		"- {name: Odd, cost: 1, traits: Archer, stats: {health: 600, attack: 50}, vars: {x: 1}, rules: [{add: " +
		"{armor: $x}}]}\n"
	for i := range 7 {
		source += fmt.Sprintf(
			"- {name: P%d, cost: 1, traits: Sorcerer, stats: {health: %d, attack: 50, armor: 20, range: %d}}\n",
			i, 500+50*i, 1+i%4)
	}
	for _, test := range []struct{ old, typed, want string }{
		{"", "", "[]"},
		{"health: 600", "health: 600/1080/194", "[{piece.Odd.health It falls with stars: 600/1080/194.}]"},
		{
			"health: 600",
			"health: 600/1080/19440",
			"[{piece.Odd.health Star 3 has 18 times the star before, where 1.8 is usual: 600/1080/19440.}]",
		},
		{"health: 600", "health: 6000", "[{piece.Odd.health It is 6000, where pieces like it have about 700.}]"},
		{"attack: 50", "attack: 5", "[{piece.Odd.attack It is 5, where pieces like it have about 50.}]"},
		{
			"attack: 50",
			"attack: 50, range: 1/3/3",
			"[{piece.Odd.range It jumps with stars, where most pieces keep theirs: 1/3/3.}]",
		},
		{"attack: 50", "attack: 50, range: 44", "[{piece.Odd.range It is 44, where pieces like it have about 4.}]"},
		{"attack: 50", "attack: 50, range: 7, armor: 2", "[]"},
		{"x: 1", "x: 20/340/60", "[{piece.Odd.ability.x It both rises and falls: 20/340/60.}]"},
		{"x: 1", "x: 9/8/0", "[]"},
	} {
		g := testkit.Must(game.Parse("g", []byte(strings.Replace(source, test.old, test.typed, 1)), game.Options{}))
		if got := fmt.Sprint(lint.Warnings(g)); got != test.want {
			t.Errorf("%s:\n got %s\nwant %s", test.typed, got, test.want)
		}
	}
	g := testkit.Must(game.Parse("g", []byte(strings.ReplaceAll(source, "Archer", "Sorceror")), game.Options{}))
	got := fmt.Sprint(lint.Warnings(g))
	want := "[{trait.Sorceror Only Odd has it, and it is a letter away from Sorcerer.}]"
	if got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
