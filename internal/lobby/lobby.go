// Package lobby plays whole matches: players buy from a shared stock, earn gold
// and levels, and fight one another until one is left. The game file sets the
// rules, and every move is checked against them.
package lobby

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/lineuplab/muster/advisor"
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/parallel"
	"github.com/lineuplab/muster/internal/rng"
)

// maxRounds ends a match in which nobody takes damage. Health then decides.
const maxRounds = 200

// Player decides for a seat. An *advisor.Advisor is one.
type Player interface {
	Move(advisor.State) (advisor.Move, error)
}

// Finish is how a player's match ended.
type Finish struct {
	// Placement is 1 for the winner.
	Placement int
	// Round is the last that they fought, and Lineup what they fielded in it.
	Round  int
	Lineup game.Lineup
}

// Result is a match that was played.
type Result struct {
	// Finishes is in the order of the players.
	Finishes       []Finish
	Rounds, Fights int
}

type match struct {
	game   *game.Game
	stock  *stock
	random rng.Stream
	// alive is in the order in which the players shop, and then fight in pairs.
	alive []*seat
	Result
}

func newMatch(g *game.Game, players []Player, seed uint64) *match {
	m := &match{
		game: g, stock: newStock(g), random: rng.New(seed), Result: Result{Finishes: make([]Finish, len(players))},
	}
	for i, player := range players {
		m.alive = append(m.alive, &seat{
			player: player, number: i + 1, finish: &m.Finishes[i], random: rng.New(seed, uint64(i)),
			level: 1, health: g.Lobby.Health,
		})
	}
	return m
}

// Play plays one match between two or more players.
func Play(ctx context.Context, g *game.Game, judge battle.Judge, players []Player, seed uint64) (Result, error) {
	m := newMatch(g, players, seed)
	err := playTogether(ctx, judge, []*match{m}, 1, func(int) {})
	return m.Result, err
}

// playTogether keeps matches in step, so that a judge gets all their fights of a
// round as one batch. It tells played of those that end.
func playTogether(ctx context.Context, judge battle.Judge, matches []*match, workers int, played func(int)) error {
	for going := slices.Clone(matches); len(going) > 0; {
		if err := playRound(ctx, judge, going, workers); err != nil {
			return err
		}
		before := len(going)
		going = slices.DeleteFunc(going, func(m *match) bool { return len(m.alive) == 0 })
		played(before - len(going))
	}
	return nil
}

func playRound(ctx context.Context, judge battle.Judge, matches []*match, workers int) error {
	prepare := func(_, i int) error { return matches[i].prepare() }
	if err := parallel.For(ctx, workers, len(matches), prepare); err != nil {
		return err
	}
	var batch battle.Batch
	for _, m := range matches {
		m.pair(&batch)
	}
	outcomes, err := battle.Decide(ctx, judge, batch)
	if err != nil {
		return err
	}
	for _, m := range matches {
		outcomes = m.conclude(outcomes)
	}
	return nil
}

// prepare begins a round, and has every player shop.
func (m *match) prepare() error {
	m.Rounds++
	rng.Shuffle(&m.random, m.alive)
	for _, s := range m.alive {
		if err := m.shop(s); err != nil {
			return fmt.Errorf("round %d: player %d %w", m.Rounds, s.number, err)
		}
		s.finish.Round, s.finish.Lineup = m.Rounds, s.board
	}
	return nil
}

// pair adds the round's fights to a batch. An odd one out meets a copy of the
// first player's board, whose owner risks nothing.
func (m *match) pair(batch *battle.Batch) {
	for i := 0; i < len(m.alive); i += 2 {
		at := int32(len(batch.Matches))
		batch.Lineups = append(batch.Lineups, m.alive[i].board)
		batch.Opponents = append(batch.Opponents, m.alive[(i+1)%len(m.alive)].board)
		batch.Matches = append(batch.Matches, battle.Match{Lineup: at, Opponent: at, Seed: m.random.Uint64()})
	}
}

// conclude ends a round with the first of some outcomes, and returns the rest.
func (m *match) conclude(outcomes []battle.Outcome) []battle.Outcome {
	fights := (len(m.alive) + 1) / 2
	for i, s := range m.alive {
		outcome := outcomes[i/2]
		if i%2 == 0 {
			m.settle(s, outcome.Result, outcome.Standing[1])
		} else {
			m.settle(s, -outcome.Result, outcome.Standing[0])
		}
	}
	m.eliminate(func(s *seat) bool { return s.health <= 0 })
	if len(m.alive) == 1 || m.Rounds == maxRounds {
		m.eliminate(func(*seat) bool { return true })
	}
	m.Fights += fights
	return outcomes[fights:]
}

// settle applies a fight that left standing of the opponent's pieces alive.
// A draw costs both players, and ends their streaks.
func (m *match) settle(s *seat, result battle.Result, standing uint8) {
	rules := &m.game.Lobby
	switch result {
	case battle.Win:
		s.streak, s.gold = max(s.streak, 0)+1, s.gold+rules.Income.Win
		return
	case battle.Loss:
		s.streak = min(s.streak, 0) - 1
	default:
		s.streak = 0
	}
	s.health -= rules.Damage.Base + (m.Rounds-1)/rules.Damage.Every + int(standing)*rules.Damage.Survivor
}

// eliminate places the players who are out, by their health, and returns their
// units to the stock.
func (m *match) eliminate(isOut func(*seat) bool) {
	slices.SortStableFunc(m.alive, func(a, b *seat) int { return cmp.Compare(b.health, a.health) })
	for last := len(m.alive) - 1; last >= 0 && isOut(m.alive[last]); last-- {
		s := m.alive[last]
		s.finish.Placement, m.alive = last+1, m.alive[:last]
		m.stock.takeBack(s.units...)
	}
}
