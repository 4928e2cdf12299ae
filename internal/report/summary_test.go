package report

import (
	"strings"
	"testing"
)

func TestMarkdownKeepsAUsersTextInOneCodeSpan(t *testing.T) {
	part := Part{Columns: []Column{{"Name", Given}, {"Points", Figures}}, Rows: [][]string{{"`a` | [b](c)\n@d", "+1"}}}
	const want = "| Name | Points |\n|---|---:|\n| `` `a` \\| [b](c) @d `` | +1 |\n"
	if got := (Summary{Parts: []Part{part}}).Markdown(); !strings.HasSuffix(got, want) {
		t.Errorf("got %q", got)
	}
}
