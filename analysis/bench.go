package analysis

import (
	"context"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/stat"
)

// bench is boards that have a part, each with an opponent that lacks it. How their win rate follows a
// knob is how the part's value does, and takes far fewer fights to see than a survey.
type bench struct {
	batch battle.Batch
	// takes is how many pieces the part takes on each board: a trait's value is for each of them.
	takes []float64
	// peers holds each board with a peer in the place of the part.
	peers []game.Lineup
	// base holds the outcomes in the survey's own game.
	base []battle.Outcome
}

// bench draws up to some number of boards, for each of some parts in turn, and fights them once.
func (s *survey) bench(ctx context.Context, boards int, parts ...Part) (b *bench, err error) {
	b = new(bench)
	for i := range boards {
		part := parts[i%len(parts)]
		r := rng.New(rng.For(s.seed, "bench", part.keys()...), uint64(i))
		d, board, found := s.holding(part, &r)
		if !found {
			continue
		}
		// A board that is varied as its opponent is meets it on even terms.
		atHome := d.drawsAtHome(&r) || part.Kind == Trait
		board = d.varyAround(part, board, d.swapsFor(atHome), &r)
		takes, at := 1, int32(len(b.takes))
		if part.Kind == Trait {
			takes = d.g.Traits[part.ID].Tiers[tierOf(d.g, board, game.TraitID(part.ID))-1]
		}
		b.takes, b.batch.Lineups = append(b.takes, float64(takes)), append(b.batch.Lineups, board)
		b.batch.Opponents = append(b.batch.Opponents, d.without(parts...).opponent(atHome, r.Uint64()))
		b.batch.Matches = append(b.batch.Matches, battle.Match{Lineup: at, Opponent: at, Seed: r.Uint64()})
		peer, _ := d.replacing(part, board, &r) // One that keeps the part adds a zero.
		b.peers = append(b.peers, peer)
	}
	if b.takes != nil {
		b.base, err = battle.Decide(ctx, s.lab.Judge, b.batch)
	}
	return b, err
}

// gain returns how much better than in the survey's own game a board did, for each piece that the part takes.
func (b *bench) gain(board int, outcome battle.Outcome) float64 {
	return (outcome.Result.Score() - b.base[board].Result.Score()) / b.takes[board]
}

// excess returns how much better the boards do than with peers in the place of the part.
func (b *bench) excess(ctx context.Context, judge battle.Judge) (float64, error) {
	peers := bench{batch: b.batch, takes: b.takes, base: b.base}
	peers.batch.Lineups = b.peers
	s, err := peers.shift(ctx, judge, len(b.peers))
	return -s.wins.Value, err
}

// shift is how far another version of the game moves a bench.
type shift struct {
	// wins is the change in value. lead is about as large, but half of it is the change in surviving
	// health, which is less noisy, and moves even where the same side still wins every fight.
	wins, lead stat.Measure
}

// shift fights the first boards in another version, whose ids must be the same.
func (b *bench) shift(ctx context.Context, judge battle.Judge, boards int) (shift, error) {
	boards = min(boards, len(b.takes))
	outcomes, err := battle.Decide(ctx, judge, battle.Batch{
		Lineups: b.batch.Lineups[:boards], Opponents: b.batch.Opponents[:boards], Matches: b.batch.Matches[:boards],
	})
	var wins, lead stat.Mean
	for i, outcome := range outcomes {
		wins.Add(b.gain(i, outcome), 1)
		lead.Add((b.gain(i, outcome)+float64(outcome.Margin-b.base[i].Margin)/b.takes[i])/2, 1)
	}
	return shift{wins.Measure(0), lead.Measure(0)}, err
}
