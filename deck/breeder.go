package deck

import (
	"context"
	"slices"

	"github.com/lineuplab/muster/internal/evolve"
	"github.com/lineuplab/muster/internal/rng"
)

// genome holds the copies that a deck has of each card of a pool. Every
// operator keeps their sum, and keeps each within the pool's copies.
type genome []int

// breeder is the species of decks, for one island.
type breeder struct {
	*miner
	tried, endless int
	// combo is that of the first deck that was left out as endless.
	combo *Combo
}

func (b *breeder) Spawn(random *rng.Stream) genome {
	g := make(genome, len(b.pool.Cards))
	for range b.Size {
		g[b.pickSpare(g, random)]++
	}
	return g
}

// pickSpare returns a card of which the pool has a copy that g has not. There must be one.
func (b *breeder) pickSpare(g genome, random *rng.Stream) int {
	spare := make([]float64, len(g))
	for card, copies := range g {
		spare[card] = oneIf(copies < b.pool.Cards[card].Copies)
	}
	return rng.Weighted(random, spare)
}

func (*breeder) Fingerprint(g *genome) (hash uint64) {
	for _, copies := range *g {
		hash = rng.At(hash, uint64(copies))
	}
	return hash
}

func (*breeder) Clone(g *genome) genome { return slices.Clone(*g) }

// Mutate puts a card back in the pool, and takes one out.
func (b *breeder) Mutate(g *genome, random *rng.Stream) {
	held := make([]float64, len(*g))
	for card, copies := range *g {
		held[card] = float64(copies)
	}
	(*g)[rng.Weighted(random, held)]--
	(*g)[b.pickSpare(*g, random)]++
}

// Crossover leaves each child the copies that both parents have, and deals out the rest.
func (*breeder) Crossover(a, b *genome, random *rng.Stream) {
	var loose []int
	for card := range *a {
		shared := min((*a)[card], (*b)[card])
		for range max((*a)[card], (*b)[card]) - shared {
			loose = append(loose, card)
		}
		(*a)[card], (*b)[card] = shared, shared
	}
	rng.Shuffle(random, loose)
	for i, card := range loose {
		[]genome{*a, *b}[i%2][card]++
	}
}

func (b *breeder) Evaluate(ctx context.Context, batch []genome, scores []evolve.Score) error {
	for i, g := range batch {
		if err := ctx.Err(); err != nil {
			return err
		}
		scores[i] = b.evaluate(g)
	}
	b.Progress.Advance(1)
	return nil
}

// evaluate plays a deck on the seeds that all decks of the search share.
func (b *breeder) evaluate(g genome) evolve.Score {
	player := b.player(g)
	if player.Policy == Search {
		player.Policy = byInstinct
	}
	b.tried++
	seat, seed := newSeat(newTable(player, &b.Options)), b.seedFor("evolve")
	out, sum := outcome{damage: make([]int64, b.Turns)}, 0.0
	for number := range runsPerDeck {
		seat.play(seed, number, &out)
		if out.cutOff && !b.AllowEndless {
			b.endless++
			if b.combo == nil {
				b.combo = new(comboOf(seat.table, seed, number))
			}
			return evolve.Score{Illegal: true}
		}
		sum += out.score
	}
	return evolve.Score{Fitness: sum / runsPerDeck}
}
