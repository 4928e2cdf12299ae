package ga

import (
	"slices"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/testkit"
)

func genomeWith(codes ...code) genome {
	g := genome{size: uint8(len(codes))}
	copy(g.set[:], codes)
	return g
}

// Each case starts where no single legal swap gains anything.
// Fitness is the sum of the pieces' power, and 6 more for the trait's tier.
func TestPolishLeavesTraps(t *testing.T) {
	trait := []game.TraitID{0}
	tests := []struct {
		name        string
		pieces      []game.Piece
		power       [][]float64 // By piece and star.
		tier, gold  int
		start, want genome
	}{{
		name:   "gold moves from one star to another",
		pieces: []game.Piece{{Cost: 1, MaxStar: 2}, {Cost: 1, MaxStar: 2}},
		power:  [][]float64{{1, 2}, {1, 3}},
		gold:   4,
		start:  genomeWith(newCode(0, 2), newCode(1, 1)),
		want:   genomeWith(newCode(0, 1), newCode(1, 2)),
	}, {
		name:   "two stars pay for one",
		pieces: []game.Piece{{Cost: 1, MaxStar: 2}, {Cost: 1, MaxStar: 2}, {Cost: 2, MaxStar: 2}},
		power:  [][]float64{{1, 2}, {1, 2}, {1, 4}},
		gold:   8,
		start:  genomeWith(newCode(0, 2), newCode(1, 2), newCode(2, 1)),
		want:   genomeWith(newCode(0, 1), newCode(1, 1), newCode(2, 2)),
	}, {
		name:   "the last rare star changes hands",
		pieces: slices.Repeat([]game.Piece{{Cost: 1, MaxStar: 3}}, 3),
		power:  [][]float64{{1, 2, 3}, {1, 2, 5}, {1, 2, 4}},
		start:  genomeWith(newCode(0, 3), newCode(1, 3), newCode(2, 2)),
		want:   genomeWith(newCode(0, 2), newCode(1, 3), newCode(2, 3)),
	}, {
		name: "two pieces reach a tier",
		pieces: slices.Concat(
			slices.Repeat([]game.Piece{{Cost: 1, MaxStar: 1}}, 3),
			slices.Repeat([]game.Piece{{Cost: 1, MaxStar: 1, Traits: trait}}, 2),
		),
		power: [][]float64{{3}, {2}, {2}, {1}, {1}},
		tier:  2,
		start: oneStarGenome([]game.PieceID{0, 1, 2}),
		want:  oneStarGenome([]game.PieceID{0, 3, 4}),
	}, {
		name: "three pieces reach a tier, and a star pays",
		pieces: slices.Concat(
			slices.Repeat([]game.Piece{{Cost: 2, MaxStar: 2}}, 4),
			slices.Repeat([]game.Piece{{Cost: 3, MaxStar: 1, Traits: trait}}, 3),
		),
		power: [][]float64{{3, 5}, {2, 2}, {2, 2}, {2, 2}, {1}, {1}, {1}},
		tier:  3,
		gold:  12,
		start: genomeWith(newCode(0, 2), newCode(1, 1), newCode(2, 1), newCode(3, 1)),
		want:  oneStarGenome([]game.PieceID{0, 4, 5, 6}),
	}}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			g := newGame(test.pieces, []game.Trait{{Tiers: []int{max(1, test.tier)}}})
			fitness := func(l game.Lineup) float64 {
				total := 6 * float64(len(g.ActiveTraits(l)))
				for _, unit := range l.Units {
					total += test.power[unit.Piece][unit.Star-1]
				}
				return total / 16
			}
			limits := game.Constraints{Size: int(test.start.size), Gold: test.gold}
			p := polisher{breeder: mustBreeder(t, g, fitness, limits)}
			got, err := p.polish(t.Context(), scored{Genome: test.start, Score: p.measure(&test.start)})
			if err != nil || got.Genome != test.want {
				t.Errorf("polish gave %v, %v; want %v", got.Genome.codes(), err, test.want.codes())
			}
		})
	}
}

func TestALargeRosterIsScreenedAtLittleLoss(t *testing.T) {
	g, c := randomGame(1, 600, 130, 90), game.Constraints{Size: 8, Gold: 50}
	fitness := ruggedFitness(g, 1)
	var screened, whole float64
	thrifty, thorough := mustBreeder(t, g, fitness, c), mustBreeder(t, g, fitness, c)
	const starts = 10
	for seed := range uint64(starts) {
		random := rng.New(seed)
		start := thrifty.Spawn(&random)
		p := polisher{breeder: thorough, best: scored{Genome: start, Score: thorough.measure(&start)}}
		best := testkit.Must((&polisher{breeder: thrifty}).polish(t.Context(), p.best))
		for improved := true; improved; {
			improved = p.round(p.kinds)
		}
		screened, whole = screened+best.Fitness/starts, whole+p.best.Fitness/starts
	}
	t.Logf("screened: %.4f in %d evaluations; whole: %.4f in %d",
		screened, thrifty.evaluations, whole, thorough.evaluations)
	if screened < whole-0.02 || 3*thrifty.evaluations > thorough.evaluations {
		t.Error("the screen loses too much, or saves too little")
	}
}
