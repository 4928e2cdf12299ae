package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/internal/report"
)

// addPageFlags adds --html and --force, for a command that writes a page on request.
func (d *destination) addPageFlags(command *cobra.Command) {
	command.Flags().StringVar(&d.path, "html", "", "also write the result, with charts, as a page in this `file`")
	command.Flags().BoolVar(&d.force, "force", false, "replace that file if it exists")
}

// showSummary writes the summary's page, if one was asked for, and then prints
// the result as JSON or the summary as text.
func showSummary[T any](a *app, result T, s report.Summary, page destination) error {
	if page.path != "" {
		content, err := s.HTML()
		if err != nil {
			return err
		}
		if err := page.write(content); err != nil {
			return err
		}
	}
	return show(a, result, func(t *text) { t.summary(s, page.path) })
}

// summary writes a summary, and names its page if it has one.
func (t *text) summary(s report.Summary, page string) {
	t.linef("%s: %s (%s)", s.Game, s.Title, s.Basis)
	for _, part := range s.Parts {
		t.part(part)
	}
	if len(s.Cautions) > 0 || page != "" {
		t.linef("")
	}
	for _, caution := range s.Cautions {
		t.wrap("Caution: ", caution)
	}
	if page != "" {
		t.linef("Report: %s", page)
	}
}

func (t *text) part(p report.Part) {
	t.linef("\n%s", p.Title)
	t.wrap("  ", p.Note)
	align, header := "", []string{}
	for _, column := range p.Columns {
		header = append(header, column.Title)
		if column.IsFigure() {
			align += "r"
		} else {
			align += "l"
		}
	}
	if len(p.Rows) > 0 {
		t.table(align, slices.Insert(p.Rows, 0, header))
	}
}
