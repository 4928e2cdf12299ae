package advisor_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/advisor"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/lobby/inventory"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/testkit"
)

func state(board, bench, shop string, gold, level int) advisor.State {
	g := taught().Game()
	s := advisor.State{Gold: gold, Level: level, Bench: testkit.Must(g.ParseUnits(bench))}
	s.Board = testkit.Must(g.ParseLineup(board))
	for _, u := range testkit.Must(g.ParseUnits(shop)) {
		s.Shop = append(s.Shop, u.Piece)
	}
	return s
}

// crampedState draws from a few pieces, so that merges, chains of them, full
// benches and empty purses are all common.
func crampedState(g *game.Game, r *rng.Stream) advisor.State {
	s := advisor.State{Gold: r.IntN(3) * r.IntN(6), Level: 1 + r.IntN(g.TeamSize), Health: r.IntN(100)}
	first, kinds := r.IntN(len(g.Pieces)), 1+r.IntN(12)
	piece := func() game.PieceID { return game.PieceID((first + 7*r.IntN(kinds)) % len(g.Pieces)) }
	var units []game.Unit
	for range r.IntN(40) {
		u := game.Unit{Piece: piece(), Star: 1}
		if len(units) < s.Level+g.Lobby.Bench {
			if r.IntN(8) == 0 {
				u.Give(game.ItemID(1 + r.IntN(len(g.Items))))
			}
			units = inventory.Add(g, units, u)
		}
	}
	rng.Shuffle(r, units)
	fielded := min(len(units), max(r.IntN(s.Level+1), len(units)-g.Lobby.Bench))
	s.Board.Units, s.Bench = units[:fielded], units[fielded:]
	for range r.IntN(7) {
		s.Shop = append(s.Shop, piece())
	}
	return s
}

// carryOut follows advice as a player would, and returns the gold that is left.
func carryOut(g *game.Game, s advisor.State, sell []game.Unit, buy []game.PieceID, field game.Lineup) (int, error) {
	t := inventory.Trade{
		Game: g, Units: slices.Concat(s.Board.Units, s.Bench), Shop: slices.Clone(s.Shop), Gold: s.Gold,
	}
	if err := t.Make(sell, buy); err != nil {
		return 0, err
	}
	switch bench := len(inventory.Without(t.Units, field.Units)); {
	case bench+len(field.Units) != len(t.Units):
		return 0, errors.New("fields what it does not own")
	case len(field.Units) != min(s.Level, len(t.Units)):
		return 0, fmt.Errorf("fields %d of %d units", len(field.Units), len(t.Units))
	case bench > g.Lobby.Bench:
		return 0, errors.New("overfills the bench")
	}
	return t.Gold, g.Check(field)
}

func TestAllAdviceCanBeCarriedOut(t *testing.T) {
	a, g, r := advisor.New(taught()), taught().Game(), rng.New(1)
	for range 3000 {
		s := crampedState(g, &r)
		describe := fmt.Sprintf("%s | %s | %v, gold %d, level %d",
			g.Format(s.Board), g.Format(game.Lineup{Units: s.Bench}), s.Shop, s.Gold, s.Level)
		advice := testkit.Must(a.Recommend(s, 5))
		for i, o := range advice.Options {
			if gold, err := carryOut(g, s, o.Sell, o.Buy, o.Lineup); err != nil || gold != o.Gold {
				t.Fatalf("%s: option %+v leaves %d gold: %v", describe, o, gold, err)
			}
			if o.Strength != taught().LevelStrength(o.Lineup, advice.Level) ||
				i > 0 && o.Strength > advice.Options[i-1].Strength {
				t.Fatalf("%s: option %d has the wrong strength or place", describe, i)
			}
		}
		move := testkit.Must(a.Move(s))
		price := map[advisor.Action]int{
			advisor.Reroll: g.Shop.Reroll, advisor.BuyExperience: g.Lobby.Experience.Price,
		}[move.Then]
		if gold, err := carryOut(g, s, move.Sell, move.Buy, move.Field); err != nil || gold < price {
			t.Fatalf("%s: move %+v leaves %d gold: %v", describe, move, gold, err)
		}
	}
}

func TestTheFirstOptionIsTheModelsBest(t *testing.T) {
	a, r := advisor.New(taught()), rng.New(2)
	states := slices.DeleteFunc(realStates(taught(), 150, 1, 3), func(s advisor.State) bool {
		return s.Level+len(s.Bench) > 14
	})
	for len(states) < 1000 {
		if s := crampedState(taught().Game(), &r); len(s.Board.Units)+len(s.Bench) <= 12 {
			states = append(states, s)
		}
	}
	misses := 0
	for _, s := range states {
		advice := testkit.Must(a.Recommend(s, 1))
		if advice.Options[0].Strength < exhaustiveBest(taught(), s, advice.Level) {
			misses++
		}
	}
	if misses > len(states)/100 {
		t.Errorf("%d of %d first options are not the best", misses, len(states))
	}
}

