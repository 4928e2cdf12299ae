package analysis

import (
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/stat"
)

const (
	// A trial has variantsEach boards meet the same opponentsEach opponents, on the same seeds.
	variantsEach, opponentsEach = 5, 2
	trialFights                 = variantsEach * opponentsEach
	// swapsEach is how many changes make a variant of a solved board. More would tell more in a
	// fight, but of boards that are less like the field's.
	swapsEach = 2
	// These shares of the trials are built round a tier. Real boards have most tiers as they are.
	solvedAtHome, playedAtHome = 0.6, 0.05
	// One real board in playedSwapOneIn has a swap.
	playedSwapOneIn = 4
)

// hand is the boards of one trial.
type hand struct {
	// Each variant comes from the host of its index.
	hosts, variants [variantsEach]game.Lineup
	opponents       [opponentsEach]game.Lineup
	// batch is that of stat.Regress. Trials that share a real board share it.
	batch int
}

// deal returns the boards of a trial.
//
// Solved boards were chosen for winning alike, so what sets them apart says nothing: a trial has
// variants of one host. Real boards owe nothing to these fights, so a trial has several of them.
func (d *dealer) deal(number int, seed uint64) (h hand) {
	r := rng.New(seed, rng.Key("hosts"))
	atHome := d.drawsAtHome(&r)
	asPlayed := d.Played && !atHome
	h.batch = number % stat.Batches
	if asPlayed {
		h.batch %= d.batches()
	}
	for v := range h.variants {
		swaps := swapsEach
		switch {
		case asPlayed:
			h.hosts[v], swaps = d.boardOf(h.batch, &r), 0
			if r.IntN(playedSwapOneIn) == 0 {
				swaps = 1
			}
		case v == 0:
			h.hosts[v] = d.host(atHome, &r)
		default:
			h.hosts[v] = h.hosts[0]
		}
		h.variants[v] = d.variant(h.hosts[v], swaps, rng.For(seed, "variant", uint64(v)))
	}
	for o := range h.opponents {
		h.opponents[o] = d.opponent(atHome, rng.For(seed, "opponent", uint64(o)))
	}
	return h
}

func (d *dealer) drawsAtHome(r *rng.Stream) bool {
	if d.Played {
		return r.Float64() < playedAtHome
	}
	return r.Float64() < solvedAtHome
}

// batches returns how many the real boards are dealt to, so that each has enough for a trial to differ.
func (d *dealer) batches() int { return min(stat.Batches, max(1, len(d.Boards)/(2*variantsEach))) }

// boardOf returns one of the real boards that belong to a batch.
func (d *dealer) boardOf(batch int, r *rng.Stream) game.Lineup {
	batches := d.batches()
	return d.Boards[batch+batches*r.IntN((len(d.Boards)-batch+batches-1)/batches)].Lineup
}

// variant returns a host after some random swaps.
func (d *dealer) variant(host game.Lineup, swaps int, seed uint64) game.Lineup {
	l := host.Clone()
	for move := range uint64(swaps) {
		r := rng.New(seed, move)
		d.vary(&l, &r)
	}
	r := rng.New(seed, rng.Key("finish"))
	return d.finish(l, host, &r)
}

// swapsFor returns how many swaps most variants of a host have.
func (d *dealer) swapsFor(atHome bool) int {
	if d.Played && !atHome {
		return 0
	}
	return swapsEach
}

// opponent returns a board that is drawn as a variant is, which keeps the fights even. It faces either way.
func (d *dealer) opponent(atHome bool, seed uint64) game.Lineup {
	r := rng.New(seed)
	mirrored, swapSeed := r.IntN(2) == 0, r.Uint64()
	board := d.variant(d.host(atHome, &r), d.swapsFor(atHome), swapSeed)
	if mirrored {
		return battle.Mirror(d.g, board)
	}
	return board
}
