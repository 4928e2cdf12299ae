package process

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/lineuplab/muster/internal/judge/protocol"
)

// greet starts a copy of the judge, and returns it with its answer.
func (c *Config) greet(ctx context.Context) (*process, protocol.Welcome, error) {
	var welcome protocol.Welcome
	greeting, err := json.Marshal(c.Greeting)
	if err != nil {
		return nil, welcome, err
	}
	p, err := startProcess(c.Command, c.stray)
	if err != nil {
		return nil, welcome, err
	}
	err = p.ask(ctx, greeting, max(c.Timeout, patience), func(line []byte) (bool, error) {
		return decodeLine(line, welcomeMark, &welcome)
	})
	if err == nil && welcome.Error != "" {
		p.stop()
		return nil, welcome, fmt.Errorf("%w: %.400s", errRefused, welcome.Error)
	} else if err == nil {
		err = checkWelcome(welcome, c.Greeting)
	}
	if err != nil {
		return nil, welcome, p.abandon(err)
	}
	return p, welcome, nil
}

// errRefused says that a judge turned the greeting down, as it may an override.
var errRefused = errors.New("it refuses")

func checkWelcome(w protocol.Welcome, greeting protocol.Greeting) error {
	const maxRules = 200
	switch {
	case w.Protocol != protocol.Version:
		return fmt.Errorf("it speaks protocol %d, and this Muster speaks %d", w.Protocol, protocol.Version)
	case w.Rules == "" || len(w.Rules) > maxRules:
		return fmt.Errorf(`its answer to the greeting must name the version of its "rules", in at most %d bytes`,
			maxRules)
	case !slices.Equal(w.Overrides, greeting.Overrides):
		return fmt.Errorf(
			`it was given the overrides %q, but its answer lists %q; it must apply them all, or answer with an "error"`,
			greeting.Overrides, w.Overrides)
	}
	return nil
}

// request has a copy of the judge answer a request.
func (c *Config) request(
	ctx context.Context, p *process, request protocol.Request, timeout time.Duration,
) ([]protocol.Outcome, error) {
	p.requests++
	request.ID = p.requests
	line, err := json.Marshal(request)
	if err != nil {
		return nil, err
	}
	var reply protocol.Reply
	err = p.ask(ctx, line, timeout, func(line []byte) (bool, error) { return decodeLine(line, replyMark, &reply) })
	switch {
	case err != nil:
		return nil, err
	case reply.ID != request.ID:
		return nil, fmt.Errorf(`it answered request %d with the "id" %d`, request.ID, reply.ID)
	case len(reply.Outcomes) != len(request.Matches):
		return nil, fmt.Errorf("it gave %d outcomes for %d matches", len(reply.Outcomes), len(request.Matches))
	}
	return reply.Outcomes, nil
}

// answerMark tells an answer from a log line in JSON, which may well have a
// "protocol" of "tcp", or count its "outcomes".
type answerMark struct {
	key string
	// starts has the bytes with which the key's value may begin.
	starts string
}

var welcomeMark, replyMark = answerMark{"protocol", "0123456789"}, answerMark{"outcomes", "["}

// isLog reports whether a line is no attempt at an answer. One that starts as a
// JSON object and is none is an answer that was cut short.
func (m answerMark) isLog(line []byte) bool {
	var fields map[string]json.RawMessage
	if json.Unmarshal(line, &fields) != nil {
		inside, isObject := bytes.CutPrefix(line, []byte("{"))
		return !isObject || !bytes.HasPrefix(bytes.TrimSpace(inside), []byte(`"`))
	}
	value := fields[m.key]
	return len(value) == 0 || strings.IndexByte(m.starts, value[0]) < 0
}

// decodeLine decodes an answer, and reports false for a log line.
func decodeLine[T any](line []byte, mark answerMark, into *T) (bool, error) {
	if mark.isLog(line) {
		return false, nil
	}
	if err := json.Unmarshal(line, into); err != nil {
		return false, fmt.Errorf("it wrote a garbled line, %.80q: %w", line, err)
	}
	return true, nil
}
