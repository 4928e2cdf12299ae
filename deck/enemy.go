package deck

import "slices"

// Enemy is what a deck is played against. It makes one move after each turn.
type Enemy struct {
	Name   string `json:"name"`
	Health int    `json:"health"`
	// Pattern is its moves, which repeat. With none it does nothing.
	Pattern []Move `json:"pattern"`
	// Phases follow one another as its health falls. There is no way back.
	Phases []Phase `json:"phases"`
}

// Phase is a later part of an enemy's fight.
type Phase struct {
	// Below is the share of full health under which the phase begins, at the enemy's next move.
	Below float64 `json:"below"`
	// Enter is an extra move, made once as it begins.
	Enter Move `json:"enter"`
	// Pattern replaces the one before it, from its first move.
	Pattern []Move `json:"pattern"`
}

// Move is one action of an enemy. Damage, Vulnerable and Weak go to the
// player, and the rest to the enemy itself.
type Move struct {
	// Damage is dealt Hits times, or once if Hits is zero.
	Damage   int `json:"damage"`
	Hits     int `json:"hits"`
	Block    int `json:"block"`
	Heal     int `json:"heal"`
	Strength int `json:"strength"`
	// Vulnerable and Weak are numbers of turns, from the player's next.
	Vulnerable int `json:"vulnerable"`
	Weak       int `json:"weak"`
}

// Target returns an enemy that never acts.
func Target(health int) Enemy { return Enemy{Name: "a passive target", Health: health} }

// Attacks reports whether the enemy has a move that deals damage.
func (e Enemy) Attacks() bool {
	hurts := func(m Move) bool { return m.Damage > 0 }
	return slices.ContainsFunc(e.Pattern, hurts) ||
		slices.ContainsFunc(e.Phases, func(p Phase) bool {
			return hurts(p.Enter) || slices.ContainsFunc(p.Pattern, hurts)
		})
}

// enemyActs has the enemy enter the phases that are due, and make its move.
func (r *run) enemyActs() {
	r.enemy.block = 0
	for ; r.phase < len(r.foe.Phases) && r.enemy.under(r.foe.Phases[r.phase].Below); r.phase++ {
		r.step = 0
		r.perform(&r.foe.Phases[r.phase].Enter)
	}
	if move := r.intent(); move != nil {
		r.step++
		r.perform(move)
	}
}

// intent returns the next move of the enemy's present phase, or nil.
func (r *run) intent() *Move {
	pattern := r.foe.Pattern
	if r.phase > 0 {
		pattern = r.foe.Phases[r.phase-1].Pattern
	}
	if len(pattern) == 0 || r.killTurn > 0 {
		return nil
	}
	return &pattern[r.step%len(pattern)]
}

func (r *run) perform(m *Move) {
	r.player.suffer(r.enemy.blow(m.Damage, m.Hits, &r.player))
	r.enemy.block += int64(m.Block)
	r.enemy.heal(m.Heal)
	r.enemy.strength += int64(m.Strength)
	r.laid.vulnerable += m.Vulnerable
	r.laid.weak += m.Weak
}
