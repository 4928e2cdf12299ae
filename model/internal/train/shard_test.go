package train

import (
	"math"
	"slices"
	"testing"

	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/model/internal/network"
)

// gridSharing has 24 inputs in a 4 by 6 grid, sharing by row and by column.
func gridSharing() Sharing {
	sharing := Sharing{Rows: 10}
	for input := range uint32(24) {
		sharing.Of = append(sharing.Of, []uint32{input / 6, 4 + input%6})
	}
	return sharing
}

// noiseSet returns examples over gridSharing whose labels mean nothing.
func noiseSet(examples int) *Set {
	random := rng.New(1)
	set := new(Set)
	for range examples {
		inputs := make([]uint32, 3+random.IntN(5))
		for i := range inputs {
			inputs[i] = uint32(random.IntN(24))
		}
		slices.Sort(inputs)
		set.Add(inputs, random.Float64(), 2*random.Float64()-1, 1+random.IntN(100))
	}
	return set
}

// busyWeights returns weights of which none is zero.
func busyWeights() weights {
	random := rng.New(2)
	w := zeroWeights(gridSharing(), 32, 8)
	for _, table := range w.Tables() {
		for i := range table {
			table[i] = float32(random.Float64()-0.5) / 2
		}
	}
	return w
}

// referenceLogits is the forward pass in float64, written with no kernel.
func referenceLogits(w weights, inputs []uint32) []float64 {
	values := make([]float64, w.Shape().Inputs)
	for _, input := range inputs {
		values[w.sharing.ownRow(input)]++
		for _, row := range w.sharing.Of[input] {
			values[row]++
		}
	}
	for depth, layer := range []network.Layer{w.First, w.Second, w.Output} {
		next := make([]float64, len(layer.Bias))
		for column := range next {
			next[column] = float64(layer.Bias[column])
			for row, value := range values {
				if depth > 0 {
					value *= (1 + value/math.Hypot(value, 1)) / 2
				}
				next[column] += value * float64(layer.Weights[row*len(next)+column])
			}
		}
		values = next
	}
	return values
}

func referenceLoss(w weights, set *Set, examples []uint32) (loss float64) {
	for _, example := range examples {
		record := set.records[example]
		logits := referenceLogits(w, set.appendInputs(nil, example))
		for output, share := range []float64{network.Strength: 1, network.Margin: marginWeight} {
			p, target := 1/(1+math.Exp(-logits[output])), float64(record.targets[output])
			loss -= share * float64(record.weight) * (target*math.Log(p) + (1-target)*math.Log(1-p))
		}
	}
	return loss
}

func TestGradientMatchesFiniteDifferences(t *testing.T) {
	const scale, tolerance = 0.01, 1e-4
	w, set := busyWeights(), noiseSet(8)
	shard, err := newShard(w, 4, scale)
	if err != nil {
		t.Fatal(err)
	}
	// The first run leaves rows behind that the second must clear.
	examples := []uint32{4, 5, 6, 7}
	for _, batch := range [][]uint32{{0, 1, 2, 3}, examples} {
		if err := shard.run(set, batch); err != nil {
			t.Fatal(err)
		}
	}
	for index, table := range w.Tables() {
		for i, weight := range table {
			low, high := weight-1e-5, weight+1e-5
			table[i] = high
			rise := referenceLoss(w, set, examples)
			table[i] = low
			rise -= referenceLoss(w, set, examples)
			table[i] = weight
			want := scale * rise / (float64(high) - float64(low))
			if got := float64(shard.gradient(index)[i]); math.Abs(got-want) > tolerance {
				t.Fatalf("table %d, weight %d: the gradient is %v, want %v", index, i, got, want)
			}
		}
	}
}

func TestFoldingChangesNoOutput(t *testing.T) {
	w, set := busyWeights(), noiseSet(50)
	for name, net := range map[string]*network.Network{
		"folded":   w.fold(),
		"refolded": unfold(w.fold(), w.sharing).fold(),
	} {
		for _, example := range upTo(set.Len()) {
			inputs := set.appendInputs(nil, example)
			for output, want := range referenceLogits(w, inputs) {
				if got := net.Forward(inputs)[output]; math.Abs(float64(got)-want) > 1e-5 {
					t.Fatalf("%s: output %d for %v is %v, want %v", name, output, inputs, got, want)
				}
			}
		}
	}
}

func TestUnfoldMovesWhatIsCommonToTheSharedRows(t *testing.T) {
	random := rng.New(3)
	w := randomWeights(gridSharing(), &random) // Its own rows are zero.
	folded := w.fold()
	squares := func(table []float32) (sum float32) {
		for _, weight := range table {
			sum += weight * weight
		}
		return sum
	}
	own := unfold(folded, w.sharing).First.Weights[w.sharing.Rows*firstWidth:]
	if left := squares(own) / squares(folded.First.Weights); left > 0.05 {
		t.Errorf("the own rows keep %v of the sum of squares", left)
	}
}
