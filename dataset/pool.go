package dataset

import (
	"cmp"
	"context"
	"slices"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
)

// Distinct returns up to count sampled lineups that differ from one another.
// A small game may have fewer.
func (s *Sampler) Distinct(count int, seed uint64) []Row {
	const triesEach = 20
	var rows []Row
	seen := map[string]bool{}
	for try := 0; len(rows) < count && try < count*triesEach; try++ {
		entry := s.Sample(rng.Derive(seed, uint64(try)))
		if text := s.game.Format(entry.Lineup); !seen[text] {
			seen[text] = true
			rows = append(rows, Row{Entry: entry})
		}
	}
	return rows
}

// Rate makes rows the labeller's pool. It labels each from 2 × rounds
// fights against the others, and sorts them from weak to strong.
//
// Rows stand in a circle in order of gold, and in each round all of them meet
// the row a fixed distance ahead. The distances are spread evenly, so every
// row meets the whole range of gold, and every fight counts for both sides.
func (l *Labeller) Rate(ctx context.Context, rows []Row, rounds int, seed uint64) error {
	slices.SortStableFunc(rows, l.byGold)
	if err := l.Rerate(ctx, rows, rounds, seed); err != nil {
		return err
	}
	slices.SortStableFunc(rows, ByStrength)
	l.Pool = Lineups(rows)
	return nil
}

// ByStrength orders labelled rows from weak to strong.
func ByStrength(a, b Row) int {
	return cmp.Or(cmp.Compare(a.Strength, b.Strength), cmp.Compare(a.Margin, b.Margin))
}

func (l *Labeller) byGold(a, b Row) int {
	return cmp.Compare(l.Game.Gold(a.Lineup), l.Game.Gold(b.Lineup))
}

// Rerate is Rate that leaves the rows in their order. Labels against them then
// ask for the same fights as before, which a ledger may know.
func (l *Labeller) Rerate(ctx context.Context, rows []Row, rounds int, seed uint64) error {
	circle := make([]*Row, len(rows))
	for i := range rows {
		circle[i] = &rows[i]
	}
	slices.SortStableFunc(circle, func(a, b *Row) int { return l.byGold(*a, *b) })
	var batch battle.Batch
	r := rng.New(seed)
	for i, row := range circle {
		row.Label, batch.Lineups = Label{}, append(batch.Lineups, row.Lineup)
		for round := range rounds {
			ahead := ((2*round+1)*len(rows) + 2*rounds) / (4 * rounds)
			match := battle.Match{Lineup: int32(i), Opponent: int32((i + ahead) % len(rows)), Seed: r.Uint64()}
			batch.Matches = append(batch.Matches, match)
		}
	}
	batch.Opponents = batch.Lineups
	outcomes, err := l.judge(ctx, batch)
	if err != nil {
		return err
	}
	for i, match := range batch.Matches {
		circle[match.Lineup].add(outcomes[i], 1)
		circle[match.Opponent].add(outcomes[i], -1)
	}
	for i := range rows {
		rows[i].average()
	}
	l.Pool = Lineups(rows)
	return nil
}

// MostPlayed returns up to count lineups of history, most played first.
//
// Nearly every real board is unique once stars are counted, so boards are
// grouped by their pieces alone. Of groups played equally often, the one whose
// pieces are on average the more popular comes first. A group is represented
// by its board of median gold. How the boards placed plays no part.
func MostPlayed(g *game.Game, boards []game.Lineup, count int) []Row {
	type group struct {
		key        string
		boards     []game.Lineup
		popularity float64
	}
	plays := make([]int, len(g.Pieces))
	var groups []*group
	byKey := map[string]*group{}
	for _, board := range boards {
		bare := game.Lineup{Units: make([]game.Unit, len(board.Units))}
		for i, unit := range board.Units {
			bare.Units[i] = game.Unit{Piece: unit.Piece, Star: 1}
			plays[unit.Piece]++
		}
		key := g.Format(bare)
		if byKey[key] == nil {
			byKey[key] = &group{key: key}
			groups = append(groups, byKey[key])
		}
		byKey[key].boards = append(byKey[key].boards, board)
	}
	for _, group := range groups {
		for _, unit := range group.boards[0].Units {
			group.popularity += float64(plays[unit.Piece])
		}
		group.popularity /= float64(max(1, len(group.boards[0].Units)))
	}
	slices.SortFunc(groups, func(a, b *group) int {
		return cmp.Or(len(b.boards)-len(a.boards), cmp.Compare(b.popularity, a.popularity), cmp.Compare(a.key, b.key))
	})
	rows := make([]Row, min(count, len(groups)))
	for i := range rows {
		boards := groups[i].boards
		slices.SortFunc(boards, func(a, b game.Lineup) int {
			return cmp.Or(g.Gold(a)-g.Gold(b), cmp.Compare(g.Format(a), g.Format(b)))
		})
		rows[i] = Row{Entry: Entry{boards[len(boards)/2], Historical}, Plays: len(boards)}
	}
	return rows
}
