// Package riot reads match history in Riot's match-v1 format.
package riot

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/textfile"
)

// Limits on a history file, after decompression. A real match is about 20 KB.
const (
	maxMatchBytes  = 4 << 20
	maxBoards      = 1_000_000
	maxMatchBoards = 100
)

var errMatchTooLarge = fmt.Errorf("it is larger than the limit of %d MB", maxMatchBytes>>20)

// jsonStart is an object, or a list of anything but a title such as "[Patch 12]".
var jsonStart = regexp.MustCompile(`^\s*(?:$|\{|\[\s*(?:$|[{\["\]]))`)

var leadingComments = regexp.MustCompile(`^(?:\s*(?:#|//).*\n)*`)

// IsJSON reports whether a file that starts with head, which may be gzipped, is
// for Read rather than a table.
func IsJSON(head []byte) bool {
	text, err := unzip(bytes.NewReader(head))
	if err != nil {
		return false
	}
	// The head ends in mid-stream, so an error here says nothing of the file.
	rest, skipped := skipComments(textfile.NewReader(text))
	start, _ := io.ReadAll(io.LimitReader(rest, 4<<10))
	return jsonStart.Match(start) && (skipped == 0 || len(bytes.TrimSpace(start)) > 0)
}

// skipComments passes over the comment lines at the top of a file, and counts them.
func skipComments(text io.Reader) (rest io.Reader, lines int) {
	buffered := bufio.NewReader(text)
	head, _ := buffered.Peek(buffered.Size()) // A shorter file is all head.
	comments := leadingComments.Find(head)
	lines = bytes.Count(comments, []byte("\n"))
	_, _ = buffered.Discard(len(comments)) // They are in the buffer.
	return buffered, lines
}

func unzip(file io.Reader) (io.Reader, error) {
	buffered := bufio.NewReader(file)
	if magic, _ := buffered.Peek(2); bytes.Equal(magic, []byte{0x1f, 0x8b}) {
		return gzip.NewReader(buffered)
	}
	return buffered, nil
}

// Read calls visit for each match in a file, without holding the file in
// memory. The file is one match, a list of them, or matches one after another,
// and may be gzipped.
func Read(name string, file io.Reader, visit func(*Match)) error {
	file, err := unzip(file)
	if err != nil {
		return fault.Inputf("%s: the gzip file is damaged: %w", name, err)
	}
	rest, skipped := skipComments(textfile.NewReader(file))
	text := &source{reader: rest, line: 1 + skipped}
	d := decoder{json: json.NewDecoder(text), source: text, visit: visit}
	if err := d.all(); err != nil {
		return fault.Inputf("%s:%d: match %d: %s", name, text.startLine(), d.matches+1, explain(err))
	}
	if d.matches == 0 {
		return fault.Inputf("%s holds no matches", name)
	}
	return nil
}

type decoder struct {
	json            *json.Decoder
	source          *source
	visit           func(*Match)
	matches, boards int
}

func (d *decoder) all() error {
	for d.json.More() {
		var first [1]byte // More has skipped any space, so this starts a value.
		if _, _ = d.json.Buffered().Read(first[:]); first[0] == '[' {
			if err := d.list(); err != nil {
				return err
			}
		} else if err := d.match(); err != nil {
			return err
		}
	}
	if _, err := d.json.Token(); !errors.Is(err, io.EOF) {
		return err
	}
	return nil
}

func (d *decoder) list() error {
	if _, err := d.json.Token(); err != nil {
		return err
	}
	for d.json.More() {
		if err := d.match(); err != nil {
			return err
		}
	}
	_, err := d.json.Token()
	if errors.Is(err, io.EOF) {
		return io.ErrUnexpectedEOF
	}
	return err
}

func (d *decoder) match() error {
	var match Match
	if err := d.json.Decode(&match); err != nil {
		return err
	}
	if len(match.Info.Participants) == 0 {
		return errors.New("it has no info.participants, so it is not in Riot's match-v1 format")
	}
	if len(match.Info.Participants) > maxMatchBoards {
		return fmt.Errorf("it has more than the limit of %d participants", maxMatchBoards)
	}
	if d.boards += len(match.Info.Participants); d.boards > maxBoards {
		return fmt.Errorf("the file passes the limit of %d boards", maxBoards)
	}
	d.matches++
	d.source.consume(d.json.InputOffset())
	d.visit(&match)
	return nil
}

func explain(err error) string {
	var syntax *json.SyntaxError
	var mismatch *json.UnmarshalTypeError
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return "the file is cut short, or ends in stray bytes"
	case errors.As(err, &syntax):
		return "this is not JSON: " + syntax.Error()
	case errors.As(err, &mismatch) && mismatch.Field != "":
		return fmt.Sprintf("%s cannot be a JSON %s", mismatch.Field, mismatch.Value)
	case errors.As(err, &mismatch):
		return fmt.Sprintf("expected a match in Riot's match-v1 format, but found a JSON %s", mismatch.Value)
	default:
		return err.Error()
	}
}

// source feeds the JSON decoder. It keeps the text after the last whole match,
// to bound the size of the next one and to say on which line it starts.
type source struct {
	reader  io.Reader
	pending []byte
	offset  int64 // Of pending[0].
	line    int   // Of pending[0].
}

func (s *source) Read(p []byte) (int, error) {
	if len(s.pending) > maxMatchBytes {
		return 0, errMatchTooLarge
	}
	n, err := s.reader.Read(p[:min(len(p), 32<<10)])
	s.pending = append(s.pending, p[:n]...)
	return n, err
}

func (s *source) consume(offset int64) {
	n := int(offset - s.offset)
	s.line += bytes.Count(s.pending[:n], []byte("\n"))
	s.pending, s.offset = s.pending[n:], offset
}

func (s *source) startLine() int {
	lead := len(s.pending) - len(bytes.TrimLeft(s.pending, " \t\r\n,["))
	return s.line + bytes.Count(s.pending[:lead], []byte("\n"))
}
