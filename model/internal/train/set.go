package train

import (
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/model/internal/network"
)

// MaxInputs is the most inputs that a network may have, so that a Set can
// name one in two bytes.
const MaxInputs = 1 << 16

// Set holds examples, in 16 bytes each and two more for each input listed.
// The zero value is empty and ready to use.
type Set struct {
	inputs  []uint16
	records []record
}

type record struct {
	end     uint32 // Where this example's inputs end and the next one's start.
	targets [network.Outputs]float32
	weight  float32
}

// Add appends an example. Its inputs are sorted and below MaxInputs; strength
// runs from 0 to 1 and margin from -1 to 1, both means over the given fights.
func (s *Set) Add(inputs []uint32, strength, margin float64, fights int) {
	for _, input := range inputs {
		s.inputs = append(s.inputs, uint16(input))
	}
	s.records = append(s.records, record{
		end: uint32(len(s.inputs)),
		targets: [...]float32{
			network.Strength: float32(strength),
			network.Margin:   float32((margin + 1) / 2),
		},
		weight: float32(float64(fights) / (1 + float64(fights)/saturationFights)),
	})
}

// Len returns the number of examples.
func (s *Set) Len() int { return len(s.records) }

// appendInputs appends an example's inputs to dst.
func (s *Set) appendInputs(dst []uint32, example uint32) []uint32 {
	var start uint32
	if example > 0 {
		start = s.records[example-1].end
	}
	for _, input := range s.inputs[start:s.records[example].end] {
		dst = append(dst, uint32(input))
	}
	return dst
}

// split divides the examples into those to learn from and those to validate
// on. The side depends on an example's inputs alone: repeats stay together,
// and a warm start never validates on what the earlier run learned from.
// A set too small to spare any examples is validated on itself.
func (s *Set) split() (learning, validation []uint32) {
	var inputs []uint32
	for example := range uint32(s.Len()) {
		inputs = s.appendInputs(inputs[:0], example)
		var hash uint64
		for _, input := range inputs {
			hash = rng.At(hash, uint64(input))
		}
		if hash%heldOutEvery == 0 {
			validation = append(validation, example)
		} else {
			learning = append(learning, example)
		}
	}
	if len(validation) < minHeldOut || len(validation) > len(learning) {
		return upTo(s.Len()), upTo(s.Len())
	}
	return learning, validation
}

func (s *Set) totalWeight(examples []uint32) float64 {
	var total float64
	for _, example := range examples {
		total += float64(s.records[example].weight)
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
