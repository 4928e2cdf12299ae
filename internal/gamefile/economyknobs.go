package gamefile

import (
	"math"
	"slices"
	"strconv"
)

// IsEconomy reports whether a path is in the shop or the lobby, which no fight reads.
func IsEconomy(path string) bool {
	kind := foldParts(path)[0]
	return kind == "shop" || kind == "lobby"
}

// economyGroups returns a knob for every number of the shop and the lobby, given or not.
// Setting one writes only that key into the file, so the others still follow their defaults.
func (k Knobs) economyGroups() []*knobGroup {
	now := k.file.Economy(k.teamSize)
	shop, given := &knobGroup{kind: "shop"}, &k.file.Shop
	for level, row := range now.Shop.Odds {
		shop.add(Knob{
			key: "odds." + strconv.Itoa(level+1), Values: roundChances(row.Values), levels: len(row.Values), growth: 1,
			set: func(values []float64) {
				given.Odds = now.Shop.Odds
				given.Odds[level].Values = values
			},
		})
	}
	shop.addCount("offers", now.Shop.Offers, &given.Offers)
	shop.addCount("reroll", now.Shop.Reroll, &given.Reroll)
	shop.addSeries("stock", now.Shop.Stock, &given.Stock)
	shop.addCount("sell_loss", now.Shop.SellLoss, &given.SellLoss)

	lobby, l, own := &knobGroup{kind: "lobby"}, now.Lobby, &k.file.Lobby
	lobby.addCount("players", l.Players, &own.Players)
	lobby.addCount("health", l.Health, &own.Health)
	lobby.addCount("bench", l.Bench, &own.Bench)
	lobby.addSeries("income.rounds", l.Income.Rounds, &own.Income.Rounds)
	lobby.addCount("income.win", l.Income.Win, &own.Income.Win)
	lobby.addSeries("income.streak", l.Income.Streak, &own.Income.Streak)
	lobby.addCount("income.interest_per", l.Income.InterestPer, &own.Income.InterestPer)
	lobby.addCount("income.max_interest", l.Income.MaxInterest, &own.Income.MaxInterest)
	lobby.addSeries("experience.levels", l.Experience.Levels, &own.Experience.Levels)
	lobby.addCount("experience.per_round", l.Experience.PerRound, &own.Experience.PerRound)
	lobby.addCount("experience.price", l.Experience.Price, &own.Experience.Price)
	lobby.addCount("experience.amount", l.Experience.Amount, &own.Experience.Amount)
	lobby.addCount("damage.base", l.Damage.Base, &own.Damage.Base)
	lobby.addCount("damage.every", l.Damage.Every, &own.Damage.Every)
	lobby.addCount("damage.survivor", l.Damage.Survivor, &own.Damage.Survivor)
	return []*knobGroup{shop, lobby}
}

// roundChances keeps six decimals, so that the default odds can be read and typed.
func roundChances(chances []float64) []float64 {
	rounded := slices.Clone(chances)
	for i := range rounded {
		rounded[i] = math.Round(rounded[i]*1e6) / 1e6
	}
	return rounded
}

// addCount adds a knob whose value is now, and which is written to given.
func (g *knobGroup) addCount(key string, now *int, given **int) {
	g.addWhole(key, []int{*now}, func(values []int) { *given = &values[0] })
	g.knobs[len(g.knobs)-1].single = true
}

// addSeries is addCount for a list.
func (g *knobGroup) addSeries(key string, now []int, given *[]int) {
	g.addWhole(key, now, func(values []int) { *given = values })
}

func (g *knobGroup) addWhole(key string, now []int, set func([]int)) {
	g.add(Knob{
		key: key, Values: convert[float64](now), levels: len(now), growth: 1, flat: true, whole: true,
		set: func(values []float64) { set(convert[int](values)) },
	})
}

func convert[To, From int | float64](numbers []From) []To {
	converted := make([]To, len(numbers))
	for i, number := range numbers {
		converted[i] = To(number)
	}
	return converted
}
