package dataset

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/boards"
	"github.com/lineuplab/muster/internal/fault"
)

// Given is the origin of a lineup that came with the user's own label.
const Given Origin = "given"

// ReadLabels reads a user's own labels: a table of lineups with win rates, or
// with wins and games, as docs/matches.md describes. The path names a Parquet,
// CSV or Excel file, or a folder of such parts. A row's Fights is 0 and its
// Margin NaN where they are not given. The notes say, in sentences, what was
// left out or assumed.
func ReadLabels(g *game.Game, path string) (rows []Row, notes []string, err error) {
	parts, err := labelFiles(path)
	if err != nil {
		return nil, nil, err
	}
	labels, notes, err := boards.ReadLabels(g, parts)
	if err != nil {
		return nil, nil, err
	} else if len(labels) == 0 {
		return nil, nil, fault.Inputf("%s", strings.Join(append([]string{path + " has no lineup with a win rate."}, notes...), " "))
	}
	rows = make([]Row, len(labels))
	for i, l := range labels {
		rows[i] = Row{Entry: Entry{l.Lineup, Given}, Label: Label{Strength: l.Rate, Margin: l.Margin, Fights: l.Fights}}
	}
	return rows, notes, nil
}

// labelFiles returns path or, if it is a folder, the Parquet files under it in
// order of name, or else its other tables.
func labelFiles(path string) ([]string, error) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return []string{path}, nil //nolint:nilerr // Opening the file gives the better message.
	}
	var parquet, others []string
	err := fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return fault.Inputf("cannot read %s: %w", path, err)
		}
		// Spark, editors and Excel leave files of their own beside the data.
		stray := name != "." && strings.ContainsAny(entry.Name()[:1], "._~")
		switch extension := filepath.Ext(strings.TrimSuffix(strings.ToLower(name), ".gz")); {
		case stray && entry.IsDir():
			return fs.SkipDir
		case stray || entry.IsDir():
		case slices.Contains([]string{".parquet", ".parq", ".pq"}, extension):
			parquet = append(parquet, filepath.Join(path, name))
		case slices.Contains([]string{".csv", ".tsv", ".xlsx"}, extension):
			others = append(others, filepath.Join(path, name))
		}
		return nil
	})
	switch {
	case err != nil || len(parquet) > 0:
		return parquet, err
	case len(others) == 0:
		return nil, fault.Inputf("%s is a folder with no Parquet, CSV or Excel file in it", path)
	}
	return others, nil
}
