package analysis

import (
	"math"

	"github.com/lineuplab/muster/internal/stat"
)

// leastPairs is the fewest fights with a term changed that measure it.
const leastPairs = 60

// fit is the regression of some of a survey's trials on some of its terms.
type fit struct {
	// columns gives the place of each term of the layout in the coefficients, or -1.
	columns []int
	// coefficients are those of stat.Regress: the estimate, and then its replicates.
	coefficients [][]float64
	// pairs counts, for each term, the fights of variants in which it differs from their host's.
	pairs []int
}

// fit regresses the trials that keep accepts on the terms that uses accepts.
func (s *survey) fit(keep func(*trial) bool, uses func(term int) bool) (*fit, error) {
	f := &fit{columns: make([]int, s.layout.length), pairs: make([]int, s.layout.length)}
	var kept []*trial
	for i := range s.trials {
		if keep(&s.trials[i]) {
			kept = append(kept, &s.trials[i])
			for _, terms := range s.trials[i].terms {
				for _, term := range terms {
					f.pairs[term.Column] += opponentsEach
				}
			}
		}
	}
	penalties := []float64{1} // A fit of no terms still has a column.
	for term := range f.columns {
		f.columns[term] = -1
		if f.pairs[term] > 0 && uses(term) {
			f.columns[term], penalties = len(penalties), append(penalties, s.layout.penalty(term))
		}
	}
	var err error
	f.coefficients, err = stat.Regress(penalties, func(yield func(int, []stat.Observation) bool) {
		var group [variantsEach]stat.Observation
		for _, t := range kept {
			for v, terms := range t.terms {
				group[v].Terms, group[v].Outcome = f.renumber(group[v].Terms[:0], terms), t.score(v)
			}
			if !yield(t.batch, group[:]) {
				return
			}
		}
	})
	return f, err
}

// renumber appends those of some terms that the fit uses, by their columns.
func (f *fit) renumber(used, terms []stat.Term) []stat.Term {
	for _, term := range terms {
		if column := f.columns[term.Column]; column >= 0 {
			used = append(used, stat.Term{Column: column, Value: term.Value})
		}
	}
	return used
}

func (f *fit) measures(term int) bool { return f.columns[term] >= 0 && f.pairs[term] >= leastPairs }

// replicate is the estimate of a fit, which is number zero, or one of its replicates.
type replicate struct {
	*fit
	*layout
	number int
}

func (r replicate) at(term int) float64 {
	if r.columns[term] < 0 {
		return 0
	}
	return r.coefficients[r.number][r.columns[term]]
}

// reading is a figure as one replicate gives it.
type reading struct {
	value float64
	pairs int
	// doubt is an error that more fights would not lessen.
	doubt float64
}

// figure is a reading in every replicate, the estimate first. Its zero value is not measured.
type figure struct {
	values []float64
	pairs  int
	doubt  float64
}

func (f figure) measure() stat.Measure {
	if f.pairs == 0 {
		return stat.Measure{}
	}
	m := stat.Spread(f.values)
	return stat.Measure{Value: m.Value, Error: math.Hypot(m.Error, f.doubt)}
}

// figures returns what a function reads from each replicate of a fit.
func (f *fit) figures(l *layout, read func(replicate) map[Part]reading) map[Part]figure {
	figures := map[Part]figure{}
	for number := range f.coefficients {
		for part, r := range read(replicate{f, l, number}) {
			if number == 0 {
				figures[part] = figure{make([]float64, len(f.coefficients)), r.pairs, r.doubt}
			}
			figures[part].values[number] = r.value
		}
	}
	return figures
}
