package sheet

import (
	"bytes"
	"encoding/csv"
	"strings"
)

// formulaStarts holds the characters at which a spreadsheet starts a formula.
const formulaStarts = "=+-@\t\r"

// CSV returns rows as a file that Excel opens with every script intact: it
// starts with a byte order mark. Text that a user wrote goes through [Guard].
func CSV(rows [][]string) ([]byte, error) {
	out := bytes.NewBufferString("\ufeff")
	err := csv.NewWriter(out).WriteAll(rows)
	return out.Bytes(), err
}

// Guard keeps a spreadsheet from taking text for a formula, by an apostrophe
// that [Read] takes off again.
func Guard(text string) string {
	if looksLikeFormula(text) {
		return "'" + text
	}
	return text
}

func unguard(text string) string {
	if looksLikeFormula(text) {
		return strings.TrimPrefix(text, "'")
	}
	return text
}

// looksLikeFormula looks past apostrophes, so that text which starts with one
// of its own comes back whole.
func looksLikeFormula(text string) bool {
	text = strings.TrimLeft(text, "'")
	return text != "" && strings.IndexByte(formulaStarts, text[0]) >= 0
}
