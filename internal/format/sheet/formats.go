package sheet

import (
	"regexp"
	"strings"

	"github.com/xuri/excelize/v2"
)

// The number formats that cells are given in place of their own.
const (
	noFormat   = -1
	dateFormat = 14
	// percentCode has more decimals than anyone types. trimPercent drops the spare ones.
	percentCode = "0.000000000000%"
)

var (
	// literal matches the parts of a number format that are shown as they stand.
	literal       = regexp.MustCompile(`"[^"]*"|\[[^\]]*\]|[\\_*].`)
	dateCode      = regexp.MustCompile(`(?i)^[^0#?]*[dymh][^#?]*$`)
	paddedPercent = regexp.MustCompile(`^-?\d+\.\d{12}%$`)
)

// simplifyFormats makes numbers read in full, however they are rounded or grouped
// for show. A percentage keeps its sign, which tells its unit. Dates read as dates:
// a spreadsheet turns a typed 2/4/6 into one, which must not pass for a stat.
func simplifyFormats(file *excelize.File) error {
	if file.Styles == nil || file.Styles.CellXfs == nil {
		return nil
	}
	code := percentCode
	style, err := file.NewStyle(&excelize.Style{CustomNumFmt: &code})
	if err != nil {
		return err
	}
	percentFormat := *file.Styles.CellXfs.Xf[style].NumFmtID
	codes := map[int]string{9: "0%", 10: "0.00%"}
	for _, format := range file.Styles.NumFmts.NumFmt {
		codes[format.NumFmtID] = literal.ReplaceAllString(format.FormatCode, "")
	}
	for i, style := range file.Styles.CellXfs.Xf {
		format := noFormat
		if style.NumFmtID != nil {
			switch code, custom := codes[*style.NumFmtID]; {
			case strings.Contains(code, "%"):
				format = percentFormat
			case dateCode.MatchString(code), !custom && isBuiltInDate(*style.NumFmtID):
				format = dateFormat
			}
		}
		file.Styles.CellXfs.Xf[i].NumFmtID = &format
	}
	return nil
}

// isBuiltInDate reports whether a format that a workbook need not define is a date or
// a time. Those from 27 to 36 and 50 to 58 are Chinese, Japanese or Korean, and from 71 Thai.
func isBuiltInDate(id int) bool {
	return 14 <= id && id <= 22 || 27 <= id && id <= 36 || 45 <= id && id <= 47 || 50 <= id && id <= 58 ||
		71 <= id && id <= 81
}

func trimPercent(cell string) string {
	if !strings.HasSuffix(cell, "%") || !paddedPercent.MatchString(cell) {
		return cell
	}
	return strings.TrimSuffix(strings.TrimRight(cell, "0%"), ".") + "%"
}
