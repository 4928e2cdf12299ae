package deck

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/lineuplab/muster/internal/evolve"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/rng"
)

// The defaults and limits of MineOptions.
const (
	DefaultSize        = 13
	DefaultGenerations = 40
	MaxGenerations     = 1000
)

// The size of a search.
const (
	islands     = 4
	population  = 32
	runsPerDeck = 200
	finalists   = 12
	// A finalist plays one run for every finalistShare of the winner's.
	finalistShare = 10
)

// Pool is what a mined deck is made from.
type Pool struct {
	// Cards holds the most copies that a deck may have of each.
	Cards []Stack
	// Every deck has these.
	Relics  []Relic
	Potions []Potion
	Rules   Rules
}

// MineOptions says what deck to look for. A field left at zero takes its default.
type MineOptions struct {
	// The Runs and Precision of Options are for confirming the winner.
	Options
	Policy      Policy
	Size        int
	Generations int
	// AllowEndless admits decks that reach the limit of plays. They are otherwise
	// left out, since the limit and not the cards would decide their score.
	AllowEndless bool
	// Rivals are compared with the winner, under the same policy.
	Rivals []Deck
}

// Mined is the best deck that was found.
type Mined struct {
	// Result is from seeds that had no part in finding or choosing the deck.
	*Result
	// Rivals holds the winner, as A, against each rival on those seeds.
	Rivals []*Comparison
	// BestByGeneration is the best score so far on the search's own seeds, which flatter it.
	BestByGeneration []float64
	// Tried counts the decks played, and LeftOut those of them that were endless.
	// Loop names the cards of one such combo.
	Tried, LeftOut int
	Loop           []string
}

// Mine evolves the deck with the best [Figures.Score]. The best few of the search
// are played again on other seeds to choose the winner, and the winner on yet
// others to measure it. Under Search, which is too slow to play thousands of
// decks, they evolve under the rule of thumb that it plans with.
func Mine(ctx context.Context, pool Pool, o MineOptions) (*Mined, error) {
	m := &miner{o, pool}
	if err := m.settle(); err != nil {
		return nil, err
	}
	mined := new(Mined)
	best, err := m.evolve(ctx, mined)
	if err != nil {
		return nil, err
	}
	winner, err := m.chooseAmong(ctx, best, mined)
	if err != nil {
		return nil, err
	}
	if err := m.confirm(ctx, winner, mined); err != nil {
		return nil, err
	}
	return mined, nil
}

type miner struct {
	MineOptions
	pool Pool
}

func (m *miner) settle() error {
	m.Size, m.Generations = cmp.Or(m.Size, DefaultSize), cmp.Or(m.Generations, DefaultGenerations)
	var f flaws
	f.within("size", m.Size, 1, MaxCards)
	f.within("generations", m.Generations, 1, MaxGenerations)
	f.include("pool", stackFlaws(m.pool.Cards))
	if f != nil {
		return f.err()
	}
	if count := countCards(m.pool.Cards); count < m.Size {
		return fault.Inputf("the pool has %d cards, copies included, which is too few for a deck of %d", count, m.Size)
	}
	players := []Player{m.holding(unstack(m.pool.Cards[:1]))} // Any deck of the pool has its gear and rules to check.
	for _, rival := range m.Rivals {
		players = append(players, Player{rival, m.Policy})
	}
	return m.Options.settle(players...)
}

func (m *miner) holding(cards []Card) Player {
	return Player{
		Deck{Name: "mined", Cards: cards, Relics: m.pool.Relics, Potions: m.pool.Potions, Rules: m.pool.Rules},
		m.Policy,
	}
}

func (m *miner) player(g genome) Player {
	stacks := slices.Clone(m.pool.Cards)
	for card, copies := range g {
		stacks[card].Copies = copies
	}
	return m.holding(unstack(stacks))
}

func (m *miner) seedFor(purpose string) uint64 { return rng.Derive(m.Seed, rng.Key(purpose)) }

// evolve returns the finalists.
func (m *miner) evolve(ctx context.Context, mined *Mined) ([]evolve.Individual[genome], error) {
	var breeders [islands]breeder
	var species []evolve.Species[genome]
	for i := range breeders {
		breeders[i].miner = m
		species = append(species, &breeders[i])
	}
	m.Progress.Start("Evolving decks", islands*m.Generations)
	found, err := evolve.Run(ctx, species, evolve.Config{
		Seed: m.seedFor("breed"), Workers: m.Workers, Population: population,
		Generations: m.Generations, Archive: finalists,
	})
	for _, b := range breeders {
		mined.Tried, mined.LeftOut = mined.Tried+b.tried, mined.LeftOut+b.endless
		if mined.Loop == nil && b.combo != nil {
			mined.Loop = b.combo.Cards
		}
	}
	mined.BestByGeneration = found.BestByGeneration
	return found.Archive, err
}

// chooseAmong plays the finalists on new seeds, since each owes some of its place to luck.
func (m *miner) chooseAmong(ctx context.Context, best []evolve.Individual[genome], mined *Mined) (Player, error) {
	o := m.Options
	o.Seed, o.Precision, o.Progress = m.seedFor("choose"), 0, silence{}
	o.Runs = max(runsPerDeck, usualRuns(Player{Policy: m.Policy})/finalistShare)
	m.Progress.Start("Playing the finalists", len(best))
	var winner *Result
	for _, finalist := range best {
		result, err := simulate(ctx, m.player(finalist.Genome), "", &o)
		switch {
		case err != nil:
			return Player{}, err
		case result.Endless != nil && !m.AllowEndless:
			mined.LeftOut, mined.Loop = mined.LeftOut+1, result.Endless.Cards
		case winner == nil || result.Score.Value > winner.Score.Value:
			winner = result
		}
		m.Progress.Advance(1)
	}
	if winner == nil {
		return Player{}, fault.Inputf("every deck that was found has an endless combo, such as that of %s; "+
			"change the pool, or allow endless decks", strings.Join(mined.Loop, ", "))
	}
	return winner.Player, nil
}

func (m *miner) confirm(ctx context.Context, winner Player, mined *Mined) (err error) {
	o := m.Options
	o.Seed = m.seedFor("confirm")
	if mined.Result, err = simulate(ctx, winner, "Confirming the winner", &o); err != nil {
		return err
	}
	o.Runs, o.Precision = mined.Runs, 0
	for _, rival := range m.Rivals {
		comparison, err := compare(ctx, winner, Player{rival, m.Policy}, "Comparing it with "+rival.Name, &o)
		if err != nil {
			return err
		}
		mined.Rivals = append(mined.Rivals, comparison)
	}
	return nil
}
