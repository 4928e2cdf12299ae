package lobby

import (
	"context"

	"github.com/lineuplab/muster/advisor"
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/stat"
)

// Kind names a way of playing.
type Kind string

// The kinds of player.
const (
	Advisor Kind = "advisor"
	Value   Kind = "value"
	Trait   Kind = "trait"
	Reroll  Kind = "reroll"
)

// Bots returns the kinds that need no model.
func Bots() []Kind { return []Kind{Value, Trait, Reroll} }

// Series is a way to play many matches.
type Series struct {
	Game  *game.Game
	Judge battle.Judge
	// Advisor may be nil if no seat is of that kind.
	Advisor *advisor.Advisor
	// Others are the kinds that take turns to fill all seats but the first.
	Others  []Kind
	Seed    uint64
	Workers int
	// Played is told of matches as they end.
	Played func(matches int)
}

// Record is a match of a series.
type Record struct {
	Result
	// Kinds is in the order of the seats.
	Kinds []Kind
}

// Player returns a player of some kind, for one match.
func (s *Series) Player(kind Kind) Player {
	base := valueStyle{s.Game}
	switch kind {
	case Advisor:
		return s.Advisor
	case Trait:
		return &bot{s.Game, &traitStyle{valueStyle: base}}
	case Reroll:
		return &bot{s.Game, &rerollStyle{valueStyle: base}}
	default:
		return &bot{s.Game, base}
	}
}

// Play plays the given number of matches, with a player of one kind in the first seat.
func (s *Series) Play(ctx context.Context, first Kind, matches int) ([]Record, error) {
	return s.play(ctx, first, matches, func(int) Player { return s.Player(first) })
}

func (s *Series) play(ctx context.Context, kind Kind, matches int, first func(match int) Player) ([]Record, error) {
	const together = 128 // Enough for a large batch, and few enough for steady progress.
	records, others := make([]Record, matches), s.Game.Lobby.Players-1
	for start := 0; start < matches; start += together {
		group := make([]*match, min(together, matches-start))
		for at := range group {
			i := start + at
			kinds, players := []Kind{kind}, []Player{first(i)}
			for seat := range others {
				other := s.Others[(i*others+seat)%len(s.Others)]
				kinds, players = append(kinds, other), append(players, s.Player(other))
			}
			records[i].Kinds, group[at] = kinds, newMatch(s.Game, players, rng.Derive(s.Seed, uint64(i)))
		}
		if err := playTogether(ctx, s.Judge, group, s.Workers, s.Played); err != nil {
			return nil, err
		}
		for at, m := range group {
			records[start+at].Result = m.Result
		}
	}
	return records, nil
}

// Standing is how some seats did over a series.
type Standing struct {
	// Seats counts their finishes.
	Seats     int
	Placement stat.Measure
	// First and TopHalf are shares of the finishes.
	First, TopHalf float64
}

// Stand sums up the seats that counts chooses. Placements in one match depend on
// each other, so the error comes from the spread between matches.
func Stand(records []Record, counts func(seat int, kind Kind) bool) (st Standing) {
	var mean stat.Mean
	for _, record := range records {
		seats, sum := 0, 0
		for seat, finish := range record.Finishes {
			if !counts(seat, record.Kinds[seat]) {
				continue
			}
			seats, sum = seats+1, sum+finish.Placement
			if finish.Placement == 1 {
				st.First++
			}
			if 2*finish.Placement <= len(record.Finishes) {
				st.TopHalf++
			}
		}
		st.Seats += seats
		if seats > 0 {
			mean.Add(float64(sum)/float64(seats), float64(seats))
		}
	}
	st.Placement = mean.Measure(1)
	st.First, st.TopHalf = st.First/float64(max(st.Seats, 1)), st.TopHalf/float64(max(st.Seats, 1))
	return st
}

// FirstSeat chooses the first seat, for Stand.
func FirstSeat(seat int, _ Kind) bool { return seat == 0 }

// Reach is how a bot fared that went for one lineup in every match.
type Reach struct {
	Lineup  game.Lineup
	Matches int
	// Pieces is the share of matches in which it got the level and a copy of every
	// piece, and Stars the share in which it got every unit in full.
	Pieces, Stars float64
	Placement     stat.Measure
}

// Chase has the first seat go for a lineup.
func (s *Series) Chase(ctx context.Context, target game.Lineup, matches int) (Reach, error) {
	styles := make([]chaseStyle, matches)
	records, err := s.play(ctx, "", matches, func(i int) Player {
		styles[i] = chaseStyle{valueStyle: valueStyle{s.Game}, target: target}
		return &bot{s.Game, &styles[i]}
	})
	if err != nil {
		return Reach{}, err
	}
	reach := Reach{Lineup: target, Matches: matches, Placement: Stand(records, FirstSeat).Placement}
	for _, style := range styles {
		if style.hasPieces {
			reach.Pieces++
		}
		if style.hasStars {
			reach.Stars++
		}
	}
	reach.Pieces, reach.Stars = reach.Pieces/float64(matches), reach.Stars/float64(matches)
	return reach, nil
}
