package report

import (
	"fmt"
	"slices"

	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/study/validation"
)

// Sentences that the page and the terminal share.
const (
	HarderPairs = "Players who last longer own richer boards, which makes most pairs easy. " +
		"The last two columns compare boards of one age, where a coin would get 50%."
	NothingSimulated = "Nothing was simulated, since the game has no combat numbers. " +
		"Strength is the chance of placing above " +
		"the median real board, as a model fitted to placements predicts it. It favours whatever long survivors own."
)

func ratingTitle(rating validation.Rating) string {
	switch rating {
	case validation.ByGold:
		return "Gold alone"
	case validation.BySimulated:
		return "Simulated strength"
	case validation.ByPredicted:
		return "The network's estimate"
	default:
		return "Fitted to other matches"
	}
}

// AgreementTable returns a header, a row for each rating, and the counts of pairs.
func AgreementTable(v *validation.Validation) [][]string {
	row := func(title string, o validation.Ordering, cell func(validation.Agreement) string) []string {
		return []string{title, cell(o.All), cell(o.Final), cell(o.SameRound)}
	}
	rows := [][]string{{"Ordered by", "All pairs", "First against second", "Out in the same round"}}
	for _, score := range v.Scores {
		rows = append(rows, row(ratingTitle(score.By), score.Ordering, func(a validation.Agreement) string {
			if a.Pairs == 0 {
				return "-"
			}
			return fmt.Sprintf("%s (%.1f–%.1f)", words.Precise(a.Value), 100*a.Low, 100*a.High)
		}))
	}
	return append(rows, row("Pairs", v.Scores[0].Ordering, func(a validation.Agreement) string {
		return words.Count(a.Pairs)
	}))
}

// MisratedSide lists the clear misratings in one direction, the largest first.
type MisratedSide struct {
	Title string
	Clear []validation.Misrating
}

// Misrated returns what the simulator over-rates, and what it under-rates.
func Misrated(v *validation.Validation) []MisratedSide {
	over := MisratedSide{Title: "Over-rated: boards with these place worse than their strength and gold suggest"}
	under := MisratedSide{Title: "Under-rated: boards with these place better"}
	for _, m := range v.Misratings {
		if m.Clear && m.Value < 0 {
			over.Clear = append(over.Clear, m)
		} else if m.Clear {
			under.Clear = append(under.Clear, m)
		}
	}
	slices.Reverse(under.Clear)
	return []MisratedSide{over, under}
}

// Places writes a misrating's size, with its interval.
func Places(m validation.Misrating) string {
	return fmt.Sprintf("%+.2f places (%+.2f to %+.2f)", m.Value, m.Low, m.High)
}
