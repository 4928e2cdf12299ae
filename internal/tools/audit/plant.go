package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/games"
	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/study/ask"
	"github.com/lineuplab/muster/internal/study/findings"
	"github.com/lineuplab/muster/internal/study/setup"
)

// plant is an imbalance of known size.
type plant struct {
	analysis.Subject
	buff      bool
	overrides []string
}

// choosePlants draws pieces and traits at random, two pieces for each trait, and
// makes buffs of half of each.
func choosePlants(s *study.Study, count int, seed uint64) []plant {
	r := rng.New(seed, rng.Key("plants"))
	shuffled := func(kind analysis.Kind, n int) (subjects []analysis.Subject) {
		for id := range n {
			subjects = append(subjects, analysis.Subject{Kind: kind, ID: id})
		}
		rng.Shuffle(&r, subjects)
		return subjects
	}
	pieces, traits := shuffled(analysis.Piece, len(s.Game.Pieces)), shuffled(analysis.Trait, len(s.Game.Traits))
	plants := make([]plant, min(count, len(pieces), 3*len(traits)))
	for i := range plants {
		p := &plants[i]
		p.buff = i%2 == 0
		if i%3 == 2 {
			p.Subject, traits = traits[0], traits[1:]
			p.overrides = traitOverrides(s, p.Name(s.Game), p.buff)
		} else {
			p.Subject, pieces = pieces[0], pieces[1:]
			change := map[bool]string{true: "=+25%", false: "=-25%"}[p.buff]
			p.overrides = []string{
				"piece." + p.Name(s.Game) + ".health" + change, "piece." + p.Name(s.Game) + ".attack" + change,
			}
		}
	}
	return plants
}

// traitOverrides doubles or halves each of a trait's numbers. A share that the
// game will not have above 100% stops there.
func traitOverrides(s *study.Study, name string, buff bool) (overrides []string) {
	factor := map[bool]float64{true: 2, false: 0.5}[buff]
	for _, knob := range s.Game.Knobs {
		if key, owned := strings.CutPrefix(knob.Path, "trait."+name+"."); !owned || key == "tiers" {
			continue
		}
		scaled, capped := game.Knob{Path: knob.Path}, game.Knob{Path: knob.Path}
		for _, value := range knob.Values {
			scaled.Values = append(scaled.Values, factor*value)
			capped.Values = append(capped.Values, min(factor*value, 1))
		}
		if _, err := s.With(scaled.Override()); err != nil {
			scaled = capped
		}
		overrides = append(overrides, scaled.Override())
	}
	return overrides
}

// detection counts the plants that diff found, and the buffs that have a nerf
// verdict once they are planted, and before.
type detection struct {
	found          score
	caught, before scores
}

func (a *audit) plant(ctx context.Context) (d detection, err error) {
	unplanted := setup.Request{Game: games.Default, Seed: &a.seed}
	err = a.verdicts(ctx, "base", unplanted, func(base *study.Study, found *findings.Study) error {
		for i, p := range choosePlants(base, a.plants, a.seed) {
			fmt.Println(strings.Join(p.overrides, ", "))
			if err := d.diff(ctx, base, p); err != nil {
				return err
			}
			if !p.buff {
				continue
			}
			req := setup.Request{Game: games.Default, Seed: new(a.seed + 1 + uint64(i)), Overrides: p.overrides}
			err := a.verdicts(ctx, fmt.Sprint("plant-", i), req, func(_ *study.Study, planted *findings.Study) error {
				d.judge(judged(found, p.Subject), judged(planted, p.Subject))
				return nil
			})
			if err != nil {
				return err
			}
		}
		return nil
	})
	return d, err
}

func (d *detection) diff(ctx context.Context, base *study.Study, p plant) error {
	patched, err := base.With(p.overrides...)
	if err != nil {
		return err
	}
	c, err := ask.Diff(ctx, base, patched, ask.DiffOptions{})
	if err != nil {
		return err
	}
	first, second := c.Deltas.All[0], c.Deltas.All[1]
	d.found.add(first.Subject == p.Subject && (first.Value > 0) == p.buff)
	fmt.Printf("  diff: %s %s, then %s %s\n",
		first.Name(patched.Game), words.Points(first.Value), second.Name(patched.Game), words.Points(second.Value))
	return nil
}

func (d *detection) judge(before, after findings.Judged) {
	isNerf := func(v analysis.Verdict) bool { return v == analysis.Nerf }
	d.before.add(before, isNerf)
	d.caught.add(after, isNerf)
	fmt.Printf("  verdict: %s at %s, from %s at %s; by usage: %s\n",
		after.Verdict, words.Points(after.Ruling.Excess.Value), before.Verdict,
		words.Points(before.Ruling.Excess.Value), after.UsageVerdict)
}

func judged(f *findings.Study, s analysis.Subject) findings.Judged {
	all := f.Judged(s.Kind)
	return all[slices.IndexFunc(all, func(j findings.Judged) bool { return j.Ruling.Subject == s })]
}
