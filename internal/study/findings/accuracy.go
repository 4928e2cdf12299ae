package findings

import (
	"cmp"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/model"
)

// Trial is a lineup that a network never saw, with its prediction and the truth.
type Trial struct {
	Lineup               game.Lineup
	Predicted, Simulated float64
}

// Accuracy scores a network on all trials, and on the two parts of them that
// are hardest, since easy lineups would flatter it.
type Accuracy struct {
	All model.Accuracy
	// Large is over lineups whose size is LargeFrom or more.
	Large     model.Accuracy
	LargeFrom int
	// Middle is over lineups with a simulated strength from 0.2 to 0.8.
	Middle model.Accuracy
}

// Score scores the trials. A large lineup is at most two short of a full team.
func Score(g *game.Game, trials []Trial) Accuracy {
	score := func(keep func(Trial) bool) model.Accuracy {
		var predicted, simulated []float64
		for _, trial := range trials {
			if keep(trial) {
				predicted, simulated = append(predicted, trial.Predicted), append(simulated, trial.Simulated)
			}
		}
		return model.Score(predicted, simulated)
	}
	largeFrom := max(1, g.TeamSize-2)
	return Accuracy{
		All:       score(func(Trial) bool { return true }),
		Large:     score(func(t Trial) bool { return g.Size(t.Lineup) >= largeFrom }),
		LargeFrom: largeFrom,
		Middle:    score(func(t Trial) bool { return t.Simulated >= 0.2 && t.Simulated <= 0.8 }),
	}
}

// Gap returns the mean of predicted minus simulated strength over the finalists, each
// by the weight of its level, and the mean of its size. They were chosen before being
// fought, so it shows how far the search exploited the network's errors.
func Gap(g *game.Game, finds []analysis.Find) (mean, meanAbsolute float64) {
	weights, total := analysis.LevelWeights(g, finds), 0.0
	for _, find := range finds {
		if find.Origin == analysis.Finalist && find.Simulated.Fights > 0 {
			weight := weights[find.Level]
			gap := float64(weight * (find.Prediction() - find.Simulated.Rate))
			total, mean, meanAbsolute = total+weight, mean+gap, meanAbsolute+max(gap, -gap)
		}
	}
	return mean / cmp.Or(total, 1), meanAbsolute / cmp.Or(total, 1)
}
