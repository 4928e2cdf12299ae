package analysis

import (
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
)

// Stall is how many of a level's fights on the field ran out of time.
type Stall struct {
	Level            game.Level
	Fights, TimedOut int
}

// Share returns the share that ran out of time.
func (s Stall) Share() float64 { return float64(s.TimedOut) / float64(max(s.Fights, 1)) }

// stalls counts the fights of a survey by ground, and by what their boards hold.
type stalls struct {
	byGround  map[int]Stall
	bySubject map[Subject]Stall
}

func (s *stalls) add(g *game.Game, trials []trial, batch battle.Batch, outcomes []battle.Outcome) {
	if s.byGround == nil {
		s.byGround, s.bySubject = map[int]Stall{}, map[Subject]Stall{}
	}
	for i, board := range batch.Lineups {
		timedOut := 0
		for _, outcome := range outcomes[i*opponentsEach:][:opponentsEach] {
			if outcome.TimedOut {
				timedOut++
			}
		}
		plus := func(sum Stall) Stall {
			return Stall{Fights: sum.Fights + opponentsEach, TimedOut: sum.TimedOut + timedOut}
		}
		ground := trials[i/variantsEach].ground
		s.byGround[ground] = plus(s.byGround[ground])
		for _, subject := range Subjects(g, board) {
			s.bySubject[subject] = plus(s.bySubject[subject])
		}
	}
}
