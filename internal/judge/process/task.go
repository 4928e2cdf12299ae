package process

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/internal/judge/protocol"
)

// task is a part of a batch, in the hands of one copy.
type task struct {
	*Judge
	process  *process
	batch    battle.Batch
	request  protocol.Request
	outcomes []battle.Outcome
}

// ErrUnavailable says that the fault is with this machine's judge, and not with any match.
var ErrUnavailable = errors.New("the judge cannot be started again")

// settle gets the outcomes of some matches. Those that fail are tried in ever
// smaller groups, which finds any that is at fault.
func (t *task) settle(ctx context.Context, matches []int) error {
	const groups = 8
	for attempt := 1; ; attempt++ {
		failed, cause := t.try(ctx, matches, attempt == attempts)
		switch {
		case cause == nil:
			return nil
		case ctx.Err() != nil || errors.Is(cause, ErrUnavailable):
			return cmp.Or(ctx.Err(), cause)
		case attempt == attempts:
			return t.report(failed[0], cause)
		}
		t.config.failed(cause)
		if len(matches) == 1 {
			continue
		}
		for group := range slices.Chunk(failed, (len(failed)+groups-1)/groups) {
			if err := t.settle(ctx, group); err != nil {
				return err
			}
		}
		return nil
	}
}

func (t *task) report(index int, cause error) error {
	m, g := t.batch.Matches[index], t.config.Game
	return fmt.Errorf("the judge failed %d times on this match, "+
		"which is therefore counted neither as won nor as lost:\n  a: %s\n  b: %s\n  seed: %d\nThe last time, %w",
		attempts, g.Format(t.batch.Lineups[m.Lineup]), g.Format(t.batch.Opponents[m.Opponent]), m.Seed, cause)
}

// try asks once, and returns the matches that are left without an outcome.
func (t *task) try(ctx context.Context, matches []int, last bool) (failed []int, cause error) {
	if err := t.revive(ctx); err != nil {
		return matches, err
	}
	request := protocol.Request{Records: t.batch.Records != nil && t.OffersRecords()}
	for _, i := range matches {
		request.Matches = append(request.Matches, t.request.Matches[i])
	}
	start := time.Now()
	answers, err := t.config.request(ctx, t.process, request, t.timeout(len(matches), last))
	if err != nil {
		t.relay.Pace.Failed(len(matches))
		err, t.process = t.process.abandon(err), nil
		return matches, err
	}
	t.warmUp.CompareAndSwap(0, int64(time.Since(start)))
	t.relay.Pace.Took(len(matches), time.Since(start))
	for at, i := range matches {
		m := t.batch.Matches[i]
		a, b := t.batch.Lineups[m.Lineup], t.batch.Opponents[m.Opponent]
		if t.outcomes[i], err = answers[at].Decode(a, b); err == nil && request.Records {
			t.batch.Records[i], err = answers[at].Record(a, b)
		}
		if err != nil {
			failed, cause = append(failed, i), fmt.Errorf("it gave no outcome: %.400s", err.Error())
		}
	}
	return failed, cause
}

// revive starts a copy if the task has none. It waits longer after each failure,
// since the last copy may not yet have let go of a port or a licence.
func (t *task) revive(ctx context.Context) error {
	for attempt := 1; t.process == nil; attempt++ {
		p, welcome, err := t.config.greet(ctx)
		switch {
		case err == nil && welcome.Rules == t.Rules():
			t.process = p
		case err == nil:
			p.stop()
			return fmt.Errorf("%w: its rules were %q, and are now %q", ErrUnavailable, t.Rules(), welcome.Rules)
		case attempt == attempts || ctx.Err() != nil:
			return fmt.Errorf("%w: %w", ErrUnavailable, err)
		default:
			select {
			case <-time.After(restartWait << (attempt - 1)):
			case <-ctx.Done():
				return ctx.Err()
			}
		}
	}
	return nil
}

func (t *task) timeout(matches int, last bool) time.Duration {
	expected := t.relay.Pace.Expected(matches)
	if expected == 0 || last {
		return cmp.Or(t.config.Timeout, max(slack*expected, patience))
	}
	timeout := max(slack*expected, leastTimeout)
	if t.process.requests == 0 {
		timeout += 2 * time.Duration(t.warmUp.Load())
	}
	return cmp.Or(t.config.Timeout, timeout)
}
