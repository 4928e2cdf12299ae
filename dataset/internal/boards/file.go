package boards

import (
	"bytes"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/parquet"
	"github.com/lineuplab/muster/internal/format/sheet"
	"github.com/lineuplab/muster/internal/format/textfile"
)

const (
	maxFileBytes = 256 << 20
	// maxCells bounds a table's rows times its columns, however few are filled.
	maxCells = 64 << 20
)

// yamlStart is two lines of keys or list entries, among comments and blank lines.
var yamlStart = regexp.MustCompile(`^\x{feff}?(?:(?:\s*(?:#|---).*\n)*\s*(?:- )?\w+:(?: .*)?\r?\n){2}`)

// File is the content of a workbook, a text file or a Parquet file.
type File struct {
	Name    string
	Content []byte
	// Encoding is that of a text file, or empty if it is to be detected.
	Encoding string
}

// loadFrom reads a file from r, up to the limit on its size.
func loadFrom(name string, r io.Reader) (File, error) {
	content, err := io.ReadAll(io.LimitReader(r, maxFileBytes+1))
	if err != nil {
		return File{}, fault.Inputf("cannot read %s: %w", name, err)
	} else if len(content) > maxFileBytes {
		return File{}, fault.Inputf("%s is larger than the limit of %d MB", name, maxFileBytes>>20)
	}
	return File{Name: name, Content: content}, nil
}

// Open reads the file at path.
func Open(path string) (File, error) {
	file, err := textfile.Open(path)
	if err != nil {
		return File{}, err
	}
	defer file.Close()
	return loadFrom(path, file)
}

// sheets returns the file's sheets that have rows, without asides, and the encoding if it is text.
func (f File) sheets(v sheet.Vocabulary, fielder *Fielder) (_ []*sheet.Sheet, encoding string, err error) {
	if parquet.IsParquet(f.Content) {
		s, err := f.parquetSheet(v, fielder)
		return []*sheet.Sheet{s}, "", err
	}
	book, err := sheet.Parse(f.Name, f.Content, f.Encoding)
	// The title rows of a table may look like YAML, so it takes another sign too.
	suspect := err != nil || bytes.Contains(f.Content, []byte("\npieces:"))
	if suspect && yamlStart.Match(f.Content[:min(len(f.Content), 64<<10)]) {
		return nil, "", noBoards{fault.Inputf(
			"%s looks like YAML, which is only for game files; give a game with --game, and boards as a table", f.Name)}
	} else if err != nil {
		return nil, "", err
	}
	sheets := slices.DeleteFunc(book.Sheets, func(s *sheet.Sheet) bool {
		s.Rows = slices.DeleteFunc(s.Rows, isAside)
		return len(s.Rows) == 0
	})
	if len(sheets) == 0 {
		return nil, "", noBoards{fault.Inputf("%s has nothing but comments", f.Name)}
	}
	return sheets, book.Encoding, nil
}

// isAside reports whether a row is a comment, a sum, or the fence of pasted Markdown.
func isAside(row sheet.Row) bool {
	first := row.Cell(0)
	isFirst := func(word string) bool { return strings.EqualFold(first, word) }
	return strings.HasPrefix(first, "# ") || strings.HasPrefix(first, "```") ||
		slices.ContainsFunc([]string{"total", "grand total", "合计", "总计"}, isFirst) &&
			!slices.ContainsFunc(row.Cells[1:], func(cell string) bool { return !isNumber(cell) })
}

// parquetSheet returns a Parquet file as a sheet whose data starts in row 1.
// If its headings say where the units are, it has only the columns that v knows,
// and those whose heading or first cells name a piece or a trait.
func (f File) parquetSheet(v sheet.Vocabulary, fielder *Fielder) (*sheet.Sheet, error) {
	file, err := parquet.OpenForeign(f.Content)
	if err != nil {
		return nil, fault.Inputf("%s: %w", f.Name, err)
	}
	s := &sheet.Sheet{File: f.Name, Rows: []sheet.Row{{Cells: file.Names}}}
	if !slices.ContainsFunc(file.Names, func(name string) bool { return name != "" }) {
		return nil, fault.Inputf("%s has no named column", f.Name)
	}
	columns := tableOf(s, v).Columns
	if slices.ContainsFunc(columns, holdsUnits) {
		columns = slices.DeleteFunc(columns, func(c *sheet.Column) bool {
			return c.Key == "" && !fielder.namesUnitOrTrait(c.Label) && !fielder.mentionedIn(file, c.Index)
		})
	}
	width := columns[len(columns)-1].Index + 1
	if err := checkCells(s, file.Rows, width); err != nil {
		return nil, err
	}
	cells := make([]string, width*file.Rows)
	for _, c := range columns {
		texts, err := file.Column(c.Index)
		if err != nil {
			return nil, fault.Inputf("%s, column %.40q: %w", f.Name, c.Label, err)
		}
		for row, text := range texts {
			cells[row*width+c.Index] = strings.TrimSpace(text)
		}
	}
	s.Rows = slices.Grow(s.Rows, file.Rows)
	for row := range file.Rows {
		s.Rows = append(s.Rows, sheet.Row{Number: row + 1, Cells: cells[row*width:][:width]})
	}
	return s, nil
}

func checkCells(s *sheet.Sheet, rows, columns int) error {
	if int64(rows)*int64(columns) > maxCells {
		return fault.Inputf("%s has %d rows of %d columns, which passes the limit of %d cells",
			s, rows, columns, maxCells)
	}
	return nil
}

// isTyped reports whether a sheet is lines of text as a person types them, with
// a space after each comma, and not a table that a program saved.
func (f File) isTyped(s *sheet.Sheet) bool {
	if s.Separator == 0 {
		return false
	}
	quoted, single := 0, true
	gap := string(s.Separator) + " "
	for _, row := range s.Rows {
		single = single && len(row.Cells) == 1
		for _, cell := range row.Cells {
			quoted += strings.Count(cell, gap)
		}
	}
	text, _, _ := textfile.DecodeAs(f.Name, f.Content, f.Encoding) // A gzipped file is not typed.
	for line := range bytes.Lines(text) {
		if line[0] != '#' {
			quoted -= bytes.Count(line, []byte(gap))
		}
	}
	return single || quoted < 0
}
