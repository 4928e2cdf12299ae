package dataset

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/boards"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/riot"
	"github.com/lineuplab/muster/internal/textfile"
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
	// Bots counts the Boards that the file marks as played by a bot.
	Bots int
	// Notes says, in sentences, what in the file could not be used.
	Notes []string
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

// ReadHistory reads matches in Riot's match-v1 format, or a match table in any
// of the layouts of docs/matches.md. The content tells which, and either may be
// gzipped. A board's surplus is whatever its own trait counts have over those
// of its units and emblems. What g cannot field is trimmed or left out, and
// counted in Notes.
func ReadHistory(ctx context.Context, g *game.Game, path string, options HistoryOptions) (*History, error) {
	file, err := textfile.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	// Closing the file ends a read that is waiting on a pipe, too.
	defer context.AfterFunc(ctx, func() { file.Close() })()

	b := historyBuilder{fielder: boards.NewFielder(g, boards.Tolerant), seen: map[string]bool{}}
	if err := b.read(ctx, path, file); err != nil || ctx.Err() != nil {
		return nil, cmp.Or(ctx.Err(), err)
	}
	b.writeNotes()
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
	unplaced int // Boards with no placement, in matches where another has one.
}

func (b *historyBuilder) read(ctx context.Context, name string, file io.Reader) error {
	const headBytes = 64 << 10
	buffered := bufio.NewReaderSize(file, headBytes)
	if head, _ := buffered.Peek(headBytes); riot.IsJSON(head) { // A shorter file is all head.
		return riot.Read(name, buffered, b.addRiot)
	}
	content, err := boards.Load(name, buffered)
	if err != nil {
		return err
	}
	table, err := boards.ReadMatches(ctx, b.fielder, content, b.add)
	b.repeated, b.Notes = table.Repeated, table.Notes
	return err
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

func (b *historyBuilder) addRiot(match *riot.Match) {
	if id := match.Metadata.MatchID; b.seen[id] {
		b.repeated++
		return
	} else if id != "" {
		b.seen[id] = true
	}
	played := make([]boards.Played, len(match.Info.Participants))
	for i, player := range match.Info.Participants {
		written := boards.Written{Units: make([]boards.Unit, len(player.Units)), Totals: make([]boards.Count, len(player.Traits))}
		for i, unit := range player.Units {
			written.Units[i] = boards.Unit{Name: unit.CharacterID, Star: int(unit.Tier), Items: unit.Held()}
		}
		for i, trait := range player.Traits {
			written.Totals[i] = boards.Count{Trait: trait.Name, Count: int(trait.NumUnits)}
		}
		played[i] = boards.Played{Written: written, Placement: int(player.Placement), Round: int(player.LastRound)}
	}
	b.add(played)
}

func (b *historyBuilder) writeNotes() {
	if b.repeated > 0 {
		b.Notes = append(b.Notes, fmt.Sprintf("Repeated matches left out: %d.", b.repeated))
	}
	if b.unplaced > 0 {
		b.Notes = append(b.Notes, fmt.Sprintf("Boards whose placement is blank or 0, though 1 is the best: %d.", b.unplaced))
	}
	b.Notes = append(b.Notes, b.fielder.Notes("boards")...)
}
