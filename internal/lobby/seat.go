package lobby

import (
	"errors"
	"fmt"
	"slices"

	"github.com/lineuplab/muster/advisor"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/lobby/inventory"
	"github.com/lineuplab/muster/internal/rng"
)

// maxMoves ends a turn, as a real game's clock would.
const maxMoves = 100

// seat is a player and all that they have.
type seat struct {
	player Player
	number int
	finish *Finish
	random rng.Stream

	// units are all that they own, the board's too.
	units                           []game.Unit
	board                           game.Lineup
	offers                          []game.PieceID
	gold, level, experience, health int
	// streak counts wins in a row, or losses as a negative number.
	streak int
}

// shop pays a player's income, and lets them move until they end their turn.
func (m *match) shop(s *seat) error {
	rules := &m.game.Lobby
	s.gold += inventory.Interest(m.game, s.gold) + rules.Income.Rounds.At(m.Rounds)
	if s.streak != 0 {
		s.gold += rules.Income.Streak.At(max(s.streak, -s.streak))
	}
	if m.Rounds > 1 {
		m.gainExperience(s, rules.Experience.PerRound)
	}
	s.offers = m.stock.offer(&s.random, s.level)
	defer func() { m.stock.withdraw(s.offers) }()
	for range maxMoves {
		move, err := s.player.Move(advisor.State{
			Board: s.board, Bench: inventory.Without(s.units, s.board.Units), Shop: slices.Clone(s.offers),
			Gold: s.gold, Level: s.level, Experience: s.experience, Health: s.health,
		})
		if err == nil {
			err = m.apply(s, move)
		}
		if err != nil || move.Then == advisor.End {
			return err
		}
	}
	return nil
}

func (m *match) gainExperience(s *seat, amount int) {
	levels := m.game.Lobby.Experience.Levels
	for s.experience += amount; s.level < m.game.TeamSize && s.experience >= levels.At(s.level); s.level++ {
		s.experience -= levels.At(s.level)
	}
}

// apply makes a move, or says which rule it breaks.
func (m *match) apply(s *seat, move advisor.Move) error {
	g := m.game
	trade := inventory.Trade{Game: g, Units: s.units, Shop: s.offers, Gold: s.gold}
	err := trade.Make(move.Sell, move.Buy)
	s.units, s.offers, s.gold, s.board = trade.Units, trade.Shop, trade.Gold, move.Field
	m.stock.takeBack(trade.Sold...)
	switch bench := len(inventory.Without(s.units, s.board.Units)); {
	case err != nil:
		return err
	case bench+len(s.board.Units) != len(s.units) || len(s.board.Surplus)+len(s.board.Augments) > 0:
		return errors.New("fields what it does not own")
	case g.Size(s.board) > s.level:
		return fmt.Errorf("fields %s at level %d", g.SizeText(g.Size(s.board)), s.level)
	case bench > g.Lobby.Bench:
		return fmt.Errorf("keeps %d units on a bench for %d", bench, g.Lobby.Bench)
	}
	switch move.Then {
	case advisor.Reroll:
		m.stock.withdraw(s.offers)
		s.gold, s.offers = s.gold-g.Shop.Reroll, m.stock.offer(&s.random, s.level)
	case advisor.BuyExperience:
		s.gold -= g.Lobby.Experience.Price
		m.gainExperience(s, g.Lobby.Experience.Amount)
	}
	if s.gold < 0 {
		return fmt.Errorf("cannot afford to %s", move.Then)
	}
	return nil
}
