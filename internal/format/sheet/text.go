package sheet

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
)

// sampleRows is how many rows decide the separator.
const sampleRows = 200

// separatorLine is the first line by which a file tells Excel its separator.
var separatorLine = regexp.MustCompile(`^"?(?i:sep)=([^"\n\pL\pN\x{fffd}])"?[,;\t]*\n`)

func readText(name string, text []byte) ([]*Sheet, error) {
	s := &Sheet{File: name}
	if match := separatorLine.FindSubmatch(text); match != nil {
		s.Separator = bytes.Runes(match[1])[0]
		text = text[len(match[0])-1:] // Its line break stays, and with it the line numbers.
	} else {
		s.Separator = guessSeparator(text)
	}
	err := s.split(text, false)
	if errors.Is(err, csv.ErrBareQuote) {
		s.Rows = nil
		err = s.split(text, true)
	}
	return []*Sheet{s}, err
}

func newReader(text []byte, separator rune, lazy bool) *csv.Reader {
	reader := csv.NewReader(bytes.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes = separator, -1, lazy
	reader.TrimLeadingSpace = separator != '\t' && separator != ' '
	return reader
}

// split reads the rows of text. If lazy, a quote inside a cell is plain text.
func (s *Sheet) split(text []byte, lazy bool) error {
	const unclosed = "a cell starts with a quote and does not end with one"
	if err := s.checkWidths(text); err != nil {
		return err
	}
	var used budget
	reader := newReader(text, s.Separator, lazy)
	for {
		cells, err := reader.Read()
		var broken *csv.ParseError
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case errors.As(err, &broken) && errors.Is(err, csv.ErrQuote):
			return s.Errorf(Row{Number: broken.StartLine}, len(cells), unclosed)
		case err != nil:
			return err
		}
		line, _ := reader.FieldPos(0)
		row := Row{line, cells}
		if lazy {
			if column := slices.IndexFunc(cells, ranOn); column >= 0 {
				return s.Errorf(row, column, unclosed)
			}
		}
		if err := used.add(s, row); err != nil {
			return err
		}
	}
}

// checkWidths refuses a line of millions of cells before any is allocated.
func (s *Sheet) checkWidths(text []byte) error {
	const excelColumns = 1 << 14 // Excel may pad a line with this many separators.
	number, separator := 0, []byte(string(s.Separator))
	for line := range bytes.Lines(text) {
		number++
		if len(line) > excelColumns && bytes.Count(line, separator) > excelColumns {
			return s.Errorf(Row{Number: number}, -1, "it passes the limit of %d columns", maxColumns)
		}
	}
	return nil
}

// ranOn reports whether a lazily read cell has swallowed the lines after it.
func ranOn(cell string) bool {
	return strings.HasSuffix(cell, "\n") || strings.Contains(cell, "\n") && strings.Contains(cell, `"`)
}

// guessSeparator picks the separator that splits the most rows, and the most
// evenly. Commas lose a tie, since they also stand in numbers and lists.
func guessSeparator(text []byte) rune {
	const sampleBytes = 1 << 20
	text = text[:min(len(text), sampleBytes)]
	best, bestScore := ',', 0
	for _, separator := range "\t;," {
		reader := newReader(text, separator, false)
		split, even, rowsOfWidth := 0, 0, map[int]int{}
		for range sampleRows {
			cells, err := reader.Read()
			if errors.Is(err, io.EOF) {
				break
			}
			if len(cells) > 1 {
				split++
			}
			if len(cells) > 1 && err == nil {
				rowsOfWidth[len(cells)]++
				even = max(even, rowsOfWidth[len(cells)])
			}
		}
		if split+even > bestScore {
			best, bestScore = separator, split+even
		}
	}
	return best
}
