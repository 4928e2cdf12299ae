package analysis

import (
	"context"
	"math"
	"slices"

	"github.com/lineuplab/muster/internal/fault"
)

// turner sets the knobs of one repair. All its fights are of the same lineups
// on the same seeds, so the gains that it compares differ by the knobs alone.
type turner struct {
	*Tuner
	lab      *Lab
	proposal *Proposal
	*Repair
	trial trial
}

// repair moves the subject's gain by as much as takes its excess, as last
// measured, halfway into the band. The other half is left for error.
func (t *turner) repair(ctx context.Context) error {
	excess := t.After.Excess.Value
	shift := math.Copysign(t.Band/2, excess) - excess
	if t.After.Verdict == Nerf && excess <= t.Band { // It is a ban that shows it too strong.
		shift = -t.Band
	}
	start, _, err := t.gain(ctx)
	if err != nil {
		return err
	}
	// short is how much is still lacking at a gain, or negative once past the aim.
	short := func(gain float64) float64 { return (start + shift - gain) * math.Copysign(1, shift) }
	for adding := len(t.dials) == 0; ; adding = true {
		if adding {
			if added, err := t.addDial(ctx, short); err != nil || !added {
				return err
			}
		}
		// A lack that leaves it in the band is not worth another change.
		if lack, err := t.setLastDial(ctx, short); err != nil || lack < t.Band/2 {
			return err
		}
	}
}

// gain returns the subject's gain under the proposal as it stands, and whether
// the game allows that proposal.
func (t *turner) gain(ctx context.Context) (gain float64, allowed bool, err error) {
	patched := *t.lab
	if _, patched.Judge, err = t.version(t.proposal); fault.IsInput(err) {
		return 0, false, nil
	} else if err != nil {
		return 0, false, err
	}
	whole, _, err := patched.value(ctx, t.trial, t.Effort.Pairs)
	return whole.Gain.Value, true, err
}

// try returns how much is lacking with the last dial at a setting, or +Inf if
// the game does not allow that.
func (t *turner) try(ctx context.Context, setting int, short func(float64) float64) (float64, error) {
	t.settings[len(t.settings)-1] = setting
	gain, allowed, err := t.gain(ctx)
	if !allowed {
		return math.Inf(1), err
	}
	return short(gain), err
}

// addDial adds the unused dial that helps most for its size, set to its probe.
func (t *turner) addDial(ctx context.Context, short func(float64) float64) (added bool, err error) {
	const leastHelp = 0.01 // Less than this is taken for luck.
	if len(t.proposal.Overrides()) >= t.MostChanges {
		return false, nil
	}
	now, _, err := t.gain(ctx)
	if err != nil {
		return false, err
	}
	var best dial
	bestSetting, bestSlope, used := 0, 0.0, len(t.dials)
	for _, d := range dialsOf(t.Lab.Game, t.trial.Subject, t.Leeway) {
		for _, setting := range []int{d.probe(-1), d.probe(1)} {
			if setting == d.home ||
				slices.ContainsFunc(t.dials[:used], func(turned dial) bool { return turned.Path == d.Path }) {
				continue
			}
			t.dials, t.settings = append(t.dials[:used], d), append(t.settings[:used], 0)
			lack, err := t.try(ctx, setting, short)
			if err != nil {
				return false, err
			}
			if help := short(now) - lack; help >= leastHelp && help/d.size(setting) > bestSlope {
				best, bestSetting, bestSlope = d, setting, help/d.size(setting)
			}
		}
	}
	t.dials, t.settings = t.dials[:used], t.settings[:used]
	if bestSlope > 0 {
		t.dials, t.settings = append(t.dials, best), append(t.settings, bestSetting)
	}
	return bestSlope > 0, nil
}

// setLastDial bisects the settings on the side of home where the dial stands,
// for the one whose gain is nearest the aim. It returns what is lacking there.
func (t *turner) setLastDial(ctx context.Context, short func(float64) float64) (float64, error) {
	last := len(t.dials) - 1
	d, best := t.dials[last], t.settings[last]
	near, far := d.home, len(d.settings) // Neither end is ever tried.
	if best < d.home {
		far = -1
	}
	atHome, err := t.try(ctx, d.home, short)
	if err != nil {
		return 0, err
	}
	least := math.Inf(1)
	for near-far > 1 || far-near > 1 {
		middle := (near + far) / 2
		lack, err := t.try(ctx, middle, short)
		if err != nil {
			return 0, err
		}
		if math.Abs(lack) < math.Abs(least) {
			best, least = middle, lack
		}
		if lack*atHome > 0 && !math.IsInf(lack, 0) { // The aim is not yet passed.
			near = middle
		} else {
			far = middle
		}
	}
	t.settings[last] = best
	return least, nil
}
