package wire

import (
	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/internal/study/findings"
)

// Scan is what one knob does over a range.
type Scan struct {
	Path        string             `json:"path"`
	Subjects    []string           `json:"subjects"`
	Points      []pointResult      `json:"points"`
	Breakpoints []breakpointResult `json:"breakpoints"`
	Lineups     int                `json:"lineups"`
	Fights      int                `json:"fights"`
	Report      string             `json:"report"`
}

type pointResult struct {
	Value float64 `json:"value"`
	Set   string  `json:"set"`
	shiftResult
}

type breakpointResult struct {
	From float64 `json:"from"`
	To   float64 `json:"to"`
	shiftResult
}

// NewScan describes a scan, whose page is at a path.
func NewScan(k *findings.Scan, page string) Scan {
	result := Scan{
		Path: k.Span.Path, Subjects: List(k.Subjects, func(s analysis.Subject) string { return s.Name(k.Game) }),
		Breakpoints: []breakpointResult{}, Lineups: k.Lineups, Fights: k.Fights, Report: page,
	}
	for i, point := range k.Points {
		result.Points = append(result.Points, pointResult{
			point.At, k.Span.Override(point.At), shiftResult(point.Estimate),
		})
		if point.Breakpoint {
			result.Breakpoints = append(result.Breakpoints, breakpointResult{
				k.Points[i-1].At, point.At, shiftResult(point.Step),
			})
		}
	}
	return result
}
