package network

import (
	"math"
	"testing"
)

func TestForwardByHand(t *testing.T) {
	net := &Network{
		First:  Layer{Weights: []float32{1, -4, -0.5, 1.5}, Bias: []float32{0.75, 1}},
		Second: Layer{Weights: []float32{5, -5, 7, 7}, Bias: []float32{-0.6, 2.25}},
		Output: Layer{Weights: []float32{13, 0, 0, 10}, Bias: []float32{1, 2}},
	}
	// The first layer gives (0.75, 0), activated to (0.6, 0). The second gives
	// (2.4, -0.75), activated to (30/13, -0.15).
	got, want := Outputs{V: 9}, Outputs{31, 0.5} // An output that the network lacks is cleared.
	net.Forward([]uint32{0, 1, 1}, &got)
	for i := range got {
		if math.Abs(float64(got[i]-want[i])) > 1e-5 {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestTheWidestNetworkDoesNotAllocate(t *testing.T) {
	net := New(Shape{Inputs: 1, First: MaxWidth, Second: MaxWidth, Outputs: MatchupOutputs})
	if allocations := testing.AllocsPerRun(10, func() { net.Forward([]uint32{0}, new(Outputs)) }); allocations > 0 {
		t.Errorf("got %v allocations", allocations)
	}
}

func TestShapeDescribesTheTables(t *testing.T) {
	shape := Shape{Inputs: 11, First: 5, Second: 3, Outputs: MatchupOutputs}
	net := New(shape)
	weights := 0
	for _, table := range net.Tables() {
		weights += len(table)
	}
	if net.Shape() != shape || weights != shape.Weights() {
		t.Errorf("got %v with %d weights, want %v with %d", net.Shape(), weights, shape, shape.Weights())
	}
}

func TestSound(t *testing.T) {
	for _, weight := range []float64{-3, math.NaN(), math.Inf(1), -1e30} {
		net := New(Shape{Inputs: 1, First: 1, Second: 1, Outputs: PlainOutputs})
		net.Output.Bias[Margin] = float32(weight)
		if got, want := net.Sound(), weight == -3; got != want {
			t.Errorf("with a weight of %v, Sound is %v", weight, got)
		}
	}
}
