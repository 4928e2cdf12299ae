package testkit

import (
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// Workbook returns the xlsx file of text, in which a line "# NAME" begins a sheet and commas part the cells.
func Workbook(text string) []byte {
	book := excelize.NewFile()
	var page string
	var row int
	for line := range strings.SplitSeq(text, "\n") {
		if name, ok := strings.CutPrefix(line, "# "); ok {
			page, row = name, 0
			Must(book.NewSheet(page))
			continue
		}
		row++
		for column, cell := range strings.Split(line, ",") {
			var value any = cell
			if number, err := strconv.ParseFloat(cell, 64); err == nil {
				value = number
			}
			Must(0, book.SetCellValue(page, Must(excelize.CoordinatesToCellName(column+1, row)), value))
		}
	}
	return Must(book.WriteToBuffer()).Bytes()
}
