package analysis

import (
	"slices"

	"github.com/lineuplab/muster/battle"
)

// How a pairing keeps what a patch adds apart from the rest.

// setAsideNew sets aside the new pieces, so that all else is compared among the pieces that it had before.
func (p *pairing) setAsideNew() {
	for _, s := range p.patch.changed() {
		if s.Kind == Piece && p.patch.isNew(s) {
			p.setAside(Part{}, Part{Subject: s})
			p.newPieces++
		}
	}
}

// noteNovelties adds some fought trials of the later version to novelties and debuts.
func (p *pairing) noteNovelties(trials []trial, batch battle.Batch) {
	novelties := make([][]Subject, len(trials))
	for _, s := range p.patch.changed() {
		if !p.patch.isNew(s) {
			continue
		}
		part, debut := Part{Subject: s}, p.debuts[s]
		for i, match := range batch.Matches {
			ours := part.in(p.patch.After, batch.Lineups[match.Lineup])
			theirs := part.in(p.patch.After, batch.Opponents[match.Opponent])
			number := i / trialFights
			if (ours || theirs) && !slices.Contains(novelties[number], s) {
				novelties[number] = append(novelties[number], s)
			}
			if ours && !theirs {
				debut.Add(float64(trials[number].scores[i%trialFights]), 1)
			}
		}
		p.debuts[s] = debut
	}
	p.novelties = append(p.novelties, novelties...)
}

// isUnbeaten reports whether the boards with something new win so nearly always that no
// fight shows how strong it is. A fair price may then promise as much as it gives.
func (p *pairing) isUnbeaten(s Subject) bool {
	const mostWins = 0.95
	debut := p.debuts[s]
	return debut.Measure(0).Value > mostWins
}

// comparable returns both surveys without the trials that have anything new that is set aside.
// They are as if the new pieces had never been: a trial that lacks only those lacks nothing.
func (p *pairing) comparable() (before, after *survey) {
	isAside := func(s Subject) bool { return slices.Contains(p.after.aside, Part{Subject: s}) }
	hasAside := func(novelties []Subject) bool { return slices.ContainsFunc(novelties, isAside) }
	if !slices.ContainsFunc(p.novelties, hasAside) {
		return p.before, p.after
	}
	before, after = new(*p.before), new(*p.after)
	for _, s := range []*survey{before, after} {
		all := s.trials
		s.trials, s.aside = nil, s.aside[p.newPieces:]
		for i, novelties := range p.novelties {
			if t := all[i]; !hasAside(novelties) {
				t.lacks = max(0, t.lacks-p.newPieces)
				s.trials = append(s.trials, t)
			}
		}
	}
	return before, after
}
