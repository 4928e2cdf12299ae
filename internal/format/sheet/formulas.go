package sheet

import (
	"bytes"
	"encoding/xml"
	"slices"
	"strconv"

	"github.com/xuri/excelize/v2"
)

// formulaTags are the ways in which a formula's element can start.
var formulaTags = []string{"<f>", "<f ", ":f>", ":f "}

// storedCell is a cell in the XML of a sheet.
type storedCell struct {
	Name    string  `xml:"r,attr"`
	Type    string  `xml:"t,attr"`
	Formula *string `xml:"f"`
	Value   *string `xml:"v"`
}

// isUncalculated reports whether the cell has a formula, and no result of it. In a
// stale workbook, which asks to be calculated on opening, 0 only holds the place of one.
func (c storedCell) isUncalculated(stale bool) bool {
	switch {
	case c.Formula == nil:
		return false
	case c.Value == nil:
		return c.Type != "inlineStr"
	case *c.Value == "":
		return stale || c.Type != "str"
	}
	return stale && *c.Value == "0"
}

// uncalculatedCells returns their columns, by row number.
func uncalculatedCells(source []byte, stale bool) map[int][]int {
	if !slices.ContainsFunc(formulaTags, func(tag string) bool { return bytes.Contains(source, []byte(tag)) }) {
		return nil
	}
	found := map[int][]int{}
	decoder := xml.NewDecoder(bytes.NewReader(source))
	for row, column := 0, 0; ; { // A row or a cell that gives no place follows the one before.
		token, err := decoder.Token()
		if err != nil {
			return found
		}
		switch start, _ := token.(xml.StartElement); start.Name.Local {
		case "row":
			row, column = rowNumber(start, row+1), 0
		case "c":
			var cell storedCell
			if decoder.DecodeElement(&cell, &start) != nil {
				return found
			}
			column++
			if named, _, err := excelize.CellNameToCoordinates(cell.Name); err == nil {
				column = named
			}
			if cell.isUncalculated(stale) {
				found[row] = append(found[row], column-1)
			}
		}
	}
}

func rowNumber(row xml.StartElement, otherwise int) int {
	for _, attribute := range row.Attr {
		if number, err := strconv.Atoi(attribute.Value); attribute.Name.Local == "r" && err == nil {
			return number
		}
	}
	return otherwise
}
