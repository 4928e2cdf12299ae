package boards

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/sheet"
	"github.com/lineuplab/muster/internal/table"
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
		if len(r.labels) == table.MaxRows {
			return l.errorf(rows[0], none, "the labels pass the limit of %d", table.MaxRows)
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
		r.notes = append(r.notes, fmt.Sprintf("Lineups left out for having no win rate or no games: %d%s.", r.unrated.count, r.unrated.detail()))
	}
	return r.labels, append(r.notes, r.fielder.Notes("lineups")...), nil
}

// scores is the columns that say how a lineup did. Those not given are nil.
type scores struct{ rate, wins, losses, draws, fights, margin *sheet.Column }

func findScores(l *layout) (scores, error) {
	s := scores{
		rate: l.Column(rateKey), losses: l.Column(lossesKey), draws: l.Column(drawsKey),
		fights: l.Column(fightsKey), margin: l.Column(marginKey),
	}
	for _, c := range l.All(winsKey) {
		// "Win %" matches as "win" does, and a "win" of 0.53 is no count either.
		if hasPercentSign(c.Label) || s.fights == nil && s.losses == nil {
			s.rate = cmp.Or(s.rate, c)
		} else {
			s.wins = cmp.Or(s.wins, c)
		}
	}
	if s.rate == nil && s.wins == nil {
		return s, fault.Inputf("%s has no column of win rates; head one \"win_rate\", or two \"wins\" and \"games\"", l.Sheet)
	}
	return s, nil
}

// read returns a label without its lineup. Its rate is NaN if the row gives
// none, and may be a percentage.
func (s scores) read(row sheet.Row) (label Label, err error) {
	var wins, losses, draws, fights float64
	for _, field := range []struct {
		column  *sheet.Column
		value   *float64
		isCount bool
	}{
		{s.rate, &label.Rate, false}, {s.margin, &label.Margin, false},
		{s.wins, &wins, true}, {s.losses, &losses, true}, {s.draws, &draws, true}, {s.fights, &fights, true},
	} {
		if *field.value, err = number(field.column, row); err != nil {
			return label, err
		} else if field.isCount && (*field.value < 0 || *field.value > math.MaxInt32) {
			return label, field.column.Errorf(row, "expected a count, found %.40q", field.column.Text(row))
		}
	}
	if math.IsNaN(draws) {
		draws = 0
	}
	if math.IsNaN(fights) {
		fights = wins + losses + draws
	} else if fights != math.Trunc(fights) {
		return label, s.fights.Errorf(row, "expected a whole number of games, found %.40q", s.fights.Text(row))
	}
	if !math.IsNaN(fights) {
		label.Fights = int(min(math.Round(fights), math.MaxInt32))
	}
	switch {
	case fights == 0:
		label.Rate = math.NaN()
	case s.rate != nil:
		err = s.checkRate(row, label.Rate)
	case wins+draws > fights:
		err = s.wins.Errorf(row, "%g wins and draws are more than the %g games", wins+draws, fights)
	default:
		label.Rate = (wins + draws/2) / fights
	}
	return label, err
}

func (s scores) checkRate(row sheet.Row, rate float64) error {
	text := s.rate.Text(row)
	switch {
	case rate < 0 || rate > 100 || rate > 1 && hasPercentSign(text):
		return s.rate.Errorf(row, "a win rate runs from 0 to 1, or from 0%% to 100%%, but this is %.40q", text)
	case rate > 1 && s.rate.Key == winsKey && !hasPercentSign(s.rate.Label):
		return s.rate.Errorf(row, "a count of wins needs a column \"games\" or \"losses\" beside it")
	}
	return nil
}

// number reads a cell, which is NaN if it is blank or a spreadsheet's 0/0.
func number(c *sheet.Column, row sheet.Row) (float64, error) {
	switch text := c.Text(row); {
	case sheet.Blank(text) || text == "#DIV/0!" || text == "<NA>":
		return math.NaN(), nil
	case strings.EqualFold(text, "true"):
		return 1, nil
	case strings.EqualFold(text, "false"):
		return 0, nil
	}
	return c.Number(row)
}
