package dataset

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/riot"
)

// History is the final boards of real matches.
type History struct {
	Matches int
	Boards  []game.Lineup
	// Notes says, in sentences, what in the file could not be used.
	Notes []string
}

// ReadHistory reads matches in Riot's match-v1 format: JSON or JSON lines,
// gzipped or not. A board's surplus is whatever its own trait counts have over
// its units'. A repeated match, an empty board, or a board that g cannot field
// is left out and counted in Notes.
func ReadHistory(ctx context.Context, g *game.Game, path string) (*History, error) {
	reader := historyReader{game: g, seen: map[string]bool{}, unknownUnits: map[string]int{}, unknownTraits: map[string]int{}}
	if err := riot.Read(ctx, path, reader.add); err != nil {
		return nil, err
	}
	reader.writeNotes()
	if len(reader.Boards) == 0 {
		return nil, fault.Inputf("%s has no board that %s can field. %s", path, g.Name, strings.Join(reader.Notes, " "))
	}
	return &reader.History, nil
}

type historyReader struct {
	History
	game                                 *game.Game
	seen                                 map[string]bool
	repeated, empty, strangers, refusals int
	unknownUnits, unknownTraits          map[string]int
	firstRefusal                         error
}

func (r *historyReader) add(match *riot.Match) {
	if id := match.Metadata.MatchID; r.seen[id] {
		r.repeated++
		return
	} else if id != "" {
		r.seen[id] = true
	}
	r.Matches++
	for _, player := range match.Info.Participants {
		board, known := r.units(player)
		switch err := r.game.Check(board); {
		case !known:
			r.strangers++
		case len(board.Units) == 0:
			r.empty++
		case err != nil:
			r.refusals, r.firstRefusal = r.refusals+1, cmp.Or(r.firstRefusal, err)
		default:
			board.Surplus = r.surplus(board, player)
			board.Sort()
			r.Boards = append(r.Boards, board)
		}
	}
}

func (r *historyReader) units(player riot.Participant) (board game.Lineup, known bool) {
	known = true
	for _, unit := range player.Units {
		// Seeking a suggestion is slow, so a stranger is looked up only once.
		if r.unknownUnits[unit.CharacterID] == 0 {
			if piece, err := r.game.FindPiece(unit.CharacterID); err == nil {
				board.Units = append(board.Units, game.Unit{Piece: piece, Star: uint8(unit.Tier)})
				continue
			}
		}
		r.unknownUnits[unit.CharacterID]++
		known = false
	}
	return board, known
}

func (r *historyReader) surplus(board game.Lineup, player riot.Participant) (surplus []game.TraitCount) {
	var counts game.TraitCounts
	r.game.CountTraits(board, &counts)
	for _, listed := range player.Traits {
		if r.unknownTraits[listed.Name] > 0 {
			r.unknownTraits[listed.Name]++
			continue
		}
		trait, err := r.game.FindTrait(listed.Name)
		if err != nil {
			r.unknownTraits[listed.Name]++
		} else if extra := int(listed.NumUnits) - int(counts[trait]); extra > 0 {
			surplus = append(surplus, game.TraitCount{Trait: trait, Count: min(extra, game.MaxSurplus)})
			counts[trait] = 255 // A trait that is listed twice adds once.
		}
	}
	return surplus
}

func (r *historyReader) writeNotes() {
	note := func(count int, format string, detail string) {
		if count > 0 {
			r.Notes = append(r.Notes, fmt.Sprintf(format, count)+detail+".")
		}
	}
	note(r.repeated, "Repeated matches left out: %d", "")
	note(r.empty, "Empty boards left out: %d", "")
	note(r.strangers, "Boards left out for units that the game lacks: %d", commonest(r.unknownUnits))
	note(r.refusals, "Boards left out because they cannot be fielded: %d", fmt.Sprintf(" (first: %v)", r.firstRefusal))
	note(len(r.unknownTraits), "Traits that the game lacks, and that count for nothing: %d", commonest(r.unknownTraits))
}

// commonest lists a few of the most frequent names, in brackets.
func commonest(counts map[string]int) string {
	const shown = 5
	list := slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	quoted := make([]string, min(shown, len(list)))
	for i := range quoted {
		quoted[i] = fmt.Sprintf("%.40q", list[i])
	}
	if len(list) > shown {
		quoted = append(quoted, fmt.Sprintf("and %d more", len(list)-shown))
	}
	return " (" + strings.Join(quoted, ", ") + ")"
}
