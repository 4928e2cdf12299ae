package boards

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/sheet"
)

// none is the index of a column that a table lacks. All its cells are empty.
const none = -1

// layout is a table, and where in it the boards are.
type layout struct {
	*sheet.Table // It has no Columns if it has no header.
	fielder      *Fielder
	surveys      []survey // By column.
	slots        []slot
	augments     []int // Columns.
	// owner, unless none, tells whose each row is in a table with a row a unit.
	owner int
	// typed says that the table is plain lines of text.
	typed bool
	notes []string
}

// slot is a column of units, and the columns that give their stars and items.
type slot struct {
	units, stars int
	items        []int
	numbers      []numberColumn
	// piece, unless empty, heads the column of units, whose cells are then its stars.
	piece string
}

// findLayout returns the layout of the sheet that is likeliest to hold boards.
func (f *Fielder) findLayout(file File, v sheet.Vocabulary) (*layout, error) {
	sheets, _, err := file.sheets(v, f)
	if err != nil {
		return nil, err
	}
	return f.bestLayout(file, sheets, v)
}

func (f *Fielder) bestLayout(file File, sheets []*sheet.Sheet, v sheet.Vocabulary) (_ *layout, err error) {
	var found []*layout
	for _, s := range sheets {
		if l, problem := f.layOut(file, s, v); problem == nil {
			found = append(found, l)
		} else {
			err = cmp.Or(err, problem)
		}
	}
	if len(found) == 0 {
		return nil, err
	}
	slices.SortStableFunc(found, func(a, b *layout) int { return slices.Compare(b.merits(), a.merits()) })
	best := found[0]
	if len(found) > 1 && slices.Equal(best.merits(), found[1].merits()) {
		best.notef("Only sheet %q is read, though sheet %q looks like it.", best.Sheet.Name, found[1].Sheet.Name)
	}
	return best, nil
}

// merits orders the sheets of a workbook. A roster names pieces too, but only
// one to a row.
func (l *layout) merits() []int {
	named := slices.ContainsFunc(l.slots, func(s slot) bool { return s.piece != "" || l.surveys[s.units].known > 0 })
	return []int{count(named), count(l.owner != none || !l.unitRows()), l.Known(), count(!l.Sheet.Hidden)}
}

func (l *layout) notef(format string, args ...any) {
	l.notes = append(l.notes, fmt.Sprintf(format, args...))
}

func (f *Fielder) layOut(file File, s *sheet.Sheet, v sheet.Vocabulary) (*layout, error) {
	l := &layout{Table: tableOf(s, v), fielder: f, owner: none}
	if err := checkCells(s, len(s.Rows), len(l.Columns)); err != nil {
		return nil, err
	}
	if !l.hasHeader() {
		l.withoutHeader(file.isTyped(s))
		return l, nil
	}
	l.surveyColumns(len(l.Columns))
	for _, c := range l.All(augmentKey) {
		l.augments = append(l.augments, c.Index)
	}
	columns, err := l.unitColumns()
	listsUnits := func(c *sheet.Column) bool { return l.listsUnits(c, len(columns)) }
	if pieces := l.pieceSlots(); pieces != nil && !slices.ContainsFunc(columns, listsUnits) {
		l.slots = pieces
		l.attachNumbers()
		return l, nil
	}
	if err != nil {
		return nil, err
	}
	for _, c := range l.withOverflow(columns) {
		l.slots = append(l.slots, slot{units: c.Index, stars: none})
	}
	if l.unitRows() {
		l.owner = indexOf(cmp.Or(l.Column(playerKey), l.Column(lineupKey)))
	}
	l.attachStars()
	l.attachItems()
	l.attachNumbers()
	return l, nil
}

// listsUnits reports whether a column, with its fellows, can hold a whole board by name.
func (l *layout) listsUnits(c *sheet.Column, fellows int) bool {
	s := l.surveys[c.Index]
	return s.named() && (s.several > 0 || fellows > 1 || c.Key != "")
}

func (l *layout) surveyColumns(width int) {
	for column := range width {
		l.surveys = append(l.surveys, l.fielder.survey(l.Rows, column))
	}
}

// hasHeader reports whether the table's header is one, and not its first lineup.
func (l *layout) hasHeader() bool {
	if l.Known() == 0 {
		return len(numbered(l.Columns)) > 1 || len(l.pieceSlots()) > 1
	}
	// Rows of names below a header may have been taken for more of it.
	for last := len(l.Header) - 1; last > 0 && l.fielder.namesUnit(l.Header[last]); last-- {
		l.Header, l.Rows = l.Header[:last], slices.Insert(l.Rows, 0, l.Header[last])
	}
	return l.pieceSlots() != nil || !slices.ContainsFunc(l.Columns, func(c *sheet.Column) bool {
		return c.Key == "" && l.fielder.survey(l.Header, c.Index).named()
	})
}

// numbered returns the columns whose headings only count up, from 0 or 1.
func numbered(columns []*sheet.Column) (run []*sheet.Column) {
	for _, c := range columns {
		number, err := strconv.Atoi(c.Label)
		if err == nil && (len(run) == 0 && number <= 1 || len(run) > 0 && number == run[len(run)-1].Ordinal()+1) {
			run = append(run, c)
		}
	}
	return run
}

