package advisor_test

import (
	"context"
	"math"
	"math/bits"
	"slices"
	"sync"

	"github.com/lineuplab/muster/advisor"
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/lobby"
	"github.com/lineuplab/muster/internal/lobby/inventory"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/testkit"
	"github.com/lineuplab/muster/model"
)

// taught returns a model of the default game that has learned, with no fights,
// that gold and trait tiers make a board strong.
var taught = sync.OnceValue(func() *model.Model {
	g := testkit.Must(game.Load("emberwild", game.Options{}))
	examples, byLevel := model.NewExamples(g), model.NewLevelExamples(g)
	for level := 1; level <= g.TeamSize; level++ {
		sampler := dataset.NewSampler(g, nil, nil).AtLevel(level, nil)
		for i := range uint64(1500) {
			l := sampler.Sample(rng.Derive(1, uint64(level), i)).Lineup
			power := 0.0
			for _, u := range l.Units {
				power += math.Sqrt(float64(g.Pieces[u.Piece].Gold(int(u.Star))))
			}
			for _, active := range g.ActiveTraits(l) {
				power += 0.4 * float64(active.Count)
			}
			label := func(par float64) model.Label {
				strength := power * power / (power*power + par*par)
				return model.Label{Strength: strength, Margin: strength - 0.5, Fights: 20}
			}
			examples.Add(l, label(20))
			byLevel.Add(l, level, label(2*float64(level)))
		}
	}
	m := testkit.Must(model.Train(context.Background(), examples, model.TrainOptions{Epochs: 3}))
	m = testkit.Must(model.TrainLevels(context.Background(), byLevel, model.TrainOptions{From: m, Epochs: 5}))
	return m.With("", []model.Find{
		{Lineup: testkit.Must(g.ParseLineup("Ash Knight*2, Reed Witch*2, Tusk Boar")), Strength: 0.2, Fights: 100},
		{Lineup: testkit.Must(g.ParseLineup("Ash Knight, Moon Seer, Sun Wyrm")), Strength: 0.4, Fights: 100},
		{Lineup: testkit.Must(g.ParseLineup("Mud Toad, Tin Gunner")), Strength: 0.1, Fights: 100},
	})
})

// witness is a player that keeps the states in which it had to move.
type witness struct {
	lobby.Player
	states []advisor.State
}

func (w *witness) Move(s advisor.State) (advisor.Move, error) {
	w.states = append(w.states, s)
	return w.Player.Move(s)
}

// realStates returns count states, from fromLevel up, of matches in which the
// advisor and each kind of bot played. It takes one in ten, since those that
// follow one another are much alike.
func realStates(m *model.Model, count, fromLevel int, seed uint64) (states []advisor.State) {
	g, r := m.Game(), rng.New(seed)
	series := lobby.Series{Game: g, Advisor: advisor.New(m)}
	for len(states) < count {
		var players []lobby.Player
		for _, kind := range slices.Repeat(append(lobby.Bots(), lobby.Advisor), 2) {
			players = append(players, &witness{Player: series.Player(kind)})
		}
		testkit.Must(lobby.Play(context.Background(), g, battle.NewEngine(g, 1), players, r.Uint64()))
		for _, player := range players {
			for _, s := range player.(*witness).states {
				if s.Level >= fromLevel && r.IntN(10) == 0 {
					states = append(states, s)
				}
			}
		}
	}
	rng.Shuffle(&r, states)
	return states[:count]
}

// exhaustiveBest tries every purchase and every full board that it leaves. It
// shares nothing with the advisor's search but the rule for merging.
func exhaustiveBest(m *model.Model, s advisor.State, level int) (best float64) {
	g, owned := m.Game(), slices.Concat(s.Board.Units, s.Bench)
	for purchase := range 1 << len(s.Shop) {
		units, gold := slices.Clone(owned), s.Gold
		for i, piece := range s.Shop {
			if purchase>>i&1 == 1 {
				units, gold = inventory.Add(g, units, game.Unit{Piece: piece, Star: 1}), gold-g.Pieces[piece].Cost
			}
		}
		// What was bought is fielded: otherwise a smaller purchase gives that board.
		fresh := inventory.Without(units, owned)
		old := inventory.Without(units, fresh)
		for fielded := range uint(1) << len(old) {
			if bits.OnesCount(fielded)+len(fresh) != s.Level {
				continue
			}
			board, left := game.Lineup{Units: slices.Clone(fresh), Surplus: s.Board.Surplus}, gold
			for i, u := range old {
				if fielded>>i&1 == 1 {
					board.Units = append(board.Units, u)
				} else {
					left += g.SellPrice(u)
				}
			}
			if left >= 0 {
				best = max(best, m.LevelStrength(board, level))
			}
		}
	}
	return best
}
