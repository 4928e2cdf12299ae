package findings

import (
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
)

// Tuning is a proposed patch, and the rulings that it set out from.
type Tuning struct {
	*analysis.Proposal
	Game   *game.Game
	Band   float64
	Before []analysis.Ruling
	Fights int
}

// Succeeded reports whether every outlier that was taken on is now in band.
func (t *Tuning) Succeeded() bool {
	return !slices.ContainsFunc(t.Repairs, func(r analysis.Repair) bool { return !r.InBand })
}

// Left returns the outliers that the proposal does not take on, as they stand
// after it, and those of them that had no verdict before and are now wholly
// outside the band.
func (t *Tuning) Left() (left, upset []analysis.Ruling) {
	after, flagged := t.After, analysis.Outliers(t.Before)
	if after == nil {
		after = t.Before
	}
	for _, r := range analysis.Outliers(after) {
		repairs := func(repair analysis.Repair) bool { return repair.Before.Subject == r.Subject }
		if slices.ContainsFunc(t.Repairs, repairs) {
			continue
		}
		left = append(left, r)
		if r.Sure && !slices.ContainsFunc(flagged, func(old analysis.Ruling) bool { return old.Subject == r.Subject }) {
			upset = append(upset, r)
		}
	}
	return left, upset
}
