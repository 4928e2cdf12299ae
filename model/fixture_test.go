package model

import (
	"bytes"
	"context"
	"math"
	"sync"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/testkit"
)

const smallGame = `
format: 1
name: small
traits:
  - {name: Elf, kind: race, tiers: [2, 4]}
  - {name: Orc, kind: race, tiers: [2]}
  - {name: Mage, kind: class, tiers: [2, 3]}
pieces:
  - {name: Ash, cost: 1, traits: [Elf], stats: {health: 500, attack: 50}}
  - {name: Birch, cost: 1, traits: [Elf, Mage], stats: {health: 500, attack: 50}}
  - {name: Cedar, cost: 2, traits: [Elf, Mage], stats: {health: 600, attack: 60}}
  - {name: Dale, cost: 2, traits: [Elf], stats: {health: 600, attack: 60}}
  - {name: Ember, cost: 3, traits: [Orc, Mage], stats: {health: 700, attack: 70}}
  - {name: Flint, cost: 3, traits: [Orc], stats: {health: 700, attack: 70}}
`

func parseGame(tb testing.TB, source string) *game.Game {
	tb.Helper()
	g, err := game.Parse("test", []byte(source), game.Options{})
	if err != nil {
		tb.Fatal(err)
	}
	return g
}

func parseLineup(tb testing.TB, g *game.Game, text string) game.Lineup {
	tb.Helper()
	l, err := g.ParseLineup(text)
	if err != nil {
		tb.Fatal(err)
	}
	return l
}

func randomLineup(g *game.Game, random *rng.Stream, size int) game.Lineup {
	l := game.Lineup{Units: make([]game.Unit, size)}
	for i := range l.Units {
		piece := random.IntN(len(g.Pieces))
		l.Units[i] = game.Unit{Piece: game.PieceID(piece), Star: uint8(1 + random.IntN(g.Pieces[piece].MaxStar))}
	}
	return l
}

// knownStrength is the function that the tests teach. Tiers multiply a
// lineup's power, so no sum over its units alone can fit it.
func knownStrength(g *game.Game, l game.Lineup) float64 {
	var power float64
	for _, unit := range l.Units {
		power += float64(g.Pieces[unit.Piece].Cost+2) * float64(unit.Star)
	}
	for _, active := range g.ActiveTraits(l) {
		power *= 1 + 0.2*float64(g.Traits[active.Trait].Tier(active.Count))
	}
	odds := power / 40
	return 1 / (1 + 1/(odds*odds*odds))
}

// knownExamples labels lineups of up to maxSize units by eight fights each,
// won with the chance that knownStrength gives.
func knownExamples(g *game.Game, count, maxSize int) *Examples {
	const fights = 8
	random := rng.New(1)
	examples := NewExamples(g)
	for range count {
		l := randomLineup(g, &random, maxSize-random.IntN(6))
		strength, wins := knownStrength(g, l), 0.0
		for range fights {
			if random.Float64() < strength {
				wins++
			}
		}
		margin := strength - 0.5 + 0.3*(random.Float64()-0.5)
		examples.Add(l, Label{Strength: wins / fights, Margin: margin, Fights: fights})
	}
	return examples
}

func mustTrain(tb testing.TB, examples *Examples, options TrainOptions) *Model {
	tb.Helper()
	m, err := Train(tb.Context(), examples, options)
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

// roughModel returns a model of the small game that is quick to make.
func roughModel(tb testing.TB) *Model {
	tb.Helper()
	return mustTrain(tb, knownExamples(parseGame(tb, smallGame), 500, 6), TrainOptions{Epochs: 2})
}

// minedLevel is one whose field the tests' models know.
var minedLevel = game.Level{Size: 2, Gold: 6}

var cycleGame = sync.OnceValue(func() *game.Game {
	return testkit.Must(game.Parse("small", []byte(smallGame), game.Options{}))
})

// hands returns rock, paper and scissors as lineups of the small game.
func hands() []game.Lineup {
	var lineups []game.Lineup
	for _, text := range []string{"Ash, Birch", "Cedar, Dale", "Ember, Flint"} {
		lineups = append(lineups, testkit.Must(cycleGame().ParseLineup(text)))
	}
	return lineups
}

// cycleChance is the matchup of a planted game. A unit's cost makes it rock, paper or
// scissors, and stars help against any.
func cycleChance(a, b game.Lineup) float64 {
	logit := 0.0
	for _, ours := range a.Units {
		for _, theirs := range b.Units {
			lead := (3 + cycleGame().Pieces[ours.Piece].Cost - cycleGame().Pieces[theirs.Piece].Cost) % 3
			logit += 0.6*[...]float64{0, 1, -1}[lead] + 0.2*(float64(ours.Star)-float64(theirs.Star))
		}
	}
	return 1 / (1 + math.Exp(-logit))
}

func randomPairs(count int, seed uint64) []game.Lineup {
	lineups, random := make([]game.Lineup, count), rng.New(seed)
	for i := range lineups {
		lineups[i] = randomLineup(cycleGame(), &random, 2)
	}
	return lineups
}

// knownFights has each lineup fight the four that follow it, and win by the given chance.
func knownFights(g *game.Game, lineups []game.Lineup, chance func(a, b game.Lineup) float64) *Fights {
	results, random := game.Results{Lineups: lineups}, rng.New(1, rng.Key("fights"))
	for i := range lineups {
		for j := i + 1; j <= min(i+4, len(lineups)-1); j++ {
			p := chance(lineups[i], lineups[j])
			fight := game.Fight{Lineup: int32(i), Opponent: int32(j), Margin: float32(p - 0.5)}
			if random.Float64() < p {
				fight.Score = 1
			}
			results.Fights = append(results.Fights, fight)
		}
	}
	fights := NewFights(g)
	fights.Add(results)
	return fights
}

// cycleModel has learned the planted game. Its pool is random, the boards of its levels are
// rock, paper and scissors in turn, and its field is mostly scissors.
var cycleModel = sync.OnceValue(func() *Model {
	g, hand := cycleGame(), hands()
	boards := Boards{Pool: randomPairs(1000, 2), Fields: map[game.Level]game.Mix{
		minedLevel: {{Lineup: hand[2], Share: 0.75}, {Lineup: hand[0], Share: 0.25}},
	}}
	for level := range g.TeamSize {
		boards.Levels = append(boards.Levels, hand[level%3:][:1])
	}
	fights := knownFights(g, randomPairs(10_000, 1), cycleChance)
	return testkit.Must(TrainMatchups(context.Background(), fights, boards, TrainOptions{Epochs: 6}))
})

// goldModel is of the default game, with fields as large as a study's. It has learned that
// gold and items win.
func goldModel(items bool) *Model {
	g := testkit.Must(game.Load("emberwild", game.Options{Items: &items}))
	lineups := variedLineups(g, 3000)
	power := func(l game.Lineup) float64 { return float64(g.Gold(l) + 3*l.ItemCount()) }
	fights := knownFights(g, lineups, func(a, b game.Lineup) float64 { return power(a) / (power(a) + power(b)) })
	boards := Boards{Pool: lineups[:1000], Levels: make([][]game.Lineup, g.TeamSize)}
	for _, l := range lineups {
		boards.Levels[len(l.Units)-1] = append(boards.Levels[len(l.Units)-1], l)
	}
	return testkit.Must(TrainMatchups(context.Background(), fights, boards, TrainOptions{Epochs: 3}))
}

func fileOf(tb testing.TB, m *Model) []byte {
	tb.Helper()
	var file bytes.Buffer
	if err := m.Write(&file); err != nil {
		tb.Fatal(err)
	}
	return file.Bytes()
}
