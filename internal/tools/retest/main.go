// Retest holds a finished study against fights that it never saw, and prints the figures of
// docs/figures.md on test labels, matchups and the meta. Given a second study, of another
// seed, it also says how far their metas differ.
//
//	go run ./internal/tools/retest STUDY [OTHER]
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/study/findings"
	"github.com/lineuplab/muster/internal/study/setup"
)

func main() {
	if err := run(context.Background(), os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// retest is a study to hold against fresh fights.
type retest struct {
	*analysis.Lab
	found  *findings.Study
	random rng.Stream
}

func open(ctx context.Context, dir string) (*retest, error) {
	s, err := study.Open(ctx, setup.Request{Dir: dir, Progress: setup.Silence{}})
	if err != nil {
		return nil, err
	}
	lab, errLab := s.Lab("retest", new(judge.Budget))
	found, errFound := s.Findings(study.Report)
	return &retest{lab, found, rng.New(s.Seed("retest fights"))}, cmp.Or(errLab, errFound)
}

func run(ctx context.Context, dirs []string) error {
	if len(dirs) != 1 && len(dirs) != 2 {
		return errors.New("usage: retest STUDY [OTHER]")
	}
	r, err := open(ctx, dirs[0])
	if err != nil {
		return err
	}
	if len(dirs) == 2 {
		other, err := open(ctx, dirs[1])
		if err != nil {
			return err
		}
		r.compareShares(other.found.Metas)
	}
	for _, part := range []func(context.Context) error{r.testLabels, r.matchups, r.metas} {
		if err := part(ctx); err != nil {
			return err
		}
	}
	return nil
}
