package web

import (
	"crypto/sha256"
	"fmt"
	"time"

	"github.com/lineuplab/muster/advisor"
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/internal/study/ask"
	"github.com/lineuplab/muster/internal/study/desk"
	"github.com/lineuplab/muster/internal/wire"
)

// loadedModel is one model with all that is derived from it. It never
// changes, so a request that holds one is untouched by a reload.
type loadedModel struct {
	*ask.Snapshot
	// id is the start of the model file's SHA-256.
	id          string
	loadedAt    time.Time
	description wire.Description
	advisor     *advisor.Advisor
	// engine fights on one core, which is what the gate gives a request.
	engine *battle.Engine
	// desk is nil for a model that has no study.
	desk *desk.Desk
}

func newLoadedModel(snapshot *ask.Snapshot, options desk.Options) (e *loadedModel, err error) {
	hash := sha256.New()
	if err := snapshot.Model.Write(hash); err != nil {
		return nil, err
	}
	g := snapshot.Model.Game()
	e = &loadedModel{
		Snapshot: snapshot, id: fmt.Sprintf("%.6x", hash.Sum(nil)), loadedAt: time.Now().UTC(),
		description: wire.Describe(g), advisor: advisor.New(snapshot.Model), engine: battle.NewEngine(g, 1),
	}
	if snapshot.Study != nil {
		e.desk, err = desk.New(snapshot.Study, options)
	}
	return e, err
}
