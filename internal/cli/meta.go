package cli

import (
	"strconv"

	"github.com/lineuplab/muster/internal/report"
)

func summariseMeta(t *text, f report.Study) {
	if len(f.Metas) == 0 {
		return
	}
	t.linef("\nThe meta at each level, from simulated matchups, with 95%% intervals")
	rows := [][]string{{"Gold", "Viable", "Gain left, points", "Top share", "Most played archetype"}}
	for _, m := range f.MetaLevels() {
		rows = append(rows, []string{
			strconv.Itoa(m.Level.Gold), m.Effective().String(),
			m.Gain().String(), m.Share(0).String(), m.Archetypes[0].Name,
		})
	}
	t.table("rrrrl", rows)
	t.wrap("  ", "Viable is how many archetypes are played, in effect. "+
		"Gain left is how far above 50% the best counter to them wins.")
	t.wrap("  ", f.MetaSentence())
}