func holdsUnits(c *sheet.Column) bool {
	return c.Key == lineupKey || c.Key == piecesKey || c.Key == pieceKey
}

// unitColumns returns the columns that hold units. Headings are trusted only as
// far as the cells bear them out, since "comp" may hold the name of a lineup
// and "units" their number. If no cell names a piece, the headings decide, so
// that the pieces are reported as unknown.
func (l *layout) unitColumns() ([]*sheet.Column, error) {
	unlabelled := slices.DeleteFunc(slices.Clone(l.Columns), func(c *sheet.Column) bool {
		s := l.surveys[c.Index]
		return c.Key != "" || !s.named() || 2*s.known < s.cells
	})
	candidates := slices.Concat(l.byHeading(lineupKey), l.byHeading(piecesKey), l.byHeading(pieceKey),
		[][]*sheet.Column{numbered(l.Columns), unlabelled})
	for _, fits := range []func(survey) bool{
		survey.named,
		func(s survey) bool { return s.known > 0 },
		func(s survey) bool { return s.numbers < s.cells },
		func(survey) bool { return true },
	} {
		for _, columns := range candidates {
			if slices.ContainsFunc(columns, func(c *sheet.Column) bool { return fits(l.surveys[c.Index]) }) {
				return columns, l.checkOneLineup(columns)
			}
		}
	}
	return nil, noBoards{fault.Inputf(`%s has no column of lineups or of pieces of %s; `+
		`head one "lineup", or several "piece 1", "piece 2" and so on`, l.Sheet, l.fielder.game.Name)}
}

// byHeading returns a term's columns, grouped by heading with the surest first.
// Numbered ones come before all, since they outdo a lone "hero" beside them.
func (l *layout) byHeading(key string) (groups [][]*sheet.Column) {
	columns := l.All(key)
	slices.SortStableFunc(columns, func(a, b *sheet.Column) int { return cmp.Compare(a.Rank, b.Rank) })
	for i, c := range columns {
		if i == 0 || c.Rank != columns[i-1].Rank {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], c)
	}
	slices.SortStableFunc(groups, func(a, b []*sheet.Column) int { return count(len(b) > 1) - count(len(a) > 1) })
	return groups
}

// confirmedColumn returns a term's surest column whose cells mostly fit it, or nil. A
// "rank" of "Diamond" is something else, but such a "placement" is a mistake to report.
func (l *layout) confirmedColumn(key string, fits func(*sheet.Column, sheet.Row) bool) *sheet.Column {
	for _, c := range slices.Concat(l.byHeading(key)...) {
		if c.Rank <= sureRank || mostly(l.Rows, c.Index, func(row sheet.Row) bool { return fits(c, row) }) {
			return c
		}
	}
	return nil
}

func (l *layout) checkOneLineup(columns []*sheet.Column) error {
	whole := slices.DeleteFunc(slices.Clone(columns), func(c *sheet.Column) bool {
		return 2*l.surveys[c.Index].several <= l.surveys[c.Index].cells
	})
	if len(whole) > 1 {
		return l.Sheet.Errorf(l.Header[0], whole[1].Index,
			`both %.40q and %.40q hold lineups; head only one of them "lineup"`, whole[0].Label, whole[1].Label)
	}
	return nil
}

// withOverflow adds the columns without a heading into which a lineup runs on,
// as it does under a merged heading, or when its commas are not quoted.
func (l *layout) withOverflow(columns []*sheet.Column) []*sheet.Column {
	rest := l.Columns[columns[len(columns)-1].Index+1:]
	if labelled := slices.IndexFunc(rest, func(c *sheet.Column) bool { return c.Label != "" }); labelled >= 0 {
		rest = rest[:labelled]
	}
	if !slices.ContainsFunc(rest, func(c *sheet.Column) bool { return l.surveys[c.Index].named() }) {
		return columns
	}
	return append(columns, slices.DeleteFunc(slices.Clone(rest), func(c *sheet.Column) bool {
		return l.surveys[c.Index].numbers == l.surveys[c.Index].cells
	})...)
}

// unitRows reports whether each row holds just one unit.
func (l *layout) unitRows() bool {
	if len(l.slots) != 1 || l.slots[0].piece != "" {
		return false
	}
	column := l.slots[0].units
	s := l.surveys[column]
	switch {
	case l.Columns != nil && l.Columns[column].Key == lineupKey:
		return false
	case l.Columns != nil && l.Columns[column].Key == pieceKey:
		return 2*s.several <= s.cells
	default:
		return s.several == 0
	}
}

func indexOf(c *sheet.Column) int {
	if c == nil {
		return none
	}
	return c.Index
}

// errorf returns an input error that starts with the place of a cell.
func (l *layout) errorf(row sheet.Row, column int, format string, args ...any) error {
	switch {
	case l.typed:
		return fault.Inputf("%s:%d: %w", l.Sheet.File, row.Number, fmt.Errorf(format, args...))
	case column != none && l.Columns != nil:
		return l.Columns[column].Errorf(row, format, args...)
	}
	return l.Sheet.Errorf(row, column, format, args...)
}

// place is how a note points to a row.
func (l *layout) place(row sheet.Row) string {
	if l.typed {
		return "line " + strconv.Itoa(row.Number)
	}
	return "row " + strconv.Itoa(row.Number)
}
