package findings

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/expect"
)

// Maturity says how far a preview has come.
type Maturity string

// The steps, in their order.
const (
	// Listed has the changes, and no figure.
	Listed Maturity = "changes"
	// Rough has every value, from so few fights that a verdict may still change.
	Rough Maturity = "rough"
	// Ruled has the values settled. Expectations and metas join it as they are found.
	Ruled   Maturity = "verdicts"
	Settled Maturity = "settled"
)

// Preview is what is known so far of a patch that is being tried.
type Preview struct {
	// Comparison has no deltas while the step is Listed.
	Comparison
	Step Maturity
	// Overrides are the patch's own, on top of the game as it was studied or saved.
	Overrides []string
	// Cells are the edits of the game's table that would make them.
	Cells []Cell
	// Metas are the study's, and Glances has one for each of the first few.
	Metas   []analysis.Meta
	Glances []analysis.Glance
	// Expected has none until they have been fought.
	Expected []Expected
	// Unexpected says why the file of expectations does not fit the patched game, if it does not.
	Unexpected error
}

// Expected is one expectation, as each version of the game meets it.
type Expected struct {
	// Before is nil if the file does not fit the study's game.
	Before, After *expect.Expectation
}

// Rerule gives the verdicts from the deltas and the glances so far. Until every level has
// its glance, and at a level whose glance is empty, they take it that the same is played as before.
func (p *Preview) Rerule(band float64) {
	var after []analysis.Meta
	for level := 0; level < len(p.Metas) && p.Step == Settled; level++ {
		if p.Knows(level) {
			after = append(after, p.Glances[level].Meta)
		} else if carried := p.Patch.CarriedMetas(p.Metas[level : level+1]); carried[0].Archetypes != nil {
			after = append(after, carried...)
		}
	}
	p.Rule(p.Metas, after, band)
}

// Knows reports whether there is a meta after the patch for a level, by its index among the Metas.
func (p *Preview) Knows(level int) bool {
	return level < len(p.Glances) && p.Glances[level].Archetypes != nil
}

// Cautions returns what a reader should know before acting on the preview.
func (p *Preview) Cautions() []string {
	cautions := p.Comparison.Cautions()
	for level := range p.Glances {
		if !p.Knows(level) {
			cautions = append(cautions, fmt.Sprintf("The patch does away with the level of %d gold, or with all that "+
				"was played there, so only a study can tell its meta.", p.Metas[level].Level.Gold))
		}
	}
	if p.Patch.Frozen {
		cautions = append(cautions, "The judge now has other rules than the study's, so the meta was fought anew, "+
			"and its shares move by chance too.")
	}
	if p.Unexpected != nil {
		cautions = append(cautions, "The expectations do not fit this game: "+p.Unexpected.Error())
	}
	return cautions
}

// ShareShift is an archetype of one level before a patch, and after it.
type ShareShift struct {
	// Before is nil for a new one. After is nil for one that is gone, and until its level has a glance.
	Before, After *analysis.Archetype
}

// Name returns the archetype's.
func (s ShareShift) Name() string { return cmp.Or(s.Before, s.After).Name }

// Shares returns its share in each version, which is zero where it is not.
func (s ShareShift) Shares() (before, after float64) {
	none := new(analysis.Archetype)
	return cmp.Or(s.Before, none).Share.Value, cmp.Or(s.After, none).Share.Value
}

// ShareShifts returns those of a level, by its index among the Metas: the earlier archetypes, and then the new.
func (p *Preview) ShareShifts(level int) (shifts []ShareShift) {
	for i := range p.Metas[level].Archetypes {
		shifts = append(shifts, ShareShift{Before: &p.Metas[level].Archetypes[i]})
	}
	if !p.Knows(level) {
		return shifts
	}
	glance := &p.Glances[level]
	for i, a := range glance.Archetypes {
		at := slices.IndexFunc(shifts, func(s ShareShift) bool { return s.Before != nil && s.Before.Name == a.Name })
		if at < 0 {
			at, shifts = len(shifts), append(shifts, ShareShift{})
		}
		shifts[at].After = &glance.Archetypes[i]
	}
	return shifts
}

// Swapped names the pieces that an archetype's most played build takes in under the patch, and those that it drops.
func (p *Preview) Swapped(s ShareShift) (in, out []string) {
	if s.Before == nil || s.After == nil || s.After.Share.Value == 0 {
		return nil, nil
	}
	names := func(g *game.Game, a *analysis.Archetype) (list []string) {
		for _, unit := range a.Builds[0].Lineup.Units {
			list = append(list, g.Pieces[unit.Piece].Name)
		}
		return list
	}
	without := func(all, some []string) []string {
		return slices.DeleteFunc(slices.Clone(all), func(name string) bool { return slices.Contains(some, name) })
	}
	was, now := names(p.Patch.Before, s.Before), names(p.Patch.After, s.After)
	return without(now, was), without(was, now)
}
