package forecast

import (
	"math"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/internal/stat"
)

// Values returns the simulated win rate that each measured part adds. It is all that a
// forecast takes from the rulings. A tier's value over none is the sum of the steps up
// to it, so it needs them all measured.
func Values(rulings []analysis.Ruling) map[analysis.Part]stat.Measure {
	values := map[analysis.Part]stat.Measure{}
	for _, r := range rulings {
		if r.Pairs > 0 && (r.Kind == analysis.Piece || r.Kind == analysis.Item) {
			values[newPart(r.Kind, r.ID, 0)] = r.Gain
		}
		for _, step := range r.Steps {
			part := newPart(r.Kind, r.ID, step.Step)
			below, known := values[newPart(r.Kind, r.ID, step.Step-1)]
			switch {
			case step.Pairs == 0:
			case r.Kind == analysis.Piece:
				values[part] = step.Gain
			case r.Kind == analysis.Trait && (known || step.Step == 1):
				values[part] = stat.Measure{
					Value: below.Value + step.Gain.Value, Error: math.Hypot(below.Error, step.Gain.Error),
				}
			}
		}
	}
	return values
}

// scores returns the simulated values of a family's members in the form that placements are
// regressed on. With v a value and e its error:
//
//	score = v · V/(V + e²) / √V,  where V is the mean of v² over the members
//
// So a noisy value counts for less, and the unit is the family's spread. An item's v is first
// taken from the mean of all items; the other families' values come relative already.
func scores(members []Row, values map[analysis.Part]stat.Measure) map[analysis.Part]stat.Measure {
	var items, squares stat.Mean
	for _, member := range members {
		if value, measured := values[member.Part]; measured && member.Kind == analysis.Item {
			items.Add(value.Value, 1)
		}
	}
	scored := map[analysis.Part]stat.Measure{}
	for _, member := range members {
		if value, measured := values[member.Part]; measured {
			value.Value -= items.Measure(0).Value
			scored[member.Part] = value
			squares.Add(value.Value*value.Value, 1)
		}
	}
	spread := squares.Measure(0).Value
	if spread == 0 {
		return nil
	}
	for part, value := range scored {
		reliability := spread / (spread + value.Error*value.Error)
		scored[part] = stat.Measure{
			Value: value.Value * reliability / math.Sqrt(spread), Error: value.Error * math.Sqrt(reliability/spread),
		}
	}
	return scored
}
