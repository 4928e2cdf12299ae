package boards

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/names"
	"github.com/lineuplab/muster/internal/sheet"
)

// Limits on a match table. Boards are compared in pairs within a match, so a
// column that is mistaken for the match id must not make one match of them all.
const (
	maxBoards      = 1_000_000
	maxMatchBoards = 100
)

// Played is a board, and how it did. Placement and Round are 0 if not given.
type Played struct {
	Written
	Placement, Round int
	Bot              bool
}

// MatchTable says what became of a match table.
type MatchTable struct {
	Repeated int // Matches whose rows were given more than once.
	Notes    []string
}

type matchReader struct {
	*layout
	match, player, placement, round, traits, bot int // Columns.
	respelled                                    int // Boards that joinSpellings put together.
}

// ReadMatches calls visit with the boards of each match in a table, in order.
// A board with no match id is a match of its own, with no placement.
func ReadMatches(ctx context.Context, f *Fielder, file File, visit func([]Played)) (MatchTable, error) {
	l, err := f.findLayout(file, matchTerms)
	if err != nil {
		return MatchTable{}, err
	}
	r, err := newMatchReader(l)
	if err != nil {
		return MatchTable{}, err
	}
	var result MatchTable
	boards, lone := 0, 0
	for _, rows := range r.matches() {
		if once := r.withoutRepeats(rows); len(once) < len(rows) {
			result.Repeated, rows = result.Repeated+len(rows)/len(once)-1, once
		}
		match, err := r.readMatch(rows)
		if err = cmp.Or(ctx.Err(), err); err != nil {
			return MatchTable{}, err
		}
		if boards += len(match); boards > maxBoards {
			return MatchTable{}, l.errorf(rows[0], none, "the file passes the limit of %d boards", maxBoards)
		}
		if rows[0].Cell(r.match) == "" {
			lone++
			match[0].Placement = 0
		}
		visit(match)
	}
	if lone > 0 {
		l.notef("Boards with no match id, which serve only for the pool: %d.", lone)
	}
	if r.respelled > 0 {
		l.notef("Players spelled in two ways within a match, and taken for one since they share a placement: %d.", r.respelled)
	}
	result.Notes = l.notes
	return result, nil
}

func newMatchReader(l *layout) (*matchReader, error) {
	if l.Columns == nil && !slices.ContainsFunc(l.surveys, survey.named) {
		return nil, fault.Inputf("%s has no matches: it is not Riot's JSON, and as a table it has no known heading and no piece of %s", l.Sheet, l.fielder.game.Name)
	}
	holding := func(key string, parse func(string) (int, bool)) int {
		return indexOf(l.borneOut(key, func(c *sheet.Column, row sheet.Row) bool { _, ok := parse(c.Text(row)); return ok }))
	}
	r := &matchReader{
		layout: l, match: indexOf(l.Column(matchKey)), player: indexOf(l.Column(playerKey)), traits: indexOf(l.Column(traitsKey)), bot: indexOf(l.Column(botKey)),
		placement: holding(placementKey, parsePlacement), round: holding(roundKey, parseRound),
	}
	if !l.unitRows() || l.Columns == nil {
		return r, nil
	}
	if l.owner == none && r.match != none {
		l.owner = r.placement
	}
	if l.owner == none {
		return nil, l.errorf(l.Header[0], l.slots[0].units, "each row holds one piece, so the table needs columns \"match\" and \"player\" to tell the boards apart")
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
	} else if len(boards) > maxMatchBoards {
		return nil, r.errorf(rows[0], r.match, "match %.40q has %d boards, but the limit is %d; is this column the id of a match?", rows[0].Cell(r.match), len(boards), maxMatchBoards)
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
		if p.Placement, err = r.number(rows, r.placement, parsePlacement, "a placement, with 1 as the best"); err != nil {
			return nil, err
		}
		if p.Round, err = r.number(rows, r.round, parseRound, "a round such as 31 or 5-3"); err != nil {
			return nil, err
		}
		p.Bot = isBot(rows[0].Cell(r.bot))
		// Beside a single unit, the traits are its own.
		if r.owner == none {
			p.Totals = r.fielder.scanTotals(rows[0].Cell(r.traits))
		}
	}
	return match, nil
}

// isBot takes any name of a bot for a yes.
func isBot(text string) bool {
	return !sheet.Blank(text) && !slices.Contains(notBot, strings.ToLower(text))
}

var notBot = []string{"0", "0.0", "false", "falsch", "faux", "f", "no", "n", "human", "否"}

// joinSpellings makes one board of the rows of "Ann" and "Ann.". Two players may
// well have such names, but not the same placement too.
func (r *matchReader) joinSpellings(boards [][]sheet.Row) (joined [][]sheet.Row) {
	for _, rows := range boards {
		placement := rows[0].Cell(r.placement)
		at := slices.IndexFunc(joined, func(other []sheet.Row) bool {
			return other[0].Cell(r.placement) == placement && names.Fold(other[0].Cell(r.owner)) == names.Fold(rows[0].Cell(r.owner))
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
func (r *matchReader) number(rows []sheet.Row, column int, parse func(string) (int, bool), expected string) (int, error) {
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
			return 0, r.errorf(row, column, "found %.40q, but row %d of the same board has %.40q", text, rows[0].Number, first)
		}
		value, first = number, text
	}
	return value, nil
}
