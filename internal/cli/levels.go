package cli

import (
	"strconv"
	"strings"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/report"
)

func summariseLevels(t *text, f report.Study) {
	figure := "Strength"
	if f.Ranked() {
		figure = "Win rate"
		t.linef("\nThe best lineup at each level, by simulated win rate against that level's field")
	} else {
		t.linef("\nThe strongest lineup at each level, by %s strength", strings.ToLower(f.Measured()))
	}
	rows := [][]string{{"Gold", "Size", figure, "95% interval", "Traits"}}
	for _, s := range f.Standings {
		rate := report.Rate(s.Best[0])
		rows = append(rows, []string{
			goldCell(s.Level, s.Rare()), strconv.Itoa(s.Level.Size), rate.Value, rate.Range,
			strings.Join(f.Game.FormatTraits(s.Best[0].Lineup), ", "),
		})
	}
	t.table("rrrrl", rows)
	for _, note := range []string{f.FieldSentence(), f.RareSentence()} {
		if note != "" {
			t.wrap("  ", note)
		}
	}
}

// goldCell names a level in a table.
func goldCell(level game.Level, rare bool) string {
	if rare {
		return "(rare) " + strconv.Itoa(level.Gold)
	}
	return strconv.Itoa(level.Gold)
}
