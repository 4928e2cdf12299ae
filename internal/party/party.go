// Package party is the way from package pve to the engine's PvE fights. Their
// types are internal, so they stay out of the API of package battle.
package party

import (
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/mechanics"
)

// Party is a lineup made ready for PvE fights. It is not safe for concurrent use.
type Party interface {
	// Health returns the health that the party's pieces start with, and how much
	// more physical damage their armor lets them bear.
	Health() (health, armor float64)
	// Meet fights an encounter.
	Meet(e *mechanics.Encounter, seed uint64) (mechanics.Tally, error)
}

// Host makes parties. battle.Engine embeds one under an unexported alias.
type Host func(game.Lineup) (Party, error)

func (h Host) host(l game.Lineup) (Party, error) { return h(l) }

type engine interface {
	host(game.Lineup) (Party, error)
}

// New makes a lineup ready to fight in a *battle.Engine.
func New(e engine, l game.Lineup) (Party, error) { return e.host(l) }
