package wire

import "github.com/lineuplab/muster/deck"

// DeckComparison is the result of deck compare.
type DeckComparison struct {
	A          Deck        `json:"a"`
	B          Deck        `json:"b"`
	Difference deckFigures `json:"difference"`
	Saving     float64     `json:"pairing_saves"`
	convergenceResult
}

// MinedDeck is the result of deck mine.
type MinedDeck struct {
	Deck
	Rivals           []rivalResult `json:"rivals"`
	Tried            int           `json:"decks_tried"`
	LeftOut          int           `json:"endless_left_out"`
	Loop             []string      `json:"endless_example,omitempty"`
	BestByGeneration []float64     `json:"best_by_generation"`
}

type rivalResult struct {
	Deck string `json:"deck"`
	deckFigures
	Endless    *endlessResult `json:"endless"`
	Difference deckFigures    `json:"difference"`
}

// NewMinedDeck describes the winner and its rivals.
func NewMinedDeck(m *deck.Mined) MinedDeck {
	rivals := List(m.Rivals, func(c *deck.Comparison) rivalResult {
		return rivalResult{
			c.B.Player.Deck.Name, newDeckFigures(c.B.Figures), newEndlessResult(c.B), newDeckFigures(c.Difference),
		}
	})
	return MinedDeck{NewDeck(m.Result), rivals, m.Tried, m.LeftOut, m.Loop, m.BestByGeneration}
}

// NewDeckComparison describes two decks on paired shuffles.
func NewDeckComparison(c *deck.Comparison) DeckComparison {
	return DeckComparison{
		NewDeck(c.A), NewDeck(c.B), newDeckFigures(c.Difference), c.Saving, newConvergenceResult(c.Convergence),
	}
}
