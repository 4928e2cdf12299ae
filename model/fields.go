package model

import (
	"errors"
	"fmt"
	"slices"

	"github.com/lineuplab/muster/game"
)

// How many opponents stand for the pool, and for the boards of a level.
const (
	poolOpponents  = 128
	levelOpponents = 32
)

// Boards are the opponents that a model predicts win rates against.
type Boards struct {
	// Pool holds the reference lineups of Strength. There must be one at least.
	Pool []game.Lineup
	// Levels holds those of LevelStrength, for every player level from 1 up, or for none.
	Levels [][]game.Lineup
	// Fields holds those of FieldStrength, for any of the levels that a study mines.
	// One that is empty counts as missing.
	Fields map[game.Level]game.Mix
}

func (b Boards) check(g *game.Game) error {
	switch empty := slices.IndexFunc(b.Levels, func(l []game.Lineup) bool { return len(l) == 0 }); {
	case len(b.Pool) == 0:
		return errors.New("a model of matchups needs a pool")
	case len(b.Levels) != 0 && len(b.Levels) != g.TeamSize:
		return fmt.Errorf("there are boards for %d player levels, but the game has %d", len(b.Levels), g.TeamSize)
	case empty >= 0:
		return fmt.Errorf("player level %d has no boards", empty+1)
	}
	return nil
}

// fields are Boards as a model keeps them, condensed.
type fields struct {
	pool   *Field
	levels []*Field
	mined  map[game.Level]*Field
}

func (m *Model) condense(boards Boards) fields {
	f := fields{pool: Condense(m.EncodeAll(boards.Pool), nil, poolOpponents), mined: map[game.Level]*Field{}}
	for _, lineups := range boards.Levels {
		f.levels = append(f.levels, Condense(m.EncodeAll(lineups), nil, levelOpponents))
	}
	for level, mix := range boards.Fields {
		if len(mix) > 0 {
			f.mined[level] = m.FieldOf(mix)
		}
	}
	return f
}

// FieldOf returns a mix that is not empty as a field, condensed to be quick to search against.
func (m *Model) FieldOf(mix game.Mix) *Field {
	return Condense(m.EncodeAll(mix.Lineups()), mix.Shares(), 2*levelOpponents)
}

// WithBoards returns a model that has learned what m has, and predicts against other
// boards. The model must have matchups, and the boards be such as TrainMatchups takes.
func (m *Model) WithBoards(boards Boards) *Model {
	changed := *m
	changed.fields = m.condense(boards)
	return &changed
}

// Strength predicts a lineup's win rate against the pool, from 0 to 1, without allocating.
// The order and cells of the units have no effect. Unless the game's Mining.Items
// is set, items count only as emblems. See Unseen for augments and numbers.
// A lineup that is empty, or that the game's Check refuses, has strength 0.
func (m *Model) Strength(l game.Lineup) float64 {
	if m.pool == nil {
		return m.rate(m.network, l)
	}
	return m.WinRate(l, m.pool)
}

// HasLevels reports whether the model has learned LevelStrength.
func (m *Model) HasLevels() bool { return m.levels != nil || m.levelNetwork != nil }

// LevelStrength predicts a lineup's win rate against the boards that players field at a
// level. Early boards lose to nearly the whole pool, so Strength cannot tell a good one
// from a bad one. A level outside 1 to the team size counts as the nearer of those.
// Unless HasLevels, it is Strength.
func (m *Model) LevelStrength(l game.Lineup, level int) float64 {
	switch at := min(max(level, 1), m.Game().TeamSize) - 1; {
	case m.levels != nil:
		return m.WinRate(l, m.levels[at])
	case m.levelNetwork != nil:
		return m.rate(m.levelNetwork, l, uint32(m.encoding.inputs+at))
	}
	return m.Strength(l)
}

// HasField reports whether the model knows the field of a level that its study mined.
func (m *Model) HasField(level game.Level) bool { return m.mined[level] != nil }

// FieldStrength predicts a lineup's win rate against that field. Unless HasField,
// it is LevelStrength at the level's size.
func (m *Model) FieldStrength(l game.Lineup, level game.Level) float64 {
	if field := m.mined[level]; field != nil {
		return m.WinRate(l, field)
	}
	return m.LevelStrength(l, level.Size)
}
