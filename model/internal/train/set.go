package train

import (
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/model/internal/network"
)

// MaxInputs is the most inputs that a network may have, so that a Set can
// name one in two bytes.
const MaxInputs = 1 << 16

// GroupRows is the most lineups in a group of fights.
const GroupRows = 32

// Pool stands in a Contest for the opponent of a label, whose outputs are all zero.
const Pool = GroupRows

// Set holds examples in groups. A group has a row of inputs for each of its lineups, and
// contests between those rows. It is learned from whole, so a lineup that is in several of
// its contests passes through the network once. The zero value is empty and ready to use.
type Set struct {
	inputs   []uint16
	rowEnds  []uint32
	contests []Contest
	groups   []groupEnd
	// widest is the most rows that a group has.
	widest int
}

// groupEnd says where a group's rows and contests end, and the next one's start.
type groupEnd struct{ rows, contests uint32 }

// Contest is one fight, or a label, as its first side saw it.
type Contest struct {
	// Sides are rows of its group. The second may be Pool.
	Sides [2]uint8
	// Score runs from 0 to 1, and Margin from -1 to 1.
	Score, Margin, Weight float32
}

// LabelWeight returns that of a label which is the mean of some fights. One fight weighs about 1.
func LabelWeight(fights int) float32 {
	return float32(float64(fights) / (1 + float64(fights)/saturationFights))
}

// AddRow adds a lineup to the open group. Its inputs are sorted and below MaxInputs.
func (s *Set) AddRow(inputs []uint32) {
	for _, input := range inputs {
		s.inputs = append(s.inputs, uint16(input))
	}
	s.rowEnds = append(s.rowEnds, uint32(len(s.inputs)))
}

// AddContest adds one to the open group.
func (s *Set) AddContest(c Contest) { s.contests = append(s.contests, c) }

// EndGroup closes a group of up to GroupRows rows, and opens the next.
func (s *Set) EndGroup() {
	s.groups = append(s.groups, groupEnd{uint32(len(s.rowEnds)), uint32(len(s.contests))})
	first, end := s.rowsOf(uint32(len(s.groups) - 1))
	s.widest = max(s.widest, int(end-first))
}

// Len returns the number of contests.
func (s *Set) Len() int { return len(s.contests) }

// Groups returns the number of groups.
func (s *Set) Groups() int { return len(s.groups) }

func (s *Set) start(group uint32) groupEnd {
	if group == 0 {
		return groupEnd{}
	}
	return s.groups[group-1]
}

func (s *Set) rowsOf(group uint32) (first, end uint32) {
	return s.start(group).rows, s.groups[group].rows
}

func (s *Set) contestsOf(group uint32) []Contest {
	return s.contests[s.start(group).contests:s.groups[group].contests]
}

// appendInputs appends a row's inputs to dst.
func (s *Set) appendInputs(dst []uint32, row uint32) []uint32 {
	var start uint32
	if row > 0 {
		start = s.rowEnds[row-1]
	}
	for _, input := range s.inputs[start:s.rowEnds[row]] {
		dst = append(dst, uint32(input))
	}
	return dst
}

// outputs returns how many a network needs to learn the set.
func (s *Set) outputs() int {
	if s.contests[0].Sides[1] == Pool {
		return network.PlainOutputs
	}
	return network.MatchupOutputs
}

// split divides the groups into those to learn from and those to validate
// on. The side depends on the inputs of a group's first row alone: repeats stay
// together, and a warm start never validates on what the earlier run learned from.
// A set too small to spare any groups is validated on itself.
func (s *Set) split() (learning, validation []uint32) {
	var inputs []uint32
	for group := range uint32(s.Groups()) {
		inputs = s.appendInputs(inputs[:0], s.start(group).rows)
		var hash uint64
		for _, input := range inputs {
			hash = rng.At(hash, uint64(input))
		}
		if hash%heldOutEvery == 0 {
			validation = append(validation, group)
		} else {
			learning = append(learning, group)
		}
	}
	if len(validation)*s.widest < minHeldOut || len(validation) > len(learning) {
		return upTo(s.Groups()), upTo(s.Groups())
	}
	return learning, validation
}

func (s *Set) totalWeight(groups []uint32) float64 {
	var total float64
	for _, group := range groups {
		for _, contest := range s.contestsOf(group) {
			total += float64(contest.Weight)
		}
	}
	return total
}

// upTo returns the numbers from 0 to n-1.
func upTo(n int) []uint32 {
	numbers := make([]uint32, n)
	for i := range numbers {
		numbers[i] = uint32(i)
	}
	return numbers
}
