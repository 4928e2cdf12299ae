package boards

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/lineuplab/muster/dataset/internal/riot"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/sheet"
	"github.com/lineuplab/muster/internal/names"
)

// matchReader reads the matches of a table in any layout but Riot's.
type matchReader struct {
	*layout
	// These are columns.
	match, player, team, placement, round, traits, bot int
	queue, gameType, version                           int
	respelled                                          int // Boards that joinSpellings put together.
}

func (d *dump) readLayout(ctx context.Context, l *layout) error {
	r, err := newMatchReader(l)
	if err != nil {
		return err
	}
	for _, rows := range r.matches() {
		if once := r.withoutRepeats(rows); len(once) < len(rows) {
			d.repeated, rows = d.repeated+len(rows)/len(once)-1, once
		}
		match, err := r.readMatch(rows)
		if err = cmp.Or(ctx.Err(), err); err != nil {
			return err
		}
		h := r.heading(rows)
		if h.id == "" {
			match[0].Placement = 0
		}
		if err := d.add(h, match); err != nil {
			return err
		}
	}
	if r.respelled > 0 {
		l.notef("Players spelled in two ways within a match, and taken for one since they share a placement: %d.",
			r.respelled)
	}
	d.note(l.notes...)
	d.forms = appendNew(d.forms, r.form())
	labels := make([]string, len(l.Columns))
	for i, c := range l.Columns {
		labels[i] = c.Label
	}
	d.noteUnused(labels, l.Rows, r.used())
	return nil
}

// heading returns what the first of a match's rows to say anything say of it.
func (r *matchReader) heading(rows []sheet.Row) heading {
	first := func(column int) string {
		if filled := sample(rows, column); filled != nil {
			return filled[0].Cell(column)
		}
		return ""
	}
	return heading{
		id:    trimZeros(rows[0].Cell(r.match)),
		queue: riot.Queue{ID: wholeText(first(r.queue)), GameType: first(r.gameType)},
		patch: riot.Patch(first(r.version)),
		place: r.Sheet.Place(rows[0], r.match),
	}
}

// form says how the table was read.
func (r *matchReader) form() string {
	var columns []string
	for _, s := range r.slots {
		columns = append(columns, sheet.Letter(s.units))
	}
	list := abridge(columns)
	switch {
	case r.slots[0].piece != "":
		return "a table with the stars of a piece in each of columns " + list
	case r.owner != none:
		return "a table with a row for each unit, named in column " + list
	case len(r.slots) > 1:
		return "a table with pieces in columns " + list
	default:
		return "a table with a lineup in column " + list
	}
}

// used returns, for each column, whether it is read or only repeats one that is.
func (r *matchReader) used() []bool {
	columns := append([]int{r.match, r.player, r.team, r.traits, r.bot, r.owner, r.queue}, r.augments...)
	for _, s := range r.slots {
		columns = append(append(columns, s.units, s.stars), s.items...)
		for _, number := range s.numbers {
			columns = append(columns, number.index)
		}
	}
	used := make([]bool, len(r.Columns))
	for i, c := range r.Columns {
		used[i] = slices.Contains(columns, i) || c.Key == piecesKey && r.isWhole()
	}
	return used
}

// teamColumn returns the column of the players' teams. A "team" may be a lineup too, or the id of one.
func (l *layout) teamColumn() int {
	return slices.IndexFunc(l.Columns, func(c *sheet.Column) bool {
		return isAmong(c.Label, teamWords) && c.Index != l.owner && !l.surveys[c.Index].named() &&
			!slices.ContainsFunc(l.slots, func(s slot) bool { return s.units == c.Index })
	})
}

// traitsColumn returns the column of trait counts, which needs no known heading if its cells are objects.
func (l *layout) traitsColumn() int {
	if c := l.Column(traitsKey); c != nil {
		return c.Index
	}
	known := func(total Count) bool { return knowsID(total.Trait, l.fielder.knowsTrait) }
	return slices.IndexFunc(l.Columns, func(c *sheet.Column) bool {
		return c.Key == "" && l.surveys[c.Index].known == 0 && mostly(l.Rows, c.Index, func(row sheet.Row) bool {
			return riot.HoldsObjects(c.Text(row)) && slices.ContainsFunc(scanTraitObjects(c.Text(row)), known)
		})
	})
}

func newMatchReader(l *layout) (*matchReader, error) {
	if l.Columns == nil && !slices.ContainsFunc(l.surveys, survey.named) {
		return nil, noBoards{fault.Inputf("%s has no matches: it is not Riot's JSON, "+
			"and as a table it has no known heading and no piece of %s", l.Sheet, l.fielder.game.Name)}
	}
	holding := func(key string, parse numberParser) int {
		fits := func(c *sheet.Column, row sheet.Row) bool { _, ok := parse(c.Text(row)); return ok }
		return indexOf(l.confirmedColumn(key, fits))
	}
	column := func(key string) int { return indexOf(l.Column(key)) }
	r := &matchReader{
		layout: l, match: column(matchKey), player: column(playerKey), traits: l.traitsColumn(), bot: column(botKey),
		team: l.teamColumn(), queue: column(queueKey), gameType: column(gameTypeKey), version: column(versionKey),
		placement: holding(placementKey, parsePlacement), round: holding(roundKey, parseRound),
	}
	if !l.unitRows() || l.Columns == nil {
		return r, nil
	}
	if l.owner == none && r.match != none {
		l.owner = r.placement
	}
	if l.owner == none {
		return nil, noBoards{l.errorf(l.Header[0], l.slots[0].units,
			`each row holds one piece, so the table needs columns "match" and "player" to tell the boards apart`)}
	}
	return r, nil
}

