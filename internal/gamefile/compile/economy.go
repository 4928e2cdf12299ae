package compile

import (
	"math"

	"github.com/lineuplab/muster/internal/fault"
)

// Limits on the shop and the lobby.
const (
	MaxOffers = 10

	maxPlayers = 16
	maxAmount  = 1_000_000 // Of gold, experience, health or copies.
)

func (c *compiler) shop() {
	const tolerance = 0.005
	s := c.file.Shop
	for _, row := range s.Odds {
		sum := 0.0
		for _, chance := range row.Values {
			c.within(row.Place, "a chance (write 25% or 0.25)", chance, 0, 1)
			sum += chance
		}
		if math.Abs(sum-1) > tolerance {
			c.problems.Add(row.Place, "these odds add up to %.4g%%, not 100%%", 100*sum)
		}
	}
	c.count(s.Place, "offers", s.Offers, 0, 1, MaxOffers)
	c.count(s.Place, "reroll", s.Reroll, 0, 1, maxAmount)
	c.count(s.Place, "sell_loss", s.SellLoss, 0, 0, maxAmount)
	c.amounts(s.Place, "stock", s.Stock, 0)
}

func (c *compiler) lobby() {
	l := c.file.Lobby
	c.count(l.Place, "players", l.Players, 0, 2, maxPlayers)
	c.count(l.Place, "health", l.Health, 0, 1, maxAmount)
	c.count(l.Place, "bench", l.Bench, 0, 1, MaxUnits)

	income := l.Income
	c.amounts(income.Place, "rounds", income.Rounds, 0)
	c.amounts(income.Place, "streak", income.Streak, 0)
	c.count(income.Place, "win", income.Win, 0, 0, maxAmount)
	c.count(income.Place, "interest_per", income.InterestPer, 0, 1, maxAmount)
	c.count(income.Place, "max_interest", income.MaxInterest, 0, 0, maxAmount)

	experience := l.Experience
	c.amounts(experience.Place, "levels", experience.Levels, 1)
	c.count(experience.Place, "per_round", experience.PerRound, 0, 0, maxAmount)
	c.count(experience.Place, "price", experience.Price, 0, 1, maxAmount)
	c.count(experience.Place, "amount", experience.Amount, 0, 1, maxAmount)

	c.count(l.Damage.Place, "base", l.Damage.Base, 0, 0, maxAmount)
	c.count(l.Damage.Place, "every", l.Damage.Every, 0, 1, maxAmount)
	c.count(l.Damage.Place, "survivor", l.Damage.Survivor, 0, 0, maxAmount)
}

// amounts checks a list that may be left out, but not left empty.
func (c *compiler) amounts(place fault.Place, what string, list []int, low int) {
	if list != nil && len(list) == 0 {
		c.problems.Add(place, "%s is empty; give it a number, or leave it out", what)
	}
	for _, amount := range list {
		c.count(place, "a number in "+what, &amount, 0, low, maxAmount)
	}
}
