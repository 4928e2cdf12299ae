package analysis

import (
	"cmp"
	"context"
	"slices"

	"github.com/lineuplab/muster/analysis/internal/equilibrium"
	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/model"
)

// mostCandidates is how many lineups of a level are solved for at once. The others
// that have been tried do worst against the mix, and a search may find them again.
const mostCandidates = 600

// candidates are the lineups of one level that a network solves the game over.
type candidates struct {
	lab     *Lab
	level   game.Level
	limits  game.Constraints
	habits  *ga.Habits
	varier  *ga.Varier
	random  rng.Stream
	lineups []game.Lineup
	// held has those lineups, and tried every one that has been among them.
	held, tried game.Set
}

func (l *Lab) newCandidates(purpose string, level game.Level) (c *candidates, err error) {
	c = &candidates{
		lab: l, level: level, limits: l.constraints(level), habits: ga.LearnHabits(l.Game, l.Pool, level),
		random: rng.New(l.levelSeed(purpose, level)),
	}
	c.varier, err = ga.NewVarier(l.Game, c.limits, c.habits, c.random.Uint64())
	return c, err
}

func (c *candidates) isEmpty() bool { return c.lineups == nil }

// admit adds those of some lineups that are legal and new.
func (c *candidates) admit(lineups ...game.Lineup) {
	g := c.lab.Game
	for _, lineup := range lineups {
		if g.Check(lineup) == nil && g.Allows(c.limits, lineup) && c.held.Add(lineup) {
			c.lineups = append(c.lineups, lineup)
			c.tried.Add(lineup)
		}
	}
}

// solve returns their softened equilibrium at a temperature, by the lab's network, the most played
// first. It drops the least played of too many candidates.
func (c *candidates) solve(softness float64) game.Mix {
	codes := c.lab.Model.EncodeAll(c.lineups)
	table, all := equilibrium.NewTable(len(codes)), model.NewField(codes, nil)
	for i := range codes {
		all.Matchups(&codes[i], table.Row(i))
	}
	mix := mixOf(c.lineups, table.Soften(softness))
	if len(mix) > mostCandidates {
		c.lineups, c.held = nil, game.Set{}
		c.admit(mix[:mostCandidates].Lineups()...)
	}
	return mix
}

// mixOf pairs lineups with their shares, the most played first.
func mixOf(lineups []game.Lineup, shares []float64) game.Mix {
	mix := make(game.Mix, len(lineups))
	for i := range mix {
		mix[i] = game.Build{Lineup: lineups[i], Share: shares[i]}
	}
	slices.SortStableFunc(mix, func(a, b game.Build) int { return cmp.Compare(b.Share, a.Share) })
	return mix
}

// respond admits a network's best responses to a mix: for every trait, and with none forced.
func (c *candidates) respond(ctx context.Context, mix game.Mix, size ga.Options) error {
	size.Seed, size.Habits, size.Workers = c.random.Uint64(), c.habits, 1 // The levels already fill the cores.
	searches, err := ga.Sweep(ctx, c.lab.Game, c.lab.winRateAgainst(mix), []game.Level{c.level}, size, nil)
	for _, search := range searches {
		for _, find := range search.Finds {
			c.admit(find.Lineup)
		}
	}
	return err
}

// climb admits the best ends of short climbs from lineups of a mix. They cost far less
// than a search from nothing, and fill in the builds around each archetype.
func (c *candidates) climb(mix game.Mix, starts, steps int) {
	winRate := c.lab.winRateAgainst(mix)
	for _, at := range mix.Spread(starts, c.random.Float64()) {
		best, most := mix[at].Lineup, 0.0
		for range steps {
			if child, ok := c.varier.Vary(best); ok {
				if rate := winRate(child); rate > most && !c.held.Has(child) {
					best, most = child, rate
				}
			}
		}
		c.admit(best)
	}
}

// around draws lineups from a mix in no order, and changes most of them a little.
func (c *candidates) around(mix game.Mix, count int) []game.Lineup {
	const unchangedOneIn = 3
	lineups := make([]game.Lineup, count)
	for i, at := range mix.Spread(count, c.random.Float64()) {
		lineups[i] = mix[at].Lineup
		if child, ok := c.varier.Vary(lineups[i]); ok && c.random.IntN(unchangedOneIn) > 0 {
			lineups[i] = child
		}
	}
	rng.Shuffle(&c.random, lineups)
	return lineups
}
