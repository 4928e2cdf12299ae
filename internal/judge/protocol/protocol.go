// Package protocol defines the JSON lines in which Muster asks an outside program
// to judge fights, and answers them with the built-in engine. docs/judges.md
// describes them for those who write such a program.
package protocol

import (
	"bufio"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
)

// Version is that of the protocol.
const Version = 1

// Limits on both sides of the protocol.
const (
	MaxLine    = 16 << 20
	MaxMatches = 512
)

// Greeting is the first line to a judge.
type Greeting struct {
	Protocol  int      `json:"protocol"`
	Game      string   `json:"game"`
	Overrides []string `json:"overrides"`
	// Definition is the game file as JSON, before the overrides.
	Definition json.RawMessage `json:"definition"`
}

// NewGreeting returns the greeting for a game as it is before some overrides.
func NewGreeting(base *game.Game, overrides []string) Greeting {
	return Greeting{Version, base.Name, append([]string{}, overrides...), base.Resolved()}
}

// Welcome is a judge's answer to the greeting.
type Welcome struct {
	Protocol int `json:"protocol"`
	// Rules names the version of the rules, before any override.
	Rules string `json:"rules,omitempty"`
	// Overrides repeats those that the judge applied, which must be all.
	Overrides []string `json:"overrides"`
	// Records offers to say what units did, when a request asks.
	Records bool `json:"records,omitempty"`
	// Reads lists the optional keys of a lineup that the judge understands; see CheckReads.
	Reads []string `json:"reads,omitempty"`
	// Error refuses the greeting.
	Error string `json:"error,omitempty"`
}

// BuiltinRules is what the built-in engine calls its rules for a game.
func BuiltinRules(base *game.Game) string {
	return fmt.Sprintf("muster engine %s, game %s", battle.Signature(), DefinitionSum(base))
}

// DefinitionSum identifies the definition in a game's greeting.
func DefinitionSum(base *game.Game) string {
	sum := sha256.Sum256(base.Resolved())
	return fmt.Sprintf("%x", sum[:8])
}

// Request asks for the outcomes of some matches.
type Request struct {
	ID      int     `json:"id"`
	Matches []Match `json:"matches"`
	// Records asks for the A and B of each outcome. Only a judge that has offered them is asked.
	Records bool `json:"records,omitempty"`
}

// Match is one fight. A and B are each a Lineup, left encoded since both sides
// see the same ones again and again. The seed is a string, because many
// languages read a number of 64 bits inexactly.
type Match struct {
	A    json.RawMessage `json:"a"`
	B    json.RawMessage `json:"b"`
	Seed uint64          `json:"seed,string"`
}

// Reply answers a request, with an outcome for each match.
type Reply struct {
	ID       int       `json:"id"`
	Outcomes []Outcome `json:"outcomes"`
}

// Outcome has either a Winner or an Error. The rest is optional.
type Outcome struct {
	Winner   string    `json:"winner,omitempty"`
	Margin   *float32  `json:"margin,omitempty"`
	Standing *[2]uint8 `json:"standing,omitempty"`
	Seconds  float32   `json:"seconds,omitempty"`
	Events   int32     `json:"events,omitempty"`
	TimedOut bool      `json:"timed_out,omitempty"`
	Error    string    `json:"error,omitempty"`
	// A and B say what each unit of those lineups did.
	A []UnitRecord `json:"a,omitempty"`
	B []UnitRecord `json:"b,omitempty"`
}

// The winners of a fight.
const (
	winnerA, winnerB, draw = "a", "b", "draw"
)

func newOutcome(o battle.Outcome) Outcome {
	winner := map[battle.Result]string{battle.Win: winnerA, battle.Loss: winnerB, battle.Draw: draw}[o.Result]
	return Outcome{
		Winner: winner, Margin: &o.Margin, Standing: &o.Standing,
		Seconds: o.Seconds, Events: o.Events, TimedOut: o.TimedOut,
	}
}

// Decode returns the outcome of a against b. Without a margin or a count of
// those standing, the winner is taken to have half of itself left.
func (o *Outcome) Decode(a, b game.Lineup) (battle.Outcome, error) {
	out := battle.Outcome{Seconds: o.Seconds, Events: o.Events, TimedOut: o.TimedOut}
	switch {
	case o.Error != "":
		return out, errors.New(o.Error)
	case o.Winner == winnerA:
		out.Result, out.Margin, out.Standing[0] = battle.Win, 0.5, uint8(len(a.Units)+1)/2
	case o.Winner == winnerB:
		out.Result, out.Margin, out.Standing[1] = battle.Loss, -0.5, uint8(len(b.Units)+1)/2
	case o.Winner != draw:
		return out, fmt.Errorf(`"winner" is %.40q, and not "a", "b" or "draw"`, o.Winner)
	}
	if o.Margin != nil {
		out.Margin = *o.Margin
	}
	if o.Standing != nil {
		out.Standing = *o.Standing
	}
	if out.Margin < -1 || out.Margin > 1 {
		return out, fmt.Errorf(`"margin" is %v, and not from -1 to 1`, out.Margin)
	}
	return out, nil
}

// NewScanner returns a scanner of lines up to MaxLine.
func NewScanner(r io.Reader) *bufio.Scanner {
	scanner := bufio.NewScanner(r)
	scanner.Buffer(make([]byte, 64<<10), MaxLine)
	return scanner
}
