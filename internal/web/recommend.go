package web

import (
	"context"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/internal/wire"
)

func (s *Server) recommend(ctx context.Context, e *loadedModel, q wire.Question) (wire.Answer, error) {
	var judge battle.Judge
	if e.CanFight && !e.Game.HistoryOnly {
		judge = e.engine
	}
	ask := func(ctx context.Context) (wire.Answer, error) { return wire.Ask(ctx, e.advisor, judge, q, e.Seed) }
	if q.Against == "" || !e.advisor.WouldFight(judge, q.Budget()) {
		return ask(ctx)
	}
	return heavy(ctx, s.gate, ask)
}
