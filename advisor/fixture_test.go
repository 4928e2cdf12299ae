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

// power makes a board strong by its gold and its trait tiers.
func power(g *game.Game, l game.Lineup) (power float64) {
	for _, u := range l.Units {
		power += math.Sqrt(float64(g.Pieces[u.Piece].Gold(int(u.Star))))
	}
	for _, active := range g.ActiveTraits(l) {
		power += 0.4 * float64(active.Count)
	}
	return power
}

// taught returns a model of the default game that has learned, from made-up fights,
// that the board with more power wins.
var taught = sync.OnceValue(func() *model.Model {
	const perLevel, opponents = 1500, 4
	g, r := testkit.Must(game.Load("emberwild", game.Options{})), rng.New(1)
	var results game.Results
	var boards model.Boards
	for level := 1; level <= g.TeamSize; level++ {
		sampler := dataset.NewSampler(g, nil, nil).AtLevel(level, nil)
		var lineups []game.Lineup
		for i := range uint64(perLevel) {
			lineups = append(lineups, sampler.Sample(rng.Derive(1, uint64(level), i)).Lineup)
		}
		boards.Pool, boards.Levels = append(boards.Pool, lineups[:20]...), append(boards.Levels, lineups[:100])
		results.Lineups = append(results.Lineups, lineups...)
	}
	rng.Shuffle(&r, results.Lineups)
	for i, l := range results.Lineups {
		for j := max(i-opponents, 0); j < i; j++ {
			ratio := power(g, results.Lineups[j]) / power(g, l)
			score := float32(1 / (1 + ratio*ratio))
			results.Fights = append(results.Fights,
				game.Fight{Lineup: int32(i), Opponent: int32(j), Score: score, Margin: score - 0.5})
		}
	}
	fights := model.NewFights(g)
	fights.Add(results)
	m := testkit.Must(model.TrainMatchups(context.Background(), fights, boards, model.TrainOptions{Epochs: 6}))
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
