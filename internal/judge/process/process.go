// Package process makes a battle.Judge of a studio's own program. It keeps
// several copies running, and replaces any that crashes, hangs or garbles a line.
package process

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/judge/batches"
	"github.com/lineuplab/muster/internal/judge/protocol"
)

const (
	// requestTime is about how long one request should take.
	requestTime = 250 * time.Millisecond
	// Unless the user sets a timeout, a request gets slack times as long as it
	// should take, but at least leastTimeout. The greeting, the first request and
	// a match's last attempt get patience.
	slack        = 20
	leastTimeout = 5 * time.Second
	patience     = time.Minute
	// attempts is how often a match is tried alone before it is reported.
	attempts = 5
	// restartWait follows the first failure to start a copy again.
	restartWait = 250 * time.Millisecond
	// mostNotices keeps a flaky judge from flooding the terminal.
	mostNotices = 5
)

// Config says which program to run, and for which game.
type Config struct {
	// Command is the program and its arguments.
	Command  []string
	Greeting protocol.Greeting
	// Game is that of the lineups.
	Game   *game.Game
	Copies int
	// Timeout, unless zero, is the time for each request.
	Timeout time.Duration
	// Notice is told of trouble that was overcome. It is called concurrently.
	Notice func(string)

	strays, failures atomic.Int64
}

func (c *Config) stray(line []byte) {
	if c.strays.Add(1) == 1 {
		c.Notice(fmt.Sprintf("the judge wrote %.80q to stdout; such lines are passed over, but logs belong on stderr",
			line))
	}
}

func (c *Config) failed(cause error) {
	if n := c.failures.Add(1); n < mostNotices {
		c.Notice(fmt.Sprintf("the judge failed, and its batch is tried again: %v", cause))
	} else if n == mostNotices {
		c.Notice("the judge keeps failing; its batches are still tried again, without further notes")
	}
}

// Judge is a running outside judge. It is safe for concurrent use.
type Judge struct {
	config  *Config
	welcome protocol.Welcome
	relay   batches.Relay
	// idle has a place for each copy that is not at work: nil if it is not running.
	idle chan *process
	// warmUp is how long the very first request took, as a time.Duration. A server
	// that loads its data only then does so again after each restart.
	warmUp atomic.Int64
}

// Start starts one copy of a judge, and the others when there is work for them.
func Start(ctx context.Context, config *Config) (*Judge, error) {
	first, welcome, err := config.greet(ctx)
	if err != nil {
		return nil, cmp.Or(ctx.Err(), fault.Inputf("cannot use the judge %s: %w", config.Command[0], err))
	}
	j := &Judge{config: config, welcome: welcome, idle: make(chan *process, config.Copies)}
	j.relay = batches.Relay{
		Pace:  batches.NewPace(requestTime, protocol.MaxMatches),
		Width: func() int { return config.Copies }, Fight: j.fight,
	}
	for j.idle <- first; len(j.idle) < cap(j.idle); {
		j.idle <- nil
	}
	return j, nil
}

// Rules returns what the judge calls the version of its rules.
func (j *Judge) Rules() string { return j.welcome.Rules }

// OffersRecords reports whether the judge can fill in a batch's records.
func (j *Judge) OffersRecords() bool { return j.welcome.Records }

// Release stops every copy, once it is idle. They start again if there is more work.
func (j *Judge) Release() {
	done := make(chan struct{})
	for range cap(j.idle) {
		p := <-j.idle
		go func() {
			if p != nil {
				p.stop()
			}
			done <- struct{}{}
		}()
	}
	for range cap(j.idle) {
		<-done
		j.idle <- nil
	}
}

// Judge has the copies fight a batch. A match that fails every time it is tried
// ends the batch with an error that gives its lineups.
func (j *Judge) Judge(ctx context.Context, batch battle.Batch) ([]battle.Outcome, error) {
	if err := batch.Check(j.config.Game); err != nil {
		return nil, err
	}
	for _, l := range slices.Concat(batch.Lineups, batch.Opponents) {
		if err := protocol.CheckReads(j.config.Game, l, j.welcome.Reads); err != nil {
			return nil, err
		}
	}
	return j.relay.Judge(ctx, batch)
}

func (j *Judge) fight(ctx context.Context, batch battle.Batch) ([]battle.Outcome, error) {
	t := task{
		Judge: j, batch: batch, request: protocol.NewRequest(j.config.Game, batch),
		outcomes: make([]battle.Outcome, len(batch.Matches)),
	}
	select {
	case t.process = <-j.idle:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	defer func() { j.idle <- t.process }()
	all := make([]int, len(batch.Matches))
	for i := range all {
		all[i] = i
	}
	return t.outcomes, t.settle(ctx, all)
}
