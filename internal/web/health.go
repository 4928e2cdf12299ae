package web

import (
	"context"
	"time"

	"github.com/danielgtaylor/huma/v2"
)

type health struct {
	Status        string    `json:"status" enum:"ok"`
	Model         string    `json:"model" doc:"The start of the model file's SHA-256"`
	LoadedAt      time.Time `json:"loaded_at"`
	ReloadRefused bool      `json:"reload_refused" doc:"The last reload failed, so an older model is served"`
	NeedsToken    bool      `json:"needs_token"`
}

func (s *Server) health(context.Context, *struct{}) (*response[health], error) {
	return s.healthOf(s.reloader.current.Load()), nil
}

func (s *Server) reload(ctx context.Context, _ *struct{}) (*response[health], error) {
	e, err := s.reloader.reload(ctx)
	if err != nil {
		return nil, huma.Error409Conflict("the new model was refused, and the old one still serves: " + err.Error())
	}
	return s.healthOf(e), nil
}

func (s *Server) healthOf(e *loadedModel) *response[health] {
	return &response[health]{e.id, health{"ok", e.id, e.loadedAt, s.reloader.refused.Load(), s.guard.needsToken()}}
}
