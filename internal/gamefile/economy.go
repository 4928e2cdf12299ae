package gamefile

import (
	"cmp"
	"math"
	"slices"

	"github.com/lineuplab/muster/internal/fault"
)

// Shop is the shop section.
type Shop struct {
	Place    fault.Place `json:"-"`
	Odds     []Numbers   `json:"odds,omitzero" doc:"A row for each player level: the chance of each cost, adding up to 100%. Default: a curve from cheap to dear."`
	Offers   *int        `json:"offers,omitzero" doc:"Pieces on offer at once, 1 to 10. Default: 5."`
	Reroll   *int        `json:"reroll,omitzero" doc:"Gold for new offers. Default: 2."`
	Stock    []int       `json:"stock,omitzero" doc:"Copies of each piece that all players share, for cost 1, cost 2 and so on. Default: 30 of the cheapest, down to 10."`
	SellLoss *int        `json:"sell_loss,omitzero" doc:"Gold lost in selling a piece of two stars or more, unless it costs 1. Default: 0."`
}

// Lobby is the lobby section.
type Lobby struct {
	Place      fault.Place `json:"-"`
	Players    *int        `json:"players,omitzero" doc:"2 to 16. Default: 8."`
	Health     *int        `json:"health,omitzero" doc:"What a player starts with. Default: 100."`
	Bench      *int        `json:"bench,omitzero" doc:"Units that a player may hold beyond those fielded, 1 to 16. Default: 9."`
	Income     Income      `json:"income,omitzero" doc:"The gold that each round brings."`
	Experience Experience  `json:"experience,omitzero" doc:"How players gain levels. A player fields one unit for each."`
	Damage     Damage      `json:"damage,omitzero" doc:"What a fight costs a player who does not win it."`
}

// Income says what a player earns.
type Income struct {
	Place       fault.Place `json:"-"`
	Rounds      []int       `json:"rounds,omitzero" doc:"Gold in round 1, round 2 and so on; the last goes on. Default: 2, 3, 4, 5."`
	Win         *int        `json:"win,omitzero" doc:"Gold for a win. Default: 1."`
	Streak      []int       `json:"streak,omitzero" doc:"Gold after 1, 2 and more wins or losses in a row; the last goes on. Default: 0, 1, 1, 2, 3."`
	InterestPer *int        `json:"interest_per,omitzero" doc:"The savings that earn 1 gold. Default: 10."`
	MaxInterest *int        `json:"max_interest,omitzero" doc:"Default: 5."`
}

// Experience says how a player gains levels.
type Experience struct {
	Place    fault.Place `json:"-"`
	Levels   []int       `json:"levels,omitzero" doc:"Experience from level 1 to 2, from 2 to 3 and so on; the last goes on. Default: 2, 2, 6, 10, 20, 32, 48, 64, 80."`
	PerRound *int        `json:"per_round,omitzero" doc:"Default: 2."`
	Price    *int        `json:"price,omitzero" doc:"Gold for one purchase of experience. Default: 4."`
	Amount   *int        `json:"amount,omitzero" doc:"The experience in one purchase. Default: 4."`
}

// Damage says what a lost or drawn fight costs.
type Damage struct {
	Place    fault.Place `json:"-"`
	Base     *int        `json:"base,omitzero" doc:"In the first rounds. Default: 1."`
	Every    *int        `json:"every,omitzero" doc:"Rounds from each rise of the base by 1 to the next. Default: 4."`
	Survivor *int        `json:"survivor,omitzero" doc:"For each of the opponent's pieces that still stands. Default: 1."`
}

// Economy is the shop and the lobby, with every key given.
type Economy struct {
	Shop  Shop
	Lobby Lobby
}

// Economy fills in what the file leaves out of the shop and the lobby. The odds get a row for every
// level up to teamSize, with a chance for every cost. Default amounts of gold are for a game whose
// cheapest piece costs 1, and grow with that cost.
func (f *File) Economy(teamSize int) Economy {
	costs := f.costs()
	coin := costs[0]
	shop, lobby := f.Shop, f.Lobby
	shop.Odds = fullOdds(shop.Odds, costs, teamSize)
	orCount(&shop.Offers, 5)
	orCount(&shop.Reroll, 2*coin)
	orSeries(&shop.Stock, defaultStock(costs)...)
	orCount(&shop.SellLoss, 0)

	orCount(&lobby.Players, 8)
	orCount(&lobby.Health, 100)
	orCount(&lobby.Bench, 9)
	orSeries(&lobby.Income.Rounds, 2*coin, 3*coin, 4*coin, 5*coin)
	orCount(&lobby.Income.Win, coin)
	orSeries(&lobby.Income.Streak, 0, coin, coin, 2*coin, 3*coin)
	orCount(&lobby.Income.InterestPer, 10)
	orCount(&lobby.Income.MaxInterest, 5*coin)
	orSeries(&lobby.Experience.Levels, 2, 2, 6, 10, 20, 32, 48, 64, 80)
	orCount(&lobby.Experience.PerRound, 2)
	orCount(&lobby.Experience.Price, 4*coin)
	orCount(&lobby.Experience.Amount, 4)
	orCount(&lobby.Damage.Base, 1)
	orCount(&lobby.Damage.Every, 4)
	orCount(&lobby.Damage.Survivor, 1)
	return Economy{shop, lobby}
}

func orCount(given **int, fallback int) { *given = cmp.Or(*given, &fallback) }

func orSeries(given *[]int, fallback ...int) {
	if len(*given) == 0 {
		*given = fallback
	}
}

// MaxCost is the most gold that one copy of a piece may cost.
const MaxCost = 1000

// cost returns the piece's cost, held to the range that is allowed.
func (p *Piece) cost() int { return int(min(max(p.Cost.At(1), 1), MaxCost)) }

// costs returns those of the pieces, each once and in rising order.
func (f *File) costs() (costs []int) {
	for i := range f.Pieces {
		costs = append(costs, f.Pieces[i].cost())
	}
	slices.Sort(costs)
	return slices.Compact(costs)
}

func fullOdds(given []Numbers, costs []int, teamSize int) []Numbers {
	rows, dearest := make([]Numbers, max(teamSize, len(given))), costs[len(costs)-1]
	for level := range rows {
		if len(given) == 0 {
			rows[level].Values = defaultOdds(float64(level)/float64(max(teamSize-1, 1)), costs)
			continue
		}
		row := given[min(level, len(given)-1)]
		rows[level] = Numbers{slices.Concat(row.Values, make([]float64, max(0, dearest-len(row.Values)))), row.Place}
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