// matches parts the rows into those of each match.
func (r *matchReader) matches() [][]sheet.Row {
	if r.match == none && r.owner != none {
		return r.runs()
	}
	// Merged cells give an id only in a match's first row, and never twice running.
	merged := r.match != none
	for i := 1; i < len(r.Rows) && merged; i++ {
		id := r.Rows[i].Cell(r.match)
		merged = id == "" || id != r.Rows[i-1].Cell(r.match)
	}
	return groupBy(r.Rows, r.match, merged || r.owner != none)
}

// runs parts rows that have no match id wherever their owner changes.
func (r *matchReader) runs() (runs [][]sheet.Row) {
	start := 0
	for i, row := range r.Rows {
		if id := row.Cell(r.owner); id != "" && id != r.Rows[start].Cell(r.owner) {
			runs, start = append(runs, r.Rows[start:i]), i
		}
	}
	if start < len(r.Rows) {
		runs = append(runs, r.Rows[start:])
	}
	return runs
}

// withoutRepeats returns the rows of a match once, if the file gives them all
// several times, as overlapping exports do.
func (r *matchReader) withoutRepeats(rows []sheet.Row) []sheet.Row {
	if r.player == none && r.placement == none {
		return rows // Two players may well have the same board.
	}
	columns := []int{r.player, r.placement}
	for _, s := range r.slots {
		columns = append(columns, s.units, s.stars)
	}
	same := func(a, b sheet.Row) bool {
		return !slices.ContainsFunc(columns, func(c int) bool { return a.Cell(c) != b.Cell(c) })
	}
	for period := 1; period <= len(rows)/2; period++ {
		if len(rows)%period == 0 && slices.EqualFunc(rows[period:], rows[:len(rows)-period], same) {
			if r.owner != none && len(r.boards(rows[:period])) == 1 {
				break // One player with two of each piece.
			}
			return rows[:period]
		}
	}
	return rows
}

func (r *matchReader) readMatch(rows []sheet.Row) ([]Played, error) {
	boards := r.boards(rows)
	if rows[0].Cell(r.match) == "" {
		boards = [][]sheet.Row{rows}
	} else if roundedID.MatchString(rows[0].Cell(r.match)) && r.owner != none {
		// The boards of the matches that this joins would be joined too, and no placement would repeat.
		return nil, r.errorf(rows[0], r.match, "found %.40q: %s", rows[0].Cell(r.match), roundedCause)
	} else if len(boards) > maxMatchBoards {
		return nil, r.errorf(rows[0], r.match,
			"match %.40q has %d boards, but the limit is %d; is this column the id of a match?",
			rows[0].Cell(r.match), len(boards), maxMatchBoards)
	} else if r.owner != none {
		boards = r.joinSpellings(boards)
	}
	match := make([]Played, len(boards))
	for i, rows := range boards {
		p := &match[i]
		var err error
		if p.Written, _, err = r.read(rows); err != nil {
			return nil, err
		}
		if p.Placement, err = r.number(rows, r.placement, parsePlacement, expectedPlacement); err != nil {
			return nil, err
		}
		if p.Round, err = r.number(rows, r.round, parseRound, expectedRound); err != nil {
			return nil, err
		}
		p.Bot = isBot(rows[0].Cell(r.bot))
		p.player, p.team = trimZeros(rows[0].Cell(r.player)), teamOf(rows[0].Cell(r.team))
		// Beside a single unit, the traits are its own.
		if r.owner == none {
			p.Totals = r.fielder.scanTotals(rows[0].Cell(r.traits))
		}
	}
	return match, nil
}

// isBot takes any name of a bot for a yes.
func isBot(text string) bool {
	word := strings.ToLower(text)
	return !sheet.Blank(word) && !slices.Contains(noWords, word) && word != "human"
}

var noWords = []string{"0", "0.0", "false", "falsch", "faux", "f", "no", "n", "否"}

// joinSpellings makes one board of the rows of "Ann" and "Ann.". Two players may
// well have such names, but not the same placement too.
func (r *matchReader) joinSpellings(boards [][]sheet.Row) (joined [][]sheet.Row) {
	for _, rows := range boards {
		placement := rows[0].Cell(r.placement)
		at := slices.IndexFunc(joined, func(other []sheet.Row) bool {
			return other[0].Cell(r.placement) == placement &&
				names.Fold(other[0].Cell(r.owner)) == names.Fold(rows[0].Cell(r.owner))
		})
		if at < 0 || sheet.Blank(placement) {
			joined = append(joined, rows)
		} else {
			joined[at] = append(joined[at], rows...)
			r.respelled++
		}
	}
	return joined
}

// number returns what the rows of a board say in a column, or 0. They must agree.
func (r *matchReader) number(rows []sheet.Row, column int, parse numberParser, expected string) (int, error) {
	value, first := 0, ""
	for _, row := range rows {
		text := row.Cell(column)
		if text == first || sheet.Blank(text) {
			continue
		}
		number, ok := parse(norm.NFKC.String(text))
		if !ok {
			return 0, r.errorf(row, column, "expected %s, found %.40q", expected, text)
		} else if first != "" && number != value {
			return 0, r.errorf(row, column, "found %.40q, but row %d of the same board has %.40q",
				text, rows[0].Number, first)
		}
		value, first = number, text
	}
	return value, nil
}
