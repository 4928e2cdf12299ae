package model

import (
	"fmt"
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/model/internal/train"
)

func checkFight(f game.Fight, lineups int) error {
	switch {
	case uint(f.Lineup) >= uint(lineups) || uint(f.Opponent) >= uint(lineups):
		return fmt.Errorf("it is between lineups %d and %d, but the list has %d", f.Lineup, f.Opponent, lineups)
	case !within(float64(f.Score), 0, 1):
		return fmt.Errorf("score is %v, but must be from 0 to 1", f.Score)
	case !within(float64(f.Margin), -1, 1):
		return fmt.Errorf("margin is %v, but must be from -1 to 1", f.Margin)
	}
	return nil
}

// Fights are single fights to train on. They follow the rules of Examples.
type Fights struct{ lessons }

// NewFights returns an empty set of fights for a game.
func NewFights(g *game.Game) *Fights { return &Fights{newLessons(g)} }

// Add adds some results, but for stale ones. Training is quickest if the fights of a lineup
// stand near one another, since they then share its pass through the network.
func (f *Fights) Add(results game.Results) {
	if f.err == nil {
		f.err = f.check(results)
	}
	for fights := results.Current().Fights; f.err == nil && len(fights) > 0; {
		fights = f.addGroup(results.Lineups, fights)
	}
}

func (f *Fights) check(results game.Results) error {
	for i, l := range results.Lineups {
		if err := f.encoding.game.Check(l); err != nil {
			return fmt.Errorf("lineup %d: %w", i+1, err)
		}
	}
	for i, fight := range results.Fights {
		if err := checkFight(fight, len(results.Lineups)); err != nil {
			return fmt.Errorf("fight %d: %w", i+1, err)
		}
	}
	return nil
}

// addGroup adds as many of the first fights as one group has rows for, and returns the rest.
func (f *Fights) addGroup(lineups []game.Lineup, fights []game.Fight) []game.Fight {
	const mostContests = 8 * train.GroupRows // More would outweigh the other groups of a batch.
	members := make([]int32, 0, train.GroupRows)
	row := func(lineup int32) uint8 {
		at := slices.Index(members, lineup)
		if at < 0 {
			at, members = len(members), append(members, lineup)
			f.addRow(lineups[lineup])
		}
		return uint8(at)
	}
	fits := func(fight game.Fight) bool {
		rows := len(members)
		for _, side := range [...]int32{fight.Lineup, fight.Opponent} {
			if !slices.Contains(members, side) {
				rows++
			}
		}
		return rows <= train.GroupRows
	}
	for added := 0; len(fights) > 0 && added < mostContests && fits(fights[0]); added++ {
		fight := fights[0]
		sides := [2]uint8{row(fight.Lineup), row(fight.Opponent)}
		f.set.AddContest(train.Contest{Sides: sides, Score: fight.Score, Margin: fight.Margin, Weight: 1})
		fights = fights[1:]
	}
	f.set.EndGroup()
	return fights
}
