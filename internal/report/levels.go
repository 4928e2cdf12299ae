package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/study/findings"
)

// Rate writes the figure that a level's best lineup was ranked by: its win rate
// against the field if it fought one, and else its strength.
func Rate(best analysis.Find) Ranged {
	if best.Field.Fights > 0 {
		return Ranged{words.Precise(best.Field.Rate), Interval(best.Field.Rate, best.Field.Fights)}
	}
	return Ranged{words.Precise(best.Strength()), Interval(best.Simulated.Rate, best.Simulated.Fights)}
}

// FieldText says what a level's best lineups were ranked against, if that was its field.
func (f Study) FieldText(s findings.Standing) string {
	switch field := f.Opposition(s); {
	case field == nil:
		return ""
	case field.Origin == findings.PlayedField:
		return words.Count(field.Lineups) + " " + f.Source() + " boards"
	default:
		return solvedText(words.Count(field.Lineups), words.Count(field.Tried))
	}
}

// solvedText words the size of a solved field, and of what it was solved over.
func solvedText(lineups, tried string) string {
	if lineups == tried {
		return lineups + " solved lineups"
	}
	return lineups + " solved lineups, of " + tried + " tried"
}

// FieldSentence says what the fields of all levels are, if the best lineups were ranked against any.
func (f Study) FieldSentence() string {
	var sentences []string
	for _, origin := range []string{findings.PlayedField, findings.SolvedField} {
		var golds []string
		var lineups, tried []int
		for _, s := range f.Standings {
			if field := f.Opposition(s); field != nil && field.Origin == origin {
				golds = append(golds, words.Count(s.Level.Gold))
				lineups, tried = append(lineups, field.Lineups), append(tried, field.Tried)
			}
		}
		if golds == nil {
			continue
		}
		subject := "At " + strings.Join(golds, ", ") + " gold, the field is "
		if len(golds) == len(f.Standings) {
			subject = "Each field is "
		}
		if origin == findings.PlayedField {
			sentences = append(sentences, subject+countRange(lineups)+" "+f.Source()+" boards.")
		} else {
			sentences = append(sentences, subject+solvedText(countRange(lineups), countRange(tried))+".")
		}
	}
	return strings.Join(sentences, " ")
}

// countRange writes the least and the greatest of some counts.
func countRange(counts []int) string {
	ends := []string{words.Count(slices.Min(counts)), words.Count(slices.Max(counts))}
	return strings.Join(slices.Compact(ends), " to ")
}

// RareSentence names the levels that hardly anyone reaches, if there are any.
func (f Study) RareSentence() string {
	var rare []string
	for _, s := range f.Standings {
		if s.Rare() {
			rare = append(rare, fmt.Sprintf("%s gold (%s)", words.Count(s.Level.Gold), words.Percent(s.Chance)))
		}
	}
	if rare == nil {
		return ""
	}
	return "At the game's pace, hardly any player reaches these levels: " + strings.Join(rare, ", ") +
		". A level counts in usage as much as it is reached."
}

// BoardKey explains the boards of the page, if it has any.
func (f Study) BoardKey() string {
	switch {
	case !slices.ContainsFunc(f.Standings, func(s findings.Standing) bool { return s.Best[0].Lineup.HasCells() }):
		return ""
	case f.Game.Mining.Items:
		return "A board has its front row at the top, and ◆ is an item."
	default:
		return "A board has its front row at the top."
	}
}
