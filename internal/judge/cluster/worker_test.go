package cluster

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/judge/protocol"
	"github.com/lineuplab/muster/internal/testkit"
)

func TestAWorkerOfAnotherVersionRefuses(t *testing.T) {
	g := testkit.Must(game.Parse("small", testkit.SmallGame, game.Options{}))
	greeting, rules := protocol.NewGreeting(g, nil), protocol.BuiltinRules(g)
	worker := Worker{Slots: 1, Notice: func(string) {}}
	for name, c := range map[string]struct {
		terms    terms
		accepted bool
	}{
		"its own":          {terms{version, greeting, rules}, true},
		"another Muster":   {terms{version + 1, greeting, rules}, false},
		"another engine":   {terms{version, greeting, strings.Replace(rules, battle.Signature(), "0123", 1)}, false},
		"an outside judge": {terms{version, greeting, "server 1.4"}, false},
	} {
		if _, err := worker.Accept(t.Context(), testkit.Must(json.Marshal(c.terms))); (err == nil) != c.accepted {
			t.Errorf("%s: %v", name, err)
		}
	}
}
