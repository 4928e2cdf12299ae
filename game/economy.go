package game

import (
	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/gamefile/compile"
)

// MaxOffers is the most pieces that a shop may offer at once.
const MaxOffers = compile.MaxOffers

// Series is a number for each of 1, 2 and so on. Its last goes on for ever.
type Series []int

// At returns the number for n, which is at least 1.
func (s Series) At(n int) int { return s[min(n, len(s))-1] }

// Shop says what players are offered, and at what price.
type Shop struct {
	// Odds[level-1][cost-1] is the chance that one offer has that cost. There is
	// a row for every level up to the team size.
	Odds [][]float64
	// Assumed says that the game file gives no odds, so that these are defaults.
	Assumed bool
	Offers  int
	Reroll  int
	// Stock is the copies of each piece that all players share, by cost.
	Stock Series
	// SellLoss is explained by Game.SellPrice.
	SellLoss int
}

// odds returns the row of a level, or the last for one above it.
func (s *Shop) odds(level int) []float64 { return s.Odds[min(level, len(s.Odds))-1] }

// Lobby holds the rules of a whole match between players.
type Lobby struct {
	Players, Health, Bench int
	Income                 Income
	Experience             Experience
	Damage                 Damage
}

// Income says what a player earns at the start of a round.
type Income struct {
	Rounds Series
	Win    int
	// Streak is by the number of wins, or of losses, in a row.
	Streak Series
	// Each InterestPer of savings earns 1, up to MaxInterest.
	InterestPer, MaxInterest int
}

// Experience says how a player gains levels, each of which fields one unit.
type Experience struct {
	// Levels is what it takes to leave each level.
	Levels   Series
	PerRound int
	// Price buys Amount.
	Price, Amount int
}

// Damage says what a fight costs a player who does not win it: Base, 1 more
// after each Every rounds, and Survivor for each opposing piece that stands.
type Damage struct{ Base, Every, Survivor int }

// SellPrice returns what the shop pays for a unit: its gold, less the shop's
// SellLoss if it has two stars or more and does not cost 1.
func (g *Game) SellPrice(u Unit) int {
	piece := &g.Pieces[u.Piece]
	if u.Star == 1 || piece.Cost == 1 {
		return piece.Gold(int(u.Star))
	}
	return max(0, piece.Gold(int(u.Star))-g.Shop.SellLoss)
}

func (g *Game) describeEconomy(file *gamefile.File) {
	full := file.Economy(g.TeamSize)
	shop, lobby := full.Shop, full.Lobby
	g.Shop = Shop{
		Assumed: len(file.Shop.Odds) == 0,
		Offers:  *shop.Offers, Reroll: *shop.Reroll, Stock: shop.Stock, SellLoss: *shop.SellLoss,
	}
	for _, row := range shop.Odds {
		g.Shop.Odds = append(g.Shop.Odds, row.Values)
	}
	income, experience := lobby.Income, lobby.Experience
	g.Lobby = Lobby{
		Players: *lobby.Players, Health: *lobby.Health, Bench: *lobby.Bench,
		Income:     Income{income.Rounds, *income.Win, income.Streak, *income.InterestPer, *income.MaxInterest},
		Experience: Experience{experience.Levels, *experience.PerRound, *experience.Price, *experience.Amount},
		Damage:     Damage{*lobby.Damage.Base, *lobby.Damage.Every, *lobby.Damage.Survivor},
	}
}
