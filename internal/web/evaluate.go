package web

import (
	"context"

	"github.com/lineuplab/muster/game"
)

type evaluateRequest struct {
	Lineup   string   `json:"lineup,omitempty" doc:"One lineup. Give this or lineups"`
	Lineups  []string `json:"lineups,omitempty" maxItems:"1000" doc:"More than 32 make the request heavy"`
	Level    int      `json:"level,omitempty" minimum:"0" doc:"For stage_strength. Default: each lineup's own size"`
	Against  string   `json:"against,omitempty" doc:"An opponent, against which each lineup's win rate is predicted too"`
	Simulate bool     `json:"simulate,omitempty" doc:"Also fight each of at most 100 lineups against the study's pool, and any opponent; heavy"`
}

func (s *Server) evaluate(ctx context.Context, e *loadedModel, req evaluateRequest) (ratedLineups, error) {
	if err := req.check(e); err != nil {
		return ratedLineups{}, err
	}
	work := func(ctx context.Context) (ratedLineups, error) {
		lineups, err := req.parse(e)
		if err != nil {
			return ratedLineups{}, err
		}
		var opponent *game.Lineup
		if req.Against != "" {
			opponent = new(game.Lineup)
			if *opponent, err = e.parseGiven("against", req.Against); err != nil {
				return ratedLineups{}, err
			}
		}
		rated, err := e.Evaluate(ctx, lineups, opponent, req.Simulate)
		return e.rateAll(rated, req.Level), err
	}
	if req.isHeavy() {
		return heavy(ctx, s.gate, work)
	}
	return work(ctx)
}

func (r *evaluateRequest) check(e *loadedModel) error {
	switch {
	case (r.Lineup == "") == (len(r.Lineups) == 0):
		return badFieldf("lineups", "give either one lineup, or a list of lineups")
	case r.Level > e.Game.TeamSize:
		return badFieldf("level", "levels run from 1 to %d, not %d", e.Game.TeamSize, r.Level)
	case r.Simulate && len(r.Lineups) > maxSimulated:
		return badFieldf("lineups", "at most %d lineups can be simulated at once, not %d", maxSimulated, len(r.Lineups))
	case r.Simulate && r.Against != "":
		return e.needCombat("simulate")
	case r.Simulate:
		return e.needPool()
	}
	return nil
}

func (r *evaluateRequest) isHeavy() bool {
	textBytes := len(r.Lineup) + len(r.Against)
	for _, text := range r.Lineups {
		textBytes += len(text)
	}
	return r.Simulate || len(r.Lineups) > lightLineups || textBytes > lightTextBytes
}

func (r *evaluateRequest) parse(e *loadedModel) ([]game.Lineup, error) {
	if r.Lineup != "" {
		l, err := e.parseGiven("lineup", r.Lineup)
		return []game.Lineup{l}, err
	}
	return findAll("lineups", r.Lineups, e.Game.ParseLineup)
}
