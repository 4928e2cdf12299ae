package analysis

import (
	"math"
	"slices"

	"github.com/lineuplab/muster/analysis/internal/equilibrium"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/model"
)

const (
	// A sketch has the meta's builds, sketchLeaders of the field, and the best of sketchFamilies other archetypes.
	sketchLeaders, sketchFamilies = 40, 40
	// sketchTemperature is warmer than a meta's, so that a plan does not rest on the network's last digit.
	sketchTemperature = 0.07
	// metaTrust is the weight of the meta's shares, beside the network's own, in those that a sketch is fitted to.
	metaTrust = 0.6
)

// sketch predicts how the archetypes of one level share it, if some parts gain or lose value. The
// network gives the matchups, and each archetype has a handicap that fits its share to the fought meta.
type sketch struct {
	lineups  []game.Lineup
	families [][]int
	// odds are those of the network, of each lineup against each, and handicaps add to their logarithms.
	odds      equilibrium.Table
	handicaps []float64
	// slope is how fast a win rate typically follows the logarithm of its odds.
	slope float64
}

func (l *Lab) newSketch(ground Ground, meta *Meta) *sketch {
	s, builds := new(sketch), meta.Mix()
	field := l.ranked(ground, builds).Lineups()
	s.lineups = slices.Concat(builds.Lineups(), field[:min(len(field), sketchLeaders)])
	known := len(s.lineups)
	for _, lineup := range field {
		isKin := func(other game.Lineup) bool { return akin(other, lineup) }
		if len(s.lineups) < known+sketchFamilies && !slices.ContainsFunc(s.lineups, isKin) {
			s.lineups = append(s.lineups, lineup)
		}
	}
	s.families, s.handicaps = families(s.lineups), make([]float64, len(s.lineups))
	s.learn(l.Model)
	s.fit(builds.Shares())
	return s
}

func (s *sketch) learn(m *model.Model) {
	const edge = 1e-4
	codes := m.EncodeAll(s.lineups)
	all := model.NewField(codes, nil)
	s.odds = equilibrium.NewTable(len(codes))
	for i := range codes {
		all.Matchups(&codes[i], s.odds.Row(i))
	}
	for i, rate := range s.odds.Rates {
		rate = min(max(rate, edge), 1-edge)
		s.odds.Rates[i], s.slope = rate/(1-rate), s.slope+float64(rate*(1-rate))/float64(len(s.odds.Rates))
	}
}

// fit sets the handicaps from the meta's shares, which are those of the first lineups.
func (s *sketch) fit(played []float64) {
	const steps, stride, least = 20, 0.15, 0.002
	played = append(played, make([]float64, len(s.lineups)-len(played))...)
	wanted := s.shares(nil)
	for f, family := range s.families {
		wanted[f] = float64((1-metaTrust)*wanted[f]) + float64(metaTrust*sumAt(played, family))
	}
	for range steps {
		for f, share := range s.shares(nil) {
			for _, i := range s.families[f] {
				s.handicaps[i] += float64(stride * math.Log((wanted[f]+least)/(share+least)))
			}
		}
	}
}

// shares returns that of each family, if each lineup gains some win rate. Nil gains are none.
func (s *sketch) shares(gains []float64) []float64 {
	strengths := make([]float32, len(s.lineups))
	for i, handicap := range s.handicaps {
		if gains != nil {
			handicap += gains[i] / s.slope
		}
		strengths[i] = float32(math.Exp(handicap))
	}
	table := equilibrium.NewTable(len(strengths))
	for i, ours := range strengths {
		row := table.Row(i)
		for j, odds := range s.odds.Row(i) {
			lead := float32(odds * ours)
			row[j] = lead / (lead + strengths[j])
		}
	}
	solved, shares := table.Soften(sketchTemperature), make([]float64, len(s.families))
	for f, family := range s.families {
		shares[f] = sumAt(solved, family)
	}
	return shares
}

// stakes returns how much of its board a part is in each lineup. A unit counts by the root of its
// gold, and a trait by the pieces that its tier takes.
func (s *sketch) stakes(g *game.Game, part Part) []float64 {
	stakes := make([]float64, len(s.lineups))
	for i, l := range s.lineups {
		if part.Kind == Trait {
			if tier := tierOf(g, l, game.TraitID(part.ID)); tier >= max(part.Step, 1) {
				stakes[i] = float64(g.Traits[part.ID].Tiers[tier-1]) / float64(len(l.Units))
			}
			continue
		}
		total := 0.0
		for u := range l.Units {
			weight := math.Sqrt(float64(g.Pieces[l.Units[u].Piece].Gold(int(l.Units[u].Star))))
			if total += weight; part.concerns(g, &l.Units[u]) {
				stakes[i] += weight
			}
		}
		stakes[i] /= total
	}
	return stakes
}
