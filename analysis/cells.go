package analysis

import (
	"slices"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
)

// EitherWay returns a mix as it is met: a board with cells stands as placed or
// mirrored, with equal chance, since no player knows which side to expect.
func EitherWay(g *game.Game, mix game.Mix) (met game.Mix) {
	for _, build := range mix {
		if !build.Lineup.HasCells() {
			met = append(met, build)
			continue
		}
		build.Share /= 2
		met = append(met, build, game.Build{Lineup: battle.Mirror(g, build.Lineup), Share: build.Share})
	}
	return met
}

// Opposition is boards as they are fought: a level's field, or any others.
type Opposition struct {
	Level  game.Level
	Boards game.Mix
	// Builds are those of the level's meta, whose formations a search for cells starts from. There may be none.
	Builds []game.Lineup
}

// Opposition returns the boards that are met, either way round, each standing as
// its archetype does in the level's meta, which may be nil.
func (f Field) Opposition(g *game.Game, meta *Meta) Opposition {
	var builds []game.Lineup
	if meta != nil {
		builds = meta.Mix().Lineups()
	}
	met := slices.Clone(f.Met())
	for i := range met {
		met[i].Lineup = standLike(g, met[i].Lineup, builds)
	}
	return Opposition{f.Level, EitherWay(g, met), builds}
}

// standLike returns a lineup in the formation of the first model that has most of its
// pieces, which is that of its archetype. With no model that has cells, it is as it was.
func standLike(g *game.Game, lineup game.Lineup, models []game.Lineup) game.Lineup {
	nearest, most := game.Lineup{}, -1
	for _, model := range models {
		if shared := sharedPieces(lineup, model); shared > most {
			nearest, most = model, shared
		}
	}
	if !nearest.HasCells() {
		return lineup
	}
	return battle.PlaceLike(g, lineup, nearest)
}

// placed returns a lineup with the cells where a fight would start it, if the game has cells searched.
func (l *Lab) placed(lineup game.Lineup) game.Lineup {
	if !l.Game.Mining.Cells {
		return lineup
	}
	return battle.Place(l.Game, lineup)
}

// arena returns one that searches cells, if the game has them searched, against a mix.
func (l *Lab) arena(target game.Mix, seed uint64) *ga.Arena {
	return &ga.Arena{Game: l.Game, Judge: l.Judge, Target: target, Cells: l.Game.Mining.Cells, Seed: seed}
}

// guide returns the network's win rate against a mix. A model that knows no
// matchups ranks lineups by strength against any.
func (l *Lab) guide(target game.Mix) ga.Fitness {
	if !l.Model.HasMatchups() {
		return l.Model.Strength
	}
	return l.winRateAgainst(target)
}

func (l *Lab) winRateAgainst(target game.Mix) ga.Fitness {
	m, field := l.Model, l.Model.FieldOf(target)
	return func(lineup game.Lineup) float64 { return m.WinRate(lineup, field) }
}
