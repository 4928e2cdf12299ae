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

func randomInputs(random *rng.Stream) []uint32 {
	inputs := make([]uint32, 3+random.IntN(5))
	for i := range inputs {
		inputs[i] = uint32(random.IntN(24))
	}
	slices.Sort(inputs)
	return inputs
}

func randomContest(random *rng.Stream, a, b int) Contest {
	return Contest{
		Sides: [2]uint8{uint8(a), uint8(b)}, Score: float32(random.Float64()), Margin: float32(2*random.Float64() - 1),
		Weight: LabelWeight(1 + random.IntN(100)),
	}
}

// noiseSet returns examples over gridSharing whose labels mean nothing.
func noiseSet(examples int) *Set {
	random, set := rng.New(1), new(Set)
	for range examples {
		set.AddRow(randomInputs(&random))
		set.AddContest(randomContest(&random, 0, Pool))
		set.EndGroup()
	}
	return set
}

// noiseFights returns groups of fights that mean nothing. The first has the most rows, and
// the last two. Some rows fight themselves.
func noiseFights(groups int) *Set {
	random, set := rng.New(1), new(Set)
	for rows := groups + 1; rows >= 2; rows-- {
		for row := range rows {
			set.AddRow(randomInputs(&random))
			set.AddContest(randomContest(&random, row, (row+1)%rows))
			set.AddContest(randomContest(&random, random.IntN(rows), row))
		}
		set.EndGroup()
	}
	return set
}

// busyWeights returns weights of which none is zero.
func busyWeights(outputs int) weights {
	random := rng.New(2)
	w := zeroWeights(gridSharing(), network.Shape{First: 32, Second: 8, Outputs: outputs})
	for _, table := range w.Tables() {
		for i := range table {
			table[i] = float32(random.Float64()-0.5) / 2
		}
	}
	return w
}

// referenceOutputs is the forward pass in float64, written with no kernel.
func referenceOutputs(w weights, inputs []uint32) []float64 {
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

// referenceLoss returns the weighted sums of the cross-entropies of scores and of margins.
func referenceLoss(w weights, set *Set, groups []uint32) (scores, margins float64) {
	entropy := func(target, logit float64) float64 {
		p := 1 / (1 + math.Exp(-logit))
		return -target*math.Log(p) - (1-target)*math.Log(1-p)
	}
	for _, group := range groups {
		var outputs [Pool + 1][network.MatchupOutputs]float64
		first, end := set.rowsOf(group)
		for row := first; row < end; row++ {
			copy(outputs[row-first][:], referenceOutputs(w, set.appendInputs(nil, row)))
		}
		for _, c := range set.contestsOf(group) {
			a, b := outputs[c.Sides[0]], outputs[c.Sides[1]]
			win := a[network.Rating] - b[network.Rating]
			for i := range network.VectorLength {
				win += a[network.U+i]*b[network.V+i] - b[network.U+i]*a[network.V+i]
			}
			margin := marginSlope*win + a[network.Margin] - b[network.Margin]
			scores += float64(c.Weight) * entropy(float64(c.Score), win)
			margins += float64(c.Weight) * entropy(float64(c.Margin+1)/2, margin)
		}
	}
	return scores, margins
}

func TestGradientMatchesFiniteDifferences(t *testing.T) {
	t.Run("labels", func(t *testing.T) { checkGradient(t, noiseSet(8), []uint32{0, 1, 2, 3}, []uint32{4, 5, 6, 7}) })
	t.Run("fights", func(t *testing.T) { checkGradient(t, noiseFights(4), []uint32{0, 1}, []uint32{2, 3}) })
}

// checkGradient checks that of a batch, after an earlier one has left rows behind in the shard.
func checkGradient(t *testing.T, set *Set, earlier, batch []uint32) {
	const scale, tolerance = 0.01, 1e-4
	w := busyWeights(set.outputs())
	shard, err := newShard(w, len(batch)*set.widest, scale)
	if err != nil {
		t.Fatal(err)
	}
	for _, groups := range [][]uint32{earlier, batch} {
		if err := shard.run(set, groups); err != nil {
			t.Fatal(err)
		}
	}
	loss := func() float64 {
		scores, margins := referenceLoss(w, set, batch)
		return scores + marginWeight*margins
	}
	for index, table := range w.Tables() {
		for i, weight := range table {
			low, high := weight-1e-5, weight+1e-5
			table[i] = high
			rise := loss()
			table[i] = low
			rise -= loss()
			table[i] = weight
			want := scale * rise / (float64(high) - float64(low))
			if got := float64(shard.gradient(index)[i]); math.Abs(got-want) > tolerance {
				t.Fatalf("table %d, weight %d: the gradient is %v, want %v", index, i, got, want)
			}
		}
	}
}

func TestValidationLossIsThatOfTheScores(t *testing.T) {
	for name, set := range map[string]*Set{"labels": noiseSet(50), "fights": noiseFights(GroupRows - 1)} {
		w, groups := busyWeights(set.outputs()), upTo(set.Groups())
		scores, _ := referenceLoss(w, set, groups)
		got, err := scoreLoss(t.Context(), w.fold(), set, groups, 2)
		if want := scores / set.totalWeight(groups); err != nil || math.Abs(got-want) > 1e-5 {
			t.Errorf("%s: got %v (%v), want %v", name, got, err, want)
		}
	}
}

func TestFoldingChangesNoOutput(t *testing.T) {
	w, set := busyWeights(network.MatchupOutputs), noiseSet(50)
	for name, net := range map[string]*network.Network{
		"folded":   w.fold(),
		"refolded": unfold(w.fold(), w.sharing).fold(),
	} {
		for _, example := range upTo(set.Len()) {
			inputs := set.appendInputs(nil, example)
			var outputs network.Outputs
			net.Forward(inputs, &outputs)
			for output, want := range referenceOutputs(w, inputs) {
				if got := outputs[output]; math.Abs(float64(got)-want) > 1e-5 {
					t.Fatalf("%s: output %d for %v is %v, want %v", name, output, inputs, got, want)
				}
			}
		}
	}
}

func TestUnfoldMovesWhatIsCommonToTheSharedRows(t *testing.T) {
	random := rng.New(3)
	w := randomWeights(gridSharing(), network.PlainOutputs, &random) // Its own rows are zero.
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
