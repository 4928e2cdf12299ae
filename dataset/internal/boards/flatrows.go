package boards

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/lineuplab/muster/dataset/internal/riot"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/sheet"
)

// flatReader puts the rows of a flatLayout back into Riot's format.
type flatReader struct {
	*flatLayout
	head      []sheet.Row // The first rows, to survey the columns that are not read.
	matchRows bool        // Some row held several boards.
	last      boardKey    // Of the row above.
	// These gather the boards of a table with a row for each unit, in any order.
	building map[boardKey]int // An index into partial.
	partial  map[*match][]board
	begun    []*match
}

// boardKey is what the rows of one board share.
type boardKey struct {
	match            *match
	player           uint64
	placement, round int32
}

func (l *flatLayout) read(ctx context.Context, rows rowStream) error {
	r := flatReader{flatLayout: l, building: map[boardKey]int{}, partial: map[*match][]board{}}
	for row, err := range rows {
		if err = cmp.Or(ctx.Err(), err); err == nil {
			err = r.readRow(row)
		}
		if err != nil {
			return err
		}
	}
	for _, m := range r.begun {
		if err := r.addPacked(m, r.withoutCopies(r.partial[m])); err != nil {
			return err
		}
	}
	l.forms = appendNew(l.forms, l.form(r.matchRows))
	l.noteUnused(l.labels, r.head, l.used)
	return nil
}

func (r *flatReader) errorf(row sheet.Row, column int, format string, args ...any) error {
	place := r.sheet.Place(row, column)
	if r.labels[column] != "" {
		place += fmt.Sprintf(" (%.40s)", r.labels[column])
	}
	return fault.Inputf("%s: %w", place, fmt.Errorf(format, args...))
}

func (r *flatReader) readRow(row sheet.Row) error {
	if r.repeatsHeader(row) {
		return nil
	}
	if len(r.head) < surveyedRows {
		r.head = append(r.head, sheet.Row{Number: row.Number, Cells: slices.Clone(row.Cells)})
	}
	m, bots, err := r.restore(row)
	if err != nil {
		return err
	} else if len(m.Info.Participants) == 0 {
		r.failed++
		return nil
	}
	played := playedIn(m)
	for i, bot := range bots {
		played[i].Bot = bot
	}
	h := headingOf(m, r.sheet.Place(row, none))
	switch {
	case len(played) > 1:
		r.matchRows = true
		return r.add(h, played)
	case r.unitRows:
		return r.addUnit(h, played[0])
	}
	r.last.match = r.matchOf(h)
	if r.last.match.id == "" {
		played[0].Placement = 0
	}
	return r.addPacked(r.last.match, []board{r.pack(played[0])})
}

// repeatsHeader reports whether a row is the header of another file, joined to this one.
func (r *flatReader) repeatsHeader(row sheet.Row) bool {
	last := len(row.Cells) - 1
	return last >= 0 && last == len(r.labels)-1 && row.Cells[last] != "" && row.Cells[last] == r.labels[last]
}

// matchOf returns the match of a row. A blank id repeats the one above, as merged cells do.
func (r *flatReader) matchOf(h heading) *match {
	if h.id == "" && r.last.match != nil && r.last.match.id != "" {
		return r.last.match
	}
	return r.match(h)
}

// addUnit adds the unit of one row to its board.
func (r *flatReader) addUnit(h heading, p Played) error {
	b := r.pack(p)
	key := boardKey{r.last.match, b.player, b.placement, b.round}
	switch {
	case h.id == "" && key == boardKey{match: r.last.match}:
		if key = r.last; key.match == nil {
			return fault.Inputf(`%s: each row holds one unit, so it needs a "match_id" and a "puuid" to tell its board`,
				h.place)
		}
	case h.id != "" && b.player == 0 && b.placement == 0:
		if key = r.last; key.match == nil || key.match.id != h.id {
			return fault.Inputf(`%s: each row holds one unit, so it needs a "puuid" or a "placement" to tell its board`,
				h.place)
		}
	case h.id != "" || key != r.last:
		key.match = r.matchOf(h)
	}
	m, boards := key.match, r.partial[key.match]
	at, begun := r.building[key]
	r.last = key
	if !begun {
		if m.id == "" {
			b.placement = 0
		}
		if boards == nil {
			r.begun = append(r.begun, m)
		}
		r.building[key], r.partial[m] = len(boards), append(boards, b)
	} else {
		boards[at].units = append(boards[at].units, b.units...)
	}
	switch {
	case len(r.building) > maxBoards:
		return fault.Inputf("%s: the matches pass the limit of %d boards", h.place, maxBoards)
	case begun && len(boards[at].units) > maxWrittenUnits:
		return fault.Inputf("%s: the board passes the limit of %d units and items", h.place, maxWrittenUnits)
	case b.player == 0 && roundedID.MatchString(m.id):
		return fault.Inputf("%s: %s", h.place, roundedCause)
	}
	return nil
}

// withoutCopies returns the boards of a match once, if the table gave all its units several times.
func (r *flatReader) withoutCopies(boards []board) []board {
	if len(boards) < 2 {
		return boards // One player may have two of each piece.
	}
	longest := slices.MaxFunc(boards, func(a, b board) int { return len(a.units) - len(b.units) })
	for copies := len(longest.units); copies > 1; copies-- {
		if slices.ContainsFunc(boards, func(b board) bool {
			period := len(b.units) / copies
			return len(b.units)%copies != 0 || !slices.Equal(b.units[period:], b.units[:len(b.units)-period])
		}) {
			continue
		}
		for i, b := range boards {
			boards[i].units = b.units[:len(b.units)/copies]
		}
		r.repeated += copies - 1
		break
	}
	return boards
}

