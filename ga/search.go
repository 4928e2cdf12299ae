package ga

import (
	"context"
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/evolve"
	"github.com/lineuplab/muster/internal/parallel"
	"github.com/lineuplab/muster/internal/rng"
)

const (
	// archivePerFind is how many lineups a restart keeps for each find wanted.
	// Most are too like a better one to serve.
	archivePerFind = 16
	// freshStarts is how many random lineups must fall in an excluded region before
	// a search concludes that the rule of variety has to give.
	freshStarts = 256
)

// search evolves and polishes each restart, and then picks the finds. The
// restarts are spread over the spaces, each of which must lie within the first.
func search(ctx context.Context, spaces []*space, fitness Fitness, opts Options) (Result, error) {
	finisher := newBreeder(spaces[0], fitness, nil)
	if len(opts.Items) > 0 || opts.Habits != nil {
		if err := finisher.takeBag(ctx, opts); err != nil {
			return Result{}, err
		}
	}
	breeders := make([]*breeder, opts.Restarts)
	species := make([]evolve.Species[genome], opts.Restarts)
	for restart := range breeders {
		own := spaces[spread(restart, opts.Restarts, len(spaces))]
		breeders[restart] = newBreeder(own, fitness, finisher.itemAssigner)
		species[restart] = breeders[restart]
	}
	evolved, err := evolve.Run(ctx, species, evolve.Config{
		Seed:        opts.Seed,
		Workers:     opts.Workers,
		Population:  opts.Population,
		Generations: opts.Generations,
		Archive:     archivePerFind * min(opts.Top, unlimited/archivePerFind),
	})
	if err != nil {
		return Result{}, err
	}
	champions, err := polishChampions(ctx, breeders, evolved.Islands, opts.Workers)
	if err != nil {
		return Result{}, err
	}
	known := slices.Concat(champions, slices.Concat(evolved.Islands...))
	final := newPicker(finisher, known, opts.Seed)
	finds, err := final.pick(ctx, opts.Top)
	if err != nil {
		return Result{}, err
	}
	result := Result{Finds: finds, BestByGeneration: evolved.BestByGeneration, Evaluations: final.evaluations}
	for _, b := range breeders {
		result.Evaluations += b.evaluations
	}
	return result, nil
}

// takeBag gives the breeder an itemAssigner for the options' items. What suits a
// piece depends on its company, so a good bare lineup is found first.
func (b *breeder) takeBag(ctx context.Context, opts Options) error {
	random := rng.New(opts.Seed, rng.Key("outfit"))
	start := b.Spawn(&random)
	good, err := (&polisher{breeder: b}).polish(ctx, scored{Genome: start, Score: b.measure(&start)})
	if err == nil {
		b.itemAssigner = newItemAssigner(b, opts, good.Genome)
	}
	return err
}

// spread gives each restart a space in turn. Where there are too few restarts
// for that, it spaces them evenly from the first space to the last.
func spread(restart, restarts, spaces int) int {
	if restarts >= spaces || restarts == 1 {
		return restart % spaces
	}
	return restart * (spaces - 1) / (restarts - 1)
}

// polishChampions polishes the best lineup of each restart, within its space.
func polishChampions(ctx context.Context, breeders []*breeder, archives [][]scored, workers int) ([]scored, error) {
	champions := make([]scored, len(breeders))
	polishers := make([]polisher, min(parallel.Workers(workers), len(breeders)))
	err := parallel.For(ctx, len(polishers), len(breeders), func(worker, restart int) (err error) {
		polishers[worker].breeder = breeders[restart]
		champions[restart], err = polishers[worker].polish(ctx, archives[restart][0])
		return err
	})
	return champions, err
}

// picker chooses finds one at a time. Each starts from the best known lineup
// that differs enough from those before it, and is polished on the condition
// that it still does, so the last find gets the same care as the first.
type picker struct {
	polisher
	known  []scored // Best first.
	random rng.Stream
}

func newPicker(b *breeder, known []scored, seed uint64) *picker {
	slices.SortStableFunc(known, func(a, b scored) int { return a.Compare(b.Score) })
	return &picker{
		polisher: polisher{breeder: b, exclusion: exclusion{gap: varietyGap(b.constraints.Size)}},
		known:    known,
		random:   rng.New(seed, rng.Key("finds")),
	}
}

func (p *picker) pick(ctx context.Context, top int) ([]Find, error) {
	var finds []Find
	for len(finds) < top && p.exclusion.gap >= 0 {
		start, ok := p.nextStart()
		if !ok {
			p.exclusion.gap--
			continue
		}
		best, err := p.polish(ctx, start)
		if err != nil {
			return nil, err
		}
		p.exclusion.chosen = append(p.exclusion.chosen, best.Genome)
		find := Find{Lineup: p.field(&best.Genome, make([]game.Unit, best.Genome.size)), Fitness: best.Fitness}
		if p.itemAssigner != nil {
			find = p.rearrange(find)
		}
		finds = append(finds, find)
	}
	sortFinds(finds)
	return finds, nil
}

// nextStart returns a legal lineup outside the excluded regions, if it can find one.
func (p *picker) nextStart() (scored, bool) {
	for i := range p.known {
		if p.exclusion.admits(&p.known[i].Genome) {
			return p.known[i], true
		}
	}
	for range freshStarts {
		if fresh := p.Spawn(&p.random); p.exclusion.admits(&fresh) {
			return scored{Genome: fresh, Score: p.measure(&fresh)}, true
		}
	}
	return scored{}, false
}
