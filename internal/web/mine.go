package web

import (
	"cmp"
	"context"
	"fmt"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/mining"
)

type mineRequest struct {
	Size     int           `json:"size,omitempty" minimum:"0" doc:"Exactly this many pieces. Default: a full team"`
	Level    int           `json:"level,omitempty" minimum:"0" doc:"In place of size: this many pieces, which a player of that level can collect, judged against its field"`
	Gold     int           `json:"gold,omitempty" minimum:"0" doc:"At most this much gold. Default: no limit"`
	Traits   []wantedTrait `json:"traits,omitempty" maxItems:"16"`
	With     []string      `json:"with,omitempty" doc:"Pieces to field"`
	Without  []string      `json:"without,omitempty" doc:"Pieces to leave out"`
	Bag      []string      `json:"bag,omitempty" maxItems:"32" doc:"Items to hand out, if the model has learned items. Default: the pool's usual one"`
	Top      int           `json:"top,omitempty" minimum:"1" maximum:"20" default:"5"`
	Restarts int           `json:"restarts,omitempty" minimum:"1" maximum:"96" default:"24" doc:"The search's effort: independent populations"`
	Simulate *bool         `json:"simulate,omitempty" doc:"Fight the finds against the pool, and order them by that, or by fights against the level's field. Default: if there is a pool"`
}

type wantedTrait struct {
	Name  string `json:"name"`
	Count int    `json:"count,omitempty" minimum:"0" doc:"Default: that of its first tier"`
}

func (s *Server) mine(ctx context.Context, e *loadedModel, req mineRequest) (ratedLineups, error) {
	query, err := req.query(e.Game)
	if err != nil {
		return ratedLineups{}, err
	}
	query.Simulate = *cmp.Or(req.Simulate, new(e.Pool != nil))
	if err := e.needPool(); query.Simulate && err != nil {
		return ratedLineups{}, err
	}
	return heavy(ctx, s.gate, func(ctx context.Context) (ratedLineups, error) {
		rated, err := e.Mine(ctx, query)
		return e.rateAll(rated, 0), err
	})
}

func (r *mineRequest) query(g *game.Game) (q mining.Query, err error) {
	q.Size, q.Gold, q.Top, q.Restarts = cmp.Or(r.Size, g.TeamSize), r.Gold, r.Top, r.Restarts
	switch {
	case r.Level > 0 && r.Size > 0:
		return q, badFieldf("level", "a level sets the size too: give either level or size")
	case r.Level > g.TeamSize:
		return q, badFieldf("level", "the level is %d, but those of %s end at %d", r.Level, g.Name, g.TeamSize)
	case r.Level > 0:
		q.Constraints, q.ForLevel = g.AtLevel(game.Level{Size: r.Level, Gold: r.Gold}), true
	}
	q.Traits, err = findAll("traits", r.Traits, func(want wantedTrait) (game.TraitCount, error) {
		id, err := g.FindTrait(want.Name)
		if err != nil {
			return game.TraitCount{}, err
		}
		return game.TraitCount{Trait: id, Count: cmp.Or(want.Count, g.Traits[id].Tiers[0])}, nil
	})
	if err != nil {
		return q, err
	}
	if q.With, err = findAll("with", r.With, g.FindPiece); err != nil {
		return q, err
	}
	if q.Without, err = findAll("without", r.Without, g.FindPiece); err != nil || r.Bag == nil {
		return q, err
	}
	if len(r.Bag) > 0 && !g.Mining.Items {
		return q, badFieldf("bag", "the model has not learned items; make one that has with muster run --items")
	}
	bag, err := findAll("bag", r.Bag, g.FindItem)
	q.Bag = &bag
	return q, err
}

// findAll looks up each entry of a field's list, and blames the first that fails.
func findAll[Entry, Found any](field string, entries []Entry, find func(Entry) (Found, error)) ([]Found, error) {
	found := make([]Found, len(entries))
	for i, entry := range entries {
		var err error
		if found[i], err = find(entry); err != nil {
			return nil, badField(fmt.Sprintf("%s[%d]", field, i), err)
		}
	}
	return found, nil
}
