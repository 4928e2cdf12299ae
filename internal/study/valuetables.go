package study

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/parquet"
	"github.com/lineuplab/muster/internal/stat"
)

const (
	valuesFile  = "values.parquet"
	holdersFile = "holders.parquet"
	stallsFile  = "stalls.parquet"
)

// named holds the columns that name a part.
type named struct {
	Kind string `parquet:"kind,dict"`
	Name string `parquet:"name"`
	Step int32  `parquet:"step"`
}

func nameOf(g *game.Game, p analysis.Part) named {
	return named{string(p.Kind), p.Subject.Name(g), int32(p.Step)}
}

func (n named) part(g *game.Game) (analysis.Part, error) {
	subject, err := analysis.FindSubject(g, analysis.Kind(n.Kind), n.Name)
	return analysis.Part{Subject: subject, Step: int(n.Step)}, err
}

// value is a row of values.parquet. That of a whole piece or trait has a step of
// zero, and is followed by those of its stars or tiers.
type value struct {
	named
	Gain        float64  `parquet:"gain"`
	GainError   float64  `parquet:"gain_error"`
	Pairs       int32    `parquet:"pairs"`
	Ban         float64  `parquet:"ban"`
	Excess      float64  `parquet:"excess"`
	ExcessError float64  `parquet:"excess_error"`
	Fielded     *float64 `parquet:"fielded,optional"`
	TimedOut    *float64 `parquet:"timed_out,optional"`
	byPhase
	Lineup   string  `parquet:"lineup"`
	Replaced string  `parquet:"replaced"`
	Seed     int64   `parquet:"seed"`
	Fights   int32   `parquet:"fights"`
	WinRate  float64 `parquet:"win_rate"`
}

// byPhase holds the columns of the excess in each phase.
type byPhase struct {
	Early       *float64 `parquet:"early,optional"`
	EarlyError  *float64 `parquet:"early_error,optional"`
	Middle      *float64 `parquet:"middle,optional"`
	MiddleError *float64 `parquet:"middle_error,optional"`
	Late        *float64 `parquet:"late,optional"`
	LateError   *float64 `parquet:"late_error,optional"`
}

// columns returns the value's and the error's of each phase.
func (p *byPhase) columns() [analysis.Phases][2]**float64 {
	return [...][2]**float64{{&p.Early, &p.EarlyError}, {&p.Middle, &p.MiddleError}, {&p.Late, &p.LateError}}
}

// holder is a row of holders.parquet.
type holder struct {
	Item      string  `parquet:"item"`
	Piece     string  `parquet:"piece"`
	Gain      float64 `parquet:"gain"`
	GainError float64 `parquet:"gain_error"`
}

// stall is a row of stalls.parquet.
type stall struct {
	parquet.Level
	Fights   int32 `parquet:"fights"`
	TimedOut int32 `parquet:"timed_out"`
}

func (s *Study) putAppraisal(appraisal *analysis.Appraisal, fights int) error {
	var holders []holder
	for _, a := range appraisal.Assessments {
		for _, h := range a.Holders {
			holders = append(holders, holder{a.Name(s.Game), s.Game.Pieces[h.Piece].Name, h.Gain.Value, h.Gain.Error})
		}
	}
	var stalls []stall
	for _, st := range appraisal.Stalls {
		stalls = append(stalls, stall{parquet.At(st.Level), int32(st.Fights), int32(st.TimedOut)})
	}
	return cmp.Or(
		putTable(s, holdersFile, holders, 0),
		putTable(s, stallsFile, stalls, 0),
		putTable(s, valuesFile, valueRows(s.Game, appraisal.Assessments), fights),
	)
}

