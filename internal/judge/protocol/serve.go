package protocol

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
)

// maxRemembered bounds the lineups that a server keeps decoded.
const maxRemembered = 20_000

// Serve judges with the built-in engine, on one core, until in ends. It fights
// the game of the greeting unless it has its own.
func Serve(ctx context.Context, in io.Reader, out io.Writer, own *game.Game) (err error) {
	defer fault.Recover(&err)
	lines, encoder := NewScanner(in), json.NewEncoder(out)
	var s *server
	for number := 1; lines.Scan(); number++ {
		line := bytes.TrimSpace(bytes.TrimPrefix(lines.Bytes(), []byte("\ufeff")))
		var err error
		switch {
		case len(line) == 0:
		case s == nil:
			var welcome Welcome
			if s, welcome, err = greet(line, own); err != nil {
				welcome = Welcome{Protocol: Version, Error: err.Error()}
			}
			err = errors.Join(err, encoder.Encode(welcome))
		default:
			var request Request
			if err = json.Unmarshal(line, &request); err == nil {
				err = encoder.Encode(s.answer(ctx, request))
			}
		}
		if ctx.Err() != nil {
			return ctx.Err()
		} else if err != nil {
			return fault.Inputf("line %d: %w", number, err)
		}
	}
	return fault.Input(lines.Err())
}

type server struct {
	game    *game.Game
	engine  *battle.Engine
	decoded map[string]game.Lineup
}

func greet(line []byte, base *game.Game) (*server, Welcome, error) {
	var greeting Greeting
	err := json.Unmarshal(line, &greeting)
	switch {
	case err != nil:
		return nil, Welcome{}, fmt.Errorf("this is no greeting: %w", err)
	case greeting.Protocol != Version:
		return nil, Welcome{}, fmt.Errorf("this judge speaks protocol %d, not %d", Version, greeting.Protocol)
	case base == nil && greeting.Definition == nil:
		base, err = game.Load("", game.Options{})
	case base == nil:
		base, err = game.Parse("the greeting's game", greeting.Definition, game.Options{})
	}
	if err != nil {
		return nil, Welcome{}, err
	}
	options := game.Options{Overrides: greeting.Overrides, Accepted: greeting.Overrides}
	g, err := game.Parse(base.Name, base.Resolved(), options)
	if err != nil {
		return nil, Welcome{}, err
	} else if g.HistoryOnly || g.Judged {
		return nil, Welcome{}, fmt.Errorf("%s has no combat numbers; give muster judge a --game that has", g.Name)
	}
	welcome := Welcome{
		Protocol: Version, Rules: BuiltinRules(base), Overrides: append([]string{}, greeting.Overrides...),
		Records: true,
		Reads:   []string{augmentsKey, bringsKey},
	}
	return &server{g, battle.NewEngine(g, 1), map[string]game.Lineup{}}, welcome, nil
}

func (s *server) answer(ctx context.Context, request Request) Reply {
	reply := Reply{ID: request.ID, Outcomes: make([]Outcome, len(request.Matches))}
	var records []battle.Record
	if request.Records {
		records = make([]battle.Record, len(request.Matches))
	}
	outcomes, err := s.fight(ctx, request.Matches, records)
	for i := range request.Matches {
		switch {
		case err == nil:
			reply.Outcomes[i] = newOutcome(outcomes[i])
			if request.Records {
				reply.Outcomes[i].setRecord(records[i])
			}
		case len(request.Matches) == 1:
			reply.Outcomes[i].Error = err.Error()
		default: // One match's fault must not spoil the others.
			alone := Request{Matches: request.Matches[i : i+1], Records: request.Records}
			reply.Outcomes[i] = s.answer(ctx, alone).Outcomes[0]
		}
	}
	return reply
}

func (s *server) fight(ctx context.Context, matches []Match, records []battle.Record) ([]battle.Outcome, error) {
	batch := battle.Batch{Records: records}
	for i, m := range matches {
		a, errA := s.lineup(m.A)
		b, errB := s.lineup(m.B)
		if err := errors.Join(errA, errB); err != nil {
			return nil, err
		}
		batch.Lineups, batch.Opponents = append(batch.Lineups, a), append(batch.Opponents, b)
		batch.Matches = append(batch.Matches, battle.Match{Lineup: int32(i), Opponent: int32(i), Seed: m.Seed})
	}
	return s.engine.Judge(ctx, batch)
}

func (s *server) lineup(encoded []byte) (game.Lineup, error) {
	if l, ok := s.decoded[string(encoded)]; ok {
		return l, nil
	}
	if len(s.decoded) >= maxRemembered {
		clear(s.decoded)
	}
	l, err := decodeLineup(s.game, encoded)
	if err == nil {
		s.decoded[string(encoded)] = l
	}
	return l, err
}
