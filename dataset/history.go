package dataset

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/boards"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/riot"
)

// History is the final boards of real matches.
type History struct {
	// Matches counts the file's distinct matches, even those with no board left.
	Matches int
	// Boards holds the boards of each match together, in the order of the matches.
	Boards []Board
	// Unknown counts the boards left out for units that the game lacks.
	Unknown int
	// Empty counts the boards left out for having no piece.
	Empty int
	// Notes says, in sentences, what in the file could not be used.
	Notes []string
}

// Board is what one player fielded at the end of a match, and how they did.
type Board struct {
	Lineup game.Lineup
	// Match numbers the matches from 0, in the order of the file.
	Match int
	// Placement is 1 for the winner, and 0 if the file does not say.
	Placement int
	// Round is the round in which the player was knocked out or the match ended,
	// and 0 if the file does not say. It all but gives the placement away, so
	// it must never reach a model.
	Round int
}

// Lineups returns the boards' lineups. A nil history has none.
func (h *History) Lineups() []game.Lineup {
	if h == nil {
		return nil
	}
	lineups := make([]game.Lineup, len(h.Boards))
	for i := range h.Boards {
		lineups[i] = h.Boards[i].Lineup
	}
	return lineups
}

// ReadHistory reads matches in Riot's match-v1 format: JSON or JSON lines,
// gzipped or not. A board's surplus is whatever its own trait counts have over
// those of its units and emblems. What g cannot field is trimmed or left out,
// and counted in Notes.
func ReadHistory(ctx context.Context, g *game.Game, path string) (*History, error) {
	b := historyBuilder{fielder: boards.NewFielder(g, boards.Tolerant), seen: map[string]bool{}}
	if err := riot.Read(ctx, path, b.addRiot); err != nil {
		return nil, err
	}
	if b.repeated > 0 {
		b.Notes = append(b.Notes, fmt.Sprintf("Repeated matches left out: %d.", b.repeated))
	}
	b.Notes = append(b.Notes, b.fielder.Notes("boards")...)
	if len(b.Boards) == 0 {
		return nil, fault.Inputf("%s has no board that %s can field. %s", path, g.Name, strings.Join(b.Notes, " "))
	}
	return &b.History, nil
}

type historyBuilder struct {
	History
	fielder  *boards.Fielder
	seen     map[string]bool // By match id.
	repeated int
}

// add adds a board to the latest match.
func (b *historyBuilder) add(written boards.Written, placement, round int) {
	switch lineup, err := b.fielder.Field(written); {
	case errors.Is(err, boards.ErrEmpty):
		b.Empty++
	case err != nil:
		b.Unknown++
	default:
		b.Boards = append(b.Boards, Board{lineup, b.Matches - 1, placement, round})
	}
}

func (b *historyBuilder) addRiot(match *riot.Match) {
	if id := match.Metadata.MatchID; b.seen[id] {
		b.repeated++
		return
	} else if id != "" {
		b.seen[id] = true
	}
	b.Matches++
	for _, player := range match.Info.Participants {
		written := boards.Written{Units: make([]boards.Unit, len(player.Units)), Totals: make([]boards.Count, len(player.Traits))}
		for i, unit := range player.Units {
			written.Units[i] = boards.Unit{Name: unit.CharacterID, Star: int(unit.Tier), Items: unit.Held()}
		}
		for i, trait := range player.Traits {
			written.Totals[i] = boards.Count{Trait: trait.Name, Count: int(trait.NumUnits)}
		}
		b.add(written, int(player.Placement), int(player.LastRound))
	}
}
