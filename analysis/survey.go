package analysis

import (
	"context"
	"slices"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/parallel"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/stat"
)

const (
	// trialsAtOnce bounds the boards that are in memory.
	trialsAtOnce = 2000
	// While anything is set aside, one trial in mixedOneIn may still hold it.
	mixedOneIn = 4
)

// survey is the fights behind a valuation.
type survey struct {
	lab     *Lab
	seed    uint64
	layout  *layout
	dealers []*dealer
	trials  []trial
	// aside holds the outliers that are so strong that they would distort the value of all else.
	aside  []Part
	stalls stalls
}

// trial is what is kept of a hand and its fights.
type trial struct {
	ground, batch int
	// lacks is how many of the survey's aside were kept out of it.
	lacks int
	terms [variantsEach][]stat.Term
	// scores has those of each variant in turn, against each opponent.
	scores [trialFights]float32
}

func (l *Lab) newSurvey(r *roster, grounds []Ground, seed uint64) *survey {
	s := &survey{lab: l, seed: seed, layout: newLayout(r, len(grounds))}
	for _, ground := range grounds {
		s.dealers = append(s.dealers, newDealer(r, ground))
	}
	return s
}

// extend fights further trials, until there are count.
func (s *survey) extend(ctx context.Context, count int) error {
	for lacks := s.lacksOfNext(); len(s.trials) < count; {
		if _, err := s.fightNext(ctx, min(trialsAtOnce, count-len(s.trials)), lacks); err != nil {
			return err
		}
	}
	return nil
}

// lacksOfNext returns how many of the aside each further trial is to lack. What was set aside
// last only showed once the first was gone, so some trials lack just that.
func (s *survey) lacksOfNext() func(number int) int {
	depths := slices.DeleteFunc(s.depths(), func(lacks int) bool { return lacks == 0 || lacks == len(s.aside) })
	return func(number int) int {
		if len(depths) > 0 && rng.At(s.seed, uint64(number))%mixedOneIn == 0 {
			return depths[0]
		}
		return len(s.aside)
	}
}

// fightNext adds count trials, and returns their fights.
func (s *survey) fightNext(ctx context.Context, count int, lacks func(number int) int) (battle.Batch, error) {
	trials, batch, err := s.draw(ctx, len(s.trials), count, lacks)
	if err != nil {
		return batch, err
	}
	outcomes, err := battle.Decide(ctx, s.lab.Judge, batch)
	if err != nil {
		return batch, err
	}
	for i, outcome := range outcomes {
		trials[i/trialFights].scores[i%trialFights] = float32(outcome.Result.Score())
	}
	s.trials = append(s.trials, trials...)
	s.stalls.add(s.lab.Game, trials, batch, outcomes)
	s.lab.advance(len(outcomes))
	return batch, nil
}

// draw returns count trials from number first on, and their fights. A trial depends only on the seed,
// its number, and how many of the aside it is to lack.
func (s *survey) draw(
	ctx context.Context, first, count int, lacks func(number int) int,
) ([]trial, battle.Batch, error) {
	trials := make([]trial, count)
	batch := battle.Batch{
		Lineups: make([]game.Lineup, count*variantsEach), Opponents: make([]game.Lineup, count*opponentsEach),
		Matches: make([]battle.Match, count*trialFights),
	}
	return trials, batch, parallel.For(ctx, s.lab.Workers, count, func(_, i int) error {
		seed := rng.Derive(s.seed, uint64(first+i))
		r, t := rng.New(seed), &trials[i]
		t.ground = s.drawGround(&r)
		if r.IntN(mixedOneIn) > 0 {
			t.lacks = lacks(first + i)
		}
		h, fightSeed := s.dealers[t.ground].without(s.aside[:t.lacks]...).deal(first+i, seed), r.Uint64()
		t.batch = h.batch
		copy(batch.Lineups[i*variantsEach:], h.variants[:])
		copy(batch.Opponents[i*opponentsEach:], h.opponents[:])
		for v, variant := range h.variants {
			t.terms[v] = s.layout.change(t.ground, h.hosts[0], h.hosts[v], variant)
			for o := range opponentsEach {
				batch.Matches[i*trialFights+v*opponentsEach+o] = battle.Match{
					Lineup: int32(i*variantsEach + v), Opponent: int32(i*opponentsEach + o),
					Seed: rng.At(fightSeed, uint64(o)),
				}
			}
		}
		return nil
	})
}

// score returns the mean of a variant's.
func (t *trial) score(variant int) (mean float64) {
	for _, score := range t.scores[variant*opponentsEach:][:opponentsEach] {
		mean += float64(score) / opponentsEach
	}
	return mean
}

// drawGround returns the index of one, by the weights.
func (s *survey) drawGround(r *rng.Stream) int {
	weights := make([]float64, len(s.dealers))
	for i, d := range s.dealers {
		weights[i] = d.Weight
	}
	return rng.Weighted(r, weights)
}
