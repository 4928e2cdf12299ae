package protocol

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/testkit"
)

const (
	greeting = `{"protocol":1,"overrides":["piece.Snail.attack=9000"]}` + "\n"
	request  = `{"id":7,"matches":[` +
		`{"a":{"units":[{"piece":"Snail","star":3,"cell":"b2"}]},` +
		`"b":{"units":[{"piece":"Scout","star":1}]},"seed":"18446744073709551615"},` +
		`{"a":{"units":[{"piece":"Snale","star":1}]},"b":{"units":[]},"seed":"1"}]}` + "\n"
)

var small = testkit.Must(game.Parse("small", testkit.SmallGame, game.Options{}))

func TestServeAppliesOverridesAndBlamesOnlyTheBadMatch(t *testing.T) {
	var out bytes.Buffer
	testkit.Must(0, Serve(t.Context(), strings.NewReader("\ufeff"+greeting+"\r\n"+request), &out, small))
	var welcome Welcome
	var reply Reply
	decoder := json.NewDecoder(&out)
	testkit.Must(0, decoder.Decode(&welcome))
	testkit.Must(0, decoder.Decode(&reply))
	if welcome.Rules != BuiltinRules(small) || len(welcome.Overrides) != 1 {
		t.Errorf("welcome %+v", welcome)
	}
	if reply.ID != 7 || reply.Outcomes[0].Winner != "a" || !strings.Contains(reply.Outcomes[1].Error, "Snail") {
		t.Errorf("reply %+v", reply)
	}
}

func FuzzServe(f *testing.F) {
	f.Add(greeting + request)
	f.Add(`{"protocol":2}`)
	f.Fuzz(func(t *testing.T, lines string) {
		var out bytes.Buffer
		_ = Serve(t.Context(), strings.NewReader(lines), &out, small)
		for line := range bytes.Lines(out.Bytes()) {
			if !json.Valid(line) {
				t.Errorf("it wrote %q", line)
			}
		}
	})
}
