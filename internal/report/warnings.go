package report

import "github.com/lineuplab/muster/internal/gamefile/lint"

// warningsPart lists what may be wrong with a game's numbers.
func warningsPart(warnings []lint.Warning) Part {
	part := Part{
		Title: "Warnings", Note: "These may be mistakes in the patched game, and the figures take them as they stand.",
		Columns: []Column{{"Where", Given}, {"What", Given}},
	}
	for _, w := range warnings {
		part.Rows = append(part.Rows, []string{oneLine(w.Path), oneLine(w.Note)})
	}
	return part
}
