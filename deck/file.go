package deck

import (
	_ "embed"
	"slices"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/textfile"
	"github.com/lineuplab/muster/internal/format/yamltree"
	"github.com/lineuplab/muster/internal/names"
)

const (
	// format is the version of the deck file that this build reads.
	format      = 1
	maxFileSize = 1 << 20
	// maxEntries bounds each list of a file.
	maxEntries = 1000
	// poolCopies is the most copies of each card, in a file that states no pool.
	poolCopies = 3
)

//go:embed bundled.yaml
var bundledSource string

// BundledSource returns the text of the deck file that comes with Muster.
func BundledSource() string { return bundledSource }

// File is a checked deck file. Its methods match names without regard to case
// or spacing, and suggest the nearest for one that is unknown.
type File struct {
	decks   catalog[Deck]
	cards   catalog[Card]
	relics  catalog[Relic]
	potions catalog[Potion]
	enemies catalog[Enemy]
	pool    Pool
}

// Bundled returns the file that comes with Muster, which has the decks aggro, cycle and bulwark.
func Bundled() (*File, error) { return Parse("the bundled deck file", []byte(bundledSource)) }

// Load reads the deck file at a path.
func Load(path string) (*File, error) {
	source, err := textfile.Read(path, maxFileSize)
	if err != nil {
		return nil, err
	}
	return Parse(path, source)
}

// Parse reads a deck file. Its error calls the file by name, and gives every mistake with its line.
func Parse(name string, source []byte) (*File, error) {
	text, err := textfile.Decode(name, source, maxFileSize)
	if err != nil {
		return nil, err
	}
	r := reader{problems: &fault.List{File: name}, unknown: map[*yamltree.Node]bool{}}
	r.read(text)
	if r.problems.Len() > 0 {
		return nil, r.problems.Err()
	}
	return &r.File, nil
}

// Decks returns the file's decks, in its order.
func (f *File) Decks() []Deck {
	decks := make([]Deck, len(f.decks.entries))
	for i, d := range f.decks.entries {
		decks[i] = d.clone()
	}
	return decks
}

// Deck returns the deck of that name.
func (f *File) Deck(name string) (Deck, error) {
	d, err := f.decks.find("deck", name)
	return d.clone(), err
}

// Card returns the card of that name.
func (f *File) Card(name string) (Card, error) { return f.cards.find("card", name) }

// Relic returns the relic of that name.
func (f *File) Relic(name string) (Relic, error) { return f.relics.find("relic", name) }

// Potion returns the potion of that name.
func (f *File) Potion(name string) (Potion, error) { return f.potions.find("potion", name) }

// Enemy returns the enemy of that name. Its moves are the file's own, and not a copy.
func (f *File) Enemy(name string) (Enemy, error) { return f.enemies.find("enemy", name) }

// Relics returns the file's relics, in its order.
func (f *File) Relics() []Relic { return slices.Clone(f.relics.entries) }

// Potions returns the file's potions, in its order.
func (f *File) Potions() []Potion { return slices.Clone(f.potions.entries) }

// Enemies returns the file's enemies, in its order. Their moves are the file's own.
func (f *File) Enemies() []Enemy { return slices.Clone(f.enemies.entries) }

// Pool returns the cards that the file offers for mining, under its rules.
func (f *File) Pool() Pool { return Pool{Cards: slices.Clone(f.pool.Cards), Rules: f.pool.Rules} }

// clone lets a caller change a card of a deck, to compare it with the file's.
func (d Deck) clone() Deck {
	d.Cards, d.Relics, d.Potions = slices.Clone(d.Cards), slices.Clone(d.Relics), slices.Clone(d.Potions)
	return d
}

// catalog is a list of a file, by name.
type catalog[T any] struct {
	entries []T
	index   names.Index[int]
}

// add reports false if the name is taken.
func (c *catalog[T]) add(name string, entry T) bool {
	c.entries = append(c.entries, entry)
	return c.index.Add(name, len(c.entries)-1)
}

func (c *catalog[T]) find(kind, name string) (entry T, err error) {
	at, err := c.index.Find(kind, name)
	if err != nil {
		return entry, fault.Input(err)
	}
	return c.entries[at], nil
}
