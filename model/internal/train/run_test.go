package train

import (
	"math"
	"slices"
	"testing"
)

func TestRunStopsEarlyOnNoiseAndKeepsItsBest(t *testing.T) {
	const epochs = 200
	set := noiseSet(2000)
	var done, total int
	result, err := Run(t.Context(), set, gridSharing(), Options{
		Epochs:   epochs,
		Workers:  1,
		Progress: func(d, t int) { done, total = d, t },
	})
	if err != nil {
		t.Fatal(err)
	}
	if result.Epochs >= epochs || done != result.Epochs || total != done {
		t.Errorf("ran %d of %d epochs, and last reported %d of %d", result.Epochs, epochs, done, total)
	}
	_, validation := set.split()
	if loss, err := scoreLoss(t.Context(), result.Network, set, validation, 1); err != nil || loss != result.Loss {
		t.Errorf("the network's loss is %v (%v), but %v was reported", loss, err, result.Loss)
	}
}

func TestHeldOutExamplesStayHeldOutAsTheSetGrows(t *testing.T) {
	const before, after = 3000, 5000
	learning, early := noiseSet(before).split()
	if len(learning)+len(early) != before {
		t.Fatalf("%d examples split into %d and %d", before, len(learning), len(early))
	}
	_, late := noiseSet(after).split()
	old, _ := slices.BinarySearch(late, before)
	if !slices.Equal(late[:old], early) {
		t.Errorf("held out %v, then %v", early, late[:old])
	}
}

func TestIdleRowsDecayAsMuchAsBusyOnes(t *testing.T) {
	const steps, rate, decay = 10, 0.01, 5
	weights := []float32{1, 1, 1}
	optimiser := newAdam(weights, 1, decay)
	for step := range steps {
		optimiser.begin(rate)
		optimiser.update(0, []float32{0})
		if step == 4 {
			optimiser.update(1, []float32{0})
		}
	}
	optimiser.settle()
	for row, got := range weights {
		if want := math.Exp(-steps * rate * decay); math.Abs(float64(got)-want) > 1e-5 {
			t.Errorf("row %d is %v, want %v", row, got, want)
		}
	}
}

func TestAdamMovesByTheRateUnderAConstantGradient(t *testing.T) {
	weights := []float32{0, 0}
	optimiser := newAdam(weights, 2, 0)
	for range 3 {
		optimiser.begin(0.1)
		optimiser.update(0, []float32{50, -0.02})
	}
	if math.Abs(float64(weights[0])+0.3) > 1e-4 || math.Abs(float64(weights[1])-0.3) > 1e-4 {
		t.Errorf("got %v, want [-0.3 0.3]", weights)
	}
}

func TestScheduleClimbsAndThenFalls(t *testing.T) {
	rates := schedule{peak: 8, steps: 4 * rampSteps}
	got := make([]float64, rates.steps)
	for step := range got {
		got[step] = rates.next()
	}
	wanted := map[int]float64{0: 8.0 / rampSteps, rampSteps: 6, 3 * rampSteps: 2, len(got) - 1: 2.0 / rampSteps}
	for step, want := range wanted {
		if math.Abs(got[step]-want) > 1e-12 {
			t.Errorf("step %d has rate %v, want %v", step, got[step], want)
		}
	}
}
