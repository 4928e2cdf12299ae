package analysis

import (
	"math"
	"slices"

	"github.com/lineuplab/muster/internal/stat"
)

// hardCounterRate is the win rate that a hard counter is shown to pass.
const hardCounterRate = 0.75

// Edge is what the fights show of one archetype against another.
type Edge string

// The edges, from best to worst.
const (
	Counters  Edge = "counters" // It wins more than three fights in four.
	Beats     Edge = "beats"    // It wins more than half.
	Unclear   Edge = "unclear"
	Loses     Edge = "loses"
	Countered Edge = "countered"
)

// Edge returns that of archetype i against archetype j.
func (m *Meta) Edge(i, j int) Edge {
	switch {
	case m.passes(i, j, hardCounterRate):
		return Counters
	case m.beats(i, j):
		return Beats
	case m.passes(j, i, hardCounterRate):
		return Countered
	case m.beats(j, i):
		return Loses
	default:
		return Unclear
	}
}

// passes reports whether the fights show that one archetype's win rate against
// another is above a bar. It is a score test, corrected for the number of pairs.
func (m *Meta) passes(winner, loser int, bar float64) bool {
	w, n := m.Matchups[winner][loser], len(m.Matchups)
	return (w.Rate-bar)*math.Sqrt(float64(w.Fights)/(bar*(1-bar))) > stat.Critical(n*(n-1)/2)
}

func (m *Meta) beats(winner, loser int) bool { return m.passes(winner, loser, 0.5) }

// HardCounters returns the archetypes whose edge over a given one is Counters.
func (m *Meta) HardCounters(to int) (counters []int) {
	for i := range m.Matchups {
		if m.Edge(i, to) == Counters {
			counters = append(counters, i)
		}
	}
	return counters
}

// Cycles returns rings of archetypes in which each is shown to beat the next, and
// the last the first. There may be hundreds, so it returns only enough to show every
// archetype that is in one: the shortest through each that no earlier cycle holds.
func (m *Meta) Cycles() (cycles [][]int) {
	for start := range m.Matchups {
		if slices.ContainsFunc(cycles, func(cycle []int) bool { return slices.Contains(cycle, start) }) {
			continue
		}
		if cycle := m.shortestCycle(start); cycle != nil {
			cycles = append(cycles, cycle)
		}
	}
	return cycles
}

// shortestCycle searches breadth first, trying the most played archetypes first.
func (m *Meta) shortestCycle(start int) []int {
	reached := make([]bool, len(m.Matchups))
	for paths := [][]int{{start}}; len(paths) > 0; paths = paths[1:] {
		path := paths[0]
		last := path[len(path)-1]
		if m.beats(last, start) {
			return path
		}
		for next := range m.Matchups {
			if !reached[next] && m.beats(last, next) {
				reached[next], paths = true, append(paths, append(slices.Clip(path), next))
			}
		}
	}
	return nil
}
