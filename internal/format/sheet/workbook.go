package sheet

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/lineuplab/muster/internal/fault"
)

func readWorkbook(name string, raw []byte) (sheets []*Sheet, err error) {
	defer func() {
		// excelize trusts the indices in a file, so a damaged one can panic it.
		if recover() != nil {
			sheets, err = nil, fault.Inputf("%s is a damaged workbook", name)
		}
	}()
	if err := checkArchive(name, raw); err != nil {
		return nil, err
	}
	// With the two limits equal, excelize writes no temporary files.
	file, err := excelize.OpenReader(bytes.NewReader(raw), excelize.Options{
		UnzipSizeLimit: maxUnpackedBytes, UnzipXMLSizeLimit: maxUnpackedBytes, ShortDatePattern: "yyyy-mm-dd hh:mm:ss",
	})
	if err != nil {
		return nil, fault.Inputf("%s is a damaged workbook: %w", name, err)
	}
	defer file.Close()
	if len(file.GetSheetList()) == 0 {
		return nil, fault.Inputf("%s is not an .xlsx workbook; save it as .xlsx or CSV", name)
	}
	if err := simplifyFormats(file); err != nil {
		return nil, fault.Inputf("%s is a damaged workbook: %w", name, err)
	}
	var used budget
	parts, unread := sheetParts(file), unpackLimit(len(raw))
	for _, entry := range file.WorkBook.Sheets.Sheet {
		unread -= int64(len(parts[entry.ID]))
		if unread < 0 { // Many sheets may name one part.
			return nil, overpacked(name, unpackLimit(len(raw)))
		}
		s := &Sheet{File: name, Name: entry.Name, Hidden: entry.State != "" && entry.State != "visible"}
		if err := s.load(file, parts[entry.ID], &used); err != nil {
			return nil, err
		}
		sheets = append(sheets, s)
	}
	return sheets, nil
}

// checkArchive refuses a zip bomb by the sizes that it declares. archive/zip
// fails on a part that outgrows its own.
func checkArchive(name string, raw []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(raw), int64(len(raw)))
	if err != nil {
		return fault.Inputf("%s is a damaged workbook: %w", name, err)
	}
	limit := unpackLimit(len(raw))
	left := uint64(limit)
	for _, part := range archive.File {
		if part.UncompressedSize64 > left {
			return overpacked(name, limit)
		}
		left -= part.UncompressedSize64
	}
	return nil
}

// sheetParts returns the XML of the sheets, by relationship id.
func sheetParts(file *excelize.File) map[string][]byte {
	part := func(name string) []byte {
		stored, _ := file.Pkg.Load(name)
		content, _ := stored.([]byte)
		return content
	}
	var index struct {
		Relationship []struct {
			ID     string `xml:"Id,attr"`
			Target string `xml:"Target,attr"`
		}
	}
	if xml.Unmarshal(part("xl/_rels/workbook.xml.rels"), &index) != nil {
		return nil
	}
	parts := map[string][]byte{}
	for _, r := range index.Relationship {
		name, absolute := strings.CutPrefix(r.Target, "/")
		if !absolute {
			name = path.Join("xl", name)
		}
		parts[r.ID] = part(name)
	}
	return parts
}

// load streams the rows of the sheet. Two things that excelize's stream leaves
// out are looked up in its XML, since the library's other calls build a grid as
// large as the sheet claims to be.
func (s *Sheet) load(file *excelize.File, source []byte, used *budget) error {
	rows, err := file.Rows(s.Name)
	if err != nil {
		return fault.Inputf("%s is damaged: %w", s, err)
	}
	defer rows.Close()
	settings := file.WorkBook.CalcPr
	formulas := uncalculatedCells(source, settings != nil && settings.FullCalcOnLoad != nil && *settings.FullCalcOnLoad)
	for number := 1; rows.Next(); number++ {
		cells, err := rows.Columns()
		if err != nil {
			return s.Errorf(Row{Number: number}, -1, "it is damaged: %w", err)
		}
		for i, cell := range cells {
			cells[i] = trimPercent(cell)
		}
		if len(cells) > 0 && rows.GetRowOpts().Hidden {
			s.hiddenRows = append(s.hiddenRows, number)
		}
		for _, column := range formulas[number] {
			if column < len(cells) {
				cells[column] = uncalculated
			}
		}
		used.cells++ // An empty row takes time too.
		if err := used.add(s, Row{number, cells}); err != nil {
			return err
		}
	}
	if err := rows.Error(); err != nil {
		return fault.Inputf("%s is damaged: %w", s, err)
	}
	return s.fillMerged(source, used)
}

var mergedRef = regexp.MustCompile(`mergeCell ref="([A-Z]+\d+):([A-Z]+\d+)"`)

// fillMerged repeats a cell that is merged downward in each row that it spans.
// One that is merged across stays in its first column, as it does in CSV.
func (s *Sheet) fillMerged(source []byte, used *budget) error {
	tail := source[max(0, bytes.LastIndex(source, []byte("sheetData>"))):]
	for _, ref := range mergedRef.FindAllSubmatch(tail, -1) {
		column, top, _ := excelize.CellNameToCoordinates(string(ref[1]))
		_, bottom, _ := excelize.CellNameToCoordinates(string(ref[2]))
		first, found := slices.BinarySearchFunc(s.Rows, top, func(r Row, number int) int { return r.Number - number })
		if !found || s.Rows[first].Cell(column-1) == "" {
			continue
		}
		for i := first + 1; i < len(s.Rows) && s.Rows[i].Number <= bottom; i++ {
			row := &s.Rows[i]
			missing := max(0, column-len(row.Cells))
			used.cells += 1 + missing
			if used.cells > maxCells {
				return s.Errorf(*row, column-1, "merged cells pass the limit of %d cells", maxCells)
			}
			row.Cells = append(row.Cells, make([]string, missing)...)
			row.Cells[column-1] = s.Rows[first].Cells[column-1]
		}
	}
	return nil
}
