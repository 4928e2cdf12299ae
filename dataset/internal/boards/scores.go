package boards

import (
	"cmp"
	"math"
	"strings"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/sheet"
)

// scores is the columns that say how a lineup did. Those not given are nil.
type scores struct{ rate, wins, losses, draws, fights, margin *sheet.Column }

func findScores(l *layout) (scores, error) {
	find := func(key string) *sheet.Column {
		fits := func(c *sheet.Column, row sheet.Row) bool { _, err := number(c, row); return err == nil }
		return l.confirmedColumn(key, fits)
	}
	s := scores{
		rate: find(rateKey), losses: find(lossesKey), draws: find(drawsKey),
		fights: find(fightsKey), margin: find(marginKey),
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
		return s, fault.Inputf("%s has no column of win rates; head one \"win_rate\", or two \"wins\" and \"games\"",
			l.Sheet)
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
	case math.Mod(wins, 0.5) > 0: // Some count a draw as half a win.
		err = s.wins.Errorf(row, "expected a count of wins, found %.40q; if it is a rate, head the column \"win_rate\"",
			s.wins.Text(row))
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
