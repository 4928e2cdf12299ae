package boards

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/lineuplab/muster/dataset/internal/riot"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/parquet"
	"github.com/lineuplab/muster/internal/format/sheet"
)

// rowStream yields the rows of a table, and ends at the first error.
type rowStream = iter.Seq2[sheet.Row, error]

func rowsOf(rows []sheet.Row) rowStream {
	return func(yield func(sheet.Row, error) bool) {
		for _, row := range rows {
			if !yield(row, nil) {
				return
			}
		}
	}
}

// streamText returns the layout and rows of the file in hand, if it is a long
// UTF-8 table in Riot's format. Its head tells the separator and the columns.
func (r *fileReader) streamText(path string, head []byte) (*flatLayout, rowStream) {
	if len(head) < headBytes {
		return nil, nil
	}
	if head = wholeRecords(head); !utf8.Valid(head) || bytes.IndexByte(head, 0) >= 0 {
		return nil, nil
	}
	sheets, _, err := File{Name: path, Content: head}.sheets(matchTerms, r.fielder)
	if err != nil {
		return nil, nil // Reading it whole gives the better message.
	}
	flat, first := r.findFlat(sheets[0])
	if flat == nil {
		return nil, nil
	}
	lines := bytes.Count(head, []byte("\n"))
	_, _ = r.buffer.Discard(len(head)) // It is in the buffer.
	return flat, func(yield func(sheet.Row, error) bool) {
		for _, row := range first {
			if !yield(row, nil) {
				return
			}
		}
		textRows(sheets[0], r.buffer, lines)(yield)
	}
}

// wholeRecords returns text up to its last line break outside quotes.
func wholeRecords(text []byte) []byte {
	end, at, quotes := 0, 0, 0
	for line := range bytes.Lines(text) {
		at, quotes = at+len(line), quotes+bytes.Count(line, []byte(`"`))
		if quotes%2 == 0 && line[len(line)-1] == '\n' {
			end = at
		}
	}
	return text[:end]
}

// textRows yields the rows of s that follow its first lines.
func textRows(s *sheet.Sheet, text io.Reader, lines int) rowStream {
	return func(yield func(sheet.Row, error) bool) {
		limited := &io.LimitedReader{R: text}
		reader := csv.NewReader(limited)
		reader.Comma, reader.FieldsPerRecord, reader.ReuseRecord = s.Separator, -1, true
		reader.TrimLeadingSpace = s.Separator != '\t'
		for row := (sheet.Row{Number: lines}); ; {
			limited.N = riot.MaxMatchBytes
			cells, err := reader.Read()
			var broken *csv.ParseError
			switch {
			case limited.N == 0:
				err = s.Errorf(row, none, "the next row is longer than the limit of %d MB", riot.MaxMatchBytes>>20)
			case errors.Is(err, io.EOF):
				return
			case errors.As(err, &broken):
				err = s.Errorf(sheet.Row{Number: lines + broken.StartLine}, len(cells),
					"a cell has a stray quote, or is cut short")
			case err != nil:
				err = fault.Inputf("cannot read %s: %w", s.File, err)
			default:
				line, _ := reader.FieldPos(0)
				row = sheet.Row{Number: lines + line, Cells: trimCells(cells)}
			}
			if err == nil && (len(row.Cells) == 0 || isAside(row)) {
				continue
			} else if !yield(row, err) || err != nil {
				return
			}
		}
	}
}

// trimCells makes cells what a sheet.Row promises.
func trimCells(cells []string) []string {
	width := 0
	for i := range cells {
		if cells[i] = strings.TrimSpace(cells[i]); cells[i] != "" {
			width = i + 1
		}
	}
	return cells[:width]
}

// streamParquet returns the layout and rows of a Parquet file, if it is in Riot's format.
func (r *fileReader) streamParquet(file File) (*flatLayout, rowStream) {
	foreign, err := parquet.OpenForeign(file.Content)
	if err != nil {
		return nil, nil // Reading it as any other table reports this.
	}
	s, rows := &sheet.Sheet{File: file.Name}, parquetRows(file.Name, foreign)
	var head []sheet.Row
	for row, err := range rows {
		if err != nil || len(head) == surveyedCells {
			break
		}
		head = append(head, sheet.Row{Number: row.Number, Cells: slices.Clone(row.Cells)})
	}
	flat := r.layOutFlat(s, foreign.Names, head)
	if flat != nil {
		flat.container = "Parquet"
	}
	return flat, rows
}

// parquetRows yields the rows of a file. Of Riot's objects, it unpacks only what is read.
func parquetRows(name string, file *parquet.Foreign) rowStream {
	return func(yield func(sheet.Row, error) bool) {
		fail := func(column int, err error) {
			yield(sheet.Row{}, fault.Inputf("%s, column %.40q: %w", name, file.Names[column], err))
		}
		columns := make([]*parquet.Cells, len(file.Names))
		for i := range columns {
			var keep func(string) bool
			if keys := file.Keys(i); slices.Contains(keys, unitIDKey) || slices.Contains(keys, traitCountKey) {
				keep = riot.IsRead
			}
			var err error
			if columns[i], err = file.Cells(i, keep); err != nil {
				fail(i, err)
				return
			}
			defer columns[i].Close()
		}
		row := sheet.Row{Cells: make([]string, len(columns))}
		for row.Number = 1; row.Number <= file.Rows; row.Number++ {
			for i, column := range columns {
				text, err := column.Next()
				if err != nil {
					fail(i, err)
					return
				}
				row.Cells[i] = strings.TrimSpace(text)
			}
			if !yield(row, nil) {
				return
			}
		}
	}
}
