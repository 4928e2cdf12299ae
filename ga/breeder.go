package ga

import (
	"context"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/evolve"
	"github.com/lineuplab/muster/internal/rng"
)

const (
	// penalty is the fitness of a lineup that breaks a constraint.
	penalty = 0.01
	// mutationDraws is how often a mutation looks for a change that the limit
	// allows before it settles for one that it does not.
	mutationDraws = 6
)

// scored is a lineup with its fitness.
type scored = evolve.Individual[genome]

// breeder is the evolve.Species of the lineups of one space. It holds scratch
// space, so each goroutine needs its own.
type breeder struct {
	*space
	solver       *solver
	fitness      Fitness
	itemAssigner *itemAssigner // Nil if there are no items to hand out.
	evaluations  int
	units        [game.MaxUnits]game.Unit
}

func newBreeder(s *space, fitness Fitness, items *itemAssigner) *breeder {
	return &breeder{space: s, solver: newSolver(s), fitness: fitness, itemAssigner: items}
}

func (b *breeder) allows(g *genome) bool {
	return b.affords(g) && b.allowsAtAnyPrice(g)
}

func (b *breeder) allowsAtAnyPrice(g *genome) bool {
	anyPrice := b.constraints
	anyPrice.Gold, anyPrice.Reach = 0, nil
	return b.game.Allows(anyPrice, g.decode(b.units[:]))
}

// measure calls the fitness, whether or not the lineup is legal.
func (b *breeder) measure(g *genome) evolve.Score {
	return evolve.Score{Fitness: b.rate(b.field(g, b.units[:]))}
}

func (b *breeder) rate(l game.Lineup) float64 {
	b.evaluations++
	return b.fitness(l)
}

// field writes a genome's lineup into units, with its items.
func (b *breeder) field(g *genome, units []game.Unit) game.Lineup {
	lineup := g.decode(units)
	if b.itemAssigner != nil {
		b.itemAssigner.equip(g, lineup)
	}
	return lineup
}

// Spawn returns a random legal lineup that spends spare gold on stars.
func (b *breeder) Spawn(random *rng.Stream) genome {
	spawned := b.solver.draw(random)
	for range random.IntN(3 * int(spawned.size)) {
		raised, held := spawned, rng.Pick(random, spawned.codes())
		if held.star() < b.game.MiningStar(held.piece()) && raised.exchange(held, held+1) && b.allows(&raised) {
			spawned = raised
		}
	}
	return spawned
}

func (*breeder) Fingerprint(g *genome) uint64 { return g.fingerprint() }

func (*breeder) Clone(g *genome) genome { return *g }

func (b *breeder) Crossover(x, y *genome, random *rng.Stream) { b.swapTails(x, y, random) }

func (b *breeder) Evaluate(_ context.Context, batch []genome, scores []evolve.Score) error {
	for i := range batch {
		if b.allows(&batch[i]) {
			scores[i] = b.measure(&batch[i])
		} else {
			scores[i] = evolve.Score{Fitness: penalty, Illegal: true}
		}
	}
	return nil
}

// Mutate makes a set bit and a clear bit change places. If their pieces differ in
// slots, other pieces leave or join to keep the size.
func (b *breeder) Mutate(g *genome, random *rng.Stream) {
	spare := b.spare(g)
	for draw := 1; draw <= mutationDraws; draw++ {
		out := rng.Pick(random, g.codes())
		in := b.replacement(g, out, random)
		if b.slots(in) != b.slots(out) {
			changed, ok := b.refit(*g, out, in, random)
			if ok && (b.affords(&changed) || draw == mutationDraws) {
				*g = changed
				return
			}
			continue
		}
		affordable := b.prices[in].minus(b.prices[out]).within(spare)
		if in != out && (affordable || draw == mutationDraws) && g.exchange(out, in) {
			return
		}
	}
}

// replacement draws a code to take the place of out. A uniform draw seldom
// helps a good lineup, so most draws are another star of the same piece, or a
// piece that shares a trait with one of the lineup. A required piece changes
// only its star.
func (b *breeder) replacement(g *genome, out code, random *rng.Stream) code {
	kind := random.IntN(8)
	if kind == 0 || len(b.codes) == 0 || b.isRequired(out) {
		return newCode(out.piece(), 1+random.IntN(b.game.MiningStar(out.piece())))
	}
	if traits := b.game.Pieces[rng.Pick(random, g.codes()).piece()].Traits; kind < 5 && len(traits) > 0 {
		if mates := b.carriers[rng.Pick(random, traits)]; len(mates) > 0 {
			return rng.Pick(random, mates)
		}
	}
	return rng.Pick(random, b.codes)
}
