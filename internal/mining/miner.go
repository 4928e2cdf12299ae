// Package mining searches for strong lineups with a network, and has fights confirm
// them. The command line, the service and the stages of a study all mine through
// it, so the same question gets the same answer from each.
package mining

import (
	"context"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/judge/cluster"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/model"
)

// Miner rates and searches the lineups of one game. It is as safe for concurrent
// use as its Judge and its Progress.
type Miner struct {
	Game   *game.Game
	Models Models
	Judge  battle.Judge
	// Pool holds the reference lineups. It may be nil if nothing is to be simulated.
	Pool []game.Lineup
	// Fields holds that of each mined level. It may be nil if none is to be fought.
	Fields map[game.Level]analysis.Opposition
	// Cluster, unless nil, runs the searches of a sweep.
	Cluster  *cluster.Judge
	Seed     uint64
	Workers  int
	Progress analysis.Progress
}

// confirmFights is how many are behind a win rate against an opponent or a field, unless a budget cuts them.
const confirmFights = 1000

// lab returns one for a purpose, with a model as its guide.
func (m *Miner) lab(guide *model.Model, purpose string) *analysis.Lab {
	return &analysis.Lab{
		Game: m.Game, Judge: m.Judge, Model: guide,
		Seed: rng.For(m.Seed, purpose), Workers: m.Workers, Progress: m.Progress,
	}
}

// Options completes the size of a search with the seed of one purpose.
func (m *Miner) Options(size ga.Options, purpose string, keys ...uint64) ga.Options {
	size.Seed, size.Workers = rng.For(m.Seed, purpose, keys...), m.Workers
	return size
}

// search is ga.Mine without the pieces that the game keeps from mining.
func (m *Miner) search(ctx context.Context, f ga.Fitness, c game.Constraints, size ga.Options) ([]game.Lineup, error) {
	result, err := ga.Mine(ctx, m.Game, f, m.minable(c), m.Options(size, "mine"))
	lineups := make([]game.Lineup, len(result.Finds))
	for i, find := range result.Finds {
		lineups[i] = find.Lineup
	}
	return lineups, err
}

// minable adds to some constraints the pieces that the game keeps from mining,
// but for those that they ask for, by name or through a trait.
func (m *Miner) minable(c game.Constraints) game.Constraints {
	unasked := slices.DeleteFunc(slices.Clone(m.Game.Mining.Without), func(piece game.PieceID) bool {
		return slices.Contains(c.With, piece) || slices.ContainsFunc(c.Traits, func(t game.TraitCount) bool {
			return slices.Contains(m.Game.Traits[t.Trait].Pieces, piece) && m.Game.MinedPieces(t.Trait) < t.Count
		})
	})
	c.Without = slices.Concat(c.Without, unasked)
	return c
}
