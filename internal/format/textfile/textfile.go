// Package textfile reads text as editors save it: in UTF-8 or UTF-16, with or
// without a byte order mark, and with any kind of line ending. Tables, which
// spreadsheets save in the code page of their machine, go through [DecodeAs].
package textfile

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/lineuplab/muster/internal/fault"
)

// Open opens a file that the user named, with an error fit to show them.
func Open(path string) (*os.File, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, fault.Inputf("%s is a folder, not a file", path)
	}
	file, err := os.Open(path)
	if cause := (*fs.PathError)(nil); errors.As(err, &cause) {
		return nil, fault.Inputf("cannot open %s: %w", path, cause.Err)
	}
	return file, err
}

// Same reports whether two paths lead to one file that exists.
func Same(a, b string) bool {
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	return errFirst == nil && errSecond == nil && os.SameFile(first, second)
}

// Read returns a file's text as Decode does, refusing more than limit bytes.
func Read(path string, limit int) ([]byte, error) {
	file, err := Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	raw, err := io.ReadAll(io.LimitReader(file, int64(limit)+1))
	if err != nil {
		return nil, err
	}
	return Decode(path, raw, limit)
}

// Decode returns raw as UTF-8 with "\n" line endings.
func Decode(name string, raw []byte, limit int) ([]byte, error) {
	if len(raw) > limit {
		return nil, fault.Inputf("%s is larger than the limit of %d MB", name, limit>>20)
	}
	text, err := io.ReadAll(NewReader(bytes.NewReader(raw)))
	if err != nil {
		return nil, fault.Inputf("%s: %w", name, err)
	}
	text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
	text = bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
	number := 0
	for line := range bytes.Lines(text) {
		number++
		if !utf8.Valid(line) || bytes.IndexByte(line, 0) >= 0 {
			return nil, fault.Inputf("%s:%d: this is not UTF-8 text; save the file as UTF-8", name, number)
		}
	}
	return text, nil
}

// NewReader drops a byte order mark from r and turns UTF-16 into UTF-8.
func NewReader(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}
