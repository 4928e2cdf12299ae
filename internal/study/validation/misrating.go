package validation

import (
	"cmp"
	"math"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/stat"
)

const (
	// A piece, trait or item is judged if it is on at least minBoards boards, and
	// among the mostJudged commonest.
	minBoards  = 30
	mostJudged = 1000
	// subjectPenalty stands for a belief that a misrating is seldom more than half a place.
	subjectPenalty = 16
	controlPenalty = 0.01
)

// Misrating says how boards with a piece, an active trait or an item place,
// against what their strength leads one to expect.
type Misrating struct {
	analysis.Subject
	Boards int
	// Estimate is of how many places better they do. Above zero the simulator
	// under-rates the subject, and below zero it over-rates it.
	stat.Estimate
	// Clear is set if chance does not explain it, allowing for the number of comparisons.
	Clear bool
}

// Misratings regresses placement on strength and on everything that boards
// hold at once, so that a piece is not blamed for its usual company. Gold, size,
// the pieces of each cost and the number of items are held level, since they
// tell how long a player lasted. The most over-rated comes first.
func Misratings(g *game.Game, matches []Match, strength func(*RatedBoard) float64) ([]Misrating, error) {
	misratings := commonSubjects(g, matches)
	columns := make(map[analysis.Subject]int, len(misratings))
	for i, m := range misratings {
		columns[m.Subject] = i
	}
	controls := newControls(g, len(columns))
	regression := stat.NewRidge(controls.end)
	for _, match := range matches {
		group := make([]stat.Observation, len(match))
		for i := range match {
			board := &match[i]
			group[i] = stat.Observation{
				Terms: controls.terms(board.Lineup, strength(board)), Outcome: -float64(board.Placement),
			}
			for _, subject := range analysis.Subjects(g, board.Lineup) {
				if column, judged := columns[subject]; judged {
					group[i].Terms = append(group[i].Terms, stat.Term{Column: column, Value: 1})
				}
			}
		}
		regression.Add(group)
	}
	estimates, err := regression.Solve(slices.Concat(
		slices.Repeat([]float64{subjectPenalty}, len(columns)),
		slices.Repeat([]float64{controlPenalty}, controls.end-len(columns))))
	if err != nil {
		return nil, err
	}
	for i := range misratings {
		misratings[i].Estimate = estimates[i].Estimate()
		misratings[i].Clear = estimates[i].Among(len(misratings)).ExcludesZero()
	}
	slices.SortStableFunc(misratings, func(a, b Misrating) int { return cmp.Compare(a.Value, b.Value) })
	return misratings, nil
}

func commonSubjects(g *game.Game, matches []Match) (common []Misrating) {
	boards := map[analysis.Subject]int{}
	for board := range Boards(matches) {
		for _, subject := range analysis.Subjects(g, board.Lineup) {
			boards[subject]++
		}
	}
	for subject, count := range boards {
		if count >= minBoards {
			common = append(common, Misrating{Subject: subject, Boards: count})
		}
	}
	slices.SortFunc(common, func(a, b Misrating) int { return cmp.Or(b.Boards-a.Boards, a.Compare(b.Subject)) })
	return common[:min(len(common), mostJudged)]
}

// controls numbers the columns of the regression that are not being judged.
type controls struct {
	game       *game.Game
	first, end int
	costs      []int
}

const plainControls = 5

func newControls(g *game.Game, first int) controls {
	c := controls{game: g, first: first}
	for _, piece := range g.Pieces {
		c.costs = append(c.costs, piece.Cost)
	}
	slices.Sort(c.costs)
	c.costs = slices.Compact(c.costs)
	c.end = first + plainControls + len(c.costs)
	return c
}

func (c controls) terms(l game.Lineup, strength float64) (terms []stat.Term) {
	const edge = 0.01 // Keeps the log odds of a board that never wins finite.
	gold := float64(c.game.Gold(l))
	for i, value := range [plainControls]float64{
		strength, math.Log((strength + edge) / (1 - strength + edge)),
		math.Sqrt(gold), math.Log1p(gold), float64(l.ItemCount()),
	} {
		terms = append(terms, stat.Term{Column: c.first + i, Value: value})
	}
	for _, unit := range l.Units {
		at, _ := slices.BinarySearch(c.costs, c.game.Pieces[unit.Piece].Cost)
		terms = append(terms, stat.Term{Column: c.first + plainControls + at, Value: 1})
	}
	return terms
}
