package deck

import (
	"maps"
	"math"
	"slices"

	"github.com/lineuplab/muster/internal/stat"
)

// amountOf estimates the mean of what cannot be negative, and moves in steps of
// step. Its interval is taken over runs: the turns of one run are not independent.
func amountOf(m *stat.Mean, step float64) stat.Estimate {
	return m.Measure(step).Estimate().Within(0, math.Inf(1))
}

func shareOf(count, runs int) stat.Estimate { return stat.Wilson(float64(count)/float64(runs), runs) }

func deviationOf(m *stat.Mean) float64 { return m.Measure(0).Error * math.Sqrt(float64(m.Count)) }

// tally sums up outcomes.
type tally struct {
	runs, kills, deaths   int
	damage, health, score stat.Mean
	turns                 []turnTally
	// totals counts the runs by their damage, which gives exact percentiles.
	totals               map[int64]int
	cutOffs, firstCutOff int
}

type turnTally struct {
	damage        stat.Mean
	kills, deaths int
}

func newTally(turns int) tally {
	return tally{turns: make([]turnTally, turns), totals: map[int64]int{}}
}

func (t *tally) add(o *outcome) {
	t.damage.Add(t.perTurn(o.total), 1)
	t.health.Add(float64(o.health), 1)
	t.score.Add(o.score, 1)
	t.totals[o.total]++
	for turn, damage := range o.damage {
		t.turns[turn].damage.Add(float64(damage), 1)
	}
	if o.killTurn > 0 {
		t.kills++
		t.turns[o.killTurn-1].kills++
	}
	if o.deathTurn > 0 {
		t.deaths++
		t.turns[o.deathTurn-1].deaths++
	}
	if o.cutOff {
		t.cutOffs++
		if t.cutOffs == 1 {
			t.firstCutOff = t.runs
		}
	}
	t.runs++
}

func (t *tally) perTurn(total int64) float64 { return float64(total) / float64(len(t.turns)) }

func (t *tally) figures() Figures {
	return Figures{
		Damage:   amountOf(&t.damage, t.perTurn(1)),
		Kill:     shareOf(t.kills, t.runs),
		Survival: shareOf(t.runs-t.deaths, t.runs),
		Health:   amountOf(&t.health, 1), Score: amountOf(&t.score, t.perTurn(1)),
	}
}

func (t *tally) byTurn() []TurnFigures {
	figures := make([]TurnFigures, len(t.turns))
	kills, alive := 0, t.runs
	for i := range t.turns {
		turn := &t.turns[i]
		kills, alive = kills+turn.kills, alive-turn.deaths
		figures[i] = TurnFigures{
			amountOf(&turn.damage, 1), deviationOf(&turn.damage), shareOf(kills, t.runs), shareOf(alive, t.runs),
		}
	}
	return figures
}

func (t *tally) spread() Spread {
	totals := slices.Sorted(maps.Keys(t.totals))
	percentile := func(percent int) float64 {
		at := 0
		for seen := t.totals[totals[0]]; 100*seen < percent*t.runs; seen += t.totals[totals[at]] {
			at++
		}
		return t.perTurn(totals[at])
	}
	return Spread{deviationOf(&t.damage), percentile(0), percentile(5), percentile(50), percentile(95), percentile(100)}
}
