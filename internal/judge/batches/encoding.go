package batches

import (
	"encoding/binary"
	"errors"
	"math"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
)

// OutcomeSize is the bytes that an outcome takes.
const OutcomeSize = 16

var order = binary.LittleEndian

// AppendOutcome appends OutcomeSize bytes.
func AppendOutcome(dst []byte, o battle.Outcome) []byte {
	var timedOut byte
	if o.TimedOut {
		timedOut = 1
	}
	dst = order.AppendUint32(append(dst, byte(o.Result), timedOut, o.Standing[0], o.Standing[1]), uint32(o.Events))
	return order.AppendUint32(order.AppendUint32(dst, math.Float32bits(o.Seconds)), math.Float32bits(o.Margin))
}

// Outcome reads the first OutcomeSize bytes.
func Outcome(data []byte) battle.Outcome {
	return battle.Outcome{
		Result: battle.Result(data[0]), TimedOut: data[1] != 0, Standing: [2]uint8(data[2:]),
		Events:  int32(order.Uint32(data[4:])),
		Seconds: math.Float32frombits(order.Uint32(data[8:])), Margin: math.Float32frombits(order.Uint32(data[12:])),
	}
}

// AppendBatch appends a batch of valid lineups.
func AppendBatch(dst []byte, batch battle.Batch) []byte {
	number := func(n int) { dst = binary.AppendUvarint(dst, uint64(n)) }
	for _, lineups := range [][]game.Lineup{batch.Lineups, batch.Opponents} {
		number(len(lineups))
		for _, l := range lineups {
			number(len(l.Units))
			for i := range l.Units {
				u := &l.Units[i]
				number(int(u.Piece))
				dst = append(dst, u.Star, u.Cell.Column, u.Cell.Row, byte(len(u.Held())))
				for _, item := range u.Held() {
					number(int(item))
				}
				for _, brought := range u.Brings {
					number(int(brought))
				}
			}
			number(len(l.Surplus))
			for _, s := range l.Surplus {
				number(int(s.Trait))
				number(s.Count)
			}
			number(len(l.Augments))
			for _, augment := range l.Augments {
				number(int(augment))
			}
		}
	}
	number(len(batch.Matches))
	for _, m := range batch.Matches {
		number(int(m.Lineup))
		number(int(m.Opponent))
		dst = order.AppendUint64(dst, m.Seed)
	}
	return dst
}

// Batch reads what AppendBatch wrote. A judge will check what its numbers mean.
func Batch(data []byte) (battle.Batch, error) {
	r := reader{data: data}
	batch := battle.Batch{Lineups: r.lineups(), Opponents: r.lineups()}
	batch.Matches = make([]battle.Match, r.count())
	for i := range batch.Matches {
		batch.Matches[i] = battle.Match{
			Lineup: int32(r.number(math.MaxInt32)), Opponent: int32(r.number(math.MaxInt32)), Seed: r.seed(),
		}
	}
	if r.bad || len(r.data) > 0 {
		return battle.Batch{}, errors.New("the batch is damaged")
	}
	return batch, nil
}

// reader gives only zeros after the first fault.
type reader struct {
	data []byte
	bad  bool
}

func (r *reader) number(most int) int {
	n, size := binary.Uvarint(r.data)
	if size <= 0 || n > uint64(most) {
		*r = reader{bad: true}
		return 0
	}
	r.data = r.data[size:]
	return int(n)
}

// count reads the length of a list, which cannot be more than the bytes left.
func (r *reader) count() int { return r.number(len(r.data)) }

func (r *reader) seed() uint64 {
	if len(r.data) < 8 {
		*r = reader{bad: true}
		return 0
	}
	seed := order.Uint64(r.data)
	r.data = r.data[8:]
	return seed
}

func (r *reader) lineups() []game.Lineup {
	small := func() uint8 { return uint8(r.number(math.MaxInt8)) } // One byte, as a varint too.
	lineups := make([]game.Lineup, r.count())
	for i := range lineups {
		l := &lineups[i]
		l.Units = make([]game.Unit, r.number(game.MaxUnits))
		for j := range l.Units {
			l.Units[j] = game.Unit{
				Piece: game.PieceID(r.number(game.MaxPieces)), Star: small(),
				Cell: game.Cell{Column: small(), Row: small()},
			}
			for slot := range r.number(game.MaxItems) {
				l.Units[j].Items[slot] = game.ItemID(r.number(math.MaxUint16))
			}
			for at := range game.MaxBrought {
				l.Units[j].Brings[at] = game.Brought(r.number(math.MaxUint16))
			}
		}
		for range r.number(game.MaxTraits) {
			l.Surplus = append(l.Surplus, game.TraitCount{
				Trait: game.TraitID(r.number(game.MaxTraits)), Count: r.number(game.MaxSurplus),
			})
		}
		for range r.number(game.MaxAugments) {
			l.Augments = append(l.Augments, game.AugmentID(r.number(math.MaxUint16)))
		}
	}
	return lineups
}
