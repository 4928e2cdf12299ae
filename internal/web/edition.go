package web

import (
	"crypto/sha256"
	"fmt"
	"time"

	"github.com/lineuplab/muster/advisor"
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/wire"
)

// edition is one loaded model with all that is derived from it. It never
// changes, so a request that holds one is untouched by a reload.
type edition struct {
	*study.Snapshot
	// id is the start of the model file's SHA-256.
	id          string
	loadedAt    time.Time
	game        *game.Game
	description wire.Description
	advisor     *advisor.Advisor
	// engine fights on one core, which is what the gate gives a request.
	engine *battle.Engine
}

func newEdition(snapshot *study.Snapshot) (*edition, error) {
	hash := sha256.New()
	if err := snapshot.Model.Write(hash); err != nil {
		return nil, err
	}
	g := snapshot.Model.Game()
	return &edition{
		Snapshot: snapshot, id: fmt.Sprintf("%.6x", hash.Sum(nil)), loadedAt: time.Now().UTC(),
		game: g, description: wire.Describe(g), advisor: advisor.New(snapshot.Model), engine: battle.NewEngine(g, 1),
	}, nil
}
