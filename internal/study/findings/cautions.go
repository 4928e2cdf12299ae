package findings

import (
	"fmt"
	"strings"

	"github.com/lineuplab/muster/internal/format/words"
)

// Source says in a word who played the history.
func (f *Study) Source() string { return Source(f.Boards, f.BotBoards) }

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

// AllDrawn stands in for the verdicts of a study in which no fight had a winner.
const AllDrawn = "Every fight was a draw, so there are no verdicts. Most likely no unit can do harm: " +
	"look at attack and attack speed among the game's knobs, and watch a fight with the --log of muster fight."

// Cautions returns what a reader should know before acting on the findings.
func (f *Study) Cautions() []string {
	const trustedShare, trustedGap = 0.95, 0.03
	if f.AllDrawn {
		return []string{AllDrawn}
	}
	var cautions, saturated []string
	for _, s := range f.Standings {
		if s.Saturated {
			saturated = append(saturated, words.Count(s.Level.Gold))
		}
	}
	if saturated != nil && !f.Ranked() { // A ranking against the field does not rest on the pool.
		cautions = append(cautions, fmt.Sprintf("The pool is saturated at %s gold: "+
			"the best lineups there beat nearly all of it, so their order says little.", strings.Join(saturated, ", ")))
	}
	if f.Game.HistoryOnly {
		return []string{"No fight has checked the mined lineups, " +
			"and the model knows little of lineups that are unlike any in history."}
	} else if len(f.Test) == 0 {
		cautions = append(cautions, "The game has too few lineups to keep any for testing the network.")
	} else if f.Gap > trustedGap || f.Accuracy.All.Within006 < trustedShare {
		cautions = append(cautions, "The network is rough, so the search may have missed stronger lineups. "+
			"A larger preset gives firmer findings.")
	}
	if left := f.leftOut(); left != nil {
		cautions = append(cautions, "The budget of fights left out "+strings.Join(left, "; ")+".")
	}
	if f.BotBoards > 0 {
		cautions = append(cautions, "The history is "+f.Source()+
			": its pool and usage show what bots get at the shop's odds, and not what people will play.")
	}
	if n := len(f.Game.Approximated); n > 0 {
		cautions = append(cautions, fmt.Sprintf(
			"Mechanics approximated or left out: %d. A verdict on one of those may be about the approximation.",
			n))
	}
	return cautions
}

// leftOut names the analyses that a study which can simulate lacks.
func (f *Study) leftOut() (parts []string) {
	for _, part := range []struct {
		missing bool
		name    string
	}{
		{f.Rulings == nil, "verdicts by value"},
		{len(f.Metas) < len(f.Standings), "the meta of every level"},
		// A study of an earlier method has no fields, and never had a ranking to leave out.
		{len(f.Fields) > 0 && !f.Ranked(), "the ranking of each level's lineups against its field"},
		{f.LevelAccuracy.Lineups == 0, "advice on early boards"},
		{len(f.Reaches) < len(f.Standings), "lobbies at every level"},
	} {
		if part.missing {
			parts = append(parts, part.name)
		}
	}
	return parts
}
