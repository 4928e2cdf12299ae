// Package words writes numbers and quotes text, so that messages, pages and the
// terminal all word them alike.
package words

import (
	"fmt"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// Count writes a number with commas between its thousands.
func Count(n int) string { return message.NewPrinter(language.English).Sprint(n) }

// Percent writes a share as a whole percentage.
func Percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }

// Precise writes a share as a percentage with one decimal.
func Precise(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }

// Points writes a change in win rate as points, with its sign and one decimal.
func Points(share float64) string { return PointsTo(share, 1) }

// PointsTo is Points with some number of decimals. What rounds to zero has no sign.
func PointsTo(share float64, decimals int) string {
	text := fmt.Sprintf("%+.*f", decimals, 100*share)
	if strings.Trim(text[1:], "0.") == "" {
		return text[1:]
	}
	return text
}

// ShellWord quotes text so that a POSIX shell passes it on as one word.
func ShellWord(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }
