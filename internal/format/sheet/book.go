package sheet

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/xuri/excelize/v2"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/textfile"
)

// The limits of a file, over all its sheets.
const (
	maxFileBytes     = 256 << 20
	maxUnpackedBytes = 512 << 20
	maxRows          = 4 << 20
	maxColumns       = 4096
	// maxCells counts the empty cells to the left of a filled one too.
	maxCells = 32 << 20
	// maxPacking is how many times its size a compressed file may unpack to,
	// once past packingGrace bytes. Real workbooks reach about 20.
	maxPacking   = 200
	packingGrace = 16 << 20
)

// Book is the content of one file.
type Book struct {
	File string
	// Encoding names that of a text file. It is empty for a workbook.
	Encoding string
	// Sheets holds those that have any cells, and at least one.
	Sheets []*Sheet
}

// Sheet is one page of a workbook, or the whole of a text file.
type Sheet struct {
	File string
	// Name is empty in a text file.
	Name   string
	Hidden bool
	// Records says that it was JSON. Its first row holds the keys.
	Records bool
	// Separator parts the cells of a text file. It is 0 in a workbook and in JSON.
	Separator rune
	// Decimal is the decimal mark, '.' or ',', for a caller that knows it. At 0
	// the cells decide.
	Decimal rune
	Rows    []Row

	shown      *marks // The decimal marks that its cells show, once asked for.
	used       mark   // Those of the numbers that have been read.
	hiddenRows []int
}

// Row is a row that is not blank.
type Row struct {
	// Number counts from 1: the row of a workbook, the line of a text file, or the record of JSON.
	Number int
	// Cells is trimmed of space, and ends with the last cell that is filled.
	Cells []string
}

// Cell returns the text in a column, counted from 0.
func (r Row) Cell(column int) string {
	if column < 0 || column >= len(r.Cells) {
		return ""
	}
	return r.Cells[column]
}

// IsHidden reports whether a workbook hides the row, or a filter in it does.
func (s *Sheet) IsHidden(row Row) bool {
	_, hidden := slices.BinarySearch(s.hiddenRows, row.Number)
	return hidden
}

// Read is Parse for the file at path, which may also hold records in JSON.
func Read(path, encoding string) (*Book, error) {
	file, err := textfile.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Size() > maxFileBytes {
		return nil, tooLarge(path)
	}
	raw, err := io.ReadAll(io.LimitReader(file, maxFileBytes+1))
	if err != nil {
		return nil, err
	}
	return parse(path, raw, encoding, readRecordsOrText)
}

// Parse reads a file, whose content and not its name tells what kind it is. The
// encoding is that of a text file, as [textfile.DecodeAs] takes it.
func Parse(name string, raw []byte, encoding string) (*Book, error) {
	return parse(name, raw, encoding, readText)
}

func parse(name string, raw []byte, encoding string, fromText func(string, []byte) ([]*Sheet, error)) (*Book, error) {
	if bytes.HasPrefix(raw, []byte("\x1f\x8b")) {
		var err error
		if raw, err = gunzip(name, raw); err != nil {
			return nil, err
		}
	}
	book := &Book{File: name}
	var err error
	switch {
	case len(raw) > maxFileBytes:
		return nil, tooLarge(name)
	case bytes.HasPrefix(raw, []byte("PK\x03\x04")):
		book.Sheets, err = readWorkbook(name, raw)
	case bytes.HasPrefix(raw, []byte("\xd0\xcf\x11\xe0")):
		return nil, fault.Inputf("%s is an old .xls workbook, or has a password; save it as .xlsx with none, or as CSV",
			name)
	default:
		var text []byte
		if text, book.Encoding, err = textfile.DecodeAs(name, raw, encoding); err == nil {
			book.Sheets, err = fromText(name, text)
		}
	}
	if err != nil {
		return nil, err
	}
	book.Sheets = slices.DeleteFunc(book.Sheets, func(s *Sheet) bool { return len(s.Rows) == 0 })
	if len(book.Sheets) == 0 {
		return nil, fault.Inputf("%s is empty", name)
	}
	return book, nil
}

func tooLarge(name string) error {
	return fault.Inputf("%s is larger than the limit of %d MB", name, maxFileBytes>>20)
}

// unpackLimit returns the most bytes that a compressed file may unpack to.
func unpackLimit(packed int) int64 {
	return min(max(int64(packed)*maxPacking, packingGrace), maxUnpackedBytes)
}

func overpacked(name string, limit int64) error {
	return fault.Inputf("%s unpacks to more than %d MB, the limit for a file of its size", name, limit>>20)
}

func gunzip(name string, packed []byte) ([]byte, error) {
	limit := min(unpackLimit(len(packed)), maxFileBytes)
	var raw []byte
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	if err == nil {
		raw, err = io.ReadAll(io.LimitReader(reader, limit+1))
	}
	if err != nil {
		return nil, fault.Inputf("%s is damaged: %w", name, err)
	} else if int64(len(raw)) > limit {
		return nil, overpacked(name, limit)
	}
	return raw, nil
}

// String names the sheet as a message does.
func (s *Sheet) String() string {
	if s.Name == "" {
		return s.File
	}
	return fmt.Sprintf("%s, sheet %q", s.File, s.Name)
}

// Place names a cell as a message does, or a whole row if column is negative.
func (s *Sheet) Place(row Row, column int) string {
	switch {
	case s.Records && row.Number == 0:
		return s.String()
	case s.Records:
		return fmt.Sprintf("%s, record %d", s, row.Number)
	case column < 0:
		return fmt.Sprintf("%s, row %d", s, row.Number)
	}
	return fmt.Sprintf("%s, row %d, column %s", s, row.Number, Letter(column))
}

// Errorf returns an input error that starts with the cell's Place.
func (s *Sheet) Errorf(row Row, column int, format string, args ...any) error {
	return fault.Inputf("%s: %w", s.Place(row, column), fmt.Errorf(format, args...))
}

// Letter returns the letters of a column that is counted from 0.
func Letter(column int) string {
	letters, _ := excelize.ColumnNumberToName(column + 1)
	return letters
}

// budget counts what a file has used of the limits.
type budget struct{ rows, cells, bytes int }

// add tidies a row and appends it to s, unless it is blank.
func (b *budget) add(s *Sheet, row Row) error {
	width := 0
	for i, cell := range row.Cells {
		b.bytes += len(cell)
		if row.Cells[i] = unguard(trim(cell)); row.Cells[i] != "" {
			width = i + 1
		}
	}
	b.cells += len(row.Cells)
	switch {
	case width > maxColumns:
		return s.Errorf(row, -1, "it has a cell beyond the limit of %d columns", maxColumns)
	case b.rows >= maxRows || b.cells > maxCells || b.bytes > maxUnpackedBytes:
		return s.Errorf(row, -1, "the file passes the limit of %d rows, %d cells or %d MB of text", maxRows, maxCells,
			maxUnpackedBytes>>20)
	case width > 0:
		b.rows++
		s.Rows = append(s.Rows, Row{row.Number, row.Cells[:width]})
	}
	return nil
}

// trim also drops the invisible characters that come with pasted text.
func trim(text string) string {
	return strings.TrimFunc(text, func(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' || r == '\u200b' })
}
