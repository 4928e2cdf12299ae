package game

import "slices"

// Build is a lineup, and the share of the time that it is played.
type Build struct {
	Lineup Lineup
	Share  float64
}

// Mix is an opponent who fields builds by their shares, which add up to 1.
type Mix []Build

// EvenMix returns the mix that fields each of some lineups equally often.
func EvenMix(lineups ...Lineup) Mix {
	mix := make(Mix, len(lineups))
	for i, l := range lineups {
		mix[i] = Build{l, 1 / float64(len(lineups))}
	}
	return mix
}

// Lineups returns that of each build.
func (m Mix) Lineups() []Lineup {
	lineups := make([]Lineup, len(m))
	for i := range m {
		lineups[i] = m[i].Lineup
	}
	return lineups
}

// Shares returns that of each build.
func (m Mix) Shares() []float64 {
	shares := make([]float64, len(m))
	for i := range m {
		shares[i] = m[i].Share
	}
	return shares
}

// Top returns the mix of the first count builds alone.
func (m Mix) Top(count int) Mix {
	top, total := slices.Clone(m[:min(count, len(m))]), 0.0
	for _, build := range top {
		total += build.Share
	}
	for i := range top {
		top[i].Share /= total
	}
	return top
}

// Spread returns the indexes of count builds, in rising order, which are spread evenly over
// the shares. With an offset drawn from 0 to 1, each build comes as often as its share on average.
func (m Mix) Spread(count int, offset float64) []int {
	indexes, at, passed := make([]int, count), 0, 0.0
	for i := range indexes {
		for point := (float64(i) + offset) / float64(count); at < len(m)-1 && passed+m[at].Share <= point; at++ {
			passed += m[at].Share
		}
		indexes[i] = at
	}
	return indexes
}
