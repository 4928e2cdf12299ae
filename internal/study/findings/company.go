package findings

import (
	"cmp"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
)

const (
	// leastBoards is how many boards, in effect, must have something before its company is told.
	leastBoards = 8
	// leastLean is the share of its boards by which a partner must be commoner there than over all.
	// It is also the least share for which an item counts as held.
	leastLean = 0.05
	// mostCompany bounds each list of a Company.
	mostCompany = 5
)

// Crowd is the boards on which company is counted. Their shares add up to 1.
type Crowd struct {
	Boards game.Mix
	// Field says that they are the boards of the verdicts. They are otherwise history's, or else the sweep's.
	Field bool
	// Played says that history supplied some of them, and Predicted that the network chose some.
	Played, Predicted bool
}

// Company is what stands on the same boards as a piece, trait or item. It tells what is played
// together, and not what that is worth.
type Company struct {
	// Known is false if too few boards have it.
	Known bool
	// Pieces and Traits are its partners, those that lean most towards it first.
	// They leave out a piece's own traits and a trait's own pieces.
	Pieces, Traits []Companion
	// Held are the items that a piece or a trait's members hold most, or the pieces that hold an item most.
	Held []Companion
}

// Companion has the share of something's boards that have the companion too, and its share of all boards.
type Companion struct {
	Topic         Topic
	With, Overall float64
}

// census has the shares of some boards that have each subject, and each pair.
type census struct {
	game     *game.Game
	subjects []analysis.Subject
	index    map[analysis.Subject]int
	// together[i][j] is the share with both subjects, and held[i][j] that on which one holds the other.
	together, held [][]float64
	// squares sums the squared shares of each subject's boards.
	squares []float64
}

func newCensus(g *game.Game, boards game.Mix) *census {
	c := &census{game: g, subjects: subjectsOf(g), index: map[analysis.Subject]int{}}
	n := len(c.subjects)
	c.squares = make([]float64, n)
	for i, subject := range c.subjects {
		c.index[subject] = i
		c.together, c.held = append(c.together, make([]float64, n)), append(c.held, make([]float64, n))
	}
	for _, board := range boards {
		c.add(board)
	}
	return c
}

func (c *census) add(board game.Build) {
	var present []int
	for _, subject := range analysis.Subjects(c.game, board.Lineup) {
		present = append(present, c.index[subject])
	}
	for _, i := range present {
		c.squares[i] += float64(board.Share * board.Share)
		for _, j := range present {
			c.together[i][j] += board.Share
			if holds(c.game, board.Lineup, c.subjects[i], c.subjects[j]) {
				c.held[i][j] += board.Share
				c.held[j][i] += board.Share
			}
		}
	}
}

// holds reports whether a piece, or a member of a trait, holds an item.
func holds(g *game.Game, l game.Lineup, holder, item analysis.Subject) bool {
	if item.Kind != analysis.Item {
		return false
	}
	for i := range l.Units {
		unit := &l.Units[i]
		if slices.Contains(unit.Held(), game.ItemID(item.ID)) &&
			(holder.Kind == analysis.Piece && int(unit.Piece) == holder.ID ||
				holder.Kind == analysis.Trait && g.HasTrait(unit, game.TraitID(holder.ID))) {
			return true
		}
	}
	return false
}

func (c *census) companyOf(subject analysis.Subject) Company {
	i, counted := c.index[subject]
	if !counted || c.squares[i] == 0 || c.together[i][i]*c.together[i][i] < leastBoards*c.squares[i] {
		return Company{}
	}
	company := Company{Known: true}
	for j, other := range c.subjects {
		topic := SubjectTopic(c.game, other.Kind, other.ID)
		held := Companion{topic, c.held[i][j] / c.together[i][i], c.together[j][j]}
		if held.With >= leastLean && other.Kind != analysis.Trait {
			company.Held = append(company.Held, held)
		}
		switch partner := (Companion{topic, c.together[i][j] / c.together[i][i], c.together[j][j]}); {
		case i == j || partner.lean() < leastLean || c.isMember(subject, other) || c.isMember(other, subject):
		case other.Kind == analysis.Piece:
			company.Pieces = append(company.Pieces, partner)
		case other.Kind == analysis.Trait:
			company.Traits = append(company.Traits, partner)
		}
	}
	company.Pieces, company.Traits = foremost(company.Pieces, Companion.lean), foremost(company.Traits, Companion.lean)
	company.Held = foremost(company.Held, func(c Companion) float64 { return c.With })
	return company
}

func (c *census) isMember(piece, trait analysis.Subject) bool {
	return piece.Kind == analysis.Piece && trait.Kind == analysis.Trait &&
		c.game.Pieces[piece.ID].Count(game.TraitID(trait.ID)) > 0
}

func (c Companion) lean() float64 { return c.With - c.Overall }

func foremost(companions []Companion, by func(Companion) float64) []Companion {
	slices.SortStableFunc(companions, func(a, b Companion) int { return cmp.Compare(by(b), by(a)) })
	return companions[:min(len(companions), mostCompany)]
}