func TestOptions(t *testing.T) {
	g := taught().Game()
	for name, c := range map[string]struct {
		state                advisor.State
		lineup, sell, reason string
		bought               int
	}{
		"a merge": {
			state("Ash Knight", "Ash Knight", "Ash Knight", 1, 1), "Ash Knight*2", "-", "merges a 2-star Ash Knight", 1,
		},
		"a chain of merges": {
			state("Ash Knight*2", "Ash Knight*2, Ash Knight", "Ash Knight, Ash Knight", 2, 1),
			"Ash Knight*3", "-", "merges a 3-star", 2,
		},
		"items and cell": {
			state("Ash Knight@b2", "Ash Knight+Iron Crown", "Ash Knight", 1, 1),
			"Ash Knight*2+Iron Crown@b2", "-", "merges", 1,
		},
		"a sale to pay": {
			state("Ash Knight", "Ash Knight, Mud Toad", "Ash Knight", 0, 1), "Ash Knight*2", "Mud Toad", "merges", 1,
		},
		"no gold":            {state("Ash Knight*2", "", "Sun Wyrm", 0, 2), "Ash Knight*2", "-", "keeps the board", 0},
		"an empty slot":      {state("Moss Giant*2", "Mud Toad", "", 0, 2), "Mud Toad, Moss Giant*2", "-", "", 0},
		"three given":        {state("Mud Toad, Mud Toad", "Mud Toad", "", 0, 2), "Mud Toad*2", "-", "", 0},
		"nothing to be done": {state("-", "", "Sun Wyrm", 1, 3), "-", "-", "nothing to field", 0},
	} {
		o := testkit.Must(advisor.New(taught()).Recommend(c.state, 3)).Options[0]
		if g.Format(o.Lineup) != c.lineup || g.Format(game.Lineup{Units: o.Sell}) != c.sell || len(o.Buy) != c.bought ||
			!strings.Contains(o.Reason, c.reason) {
			t.Errorf("%s: fields %s, sells %v, buys %v, and %s", name, g.Format(o.Lineup), o.Sell, o.Buy, o.Reason)
		}
	}
}

func TestAReasonNamesTheTierThatIsCompleted(t *testing.T) {
	g := taught().Game()
	trait := &g.Traits[testkit.Must(g.FindTrait("Warrior"))]
	s := advisor.State{Level: trait.Tiers[0], Gold: 9, Shop: trait.Pieces[:1]}
	for _, piece := range trait.Pieces[1:s.Level] {
		s.Board.Units = append(s.Board.Units, game.Unit{Piece: piece, Star: 2})
	}
	got := testkit.Must(advisor.New(taught()).Recommend(s, 1)).Options[0].Reason
	if !strings.Contains(got, fmt.Sprintf("%d Warrior", s.Level)) || !strings.HasPrefix(got, "completes ") {
		t.Errorf("the reason is %q", got)
	}
}

func TestAShortBoardIsJudgedAtItsOwnLevel(t *testing.T) {
	advice := testkit.Must(advisor.New(taught()).Recommend(state("Ash Knight*2", "", "Mud Toad, Sun Wyrm", 1, 9), 1))
	if strength := advice.Options[0].Strength; advice.Level != 2 || strength < 0.2 {
		t.Errorf("level %d, strength %v", advice.Level, strength)
	}
}

func TestTargets(t *testing.T) {
	g := taught().Game()
	targets := testkit.Must(advisor.New(taught()).Targets(state("Ash Knight*2", "Reed Witch", "Reed Witch", 0, 1), 3))
	if len(targets) != 1 { // One has none of these pieces, and no early shop sells those of another.
		t.Fatalf("got %d targets", len(targets))
	}
	var lacks []string
	for _, lack := range targets[0].Lacks {
		lacks = append(lacks, fmt.Sprint(g.Pieces[lack.Unit.Piece].Name, " ", lack.Copies, lack.Offered))
	}
	slices.Sort(lacks)
	want := g.Gold(testkit.Must(g.ParseLineup("Reed Witch, Reed Witch, Tusk Boar")))
	if !slices.Equal(lacks, []string{"Reed Witch 2 1", "Tusk Boar 1 0"}) || targets[0].Gold != want {
		t.Errorf("lacks %q, worth %d", lacks, targets[0].Gold)
	}
}

func TestBadStatesNameTheirField(t *testing.T) {
	a := advisor.New(taught())
	for field, s := range map[string]advisor.State{
		"level":  {Level: 11},
		"gold":   {Level: 1, Gold: -1},
		"health": {Level: 1, Health: -1},
		"board":  {Level: 1, Board: game.Lineup{Units: []game.Unit{{Piece: 999, Star: 1}}}},
		"bench":  {Level: 1, Bench: []game.Unit{{}}},
		"shop":   {Level: 1, Shop: []game.PieceID{999}},
	} {
		_, recommend := a.Recommend(s, 1)
		_, targets := a.Targets(s, 1)
		_, move := a.Move(s)
		_, counter := a.RecommendAgainst(context.Background(), nil, s, 1, advisor.Scouting{})
		for _, err := range []error{recommend, targets, move, counter} {
			if bad, ok := errors.AsType[*advisor.FieldError](err); !ok || bad.Field != field || !fault.IsInput(err) {
				t.Errorf("%s: got %v", field, err)
			}
		}
	}
}

func ExampleAdvisor_Recommend() {
	m := taught() // A program would call model.Open.
	g := m.Game()
	board, _ := g.ParseLineup("Ash Knight")
	bench, _ := g.ParseUnits("Ash Knight")
	offer, _ := g.FindPiece("Ash Knight")

	advice, _ := advisor.New(m).Recommend(advisor.State{
		Board: board, Bench: bench, Shop: []game.PieceID{offer}, Gold: 2, Level: 1,
	}, 3)
	for _, option := range advice.Options {
		fmt.Printf("%s: %s\n", g.Format(option.Lineup), option.Reason)
	}
	// Output:
	// Ash Knight*2: merges a 2-star Ash Knight
	// Ash Knight: keeps the board as it is
}
