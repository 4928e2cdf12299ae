// Command audit measures how far Muster's answers can be trusted. It plants
// imbalances of known size in the default game, and counts how many diff and the
// verdicts find. It then counts the false alarms on a game that is balanced by
// symmetry. It fails if a figure misses its target.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/study/findings"
	"github.com/lineuplab/muster/internal/study/setup"
)

// audit holds the settings of one audit.
type audit struct {
	dir, preset      string
	seed             uint64
	plants, balanced int
}

func main() {
	var a audit
	flag.StringVar(&a.dir, "dir", "muster-audit", "the folder for its studies, from which it resumes")
	flag.StringVar(&a.preset, "preset", setup.DefaultPreset, "the preset of each study")
	flag.Uint64Var(&a.seed, "seed", setup.DefaultSeed, "the seed of the studies, and of the choice of plants")
	flag.IntVar(&a.plants, "plants", 24, "how many changes to plant; half are buffs, and each of those takes a study")
	flag.IntVar(&a.balanced, "balanced", 3, "how many studies of the symmetric game to run")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := a.run(ctx)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "audit:", err)
		os.Exit(1)
	}
}

// score counts how often something happened.
type score struct{ times, of int }

func (s *score) add(happened bool) {
	s.of++
	if happened {
		s.times++
	}
}

func (s *score) share() float64 { return float64(s.times) / float64(max(s.of, 1)) }

func (s *score) String() string {
	return fmt.Sprintf("%d of %d (%s)", s.times, s.of, words.Percent(s.share()))
}

// scores has a score for the verdicts, and one for usage counts alone.
type scores struct{ value, usage score }

func (s *scores) add(j findings.Judged, counts func(analysis.Verdict) bool) {
	s.value.add(counts(j.Verdict))
	s.usage.add(counts(j.UsageVerdict))
}

func (a *audit) run(ctx context.Context) error {
	const leastFound, leastCaught, mostAlarms = 0.95, 0.8, 0.05
	planted, err := a.plant(ctx)
	if err != nil {
		return err
	}
	alarms, err := a.falseAlarms(ctx)
	if err != nil {
		return err
	}
	fmt.Printf("\nDiff's largest change is the planted one: %v\n", &planted.found)
	fmt.Printf("Buffs that get a nerf verdict: %v; by usage alone: %v\n", &planted.caught.value, &planted.caught.usage)
	fmt.Printf("The same before they were planted: %v; by usage alone: %v\n",
		&planted.before.value, &planted.before.usage)
	fmt.Printf("Flagged in the symmetric game: %v; by usage alone: %v\n", &alarms.value, &alarms.usage)
	if planted.found.share() < leastFound || planted.caught.value.share() < leastCaught ||
		alarms.value.share() > mostAlarms {
		return errors.New("a figure misses its target of 95% found, 80% caught or 5% flagged")
	}
	return nil
}

// verdicts runs a study as far as its verdicts, and hands it to use.
func (a *audit) verdicts(
	ctx context.Context, name string, req setup.Request, use func(*study.Study, *findings.Study) error,
) (err error) {
	req.Dir, req.Preset, req.Progress = filepath.Join(a.dir, name), a.preset, setup.Silence{}
	s, err := study.Start(ctx, req)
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
