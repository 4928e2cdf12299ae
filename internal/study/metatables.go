package study

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/format/parquet"
	"github.com/lineuplab/muster/internal/stat"
)

// won holds the columns of a simulated win rate.
type won struct {
	WinRate float64 `parquet:"win_rate"`
	Low     float64 `parquet:"low"`
	High    float64 `parquet:"high"`
	Fights  int32   `parquet:"fights"`
}

func newWon(w analysis.WinRate) won {
	e := w.Estimate()
	return won{e.Value, e.Low, e.High, int32(w.Fights)}
}

func (w won) winRate() analysis.WinRate {
	return analysis.WinRate{Rate: w.WinRate, Fights: int(w.Fights)}
}

// archetype is a row of archetypes.parquet. Its lineup is the first of its builds.
type archetype struct {
	parquet.Lineup
	parquet.Level
	Name        string    `parquet:"archetype"`
	Share       float64   `parquet:"share"`
	Low         float64   `parquet:"low"`
	High        float64   `parquet:"high"`
	Mined       int32     `parquet:"mined"`
	Builds      []string  `parquet:"builds,list"`
	BuildShares []float64 `parquet:"build_shares,list"`
	// The rest are the level's.
	Viable     float64 `parquet:"viable"`
	ViableLow  float64 `parquet:"viable_low"`
	ViableHigh float64 `parquet:"viable_high"`
}

// matchup is a row of matchups.parquet, which has one for each ordered pair of
// two different archetypes.
type matchup struct {
	parquet.Level
	Name     string `parquet:"archetype"`
	Opponent string `parquet:"opponent"`
	won
	Edge string `parquet:"edge,dict"`
}

// response is a row of responses.parquet.
type response struct {
	parquet.Lineup
	parquet.Level
	Round int32 `parquet:"round"`
	won
	Margin float64 `parquet:"margin"`
}

func (s *Study) putMetas(metas []analysis.Meta, fights int) error {
	var matchups []matchup
	var responses []response
	for _, m := range metas {
		at := parquet.At(m.Level)
		for i, a := range m.Archetypes {
			for j, opponent := range m.Archetypes {
				if i != j {
					won, edge := newWon(m.Matchups[i][j]), string(m.Edge(i, j))
					matchups = append(matchups, matchup{at, a.Name, opponent.Name, won, edge})
				}
			}
		}
		for i, r := range m.Responses {
			lineup := parquet.Describe(s.Game, r.Lineup)
			responses = append(responses, response{lineup, at, int32(i + 1), newWon(r.WinRate), m.Margin})
		}
	}
	return cmp.Or(
		putTable(s, archetypesFile, s.archetypeRows(metas), 0),
		putTable(s, matchupsFile, matchups, 0),
		putTable(s, leaguesFile, s.leagueRows(metas), 0),
		putTable(s, responsesFile, responses, fights),
	)
}

func (s *Study) archetypeRows(metas []analysis.Meta) (rows []archetype) {
	for _, m := range metas {
		for _, a := range m.Archetypes {
			rows = append(rows, s.archetypeRow(parquet.At(m.Level), a, m.Viable))
		}
	}
	return rows
}

func (s *Study) archetypeRow(at parquet.Level, a analysis.Archetype, viable stat.Estimate) archetype {
	row := archetype{
		Lineup: parquet.Describe(s.Game, a.Builds[0].Lineup), Level: at, Name: a.Name, Mined: int32(a.Mined),
		Share: a.Share.Value, Low: a.Share.Low, High: a.Share.High,
		Viable: viable.Value, ViableLow: viable.Low, ViableHigh: viable.High,
	}
	for _, build := range a.Builds {
		row.Builds = append(row.Builds, s.Game.Format(build.Lineup))
		row.BuildShares = append(row.BuildShares, build.Share)
	}
	return row
}

// decodeArchetypes returns metas that lack their matchups and responses.
func decodeArchetypes(g *game.Game, data []byte) (metas []analysis.Meta, err error) {
	rows, err := parquet.Read[archetype](data)
	for i, r := range rows {
		if len(r.Builds) == 0 || len(r.Builds) != len(r.BuildShares) {
			return nil, fmt.Errorf("row %d: there are %d builds and %d shares", i+1, len(r.Builds), len(r.BuildShares))
		}
		a := analysis.Archetype{Name: r.Name, Mined: int(r.Mined)}
		a.Share = stat.Estimate{Value: r.Share, Low: r.Low, High: r.High}
		for j, text := range r.Builds {
			lineup, err := g.ParseLineup(text)
			if err != nil {
				return nil, fmt.Errorf("row %d: %w", i+1, err)
			}
			a.Builds = append(a.Builds, game.Build{Lineup: lineup, Share: r.BuildShares[j]})
		}
		if i == 0 || r.Level != rows[i-1].Level {
			viable := stat.Estimate{Value: r.Viable, Low: r.ViableLow, High: r.ViableHigh}
			metas = append(metas, analysis.Meta{Level: r.OfGame(), Viable: viable})
		}
		last := &metas[len(metas)-1]
		last.Archetypes = append(last.Archetypes, a)
	}
	return metas, err
}

// partialMetas are those that decodeArchetypes returns.
type partialMetas []analysis.Meta

// withMatchups fills in their matchups, from rows in the order of putMetas.
func (metas partialMetas) withMatchups(_ *game.Game, data []byte) ([]analysis.Meta, error) {
	rows, err := parquet.Read[matchup](data)
	if err != nil {
		return nil, err
	}
	for at := range metas {
		m := &metas[at]
		for i, a := range m.Archetypes {
			rates := slices.Repeat([]analysis.WinRate{{Rate: 0.5}}, len(m.Archetypes))
			for j, opponent := range m.Archetypes {
				if i == j {
					continue
				}
				if len(rows) == 0 || rows[0].Name != a.Name || rows[0].Opponent != opponent.Name {
					return nil, fmt.Errorf("the matchup of %s against %s at %d gold is missing",
						a.Name, opponent.Name, m.Level.Gold)
				}
				rates[j], rows = rows[0].winRate(), rows[1:]
			}
			m.Matchups = append(m.Matchups, rates)
		}
	}
	return metas, nil
}

func (metas partialMetas) withResponses(g *game.Game, data []byte) ([]analysis.Meta, error) {
	rows, err := parquet.Read[response](data)
	if err != nil {
		return nil, err
	}
	for i, r := range rows {
		lineup, err := g.ParseLineup(r.Text)
		if err != nil {
			return nil, fmt.Errorf("row %d: %w", i+1, err)
		}
		if m := analysis.MetaAt(metas, r.OfGame()); m != nil {
			m.Responses = append(m.Responses, analysis.Counter{Lineup: lineup, WinRate: r.winRate()})
			m.Margin = r.Margin
		}
	}
	if slices.ContainsFunc(metas, func(m analysis.Meta) bool { return m.Responses == nil }) {
		return nil, errors.New("a level has no best response")
	}
	return metas, nil
}
