package stat

import (
	"errors"
	"math"

	"gonum.org/v1/gonum/mat"
)

// Term is the value of one column in an observation. Columns that an
// observation does not list are zero, and one that it lists twice adds up.
type Term struct {
	Column int
	Value  float64
}

// Observation is a row of a regression.
type Observation struct {
	Terms   []Term
	Outcome float64
}

// Ridge is a linear regression within groups: each group has a level of its
// own, so only differences between its observations count. Its memory does not
// grow with them.
type Ridge struct {
	// products holds the sums of products of the columns, with the outcome as the last.
	products *mat.Dense
	freedom  int

	// The rest is scratch for Add.
	sums          []float64
	terms, totals []Term
}

// NewRidge returns an empty regression on the given number of columns.
func NewRidge(columns int) *Ridge {
	return &Ridge{products: mat.NewDense(columns+1, columns+1, nil), sums: make([]float64, columns+1)}
}

// Add adds a group of observations.
func (r *Ridge) Add(group []Observation) {
	terms, totals := r.terms, r.totals[:0]
	for _, o := range group {
		terms = append(append(terms[:0], o.Terms...), Term{len(r.sums) - 1, o.Outcome})
		r.addProducts(terms, 1)
		for _, term := range terms {
			if r.sums[term.Column] == 0 {
				totals = append(totals, Term{Column: term.Column})
			}
			r.sums[term.Column] += term.Value
		}
	}
	for i, total := range totals {
		totals[i].Value, r.sums[total.Column] = r.sums[total.Column], 0
	}
	r.addProducts(totals, -1/float64(len(group)))
	r.freedom += max(0, len(group)-1)
	r.terms, r.totals = terms, totals
}

func (r *Ridge) addProducts(terms []Term, weight float64) {
	for _, a := range terms {
		row := r.products.RawRowView(a.Column)
		for _, b := range terms {
			row[b.Column] += weight * a.Value * b.Value
		}
	}
}

// Solve returns each column's coefficient. A column's penalty, which must be
// positive, pulls it towards zero as much as that many observations of no effect
// would. The errors are those of the posterior that the penalties imply.
func (r *Ridge) Solve(penalties []float64) ([]Measure, error) {
	inverse, coefficients, err := r.invert(penalties)
	if err != nil {
		return nil, err
	}
	n := len(penalties)
	variance := max(0, r.products.At(n, n)-mat.Dot(coefficients, r.moments())) / float64(max(r.freedom, 1))
	estimates := make([]Measure, n)
	for i := range estimates {
		estimates[i] = Measure{coefficients.AtVec(i), math.Sqrt(variance * inverse.At(i, i))}
	}
	return estimates, nil
}

// invert returns the inverse of the penalised normal matrix, and the coefficients.
func (r *Ridge) invert(penalties []float64) (inverse *mat.SymDense, coefficients *mat.VecDense, err error) {
	n := len(penalties)
	normal := mat.NewSymDense(n, nil)
	for i, penalty := range penalties {
		for j := i; j < n; j++ {
			normal.SetSym(i, j, r.products.At(i, j))
		}
		normal.SetSym(i, i, normal.At(i, i)+penalty)
	}
	var factors mat.Cholesky
	inverse, coefficients = new(mat.SymDense), new(mat.VecDense)
	if !factors.Factorize(normal) || factors.InverseTo(inverse) != nil {
		return nil, nil, errors.New("the regression's columns are too much alike to tell apart")
	}
	coefficients.MulVec(inverse, r.moments())
	return inverse, coefficients, nil
}

// moments returns the sums of each column's products with the outcome.
func (r *Ridge) moments() *mat.VecDense {
	n := len(r.sums) - 1
	return mat.NewVecDense(n, r.products.RawRowView(n)[:n])
}
