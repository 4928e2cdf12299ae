package report

import (
	"fmt"
	"strings"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/stat"
	"github.com/lineuplab/muster/model"
)

// Interval writes the 95% interval of a share of a number of fights.
func Interval(share float64, fights int) string {
	if fights == 0 {
		return "not fought"
	}
	e := stat.Wilson(share, fights)
	return fmt.Sprintf("%.1f–%.1f%%", 100*e.Low, 100*e.High)
}

// Accuracy is the network's score on one part of the test set.
type Accuracy struct {
	Title string
	model.Accuracy
}

// Accuracies returns the network's score on the test set and its hard parts.
func (f Study) Accuracies() []Accuracy {
	a := f.Accuracy
	return []Accuracy{
		{"All unseen lineups", a.All},
		{fmt.Sprintf("Size %d or more", a.LargeFrom), a.Large},
		{"Strength from 20% to 80%", a.Middle},
		{"Boards against their own level", f.LevelAccuracy},
	}
}

// Basis says in a few words what the study rests on.
func (f Study) Basis() string {
	if f.Game.HistoryOnly {
		return words.Count(f.Boards) + " " + f.Source() + " boards, nothing simulated"
	}
	if f.From != nil {
		return words.Count(f.Fights) + " new simulated fights"
	}
	return words.Count(f.Fights) + " simulated fights"
}

// Measured says how the strength of mined lineups was found.
func (f Study) Measured() string {
	if f.Game.HistoryOnly {
		return "Predicted"
	}
	return "Simulated"
}

// AgreementSentence sums up a Validation, which there must be.
func (f Study) AgreementSentence() string {
	var shares []string
	for _, score := range f.Validation.Scores {
		shares = append(shares, strings.ToLower(ratingTitle(score.By))+" "+words.Precise(score.All.Value))
	}
	return fmt.Sprintf("Pairs of %s boards put in the order of their placements: %s.",
		f.Source(), strings.Join(shares, ", "))
}

// PoolSentence says what strength was measured against.
func (f Study) PoolSentence() string {
	if f.Game.HistoryOnly {
		return NothingSimulated
	}
	origins := map[dataset.Origin]int{}
	for _, row := range f.Pool {
		origins[row.Origin]++
	}
	size, played := len(f.Pool), origins[dataset.Historical]
	switch played {
	case 0:
		return fmt.Sprintf(
			"The pool is generated, not real history: %s sampled lineups, and %s mined ones that harden it.",
			words.Count(size-origins[dataset.Mined]), words.Count(origins[dataset.Mined]))
	case size:
		return fmt.Sprintf("The pool is the %s most played lineups of %s %s boards.",
			words.Count(size), words.Count(f.Boards), f.Source())
	default:
		return fmt.Sprintf("The history has only %s distinct lineups, so %s of the pool are generated.",
			words.Count(played), words.Count(size-played))
	}
}
