package wire

import (
	"cmp"
	"slices"

	"github.com/lineuplab/muster/internal/lobby"
)

// Lobby is a series of whole matches.
type Lobby struct {
	Lobbies int        `json:"lobbies"`
	Players int        `json:"players"`
	Seat    lobby.Kind `json:"seat"`
	// These are the first seat's.
	Placing
	Bots   []botResult `json:"bots"`
	Fights int         `json:"fights"`
	Rounds float64     `json:"mean_rounds"`
	Pieces []Played    `json:"pieces"`
	Traits []Played    `json:"traits"`
	File   string      `json:"file,omitempty"`
}

// Placing is how some seats did.
type Placing struct {
	Placement float64 `json:"mean_placement"`
	Low       float64 `json:"low"`
	High      float64 `json:"high"`
	First     float64 `json:"first"`
	TopHalf   float64 `json:"top_half"`
}

type botResult struct {
	Kind lobby.Kind `json:"kind"`
	Placing
}

// Played is the share of final boards that hold a piece or trait.
type Played struct {
	Name  string  `json:"name"`
	Usage float64 `json:"usage"`
}

func newPlacing(s lobby.Standing, players int) Placing {
	e := s.Placement.Estimate().Within(1, float64(players))
	return Placing{e.Value, e.Low, e.High, s.First, s.TopHalf}
}

// NewLobby sums up the records of a series.
func NewLobby(series *lobby.Series, records []lobby.Record) Lobby {
	g := series.Game
	r := Lobby{Lobbies: len(records), Players: g.Lobby.Players, Seat: records[0].Kinds[0], Traits: []Played{}}
	r.Placing = newPlacing(lobby.Stand(records, lobby.FirstSeat), r.Players)
	for _, kind := range series.Others {
		s := lobby.Stand(records, func(seat int, other lobby.Kind) bool { return seat > 0 && other == kind })
		if s.Seats > 0 {
			r.Bots = append(r.Bots, botResult{kind, newPlacing(s, r.Players)})
		}
	}
	for _, record := range records {
		r.Fights, r.Rounds = r.Fights+record.Fights, r.Rounds+float64(record.Rounds)/float64(len(records))
	}
	pieces, traits := lobby.Usage(g, records)
	for id, usage := range pieces {
		r.Pieces = append(r.Pieces, Played{g.Pieces[id].Name, usage})
	}
	for id, usage := range traits {
		r.Traits = append(r.Traits, Played{g.Traits[id].Name, usage})
	}
	for _, list := range [][]Played{r.Pieces, r.Traits} {
		slices.SortStableFunc(list, func(a, b Played) int { return cmp.Compare(b.Usage, a.Usage) })
	}
	return r
}
