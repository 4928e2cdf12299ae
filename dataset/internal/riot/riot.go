// Package riot knows Riot's match-v1 format: its fields, its queues and patches,
// files of it in JSON, and parts of it in the cells of a table.
package riot

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/textfile"
)

const (
	// MaxMatchBytes bounds the text of one match. A real one is about 20 KB.
	MaxMatchBytes = 4 << 20
	// maxDepth bounds the lists and objects that a match may lie within.
	maxDepth = 32
)

var (
	// ErrNotMatch is the cause of the error for JSON that is sound, but holds something else.
	ErrNotMatch      = errors.New("expected a match in Riot's match-v1 format")
	errMatchTooLarge = fmt.Errorf("it is larger than the limit of %d MB", MaxMatchBytes>>20)
)

// failureKeys are those by which the body of a failed request is known.
var failureKeys = []string{"status", "status_code", "httpStatus", "errorCode", "error", "message"}

// jsonStart is an object, a null, or a list of anything but a title such as "[Patch 12]".
var jsonStart = regexp.MustCompile(`^\s*(?:null\s*)*(?:$|\{|\[\s*(?:$|null|[{\["\]]))`)

var leadingComments = regexp.MustCompile(`^(?:\s*(?:#|//).*\n)*`)

// IsJSON reports whether a file that starts with head is for Read rather than a table.
func IsJSON(head []byte) bool {
	// The head ends in mid-stream, so an error here says nothing of the file.
	rest, skipped := skipComments(textfile.NewReader(bytes.NewReader(head)))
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

// Read calls visit for each match in a file, with the line on which it starts,
// and does not hold the file in memory. Matches may follow one another, or lie
// in lists or under keys. A failed request is visited as a match with no participants.
func Read(name string, file io.Reader, visit func(match *Match, line int) error) error {
	rest, skipped := skipComments(textfile.NewReader(file))
	text := &source{reader: rest, line: 1 + skipped}
	d := decoder{json: json.NewDecoder(text), source: text, visit: visit}
	for {
		token, err := d.token()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err == nil {
			err = d.value(token, 0, true)
		}
		if errors.Is(err, io.EOF) {
			err = io.ErrUnexpectedEOF
		}
		switch {
		case d.stopped:
			return err
		case errors.Is(err, ErrNotMatch):
			return fault.Inputf("%s:%d: match %d: %w", name, text.line, d.matches+1, err)
		case err != nil:
			return fault.Inputf("%s:%d: match %d: %s", name, text.nextLine(), d.matches+1, explain(err))
		}
	}
}

type decoder struct {
	json    *json.Decoder
	source  *source
	visit   func(*Match, int) error
	matches int
	stopped bool // By an error from visit.
}

func (d *decoder) token() (json.Token, error) {
	token, err := d.json.Token()
	if err == nil {
		d.source.consume(d.json.InputOffset())
	}
	return token, err
}

func (d *decoder) emit(match *Match, line int) error {
	err := d.visit(match, line)
	d.matches, d.stopped = d.matches+1, err != nil
	return err
}

// value reads the value that starts with token. If expected, it must hold matches.
func (d *decoder) value(token json.Token, depth int, expected bool) error {
	switch {
	case depth > maxDepth:
		return fmt.Errorf("it is nested deeper than the limit of %d", maxDepth)
	case token == json.Delim('{'):
		return d.object(depth, expected)
	case token == json.Delim('['):
		return d.list(depth, expected)
	case !expected:
		return nil
	case token == nil:
		return d.emit(new(Match), d.source.line)
	}
	return fmt.Errorf("%w, but found %.40q", ErrNotMatch, fmt.Sprint(token))
}

func (d *decoder) list(depth int, expected bool) error {
	for before := d.matches; ; {
		token, err := d.token()
		if err != nil || token == json.Delim(']') {
			return err
		}
		if err := d.value(token, depth+1, expected || d.matches > before); err != nil {
			return err
		}
	}
}

func (d *decoder) object(depth int, expected bool) error {
	var match Match
	line, before, keys, failed := d.source.line, d.matches, 0, false
	for ; ; keys++ {
		token, err := d.token()
		if err != nil {
			return err
		} else if token == json.Delim('}') {
			break
		}
		key, _ := token.(string)
		failed = failed || slices.Contains(failureKeys, key)
		if err := d.member(key, &match, depth); err != nil {
			return err
		}
	}
	switch {
	case match.Info.Participants != nil:
		return d.emit(&match, line)
	case d.matches > before:
		return nil
	case failed && depth <= 2 || expected && (failed || keys == 0):
		return d.emit(new(Match), line)
	case expected:
		return fmt.Errorf("%w, but it has no info.participants; save a table of boards as CSV or Parquet", ErrNotMatch)
	}
	return nil
}

func (d *decoder) member(key string, match *Match, depth int) error {
	switch {
	case key == "metadata":
		return d.json.Decode(&match.Metadata)
	case key == "info":
		return d.json.Decode(&match.Info)
	case slices.Contains(failureKeys, key):
		return d.json.Decode(new(json.RawMessage))
	}
	token, err := d.token()
	if err != nil {
		return err
	}
	return d.value(token, depth+1, false)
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
		return fmt.Sprintf("found a JSON %s where Riot's match-v1 format has none", mismatch.Value)
	default:
		return err.Error()
	}
}

// source feeds the JSON decoder. It keeps the text after the last token,
// to bound the size of the next value and to count lines.
type source struct {
	reader  io.Reader
	pending []byte
	offset  int64 // Of pending[0].
	line    int   // Of pending[0].
}

func (s *source) Read(p []byte) (int, error) {
	if len(s.pending) > MaxMatchBytes {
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

// nextLine returns the line on which the next token starts.
func (s *source) nextLine() int {
	lead := len(s.pending) - len(bytes.TrimLeft(s.pending, " \t\r\n,:"))
	return s.line + bytes.Count(s.pending[:lead], []byte("\n"))
}