func valueRows(g *game.Game, assessments []analysis.Assessment) (rows []value) {
	row := func(w analysis.Worth) value {
		return value{
			named: nameOf(g, w.Part), Gain: w.Gain.Value, GainError: w.Gain.Error, Pairs: int32(w.Pairs),
			Ban: w.Ban, Excess: w.Excess.Value, ExcessError: w.Excess.Error, Fielded: w.Fielded,
		}
	}
	for _, a := range assessments {
		whole, e := row(a.Worth), a.Evidence
		whole.TimedOut = &a.TimedOut
		for phase, columns := range whole.columns() {
			if excess := a.Phases[phase]; excess != nil {
				*columns[0], *columns[1] = &excess.Value, &excess.Error
			}
		}
		if e.Fights > 0 {
			whole.Lineup, whole.Replaced = g.Format(e.Lineup), g.Format(e.Replaced)
			whole.Seed, whole.Fights, whole.WinRate = int64(e.Seed), int32(e.Fights), e.WinRate
		}
		rows = append(rows, whole)
		for _, step := range a.Steps {
			rows = append(rows, row(step))
		}
	}
	return rows
}

// Appraisal returns what the study measured. It has no assessments if the budget left them out.
func (s *Study) Appraisal() (*analysis.Appraisal, error) {
	assessments, errValues := read(s, valuesFile, decodeValues)
	holders, errHolders := readTable[holder](s, holdersFile)
	stalls, errStalls := readTable[stall](s, stallsFile)
	if err := cmp.Or(errValues, errHolders, errStalls); err != nil {
		return nil, err
	}
	appraisal := &analysis.Appraisal{Assessments: assessments}
	for _, row := range stalls {
		st := analysis.Stall{Level: row.OfGame(), Fights: int(row.Fights), TimedOut: int(row.TimedOut)}
		appraisal.Stalls = append(appraisal.Stalls, st)
	}
	for _, row := range holders {
		item, errItem := analysis.FindSubject(s.Game, analysis.Item, row.Item)
		piece, errPiece := s.Game.FindPiece(row.Piece)
		if err := cmp.Or(errItem, errPiece); err != nil {
			return nil, fault.Inputf("%s: %w", s.Folder.Path(holdersFile), err)
		}
		if at := slices.IndexFunc(assessments, func(a analysis.Assessment) bool { return a.Subject == item }); at >= 0 {
			h := analysis.Holder{Piece: piece, Gain: stat.Measure{Value: row.Gain, Error: row.GainError}}
			assessments[at].Holders = append(assessments[at].Holders, h)
		}
	}
	return appraisal, nil
}

func decodeValues(g *game.Game, data []byte) (assessments []analysis.Assessment, err error) {
	rows, err := parquet.Read[value](data)
	for i, r := range rows {
		a, err := r.assessment(g)
		if err != nil {
			return nil, fmt.Errorf("row %d: %w", i+1, err)
		}
		last := len(assessments) - 1
		if last >= 0 && assessments[last].Subject == a.Subject && a.Kind != analysis.Star {
			assessments[last].Steps = append(assessments[last].Steps, a.Worth)
		} else {
			assessments = append(assessments, a)
		}
	}
	return assessments, err
}

func (r value) assessment(g *game.Game) (a analysis.Assessment, err error) {
	a.Pairs, a.Ban, a.Fielded, a.TimedOut = int(r.Pairs), r.Ban, r.Fielded, *cmp.Or(r.TimedOut, new(0.0))
	a.Gain = stat.Measure{Value: r.Gain, Error: r.GainError}
	a.Excess = stat.Measure{Value: r.Excess, Error: r.ExcessError}
	for phase, columns := range r.columns() {
		if value, spread := *columns[0], *columns[1]; value != nil && spread != nil {
			a.Phases[phase] = &stat.Measure{Value: *value, Error: *spread}
		}
	}
	if a.Part, err = r.part(g); err != nil || r.Fights == 0 {
		return a, err
	}
	a.Evidence = analysis.Evidence{Seed: uint64(r.Seed), Fights: int(r.Fights), WinRate: r.WinRate}
	if a.Evidence.Lineup, err = g.ParseLineup(r.Lineup); err == nil {
		a.Evidence.Replaced, err = g.ParseLineup(r.Replaced)
	}
	return a, err
}
