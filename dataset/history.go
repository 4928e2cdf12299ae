package dataset

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/lineuplab/muster/dataset/internal/boards"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
)

// History is the final boards of real matches.
type History struct {
	// Matches counts the distinct matches that were kept, even those with no board left.
	Matches int
	// Boards holds the boards of each match together, in the order of the matches.
	Boards []Board
	// Unknown counts the boards left out for units that the game lacks.
	Unknown int
	// Empty counts the boards left out for having no piece.
	Empty int
	// Bots counts the Boards that the file marks as played by a bot.
	Bots int
	// Notes says, in sentences, what in the file could not be used.
	Notes []string
	// Reading says, in sentences, how the file was read, with the counts and one
	// board. It is for whoever gave the file to check, and Write does not store it.
	Reading string
}

// Board is what one player fielded at the end of a match, and how they did.
type Board struct {
	Lineup game.Lineup
	// Match numbers the matches from 0, in the order of the file. A board that
	// the file gives no match id is a match of its own, with no placement.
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

// Account returns all that there is to tell of the file: the Reading, if any, and the Notes.
func (h *History) Account() []string {
	if h.Reading == "" {
		return slices.Clone(h.Notes)
	}
	return slices.Concat([]string{h.Reading}, h.Notes)
}

// ReadHistory reads matches in Riot's match-v1 format or in a match table, as
// docs/matches.md describes them, from a file or from a folder of files. The
// content tells the format, and any file may be gzipped. A board's surplus is
// whatever its own trait counts have over those of its units, emblems and augments.
// What options does not choose, or g cannot field, is left out and counted in Notes.
func ReadHistory(ctx context.Context, g *game.Game, path string, options HistoryOptions) (*History, error) {
	b := historyBuilder{fielder: boards.NewFielder(g, boards.Tolerant)}
	reading, err := boards.ReadMatches(ctx, b.fielder, path, boards.MatchOptions(options), b.add)
	if err != nil {
		return nil, err
	}
	b.Notes = append(b.Notes, reading.Notes...)
	if b.unplaced > 0 {
		b.Notes = append(b.Notes,
			fmt.Sprintf("Boards whose placement is blank or 0, though 1 is the best: %d.", b.unplaced))
	}
	b.Notes = append(b.Notes, b.fielder.Notes("boards")...)
	if len(b.Boards) == 0 {
		return nil, fault.Inputf("%s has no board that %s can field. %s", path, g.Name, strings.Join(b.Notes, " "))
	}
	first, placed := b.Boards[0], ""
	if first.Placement > 0 {
		placed = fmt.Sprintf(", in place %d,", first.Placement)
	}
	b.Reading = fmt.Sprintf("Read as %s. Matches: %d. Boards: %d. The first%s is %s.",
		reading.Form, b.Matches, len(b.Boards), placed, g.Format(first.Lineup))
	return &b.History, nil
}

type historyBuilder struct {
	History
	fielder  *boards.Fielder
	unplaced int // Boards with no placement, in matches where another has one.
}

func (b *historyBuilder) add(match []boards.Played) {
	placed := slices.ContainsFunc(match, func(p boards.Played) bool { return p.Placement > 0 })
	for _, played := range match {
		switch lineup, err := b.fielder.Field(played.Written); {
		case errors.Is(err, boards.ErrEmpty):
			b.Empty++
		case err != nil:
			b.Unknown++
		default:
			b.Boards = append(b.Boards, Board{lineup, b.Matches, played.Placement, played.Round})
			if played.Bot {
				b.Bots++
			}
			if placed && played.Placement == 0 {
				b.unplaced++
			}
		}
	}
	b.Matches++
}
