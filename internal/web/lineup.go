package web

import (
	"cmp"
	"strings"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/wire"
)

// ratedLineup adds to a lineup the figure that means most for a small board,
// which loses to nearly all of the pool.
type ratedLineup struct {
	wire.Lineup
	LevelStrength float64 `json:"stage_strength" doc:"Predicted win rate against boards of its level"`
	Level         int     `json:"level" doc:"The level of those boards"`
}

type ratedLineups struct {
	Lineups []ratedLineup `json:"lineups"`
}

// parse reads the lineup in a field. Blank text is the empty lineup.
func (e *loadedModel) parse(field, text string) (game.Lineup, error) {
	if strings.TrimSpace(text) == "" {
		return game.Lineup{}, nil
	}
	return e.parseGiven(field, text)
}

// parseGiven reads the lineup in a field that may not be blank.
func (e *loadedModel) parseGiven(field, text string) (game.Lineup, error) {
	return parseIn(e.Game, field, text)
}

func parseIn(g *game.Game, field, text string) (game.Lineup, error) {
	l, err := g.ParseLineup(text)
	if err != nil {
		return l, badField(field, err)
	}
	return l, nil
}

// level returns the level at which a lineup of some size is usually fielded.
func (e *loadedModel) level(size int) int { return min(max(size, 1), e.Game.TeamSize) }

// rate describes a rated lineup at a level or, for zero, at the lineup's own.
func (e *loadedModel) rate(r analysis.Rated, level int) ratedLineup {
	level = cmp.Or(level, e.level(e.Game.Size(r.Lineup)))
	return ratedLineup{wire.NewLineup(e.Game, r), e.Model.LevelStrength(r.Lineup, level), level}
}

func (e *loadedModel) rateAll(rated []analysis.Rated, level int) ratedLineups {
	return ratedLineups{wire.List(rated, func(each analysis.Rated) ratedLineup { return e.rate(each, level) })}
}

// predict rates a lineup at its own level, by the model alone.
func (e *loadedModel) predict(l game.Lineup) ratedLineup {
	return e.rate(e.Models.Predict(l), 0)
}

// needCombat blames a field for asking for fights in a game that has none.
func (e *loadedModel) needCombat(field string) error {
	switch {
	case e.Game.HistoryOnly:
		return badFieldf(field, "%s has no combat numbers, so nothing can be simulated", e.Game.Name)
	case !e.CanFight:
		return badFieldf(field, "an outside judge fights %s, and the service runs none", e.Game.Name)
	}
	return nil
}

// needPool blames simulate if there is no pool to fight.
func (e *loadedModel) needPool() error {
	if e.Pool != nil {
		return nil
	}
	return cmp.Or(
		e.needCombat("simulate"),
		badFieldf("simulate", "a model file has no pool to fight; serve its study instead"),
	)
}
