package ga

import (
	"cmp"
	"context"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
)

// Arena judges lineups by their fights against a target, and searches by that. It is not safe
// for concurrent use. The same arena, asked the same things, gives the same answers.
type Arena struct {
	Game   *game.Game
	Judge  battle.Judge
	Target game.Mix
	// Varier, unless nil, changes pieces and items.
	Varier *Varier
	// Guide, unless nil, chooses which of the varier's changes are worth a fight.
	Guide Fitness
	// Cells has units placed, and moved.
	Cells bool
	Seed  uint64

	draws uint64
	// met holds the lineups that have been bred, so that none is tried twice.
	met game.Set
}

// Contender is a lineup, with the sums of its fights against a target.
type Contender struct {
	Lineup game.Lineup
	// Wins counts a draw as half, and Margin adds up the leads in surviving health.
	Wins, Margin float64
	Fights       int
}

// byPromise puts the better record first. It counts the health margin beside
// the wins, since that shows progress even while every fight is lost, or won.
func byPromise(a, b Contender) int {
	return cmp.Compare((b.Wins+b.Margin)/float64(b.Fights), (a.Wins+a.Margin)/float64(a.Fights))
}

// ByWins orders records of the same fights: the most wins first, and of equal ones that with
// the most health left.
func ByWins(a, b Contender) int {
	return cmp.Or(cmp.Compare(b.Wins, a.Wins), cmp.Compare(b.Margin, a.Margin))
}

func (a *Arena) nextStream() rng.Stream {
	a.draws++
	return rng.New(a.Seed, a.draws)
}

// Measure has each lineup fight the target, on seeds that nothing was chosen on.
func (a *Arena) Measure(ctx context.Context, lineups []game.Lineup, fights int) ([]Contender, error) {
	measured := contenders(lineups)
	return measured, a.challenge(ctx, fights, measured)
}

func contenders(lineups []game.Lineup) []Contender {
	all := make([]Contender, len(lineups))
	for i, l := range lineups {
		all[i].Lineup = l
	}
	return all
}

// challenge adds some fights to the record of every contender of some groups. All
// meet the same opponents on the same seeds, so that luck does less to their
// order, and the opponents are spread evenly over the target's shares.
func (a *Arena) challenge(ctx context.Context, fights int, groups ...[]Contender) error {
	batch, random := battle.Batch{Opponents: a.Target.Lineups()}, a.nextStream()
	opponents, seed := a.Target.Spread(fights, random.Float64()), random.Uint64()
	var all []*Contender
	for _, group := range groups {
		for i := range group {
			for fight, opponent := range opponents {
				batch.Matches = append(batch.Matches, battle.Match{
					Lineup: int32(len(all)), Opponent: int32(opponent), Seed: battle.SeriesSeed(seed, fight),
				})
			}
			all, batch.Lineups = append(all, &group[i]), append(batch.Lineups, group[i].Lineup)
		}
	}
	if batch.Matches == nil {
		return nil
	}
	outcomes, err := battle.Decide(ctx, a.Judge, batch)
	for i, outcome := range outcomes {
		c := all[i/fights]
		c.Wins, c.Margin, c.Fights = c.Wins+outcome.Result.Score(), c.Margin+float64(outcome.Margin), c.Fights+1
	}
	return err
}

// broodSize is how many children a lineup has in each generation.
const broodSize = 8

// brood returns new lineups near a parent. Under tight constraints there may be few, or none.
func (a *Arena) brood(parent game.Lineup) (children []Contender) {
	const triesEach = 3
	random := a.nextStream()
	for try := 0; try < triesEach*broodSize && len(children) < broodSize; try++ {
		child, ok := parent, false
		switch {
		case a.Cells && (a.Varier == nil || random.IntN(2) == 0):
			child, ok = Shuffle(a.Game, parent, &random), true
		case a.Varier != nil:
			child, ok = a.variant(parent)
		}
		if ok && a.met.Add(child) {
			children = append(children, Contender{Lineup: child})
		}
	}
	return children
}

// variant returns the new lineup that the guide likes best of a few, or else any.
func (a *Arena) variant(parent game.Lineup) (best game.Lineup, found bool) {
	const drafts = 16
	most := 0.0
	for range drafts {
		draft, ok := a.Varier.Vary(parent)
		if !ok {
			break
		} else if a.Cells {
			draft = battle.PlaceLike(a.Game, draft, parent)
		}
		if a.met.Has(draft) {
			continue
		} else if a.Guide == nil {
			return draft, true
		}
		if fitness := a.Guide(draft); !found || fitness > most {
			best, most, found = draft, fitness, true
		}
	}
	return best, found
}

// enter returns lineups as they start a search: placed, if the arena moves units.
func (a *Arena) enter(lineups []game.Lineup) []Contender {
	entrants := contenders(lineups)
	for i := range entrants {
		if a.Cells {
			entrants[i].Lineup = battle.Place(a.Game, entrants[i].Lineup)
		}
		a.met.Add(entrants[i].Lineup)
	}
	return entrants
}
