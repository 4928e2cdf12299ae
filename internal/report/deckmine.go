package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/lineuplab/muster/deck"
	"github.com/lineuplab/muster/internal/format/words"
)

// MinedDeck returns a mined deck in words and tables.
func MinedDeck(m *deck.Mined, seed uint64) Summary {
	s := Summary{
		Game: "Mined deck", Title: string(m.Player.Policy) + " play against " + enemyTitle(m.Enemy),
		Basis: fmt.Sprintf("%s decks tried, seed %d", words.Count(m.Tried), seed),
		Parts: []Part{
			cardsPart(m.Player.Deck),
			figuresPart(m.Result, fmt.Sprintf("From %s fresh runs to turn %d, which had no part in finding the deck. ",
				words.Count(m.Runs), len(m.Turns))),
		},
		Cautions: append(endlessCautions(m.Result, "The mined deck"), precisionCautions(m.Convergence)...),
		charts:   []drawing{evolutionChart(m), chanceChart(deckLine{"", m.Result})},
	}
	if len(m.Rivals) > 0 {
		s.Parts = append(s.Parts, rivalsPart(m))
	}
	s.Parts = append(s.Parts, spreadPart(m.Spread), turnsPart(m.Result), entryPart(m.Player.Deck))
	for _, rival := range m.Rivals {
		s.Cautions = append(s.Cautions, endlessCautions(rival.B, rival.B.Player.Deck.Name)...)
	}
	if m.LeftOut > 0 {
		s.Cautions = append(s.Cautions, fmt.Sprintf(
			"The pool allows endless combos, such as %s. Decks left out for one: %s. --allow-endless admits them.",
			strings.Join(m.Loop, ", "), words.Count(m.LeftOut)))
	}
	return s
}

func cardsPart(d deck.Deck) Part {
	part := Part{
		Title: "Cards", Note: fmt.Sprintf("%d in all. Relics and potions: %s.", len(d.Cards), gearOf(d)),
		Columns: []Column{{"Copies", Figures}, {"Card", Given}, {"Kind", Prose}, {"Cost", Figures}, {"Effect", Prose}},
	}
	for _, stack := range d.Stacks() {
		card := stack.Card
		part.Rows = append(part.Rows, []string{
			strconv.Itoa(stack.Copies), card.Name, string(card.Kind), strconv.Itoa(card.Cost), cardText(card),
		})
	}
	return part
}

// entryPart writes the cards as a deck file takes them, in a cell so that the line is not wrapped.
func entryPart(d deck.Deck) Part {
	var stacks []string
	for _, stack := range d.Stacks() {
		stacks = append(stacks, fmt.Sprintf("%q: %d", stack.Card.Name, stack.Copies))
	}
	return Part{
		Title:   "To keep it",
		Note:    "Add this to the decks of the file that the pool is from.",
		Columns: []Column{{"Entry", Given}},
		Rows:    [][]string{{"- {name: mined, cards: {" + strings.Join(stacks, ", ") + "}}"}},
	}
}

func cardText(c deck.Card) string {
	type term struct {
		amount int
		format string
	}
	var words []string
	for _, t := range []term{
		{c.Damage, "%d damage"}, {c.Hits, "%d hits"}, {c.Block, "%d block"},
		{c.Heal, "heal %d"}, {c.Strength, "%d strength"}, {c.Dexterity, "%d dexterity"},
		{c.Vulnerable, "%d vulnerable"}, {c.Weak, "%d weak"}, {c.Energy, "%d energy"}, {c.Draw, "draw %d"},
		{c.StrengthPerTurn, "%d strength a turn"}, {c.DexterityPerTurn, "%d dexterity a turn"},
	} {
		if t.amount != 0 {
			words = append(words, fmt.Sprintf(t.format, t.amount))
		}
	}
	if c.Exhaust {
		words = append(words, "exhausts")
	}
	return strings.Join(words, ", ")
}

func gearOf(d deck.Deck) string {
	var gear []string
	for _, relic := range d.Relics {
		gear = append(gear, relic.Name)
	}
	for _, potion := range d.Potions {
		gear = append(gear, potion.Name)
	}
	if gear == nil {
		return "none"
	}
	return strings.Join(gear, ", ")
}

func rivalsPart(m *deck.Mined) Part {
	part := Part{
		Title: "Against the file's decks",
		Note:  "By " + scoreTitle(m.Enemy) + ", on paired shuffles. Each has its own relics and potions.",
		Columns: slices.Concat([]Column{{"Deck", Given}}, figureColumns("Its own", "Mined less it", "95% interval"),
			[]Column{{"The mined deck is", Prose}}),
	}
	for _, c := range m.Rivals {
		lead := c.Difference.Score
		part.Rows = append(part.Rows, []string{
			c.B.Player.Deck.Name, amountScale.write(c.B.Score.Value),
			amountScale.signed().write(lead.Value), amountScale.signed().interval(lead),
			deckStanding(lead, "better", "worse", "not clearly different"),
		})
	}
	return part
}
