package kernel

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/lineuplab/muster/internal/rng"
)

func numbers(random *rng.Stream, n int) []float32 {
	values := make([]float32, n)
	for i := range values {
		values[i] = float32(2*random.Float64() - 1)
	}
	return values
}

func sameBits(a, b []float32) bool {
	return slices.EqualFunc(a, b, func(x, y float32) bool { return math.Float32bits(x) == math.Float32bits(y) })
}

func TestKnownAnswers(t *testing.T) {
	table := []float32{1, 2, 10, 20, 100, 200}
	for name, c := range map[string]struct {
		run         func(dst []float32)
		start, want []float32
	}{
		"Add": {func(dst []float32) { Add(dst, table) }, []float32{5, 5}, []float32{6, 7}},
		"AddRows": {
			func(dst []float32) { AddRows(dst, table, []uint32{2, 0, 2}) },
			[]float32{5, 5}, []float32{206, 407},
		},
		"AddToRows": {
			func(dst []float32) { AddToRows(dst, []uint32{1, 1}, table[:2]) },
			[]float32{5, 5, 5, 5}, []float32{5, 5, 7, 9},
		},
		"AddProduct": {
			func(dst []float32) { AddProduct(dst, []float32{3, 9, 2, 9, 1}, 2, table) },
			[]float32{5, 5}, []float32{128, 251},
		},
		// At 0.75, s is 0.6.
		"Activate": {
			func(dst []float32) { Activate(dst, []float32{0, 0.75, 1e5, -1e5}) },
			[]float32{5, 5, 5, 5}, []float32{0, 0.6, 1e5, 0},
		},
		"ActivationGradient": {
			func(dst []float32) { ActivationGradient(dst, table, []float32{0, 1e5, -1e5}) },
			[]float32{5, 5, 5}, []float32{0.5, 2, 0},
		},
		"Dot": {
			func(dst []float32) { dst[0] = Dot([]float32{3, 2, 1}, table) },
			[]float32{5}, []float32{17},
		},
		"Adam": {func(dst []float32) {
			// The mean becomes 3 and the square 16, so the step is 2*3 / (4+2).
			step := AdamStep{MeanGain: 0.5, SquareGain: 0.25, Rate: 2, Epsilon: 2, Keep: 0.5, Nudge: 1}
			Adam(dst, []float32{2}, []float32{16}, []float32{3}, &step)
		}, []float32{10}, []float32{4}},
	} {
		c.run(c.start)
		if !slices.Equal(c.start, c.want) {
			t.Errorf("%s gave %v, want %v", name, c.start, c.want)
		}
	}
}

func TestVectorLoopsMatchPortableOnesBitForBit(t *testing.T) {
	const height = 9
	for _, width := range []int{1, 2, 7, 8, 9, 31, 32, 33, 64, 70, 96, 256} {
		random := rng.New(1, uint64(width))
		table, vector := numbers(&random, height*width), numbers(&random, width)
		factors, rows := numbers(&random, 3*height-2), []uint32{8, 0, 3, 3, 5}
		corners := numbers(&random, width)
		copy(corners, []float32{0, 1e15, float32(math.Copysign(0, -1)), -40})
		step := AdamStep{MeanGain: 0.1, SquareGain: 0.01, Rate: 0.003, Epsilon: 1e-8, Keep: 0.99, Nudge: 1e-15}
		adamTwice := func(adam func(weights, means, squares, gradients []float32, step *AdamStep)) func([]float32) {
			return func(out []float32) {
				clear(out[2*width : 3*width])
				adam(out[:width], out[width:], out[2*width:], vector, &step)
				adam(out[:width], out[width:], out[2*width:], table, &step)
			}
		}

		for name, twins := range map[string][2]func(out []float32){
			"AddRows": {
				func(out []float32) { AddRows(out[:width], table, rows) },
				func(out []float32) { addRowsPortable(out[:width], table, rows) },
			},
			"AddToRows": {
				func(out []float32) { AddToRows(out, rows, vector) },
				func(out []float32) { addToRowsPortable(out, rows, vector) },
			},
			"AddProduct": {
				func(out []float32) { AddProduct(out[:width], factors, 3, table) },
				func(out []float32) { addProductPortable(out[:width], factors, 3, table) },
			},
			"Activate": {
				func(out []float32) { Activate(out[:width], corners) },
				func(out []float32) { activatePortable(out[:width], corners) },
			},
			"ActivationGradient": {
				func(out []float32) { ActivationGradient(out[:width], vector, corners) },
				func(out []float32) { activationGradientPortable(out[:width], vector, corners) },
			},
			"Logistic": {
				func(out []float32) { Logistic(out[:width], corners) },
				func(out []float32) { logisticPortable(out[:width], corners) },
			},
			"Dot": {
				func(out []float32) { out[0] = Dot(vector, table) },
				func(out []float32) { out[0] = dotPortable(vector, table) },
			},
			"Adam": {adamTwice(Adam), adamTwice(adamPortable)},
		} {
			t.Run(fmt.Sprintf("%s/%d", name, width), func(t *testing.T) {
				// The buffers are longer than any output, so a stray write shows.
				got := numbers(&random, (height+1)*width)
				want := slices.Clone(got)
				twins[0](got)
				twins[1](want)
				if !sameBits(got, want) {
					t.Errorf("got %v, want %v", got, want)
				}
			})
		}
	}
}

func TestLogisticIsAccurateOverItsWholeRange(t *testing.T) {
	values := numbers(new(rng.New(2)), 1<<16)
	for i := range values {
		values[i] *= 1.5 * logisticLimit
	}
	copy(values, []float32{float32(math.Inf(1)), float32(math.Inf(-1))})
	got, portable := make([]float32, len(values)), make([]float32, len(values))
	Logistic(got, values)
	if logisticPortable(portable, values); !sameBits(got, portable) {
		t.Error("the portable loop gives other bits")
	}
	for i, x := range values {
		if want := 1 / (1 + math.Exp(-float64(x))); !(math.Abs(float64(got[i])-want) <= 2e-6) {
			t.Fatalf("at %v got %v, want %v", x, got[i], want)
		}
	}
}

func TestBoundsAreChecked(t *testing.T) {
	row, table := make([]float32, block), make([]float32, 2*block, 4*block)
	for name, call := range map[string]func(){
		"AddRows":            func() { AddRows(row, table, []uint32{0, 2}) },
		"AddToRows":          func() { AddToRows(table, []uint32{2, 0}, row) },
		"AddProduct":         func() { AddProduct(row, row[:3], 1, table) },
		"Activate":           func() { Activate(table, row) },
		"ActivationGradient": func() { ActivationGradient(table, table, row) },
		"Logistic":           func() { Logistic(table, row) },
		"Dot":                func() { Dot(table, row) },
		"Adam":               func() { Adam(table, table, row, table, &AdamStep{}) },
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if recover() == nil {
					t.Error("went out of bounds without a panic")
				}
			}()
			call()
		})
	}
}
