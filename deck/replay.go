package deck

import "slices"

// Turn is one turn of a run, as Replay tells it.
type Turn struct {
	// Potions were drunk before the first play, and Hand was held at it.
	Potions, Hand []string
	Played        []string
	// CutOff says that the turn was ended by the limit of plays.
	CutOff bool
	// Damage was dealt past the enemy's block, and Block held against its move.
	Damage, Block int64
	// The rest is as it stood after that move. Phase counts the Enemy.Phases entered.
	Strength, Health, EnemyHealth int64
	Phase                         int
}

// Endless is a report of turns that reached the limit of plays. The figures
// beside it then depend on that limit.
type Endless struct {
	// Runs is how many runs had such a turn.
	Runs int
	Combo
}

// Combo is the first turn that reached the limit of plays.
type Combo struct {
	// Run and Turn count from 1.
	Run, Turn int
	// Cards names those that kept the turn going.
	Cards []string
}

// Replay tells one of the runs that Simulate plays with the same options. They count from 1.
func Replay(p Player, number int, o Options) ([]Turn, error) {
	var f flaws
	f.within("run", number, 1, MaxRuns)
	if f != nil {
		return nil, f.err()
	}
	if err := o.settle(p); err != nil {
		return nil, err
	}
	return replay(newTable(p, &o), o.Seed, number-1), nil
}

func replay(t *table, seed uint64, number int) (turns []Turn) {
	r, witness := new(run), &recorder{chooser: t.newChooser()}
	for r.start(t, seed, number); r.turn < r.turns && r.alive(); {
		turns = append(turns, witness.watchTurn(r))
	}
	return turns
}

// recorder notes what a policy plays, so that a run pays nothing for being replayable.
type recorder struct {
	chooser
	played []string
}

func (w *recorder) choose(r *run) int {
	at := w.chooser.choose(r)
	if at != pass && r.playsLeft > 0 {
		w.played = append(w.played, r.cards[r.hand.cards[at]].Name)
	}
	return at
}

func (w *recorder) watchTurn(r *run) (turn Turn) {
	before := *r
	w.played, r.cutOff = nil, false
	r.beginTurn()
	for i, potion := range r.potions {
		if r.drunk[i] && !before.drunk[i] {
			turn.Potions = append(turn.Potions, potion.Name)
		}
	}
	for _, card := range r.hand.all() {
		turn.Hand = append(turn.Hand, r.cards[card].Name)
	}
	r.playCards(w)
	turn.Played, turn.CutOff, turn.Damage, turn.Block = w.played, r.cutOff, r.damage-before.damage, r.player.block
	r.endTurn()
	turn.Strength = r.player.strength
	turn.Health = max(r.player.health, 0)
	turn.EnemyHealth = max(r.enemy.health, 0)
	turn.Phase = r.phase
	return turn
}

// comboOf replays a run that was cut off, to name the cards.
func comboOf(t *table, seed uint64, number int) Combo {
	turns := replay(t, seed, number)
	at := slices.IndexFunc(turns, func(turn Turn) bool { return turn.CutOff })
	// The first plays only lead into the loop, and the last may cash it in.
	played := turns[at].Played
	loop := played[len(played)/2 : len(played)-len(played)/5]
	return Combo{Run: number + 1, Turn: at + 1, Cards: slices.Compact(slices.Sorted(slices.Values(loop)))}
}
