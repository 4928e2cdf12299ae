package model

import (
	"fmt"
	"slices"

	"github.com/lineuplab/muster/game"
)

// Find is a mined lineup.
type Find struct {
	Lineup game.Lineup
	// Strength is the simulated win rate over Fights fights. With no fights, as
	// in a game without combat numbers, it is the model's own prediction.
	Strength float64
	Fights   int
}

// storedFind is a Find in a model file, with its lineup as people write it.
type storedFind struct {
	Lineup   string  `json:"lineup"`
	Strength float64 `json:"strength"`
	Fights   int     `json:"fights"`
}

func (f Find) check(g *game.Game) error {
	switch {
	case !within(f.Strength, 0, 1):
		return fmt.Errorf("strength is %v, but must be from 0 to 1", f.Strength)
	case f.Fights < 0:
		return fmt.Errorf("fights is %d, but must not be negative", f.Fights)
	}
	return g.Check(f.Lineup)
}

func cloneFinds(finds []Find) []Find {
	finds = slices.Clone(finds)
	for i := range finds {
		finds[i].Lineup = finds[i].Lineup.Clone()
	}
	return finds
}

func storeFinds(g *game.Game, finds []Find) ([]storedFind, error) {
	stored := make([]storedFind, len(finds))
	for i, find := range finds {
		if err := find.check(g); err != nil {
			return nil, fmt.Errorf("find %d: %w", i+1, err)
		}
		stored[i] = storedFind{Lineup: g.Format(find.Lineup), Strength: find.Strength, Fights: find.Fights}
	}
	return stored, nil
}

func parseFinds(g *game.Game, stored []storedFind) ([]Find, error) {
	var finds []Find
	for i, entry := range stored {
		lineup, err := g.ParseLineup(entry.Lineup)
		find := Find{Lineup: lineup, Strength: entry.Strength, Fights: entry.Fights}
		if err == nil {
			err = find.check(g)
		}
		if err != nil {
			return nil, fmt.Errorf("find %d: %w", i+1, err)
		}
		finds = append(finds, find)
	}
	return finds, nil
}
