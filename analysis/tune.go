package analysis

import (
	"context"
	"math"
	"slices"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
)

// tuningRounds is how often a proposal is checked and, if need be, corrected.
const tuningRounds = 3

// Tuner proposes changes that bring outliers into band.
type Tuner struct {
	Lab    *Lab
	Effort Effort
	Band   float64
	// MostChanges bounds the number of knobs that are changed.
	MostChanges int
	// Leeway says how far a knob may be turned. One of 1 to 1 locks it.
	Leeway func(game.Knob) Leeway
	// Judge returns a judge of the lab's game with overrides, or an input error
	// if the game does not allow them.
	Judge func(overrides []string) (battle.Judge, error)
	// Relearn returns a lab of that game, with a network that has learned it
	// and a seed that no other round has.
	Relearn func(ctx context.Context, overrides []string, round int) (*Lab, error)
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

// Left returns the outliers that the proposal does not take on, as they stand
// after it, and those of them that had no verdict before and are now wholly
// outside the band.
func (p *Proposal) Left(before []Ruling, band float64) (left, upset []Ruling) {
	after, flagged := p.After, Outliers(before)
	if after == nil {
		after = before
	}
	for _, r := range Outliers(after) {
		if slices.ContainsFunc(p.Repairs, func(repair Repair) bool { return repair.Before.Subject == r.Subject }) {
			continue
		}
		left = append(left, r)
		if r.Outside(band) && !slices.ContainsFunc(flagged, func(old Ruling) bool { return old.Subject == r.Subject }) {
			upset = append(upset, r)
		}
	}
	return left, upset
}

// Tune takes the outliers in order, for as long as it has changes to spare. It
// turns each one's most telling knob just far enough, and another only if that
// one reaches its limit.
func (t *Tuner) Tune(ctx context.Context, outliers []Ruling) (*Proposal, error) {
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
	lab, err := t.Relearn(ctx, p.Overrides(), round)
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
		r.After = p.After[slices.IndexFunc(p.After, func(after Ruling) bool { return after.Subject == r.Before.Subject })]
		r.InBand, r.Turns = r.After.Verdict == OK && math.Abs(r.After.Excess.Value) <= t.Band, nil
		for j, d := range r.dials {
			if r.settings[j] != d.home {
				r.Turns = append(r.Turns, Turn{d.Knob, d.at(r.settings[j])})
			}
		}
	}
	return lab, nil
}
