package web

import (
	"cmp"
	"context"
	"slices"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/wire"
)

type inspectRequest struct {
	Lineup string `json:"lineup" doc:"It may be empty"`
}

// inspection is a lineup taken apart, so that a client need not know the rules
// of lineup text, of counting traits or of placing units.
type inspection struct {
	ratedLineup
	Units    []placedUnit `json:"units"`
	Counts   []traitTally `json:"counts" doc:"Every trait that the lineup has, those with a tier first"`
	Augments []string     `json:"augments"`
}

type placedUnit struct {
	Piece  string    `json:"piece"`
	Star   int       `json:"star"`
	Items  []string  `json:"items"`
	Cell   string    `json:"cell" doc:"On its own half, where row 1 is the back row"`
	Pinned bool      `json:"pinned" doc:"The lineup names the cell. Otherwise the unit's role chose it"`
	Brings []brought `json:"brings,omitempty" doc:"The numbers that the lineup gives it"`
}

type brought struct {
	Name  string `json:"name"`
	Value int    `json:"value"`
}

type traitTally struct {
	Name    string `json:"name"`
	Count   int    `json:"count"`
	Tier    int    `json:"tier" doc:"0 for none"`
	Surplus int    `json:"surplus" doc:"The part of count that an entry such as '+1 Warrior' adds"`
}

func inspect(_ context.Context, e *loadedModel, req inspectRequest) (inspection, error) {
	l, err := e.parse("lineup", req.Lineup)
	if err != nil {
		return inspection{}, err
	}
	augments := wire.List(l.Augments, func(id game.AugmentID) string { return e.Game.Augments[id].Name })
	return inspection{e.predict(l), placeUnits(e.Game, l), tallyTraits(e.Game, l), augments}, nil
}

func placeUnits(g *game.Game, l game.Lineup) []placedUnit {
	return wire.List(battle.Place(g, l).Units, func(u game.Unit) placedUnit {
		placed := placedUnit{
			Piece: g.Pieces[u.Piece].Name, Star: int(u.Star), Cell: u.Cell.String(),
			Items:  wire.List(u.Held(), func(id game.ItemID) string { return g.Item(id).Name }),
			Pinned: slices.ContainsFunc(l.Units, func(given game.Unit) bool { return given.Cell == u.Cell }),
		}
		for name, value := range g.Numbers(u) {
			placed.Brings = append(placed.Brings, brought{name, value})
		}
		return placed
	})
}

func tallyTraits(g *game.Game, l game.Lineup) []traitTally {
	var counts, surplus game.TraitCounts
	g.CountTraits(l, &counts)
	g.CountTraits(game.Lineup{Surplus: l.Surplus}, &surplus)
	tallies := []traitTally{}
	for id, trait := range g.Traits {
		if count := int(counts[id]); count > 0 {
			tallies = append(tallies, traitTally{trait.Name, count, trait.Tier(count), int(surplus[id])})
		}
	}
	slices.SortStableFunc(tallies, func(a, b traitTally) int { return cmp.Or(b.Tier-a.Tier, b.Count-a.Count) })
	return tallies
}
