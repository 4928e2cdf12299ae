package model

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/lineuplab/muster/game"
)

// Limits on the fields of a model file, far above what Muster writes.
const (
	maxFields      = 256
	maxFieldBlocks = 32
)

// storedField describes a field in a model file. That of the pool has no size, that of
// a player level has no gold, and that of a mined level has both.
type storedField struct {
	Size   int `json:"size,omitempty"`
	Gold   int `json:"gold,omitempty"`
	Blocks int `json:"blocks"`
}

// list returns the fields in the order of a file: the pool's, the player levels', and the mined levels'.
func (f fields) list() (stored []storedField, all []*Field) {
	add := func(level game.Level, field *Field) {
		stored, all = append(stored, storedField{level.Size, level.Gold, len(field.blocks)}), append(all, field)
	}
	if f.pool != nil {
		add(game.Level{}, f.pool)
	}
	for i, field := range f.levels {
		add(game.Level{Size: i + 1}, field)
	}
	for _, level := range slices.SortedFunc(maps.Keys(f.mined), func(a, b game.Level) int {
		return cmp.Or(a.Gold-b.Gold, a.Size-b.Size)
	}) {
		add(level, f.mined[level])
	}
	return stored, all
}

// blankFields returns fields of zeros that list describes as stored.
func blankFields(g *game.Game, stored []storedField) (fields, error) {
	f := fields{mined: map[game.Level]*Field{}}
	if len(stored) > maxFields {
		return f, fmt.Errorf("it has %d fields, and the limit is %d", len(stored), maxFields)
	}
	for i, s := range stored {
		if s.Blocks < 1 || s.Blocks > maxFieldBlocks {
			return f, fmt.Errorf("field %d has %d blocks, but must have from 1 to %d", i+1, s.Blocks, maxFieldBlocks)
		}
		switch field := (&Field{blocks: make([]block, s.Blocks)}); {
		case i == 0:
			f.pool = field
		case s.Gold == 0:
			f.levels = append(f.levels, field)
		default:
			f.mined[game.Level{Size: s.Size, Gold: s.Gold}] = field
		}
	}
	if listed, _ := f.list(); !slices.Equal(listed, stored) || f.levels != nil && len(f.levels) != g.TeamSize {
		return f, errors.New("its fields are not the pool's, then every player level's or none, then the mined levels'")
	}
	return f, nil
}

func (f fields) checkWeights() error {
	_, all := f.list()
	for i, field := range all {
		if !field.weighted() {
			return fmt.Errorf("the weights of field %d are not shares that add up to 1", i+1)
		}
	}
	return nil
}
