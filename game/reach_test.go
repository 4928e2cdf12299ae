package game_test

import (
	"bytes"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/testkit"
)

// shopGame has a team of five, and four pieces each of cost 1, 2 and 5, named A1 to D5.
func shopGame(sections string) string {
	source := "format: 1\nname: Shop\nboard: {team_size: 5}\ndefaults: {health: 600, attack: 50}\n" +
		sections + "\npieces:\n"
	for _, cost := range []int{1, 2, 5} {
		for _, letter := range "ABCD" {
			source += fmt.Sprintf("  - {name: %c%d, cost: %d}\n", letter, cost, cost)
		}
	}
	return source
}

const lateFiveCosts = "shop: {odds: [[100%], [70%, 30%], [60%, 40%], [50%, 50%], [49%, 50%, 0, 0, 1%]]}\n"

func TestALevelHoldsWhatItsShopsSupply(t *testing.T) {
	tests := []struct {
		sections, lineup string
		gold             int
		want             bool
	}{
		{lateFiveCosts, "A1*2, B1*2, A2*2, B2*2", 0, true},
		{lateFiveCosts, "A1, B1, C1, A5", 0, false},
		{lateFiveCosts, "A1, B1, C1, D1, A5", 40, true},
		{lateFiveCosts, "A1, B1, C1, D1, A5*2", 40, false},
		{lateFiveCosts, "A1, B1, C1, A5, B5", 40, false}, // Each alone is in reach.
		{lateFiveCosts, "A1, B1, C1, A5, B5", 0, true},   // A player who stays rerolls more.
		{lateFiveCosts, "A1, B1, C1, D1, A5*3", 1_000_000, false},
		{lateFiveCosts + "mining: {reach: 0}", "A5*3, B5*3", 0, true},
		{lateFiveCosts + "mining: {reach: 1%}", "A1, B1, C1, A5, B5", 40, true},
		{lateFiveCosts + "mining: {reach: 1e-300}", "A1, B1, C1, A5", 0, false},
		{"shop: {stock: [9]}", "A1*3", 0, true},
		{"shop: {stock: [8]}", "A1*3", 0, false},
		{"", "A5", 0, false}, // The assumed odds start with the cheapest pieces alone.
	}
	for _, test := range tests {
		g := mustParse(t, shopGame(test.sections))
		l := testkit.Must(g.ParseLineup(test.lineup))
		c := g.AtLevel(game.Level{Size: g.Size(l), Gold: test.gold})
		if got := g.Allows(c, l); got != test.want {
			t.Errorf("with %q, %s for %d gold is allowed: %v, want %v",
				test.sections, test.lineup, test.gold, got, test.want)
		}
		if allocations := testing.AllocsPerRun(5, func() { g.Allows(c, l) }); allocations > 0 {
			t.Errorf("Allows allocates %v times", allocations)
		}
	}
}

func TestRarityIsTheLogOfABinomialTail(t *testing.T) {
	// Level 1 lasts one round, and 2 gold buys one reroll: 10 offers, or 2.5 of each piece.
	g := mustParse(t, shopGame("shop: {stock: [4]}"))
	reach := g.AtLevel(game.Level{Size: 1, Gold: 2}).Reach
	p := 1 - math.Exp(-2.5/4)
	for star, chance := range map[int]float64{1: 1 - math.Exp(-2.5), 2: 4*p*p*p*(1-p) + p*p*p*p} {
		if got, want := reach.Rarity(0, star), int(math.Round(-100*math.Log(chance))); got != want {
			t.Errorf("the rarity at %d stars is %d, want %d", star, got, want)
		}
	}
}

func TestALevelAlwaysAdmitsALineup(t *testing.T) {
	tests := []struct {
		name, sections, lineup string
		gold                   int
	}{
		{"too few pieces on offer", "shop: {odds: [[100%]]}", "A1, B1, C1, D1, A2", 0},
		{"only dear pieces on offer", "shop: {odds: [[0, 0, 0, 0, 100%]]}", "A1, B1, C1", 3},
		{"the cheapest left out", "mining: {without: [A1, B1, C1, D1]}", "A2", 2},
		{"no income", "lobby: {income: {rounds: [0], win: 0, streak: [0]}, experience: {per_round: 0}}", "A1, B1", 0},
		{"the strictest limit", "mining: {reach: 100%}", "A1, B1, C1", 3},
	}
	for _, test := range tests {
		g := mustParse(t, shopGame(test.sections))
		l := testkit.Must(g.ParseLineup(test.lineup))
		if !g.Allows(g.AtLevel(game.Level{Size: g.Size(l), Gold: test.gold}), l) {
			t.Errorf("%s: %s is not allowed", test.name, test.lineup)
		}
	}
}

func TestLevelChanceFollowsTheLobbysRules(t *testing.T) {
	g, late := mustLoad(t, "emberwild"), game.Level{Size: 9, Gold: 60}
	early, last := g.LevelChance(game.Level{Size: 6, Gold: 20}), g.LevelChance(game.Level{Size: 10, Gold: 110})
	if early < 0.95 || last > 0.05 {
		t.Errorf("the first level has the chance %.2f and the last %.2f, want nearly 1 and nearly 0", early, last)
	}
	for _, easier := range []string{"lobby.health=150", "lobby.experience.price=2", "lobby.income.win=4"} {
		if before, after := g.LevelChance(late), mustLoad(t, "emberwild", easier).LevelChance(late); after <= before {
			t.Errorf("with %s the chance goes from %.2f to %.2f, want a rise", easier, before, after)
		}
	}
}

func TestCellsAndReachAreStoredOnlyIfGiven(t *testing.T) {
	plain := mustParse(t, shopGame(""))
	if !plain.Mining.Cells || plain.Mining.Reach != 0.1 || bytes.Contains(plain.Resolved(), []byte("mining")) {
		t.Errorf("the defaults are %+v, stored as %s", plain.Mining, plain.Resolved())
	}
	given := mustParse(t, shopGame("mining: {cells: false, reach: 0}"))
	if stored := mustParse(t, string(given.Resolved())).Mining; stored.Cells || stored.Reach != 0 {
		t.Errorf("cells: false and reach: 0 read back as %+v", stored)
	}
	_, err := game.Parse("g.yaml", []byte(shopGame("mining: {reach: 10}")), game.Options{})
	if err == nil || !strings.Contains(err.Error(), "reach") {
		t.Errorf("reach: 10 gives the error %v", err)
	}
}
