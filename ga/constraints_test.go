package ga

import (
	"errors"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
)

const (
	elf game.TraitID = iota
	mage
	rival
)

// plainGame has twelve pieces at 1 gold, then four Elves at 2, three Mages at 3
// and three Rivals at 4.
func plainGame() *game.Game {
	pieces := slices.Concat(
		slices.Repeat([]game.Piece{{Cost: 1}}, 12),
		slices.Repeat([]game.Piece{{Cost: 2, Traits: []game.TraitID{elf}}}, 4),
		slices.Repeat([]game.Piece{{Cost: 3, Traits: []game.TraitID{mage}}}, 3),
		slices.Repeat([]game.Piece{{Cost: 4, Traits: []game.TraitID{rival}}}, 3),
	)
	for id := range pieces {
		pieces[id].Name, pieces[id].MaxStar = fmt.Sprint("P", id), 3
	}
	return newGame(pieces, []game.Trait{
		elf:   {Name: "Elf", Tiers: []int{2, 4}},
		mage:  {Name: "Mage", Tiers: []int{3}},
		rival: {Name: "Rival", Tiers: []int{1}, MaxCount: 1},
	})
}

type (
	traits = []game.TraitCount
	pieces = []game.PieceID
)

func count(trait game.TraitID, n int) game.TraitCount { return game.TraitCount{Trait: trait, Count: n} }

func TestImpossibleConstraintsAreExplained(t *testing.T) {
	cheap := pieces{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}
	tests := []struct {
		constraints game.Constraints
		want        string
	}{
		{game.Constraints{}, "Size: a lineup holds 1 to 16 pieces, but the size is 0"},
		{game.Constraints{Size: 17}, "Size: a lineup holds 1 to 16 pieces, but the size is 17"},
		{game.Constraints{Size: 11, Without: cheap}, "Size: only 10 pieces can be fielded, but the size is 11"},
		{game.Constraints{Size: 1, Gold: -1}, "Gold: the gold limit is -1, but must be positive, or 0 for none"},
		{game.Constraints{Size: 10, Gold: 9}, "Gold: 10 pieces cost at least 10 gold, but the limit is 9"},
		{game.Constraints{Size: 1, Gold: 3, With: pieces{19}},
			"Gold: 1 piece with P19 costs at least 4 gold, but the limit is 3"},
		{game.Constraints{Size: 6, Gold: 13, Traits: traits{count(elf, 2), count(mage, 3)}},
			"Gold: 6 pieces with 2 Elf and 3 Mage cost at least 14 gold, but the limit is 13"},
		{game.Constraints{Size: 8, Traits: traits{count(elf, 6)}},
			"Traits: only 4 pieces have Elf, but the count is 6"},
		{game.Constraints{Size: 8, Traits: traits{count(elf, 4)}, Without: pieces{12}},
			"Traits: only 3 of the 4 pieces with Elf can be fielded, but the count is 4"},
		{game.Constraints{Size: 8, Traits: traits{count(elf, 0)}},
			"Traits: the count for Elf is 0, but must be at least 1"},
		{game.Constraints{Size: 8, Traits: traits{count(rival, 2)}},
			"Traits: Rival switches off above 1 piece, but the count is 2"},
		{game.Constraints{Size: 8, Traits: traits{count(9, 1)}}, "Traits: there is no trait 9: the game has 3"},
		{game.Constraints{Size: 6, Traits: traits{count(elf, 4), count(mage, 3)}},
			"Size: a lineup with 4 Elf and 3 Mage needs 7 pieces, but the size is 6"},
		{game.Constraints{Size: 9, Traits: traits{count(rival, 1)}, Without: cheap},
			"Size: a lineup with 1 Rival holds at most 8 pieces, but the size is 9"},
		{game.Constraints{Size: 16, Traits: traits{count(elf, 4), count(mage, 3)}, With: cheap[:10]},
			"Traits: no lineup of up to 16 pieces was found with 4 Elf, 3 Mage, " +
				"P0, P1, P2, P3, P4, P5, P6, P7, P8 and P9: require fewer traits or lower counts"},
		{game.Constraints{Size: 8, Traits: traits{count(rival, 1)}, With: pieces{19, 20}},
			"With: Rival switches off above 1 piece, but 2 required pieces have it"},
		{game.Constraints{Size: 8, With: pieces{3}, Without: pieces{3}}, "With: P3 is both required and banned"},
		{game.Constraints{Size: 1, With: pieces{3, 4, 3}}, "With: 2 pieces are required, but the size is 1"},
		{game.Constraints{Size: 1, With: pieces{22}}, "With: there is no piece 22: the game has 22 pieces"},
		{game.Constraints{Size: 1, Without: pieces{22}}, "Without: there is no piece 22: the game has 22 pieces"},
	}
	for _, test := range tests {
		// The nil fitness shows that the refusal comes before any search.
		_, err := Mine(t.Context(), plainGame(), nil, test.constraints, Options{})
		var refusal *ConstraintError
		if !errors.As(err, &refusal) {
			t.Errorf("%+v gave %v, want a ConstraintError", test.constraints, err)
		} else if got := refusal.Field + ": " + refusal.Error(); got != test.want {
			t.Errorf("got  %s\nwant %s", got, test.want)
		}
	}
}

