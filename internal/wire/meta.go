package wire

import (
	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/study/findings"
)

type metaResult struct {
	Size       int               `json:"size"`
	Gold       int               `json:"gold"`
	Chance     float64           `json:"chance"`
	Rare       bool              `json:"rare"`
	Viable     float64           `json:"viable"`
	ViableLow  float64           `json:"viable_low"`
	ViableHigh float64           `json:"viable_high"`
	Margin     float64           `json:"margin"`
	Settled    bool              `json:"settled"`
	Gain       float64           `json:"gain"`
	GainLow    float64           `json:"gain_low"`
	GainHigh   float64           `json:"gain_high"`
	Archetypes []archetypeResult `json:"archetypes"`
	// Matrix[i][j] is the win rate of archetype i against archetype j.
	Matrix    [][]float64      `json:"matrix"`
	Cycles    [][]string       `json:"cycles"`
	Responses []responseResult `json:"responses"`
	// Played is empty unless history has enough boards of the level.
	Played []playedResult `json:"played"`
}

type playedResult struct {
	Name   string  `json:"name"`
	Lineup string  `json:"lineup"`
	Played float64 `json:"played"`
	Solved float64 `json:"solved"`
}

type archetypeResult struct {
	Name         string          `json:"name"`
	Lineup       string          `json:"lineup"`
	Share        float64         `json:"share"`
	Low          float64         `json:"low"`
	High         float64         `json:"high"`
	Mined        int             `json:"mined"`
	Played       *float64        `json:"played,omitempty"`
	Unfound      bool            `json:"unfound"`
	Builds       []buildResult   `json:"builds"`
	HardCounters []string        `json:"hard_counters"`
	Matchups     []matchupResult `json:"matchups"`
}

type buildResult struct {
	Lineup string  `json:"lineup"`
	Share  float64 `json:"share"`
}

type matchupResult struct {
	Opponent string `json:"opponent"`
	WinRate
	Edge analysis.Edge `json:"edge"`
}

type responseResult struct {
	Lineup string `json:"lineup"`
	WinRate
}

func metaResults(f *findings.Study) []metaResult {
	return List(f.Metas, func(m analysis.Meta) metaResult {
		gain, standing := m.GainLeft(), f.StandingAt(m.Level)
		result := metaResult{
			Size: m.Level.Size, Gold: m.Level.Gold, Chance: standing.Chance, Rare: standing.Rare(),
			Viable: m.Viable.Value, ViableLow: m.Viable.Low, ViableHigh: m.Viable.High,
			Margin: m.Margin, Settled: m.Settled(), Gain: gain.Value, GainLow: gain.Low, GainHigh: gain.High,
			Cycles: List(m.Cycles(), m.Names),
			Responses: List(m.Responses, func(c analysis.Counter) responseResult {
				return responseResult{f.Game.Format(c.Lineup), newWinRate(c.WinRate)}
			}),
			Played: List(m.Played, func(p analysis.Played) playedResult {
				return playedResult{p.Name, f.Game.Format(p.Lineup), p.Share, p.Solved}
			}),
		}
		for i, row := range m.Matchups {
			result.Archetypes = append(result.Archetypes, newArchetypeResult(f.Game, &m, i))
			result.Matrix = append(result.Matrix, List(row, func(w analysis.WinRate) float64 { return w.Rate }))
		}
		return result
	})
}

func newArchetypeResult(g *game.Game, m *analysis.Meta, i int) archetypeResult {
	a := m.Archetypes[i]
	result := archetypeResult{
		Name: a.Name, Lineup: g.Format(a.Builds[0].Lineup), Share: a.Share.Value,
		Low: a.Share.Low, High: a.Share.High, Mined: a.Mined, Played: a.Played, Unfound: a.Unfound(),
		Builds: List(a.Builds, func(b game.Build) buildResult {
			return buildResult{g.Format(b.Lineup), b.Share}
		}),
		HardCounters: m.Names(m.HardCounters(i)), Matchups: []matchupResult{},
	}
	for j, opponent := range m.Archetypes {
		if i != j {
			result.Matchups = append(result.Matchups, matchupResult{
				opponent.Name, newWinRate(m.Matchups[i][j]), m.Edge(i, j),
			})
		}
	}
	return result
}
