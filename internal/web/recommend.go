package web

import (
	"context"

	"github.com/lineuplab/muster/internal/wire"
)

func (s *Server) recommend(ctx context.Context, e *loadedModel, q wire.Question) (wire.Answer, error) {
	ask := func(ctx context.Context) (wire.Answer, error) { return wire.Ask(ctx, e.advisor, e.engine, q, e.Seed) }
	if q.Against == "" {
		return ask(ctx)
	}
	if err := e.needCombat("against"); err != nil {
		return wire.Answer{}, err
	}
	return heavy(ctx, s.gate, ask)
}
