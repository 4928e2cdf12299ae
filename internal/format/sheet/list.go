package sheet

import (
	"regexp"
	"slices"
	"strings"
)

// nothing holds what people and programs write in a cell that has no value.
var nothing = []string{"", "-", "--", "–", "—", "/", "n/a", "#n/a", "na", "nan", "null", "none", "nil", "[]", "无"}

// Blank reports whether a cell is empty or says that it is, as "-" and "N/A" do.
func Blank(text string) bool {
	return len(text) <= len("#n/a") && slices.Contains(nothing, strings.ToLower(text))
}

// listSeparators part the entries of a list in a cell.
const listSeparators = ",;/|\n，；／｜、"

var (
	// quotedGap is what stands between two entries of a list of quoted strings,
	// however many times it was nested and quoted again.
	quotedGap = regexp.MustCompile(`['"][\]\)\\'"]*\s*[,\s]\s*[\[\(\\'"]*['"]`)
	joiner    = regexp.MustCompile(`\s+\+\s+`)
)

// List returns the entries in a cell, without those that are [Blank]. They may
// be parted by any usual sign but a space, or written as a list in Python or JSON.
func List(text string) []string {
	bracketed := len(text) > 1 && slices.Contains([]string{"[]", "()", "{}"}, text[:1]+text[len(text)-1:])
	var entries []string
	if inner := strings.TrimLeft(text, "[({ "); bracketed && strings.ContainsAny(inner[:min(1, len(inner))], `'"`) {
		for _, entry := range quotedGap.Split(text[1:len(text)-1], -1) {
			entries = append(entries, strings.ReplaceAll(strings.Trim(entry, `[]\'" `), `\'`, `'`))
		}
	} else {
		if bracketed {
			text = strings.Trim(text[1:len(text)-1], "[]")
		} else if Blank(text) {
			return nil
		}
		entries = strings.FieldsFunc(joiner.ReplaceAllString(text, ","), func(r rune) bool {
			return strings.ContainsRune(listSeparators, r)
		})
	}
	for i, entry := range entries {
		entries[i] = trim(entry)
	}
	return slices.DeleteFunc(entries, Blank)
}
