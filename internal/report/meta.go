package report

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/study/findings"
)

// The page shows matrixSize archetypes in a matrix, which then fits a phone, and
// cyclesShown cycles. The CSV tables and the JSON have them all.
const (
	matrixSize  = 10
	cyclesShown = 3
)

// MetaLevel is a level's meta, worded.
type MetaLevel struct {
	*analysis.Meta
	// Rare says that hardly anyone reaches the level.
	Rare bool
	// Rows are those of the matrix.
	Rows []matrixRow
}

type matrixRow struct {
	analysis.Archetype
	Topic  findings.Topic
	Letter string
	Cells  []matrixCell
	// CounteredBy lists its hard counters.
	CounteredBy text
}

type matrixCell struct {
	analysis.WinRate
	Edge analysis.Edge
}

// Whole writes the win rate in whole points.
func (c matrixCell) Whole() string { return fmt.Sprintf("%.0f", 100*c.Rate) }

// Range writes its interval in whole points, rounded outwards.
func (c matrixCell) Range() string {
	e := c.Estimate()
	return fmt.Sprintf("%.0f–%.0f", math.Floor(100*e.Low), math.Ceil(100*e.High))
}

// MetaLevels returns the meta of each level, worded.
func (f Study) MetaLevels() []MetaLevel {
	levels := make([]MetaLevel, len(f.Metas))
	for at := range f.Metas {
		m := &f.Metas[at]
		levels[at].Meta, levels[at].Rare = m, f.StandingAt(m.Level).Rare()
		shown := min(matrixSize, len(m.Archetypes))
		for i, a := range m.Archetypes[:shown] {
			row := matrixRow{
				Archetype: a, Topic: findings.ArchetypeTopic(m.Level, a.Name), Letter: string(rune('A' + i)),
			}
			for j := range shown {
				row.Cells = append(row.Cells, matrixCell{m.Matchups[i][j], m.Edge(i, j)})
			}
			row.CounteredBy = findings.Join(", ", levels[at].names(m.HardCounters(i))...)
			levels[at].Rows = append(levels[at].Rows, row)
		}
	}
	return levels
}

// names returns those of some of the archetypes.
func (m MetaLevel) names(indexes []int) (names []text) {
	for _, name := range m.Names(indexes) {
		names = append(names, findings.ArchetypeTopic(m.Level, name).Text())
	}
	return names
}

// Ranged is a figure and its interval, if it has one, written out.
type Ranged struct{ Value, Range string }

func (r Ranged) String() string {
	if r.Range == "" {
		return r.Value
	}
	return r.Value + " (" + r.Range + ")"
}

// ranged writes a figure of the equilibrium, which has no interval once the check has beaten it.
func (m MetaLevel) ranged(value, interval string) Ranged {
	if !m.Settled() {
		interval = ""
	}
	return Ranged{value, interval}
}

// Share writes that of an archetype.
func (m MetaLevel) Share(archetype int) Ranged {
	e := m.Archetypes[archetype].Share
	return m.ranged(words.Percent(e.Value), fmt.Sprintf("%.0f–%.0f%%", 100*e.Low, 100*e.High))
}

// Effective writes the effective number of viable archetypes.
func (m MetaLevel) Effective() Ranged {
	return m.ranged(fmt.Sprintf("%.1f", m.Viable.Value), fmt.Sprintf("%.1f–%.1f", m.Viable.Low, m.Viable.High))
}

// Gain writes how far above a half the challenger wins, in points.
func (m MetaLevel) Gain() Ranged {
	return pointsText(m.GainLeft())
}

// CycleTexts writes the first few cycles, each back to where it began.
func (m MetaLevel) CycleTexts() (texts []findings.Text) {
	cycles := m.Cycles()
	for _, cycle := range cycles[:min(cyclesShown, len(cycles))] {
		names := m.names(cycle)
		beaten := findings.Join(", which beats ", append(names[1:], names[0])...)
		texts = append(texts, say("{} beats {}", names[0], beaten))
	}
	return texts
}

// Rest says what the matrix leaves out, if anything.
func (m MetaLevel) Rest() string {
	rest, played := m.Archetypes[len(m.Rows):], 0.0
	for _, a := range rest {
		played += a.Share.Value
	}
	if len(rest) == 0 {
		return ""
	}
	return fmt.Sprintf("Archetypes not shown: %d, with %s of play. They are in the index, and in archetypes.csv.",
		len(rest), words.Percent(played))
}

// MetaSentence says where the meta withstood its check. There must be a meta.
func (f Study) MetaSentence() string {
	margin := strconv.FormatFloat(100*f.Metas[0].Margin, 'g', 3, 64)
	open := slices.DeleteFunc(slices.Clone(f.Metas), func(m analysis.Meta) bool { return m.Settled() })
	if len(open) == 0 {
		return "At every level, the check found no lineup that gains more than " + margin +
			" points against the shares."
	}
	golds := make([]string, len(open))
	for i, m := range open {
		golds[i] = words.Count(m.Level.Gold)
	}
	return fmt.Sprintf("At %s gold, the check beat the meta: it found a lineup that gains more than %s points. "+
		"Those shares are provisional, and have no intervals.", strings.Join(golds, ", "), margin)
}
