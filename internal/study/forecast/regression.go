package forecast

import (
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/stat"
)

const (
	// partPenalty, in boards, stands for a belief that a part seldom moves a board
	// by more than half a place of eight.
	partPenalty    = 30
	controlPenalty = 0.1
	// mostFitted is how many of a family's commonest parts have a column.
	mostFitted = 1000
)

// The first columns of every regression.
const (
	// slopeColumn holds the sum of the simulated scores of a board's parts.
	slopeColumn = iota
	// noiseColumn is empty. So under a penalty of 1, its error is the deviation of the residuals.
	noiseColumn
	itemsColumn
	extraSlotsColumn
	fixedColumns
)

// regression explains placements, within each match, by the parts of one family. It holds level
// what tells how long a player lasted: the units of each cost and star, the slots of large
// pieces, and the number of items. For tiers and items it holds the pieces level too.
type regression struct {
	*play
	// penalties has one for each column.
	penalties []float64
	grades    map[grade]int
	parts     map[analysis.Part]int
	// firstMember is the column of the family's first part. The others follow to the end.
	firstMember int
}

type grade struct{ cost, star int }

// newRegression takes the rows of the earlier families for their pieces.
func newRegression(p *play, family Family, members, earlier []Row) *regression {
	r := &regression{
		play: p, grades: map[grade]int{}, parts: map[analysis.Part]int{},
		penalties: []float64{
			slopeColumn: partPenalty, noiseColumn: 1, itemsColumn: controlPenalty, extraSlotsColumn: controlPenalty,
		},
	}
	for _, piece := range p.game.Pieces {
		for star := 1; star <= piece.MaxStar; star++ {
			if g := (grade{piece.Cost, star}); r.grades[g] < fixedColumns {
				r.grades[g] = r.addColumn(controlPenalty)
			}
		}
	}
	if family == Tiers || family == Items {
		r.addParts(earlier, Pieces)
	}
	r.firstMember = len(r.penalties)
	r.addParts(members, family)
	return r
}

func (r *regression) addColumn(penalty float64) int {
	r.penalties = append(r.penalties, penalty)
	return len(r.penalties) - 1
}

func (r *regression) addParts(rows []Row, family Family) {
	rows = slices.DeleteFunc(slices.Clone(rows), func(row Row) bool {
		return row.Boards == 0 || FamilyOf(row.Part) != family
	})
	slices.SortStableFunc(rows, func(a, b Row) int { return b.Boards - a.Boards })
	for _, row := range rows[:min(len(rows), mostFitted)] {
		r.parts[row.Part] = r.addColumn(partPenalty)
	}
}

// observe returns the sums of the regression. A board's parts add their scores to the slope's
// column, and the places that are expected of them are taken out of its outcome.
func (r *regression) observe(scores, expected map[analysis.Part]stat.Measure) *stat.Ridge {
	ridge := stat.NewRidge(len(r.penalties))
	var group []stat.Observation
	for _, match := range r.matches {
		group = group[:0]
		for _, board := range match {
			terms, score, gained := r.controls(board.Lineup), 0.0, -float64(board.Placement)
			for _, part := range partsOn(r.game, board.Lineup) {
				score, gained = score+scores[part].Value, gained-expected[part].Value
				if column, fitted := r.parts[part]; fitted {
					terms = append(terms, stat.Term{Column: column, Value: 1})
				}
			}
			terms = append(terms, stat.Term{Column: slopeColumn, Value: score})
			group = append(group, stat.Observation{Terms: terms, Outcome: gained})
		}
		ridge.Add(group)
	}
	return ridge
}

func (r *regression) controls(l game.Lineup) []stat.Term {
	terms := []stat.Term{
		{Column: itemsColumn, Value: float64(l.ItemCount())},
		{Column: extraSlotsColumn, Value: float64(r.game.Size(l) - len(l.Units))},
	}
	for _, unit := range l.Units {
		column := r.grades[grade{r.game.Pieces[unit.Piece].Cost, int(unit.Star)}]
		terms = append(terms, stat.Term{Column: column, Value: 1})
	}
	return terms
}

// solve returns every column's coefficient, under a given penalty on the family's parts.
func (r *regression) solve(ridge *stat.Ridge, penalty float64) ([]stat.Measure, error) {
	members := slices.Repeat([]float64{penalty}, len(r.penalties)-r.firstMember)
	return ridge.Solve(slices.Concat(r.penalties[:r.firstMember], members))
}
