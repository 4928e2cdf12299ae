package boards

import (
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/format/sheet"
)

// attachStars gives each slot its column of stars. Headings such as "tier" and
// "level" may be about the player, so the cells must look like stars too.
func (l *layout) attachStars() {
	if l.isWhole() {
		return
	}
	for _, columns := range l.byHeading(starKey) {
		owners := l.ownersOf(columns)
		if len(l.slots) > 1 && len(columns) == 1 && columns[0].Ordinal() == 0 || slices.Contains(owners, nil) {
			continue
		}
		for i, c := range columns {
			s := owners[i]
			fits := func(row sheet.Row) bool { return l.fitsStars(row, s.units, c.Index) }
			if s.stars == none && mostly(l.Rows, c.Index, fits) {
				s.stars = c.Index
			}
		}
	}
	l.attachAdjacentStars()
	for _, c := range l.All(starKey) {
		unused := !slices.ContainsFunc(l.slots, func(s slot) bool { return s.stars == c.Index })
		if c.Rank <= sureRank && unused && l.surveys[c.Index].cells > 0 &&
			l.Columns[l.slots[0].units].Key != lineupKey {
			l.notef("Column %s (%.40s) is not read, since it does not give a star level for each piece.",
				sheet.Letter(c.Index), c.Label)
		}
	}
}

// isWhole reports whether the table has a lineup's text beside a list of its
// pieces. The lists of stars and items then go with that list, and add nothing.
func (l *layout) isWhole() bool {
	return l.Columns[l.slots[0].units].Key == lineupKey &&
		slices.ContainsFunc(l.All(piecesKey), func(c *sheet.Column) bool { return l.surveys[c.Index].named() })
}

func (l *layout) fitsStars(row sheet.Row, units, stars int) bool {
	var w Written
	l.fielder.scanLineup(row.Cell(units), &w)
	levels, ok := scanStars(row.Cell(stars))
	return ok && (len(levels) == len(w.Units) || len(w.Units) == 0) && slices.Max(append(levels, 0)) <= game.MaxStars
}

// attachAdjacentStars reads pieces and stars that alternate with no heading to say so.
func (l *layout) attachAdjacentStars() {
	for _, s := range l.slots {
		next := s.units + 1
		if len(l.slots) < 2 || s.stars != none || next >= len(l.surveys) ||
			l.surveys[next].cells == 0 || l.surveys[next].stars < l.surveys[next].cells {
			return
		}
	}
	for i := range l.slots {
		l.slots[i].stars = l.slots[i].units + 1
	}
}

func (l *layout) attachItems() {
	if l.isWhole() {
		return
	}
	// Names and ids of the same items may both be given, so one heading is read.
	for _, columns := range l.byHeading(itemKey) {
		columns = slices.DeleteFunc(columns, func(c *sheet.Column) bool { return l.surveys[c.Index].cells == 0 })
		for i, s := range l.ownersOf(columns) {
			if s == nil {
				l.notef("Column %s (%.40s) is not read, since it does not say which piece holds the items.",
					sheet.Letter(columns[i].Index), columns[i].Label)
			} else {
				s.items = append(s.items, columns[i].Index)
			}
		}
		if len(columns) > 0 {
			break
		}
	}
}

// ownersOf returns the slot that each column is about, or nil. Columns that
// stand among the slots go with the one before them, or after them if one comes
// first. Columns that stand apart go by their number, or else by their order.
func (l *layout) ownersOf(columns []*sheet.Column) []*slot {
	owners := make([]*slot, len(columns))
	first, last := l.slots[0].units, l.slots[len(l.slots)-1].units
	among := slices.ContainsFunc(columns, func(c *sheet.Column) bool { return c.Index > first && c.Index < last })
	for i, c := range columns {
		at := none
		switch {
		case len(l.slots) == 1:
			at = 0
		case among:
			at, _ = slices.BinarySearchFunc(l.slots, c.Index, func(s slot, index int) int { return s.units - index })
			at -= count(columns[0].Index > first)
		case l.Columns[first].Ordinal() != l.Columns[last].Ordinal() && c.Ordinals != nil:
			at = slices.IndexFunc(l.slots, func(s slot) bool { return l.Columns[s.units].Ordinal() == c.Ordinal() })
		case len(columns) == len(l.slots):
			at = i
		}
		if at >= 0 && at < len(l.slots) {
			owners[i] = &l.slots[at]
		}
	}
	return owners
}
