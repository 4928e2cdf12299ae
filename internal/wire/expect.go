package wire

import (
	"math"

	"github.com/lineuplab/muster/internal/expect"
)

// Expectations is how a game stands against a file of them.
type Expectations struct {
	Passed       bool                `json:"passed"`
	Fights       int                 `json:"fights"`
	Expectations []expectationResult `json:"expectations"`
}

type expectationResult struct {
	Name   string        `json:"name"`
	Line   int           `json:"line"`
	Passed bool          `json:"passed"`
	Fights int           `json:"fights"`
	Checks []checkResult `json:"checks"`
}

type checkResult struct {
	Measure string   `json:"measure"`
	Least   *float64 `json:"least,omitempty"`
	Most    *float64 `json:"most,omitempty"`
	Value   *float64 `json:"value,omitempty"`
	Low     *float64 `json:"low,omitempty"`
	High    *float64 `json:"high,omitempty"`
	Passed  bool     `json:"passed"`
	Settled bool     `json:"settled"`
}

// NewExpectations describes some that have been fought.
func NewExpectations(all []*expect.Expectation) Expectations {
	result := Expectations{Passed: true}
	for _, x := range all {
		result.Passed, result.Fights = result.Passed && x.Passed(), result.Fights+x.Fights
		result.Expectations = append(result.Expectations, newExpectationResult(x))
	}
	return result
}

func newExpectationResult(x *expect.Expectation) expectationResult {
	return expectationResult{x.Name, x.Line, x.Passed(), x.Fights, List(x.Checks, newCheckResult)}
}

func newCheckResult(c *expect.Check) checkResult {
	result := checkResult{
		Measure: c.Name, Least: finite(c.Least), Most: finite(c.Most), Passed: c.Passed(), Settled: c.Settled(),
	}
	if c.Samples() > 0 {
		result.Value, result.Low, result.High = &c.Value, &c.Low, &c.High
	}
	return result
}

// finite returns nil for a figure that JSON cannot hold: one that is open or unknown.
func finite(x float64) *float64 {
	if math.IsInf(x, 0) || math.IsNaN(x) {
		return nil
	}
	return &x
}
