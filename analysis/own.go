package analysis

import (
	"context"
	"slices"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/stat"
)

// measureOwn sets Own in some deltas, by comparing the earlier game with one that has a single
// subject's changes. It returns how many fights that took.
func (p *pairing) measureOwn(ctx context.Context, deltas []Delta, c Comparing) (fights int, err error) {
	var owners []*Delta
	for i := range deltas {
		switch d := &deltas[i]; {
		case !d.Changed || d.Pairs == 0:
		case d.Added() || p.patch.changesOnly(d.Subject):
			d.Own = new(d.Estimate)
		case c.JudgeOf != nil:
			owners = append(owners, d)
		}
	}
	if owners == nil {
		return 0, nil
	}
	p.patch.lab.start("Fighting each change on its own", len(owners))
	for _, d := range owners {
		single, err := p.alone(d.Subject, c.JudgeOf)
		if err != nil {
			return 0, err
		}
		if single != nil {
			if d.Own, err = single.deltaWithin(ctx, d.Was, c.Fights/2/len(owners)); err != nil {
				return 0, err
			}
			fights += single.fights
		}
		p.patch.lab.advance(1)
	}
	return fights, nil
}

// changesOnly reports whether all that a fight could show of the patch is one subject's own.
func (p *Patch) changesOnly(s Subject) bool {
	return !slices.ContainsFunc(p.Changes, func(change game.Change) bool {
		return !change.Unread && (change.Kind != string(s.Kind) || change.Name != s.Name(p.After))
	})
}

// alone pairs the earlier survey with a game that has only one subject's changes. It returns nil if
// they make no game without the rest of the patch.
func (p *pairing) alone(s Subject, judgeOf func(*game.Game) battle.Judge) (*pairing, error) {
	_, first := p.patch.fates(s.Kind)
	g, needsRest := p.patch.diff.Alone(string(s.Kind), s.ID-first)
	if needsRest != nil {
		return nil, nil //nolint:nilerr // The whole patch still has its delta.
	}
	quiet := *p.patch.lab
	quiet.Progress = nil
	patch, err := quiet.Patch(g, judgeOf(g))
	if err != nil {
		return nil, err
	}
	if !patch.keeps(p.before) {
		return nil, nil
	}
	return patch.pair(p.before), nil
}

// deltaWithin fights as many of the earlier survey's trials again as about some fights allow. It returns
// the delta of a part of the earlier game, or nil if those trials do not measure it.
func (p *pairing) deltaWithin(ctx context.Context, was Part, fights int) (*stat.Estimate, error) {
	most := len(p.before.trials)
	first := min(most, max(1, fights/trialFights))
	if err := p.extend(ctx, first); err != nil {
		return nil, err
	}
	// Those have shown what share of the fights the changes reach.
	if err := p.extend(ctx, min(most, first*fights/max(1, p.fights))); err != nil {
		return nil, err
	}
	p.before.trials = p.before.trials[:len(p.after.trials)]
	found, err := p.difference()
	if err != nil {
		return nil, err
	}
	if d := found.deltaOf(p.patch.Later(was)); d.Pairs > 0 {
		return &d.Estimate, nil
	}
	return nil, nil
}
