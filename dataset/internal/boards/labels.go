package boards

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/format/parquet"
	"github.com/lineuplab/muster/internal/format/sheet"
)

// Label is a lineup and how often it won.
type Label struct {
	Lineup game.Lineup
	Rate   float64 // From 0 to 1.
	Fights int     // Zero if not given.
	Margin float64 // NaN if not given.
}

// labelReader gathers labels from one file or from several parts.
type labelReader struct {
	fielder *Fielder
	labels  []Label
	scale   scale
	// bare holds the labels whose rate had no percent sign, and so awaits the scale.
	bare    []int
	unrated tally
	// wildMargin says that some margin is not one as Muster measures it.
	wildMargin bool
	notes      []string
}

// ReadLabels returns the labels in the files at paths, which are the parts of
// one table, and notes on what it left out or assumed.
func ReadLabels(g *game.Game, paths []string) (labels []Label, notes []string, err error) {
	r := labelReader{fielder: NewFielder(g, Strict)}
	for _, path := range paths {
		file, err := Open(path)
		if err != nil {
			return nil, nil, err
		}
		if err := r.readFile(file, len(paths) > 1); err != nil {
			return nil, nil, err
		}
	}
	return r.finish()
}

func (r *labelReader) readFile(file File, isPart bool) error {
	l, err := r.fielder.findLayout(file, labelTerms)
	if err != nil {
		return err
	}
	columns, err := findScores(l)
	if err != nil {
		return err
	}
	var found problems
	for _, rows := range l.boards(l.Rows) {
		place := l.place(rows[0])
		if isPart {
			place += " of " + file.Name
		}
		if len(r.labels) == parquet.MaxRows {
			return l.errorf(rows[0], none, "the labels pass the limit of %d", parquet.MaxRows)
		} else if !found.add(r.readLabel(l, columns, rows, place)) {
			break
		}
	}
	for _, note := range l.notes {
		if !slices.Contains(r.notes, note) {
			r.notes = append(r.notes, note)
		}
	}
	return found.err(file.Name)
}

func (r *labelReader) readLabel(l *layout, columns scores, rows []sheet.Row, place string) error {
	lineup, err := l.field(rows, place)
	if errors.Is(err, ErrEmpty) {
		return nil
	} else if err != nil {
		return err
	}
	row := rows[0]
	label, err := columns.read(row)
	switch {
	case err != nil:
		return err
	case math.IsNaN(label.Rate):
		r.unrated.add(place)
		return nil
	case columns.rate != nil && !hasPercentSign(columns.rate.Text(row)):
		r.scale.observe(label.Rate, columns.rate, row)
		r.bare = append(r.bare, len(r.labels))
	}
	label.Lineup, r.wildMargin = lineup, r.wildMargin || math.Abs(label.Margin) > 1
	r.labels = append(r.labels, label)
	return nil
}

func (r *labelReader) finish() ([]Label, []string, error) {
	percent, note, err := r.scale.settle()
	if err != nil {
		return nil, nil, err
	}
	if note != "" {
		r.notes = append(r.notes, note)
	}
	if percent {
		for _, i := range r.bare {
			r.labels[i].Rate = fromPercent(r.labels[i].Rate)
		}
	}
	if r.wildMargin {
		r.notes = append(r.notes, "Margins are not read, since some are outside -1 to 1.")
		for i := range r.labels {
			r.labels[i].Margin = math.NaN()
		}
	}
	if r.unrated.count > 0 {
		r.notes = append(r.notes, fmt.Sprintf("Lineups left out for having no win rate or no games: %d%s.",
			r.unrated.count, r.unrated.detail()))
	}
	return r.labels, append(r.notes, r.fielder.Notes("lineups")...), nil
}
