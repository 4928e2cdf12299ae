package main

import (
	"fmt"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/study/findings"
)

// score counts how often something happened.
type score struct{ times, of int }

func (s *score) add(happened bool) {
	s.of++
	if happened {
		s.times++
	}
}

func (s score) share() float64 { return float64(s.times) / float64(max(s.of, 1)) }

func (s score) String() string {
	return fmt.Sprintf("%d of %d (%s)", s.times, s.of, words.Percent(s.share()))
}

// tally sums up the reports of one game.
type tally struct {
	caught  score
	byFault [len(faults)]score
	// innocent counts the flags on what was not planted, of the reports.
	innocent score
	// covered counts the reports with no plant whose intervals all hold zero.
	covered score
}

// add counts one report, and prints what it got wrong. What stood more than
// half of the band from its peers before any plant is not innocent.
func (t *tally) add(f *findings.Study, plants []plant, before analysis.Verdicts) {
	for _, p := range plants {
		r := f.Of(p.Part)
		t.caught.add(r.Verdict == p.wanted)
		t.byFault[slices.Index(faults[:], p.fault)].add(r.Verdict == p.wanted)
		if r.Verdict != p.wanted {
			fmt.Printf("  missed: %s\n", describe(f, r))
		}
	}
	t.innocent.of++
	for _, r := range f.Outliers() {
		planted := slices.ContainsFunc(plants, func(p plant) bool { return p.Part == r.Part && p.wanted == r.Verdict })
		if was := before.Of(r.Part); !planted && was.Verdict != r.Verdict && was.Size() <= f.Band/2 {
			t.innocent.times++
			fmt.Printf("  innocent: %s\n", describe(f, r))
		}
	}
}

// addBalanced counts a report of the symmetric game, in which every piece, trait and item has an excess of zero.
func (t *tally) addBalanced(f *findings.Study) {
	t.add(f, nil, analysis.Verdicts{})
	missed := slices.DeleteFunc(slices.Clone(f.Rulings), func(r analysis.Ruling) bool {
		return r.Kind.IsPrice() || !r.ExcludesZero()
	})
	t.covered.add(len(missed) == 0)
	for _, r := range missed {
		fmt.Printf("  interval without zero: %s\n", describe(f, r))
	}
}

func describe(f *findings.Study, r analysis.Ruling) string {
	return fmt.Sprintf("%s is %s at %s (%s to %s)",
		r.Name(f.Game), r.Verdict, words.Points(r.Value), words.Points(r.Low), words.Points(r.High))
}

func (t *tally) print(title string) {
	fmt.Printf("\n%s\n  Plants that get their verdict: %v\n", title, t.caught)
	for i, kind := range faults {
		fmt.Printf("    %s: %v\n", kind, t.byFault[i])
	}
	fmt.Printf("  Innocent flags: %d in %d reports\n", t.innocent.times, t.innocent.of)
}
