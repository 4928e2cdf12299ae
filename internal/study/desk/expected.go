package desk

import (
	"context"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/internal/expect"
	"github.com/lineuplab/muster/internal/study/findings"
)

// fightsEach is the budget for each expectation. It is a tenth of muster expect's, since a designer is waiting.
const fightsEach = expect.FightsEach / 10

// expected is how the study's own game meets a file of expectations.
type expected struct {
	file expect.File
	// all is nil if the file does not fit that game, or that can no longer be fought.
	all []*expect.Expectation
}

// expect holds both versions of the game to a file, if there is one.
func (d *Desk) expect(ctx context.Context, p *findings.Preview, file expect.File, after battle.Judge) error {
	if file.Path == "" {
		return nil
	}
	s := d.study
	if d.met.file != file {
		all, unfit := file.For(s.Game)
		if unfit != nil || p.Patch.Frozen {
			all = nil
		} else if err := expect.Settle(ctx, s.Game, s.Session.Judge, all, p.Seed, fightsEach*len(all)); err != nil {
			return err
		}
		d.met = expected{file, all}
	}
	all, unfit := file.For(p.Patch.After)
	if p.Unexpected = unfit; unfit != nil {
		return nil //nolint:nilerr // The rest of the preview stands.
	}
	p.Expected = make([]findings.Expected, len(all))
	for i := range all {
		if p.Expected[i].After = all[i]; d.met.all != nil {
			p.Expected[i].Before = d.met.all[i]
		}
	}
	return expect.Settle(ctx, p.Patch.After, after, all, p.Seed, fightsEach*len(all))
}
