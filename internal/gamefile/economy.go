package gamefile

import "github.com/lineuplab/muster/internal/fault"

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
