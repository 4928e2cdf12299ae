package lobby

import (
	"github.com/lineuplab/muster/advisor"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/lobby/inventory"
)

// chaseStyle goes for one lineup, and fills its board by value on the way.
type chaseStyle struct {
	valueStyle
	target game.Lineup
	// hasPieces and hasStars say how far it has ever come, at a level that could
	// field the target: a copy of every piece, and every unit in full.
	hasPieces, hasStars bool
	// fading says that it is far from a unit which later shops offer less, and
	// early that it lacks one which they offer far more.
	fading, early bool
}

func (c *chaseStyle) observe(s *advisor.State, units []game.Unit) {
	pieces, stars := s.Level >= c.game.Size(c.target), true
	c.fading, c.early = false, false
	for _, u := range c.target.Units {
		copies := inventory.Count(units, u.Piece)
		if missing := inventory.Copies(u) - copies; missing > 0 {
			now, later := c.odds(u.Piece, s.Level)
			pieces, stars = pieces && copies > 0, false
			c.fading, c.early = c.fading || missing >= inventory.MergeCount && now >= later, c.early || 2*now < later
		}
	}
	c.hasPieces, c.hasStars = c.hasPieces || pieces, c.hasStars || pieces && stars
}

// odds returns the chance of a piece's cost at a level, and the best at any above.
func (c *chaseStyle) odds(piece game.PieceID, level int) (now, later float64) {
	cost := c.game.Pieces[piece].Cost
	for _, row := range c.game.Shop.Odds[level:c.game.TeamSize] {
		later = max(later, row[cost-1])
	}
	return c.game.Shop.Odds[level-1][cost-1], later
}

func (c *chaseStyle) liking(piece game.PieceID) float64 {
	const devotion = 2.5
	if c.target.Has(piece) {
		return devotion
	}
	return 1
}

// trust is less than a star's worth, so a single copy of a target waits on the bench
// while a finished unit holds its place.
func (c *chaseStyle) trust(piece game.PieceID) float64 {
	const faith = 1.3
	if c.target.Has(piece) {
		return faith
	}
	return 1
}

func (c *chaseStyle) star(piece game.PieceID) int {
	star := 2
	for _, u := range c.target.Units {
		if u.Piece == piece {
			star = max(star, int(u.Star))
		}
	}
	return star
}

// rerolls waits for the last levels before its target's: a player who stalls any lower dies there.
func (c *chaseStyle) rerolls(level, unfinished int) bool {
	const mostShort = 2
	if c.hasStars {
		return c.valueStyle.rerolls(level, unfinished)
	}
	size := c.game.Size(c.target)
	return level >= max(c.slowLevel(), size-mostShort) && (c.fading || level >= size && !c.early)
}
