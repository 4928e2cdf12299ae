package report

import (
	"bytes"
	_ "embed"
	"fmt"
	"html/template"
	"strings"
	"unicode"

	"github.com/lineuplab/muster/internal/format/words"
)

//go:embed patch/page.html
var summaryPage string

// Summary is a result in words and tables, which a terminal, a page and Markdown
// all show alike. Only Game and the cells of Given columns may hold a user's text.
type Summary struct {
	Game, Title, Basis string
	Cautions           []string
	Parts              []Part
	// charts are drawn only for a page. One with nothing to show returns nil.
	charts []drawing
}

// drawing draws a chart.
type drawing func() (*figure, error)

// Part is a section of a summary.
type Part struct {
	Title, Note string
	Columns     []Column
	Rows        [][]string
}

// Column heads a column of a part.
type Column struct {
	Title   string
	Content Content
}

// Content is what the cells of a column hold.
type Content int

// The contents of a column.
const (
	Prose Content = iota
	Figures
	// Given is text from a user's files, such as names.
	Given
)

// IsFigure reports whether the column is aligned as numbers are.
func (c Column) IsFigure() bool { return c.Content == Figures }

// clipped returns the part cut to most rows, and a note of the rest.
func (p Part) clipped(most int) Part {
	if len(p.Rows) > most {
		p.Note = strings.TrimSpace(fmt.Sprintf("%s These are the first %d of %s.",
			p.Note, most, words.Count(len(p.Rows))))
		p.Rows = p.Rows[:most]
	}
	return p
}

// HTML writes the summary as a page that stands alone, with its charts.
func (s Summary) HTML() ([]byte, error) {
	var figures []*figure
	for _, draw := range s.charts {
		if drawn, err := draw(); err != nil {
			return nil, err
		} else if drawn != nil {
			figures = append(figures, drawn)
		}
	}
	parsed, err := template.New("summary").Parse(summaryPage)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = parsed.Execute(&out, struct {
		Summary
		Style   template.CSS
		Figures []*figure
	}{s, template.CSS(pageStyle), figures})
	return out.Bytes(), err
}

// Markdown writes the summary for a pull request.
func (s Summary) Markdown() string {
	var out strings.Builder
	fmt.Fprintf(&out, "## %s: %s\n\n%s\n", codeSpan(s.Game), s.Title, s.Basis)
	for _, caution := range s.Cautions {
		fmt.Fprintf(&out, "\n> %s\n", caution)
	}
	for _, part := range s.Parts {
		fmt.Fprintf(&out, "\n### %s\n", part.Title)
		if part.Note != "" {
			fmt.Fprintf(&out, "\n%s\n", part.Note)
		}
		if len(part.Rows) > 0 {
			out.WriteString(part.markdownTable())
		}
	}
	return out.String()
}

func (p Part) markdownTable() string {
	lines := make([]string, 2+len(p.Rows))
	for i, column := range p.Columns {
		lines[0] += "| " + column.Title + " "
		lines[1] += "|---"
		if column.IsFigure() {
			lines[1] += ":"
		}
		for row := range p.Rows {
			cell := p.Rows[row][i]
			if column.Content == Given && cell != "" {
				cell = strings.ReplaceAll(codeSpan(cell), "|", `\|`)
			}
			lines[2+row] += "| " + cell + " "
		}
	}
	return "\n" + strings.Join(lines, "|\n") + "|\n"
}

// codeSpan keeps text from being read as markup, a link or a mention.
func codeSpan(text string) string {
	fence := "`"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	text = oneLine(text)
	if fence != "`" {
		text = " " + text + " "
	}
	return fence + text + fence
}

// oneLine turns each run of spaces and control characters into one space.
func oneLine(text string) string {
	blank := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }
	return strings.Join(strings.FieldsFunc(text, blank), " ")
}
