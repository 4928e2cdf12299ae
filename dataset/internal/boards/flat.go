package boards

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/lineuplab/muster/dataset/internal/riot"
	"github.com/lineuplab/muster/internal/format/sheet"
)

// The keys by which Riot's units and traits are known.
const (
	unitIDKey     = "character_id"
	traitCountKey = "num_units"
)

// flatLayout is where a table keeps the fields of Riot's format. A heading is
// the path of one field, such as "info.participants.0.units.2.tier", or the end
// of that path. A cell of objects is known by their keys, whatever its heading.
type flatLayout struct {
	*dump
	sheet     *sheet.Sheet
	labels    []string
	container string // As in "Parquet".
	// terms holds the columns about the match, by key.
	terms   termColumns
	players []*flatPlayer
	// unitRows says that a row holds one unit, and not a board or a match.
	unitRows bool
	used     []bool // By column.
}

// termColumns holds a column for some of the keys of matchTerms.
type termColumns map[string]*sheet.Column

func (t termColumns) text(row sheet.Row, key string) string {
	if text := t[key].Text(row); !sheet.Blank(text) {
		return text
	}
	return ""
}

// flatPlayer is the columns about one participant.
type flatPlayer struct {
	terms termColumns
	// units and traits are in the order of their numbers.
	units, traits []*flatEntry
	// others may hold objects.
	others   []int
	augments []int
}

// flatEntry is the columns of a unit or of a trait.
type flatEntry struct {
	name, number     int // The number is a star or a count.
	itemNames, items []int
}

// fieldPath is a heading, taken apart. An index is none if the heading has no number there.
type fieldPath struct {
	nested        bool // It passes through the participants.
	player, index int
	list, key     string // The list is "unit", "trait" or empty.
}

var (
	matchPart  = regexp.MustCompile(`^(?:(?:data|match|json)?(?:metadata|info))`)
	playerPart = regexp.MustCompile(`^participant(?:(s)(\d*)|(\d+))`)
	listPart   = regexp.MustCompile(`^(unit|trait)s?(\d*)(.*?)\d*$`)
)

func parsePath(label string) fieldPath {
	rest := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, label)
	rest = rest[len(matchPart.FindString(rest)):]
	p := fieldPath{player: none, index: none}
	if parts := playerPart.FindStringSubmatch(rest); parts != nil {
		p.nested, p.player, rest = true, indexIn(parts[2]+parts[3]), rest[len(parts[0]):]
	}
	if parts := listPart.FindStringSubmatch(rest); parts != nil {
		p.list, p.index, rest = parts[1], indexIn(parts[2]), parts[3]
	}
	p.key = rest
	return p
}

func indexIn(digits string) int {
	if index, err := strconv.Atoi(digits); err == nil {
		return index
	}
	return none
}

// findFlat returns the layout of a sheet and its rows of data, if it is in Riot's format.
func (d *dump) findFlat(s *sheet.Sheet) (*flatLayout, []sheet.Row) {
	t := s.Table(matchTerms)
	labels, rows := make([]string, len(t.Columns)), t.Rows
	for i, c := range t.Columns {
		labels[i] = c.Label
	}
	// What has objects is data, though it may stand where a header would.
	isData := func(row sheet.Row) bool { return slices.ContainsFunc(row.Cells, riot.HoldsObjects) }
	if at := slices.IndexFunc(t.Header, isData); at >= 0 {
		rows = slices.Concat(t.Header[at:], rows)
		if at == 0 {
			clear(labels)
		}
	}
	return d.layOutFlat(s, labels, rows[:min(len(rows), surveyedCells)]), rows
}

// layOutFlat returns nil unless the headings or the first rows show Riot's format.
func (d *dump) layOutFlat(s *sheet.Sheet, labels []string, head []sheet.Row) *flatLayout {
	paths := make([]fieldPath, len(labels))
	for i, label := range labels {
		paths[i] = parsePath(label)
	}
	restoreUnitIDs(paths)
	nested := slices.ContainsFunc(paths, func(p fieldPath) bool { return p.nested }) || anyCell(head, traitCountKey)
	// Beside a bare character_id, a bare tier is the unit's too.
	bare := slices.ContainsFunc(paths, func(p fieldPath) bool { return p.list == "" && p.key == "characterid" })
	l := &flatLayout{
		dump: d, sheet: s, labels: labels, container: "a table", terms: termColumns{}, used: make([]bool, len(labels)),
	}
	named := false
	for i := range paths {
		p := &paths[i]
		if bare && nested && p.list == "" && unitField(p.key) != "" {
			p.list = "unit"
		}
		if p.list == "unit" && p.key == "characterid" {
			// A list of ids in a cell is for the layout with lists side by side.
			several := slices.ContainsFunc(head, func(row sheet.Row) bool {
				return strings.ContainsAny(row.Cell(i), ",[")
			})
			named, l.unitRows = named || !several, l.unitRows || p.index == none
		}
	}
	if !named && !anyCell(head, unitIDKey) {
		return nil
	}
	l.assign(paths, head)
	return l
}

// restoreUnitIDs takes "units_0_name" or "units_0_id" for the character_id, in a
// table that has Riot's columns of trait counts and no other id of a unit.
func restoreUnitIDs(paths []fieldPath) {
	if !slices.ContainsFunc(paths, func(p fieldPath) bool { return p.list == "trait" && p.key == "numunits" }) {
		return
	}
	for _, key := range []string{"name", "id"} {
		if slices.ContainsFunc(paths, func(p fieldPath) bool { return p.key == "characterid" }) {
			return
		}
		for i, p := range paths {
			if p.list == "unit" && p.index != none && p.key == key {
				paths[i].key = "characterid"
			}
		}
	}
}

