package main

import (
	"encoding/json"
	"os"

	"github.com/lineuplab/muster/internal/judge/protocol"
	"github.com/lineuplab/muster/internal/testkit"
)

// tosser is an outside judge whose rules never change: the seed alone decides a
// fight. With any argument it gives its greeting and then ends, so that only a
// journal can answer for it.
func tosser() {
	lines, out := protocol.NewScanner(os.Stdin), json.NewEncoder(os.Stdout)
	var greeting protocol.Greeting
	lines.Scan()
	testkit.Must(0, json.Unmarshal(lines.Bytes(), &greeting))
	testkit.Must(0, out.Encode(protocol.Welcome{
		Protocol: protocol.Version, Rules: "a toss", Overrides: greeting.Overrides,
	}))
	for len(os.Args) == 1 && lines.Scan() {
		var request protocol.Request
		testkit.Must(0, json.Unmarshal(lines.Bytes(), &request))
		reply := protocol.Reply{ID: request.ID}
		for _, match := range request.Matches {
			reply.Outcomes = append(reply.Outcomes, protocol.Outcome{
				Winner: []string{"a", "b", "draw"}[match.Seed%3], Seconds: float32(match.Seed % 60),
				Events: int32(match.Seed % 1000), TimedOut: match.Seed%3 == 2,
			})
		}
		testkit.Must(0, out.Encode(reply))
	}
}
