package deck

import (
	"cmp"
	"slices"

	"github.com/lineuplab/muster/internal/rng"
)

// table is all that stays the same from run to run: a checked deck, laid out
// for play against an enemy.
type table struct {
	cards   []copyOf
	relics  []Relic
	potions []Potion
	rules   Rules
	policy  Policy
	foe     Enemy
	// hostile says that the enemy attacks, so that more than damage is at stake.
	hostile bool
	turns   int
	pace    pace
}

// copyOf is one copy of a card in a deck.
type copyOf struct {
	Card
	// ticket is what the copy is shuffled by. It comes from the name and the
	// number of the copy, so it is the same in every deck.
	ticket uint64
	// kind is the index of Kind in kinds.
	kind int
	// first is the index of the card's first copy, which all its copies share.
	first int
}

func newTable(p Player, o *Options) *table {
	t := &table{
		relics: p.Deck.Relics, potions: p.Deck.Potions, rules: cmp.Or(p.Deck.Rules, DefaultRules()),
		policy: p.Policy, foe: o.Enemy, hostile: o.Enemy.Attacks(), turns: o.Turns,
	}
	stacks := p.Deck.Stacks()
	slices.SortFunc(stacks, func(a, b Stack) int { return cmp.Compare(a.Card.Name, b.Card.Name) })
	for _, stack := range stacks {
		card := copyOf{Card: stack.Card, kind: slices.Index(kinds[:], stack.Card.Kind), first: len(t.cards)}
		card.Exhaust = card.Exhaust || card.Kind == Power
		for number := range stack.Copies {
			card.ticket = rng.At(rng.Key(card.Name), uint64(number))
			t.cards = append(t.cards, card)
		}
	}
	t.pace = newPace(t)
	return t
}

// pairWith gives the cards that other lacks the tickets of those that it has in
// their stead, so that a swapped card is drawn just when the old one would be.
func (t *table) pairWith(other *table) {
	own, theirs := t.missingFrom(other), other.missingFrom(t)
	for i := range min(len(own), len(theirs)) {
		own[i].ticket = theirs[i].ticket
	}
}

func (t *table) missingFrom(other *table) (missing []*copyOf) {
	for i, card := range t.cards {
		if !slices.ContainsFunc(other.cards, func(c copyOf) bool { return c.ticket == card.ticket }) {
			missing = append(missing, &t.cards[i])
		}
	}
	return missing
}

// newChooser returns the table's policy, for use by one goroutine.
func (t *table) newChooser() chooser {
	switch t.policy {
	case Search:
		return new(search)
	case byInstinct:
		return instinct{}
	default:
		return newGreedy(t)
	}
}
