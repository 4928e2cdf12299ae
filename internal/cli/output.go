package cli

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/mattn/go-runewidth"

	"github.com/lineuplab/muster/internal/wire"
)

// lineWidth is where prose is wrapped. Lineups are not, so that they can be copied.
const lineWidth = 100

// show prints a command's result: as JSON if that was asked for, else as text.
func show[T any](a *app, result T, write func(*text)) error {
	a.progress.Stop()
	if kind := reflect.TypeFor[T](); !slices.Contains(Results(a.command), kind) {
		return fmt.Errorf("internal error: %v is not among the results of %s", kind, a.command.CommandPath())
	}
	if a.json {
		encoder := json.NewEncoder(a.out)
		encoder.SetEscapeHTML(false)
		encoder.SetIndent("", "  ")
		return encoder.Encode(result)
	}
	var t text
	write(&t)
	_, err := a.out.Write([]byte(t.String()))
	return err
}

// text builds output for a terminal.
type text struct{ strings.Builder }

func (t *text) linef(format string, args ...any) { fmt.Fprintf(t, format+"\n", args...) }

// wrap writes prose after a label, with later lines indented to match.
func (t *text) wrap(label, prose string) {
	line, indent := label, strings.Repeat(" ", runewidth.StringWidth(label))
	for i, word := range strings.Fields(prose) {
		if i > 0 && runewidth.StringWidth(line+word) >= lineWidth {
			t.linef("%s", line)
			line = indent
		} else if i > 0 {
			line += " "
		}
		line += word
	}
	t.linef("%s", line)
}

// table writes rows in columns, each aligned as its letter in align says: l or r.
func (t *text) table(align string, rows [][]string) {
	widths := make([]int, len(align))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], runewidth.StringWidth(cell))
		}
	}
	for _, row := range rows {
		var line strings.Builder
		for i, cell := range row {
			line.WriteString("  ")
			if align[i] == 'r' {
				line.WriteString(runewidth.FillLeft(cell, widths[i]))
			} else {
				line.WriteString(runewidth.FillRight(cell, widths[i]))
			}
		}
		t.linef("%s", strings.TrimRight(line.String(), " "))
	}
}

// writeTable writes a table of a header and a row for each of items.
func writeTable[T any](t *text, align string, header []string, items []T, row func(T) []string) {
	t.table(align, append([][]string{header}, wire.List(items, row)...))
}
