package boards

import (
	"cmp"
	"fmt"
	"hash/maphash"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/lineuplab/muster/dataset/internal/riot"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
)

// Limits on match history. Boards are compared in pairs within a match, so a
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
	player, team     string // Empty if not given.
}

// heading is what a file says of a match as a whole.
type heading struct {
	id    string // Empty if not given.
	queue riot.Queue
	patch string
	place string // Of its first row or line, as an error names it.
}

// dump gathers the matches of one file or of many. Which of them to keep, and
// how their ids are spelled, is known only at the end, so it holds them packed.
type dump struct {
	fielder *Fielder
	matches []*match
	byID    map[string]*match
	names   []string // An entry refers to these.
	indices map[string]uint32
	seed    maphash.Seed

	// partition is the queue and patch that the path of the file in hand gives.
	partition heading

	boards, failed int
	files          int // Those read from a folder.
	// repeated counts the matches that a reader left out itself, as given twice.
	repeated  int
	forms     []string // How each kind of file was read.
	encodings []string // Other than UTF-8.
	notes     []string
}

type match struct {
	heading
	boards   []board
	repeated int // Boards that were given again.
}

// board is a packed Played.
type board struct {
	// units holds each unit, followed by its items and numbers, and traits holds the augments too.
	units, traits    []entry
	player, team     uint64 // Hashes, or 0 if not given.
	placement, round int32
	bot              bool
}

type entryKind uint8

const (
	unitEntry entryKind = iota
	itemEntry
	totalEntry
	surplusEntry
	numberEntry
	augmentEntry
)

// entry is a unit with its star and cell, a trait with its count, or just a name.
type entry struct {
	name   uint32
	kind   entryKind
	number uint8
	cell   game.Cell
}

func newDump(f *Fielder) *dump {
	return &dump{fielder: f, byID: map[string]*match{}, indices: map[string]uint32{}, seed: maphash.MakeSeed()}
}

func (d *dump) note(notes ...string) {
	for _, note := range notes {
		d.notes = appendNew(d.notes, note)
	}
}

func appendNew(list []string, text string) []string {
	if slices.Contains(list, text) {
		return list
	}
	return append(list, text)
}

func (d *dump) entry(kind entryKind, name string, number int) entry {
	index, known := d.indices[name]
	if !known {
		index, name = uint32(len(d.names)), strings.Clone(name)
		d.names, d.indices[name] = append(d.names, name), index
	}
	return entry{name: index, kind: kind, number: uint8(min(number, math.MaxUint8))}
}

func (d *dump) hash(id string) uint64 {
	if id == "" {
		return 0
	}
	return maphash.String(d.seed, id)
}

func (d *dump) pack(p Played) board {
	size := len(p.Units)
	for _, unit := range p.Units {
		size += len(unit.Items)
	}
	b := board{
		units: make([]entry, 0, size), traits: make([]entry, 0, len(p.Totals)+len(p.Surplus)+len(p.Augments)),
		player: d.hash(p.player), team: d.hash(p.team),
		placement: int32(p.Placement), round: int32(p.Round), bot: p.Bot,
	}
	for _, unit := range p.Units {
		packed := d.entry(unitEntry, unit.Name, unit.Star)
		packed.cell = unit.Cell
		b.units = append(b.units, packed)
		for _, item := range unit.Items {
			b.units = append(b.units, d.entry(itemEntry, item, 0))
		}
		for _, number := range unit.Numbers {
			b.units = append(b.units, d.entry(numberEntry, number, 0))
		}
	}
	for _, augment := range p.Augments {
		b.traits = append(b.traits, d.entry(augmentEntry, augment, 0))
	}
	for _, total := range p.Totals {
		b.traits = append(b.traits, d.entry(totalEntry, total.Trait, total.Count))
	}
	for _, surplus := range p.Surplus {
		b.traits = append(b.traits, d.entry(surplusEntry, surplus.Trait, surplus.Count))
	}
	return b
}

// unpack returns the board under the given spelling of each of the dump's names.
func (b board) unpack(names []string) Played {
	p := Played{Placement: int(b.placement), Round: int(b.round), Bot: b.bot}
	for _, e := range slices.Concat(b.units, b.traits) {
		name, number := names[e.name], int(e.number)
		switch e.kind {
		case unitEntry:
			p.Units = append(p.Units, Unit{Name: name, Star: number, Cell: e.cell})
		case itemEntry:
			holder := &p.Units[len(p.Units)-1]
			holder.Items = append(holder.Items, name)
		case numberEntry:
			holder := &p.Units[len(p.Units)-1]
			holder.Numbers = append(holder.Numbers, name)
		case augmentEntry:
			p.Augments = append(p.Augments, name)
		case totalEntry:
			p.Totals = append(p.Totals, Count{name, number})
		case surplusEntry:
			p.Surplus = append(p.Surplus, Count{name, number})
		}
	}
	return p
}

