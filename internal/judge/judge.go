// Package judge decides who fights: the built-in engine or an outside judge, on
// this machine or on a cluster.
package judge

import (
	"context"
	"strings"
	"time"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/judge/cluster"
	"github.com/lineuplab/muster/internal/judge/cluster/queue"
	"github.com/lineuplab/muster/internal/judge/journal"
	"github.com/lineuplab/muster/internal/judge/process"
	"github.com/lineuplab/muster/internal/judge/protocol"
	"github.com/lineuplab/muster/internal/parallel"
)

// Venue is where a command's fights take place. The zero value is the built-in
// engine, on every core.
type Venue struct {
	// Judge is an outside judge's command, or nil.
	Judge []string
	// Builtin asks for the built-in engine even where an outside judge fought before.
	Builtin bool
	Timeout time.Duration
	Workers int
	// Cluster, unless nil, does all the work.
	Cluster *queue.Conn
	// Journal, unless nil, keeps an outside judge's fights.
	Journal *journal.Journal
	// Notice and Status may be nil for the built-in engine on this machine.
	Notice, Status func(string)
}

// Version is a game, with what an outside judge needs to know of how it came about.
type Version struct {
	Game *game.Game
	// Base is Game before Overrides.
	Base      *game.Game
	Overrides []string
}

// Ring fights one version of a game.
type Ring struct {
	battle.Judge
	// Rules is an outside judge's name for its own. It is empty if they are the
	// built-in engine's, whoever runs that.
	Rules string
	// Farm is nil unless the fights are on a cluster.
	Farm    *cluster.Farm
	outside *process.Judge
}

// Open returns a ring, which must be given a Rest after use.
func (v Venue) Open(ctx context.Context, version Version) (r *Ring, err error) {
	r = &Ring{Judge: battle.NewEngine(version.Game, v.Workers)}
	if v.Judge == nil && v.Cluster == nil {
		return r, nil
	}
	greeting, rules := protocol.NewGreeting(version.Base, version.Overrides), protocol.BuiltinRules(version.Base)
	if v.Judge != nil {
		if r.outside, err = process.Start(ctx, v.Config(version)); err != nil {
			return nil, err
		}
		if r.Judge = r.outside; r.outside.Rules() != rules {
			r.Rules, rules = r.outside.Rules(), r.outside.Rules()
		}
	}
	gauge := &gauge{status: v.Status}
	if v.Cluster != nil {
		r.Rest() // The run's own copy has only to name the rules.
		r.Farm = cluster.New(v.Cluster, version.Game, greeting, rules)
		r.Judge, gauge.crew = r.Farm, r.Farm.Crew
	}
	if r.Judge = gauge.before(r.Judge); v.Judge != nil && v.Journal != nil {
		r.Judge = v.Journal.Before(r.Judge, version.Game, strings.Join(append([]string{rules, protocol.DefinitionSum(version.Base)}, version.Overrides...), "\n"))
	}
	return r, nil
}

// Config returns that of the venue's outside judge, for a version.
func (v Venue) Config(version Version) *process.Config {
	return &process.Config{
		Command: v.Judge, Greeting: protocol.NewGreeting(version.Base, version.Overrides), Game: version.Game,
		Copies: parallel.Workers(v.Workers), Timeout: v.Timeout, Notice: v.Notice,
	}
}

// Rest gives up the ring's processes and its queue, until it next has work.
func (r *Ring) Rest() {
	if r.outside != nil {
		r.outside.Rest()
	}
	if r.Farm != nil {
		r.Farm.Rest()
	}
}
