package mining

import (
	"cmp"
	"context"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
)

// Placing says which lineup to find cells for, and against what.
type Placing struct {
	Lineup game.Lineup
	// Against, unless nil, is the lineup to beat, in place of a field.
	Against *game.Lineup
	// Level chooses the field. A Size or Gold of zero is the lineup's own. A Size that is
	// given must be that of a mined level, and all else is matched as by NearestLevel.
	Level game.Level
	// Fights, unless zero, is the most to spend. A search that needs more ends with judge.ErrSpent.
	Fights int
}

// Placement is a lineup before and after a search for its cells.
type Placement struct {
	// Given and Placed have fought the opponent or the field, and not the pool.
	Given, Placed analysis.Rated
	// Level is that of the field, or zero against an opponent.
	Level game.Level
}

// Place keeps a lineup's pieces and items, and searches by fights for its cells.
func (m *Miner) Place(ctx context.Context, p Placing) (Placement, error) {
	opposition, err := m.opposition(p)
	if err != nil {
		return Placement{}, err
	}
	plan, err := afford(p.Fights, func(e effort) (analysis.PlacePlan, int) {
		plan := analysis.PlacePlan{
			Rounds: e.of(6, 1), Generations: e.of(8, 1),
			Trial: e.of(500, leastConfirm), Confirm: e.of(2*confirmFights, leastConfirm),
		}
		return plan, plan.Cost()
	})
	if err != nil {
		return Placement{}, err
	}
	given, placed, err := m.within(p.Fights).lab(nil, "mine place").Place(ctx, p.Lineup, opposition, plan)
	if err != nil {
		return Placement{}, err
	}
	rate := func(c analysis.Counter) analysis.Rated {
		rated := m.Models.Predict(c.Lineup)
		if p.Against == nil {
			rated.Field = c.WinRate
		} else {
			rated.Against, rated.Matchup = c.WinRate, m.Models.matchup(c.Lineup, *p.Against)
		}
		return rated
	}
	return Placement{rate(given), rate(placed), opposition.Level}, nil
}

// opposition returns what a lineup is to be placed against.
func (m *Miner) opposition(p Placing) (analysis.Opposition, error) {
	if p.Against != nil {
		return analysis.Opposition{Boards: game.EvenMix(*p.Against)}, nil
	}
	level := NearestLevel(m.Game, game.Level{
		Size: cmp.Or(p.Level.Size, m.Game.Size(p.Lineup)), Gold: cmp.Or(p.Level.Gold, m.Game.Gold(p.Lineup)),
	})
	field, ok := m.Fields[level]
	switch {
	case !ok:
		return field, fault.Inputf("the study has no fields to place a lineup against; " +
			"name an opponent with --against, or make a study that has them with muster run")
	case p.Level.Size > 0 && p.Level.Size != level.Size:
		return field, fault.Inputf("the study has no field of level %d; the nearest is that of level %d",
			p.Level.Size, level.Size)
	}
	return field, nil
}
