package analysis_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/testenv"
)

var small = testenv.Must(game.Parse("small", testenv.SmallGame, game.Options{}))

func lineup(text string) game.Lineup { return testenv.Must(small.ParseLineup(text)) }

func swept(text string, forced ...string) analysis.Find {
	find := analysis.Find{Lineup: lineup(text), Stage: analysis.Swept}
	for _, name := range forced {
		find.Forced = append(find.Forced, testenv.Must(small.FindTrait(name)))
	}
	return find
}

func TestUsageLeavesOutTheSearchesThatForcedIt(t *testing.T) {
	finds := []analysis.Find{
		swept("Ogre, Grunt, Shaman"),
		swept("Ogre, Grunt, Shaman", "Orc"),
		swept("Ogre, Archer, Scout", "Elf"),
		swept("Ogre, Shaman, 巫女", "法师"),
		{Lineup: lineup("Ogre, 巫女"), Stage: analysis.Finalist},
	}
	played := []game.Lineup{lineup("Archer, Archer, Scout"), lineup("Ogre")}
	usages := slices.Concat(analysis.TraitUsage(small, finds, played), analysis.PieceUsage(small, finds, played))
	for name, want := range map[string]string{
		"Elf":    "0.00 of 3, raw 0.25, played 0.50: buff",
		"Orc":    "0.33 of 3, raw 0.50, played 0.00: nerf",
		"法师":     "0.00 of 3, raw 0.25, played 0.00: ok", // It has no peer.
		"Ogre":   "1.00 of 4, raw 1.00, played 0.50: nerf",
		"Archer": "0.00 of 3, raw 0.25, played 0.50: buff",
		"Shaman": "0.50 of 2, raw 0.75, played 0.00: nerf",
		"Grunt":  "0.33 of 3, raw 0.50, played 0.00: ok",
		"巫女":     "0.00 of 3, raw 0.25, played 0.00: nerf", // For being in every finalist.
		"Snail":  "0.00 of 4, raw 0.00, played 0.00: buff",
	} {
		u := usages[slices.IndexFunc(usages, func(u analysis.Usage) bool { return u.Name == name })]
		if got := fmt.Sprintf("%.2f of %d, raw %.2f, played %.2f: %s", u.Mined, u.Lineups, u.Uncorrected, u.Played, u.Verdict); got != want {
			t.Errorf("%s: %s, want %s", name, got, want)
		}
	}
}

func TestWhatMiningLeavesOutGetsNoVerdict(t *testing.T) {
	source := strings.Replace(string(testenv.SmallGame), "mining:", "mining:\n  without: Archer", 1)
	g := testenv.Must(game.Parse("small", []byte(source), game.Options{}))
	finds := []analysis.Find{swept("Grunt, Shaman, Ogre")}
	var unmined []string
	for _, u := range slices.Concat(analysis.TraitUsage(g, finds, nil), analysis.PieceUsage(g, finds, nil)) {
		if u.Peers == "not mined" {
			unmined = append(unmined, u.Name+" "+string(u.Verdict))
		}
	}
	if want := []string{"Elf ok", "Archer ok"}; !slices.Equal(unmined, want) {
		t.Errorf("got %q, want %q", unmined, want)
	}
}

func TestStandingsRankBySimulationAgainstFairRivals(t *testing.T) {
	level := small.Mining.Levels[0] // Three pieces for five gold.
	finds := []analysis.Find{
		{Level: level, Stage: analysis.Finalist, Predicted: 0.9, Simulated: 0.5, Fights: 100},
		{Level: level, Stage: analysis.Finalist, Predicted: 0.5, Simulated: 0.6, Fights: 100},
		{Level: level, Stage: analysis.Swept, Predicted: 0.1, Simulated: 1, Fights: 100},
		{Level: level, Stage: analysis.Single, Simulated: 0.4, Fights: 100},
	}
	row := func(text string, origin dataset.Origin, strength float64) dataset.Row {
		return dataset.Row{Entry: dataset.Entry{Lineup: lineup(text), Origin: origin}, Label: dataset.Label{Strength: strength}}
	}
	standings := analysis.Standings(small, finds, []dataset.Row{
		row("Ogre, Grunt, Scout", dataset.Random, 0.55),
		row("Ogre*2, Grunt, Scout", dataset.Historical, 0.7),
		row("Ogre, Grunt, Scout", dataset.Mined, 0.1),
		row("Ogre*3, Grunt, Scout", dataset.Random, 0.1),
		row("Ogre, Grunt", dataset.Random, 0.1),
	})
	if s := standings[0]; len(standings) != 1 || s.Best[0].Simulated != 0.6 || s.Single.Simulated != 0.4 || s.Rivals != 2 || s.Beaten != 1 || s.Saturated {
		t.Errorf("got %+v", standings)
	}
	if mean, size := analysis.Gap(finds); math.Abs(mean-0.15) > 1e-9 || math.Abs(size-0.25) > 1e-9 {
		t.Errorf("the gaps of 0.4 and -0.1 came to %v and %v", mean, size)
	}
}

func TestAccuraciesSetTheHardPartsApart(t *testing.T) {
	a := analysis.Accuracies(small, []analysis.Trial{
		{Lineup: lineup("Snail"), Predicted: 0, Simulated: 0},
		{Lineup: lineup("Ogre, Grunt"), Predicted: 0.6, Simulated: 0.5},
		{Lineup: lineup("Ogre, Grunt, Scout"), Predicted: 0.9, Simulated: 0.9},
	})
	if a.All.Lineups != 3 || a.Large.Lineups != 2 || a.Large.Within006 != 0.5 || a.Middle.Lineups != 1 || a.Middle.Within006 != 0 {
		t.Errorf("got %+v", a)
	}
}

func ExampleTraitUsage() {
	g, _ := game.Load("emberwild", game.Options{})
	warriors, _ := g.ParseLineup("Ash Knight, Kite Duelist")
	top := analysis.TraitUsage(g, []analysis.Find{{Lineup: warriors, Stage: analysis.Swept}}, nil)[0]
	fmt.Println(top.Name, top.Mined, top.Verdict)
	// Output: Warrior 1 nerf
}
