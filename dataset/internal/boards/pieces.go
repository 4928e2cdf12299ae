package boards

import (
	"regexp"
	"slices"
	"strings"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/format/sheet"
)

// aboutPiece is a heading such as "Ogre_tier" or "Ogre item 2": a name, and a word for what is said of it.
var aboutPiece = regexp.MustCompile(
	`(?i)^(.+?)[\s_.:(-]*(?:(tiers?|stars?|star[ _]level|level|星级?)|(items?|item_?names?|装备)[\s_.]*\d*)\)?$`)

// pieceIn returns the id of the piece that a heading names, if any, and whether the column holds its items.
func (f *Fielder) pieceIn(label string) (id string, items bool) {
	if isNumber(label) {
		return "", false
	}
	parts := aboutPiece.FindStringSubmatch(label)
	if parts != nil && !f.knowsName(label) && knowsID(parts[1], f.knowsName) {
		return parts[1], parts[3] != ""
	} else if knowsID(label, f.knowsName) {
		return label, false
	}
	return "", false
}

// parseFielded reads a cell under the name of a piece: its star, a mark that it is fielded, or 0.
func parseFielded(text string) (star int, ok bool) {
	switch word := strings.ToLower(text); {
	case isNothing(text) || slices.Contains(noWords, word):
		return 0, true
	case slices.Contains([]string{"true", "wahr", "vrai", "yes", "y", "x", "✓", "是"}, word):
		return 1, true
	}
	return parseStar(text)
}

// holdsStars reports whether at least half of a column's cells are those of a piece that heads it.
func (l *layout) holdsStars(c *sheet.Column) bool {
	return !mostly(l.Rows, c.Index, func(row sheet.Row) bool {
		star, ok := parseFielded(c.Text(row))
		return !ok || star > game.MaxStars
	})
}

// pieceSlots returns a slot for each column that is headed by a piece, if any
// is filled. Columns with the same kind of heading are slots too, so that a
// piece that the game lacks does not just vanish from its boards.
func (l *layout) pieceSlots() (slots []slot) {
	var kinds []string
	items, filled := map[string][]int{}, false
	for _, c := range l.Columns {
		switch id, isItems := l.fielder.pieceIn(c.Label); {
		case id == "" || c.Key != "":
		case isItems:
			items[id] = append(items[id], c.Index)
		case l.holdsStars(c):
			slots = append(slots, slot{units: c.Index, stars: none, piece: id})
			kinds = appendNew(kinds, headingKind(c.Label, id))
			filled = filled || len(sample(l.Rows, c.Index)) > 0
		}
	}
	if !filled {
		return nil
	}
	first, last := slots[0].units, slots[len(slots)-1].units
	for _, c := range l.Columns {
		id := c.Label
		if parts := aboutPiece.FindStringSubmatch(id); parts != nil && parts[3] == "" {
			id = parts[1]
		}
		kind := headingKind(c.Label, id)
		alike := slices.Contains(kinds, kind) && (kind != "" || c.Index > first && c.Index < last)
		if alike && c.Key == "" && !l.fielder.namesUnitOrTrait(c.Label) && l.holdsStars(c) {
			slots = append(slots, slot{units: c.Index, stars: none, piece: id})
		}
	}
	for i, s := range slots {
		slots[i].items = items[s.piece]
	}
	return slots
}

// headingKind returns what a heading has besides the piece's own name: "s1_" and "_tier" of "S1_Ogre_tier".
func headingKind(label, id string) string {
	return strings.ToLower(id[:strings.LastIndexByte(id, '_')+1] + label[len(id):])
}

// readPiece adds to w the piece that heads a slot, if the row fields it.
func (l *layout) readPiece(row sheet.Row, s slot, w *Written) error {
	star, ok := parseFielded(row.Cell(s.units))
	if !ok {
		return l.errorf(row, s.units, "expected %s, or 0, found %.40q", expectedStar, row.Cell(s.units))
	} else if star > 0 {
		w.Units = append(w.Units, Unit{Name: s.piece, Star: star})
	}
	return nil
}