// Any lineup is the proof that its own traits and gold can be met together.
func TestConstraintsThatFewLineupsMeetAreFound(t *testing.T) {
	for _, g := range []*game.Game{standardGame(1), randomGame(1, 600, 60, 40)} {
		fitness := ruggedFitness(g, 1)
		anything, random := mustBreeder(t, g, fitness, game.Constraints{Size: 10}), rng.New(1)
		for range 10 {
			drawn := anything.solver.draw(&random)
			proof := drawn.decode(make([]game.Unit, 10))
			var counts game.TraitCounts
			g.CountTraits(proof, &counts)
			c := game.Constraints{Size: 10, Gold: g.Gold(proof)}
			for trait, n := range counts {
				if n > 0 {
					c.Traits = append(c.Traits, count(game.TraitID(trait), int(n)))
				}
			}
			mustMine(t, g, fitness, c, Options{Population: 4, Generations: 2, Restarts: 1, Top: 1})
		}
	}
}

func TestAllOfAHandfulOfLineupsAreReturned(t *testing.T) {
	g := plainGame()
	c := game.Constraints{Size: 7, Gold: 19, Traits: traits{count(elf, 3), count(mage, 3), count(rival, 1)}}
	// Any three of four Elves, with any one of three Rivals, and no gold for a star.
	if finds := mustMine(t, g, ruggedFitness(g, 1), c, Options{Restarts: 2, Top: 20}).Finds; len(finds) != 12 {
		t.Errorf("found %d lineups, want all 12", len(finds))
	}
}

func TestSolverThatReachesItsBoundSaysSo(t *testing.T) {
	solver := mustBreeder(t, plainGame(), nil, game.Constraints{Size: 8}).solver
	solver.effort = 30
	_, verdict := solver.solve(8, solver.space.limit)
	if verdict != undecided || !strings.Contains(solver.space.explain(verdict).Error(), "could not rule one out") {
		t.Errorf("verdict = %v, want undecided and an error that admits it", verdict)
	}
}

func drawGame(t *rapid.T) *game.Game {
	bonds := make([]game.Trait, 4)
	for id := range bonds {
		bonds[id] = game.Trait{Tiers: []int{1, 2}, MaxCount: rapid.IntRange(0, 3).Draw(t, "most")}
	}
	roster := make([]game.Piece, 9)
	for id := range roster {
		roster[id] = game.Piece{
			Cost:    rapid.IntRange(1, 5).Draw(t, "cost"),
			MaxStar: rapid.IntRange(1, 3).Draw(t, "stars"),
		}
		trait := rapid.Map(rapid.IntRange(0, 3), func(n int) game.TraitID { return game.TraitID(n) })
		roster[id].Traits = rapid.SliceOfNDistinct(trait, 1, 3, rapid.ID).Draw(t, "traits")
		if rapid.IntRange(0, 3).Draw(t, "large") == 0 {
			roster[id].ExtraSlots = rapid.IntRange(0, 2).Draw(t, "slots")
			roster[id].ExtraCounts = traits{count(roster[id].Traits[0], rapid.IntRange(0, 2).Draw(t, "counts"))}
		}
	}
	return newGame(roster, bonds)
}

func drawConstraints(t *rapid.T) game.Constraints {
	piece := rapid.Map(rapid.IntRange(0, 8), func(n int) game.PieceID { return game.PieceID(n) })
	trait := rapid.Custom(func(t *rapid.T) game.TraitCount {
		return count(game.TraitID(rapid.IntRange(0, 3).Draw(t, "trait")), rapid.IntRange(1, 3).Draw(t, "count"))
	})
	return game.Constraints{
		Size:    rapid.IntRange(1, 4).Draw(t, "size"),
		Gold:    rapid.IntRange(0, 20).Draw(t, "gold"),
		Traits:  rapid.SliceOfN(trait, 0, 3).Draw(t, "traits"),
		With:    rapid.SliceOfN(piece, 0, 2).Draw(t, "with"),
		Without: rapid.SliceOfN(piece, 0, 2).Draw(t, "without"),
	}
}

func TestMineRefusesExactlyWhatNoLineupMeets(t *testing.T) {
	// rapid takes its seed from a flag, and otherwise from the clock.
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		if err := seed.Set("1"); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, func(rt *rapid.T) {
		g := drawGame(rt)
		fitness := ruggedFitness(g, 1)
		for range 8 {
			c := drawConstraints(rt)
			result, err := Mine(t.Context(), g, fitness, c, Options{Population: 4, Generations: 3, Restarts: 1, Top: 3})
			if legal := len(everyLineup(g, c)); (legal == 0) != errors.As(err, new(*ConstraintError)) {
				rt.Fatalf("%d lineups meet %+v, but the error is %v", legal, c, err)
			} else if legal > 0 {
				checkFinds(rt, g, c, fitness, result.Finds)
			}
		}
	})
}
