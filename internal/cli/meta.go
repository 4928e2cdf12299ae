package cli

import (
	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/report"
)

func summariseMeta(t *text, f report.Study) {
	if len(f.Metas) == 0 {
		return
	}
	t.linef("\nThe meta at each level, from simulated matchups, with 95%% intervals")
	rows := [][]string{{"Gold", "Viable", "Gain left, points", "Top share", "Largest archetype"}}
	for _, m := range f.MetaLevels() {
		rows = append(rows, []string{
			goldCell(m.Level, m.Rare), m.Effective().String(),
			m.Gain().String(), m.Share(0).String(), m.Archetypes[0].Name,
		})
	}
	t.table("rrrrl", rows)
	t.wrap("  ", "Viable is how many archetypes are played, in effect. "+
		"Gain left is how far above 50% the best counter to them wins.")
	t.wrap("  ", f.MetaSentence())
	summarisePlayed(t, f)
}

func summarisePlayed(t *text, f report.Study) {
	if !f.ComparesPlay() {
		return
	}
	t.linef("\nThe commonest family of %s boards at each level, and its share of the solved meta", f.Source())
	rows := [][]string{{"Gold", "Played", "Solved", "Family"}}
	for _, m := range f.MetaLevels() {
		if m.Played != nil {
			top := m.Played[0]
			rows = append(rows, []string{
				goldCell(m.Level, m.Rare), words.Percent(top.Share), words.Percent(top.Solved), top.Name,
			})
		}
	}
	t.table("rrrl", rows)
	t.wrap("  ", f.UnfoundSentence().String())
}
