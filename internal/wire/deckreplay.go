package wire

import "github.com/lineuplab/muster/deck"

// DeckReplay is one run of a deck, turn by turn.
type DeckReplay struct {
	Deck  string       `json:"deck"`
	Run   int          `json:"run"`
	Turns []playedTurn `json:"turns"`
}

// playedTurn is a deck.Turn under the names of the JSON.
type playedTurn struct {
	Potions     []string `json:"potions,omitempty"`
	Hand        []string `json:"hand,omitempty"`
	Played      []string `json:"played,omitempty"`
	CutOff      bool     `json:"cut_off"`
	Damage      int64    `json:"damage"`
	Block       int64    `json:"block"`
	Strength    int64    `json:"strength"`
	Health      int64    `json:"health"`
	EnemyHealth int64    `json:"enemy_health"`
	Phase       int      `json:"phase"`
}

// NewDeckReplay describes the turns of a deck's run of some number.
func NewDeckReplay(name string, run int, turns []deck.Turn) DeckReplay {
	return DeckReplay{name, run, List(turns, func(t deck.Turn) playedTurn { return playedTurn(t) })}
}
