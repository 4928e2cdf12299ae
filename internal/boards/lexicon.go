package boards

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/names"
)

// maxMisses bounds the distinct unknown names that a lexicon looks up. The game
// seeks a suggestion for each, which takes a thousand times as long as a hit.
const maxMisses = 2000

// lexicon remembers what a game made of each name.
type lexicon[ID any] struct {
	kind    string
	lookUp  func(name string) (ID, error)
	answers map[string]answer[ID]
	misses  int
}

type answer[ID any] struct {
	id  ID
	err error
}

func newLexicon[ID any](kind string, lookUp func(string) (ID, error)) *lexicon[ID] {
	return &lexicon[ID]{kind: kind, lookUp: lookUp, answers: map[string]answer[ID]{}}
}

func (x *lexicon[ID]) find(name string) (ID, error) {
	a, ok := x.answers[name]
	if ok {
		return a.id, a.err
	}
	if x.misses >= maxMisses {
		return a.id, fmt.Errorf("unknown %s %.80q", x.kind, name)
	}
	if a.id, a.err = x.lookUp(name); a.err != nil {
		x.misses++
	}
	x.answers[strings.Clone(name)] = a
	return a.id, a.err
}

// rules holds what fielding needs to know of a game, beyond its exported fields.
type rules struct {
	room, itemSlots int
	summons         names.Index[struct{}]
}

func rulesOf(g *game.Game) (r rules) {
	board := g.Mechanics().Board
	r.room = min(game.MaxUnits, board.Columns*board.Rows/2)
	for holder := (game.Unit{Star: 1}); r.itemSlots < game.MaxItems; r.itemSlots++ {
		if holder.Items[r.itemSlots] = 1; g.Check(game.Lineup{Units: []game.Unit{holder}}) != nil {
			break
		}
	}
	var file struct {
		Summons []struct {
			Name    string
			Aliases []string
		}
	}
	_ = json.Unmarshal(g.Resolved(), &file) // The game wrote this JSON itself.
	for _, summon := range file.Summons {
		for _, name := range append(summon.Aliases, summon.Name) {
			r.summons.Add(name, struct{}{})
		}
	}
	return r
}

func (r *rules) isSummon(name string) bool {
	_, ok := r.summons.Get(name)
	return ok
}
