// Package expect holds a designer's intent as tests: it reads a file of expectations,
// and fights until each is settled.
package expect

import (
	"math"
	"strings"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/textfile"
	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/format/yamltree"
	"github.com/lineuplab/muster/internal/gamefile"
)

// Limits on a file.
const (
	format          = 1
	maxBytes        = 1 << 20
	maxExpectations = 1000
)

type file struct {
	Place  fault.Place `json:"-"`
	Expect []entry     `json:"expect"`
}

// entry names some fights, and ranges for one or more of their measures.
type entry struct {
	Place   fault.Place   `json:"-"`
	Name    string        `json:"name"`
	Lineup  gamefile.Word `json:"lineup"`
	Against gamefile.Word `json:"against"`
	Level   *int          `json:"level"`
	Piece   gamefile.Word `json:"piece"`

	Wins         *Range `json:"wins"`
	Seconds      *Range `json:"seconds"`
	TimedOut     *Range `json:"timed_out"`
	CastsIn      *Range `json:"casts_in"`
	FirstCast    *Range `json:"first_cast"`
	SecondsAlive *Range `json:"seconds_alive"`
	DamageShare  *Range `json:"damage_share"`
}

// Range is where a figure should lie. An end that is left open is infinite.
type Range struct {
	Least, Most float64
	place       fault.Place
}

// UnmarshalNode reads 55%..70%, 80%.. or ..35.
func (r *Range) UnmarshalNode(node *yamltree.Node, problems *fault.List) {
	*r = Range{math.Inf(-1), math.Inf(1), node.Place}
	least, most, isRange := strings.Cut(node.Text, "..")
	least, most = strings.TrimSpace(least), strings.TrimSpace(most)
	if node.Kind != yamltree.Scalar || !isRange || least+most == "" {
		problems.Add(node.Place, "write a range, such as 55%%..70%%, 80%%.. or ..35")
		return
	}
	if strings.HasSuffix(most, "%") && least != "" && !strings.HasSuffix(least, "%") {
		least += "%" // As in 55..70%.
	}
	read := func(text string, end *float64) {
		if number, ok := yamltree.ParseNumber(text); ok && number >= 0 {
			*end = number
		} else if text != "" {
			problems.Add(node.Place, "%.40q is not a number from 0 up", text)
		}
	}
	read(least, &r.Least)
	read(most, &r.Most)
	if r.Least > r.Most {
		problems.Add(node.Place, "the range %.40s runs backwards", node.Text)
	}
}

// File is a file of expectations, which any version of a game may be held to.
type File struct{ Path, Text string }

// Open reads one.
func Open(path string) (File, error) {
	text, err := textfile.Read(path, maxBytes)
	return File{path, string(text)}, err
}

// For returns the file's expectations of a game, or all that is wrong with it.
func (source File) For(g *game.Game) (all []*Expectation, err error) {
	problems := &fault.List{File: source.Path}
	root := yamltree.Parse([]byte(source.Text), problems)
	if problems.Len() == 0 {
		root.TakeFormat(format, problems)
	}
	if problems.Len() > 0 {
		return nil, problems.Err()
	}
	var f file
	yamltree.Decode(root, &f, problems)
	if problems.Len() == 0 && len(f.Expect) == 0 || len(f.Expect) > maxExpectations {
		problems.Add(f.Place, `list from 1 to %s expectations under "expect"`, words.Count(maxExpectations))
		return nil, problems.Err()
	}
	for i := range f.Expect {
		all = append(all, f.Expect[i].resolve(g, problems))
	}
	return all, problems.Err()
}

func (e *entry) resolve(g *game.Game, problems *fault.List) *Expectation {
	x, before := &Expectation{Name: e.Name, Line: e.Place.Line}, problems.Len()
	lineup := func(text gamefile.Word) *game.Lineup {
		l, err := g.ParseLineup(text.Text)
		if !text.Given() {
			return nil
		} else if err != nil {
			problems.Add(text.Place, "%v", err)
		}
		return &l
	}
	x.lineup, x.against = lineup(e.Lineup), lineup(e.Against)
	switch both := x.lineup != nil && x.against != nil; {
	case e.Level != nil && both:
		problems.Add(e.Place, "with both lineup and against, level would choose no board; leave it out")
	case e.Level != nil && (*e.Level < 1 || *e.Level > g.TeamSize):
		problems.Add(e.Place, "levels run from 1 to %d, not %d", g.TeamSize, *e.Level)
	case e.Level != nil:
		x.level = *e.Level
	case !both:
		problems.Add(e.Place, "say which fights are meant: give lineup and against, or a level")
	}
	if e.Piece.Given() {
		piece, err := g.FindPiece(e.Piece.Text)
		x.piece = &piece
		if err != nil {
			problems.Add(e.Piece.Place, "%v", err)
		} else if x.lineup != nil && problems.Len() == before && !x.lineup.Has(piece) {
			problems.Add(e.Piece.Place, "%s is not in the lineup", e.Piece.Text)
		} else if slots := g.Pieces[piece].Slots(); x.lineup == nil && x.level > 0 && slots > x.level {
			problems.Add(e.Piece.Place, "%s fills %d slots, more than level %d has", e.Piece.Text, slots, x.level)
		}
	}
	e.resolveChecks(x, problems)
	if x.Name == "" && problems.Len() == 0 {
		x.Name = x.describe(g)
	}
	return x
}

func (e *entry) resolveChecks(x *Expectation, problems *fault.List) {
	for measure, wanted := range [len(measures)]*Range{
		wins: e.Wins, seconds: e.Seconds, timedOut: e.TimedOut,
		castsIn: e.CastsIn, firstCast: e.FirstCast, secondsAlive: e.SecondsAlive, damageShare: e.DamageShare,
	} {
		if wanted == nil {
			continue
		}
		m := &measures[measure]
		if m.IsShare && (wanted.Least > 1 || wanted.Most > 1 && !math.IsInf(wanted.Most, 1)) {
			problems.Add(wanted.place, "%s is a share, so write it as in 55%%..70%%", m.Name)
		} else if m.ofUnit != nil && x.piece == nil {
			problems.Add(wanted.place, "%s is of a piece; name it with piece", m.Name)
		}
		x.Checks = append(x.Checks, &Check{Measure: m, Range: *wanted})
	}
	if x.Checks == nil {
		problems.Add(e.Place, "this expects nothing: give a range for wins, seconds, casts_in or the like")
	}
}
