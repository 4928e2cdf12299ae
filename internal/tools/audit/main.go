// Command audit measures how far the verdicts can be trusted. It plants faults in pieces, traits, items,
// prices and whole costs, one and three at a time, in a small game that is balanced by symmetry and in the
// default game. Each study is told nothing of them. It counts the guilty and the innocent that are flagged,
// and the reports of the balanced game whose intervals all hold. It fails if a figure misses its target.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"strings"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/games"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/study/findings"
	"github.com/lineuplab/muster/internal/study/setup"
)

// audit holds the settings of one audit.
type audit struct {
	dir, preset string
	seed        uint64
	// These count studies.
	planted, balanced, bundled int
}

func main() {
	var a audit
	flag.StringVar(&a.dir, "dir", "muster-audit", "the folder for its studies, from which it resumes")
	flag.StringVar(&a.preset, "preset", "quick", "the preset of each study")
	flag.Uint64Var(&a.seed, "seed", setup.DefaultSeed, "the seed of the studies, and of the choice of plants")
	flag.IntVar(&a.planted, "planted", 100, "how many studies of the symmetric game have plants")
	flag.IntVar(&a.balanced, "balanced", 100, "how many have none")
	flag.IntVar(&a.bundled, "bundled", 6, "how many studies of the default game have plants")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := a.run(ctx)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "audit:", err)
		os.Exit(1)
	}
}

func (a *audit) run(ctx context.Context) error {
	// Intervals that hold in 95 reports of 100 do so in under 90 once in a hundred audits.
	const leastCaught, mostInnocent, leastCovered = 0.9, 0.1, 0.9
	path := filepath.Join(a.dir, "symmetric.yaml")
	if err := errors.Join(os.MkdirAll(a.dir, 0o755), os.WriteFile(path, symmetricGame(), 0o644)); err != nil {
		return err
	}
	var balanced, planted, bundled tally
	for i := range a.balanced {
		err := a.study(ctx, fmt.Sprint("balanced-", i), path, nil, func(_ *study.Study, f *findings.Study) error {
			balanced.addBalanced(f)
			return nil
		})
		if err != nil {
			return err
		}
	}
	if err := a.plant(ctx, "symmetric", path, a.planted, &planted); err != nil {
		return err
	}
	if err := a.plant(ctx, "bundled", games.Default, a.bundled, &bundled); err != nil {
		return err
	}
	fmt.Printf("\nThe symmetric game as it is\n  Reports whose intervals all hold: %v\n  Flags: %d\n",
		balanced.covered, balanced.innocent.times)
	planted.print("The symmetric game with plants")
	bundled.print("The default game with plants")
	if a.planted > 0 && (planted.caught.share() < leastCaught || planted.innocent.share() > mostInnocent) ||
		a.balanced > 0 && balanced.covered.share() < leastCovered {
		return errors.New("the symmetric game misses a target: 90% caught, 0.1 innocent flags a report, or 90% covered")
	}
	return nil
}

// plant runs some studies of a game, with one plant and three by turns.
func (a *audit) plant(ctx context.Context, name, game string, studies int, t *tally) error {
	if studies <= 0 {
		return nil
	}
	return a.study(ctx, name, game, nil, func(base *study.Study, found *findings.Study) error {
		scene, err := base.Scene(ctx)
		if err != nil {
			return err
		}
		p, before := planter{Study: base, verdicts: found.Verdicts, grounds: scene.Grounds(base.Game)}, found.Verdicts
		if game != games.Default {
			p.verdicts, before = analysis.Verdicts{Band: found.Band}, analysis.Verdicts{} // Every excess is zero.
		}
		for i := range studies {
			p.random = rng.New(rng.For(a.seed, name, uint64(i)))
			plants, err := p.draw(ctx, faults[i%len(faults)], 1+2*(i%2))
			if err != nil {
				return err
			}
			var overrides []string
			for _, next := range plants {
				overrides = append(overrides, next.overrides...)
			}
			folder := fmt.Sprint(name, "-", i)
			fmt.Printf("%s: %s\n", folder, strings.Join(overrides, ", "))
			err = a.study(ctx, folder, game, overrides, func(_ *study.Study, f *findings.Study) error {
				t.add(f, plants, before)
				return nil
			})
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// study runs one as far as its verdicts, with a seed of its own, and hands it to use.
func (a *audit) study(
	ctx context.Context, name, game string, overrides []string, use func(*study.Study, *findings.Study) error,
) (err error) {
	s, err := study.Start(ctx, setup.Request{
		Dir: filepath.Join(a.dir, name), Game: game, Overrides: overrides, Preset: a.preset,
		Seed: new(rng.For(a.seed, name) % 1_000_000), Progress: setup.Silence{},
	})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, s.Close()) }()
	if err := s.RunThrough(ctx, study.Assess); err != nil {
		return err
	}
	found, err := s.Findings(study.Assess)
	if err != nil {
		return err
	}
	return use(s, found)
}
