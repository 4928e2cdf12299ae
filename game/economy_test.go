package game_test

import (
	"math"
	"strings"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/testkit"
)

const pricedGame = `
format: 1
name: Priced
defaults: {health: 100, attack: 10}
pieces: [{name: A, cost: 10}, {name: B, cost: 20}, {name: C, cost: 40}]
`

func TestDefaultsFollowTheGamesCosts(t *testing.T) {
	g := testkit.Must(game.Parse("priced", []byte(pricedGame), game.Options{}))
	first, last := g.Shop.Odds[0], g.Shop.Odds[2]
	if !g.Shop.Assumed || first[9] != 1 || math.Abs(last[9]+last[19]+last[39]-1) > 1e-12 || last[39] < 0.3 {
		t.Errorf("odds %v", g.Shop.Odds)
	}
	if g.Shop.Reroll != 20 || g.Lobby.Income.Rounds.At(30) != 50 ||
		g.Shop.Stock.At(10) != 30 || g.Shop.Stock.At(40) != 10 {
		t.Errorf("shop %+v, lobby %+v", g.Shop, g.Lobby)
	}
}

func TestTheFileSetsTheEconomy(t *testing.T) {
	source := []byte(pricedGame + "shop: {sell_loss: 3}\nlobby: {income: {win: 0}, damage: {every: 7}}")
	g := testkit.Must(game.Parse("priced", source, game.Options{}))
	if g.SellPrice(game.Unit{Star: 1}) != 10 || g.SellPrice(game.Unit{Star: 2}) != 27 ||
		g.Lobby.Income.Win != 0 || g.Lobby.Damage.Every != 7 {
		t.Errorf("shop %+v, lobby %+v", g.Shop, g.Lobby)
	}
	for section, want := range map[string]string{
		"shop: {reroll: 0}":                  "reroll",
		"lobby: {players: 1}":                "players",
		"lobby: {income: {rounds: []}}":      "rounds is empty",
		"lobby: {experience: {levels: [0]}}": "levels",
	} {
		_, err := game.Parse("priced", []byte(pricedGame+section), game.Options{})
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "priced:6") {
			t.Errorf("%s: got %v", section, err)
		}
	}
}
