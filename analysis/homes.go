package analysis

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/parallel"
	"github.com/lineuplab/muster/internal/rng"
)

// A home is a good lineup in which a piece or a tier belongs.
type home struct {
	lineup game.Lineup
	level  game.Level
	// built is the tier that it was mined for. It is zero for a level's free search.
	built Part
}

const (
	// homeLevels is how many levels a piece or tier is valued at: the cheapest
	// that can field it. Among richer lineups it makes ever less difference.
	homeLevels = 3
	// largestShare is the most of a level's gold that one unit may take.
	largestShare = 0.45
)

var homeSearch = ga.Options{Population: 16, Generations: 20, Restarts: 1}

func (l *Lab) mined(piece game.PieceID) bool { return !slices.Contains(l.Game.Mining.Without, piece) }

// mineOnly searches among the lineups that pass a test, on one worker. It
// returns none if the constraints cannot be met.
func (l *Lab) mineOnly(
	ctx context.Context, c game.Constraints, options ga.Options, passes func(game.Lineup) bool,
) ([]ga.Find, error) {
	const damping = 1e-3 // Leaves the search a slope to follow among the others.
	options.Workers = 1
	result, err := ga.Mine(ctx, l.Game, func(lineup game.Lineup) float64 {
		if passes(lineup) {
			return damping + (1-damping)*l.Model.Strength(lineup)
		}
		return damping * l.Model.Strength(lineup)
	}, c, options)
	if errors.As(err, new(*ga.ConstraintError)) {
		return nil, nil
	}
	return slices.DeleteFunc(result.Finds, func(f ga.Find) bool { return !passes(f.Lineup) }), err
}

// mineHomes returns each lineups for every level, and as many at each level
// for each tier of each trait, with just the count that it takes.
func (l *Lab) mineHomes(ctx context.Context, each int) ([]home, error) {
	var wanted []home
	for _, level := range l.Game.Mining.Levels {
		wanted = append(wanted, home{level: level})
		for id, trait := range l.Game.Traits {
			for tier := range trait.Tiers {
				wanted = append(wanted, home{level: level, built: Part{Subject{Trait, id}, tier + 1}})
			}
		}
	}
	l.start("Finding where each piece belongs", len(wanted))
	found := make([][]home, len(wanted))
	err := parallel.For(ctx, l.Workers, len(wanted), func(_, job int) error {
		defer l.advance(1)
		h, size := wanted[job], homeSearch
		size.Top = each
		c, exact := l.constraints(h.level), func(game.Lineup) bool { return true }
		if h.built.Step > 0 {
			need := game.TraitCount{
				Trait: game.TraitID(h.built.ID), Count: l.Game.Traits[h.built.ID].Tiers[h.built.Step-1],
			}
			c.Traits = []game.TraitCount{need}
			exact = func(lineup game.Lineup) bool { return l.justReaches(lineup, need) }
		}
		finds, err := l.mineOnly(ctx, c, l.options(size, h.level, l.seed("homes", uint64(job))), exact)
		for _, find := range finds {
			found[job] = append(found[job], home{find.Lineup, h.level, h.built})
		}
		return err
	})
	return slices.Concat(found...), err
}

// justReaches reports whether a mined lineup has the tier that starts at a count,
// and would lose it with any one member.
func (l *Lab) justReaches(lineup game.Lineup, tier game.TraitCount) bool {
	count, least := 0, math.MaxInt
	for i := range lineup.Units {
		if unit := &lineup.Units[i]; l.Game.HasTrait(unit, tier.Trait) {
			own := max(l.Game.Pieces[unit.Piece].Count(tier.Trait), 1) // An emblem counts once.
			count, least = count+own, min(least, own)
		}
	}
	trait := &l.Game.Traits[tier.Trait]
	return trait.Tier(count) == trait.Tier(tier.Count) && count-least < tier.Count
}

// contrasts returns the ways in which a part is valued. There are none if it
// cannot be fielded, or nothing of its cost can replace it.
func (l *Lab) contrasts(part Part, homes []home) (contrasts []contrast) {
	r := rng.New(l.seed("contrasts", part.keys()...))
	for _, h := range atCheapestLevels(l.homesOf(part, homes)) {
		var dropped *game.TraitID
		if part.Kind == Piece {
			h.lineup = l.moveIn(h.lineup, game.Unit{Piece: game.PieceID(part.ID), Star: uint8(part.Step)})
		} else {
			dropped = new(game.TraitID(part.ID))
		}
		var places []int
		for i := range h.lineup.Units {
			unit := &h.lineup.Units[i]
			if dropped == nil && int(unit.Piece) == part.ID || dropped != nil && l.Game.HasTrait(unit, *dropped) {
				places = append(places, i)
			}
		}
		if c, ok := l.replacing(h.lineup, places, dropped, &r); ok {
			contrasts = append(contrasts, c)
		}
	}
	return contrasts
}

// homesOf returns those built for a tier. A piece belongs in those built for
// any of its traits or, if there are none, in the levels' free ones.
func (l *Lab) homesOf(part Part, homes []home) []home {
	those := func(suits func(home) bool) []home {
		return slices.DeleteFunc(slices.Clone(homes), func(h home) bool { return !suits(h) })
	}
	if part.Kind == Trait {
		return those(func(h home) bool { return h.built == part })
	}
	piece, levels := &l.Game.Pieces[part.ID], l.Game.Mining.Levels
	unit, inReach := game.Unit{Piece: game.PieceID(part.ID), Star: uint8(part.Step)}, map[game.Level]bool{}
	for _, level := range levels {
		inReach[level] = l.Game.AtLevel(level).Reach.Admits(unit)
	}
	affords := func(h home) bool {
		if piece.Slots() > h.level.Size {
			return false
		}
		return float64(piece.Gold(part.Step)) <= largestShare*float64(h.level.Gold) && inReach[h.level] ||
			part.Step == 1 && h.level == levels[len(levels)-1]
	}
	kin := those(func(h home) bool {
		return affords(h) && h.built.Step > 0 && slices.Contains(piece.Traits, game.TraitID(h.built.ID))
	})
	if len(kin) > 0 {
		return kin
	}
	return those(func(h home) bool { return affords(h) && h.built.Step == 0 })
}

// atCheapestLevels keeps the homes of the first homeLevels levels among them.
func atCheapestLevels(homes []home) []home {
	levels := 0
	for i := range homes {
		if i == 0 || homes[i].level != homes[i-1].level {
			levels++
			if levels > homeLevels {
				return homes[:i]
			}
		}
	}
	return homes
}

// moveIn returns a copy of a lineup that fields a unit, in the place of its own
// piece or else where the network likes it best. It takes over the items there.
// A large piece also takes the slots of the least units.
func (l *Lab) moveIn(lineup game.Lineup, unit game.Unit) game.Lineup {
	var trials []ga.Find
	for i, old := range lineup.Units {
		if old.Piece == unit.Piece || !lineup.Has(unit.Piece) {
			trial := lineup.Clone()
			trial.Units[i].Become(unit.Piece)
			trial.Units[i].Star = unit.Star
			l.Game.Trim(&trial, l.Game.Size(lineup), func(u *game.Unit) bool { return u.Piece == unit.Piece })
			trial.Sort()
			trials = append(trials, ga.Find{Lineup: trial, Fitness: l.Model.Strength(trial)})
		}
	}
	return slices.MaxFunc(trials, func(a, b ga.Find) int { return cmp.Compare(a.Fitness, b.Fitness) }).Lineup
}
