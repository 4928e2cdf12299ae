package forecast

import (
	"math"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/stat"
	"github.com/lineuplab/muster/internal/study/validation"
)

// FewBoards is the count under which a part's placements are too few to contradict anything.
const FewBoards = 30

// Record is how the boards with a part did. Its intervals take matches, and not boards, as independent.
type Record struct {
	Boards int
	// PlayRate is their share of all boards.
	PlayRate stat.Estimate
	// Placement is their mean, and TopHalf a share of them. With no boards both are zero.
	Placement, TopHalf stat.Estimate
}

// play is the matches of a game.
type play struct {
	game    *game.Game
	matches []validation.Match
	// players is the median of the matches' last places.
	players int
}

func newPlay(g *game.Game, matches []validation.Match) *play {
	lasts := make([]int, len(matches))
	for i, match := range matches {
		lasts[i] = lastPlace(match)
	}
	slices.Sort(lasts)
	return &play{g, matches, lasts[len(lasts)/2]}
}

func lastPlace(match validation.Match) (last int) {
	for _, board := range match {
		last = max(last, board.Placement)
	}
	return last
}

// tally sums the boards of one match that have a part.
type tally struct{ match, boards, places, topHalf int }

// records holds a tally of each part for each match that has it.
type records struct {
	*play
	tallies map[analysis.Part][]tally
	last    int // The worst placement of all.
}

func (p *play) records() records {
	r := records{play: p, tallies: map[analysis.Part][]tally{}}
	for number, match := range p.matches {
		players := max(p.players, lastPlace(match)) // History may lack the last boards of a match.
		r.last = max(r.last, players)
		for _, board := range match {
			parts := partsOn(p.game, board.Lineup)
			for i, part := range parts {
				if !slices.Contains(parts[:i], part) {
					r.count(part, number, board.Placement, players)
				}
			}
		}
	}
	return r
}

func (r records) count(part analysis.Part, match, placement, players int) {
	list := r.tallies[part]
	if len(list) == 0 || list[len(list)-1].match != match {
		list = append(list, tally{match: match})
		r.tallies[part] = list
	}
	t := &list[len(list)-1]
	t.boards, t.places = t.boards+1, t.places+placement
	if placement <= (players+1)/2 {
		t.topHalf++
	}
}

func (r records) of(part analysis.Part) (record Record) {
	fielded := make([]stat.Cluster, len(r.matches))
	for i, match := range r.matches {
		fielded[i].Trials = len(match)
	}
	var topHalf []stat.Cluster
	var placement stat.Mean
	for _, t := range r.tallies[part] {
		record.Boards += t.boards
		fielded[t.match].Successes = float64(t.boards)
		topHalf = append(topHalf, stat.Cluster{Successes: float64(t.topHalf), Trials: t.boards})
		placement.Add(float64(t.places)/float64(t.boards), float64(t.boards))
	}
	record.PlayRate = stat.Clustered(fielded)
	if record.Boards > 0 {
		deviation := math.Sqrt(float64(r.players*r.players-1) / 12) // Of a placement by luck.
		record.Placement = placement.Measure(deviation).Estimate().Within(1, float64(r.last))
		record.TopHalf = stat.Clustered(topHalf)
	}
	return record
}
