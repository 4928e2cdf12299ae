package boards

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/lineuplab/muster/dataset/internal/riot"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/parquet"
	"github.com/lineuplab/muster/internal/format/textfile"
)

// headBytes is how much of a file tells what kind it is.
const headBytes = 1 << 20

// errNoMatches stands for a sound file that holds something else.
var errNoMatches = errors.New("the file holds no matches")

// noBoards marks an error as one that is errNoMatches.
type noBoards struct{ error }

func (e noBoards) Unwrap() []error { return []error{e.error, errNoMatches} }

// MatchOptions is as dataset.HistoryOptions.
type MatchOptions struct {
	Queues, Versions []string
	Encoding         string
}

// Reading says how matches were read.
type Reading struct {
	// Form names the format, and the queues and patches that were kept.
	Form string
	// Notes says, in sentences, what was not used.
	Notes []string
}

// ReadMatches calls visit with the boards of each chosen match in a file or a
// folder, in order. In a table, a board with no match id is a match of its own,
// with no placement.
func ReadMatches(
	ctx context.Context, f *Fielder, path string, options MatchOptions, visit func([]Played),
) (Reading, error) {
	// An unknown encoding is a mistake even if no file turns out to need one.
	if _, _, err := textfile.DecodeAs("--matches-encoding", nil, options.Encoding); err != nil {
		return Reading{}, err
	}
	r := fileReader{dump: newDump(f), encoding: options.Encoding, buffer: bufio.NewReaderSize(nil, headBytes)}
	read := r.readFile
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		read = r.readFolder
	}
	if err := read(ctx, path); err != nil || ctx.Err() != nil {
		return Reading{}, cmp.Or(ctx.Err(), err)
	}
	return r.finish(path, options, visit)
}

func (d *dump) finish(path string, options MatchOptions, visit func([]Played)) (Reading, error) {
	if len(d.matches) == 0 {
		sentences := slices.Concat([]string{path + " holds no matches."}, d.notes, d.counted(nil))
		return Reading{}, fault.Inputf("%s", strings.Join(sentences, " "))
	}
	kept, queueNote, err := queueFacet.choose(path, d.matches, options.Queues)
	if err != nil {
		return Reading{}, err
	}
	kept, patchNote, err := patchFacet.choose(path, kept, options.Versions)
	if err != nil {
		return Reading{}, err
	}
	names, prefixes := d.spellings(kept)
	form := []string{abridge(d.forms), queueFacet.describe(kept), patchFacet.describe(kept)}
	if d.files > 0 {
		form = append(form, fmt.Sprintf("%d of the folder's files", d.files))
	}
	if d.encodings != nil {
		form = append(form, "encoding "+abridge(d.encodings))
	}
	if prefixes != nil {
		form = append(form, fmt.Sprintf("ids without their prefix %.80s", strings.Join(prefixes, " or ")))
	}
	notes := slices.Concat(d.notes, []string{queueNote, patchNote}, d.counted(kept))
	for _, m := range kept {
		if err := m.checkPlacements(); err != nil {
			return Reading{}, err
		}
		played := make([]Played, len(m.boards))
		for i, b := range m.boards {
			played[i] = b.unpack(names)
		}
		m.boards = nil // So that memory does not hold each board twice.
		visit(played)
	}
	isEmpty := func(text string) bool { return text == "" }
	return Reading{strings.Join(slices.DeleteFunc(form, isEmpty), "; "), slices.DeleteFunc(notes, isEmpty)}, nil
}

// fileReader reads files of any kind into a dump.
type fileReader struct {
	*dump
	encoding string
	buffer   *bufio.Reader // Of the file in hand, unzipped.
}

func (r *fileReader) readFile(ctx context.Context, path string) error {
	return r.open(ctx, path, func(head []byte) error {
		if riot.IsJSON(head) {
			return r.readJSON(path)
		}
		return r.readTable(ctx, path, head)
	})
}

