package protocol

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
)

// Lineup is a lineup by the names in the game file.
type Lineup struct {
	Units    []Unit    `json:"units"`
	Surplus  []Surplus `json:"surplus,omitempty"`
	Augments []string  `json:"augments,omitempty"`
}

// Unit has a cell only if the lineup names one. Otherwise the judge places it.
type Unit struct {
	Piece  string   `json:"piece"`
	Star   uint8    `json:"star"`
	Items  []string `json:"items,omitempty"`
	Cell   string   `json:"cell,omitempty"`
	Brings []Number `json:"brings,omitempty"`
}

// Number is one that a unit brings in place of its piece's default.
type Number struct {
	Name  string `json:"name"`
	Value int    `json:"value"`
}

// The keys of a lineup that a judge gets only if its Welcome lists them. One that
// passed over them, as it must any key that it does not know, would fight another lineup.
const augmentsKey, bringsKey = "augments", "brings"

// CheckReads returns an error for a lineup that needs a key which is not among reads.
func CheckReads(g *game.Game, l game.Lineup, reads []string) error {
	var key string
	switch {
	case len(l.Augments) > 0 && !slices.Contains(reads, augmentsKey):
		key = augmentsKey
	case !slices.Contains(reads, bringsKey) && l.BringsNumbers():
		key = bringsKey
	default:
		return nil
	}
	return fault.Inputf(`the judge cannot fight %q, since its answer to the greeting does not list %q under "reads"; `+
		"see docs/judges.md", g.Format(l), key)
}

// Surplus adds to a trait's count.
type Surplus struct {
	Trait string `json:"trait"`
	Count int    `json:"count"`
}

// NewRequest returns the request for a batch of valid lineups.
func NewRequest(g *game.Game, batch battle.Batch) Request {
	lineups, opponents := encodeLineups(g, batch.Lineups), encodeLineups(g, batch.Opponents)
	matches := make([]Match, len(batch.Matches))
	for i, m := range batch.Matches {
		matches[i] = Match{lineups[m.Lineup], opponents[m.Opponent], m.Seed}
	}
	return Request{Matches: matches}
}

// encodeLineups puts each in canonical order, so that a judge to which order
// matters still gives one lineup one outcome.
func encodeLineups(g *game.Game, lineups []game.Lineup) []json.RawMessage {
	encoded := make([]json.RawMessage, len(lineups))
	for i, l := range lineups {
		l = l.Clone()
		l.Sort()
		out := Lineup{Units: make([]Unit, len(l.Units))}
		for j, u := range l.Units {
			unit := &out.Units[j]
			unit.Piece, unit.Star = g.Pieces[u.Piece].Name, u.Star
			if u.Cell != (game.Cell{}) {
				unit.Cell = u.Cell.String()
			}
			for _, item := range u.Held() {
				unit.Items = append(unit.Items, g.Item(item).Name)
			}
			for name, value := range g.Numbers(u) {
				unit.Brings = append(unit.Brings, Number{name, value})
			}
		}
		for _, id := range l.Augments {
			out.Augments = append(out.Augments, g.Augments[id].Name)
		}
		for _, s := range l.Surplus {
			out.Surplus = append(out.Surplus, Surplus{g.Traits[s.Trait].Name, s.Count})
		}
		encoded[i], _ = json.Marshal(out) // It has only strings and integers.
	}
	return encoded
}

func decodeLineup(g *game.Game, encoded []byte) (game.Lineup, error) {
	var in Lineup
	if err := json.Unmarshal(encoded, &in); err != nil {
		return game.Lineup{}, err
	}
	l := game.Lineup{Units: make([]game.Unit, len(in.Units))}
	for i, u := range in.Units {
		var err error
		if l.Units[i], err = u.decode(g); err != nil {
			return l, err
		}
	}
	for _, s := range in.Surplus {
		trait, err := g.FindTrait(s.Trait)
		if err != nil {
			return l, err
		}
		l.Surplus = append(l.Surplus, game.TraitCount{Trait: trait, Count: s.Count})
	}
	for _, name := range in.Augments {
		augment, err := g.FindAugment(name)
		if err != nil {
			return l, err
		}
		l.Augments = append(l.Augments, augment)
	}
	return l, g.Check(l)
}

func (u *Unit) decode(g *game.Game) (unit game.Unit, err error) {
	if unit.Piece, err = g.FindPiece(u.Piece); err != nil {
		return unit, err
	}
	unit.Star = u.Star
	if len(u.Items) > game.MaxItems {
		return unit, fmt.Errorf("%s holds more than %d items", u.Piece, game.MaxItems)
	}
	for i, name := range u.Items {
		if unit.Items[i], err = g.FindItem(name); err != nil {
			return unit, err
		}
	}
	for _, number := range u.Brings {
		if err = g.Bring(&unit, number.Name, number.Value); err != nil {
			return unit, err
		}
	}
	if u.Cell != "" {
		unit.Cell, err = game.ParseCell(u.Cell)
	}
	return unit, err
}
