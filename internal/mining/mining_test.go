package mining

import (
	"context"
	"errors"
	"slices"
	"testing"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/testkit"
	"github.com/lineuplab/muster/model"
)

var small = testkit.Must(game.Parse("small", testkit.SmallGame, game.Options{}))

func lineup(text string) game.Lineup { return testkit.Must(small.ParseLineup(text)) }

// rule is a judge that says whether a lineup beats an opponent.
type rule func(l, opponent game.Lineup) bool

func (wins rule) Judge(_ context.Context, batch battle.Batch) ([]battle.Outcome, error) {
	outcomes := make([]battle.Outcome, len(batch.Matches))
	for i, match := range batch.Matches {
		if outcomes[i].Result = battle.Loss; wins(batch.Lineups[match.Lineup], batch.Opponents[match.Opponent]) {
			outcomes[i].Result = battle.Win
		}
	}
	return outcomes, nil
}

type silence struct{}

func (silence) Start(string, int) {}
func (silence) Advance(int)       {}

// blindMiner returns one whose network has learned nothing of use, so that only fights can find anything.
func blindMiner(t *testing.T, j battle.Judge) *Miner {
	t.Helper()
	examples := model.NewExamples(small)
	examples.Add(lineup("Scout"), model.Label{Strength: 0.5, Fights: 1})
	m := &Miner{
		Game: small, Judge: j, Pool: []game.Lineup{lineup("Scout"), lineup("Grunt")}, Seed: 1, Workers: 1,
		Models:   Models{Fights: testkit.Must(model.Train(t.Context(), examples, model.TrainOptions{Epochs: 1}))},
		Progress: silence{}, Fields: map[game.Level]analysis.Opposition{},
	}
	for _, level := range small.Mining.Levels {
		m.Fields[level] = analysis.Opposition{Level: level, Boards: game.EvenMix(lineup("Ogre"))}
	}
	return m
}

func TestNearestLevelGoesBySizeThenByGold(t *testing.T) {
	at := func(size, gold int) game.Level { return game.Level{Size: size, Gold: gold} }
	g := &game.Game{Mining: game.Mining{Levels: []game.Level{at(6, 20), at(9, 60), at(9, 100), at(9, 80)}}}
	for asked, want := range map[game.Level]game.Level{
		at(2, 100): at(6, 20), at(8, 20): at(9, 60), at(9, 85): at(9, 80), at(9, 70): at(9, 80), at(9, 0): at(9, 100),
	} {
		if got := NearestLevel(g, asked); got != want {
			t.Errorf("nearest to %v is %v, want %v", asked, got, want)
		}
	}
}

func TestALevelIsRankedByItsFieldAndASizeByThePool(t *testing.T) {
	snail, ogre := lineup("Snail").Units[0].Piece, lineup("Ogre").Units[0].Piece
	m := blindMiner(t, rule(func(l, opponent game.Lineup) bool { return l.Has(snail) == opponent.Has(ogre) }))
	// These leave four sets of pieces, so that the network's choice among them does not matter.
	q := Query{Top: 1, Simulate: true, Constraints: game.Constraints{Size: 3, Gold: 3}}
	for _, unit := range lineup("Archer, Ogre, Shaman, 巫女").Units {
		q.Without = append(q.Without, unit.Piece)
	}
	if got := testkit.Must(m.Mine(t.Context(), q))[0]; got.Simulated.Rate != 1 || got.Field.Fights > 0 {
		t.Errorf("by size, got %+v", got)
	}
	q.ForLevel = true
	if got := testkit.Must(m.Mine(t.Context(), q))[0]; got.Field.Rate != 1 || got.Simulated.Rate != 0 {
		t.Errorf("by level, got %+v", got)
	}
}

func TestPlaceFindsTheOneWinningCellAndChangesNothingElse(t *testing.T) {
	given, winner := lineup("Archer*2+Sword@a1, Ogre@b2"), lineup("Archer*2+Sword@d2").Units[0]
	m := blindMiner(t, rule(func(l, _ game.Lineup) bool { return slices.Contains(l.Units, winner) }))
	got := testkit.Must(m.Place(t.Context(), Placing{Lineup: given}))
	if got.Given.Field.Rate != 0 || got.Placed.Field.Rate != 1 || got.Level != small.Mining.Levels[0] {
		t.Errorf("got %+v", got)
	}
	bare := got.Placed.Lineup.Clone()
	for i := range bare.Units {
		bare.Units[i].Cell = game.Cell{}
	}
	if text := small.Format(bare); text != "Archer*2+Sword, Ogre" {
		t.Errorf("placed %s", text)
	}
}

func TestASearchFitsItsBudgetOrFightsNothing(t *testing.T) {
	ctx, target := t.Context(), lineup("Ogre, Grunt, Archer, Scout")
	mine := func(q Query) func(*Miner, int) error {
		return func(m *Miner, fights int) error {
			q.Size, q.Gold, q.Top, q.Restarts, q.Simulate, q.Fights = 3, 7, 2, 1, true, fights
			_, err := m.Mine(ctx, q)
			return err
		}
	}
	for name, search := range map[string]func(*Miner, int) error{
		"against": mine(Query{Against: &target}),
		"level":   mine(Query{ForLevel: true}),
		"place": func(m *Miner, fights int) error {
			_, err := m.Place(ctx, Placing{Lineup: target, Fights: fights})
			return err
		},
	} {
		for _, fights := range []int{100, 1500, 4000, 15000} {
			var counter judge.Budget
			err := search(blindMiner(t, counter.Before(battle.NewEngine(small, 1))), fights)
			spent := counter.Spent()
			if fights == 100 && (!errors.Is(err, judge.ErrSpent) || spent > 0) {
				t.Errorf("%s with too few fights spent %d, and ended with %v", name, spent, err)
			} else if fights > 100 && (err != nil || spent > fights || spent < fights/2) {
				t.Errorf("%s spent %d of %d fights, and ended with %v", name, spent, fights, err)
			}
		}
	}
}