// restore returns what a row says of its match, and whether each of the participants in its own columns is a bot.
func (r *flatReader) restore(row sheet.Row) (m *riot.Match, bots []bool, err error) {
	m = new(riot.Match)
	var own []riot.Participant
	fielded := false
	for _, columns := range r.players {
		var p riot.Participant
		if err := r.readObjects(row, columns.others, m, &p); err != nil {
			return nil, nil, err
		}
		if err := r.readPlayer(row, columns, &p); err != nil {
			return nil, nil, err
		}
		fielded = fielded || len(p.Units) > 0
		if len(p.Units) > 0 || p.Placement > 0 || p.LastRound > 0 {
			own, bots = append(own, p), append(bots, isBot(columns.terms.text(row, botKey)))
		}
	}
	// A table that was unnested may still have the whole that each row came from.
	if fielded || len(m.Info.Participants) == 0 {
		m.Info.Participants = own
	} else {
		bots = nil
	}
	for key, field := range map[string]*riot.Text{
		matchKey: &m.Metadata.MatchID, queueKey: &m.Info.QueueID, gameTypeKey: &m.Info.GameType,
	} {
		*field = cmp.Or(*field, riot.Text(wholeText(r.terms.text(row, key))))
	}
	m.Info.GameVersion = cmp.Or(m.Info.GameVersion, riot.Text(r.terms.text(row, versionKey)))
	return m, bots, nil
}

// readObjects reads the cells of some columns that hold part of a match.
func (r *flatReader) readObjects(row sheet.Row, columns []int, m *riot.Match, p *riot.Participant) error {
	for _, column := range columns {
		cell := row.Cell(column)
		if !riot.HoldsObjects(cell) {
			continue
		}
		var err error
		switch hasUnits := riot.HasKey(cell, "units"); {
		case riot.HasKey(cell, "info"):
			err = riot.Decode(cell, m)
		case hasUnits && riot.HasKey(cell, "participants"):
			err = riot.Decode(cell, &m.Info)
		case hasUnits || riot.HasKey(cell, "placement"):
			err = decodeInto(cell, &m.Info.Participants)
		case riot.HasKey(cell, unitIDKey):
			err = decodeInto(cell, &p.Units)
		case riot.HasKey(cell, traitCountKey):
			err = decodeInto(cell, &p.Traits)
		case riot.HasKey(cell, "match_id"):
			err = riot.Decode(cell, &m.Metadata)
		default:
			continue
		}
		r.used[column] = true
		if err != nil {
			return r.errorf(row, column, "%w", err)
		}
	}
	return nil
}

// decodeInto adds a cell's one object to a list, or makes its several the list.
func decodeInto[T any](cell string, list *[]T) error {
	values, err := riot.DecodeList[T](cell)
	if strings.HasPrefix(cell, "{") {
		values = append(*list, values...)
	}
	*list = values
	return err
}

// readPlayer reads the fields that have a column each. They outrank those from objects.
func (r *flatReader) readPlayer(row sheet.Row, columns *flatPlayer, p *riot.Participant) (err error) {
	p.PUUID = riot.Text(trimZeros(columns.terms.text(row, playerKey)))
	p.Team = riot.Text(columns.terms.text(row, teamKey))
	p.Placement, err = r.count(row, indexOf(columns.terms[placementKey]), parsePlacement, expectedPlacement)
	if err != nil {
		return err
	}
	if p.LastRound, err = r.count(row, indexOf(columns.terms[roundKey]), parseRound, expectedRound); err != nil {
		return err
	}
	if text := columns.terms.text(row, traitsKey); text != "" && !riot.HoldsObjects(text) {
		for _, total := range r.fielder.scanTotals(text) {
			p.Traits = append(p.Traits, riot.Trait{Name: riot.Text(total.Trait), NumUnits: riot.Count(total.Count)})
		}
	}
	for _, column := range columns.augments {
		for _, name := range r.fielder.scanAugments(row.Cell(column)) {
			p.Augments = append(p.Augments, riot.Text(name))
		}
	}
	if len(columns.units) > 0 {
		p.Units = nil
	}
	for _, unit := range columns.units {
		if name := row.Cell(unit.name); !isNothing(name) {
			tier, err := r.count(row, unit.number, parseStar, expectedStar)
			if err != nil {
				return err
			}
			p.Units = append(p.Units, riot.Unit{
				CharacterID: riot.Text(trimZeros(name)), Tier: tier,
				ItemNames: r.items(row, unit.itemNames), Items: r.items(row, unit.items),
			})
		}
	}
	for _, trait := range columns.traits {
		if name := row.Cell(trait.name); !isNothing(name) {
			units, err := r.count(row, trait.number, parseCount, "a count of units")
			if err != nil {
				return err
			}
			p.Traits = append(p.Traits, riot.Trait{Name: riot.Text(name), NumUnits: units})
		}
	}
	return nil
}

// count reads a cell that holds a small number, or nothing.
func (r *flatReader) count(row sheet.Row, column int, parse numberParser, expected string) (riot.Count, error) {
	text := row.Cell(column)
	if isNothing(text) {
		return 0, nil
	}
	number, ok := parse(norm.NFKC.String(text))
	if !ok {
		return 0, r.errorf(row, column, "expected %s, found %.40q", expected, text)
	}
	return riot.Count(number), nil
}

func (r *flatReader) items(row sheet.Row, columns []int) (items []riot.Text) {
	for _, column := range columns {
		if text := row.Cell(column); !sheet.Blank(text) {
			for _, item := range r.fielder.scanItems(text) {
				items = append(items, riot.Text(item))
			}
		}
	}
	return items
}
