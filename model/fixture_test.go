package model

import (
	"bytes"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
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

func fileOf(tb testing.TB, m *Model) []byte {
	tb.Helper()
	var file bytes.Buffer
	if err := m.Write(&file); err != nil {
		tb.Fatal(err)
	}
	return file.Bytes()
}
