package deck

import (
	"fmt"
	"strings"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/yamltree"
)

// unread is a value that is kept as it was written, for reading later.
type unread struct{ *yamltree.Node }

func (u *unread) UnmarshalNode(node *yamltree.Node, _ *fault.List) { u.Node = node }

// given reports whether the value is there, and is more than a bare key.
func (u unread) given() bool { return u.Node != nil && u.Kind != yamltree.Null }

// outline is the top of a deck file.
type outline struct {
	Format  int      `json:"format"`
	Rules   unread   `json:"rules"`
	Cards   []unread `json:"cards"`
	Relics  []unread `json:"relics"`
	Potions []unread `json:"potions"`
	Enemies []unread `json:"enemies"`
	Decks   []unread `json:"decks"`
	Pool    unread   `json:"pool"`
}

// writtenDeck is a deck that still has names in place of what it holds.
type writtenDeck struct {
	Name    string   `json:"name"`
	Cards   unread   `json:"cards"`
	Relics  []unread `json:"relics"`
	Potions []unread `json:"potions"`
}

// reader fills a File, and goes on past mistakes to find them all.
type reader struct {
	File
	problems *fault.List
	// unknown holds the names that were not found. An alias can repeat one many
	// times, and a suggestion is slow to find.
	unknown map[*yamltree.Node]bool
}

func (r *reader) read(text []byte) {
	root := yamltree.Parse(text, r.problems)
	if r.problems.Len() > 0 || !root.Expect(yamltree.Map, r.problems) || !r.knowsFormat(root) {
		return
	}
	var top outline
	yamltree.Decode(root, &top, r.problems)
	r.pool.Rules = DefaultRules()
	if top.Rules.given() {
		yamltree.Decode(top.Rules.Node, &r.pool.Rules, r.problems)
		r.report(top.Rules.Node, "rules", r.pool.Rules.flaws())
	}
	readList(r, "card", top.Cards, &r.cards, r.card)
	readList(r, "relic", top.Relics, &r.relics, checked[Relic](r))
	readList(r, "potion", top.Potions, &r.potions, checked[Potion](r))
	readList(r, "enemy", top.Enemies, &r.enemies, checked[Enemy](r))
	readList(r, "deck", top.Decks, &r.decks, r.deck)
	if top.Pool.given() {
		r.pool.Cards = r.stacks(top.Pool.Node)
		return
	}
	for _, card := range r.cards.entries {
		r.pool.Cards = append(r.pool.Cards, Stack{card, poolCopies})
	}
}

// knowsFormat is asked first, since the unknown keys of a newer file are not mistakes.
func (r *reader) knowsFormat(root *yamltree.Node) bool {
	written := root.Get("format")
	switch {
	case root.Get("pieces") != nil:
		r.problems.Add(root.Place, "this is a game file, not a deck file")
	case written == nil:
		r.problems.Add(root.Place, `a deck file needs "format: %d"`, format)
	default:
		written.CheckFormat(format, r.problems)
	}
	return r.problems.Len() == 0
}

// readList files each entry of a list under its name. One with mistakes is
// filed too, or every mention of it would be one more.
func readList[T any](r *reader, kind string, list []unread, into *catalog[T], read func(*yamltree.Node) (T, flaws)) {
	for i, written := range list {
		if i == maxEntries {
			r.problems.Add(written.Place, "this list is longer than the limit of %d entries", maxEntries)
		}
		if i == maxEntries || r.problems.Full() {
			return
		}
		if !written.Expect(yamltree.Map, r.problems) {
			continue
		}
		lowerKeywords(written.Node)
		entry, f := read(written.Node)
		f = append(f, zeroFlaws(written.Node)...)
		label := kind
		if name := written.Get("name"); name != nil {
			label = fmt.Sprintf("%s %.60q", kind, name.Text)
			if !into.add(name.Text, entry) {
				f.add("name", "an earlier %s has this name", kind)
			}
		}
		r.report(written.Node, label, f)
	}
}

// lowerKeywords lets an entry say "kind: Attack".
func lowerKeywords(entry *yamltree.Node) {
	for _, key := range []string{"kind", "when"} {
		if word := entry.Get(key); word != nil {
			word.Text = strings.ToLower(word.Text)
		}
	}
}

// checked returns a reader of entries that name no others.
func checked[T interface{ flaws() flaws }](r *reader) func(*yamltree.Node) (T, flaws) {
	return func(node *yamltree.Node) (entry T, f flaws) {
		before := r.problems.Len()
		yamltree.Decode(node, &entry, r.problems)
		f = entry.flaws()
		if r.problems.Len() > before {
			f = f.withoutGaps(node) // What seems to be missing is most likely what could not be read.
		}
		return entry, f
	}
}

func (r *reader) card(node *yamltree.Node) (Card, flaws) {
	card, f := checked[Card](r)(node)
	if node.Get("cost") == nil {
		f.add("cost", "it needs a cost, which may be 0")
	}
	return card, f
}

func (r *reader) deck(node *yamltree.Node) (Deck, flaws) {
	before := r.problems.Len()
	var written writtenDeck
	yamltree.Decode(node, &written, r.problems)
	var stacks []Stack
	if written.Cards.given() {
		stacks = r.stacks(written.Cards.Node)
	}
	d := Deck{
		Name: written.Name, Relics: lookUpAll(r, written.Relics, r.Relic),
		Potions: lookUpAll(r, written.Potions, r.Potion), Rules: r.pool.Rules,
	}
	f := sizeFlaws(countCards(stacks), len(d.Relics), len(d.Potions))
	if f == nil {
		d.Cards = unstack(stacks)
	} else if r.problems.Len() > before && stacks == nil {
		f = nil // It is empty only because its cards could not be read.
	}
	f.name(d.Name)
	return d, f
}

// stacks reads {Jab: 2, Parry: 1} or [Jab, Jab, Parry].
func (r *reader) stacks(node *yamltree.Node) (stacks []Stack) {
	written := node.Keys
	if node.Kind != yamltree.Map && node.Expect(yamltree.List, r.problems) {
		written = node.Items
	}
	places := map[string]int{}
	for i, name := range written {
		copies := 1
		if node.Kind == yamltree.Map {
			copies = r.copies(node.Items[i])
		}
		card, ok := lookUp(r, name, r.Card)
		if !ok {
			continue
		}
		if at, listed := places[card.Name]; listed {
			stacks[at].Copies += copies
		} else if copies > 0 {
			places[card.Name], stacks = len(stacks), append(stacks, Stack{card, copies})
		}
	}
	return stacks
}

func (r *reader) copies(node *yamltree.Node) (copies int) {
	yamltree.Decode(node, &copies, r.problems)
	if copies < 0 || copies > MaxCards {
		r.problems.Add(node.Place, "copies run from 0 to %d, not %d", MaxCards, copies)
		return 0
	}
	return copies
}

func lookUp[T any](r *reader, name *yamltree.Node, find func(string) (T, error)) (entry T, ok bool) {
	if r.problems.Full() || r.unknown[name] || !name.Expect(yamltree.Scalar, r.problems) {
		return entry, false
	}
	entry, err := find(name.Text)
	if err != nil {
		r.unknown[name] = true
		r.problems.Add(name.Place, "%v", err)
	}
	return entry, err == nil
}

func lookUpAll[T any](r *reader, names []unread, find func(string) (T, error)) (entries []T) {
	for _, name := range names {
		if entry, ok := lookUp(r, name.Node, find); ok {
			entries = append(entries, entry)
		}
	}
	return entries
}
