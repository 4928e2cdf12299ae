package battle

import (
	"math/bits"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/mechanics"
	"github.com/lineuplab/muster/internal/rng"
)

// maxForms bounds the forms that a party keeps ready, since new encounters bring new ones without end.
const maxForms = 2048

// Party is a lineup made ready for PvE fights, as package pve has them. It is not safe for concurrent use.
type Party struct {
	game   *game.Game
	lineup game.Lineup
	team   team
	fight  *fight
}

// encounter is what a PvE fight has beside an ordinary one. Its enemies take
// the slots of summons, which the dead hand on.
type encounter struct {
	*mechanics.Encounter
	side         uint8 // Of the enemies.
	seed         uint64
	arrived      int
	enemies      [slots]*mechanics.Enemy // Nil in the lineup's slots.
	dealt, taken float64
}

// NewParty makes a lineup ready to fight.
func NewParty(g *game.Game, l game.Lineup) (*Party, error) {
	if g.HistoryOnly || g.Judged {
		return nil, fault.Inputf("no piece of %s has health or attack, and PvE fights need the built-in engine", g.Name)
	} else if err := g.Check(l); err != nil {
		return nil, err
	}
	p := &Party{game: g, lineup: l, fight: newFight(g.Tables)}
	p.fight.flags |= refereed
	p.team.build(g, l)
	return p, nil
}

// Health returns the lineup's health at the start of a fight, and how much more
// physical damage it takes to kill because of its armor.
func (p *Party) Health() (health, armor float64) {
	const leastTaken = one / 10 // Immunity would be worth no end of health.
	for i := range p.team.members {
		u := &p.team.members[i].start
		health += mechanics.ToFloat(u.health)
		armor += float64(u.health)/float64(max(u.takes[mechanics.Physical], leastTaken)) - mechanics.ToFloat(u.health)
	}
	return health, armor
}

// Meet fights an encounter. The same coin as in any fight decides who goes first.
func (p *Party) Meet(e *mechanics.Encounter, seed uint64) (mechanics.Tally, error) {
	f := p.fight
	seed = rng.Derive(seed)
	side := uint8(seed & 1)
	f.reset() // It clears as far as the last time limit.
	f.combat.TimeLimit = e.TimeLimit
	f.encounter = &encounter{Encounter: e, side: 1 - side, seed: seed}
	if len(f.summons) > maxForms {
		clear(f.summons)
	}
	f.field(&p.team, side, seed, 0)
	f.fielded[1-side] = 0
	f.reinforce()
	f.begin()
	f.runSteps()
	if f.runaway() {
		return mechanics.Tally{}, fault.Inputf("a PvE fight of %q passed the limit of %d events; "+
			"look for effects that repeat or recast without bound", p.game.Format(p.lineup), maxEvents)
	}
	left, _ := f.remains(side)
	return mechanics.Tally{
		Cleared: f.cells[side] != 0 && f.cells[1-side] == 0 && f.encounter.arrived == len(e.Queue),
		Seconds: seconds(f.now),
		Dealt:   f.encounter.dealt, Taken: f.encounter.taken, HealthLeft: mechanics.ToFloat(left),
	}, nil
}

// reinforce brings on waiting enemies for as long as there is room. Only a death makes room.
func (f *fight) reinforce() {
	e := f.encounter
	room := min(e.AtOnce, len(f.board.Posts[mechanics.Front]))
	for e.arrived < len(e.Queue) && bits.OnesCount64(f.cells[e.side]) < room && f.free() != 0 {
		slot, ok := f.freeSlot(e.side, 0)
		if !ok {
			return
		}
		enemy := e.Queue[e.arrived]
		e.enemies[slot] = enemy
		seed := rng.At(e.seed, uint64(slotsPerSide+e.arrived))
		f.takeForm(f.enter(f.summonable(&enemy.Form), slot, f.post(enemy.Role, e.side), seed))
		e.arrived++
	}
}

// post returns the best free cell for a role on a side or, if the lineup has
// overrun that half, the free cell nearest to it.
func (f *fight) post(role mechanics.Role, side uint8) (cell uint8) {
	for _, cell = range f.board.Posts[role] {
		if side == 1 {
			cell = f.board.Opposite(cell)
		}
		if f.occupied>>cell&1 == 0 {
			return cell
		}
	}
	return f.nearest(f.free(), cell, side)
}
