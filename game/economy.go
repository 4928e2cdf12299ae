package game

import (
	"cmp"
	"math"
	"slices"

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

// describeEconomy fills in the shop and the lobby. Default amounts of gold are
// for a game whose cheapest piece costs 1, and grow with that cost.
func (g *Game) describeEconomy(shop gamefile.Shop, lobby gamefile.Lobby) {
	var costs []int
	for _, piece := range g.Pieces {
		costs = append(costs, piece.Cost)
	}
	slices.Sort(costs)
	costs = slices.Compact(costs)
	coin := costs[0]
	g.Shop = Shop{
		Odds: g.odds(shop.Odds, costs), Assumed: len(shop.Odds) == 0,
		Offers: or(shop.Offers, 5), Reroll: or(shop.Reroll, 2*coin), SellLoss: or(shop.SellLoss, 0),
		Stock: orSeries(shop.Stock, defaultStock(costs)...),
	}
	income, experience := lobby.Income, lobby.Experience
	g.Lobby = Lobby{
		Players: or(lobby.Players, 8), Health: or(lobby.Health, 100), Bench: or(lobby.Bench, 9),
		Income: Income{
			Rounds: orSeries(income.Rounds, 2*coin, 3*coin, 4*coin, 5*coin), Win: or(income.Win, coin),
			Streak:      orSeries(income.Streak, 0, coin, coin, 2*coin, 3*coin),
			InterestPer: or(income.InterestPer, 10), MaxInterest: or(income.MaxInterest, 5*coin),
		},
		Experience: Experience{
			Levels:   orSeries(experience.Levels, 2, 2, 6, 10, 20, 32, 48, 64, 80),
			PerRound: or(experience.PerRound, 2), Price: or(experience.Price, 4*coin), Amount: or(experience.Amount, 4),
		},
		Damage: Damage{
			Base:     or(lobby.Damage.Base, 1),
			Every:    or(lobby.Damage.Every, 4),
			Survivor: or(lobby.Damage.Survivor, 1),
		},
	}
}

func or(given *int, fallback int) int { return *cmp.Or(given, &fallback) }

func orSeries(given []int, fallback ...int) Series {
	if len(given) == 0 {
		return fallback
	}
	return given
}

// odds returns a row for every level, with a chance for every cost. The costs
// are distinct and in rising order.
func (g *Game) odds(given []gamefile.Numbers, costs []int) (rows [][]float64) {
	dearest := costs[len(costs)-1]
	for level := range max(g.TeamSize, len(given)) {
		if len(given) == 0 {
			rows = append(rows, defaultOdds(float64(level)/float64(max(g.TeamSize-1, 1)), costs))
			continue
		}
		row := given[min(level, len(given)-1)].Values
		rows = append(rows, slices.Concat(row, make([]float64, max(0, dearest-len(row)))))
	}
	return rows
}

// defaultOdds is a binomial curve over the ranks of the costs, whose mean moves
// from the cheapest to just past the middle as progress goes from 0 to 1.
func defaultOdds(progress float64, costs []int) []float64 {
	const finalMean = 0.55
	p := float64(finalMean * progress)
	chances := []float64{1}
	for range costs[1:] {
		chances = append(chances, 0)
		for rank := len(chances) - 1; rank > 0; rank-- {
			chances[rank] = float64(chances[rank]*(1-p)) + float64(chances[rank-1]*p)
		}
		chances[0] *= 1 - p
	}
	row := make([]float64, costs[len(costs)-1])
	for rank, cost := range costs {
		row[cost-1] = chances[rank]
	}
	return row
}

func defaultStock(costs []int) []int {
	const most, fewest = 30, 10
	stock := make([]int, costs[len(costs)-1])
	for rank, cost := range costs {
		stock[cost-1] = most - int(math.Round(float64((most-fewest)*rank)/float64(max(len(costs)-1, 1))))
	}
	return stock
}