// anyCell reports whether any of the rows has a cell of objects with this key.
func anyCell(rows []sheet.Row, key string) bool {
	hasKey := func(cell string) bool { return riot.HoldsObjects(cell) && riot.HasKey(cell, key) }
	return slices.ContainsFunc(rows, func(row sheet.Row) bool { return slices.ContainsFunc(row.Cells, hasKey) })
}

// unitField returns the term of a key under a unit, if it is one that is read.
func unitField(key string) string {
	switch key = strings.TrimRight(key, "0123456789"); {
	case key == "characterid":
		return pieceKey
	case isAmong(key, starWords):
		return starKey
	case isAmong(key, itemWords):
		return itemKey
	}
	return ""
}

// playerFields is a flatPlayer while its columns are being found.
type playerFields struct {
	flatPlayer
	unitsByIndex, traitsByIndex map[int]*flatEntry
}

// assign gives each column its place.
func (l *flatLayout) assign(paths []fieldPath, head []sheet.Row) {
	keys := sheet.Row{Cells: make([]string, len(paths))}
	for i, p := range paths {
		if p.list == "" {
			keys.Cells[i] = p.key
		} else if p.list == "trait" && p.key == "" {
			keys.Cells[i] = traitsKey
		}
	}
	players := map[int]*playerFields{}
	for i, c := range termsOf(keys) {
		p := paths[i]
		if players[p.player] == nil {
			players[p.player] = &playerFields{
				flatPlayer{terms: termColumns{}}, map[int]*flatEntry{}, map[int]*flatEntry{},
			}
		}
		player := players[p.player]
		l.used[i] = player.assignEntry(p, i)
		if !l.used[i] {
			player.others = append(player.others, i)
			l.assignTerm(c, player, head)
			l.unitRows = l.unitRows || p.list == "unit" && p.index == none && holdsOneUnit(head, i)
		}
	}
	for _, player := range inOrder(players) {
		player.units, player.traits = l.complete(player.unitsByIndex, false), l.complete(player.traitsByIndex, true)
		l.players = append(l.players, &player.flatPlayer)
		for _, c := range player.terms {
			l.used[c.Index] = true
		}
	}
}

// termsOf returns a column for each heading, with its meaning among matchTerms.
func termsOf(headings sheet.Row) []*sheet.Column {
	return (&sheet.Sheet{Rows: []sheet.Row{headings}}).Table(matchTerms).Columns
}

func holdsOneUnit(head []sheet.Row, column int) bool {
	return mostly(head, column, func(row sheet.Row) bool {
		return strings.HasPrefix(row.Cell(column), "{") && riot.HasKey(row.Cell(column), unitIDKey)
	})
}

func inOrder[V any](byIndex map[int]V) (values []V) {
	for _, index := range slices.Sorted(maps.Keys(byIndex)) {
		values = append(values, byIndex[index])
	}
	return values
}

// complete returns the entries that have a name and, if needed, a number. The columns of the rest are not used.
func (l *flatLayout) complete(byIndex map[int]*flatEntry, needsNumber bool) []*flatEntry {
	return slices.DeleteFunc(inOrder(byIndex), func(e *flatEntry) bool {
		lacking := e.name == none || needsNumber && e.number == none
		for _, column := range slices.Concat([]int{e.name, e.number}, e.itemNames, e.items) {
			if lacking && column != none {
				l.used[column] = false
			}
		}
		return lacking
	})
}

// assignEntry reports whether the column is a field of a unit or of a trait.
func (f *playerFields) assignEntry(p fieldPath, column int) bool {
	entryIn := func(byIndex map[int]*flatEntry) *flatEntry {
		if byIndex[p.index] == nil {
			byIndex[p.index] = &flatEntry{name: none, number: none}
		}
		return byIndex[p.index]
	}
	if p.list == "trait" && p.index != none {
		switch p.key {
		case "name", "id":
			entryIn(f.traitsByIndex).name = column
		case "numunits", "count":
			entryIn(f.traitsByIndex).number = column
		default:
			return false
		}
		return true
	}
	if p.list != "unit" || unitField(p.key) == "" {
		return false
	}
	unit := entryIn(f.unitsByIndex)
	switch {
	case unitField(p.key) == pieceKey:
		unit.name = column
	case unitField(p.key) == starKey:
		unit.number = column
	case strings.Contains(p.key, "name"):
		unit.itemNames = append(unit.itemNames, column)
	default:
		unit.items = append(unit.items, column)
	}
	return true
}

// assignTerm keeps the column if its heading is the surest yet for its term.
func (l *flatLayout) assignTerm(c *sheet.Column, player *playerFields, head []sheet.Row) {
	terms := player.terms
	switch c.Key {
	case matchKey, queueKey, gameTypeKey, versionKey:
		terms = l.terms
	case placementKey, roundKey:
		parse := parseRound
		if c.Key == placementKey {
			parse = parsePlacement
		}
		fits := func(row sheet.Row) bool { _, ok := parse(c.Text(row)); return ok }
		if c.Rank > sureRank && !mostly(head, c.Index, fits) {
			return
		}
	case augmentKey:
		player.augments, l.used[c.Index] = append(player.augments, c.Index), true
		return
	case playerKey, botKey, traitsKey:
	default:
		if !isAmong(c.Label, teamWords) {
			return
		}
		c.Key = teamKey
	}
	if rival := terms[c.Key]; rival == nil || c.Rank < rival.Rank {
		terms[c.Key] = c
	}
}

// form says how the table was read.
func (l *flatLayout) form(matchRows bool) string {
	row := "board"
	if matchRows {
		row = "match"
	} else if l.unitRows {
		row = "unit"
	}
	return "Riot's format in " + l.container + " with a row for each " + row
}
