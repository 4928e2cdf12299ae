package deck

import "slices"

// Deck is what a player brings to a run.
type Deck struct {
	Name string
	// Cards holds every copy. Their order changes no result.
	Cards   []Card
	Relics  []Relic
	Potions []Potion
	// Rules left at zero are DefaultRules.
	Rules Rules
}

// Rules are the numbers that hold for every turn.
type Rules struct {
	Energy int `json:"energy"`
	Draw   int `json:"draw"`
	// Health is the player's, at the start and at most.
	Health int `json:"health"`
	// HandLimit is the size of hand at which drawing stops.
	HandLimit int `json:"hand_limit"`
	// PlaysPerTurn is where an endless combo is cut off.
	PlaysPerTurn int `json:"plays_per_turn"`
}

// DefaultRules returns the rules of a deck file that states none.
func DefaultRules() Rules {
	return Rules{Energy: 3, Draw: 5, Health: 80, HandLimit: MaxCards, PlaysPerTurn: 50}
}

// Stack is some copies of one card.
type Stack struct {
	Card   Card
	Copies int
}

// Stacks returns the deck's cards by name, in the order that they first appear.
func (d Deck) Stacks() []Stack {
	var stacks []Stack
	for _, card := range d.Cards {
		if at := slices.IndexFunc(stacks, func(s Stack) bool { return s.Card.Name == card.Name }); at >= 0 {
			stacks[at].Copies++
		} else {
			stacks = append(stacks, Stack{card, 1})
		}
	}
	return stacks
}

func countCards(stacks []Stack) (count int) {
	for _, stack := range stacks {
		count += stack.Copies
	}
	return count
}

func unstack(stacks []Stack) []Card {
	var cards []Card
	for _, stack := range stacks {
		for range stack.Copies {
			cards = append(cards, stack.Card)
		}
	}
	return cards
}

// Policy is a way to choose which card to play.
type Policy string

// The policies. An empty one is Greedy.
const (
	// Greedy plays the card with the best score for its cost, until it has no energy.
	Greedy Policy = "greedy"
	// Search tries its choices in imagined futures. It knows which cards are in
	// the draw pile, but not their order.
	Search Policy = "search"
)

// Player is a deck and the policy that plays it.
type Player struct {
	Deck   Deck
	Policy Policy
}
