package report

import (
	"fmt"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/internal/stat"
	"github.com/lineuplab/muster/model"
)

// The page and the terminal word their findings alike, from here.

// Percent writes a share as a whole percentage.
func Percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }

// Precise writes a share as a percentage with one decimal.
func Precise(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }

// Interval writes the 95% interval of a share of so many fights.
func Interval(share float64, fights int) string {
	if fights == 0 {
		return "not fought"
	}
	low, high := stat.Wilson(share, fights)
	return fmt.Sprintf("%.1f–%.1f%%", 100*low, 100*high)
}

// ShellWord quotes text so that a POSIX shell passes it on as one word.
func ShellWord(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }

// Count writes a number with commas between its thousands.
func Count(n int) string { return message.NewPrinter(language.English).Sprint(n) }

// Accuracy is the network's score on one part of the test set.
type Accuracy struct {
	Title string
	model.Accuracy
}

// Accuracies returns the network's score on the test set and its hard parts.
func (f *Findings) Accuracies() []Accuracy {
	a := f.Accuracy
	return []Accuracy{
		{"All unseen lineups", a.All},
		{fmt.Sprintf("%d pieces or more", a.LargeFrom), a.Large},
		{"Strength from 20% to 80%", a.Middle},
		{"Boards against their own level", f.StageAccuracy},
	}
}

// Basis says in a few words what the study rests on.
func (f *Findings) Basis() string {
	if f.Game.HistoryOnly {
		return Count(f.Boards) + " " + f.Source() + " boards, nothing simulated"
	}
	return Count(f.Fights) + " simulated fights"
}

// Source says in a word who played the history.
func (f *Findings) Source() string { return Source(f.Boards, f.BotBoards) }

// Source says in a word who played some boards.
func Source(boards, bots int) string {
	switch bots {
	case 0:
		return "real"
	case boards:
		return "bot-played"
	default:
		return "partly bot-played"
	}
}

// Measured says how the strength of mined lineups was found.
func (f *Findings) Measured() string {
	if f.Game.HistoryOnly {
		return "Predicted"
	}
	return "Simulated"
}

// AgreementSentence sums up a Validation, which there must be.
func (f *Findings) AgreementSentence() string {
	var shares []string
	for _, score := range f.Validation.Scores {
		shares = append(shares, strings.ToLower(ratingTitle(score.By))+" "+Precise(score.All.Share))
	}
	return "Pairs of " + f.Source() + " boards put in the order of their placements: " + strings.Join(shares, ", ") + "."
}

// PoolSentence says what strength was measured against.
func (f *Findings) PoolSentence() string {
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
		return fmt.Sprintf("The pool is generated, not real history: %s sampled lineups, and %s mined ones that harden it.",
			Count(size-origins[dataset.Mined]), Count(origins[dataset.Mined]))
	case size:
		return fmt.Sprintf("The pool is the %s most played lineups of %s %s boards.", Count(size), Count(f.Boards), f.Source())
	default:
		return fmt.Sprintf("The history has only %s distinct lineups, so %s of the pool are generated.", Count(played), Count(size-played))
	}
}

// AllDrawn stands in for the verdicts of a study in which no fight had a winner.
const AllDrawn = "Every fight was a draw, so there are no verdicts. Most likely no unit can do harm: " +
	"look at attack and attack speed with muster check --knobs, and watch a fight with muster fight --log."

// Cautions returns what a reader should know before acting on the findings.
func (f *Findings) Cautions() []string {
	const trustedShare, trustedGap = 0.95, 0.03
	if f.AllDrawn {
		return []string{AllDrawn}
	}
	var cautions, saturated []string
	for _, s := range f.Standings {
		if s.Saturated {
			saturated = append(saturated, Count(s.Level.Gold))
		}
	}
	if saturated != nil {
		cautions = append(cautions, fmt.Sprintf("The pool is saturated at %s gold: the best lineups there beat nearly all of it, so their order says little.", strings.Join(saturated, ", ")))
	}
	if f.Game.HistoryOnly {
		return []string{"No fight has checked the mined lineups, and the model knows little of lineups that are unlike any in history."}
	} else if len(f.Test) == 0 {
		cautions = append(cautions, "The game has too few lineups to keep any for testing the network.")
	} else if f.Gap > trustedGap || f.Accuracy.All.Within006 < trustedShare {
		cautions = append(cautions, "The network is rough, so the search may have missed stronger lineups. A larger preset gives firmer findings.")
	}
	if left := f.leftOut(); left != nil {
		cautions = append(cautions, "The budget of fights left out "+strings.Join(left, "; ")+".")
	}
	if f.BotBoards > 0 {
		cautions = append(cautions, "The history is "+f.Source()+": its pool and usage show what bots get at the shop's odds, and not what people will play.")
	}
	if n := len(f.Game.Approximated); n > 0 {
		cautions = append(cautions, fmt.Sprintf("Mechanics approximated or left out: %d. A verdict on one of those may be about the approximation.", n))
	}
	return cautions
}

// leftOut names the analyses that a study which can simulate lacks.
func (f *Findings) leftOut() (parts []string) {
	for _, part := range []struct {
		missing bool
		name    string
	}{
		{f.Rulings == nil, "verdicts by value"},
		{len(f.Metas) < len(f.Standings), "the meta of every level"},
		{f.StageAccuracy.Lineups == 0, "advice on early boards"},
		{len(f.Reaches) < len(f.Standings), "lobbies at every level"},
	} {
		if part.missing {
			parts = append(parts, part.name)
		}
	}
	return parts
}
