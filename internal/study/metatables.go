package study

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/format/parquet"
)

// atLevel holds the columns that say which level a row is of.
type atLevel struct {
	LevelSize int32 `parquet:"level_size"`
	LevelGold int32 `parquet:"level_gold"`
}

func (a atLevel) level() game.Level {
	return game.Level{Size: int(a.LevelSize), Gold: int(a.LevelGold)}
}

// won holds the columns of a simulated win rate.
type won struct {
	WinRate float64 `parquet:"win_rate"`
	Low     float64 `parquet:"low"`
	High    float64 `parquet:"high"`
	Fights  int32   `parquet:"fights"`
}

func newWon(w analysis.WinRate) won {
	low, high := w.Interval()
	return won{w.Rate, low, high, int32(w.Fights)}
}

func (w won) winRate() analysis.WinRate {
	return analysis.WinRate{Rate: w.WinRate, Fights: int(w.Fights)}
}

// archetype is a row of archetypes.parquet. Its lineup is the first of its builds.
type archetype struct {
	parquet.Lineup
	atLevel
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
	atLevel
	Name     string `parquet:"archetype"`
	Opponent string `parquet:"opponent"`
	won
	Edge string `parquet:"edge,dict"`
}

// response is a row of responses.parquet.
type response struct {
	parquet.Lineup
	atLevel
	Round int32 `parquet:"round"`
	won
	Margin float64 `parquet:"margin"`
}

func (s *Study) putMetas(metas []analysis.Meta, fought int) error {
	var archetypes []archetype
	var matchups []matchup
	var responses []response
	for _, m := range metas {
		at := atLevel{int32(m.Level.Size), int32(m.Level.Gold)}
		for i, a := range m.Archetypes {
			archetypes = append(archetypes, s.archetypeRow(at, a, m.Viable))
			for j, opponent := range m.Archetypes {
				if i != j {
					matchups = append(matchups, matchup{at, a.Name, opponent.Name, newWon(m.Matchups[i][j]), string(m.Edge(i, j))})
				}
			}
		}
		for i, r := range m.Responses {
			responses = append(responses, response{parquet.Describe(s.Game, r.Lineup), at, int32(i + 1), newWon(r.WinRate), m.Margin})
		}
	}
	return cmp.Or(
		putTable(s.folder, archetypesFile, archetypes, 0),
		putTable(s.folder, matchupsFile, matchups, 0),
		putTable(s.folder, responsesFile, responses, fought),
	)
}

func (s *Study) archetypeRow(at atLevel, a analysis.Archetype, viable analysis.Estimate) archetype {
	row := archetype{
		Lineup: parquet.Describe(s.Game, a.Builds[0].Lineup), atLevel: at, Name: a.Name, Mined: int32(a.Mined),
		Share: a.Share.Value, Low: a.Share.Low, High: a.Share.High,
		Viable: viable.Value, ViableLow: viable.Low, ViableHigh: viable.High,
	}
	for _, build := range a.Builds {
		row.Builds, row.BuildShares = append(row.Builds, s.Game.Format(build.Lineup)), append(row.BuildShares, build.Share)
	}
	return row
}

// decodeArchetypes returns metas that lack their matchups and responses.
func (s *Study) decodeArchetypes(data []byte) (metas []analysis.Meta, err error) {
	rows, err := parquet.Read[archetype](data)
	for i, r := range rows {
		if len(r.Builds) == 0 || len(r.Builds) != len(r.BuildShares) {
			return nil, fmt.Errorf("row %d: there are %d builds and %d shares", i+1, len(r.Builds), len(r.BuildShares))
		}
		a := analysis.Archetype{Name: r.Name, Mined: int(r.Mined), Share: analysis.Estimate{Value: r.Share, Low: r.Low, High: r.High}}
		for j, text := range r.Builds {
			lineup, err := s.Game.ParseLineup(text)
			if err != nil {
				return nil, fmt.Errorf("row %d: %w", i+1, err)
			}
			a.Builds = append(a.Builds, analysis.Build{Lineup: lineup, Share: r.BuildShares[j]})
		}
		if i == 0 || r.atLevel != rows[i-1].atLevel {
			metas = append(metas, analysis.Meta{Level: r.level(), Viable: analysis.Estimate{Value: r.Viable, Low: r.ViableLow, High: r.ViableHigh}})
		}
		last := &metas[len(metas)-1]
		last.Archetypes = append(last.Archetypes, a)
	}
	return metas, err
}

// addMatchups fills in the metas' matchups, from rows in the order of putMetas.
func addMatchups(metas []analysis.Meta, data []byte) error {
	rows, err := parquet.Read[matchup](data)
	if err != nil {
		return err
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
					return fmt.Errorf("the matchup of %s against %s at %d gold is missing", a.Name, opponent.Name, m.Level.Gold)
				}
				rates[j], rows = rows[0].winRate(), rows[1:]
			}
			m.Matchups = append(m.Matchups, rates)
		}
	}
	return nil
}

func (s *Study) addResponses(metas []analysis.Meta, data []byte) error {
	rows, err := parquet.Read[response](data)
	if err != nil {
		return err
	}
	for i, r := range rows {
		lineup, err := s.Game.ParseLineup(r.Text)
		if err != nil {
			return fmt.Errorf("row %d: %w", i+1, err)
		}
		if at := slices.IndexFunc(metas, func(m analysis.Meta) bool { return m.Level == r.level() }); at >= 0 {
			metas[at].Responses = append(metas[at].Responses, analysis.Counter{Lineup: lineup, WinRate: r.winRate()})
			metas[at].Margin = r.Margin
		}
	}
	if slices.ContainsFunc(metas, func(m analysis.Meta) bool { return m.Responses == nil }) {
		return errors.New("a level has no best response")
	}
	return nil
}
