package lint

import (
	"fmt"
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/mechanics"
)

const (
	// fewestPeers is how many pieces it takes to tell what is usual.
	fewestPeers = 4
	// farValue is the factor off its peers at which a value is suspect. It is
	// half of the ten that a digit too many or too few makes.
	farValue = 5
	// farGrowth is the same for the step from one star to the next.
	farGrowth = 1.6
	// mostShare is the share of pieces from which something is the game's way.
	mostShare = 0.75
)

// watched are the stats that are better when higher, and that most games give.
var watched = []mechanics.Stat{
	mechanics.Health, mechanics.Attack, mechanics.AttackSpeed, mechanics.Range, mechanics.Armor, mechanics.Resist,
}

// survey holds one stat of all the pieces.
type survey struct {
	stat mechanics.Stat
	// values is by piece and then by star.
	values [][]float64
	// byCost and all hold the first star's values above zero, in order.
	byCost map[int][]float64
	all    []float64
	// growths[i] holds the ratios of star i+2 to star i+1, in order.
	growths [game.MaxStars][]float64
	steady  int // The pieces at whose stars it does not change.
}

// inAttacks finds the stat by which most pieces never attack, as when a column of
// bonuses is read for the stat itself.
func inAttacks(g *game.Game) []Warning {
	if g.HistoryOnly || g.Judged {
		return nil
	}
	var found []Warning
	for _, stat := range []mechanics.Stat{mechanics.Attack, mechanics.AttackSpeed} {
		s := newSurvey(g, stat)
		if idle := len(s.values) - len(s.all); float64(idle) >= mostShare*float64(len(s.values)) {
			first := slices.IndexFunc(s.values, func(values []float64) bool { return values[0] <= 0 })
			found = append(found, Warning{
				"piece." + g.Pieces[first].Name + "." + mechanics.StatTable[stat].Name,
				fmt.Sprintf("It is 0 for %d of the %d pieces, so they never hurt an enemy by attacking, "+
					"and fights may all be draws.",
					idle, len(s.values)),
			})
		}
	}
	return found
}

// inStats tells at most one mistake for each stat of a piece.
func inStats(g *game.Game) []Warning {
	var surveys []*survey
	for _, stat := range watched {
		surveys = append(surveys, newSurvey(g, stat))
	}
	var found []Warning
	for id, piece := range g.Pieces {
		for _, s := range surveys {
			if note := s.judge(s.values[id], piece.Cost); note != "" {
				found = append(found, Warning{"piece." + piece.Name + "." + mechanics.StatTable[s.stat].Name, note})
			}
		}
	}
	return found
}

func newSurvey(g *game.Game, stat mechanics.Stat) *survey {
	s := &survey{stat: stat, byCost: map[int][]float64{}}
	for id, forms := range g.Tables.Pieces {
		values := make([]float64, len(forms))
		for i, form := range forms {
			values[i] = mechanics.ToFloat(form.Base[stat])
			if i > 0 && values[i-1] > 0 {
				s.growths[i-1] = append(s.growths[i-1], values[i]/values[i-1])
			}
		}
		s.values = append(s.values, values)
		if slices.Min(values) == slices.Max(values) {
			s.steady++
		}
		cost := g.Pieces[id].Cost
		if values[0] > 0 {
			s.all, s.byCost[cost] = append(s.all, values[0]), append(s.byCost[cost], values[0])
		}
	}
	slices.Sort(s.all)
	for _, values := range s.byCost {
		slices.Sort(values)
	}
	for _, ratios := range s.growths {
		slices.Sort(ratios)
	}
	return s
}

// judge returns what is odd about a piece's values, or "".
func (s *survey) judge(values []float64, cost int) string {
	changes := slices.Min(values) != slices.Max(values)
	switch {
	case !slices.IsSorted(values):
		return "It falls with stars: " + series(values) + "."
	case changes && len(s.values) >= fewestPeers && float64(s.steady) >= mostShare*float64(len(s.values)) &&
		slices.Max(values) >= farGrowth*slices.Min(values):
		return "It jumps with stars, where most pieces keep theirs: " + series(values) + "."
	}
	for i := 1; i < len(values); i++ {
		usual, ok := usualOf(s.growths[i-1], farGrowth)
		if ok && values[i-1] > 0 && isFar(values[i]/values[i-1], usual, farGrowth) {
			return fmt.Sprintf("Star %d has %.3g times the star before, where %.3g is usual: %s.",
				i+1, values[i]/values[i-1], usual, series(values))
		}
	}
	peers := s.byCost[cost]
	if len(peers) < fewestPeers {
		peers = s.all
	}
	// Ranges of 1 and of 7 both belong, and so does hardly any armor.
	low := s.stat == mechanics.Armor || s.stat == mechanics.Resist
	usual, ok := usualOf(peers, farValue)
	if s.stat == mechanics.Range && len(s.all) >= fewestPeers {
		usual, ok, low = s.all[len(s.all)-2], true, true
	}
	if ok && values[0] > 0 && isFar(values[0], usual, farValue) && (!low || values[0] > usual) {
		return fmt.Sprintf("It is %s, where pieces like it have about %s.", number(values[0]), number(usual))
	}
	return ""
}

// usualOf returns the median of sorted values, if most are well within factor of it.
func usualOf(sorted []float64, factor float64) (float64, bool) {
	if len(sorted) < fewestPeers {
		return 0, false
	}
	median, tolerance := sorted[len(sorted)/2], 1+(factor-1)/3
	first, _ := slices.BinarySearch(sorted, median/tolerance)
	end, _ := slices.BinarySearch(sorted, median*tolerance)
	return median, float64(end-first) >= mostShare*float64(len(sorted))
}

func isFar(value, usual, factor float64) bool { return value >= usual*factor || value <= usual/factor }
