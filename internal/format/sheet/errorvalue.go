package sheet

import (
	"regexp"
	"strings"
)

// uncalculated stands in a cell whose formula no spreadsheet has worked out, as
// in a workbook that a script wrote.
const uncalculated = "#FORMULA!"

var (
	// errorValue matches what a failed formula shows, in the languages of Excel,
	// LibreOffice and Google Sheets, and the #### of a column that was too narrow.
	errorValue = regexp.MustCompile(`^(?:#[¡¿]?\p{Lu}[\p{Lu}\d/_. ]*[!?]|` +
		`#(?i:N/A|N/D|N/B|NV|I/T|Н/Д|YOK|GETTING_DATA)|#{3,}|Err:\d{3})$`)
	// storedDate matches a workbook's date or time, as readWorkbook writes it.
	storedDate = regexp.MustCompile(`^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d$`)
)

// IsError reports whether a cell holds an error value, such as #REF!, or a formula
// that was never calculated.
func IsError(text string) bool {
	return (strings.HasPrefix(text, "#") || strings.HasPrefix(text, "Err:")) && errorValue.MatchString(text)
}

// Check returns an error if the column's cell in row is not what its author meant:
// it [IsError], or a spreadsheet has turned it into a date.
func (c *Column) Check(row Row) error {
	switch text := c.Text(row); {
	case text == uncalculated:
		return c.Errorf(row,
			"its formula has no saved value; open the workbook in a spreadsheet program, recalculate and save it")
	case IsError(text):
		return c.Errorf(row, "it holds the error value %s; mend its formula, or empty the cell if it has no value",
			text)
	case strings.Contains(text, ":") && storedDate.MatchString(text):
		return c.dateError(row, text)
	}
	return nil
}

func (c *Column) dateError(row Row, text string) error {
	return c.Errorf(row, "expected a number, found the date %.40q; format the cell as text and type it again", text)
}