// match returns the match of a heading, which is a new one unless its id is known.
func (d *dump) match(h heading) *match {
	m := d.byID[h.id]
	if m == nil {
		m = &match{heading: heading{id: strings.Clone(h.id), place: h.place}}
		d.matches = append(d.matches, m)
		if h.id != "" {
			d.byID[m.id] = m
		}
	}
	if m.queue == (riot.Queue{}) {
		m.queue.ID = strings.Clone(cmp.Or(h.queue.ID, d.partition.queue.ID))
		m.queue.GameType = strings.Clone(cmp.Or(h.queue.GameType, d.partition.queue.GameType))
	}
	if m.patch == "" {
		m.patch = strings.Clone(cmp.Or(h.patch, d.partition.patch))
	}
	return m
}

// add adds boards to the match of a heading.
func (d *dump) add(h heading, played []Played) error {
	boards := make([]board, len(played))
	for i, p := range played {
		boards[i] = d.pack(p)
	}
	return d.addPacked(d.match(h), boards)
}

// addPacked adds the boards that m does not have yet.
func (d *dump) addPacked(m *match, boards []board) error {
	earlier := len(m.boards)
	for _, b := range boards {
		// Two players may well have the same board, so it takes more to be a repeat.
		rivals := m.boards
		if b.placement == 0 && b.player == 0 {
			rivals = nil
			if len(boards) > 1 {
				rivals = m.boards[:earlier]
			}
		}
		if slices.ContainsFunc(rivals, b.repeats) {
			m.repeated++
			continue
		}
		m.boards = append(m.boards, b)
		d.boards++
		if len(m.boards) > maxMatchBoards {
			return fault.Inputf("%s: match %.40q has more than the limit of %d boards; %s",
				m.place, m.id, maxMatchBoards, m.likelyCause())
		}
		if d.boards > maxBoards {
			return fault.Inputf("%s: the matches pass the limit of %d boards", m.place, maxBoards)
		}
	}
	return nil
}

// repeats reports whether b is other again, perhaps from a file that has no items or no players.
func (b board) repeats(other board) bool {
	if b.placement != other.placement || b.player != other.player && b.player != 0 && other.player != 0 {
		return false
	}
	withoutItems := func(units []entry) []entry {
		return slices.DeleteFunc(slices.Clone(units), func(e entry) bool { return e.kind != unitEntry })
	}
	return slices.Equal(withoutItems(b.units), withoutItems(other.units))
}

// checkPlacements refuses a match in which players who are not a team share a placement,
// and one with a rounded id and no placements to show that it is a single match.
func (m *match) checkPlacements() error {
	if m.queue.HasTeams() {
		return nil
	}
	if roundedID.MatchString(m.id) && !slices.ContainsFunc(m.boards, func(b board) bool { return b.placement > 0 }) {
		return fault.Inputf("%s: found the match id %.40q: %s", m.place, m.id, roundedCause)
	}
	var shared []int32
	for i, b := range m.boards {
		rival := func(other board) bool {
			return other.placement == b.placement && (b.team == 0 || other.team != b.team)
		}
		if b.placement > 0 && slices.ContainsFunc(m.boards[:i], rival) {
			shared = append(shared, b.placement)
		}
	}
	if shared == nil {
		return nil
	}
	slices.Sort(shared)
	list := strings.Trim(strings.ReplaceAll(fmt.Sprint(slices.Compact(shared)), " ", ", "), "[]")
	return fault.Inputf("%s: placements repeat among the %d boards of match %.40q: %s; %s",
		m.place, len(m.boards), m.id, list, m.likelyCause())
}

// roundedID is a long number that a spreadsheet has saved as it shows it.
var roundedID = regexp.MustCompile(`(?i)^\d(?:[.,]\d{1,5})?e\+?(?:0[6-9]|[1-9]\d)$`)

const roundedCause = "a spreadsheet seems to have rounded the match ids, which joins different matches; " +
	"export them again, with the ids as text"

// likelyCause says why a match may hold the boards of several.
func (m *match) likelyCause() string {
	if roundedID.MatchString(m.id) {
		return roundedCause
	}
	return `several matches may share this id, so give each its own; if players share a placement as a team, ` +
		`or in a draw, give them one value in a column "team"`
}

// counted returns the notes on what was given but is no match of its own.
func (d *dump) counted(kept []*match) (notes []string) {
	matches, boards, lone := d.repeated, 0, 0
	for _, m := range kept {
		size := cmp.Or(len(m.boards), 1)
		matches, boards = matches+m.repeated/size, boards+m.repeated%size
		lone += count(m.id == "" && len(m.boards) == 1 && m.boards[0].placement == 0)
	}
	for _, c := range []struct {
		what  string
		count int
	}{
		{"Failed requests passed over", d.failed},
		{"Boards with no match id, which serve only for the pool", lone},
		{"Repeated matches left out", matches},
		{"Repeated boards left out", boards},
	} {
		if c.count > 0 {
			notes = append(notes, fmt.Sprintf("%s: %d.", c.what, c.count))
		}
	}
	return notes
}
