package deck

import (
	"cmp"
	"fmt"
	"math"
	"slices"
)

// The defaults of Options.
const (
	DefaultTurns  = 5
	DefaultHealth = 200
	DefaultRuns   = 100_000
	// DefaultSearchRuns is lower since a run under Search costs hundreds of greedy ones.
	DefaultSearchRuns = 1000
)

// Options says what decks are played against, and how often. A field left at
// zero takes its default.
type Options struct {
	// Enemy is by default Target(DefaultHealth).
	Enemy Enemy
	Turns int
	// Runs is how many runs to play. With a Precision it is the most, and its
	// default is a hundred times the usual.
	Runs int
	// Precision stops the runs once the 95% interval of damage a turn, or in a
	// comparison that of its difference, reaches no further than this either way.
	Precision float64
	// Relative makes Precision a share of the first deck's damage a turn.
	Relative bool
	Seed     uint64
	// Workers is how many cores to use; zero means all.
	Workers  int
	Progress Progress
}

// Progress is told how far the work has come.
type Progress interface {
	// Start begins a task, and ends the one before it.
	Start(title string, total int)
	// Advance adds to the work done on the task. It may be called concurrently.
	Advance(done int)
}

type silence struct{}

func (silence) Start(string, int) {}
func (silence) Advance(int)       {}

// settle fills in the defaults, and checks the options and the players.
func (o *Options) settle(players ...Player) error {
	if o.Enemy.Name == "" && o.Enemy.Health == 0 && len(o.Enemy.Pattern)+len(o.Enemy.Phases) == 0 {
		o.Enemy = Target(DefaultHealth)
	}
	runs := usualRuns(players...)
	if o.Precision > 0 {
		runs *= 100
	}
	o.Turns, o.Runs = cmp.Or(o.Turns, DefaultTurns), cmp.Or(o.Runs, runs)
	if o.Progress == nil {
		o.Progress = silence{}
	}

	var f flaws
	f.within("turns", o.Turns, 1, MaxTurns)
	f.within("runs", o.Runs, 1, MaxRuns)
	if !(o.Precision >= 0) || math.IsInf(o.Precision, 0) {
		f.add("precision", "precision must be a number above 0, not %g", o.Precision)
	}
	f.include(fmt.Sprintf("enemy %q", o.Enemy.Name), o.Enemy.flaws())
	for _, p := range players {
		oneOf(&f, "policy", cmp.Or(p.Policy, Greedy), Greedy, Search)
		f.include(fmt.Sprintf("deck %q", p.Deck.Name), p.Deck.flaws())
	}
	return f.err()
}

func usualRuns(players ...Player) int {
	if slices.ContainsFunc(players, func(p Player) bool { return p.Policy == Search }) {
		return DefaultSearchRuns
	}
	return DefaultRuns
}