// open calls read with the start of a file, all of which the buffer then gives.
func (r *fileReader) open(ctx context.Context, path string, read func(head []byte) error) error {
	file, err := textfile.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	// Closing the file ends a read that is waiting on a pipe, too.
	defer context.AfterFunc(ctx, func() { file.Close() })()

	raw := bufio.NewReader(file)
	r.buffer.Reset(raw)
	if magic, _ := raw.Peek(2); bytes.Equal(magic, []byte{0x1f, 0x8b}) {
		unzipped, err := gzip.NewReader(raw)
		if err != nil {
			return fault.Inputf("%s: the gzip file is damaged: %w", path, err)
		}
		r.buffer.Reset(unzipped)
	}
	head, err := r.buffer.Peek(headBytes)
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return fault.Inputf("%s: the gzip file is cut short", path)
	case err != nil && !errors.Is(err, io.EOF):
		return fault.Inputf("cannot read %s: %w", path, err)
	}
	return read(head)
}

func (r *fileReader) readJSON(path string) error {
	return riot.Read(path, r.buffer, func(m *riot.Match, line int) error {
		if len(m.Info.Participants) == 0 {
			r.failed++
			return nil
		}
		r.forms = appendNew(r.forms, "Riot's format in JSON")
		return r.add(headingOf(m, fmt.Sprintf("%s:%d", path, line)), playedIn(m))
	})
}

// readTable streams a table of Riot's format if it can, and else loads the table whole.
func (r *fileReader) readTable(ctx context.Context, path string, head []byte) error {
	if flat, rows := r.streamText(path, head); flat != nil {
		return flat.read(ctx, rows)
	}
	if hasExtension(path, []string{".zip", ".tar", ".tgz", ".7z", ".rar"}) {
		return fault.Inputf("%s is an archive; unpack it, and give the folder", path)
	}
	file, err := loadFrom(path, r.buffer)
	if err != nil {
		return err
	}
	file.Encoding = r.encoding
	if parquet.IsParquet(file.Content) {
		if flat, rows := r.streamParquet(file); flat != nil {
			return flat.read(ctx, rows)
		}
	}
	sheets, encoding, err := file.sheets(matchTerms, r.fielder)
	if err != nil {
		return err
	}
	if encoding != "" && encoding != textfile.UTF8 {
		r.encodings = appendNew(r.encodings, encoding)
	}
	for _, s := range sheets {
		if flat, rows := r.findFlat(s); flat != nil {
			return flat.read(ctx, rowsOf(rows))
		}
	}
	l, err := r.fielder.bestLayout(file, sheets, matchTerms)
	if err != nil {
		return err
	}
	return r.readLayout(ctx, l)
}

func headingOf(m *riot.Match, place string) heading {
	return heading{string(m.Metadata.MatchID), m.Info.Queue(), riot.Patch(string(m.Info.GameVersion)), place}
}

// playedIn is the one reading of Riot's boards, whatever kind of file held them.
func playedIn(m *riot.Match) []Played {
	played := make([]Played, len(m.Info.Participants))
	for i, player := range m.Info.Participants {
		played[i] = Played{
			Written:   Written{Units: make([]Unit, 0, len(player.Units)), Totals: totalsOf(player.Traits)},
			Placement: int(player.Placement), Round: int(player.LastRound),
			player: string(player.PUUID), team: teamOf(string(player.Team)),
		}
		for _, unit := range player.Units {
			played[i].Units = append(played[i].Units, unitOf(unit))
		}
		for _, augment := range player.Augments {
			if !isNothing(string(augment)) {
				played[i].Augments = append(played[i].Augments, string(augment))
			}
		}
	}
	return played
}

func unitOf(unit riot.Unit) Unit {
	return Unit{Name: string(unit.CharacterID), Star: int(unit.Tier), Items: unit.Held()}
}

func totalsOf(traits []riot.Trait) []Count {
	totals := make([]Count, len(traits))
	for i, trait := range traits {
		totals[i] = Count{string(trait.Name), int(trait.NumUnits)}
	}
	return totals
}

// teamOf returns the id of a team, or "" for the 0 or blank of a player who has none.
func teamOf(text string) string {
	if isNothing(text) {
		return ""
	}
	return trimZeros(text)
}
