package analysis

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
)

// tuningRounds is how often a proposal is checked and, if need be, corrected.
const tuningRounds = 3

// Tuner proposes changes that bring outliers into band. It needs a Lab and an
// Effort; the rest have defaults.
type Tuner struct {
	Lab    *Lab
	Effort Effort
	// Band is as for Rule. Default: DefaultBand.
	Band float64
	// MostChanges bounds the number of knobs that are changed. Default: one for each outlier.
	MostChanges int
	// Leeway says how far a knob may be turned. One of 1 to 1 locks it. Default: DefaultLeeway.
	Leeway func(game.Knob) Leeway
	// Judge returns a judge of the lab's game with overrides. Default: the built-in engine.
	Judge func(patched *game.Game, overrides []string) (battle.Judge, error)
	// Seed is that of the fresh mining and fights that check a proposal, and
	// Relabelled is as for Patch.Lab.
	Seed       uint64
	Relabelled int
}

func (t Tuner) withDefaults(outliers int) *Tuner {
	t.Band, t.MostChanges = cmp.Or(t.Band, DefaultBand), cmp.Or(t.MostChanges, outliers)
	if t.Leeway == nil {
		t.Leeway = func(game.Knob) Leeway { return DefaultLeeway() }
	}
	if t.Judge == nil {
		t.Judge = func(g *game.Game, _ []string) (battle.Judge, error) {
			return battle.NewEngine(g, t.Lab.Workers), nil
		}
	}
	return &t
}

// version returns the lab's game under a proposal, and its judge. If the game
// does not allow the proposal, it gives an input error.
func (t *Tuner) version(p *Proposal) (*game.Game, battle.Judge, error) {
	before := t.Lab.Game
	options := game.Options{Overrides: p.Overrides(), Origin: before.Origin}
	after, err := game.Parse(before.Name, before.Resolved(), options)
	if err != nil {
		return nil, nil, err
	}
	judge, err := t.Judge(after, p.Overrides())
	return after, judge, err
}

// relearn returns a lab of the game under a proposal, with a seed that no other round has.
func (t *Tuner) relearn(ctx context.Context, p *Proposal, round int) (*Lab, error) {
	after, judge, err := t.version(p)
	if err != nil {
		return nil, err
	}
	fresh := *t.Lab
	fresh.Seed = rng.For(t.Seed, "tune check", uint64(round))
	patch, err := fresh.Patch(after, judge)
	if err != nil {
		return nil, err
	}
	return patch.Lab(ctx, t.Relabelled)
}

// Proposal is a patch, and what it does.
type Proposal struct {
	Repairs []Repair
	// After holds the patched game's rulings, from fresh mining and fights. It
	// is nil if nothing is changed.
	After []Ruling
}

// Repair is what a proposal does about one outlier.
type Repair struct {
	Before, After Ruling
	// Turns are none if no knob that is free would help.
	Turns []Turn
	// InBand reports whether it worked.
	InBand bool

	dials    []dial // Those turned, of which only the last is still being set.
	settings []int
}

// Turn is a knob before and after.
type Turn struct{ Old, New game.Knob }

// Overrides returns the patch as overrides of the lab's game.
func (p *Proposal) Overrides() (overrides []string) {
	for _, repair := range p.Repairs {
		for i, d := range repair.dials {
			if repair.settings[i] != d.home {
				overrides = append(overrides, d.at(repair.settings[i]).Override())
			}
		}
	}
	return overrides
}

// Tune takes the outliers in order, for as long as it has changes to spare. It
// turns each one's most telling knob just far enough, and another only if that
// one reaches its limit.
func (t *Tuner) Tune(ctx context.Context, outliers []Ruling) (*Proposal, error) {
	if err := cmp.Or(t.Lab.ready(), t.Effort.check()); err != nil {
		return nil, err
	}
	t = t.withDefaults(len(outliers))
	p, lab := new(Proposal), t.Lab
	for round := range tuningRounds {
		homes, err := lab.mineHomes(ctx, t.Effort.Homes)
		if err != nil {
			return nil, err
		}
		checked := p.Overrides()
		for i := 0; i < len(p.Repairs) || round == 0 && i < len(outliers) && len(p.Overrides()) < t.MostChanges; i++ {
			if round == 0 {
				p.Repairs = append(p.Repairs, Repair{Before: outliers[i], After: outliers[i]})
			}
			if r := &p.Repairs[i]; !r.InBand {
				lab.start("Tuning "+r.Before.Name(lab.Game), 1)
				if err := (&turner{t, lab, p, r, lab.newTrial(r.Before.Subject, homes)}).repair(ctx); err != nil {
					return nil, err
				}
			}
		}
		if slices.Equal(p.Overrides(), checked) {
			break
		}
		if lab, err = t.check(ctx, p, round); err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(p.Repairs, func(r Repair) bool { return !r.InBand }) {
			break
		}
	}
	return p, nil
}

// check assesses the patched game afresh, and returns its lab.
func (t *Tuner) check(ctx context.Context, p *Proposal, round int) (*Lab, error) {
	lab, err := t.relearn(ctx, p, round)
	if err != nil {
		return nil, err
	}
	assessments, err := lab.Assess(ctx, t.Effort)
	if err != nil {
		return nil, err
	}
	p.After = Rule(assessments, t.Band)
	for i := range p.Repairs {
		r := &p.Repairs[i]
		at := slices.IndexFunc(p.After, func(after Ruling) bool { return after.Subject == r.Before.Subject })
		r.After = p.After[at]
		r.InBand, r.Turns = r.After.Verdict == OK && math.Abs(r.After.Excess.Value) <= t.Band, nil
		for j, d := range r.dials {
			if r.settings[j] != d.home {
				r.Turns = append(r.Turns, Turn{d.Knob, d.at(r.settings[j])})
			}
		}
	}
	return lab, nil
}
