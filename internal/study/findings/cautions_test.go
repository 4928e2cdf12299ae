package findings

import (
	"strings"
	"testing"

	"github.com/lineuplab/muster/analysis"
)

func TestCautionsKnowWhatTheLineupsWereRankedBy(t *testing.T) {
	fields := make([]analysis.Field, 1)
	for name, c := range map[string]struct {
		fields             []analysis.Field
		origin             analysis.FindOrigin
		leftOut, saturated bool
	}{
		"ranked":            {fields: fields, origin: analysis.Ranked},
		"a small budget":    {fields: fields, origin: analysis.Finalist, leftOut: true, saturated: true},
		"an earlier method": {origin: analysis.Finalist, saturated: true},
	} {
		standing := Standing{Best: []analysis.Find{{Origin: c.origin}}, Saturated: true}
		got := strings.Join((&Study{Game: small, Fields: c.fields, Standings: []Standing{standing}}).Cautions(), "\n")
		if strings.Contains(got, "the ranking") != c.leftOut || strings.Contains(got, "saturated") != c.saturated {
			t.Errorf("%s: got %s", name, got)
		}
	}
}
