package analysis_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/testkit"
)

var small = testkit.Must(game.Parse("small", testkit.SmallGame, game.Options{}))

func lineup(text string) game.Lineup { return testkit.Must(small.ParseLineup(text)) }

func swept(text string, forced ...string) analysis.Find {
	find := analysis.Find{Rated: analysis.Rated{Lineup: lineup(text)}, Origin: analysis.Swept}
	for _, name := range forced {
		find.Forced = append(find.Forced, testkit.Must(small.FindTrait(name)))
	}
	return find
}

func TestUsageLeavesOutTheSearchesThatForcedIt(t *testing.T) {
	finds := []analysis.Find{
		swept("Ogre, Grunt, Shaman"),
		swept("Ogre, Grunt, Shaman", "Orc"),
		swept("Ogre, Archer, Scout", "Elf"),
		swept("Ogre, Shaman, 巫女", "法师"),
		{Rated: analysis.Rated{Lineup: lineup("Ogre, 巫女")}, Origin: analysis.Finalist},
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
		got := fmt.Sprintf("%.2f of %d, raw %.2f, played %.2f: %s",
			u.Mined, u.Lineups, u.Uncorrected, u.Played, u.Verdict)
		if got != want {
			t.Errorf("%s: %s, want %s", name, got, want)
		}
	}
}

func TestWhatMiningLeavesOutGetsNoVerdict(t *testing.T) {
	source := strings.Replace(string(testkit.SmallGame), "mining:", "mining:\n  without: Archer", 1)
	g := testkit.Must(game.Parse("small", []byte(source), game.Options{}))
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

func TestALevelThatNobodyReachesCountsForLittle(t *testing.T) {
	var finds []analysis.Find
	for text, level := range map[string]game.Level{"Ogre": {Size: 1, Gold: 1}, "Snail": {Size: 1, Gold: 10_000}} {
		for _, origin := range []analysis.FindOrigin{analysis.Swept, analysis.Finalist} {
			rated := analysis.Rated{Lineup: lineup(text)}
			finds = append(finds, analysis.Find{Rated: rated, Level: level, Origin: origin})
		}
	}
	u := analysis.PieceUsage(small, finds, nil)[1]
	got := fmt.Sprintf("%s: %.2f of %d, raw %.2f, top %.2f", u.Name, u.Mined, u.Lineups, u.Uncorrected, u.Top)
	if want := "Snail: 0.02 of 2, raw 0.02, top 0.02"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
