package model

import (
	"math"
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/model/internal/kernel"
)

// fieldBlock is how many opponents a Field scores at once.
const fieldBlock = 32

// Field is a mix of opponents, laid out to score a lineup against all of them at once.
// It never changes, and is safe for concurrent use.
type Field struct {
	// blocks has fieldBlock opponents in each. The last is filled up with ones of no weight.
	blocks []block
}

type block struct {
	// table has a row for each number of a vector, and a column for each opponent.
	table   [codeWidth * fieldBlock]float32
	weights [fieldBlock]float32
}

// opponent is a member of a field.
type opponent struct {
	vector
	weight float32
}

// empty reports whether it is a lineup with no units, whose rating is off the scale of any other's.
func (o opponent) empty() bool { return o.vector[1] == -emptyRating }

// NewField returns the field of some codes, in their order. If weights is nil all count
// alike, and otherwise it has one for each, which add up to more than zero.
func NewField(codes []Code, weights []float64) *Field { return layOut(opponentsOf(codes, weights)) }

func opponentsOf(codes []Code, weights []float64) []opponent {
	if weights == nil {
		weights = slices.Repeat([]float64{1}, len(codes))
	}
	total := 0.0
	for _, weight := range weights {
		total += weight
	}
	opponents := make([]opponent, len(codes))
	for i := range codes {
		opponents[i] = opponent{codes[i].opposing, float32(weights[i] / total)}
	}
	return opponents
}

func layOut(opponents []opponent) *Field {
	f := &Field{blocks: make([]block, (len(opponents)+fieldBlock-1)/fieldBlock)}
	for i, o := range opponents {
		b, column := &f.blocks[i/fieldBlock], i%fieldBlock
		b.weights[column] = o.weight
		for row, value := range o.vector {
			b.table[row*fieldBlock+column] = value
		}
	}
	return f
}

// opponents undoes layOut, but for those of no weight.
func (f *Field) opponents() (opponents []opponent) {
	for i := range f.blocks {
		for column, weight := range f.blocks[i].weights {
			o := opponent{weight: weight}
			for row := range o.vector {
				o.vector[row] = f.blocks[i].table[row*fieldBlock+column]
			}
			if weight > 0 {
				opponents = append(opponents, o)
			}
		}
	}
	return opponents
}

// score sets the win rate against each opponent of the block.
func (b *block) score(own *vector, rates *[fieldBlock]float32) {
	*rates = [fieldBlock]float32{}
	kernel.AddProduct(rates[:], own[:], 1, b.table[:])
	kernel.Logistic(rates[:], rates[:])
}

// Matchups sets rates[i] to a lineup's predicted win rate against opponent i. There must
// be no more rates than opponents.
func (f *Field) Matchups(c *Code, rates []float32) {
	var scored [fieldBlock]float32
	for i := 0; i < len(f.blocks) && len(rates) > 0; i++ {
		f.blocks[i].score(&c.own, &scored)
		rates = rates[copy(rates, scored[:]):]
	}
}

func (f *Field) winRate(own *vector) (sum float64) {
	var rates [fieldBlock]float32
	for i := range f.blocks {
		f.blocks[i].score(own, &rates)
		sum += float64(kernel.Dot(rates[:], f.blocks[i].weights[:]))
	}
	return min(sum, 1)
}

// WinRate predicts that of a lineup against a field of this model's codes, without
// allocating. A lineup that is empty, or that the game's Check refuses, has 0.
func (m *Model) WinRate(l game.Lineup, f *Field) float64 {
	var own vector
	if !m.encodeOwn(l, &own) {
		return 0
	}
	return f.winRate(&own)
}

// weighted reports whether the weights are shares that add up to 1, but for rounding.
func (f *Field) weighted() bool {
	total := 0.0
	for i := range f.blocks {
		for _, weight := range f.blocks[i].weights {
			if weight < 0 {
				return false
			}
			total += float64(weight)
		}
	}
	return math.Abs(total-1) < 0.01
}

// tables returns the field's numbers, as a model file holds them.
func (f *Field) tables() (tables [][]float32) {
	for i := range f.blocks {
		tables = append(tables, f.blocks[i].table[:], f.blocks[i].weights[:])
	}
	return tables
}
