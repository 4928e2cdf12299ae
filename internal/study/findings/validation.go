package findings

import (
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/study/validation"
)

// Validation is how well a study agrees with some matches.
type Validation struct {
	validation.Validation
	Game    *game.Game
	History *dataset.History
	// Fights is how many each board had.
	Fights int
}
