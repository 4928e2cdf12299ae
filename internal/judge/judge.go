// Package judge decides who fights: the built-in engine or a studio's own program,
// on this machine or on a cluster. Whichever it is, its user sees a battle.Judge.
package judge

import (
	"cmp"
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

// Config says who decides a command's fights, and where. The zero value is the
// built-in engine, on every core.
type Config struct {
	// Command starts an outside judge. It is nil if there is none.
	Command []string
	// Builtin asks for the built-in engine even where an outside judge fought before.
	Builtin bool
	Timeout time.Duration
	Workers int
	// Cluster, unless nil, does all the work.
	Cluster *queue.Conn
	// Journal, unless nil, keeps an outside judge's fights.
	Journal *journal.Journal
	// NoJournal does without it, for work that outlasts its study's folder.
	NoJournal bool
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

// Session is an open judge of one version of a game.
type Session struct {
	battle.Judge
	// Rules is an outside judge's name for its own. It is empty if they are the
	// built-in engine's, whoever runs that.
	Rules string
	// Cluster is nil unless the fights are on one.
	Cluster *cluster.Judge
	process *process.Judge
}

// Open returns a session, which must be released after use.
func (c Config) Open(ctx context.Context, version Version) (s *Session, err error) {
	engine := battle.NewEngine(version.Game, c.Workers)
	s = &Session{Judge: engine}
	if c.Command == nil && c.Cluster == nil {
		return s, nil
	}
	rules := protocol.BuiltinRules(version.Base)
	if c.Command != nil {
		if s.process, err = process.Start(ctx, c.ProcessConfig(version)); err != nil {
			return nil, err
		}
		s.Judge = s.process
		if s.process.Rules() != rules {
			s.Rules, rules = s.process.Rules(), s.process.Rules()
		}
	}
	meter := &speedometer{status: c.Status}
	if c.Cluster != nil {
		s.Release() // The run's own copy has only to name the rules.
		s.Cluster = cluster.New(c.Cluster, version.Game, protocol.NewGreeting(version.Base, version.Overrides), rules)
		s.Judge, meter.capacity = s.Cluster, s.Cluster.Capacity
	}
	s.Judge = meter.before(s.Judge)
	if c.Command != nil && c.Journal != nil && !c.NoJournal {
		identity := append([]string{rules, protocol.DefinitionSum(version.Base)}, version.Overrides...)
		s.Judge = c.Journal.Before(s.Judge, version.Game, strings.Join(identity, "\n"))
	}
	if s.process == nil {
		s.Judge = recordsElsewhere{s.Judge, engine}
	} else if s.process.OffersRecords() {
		s.Judge = recordsElsewhere{s.Judge, s.process}
	}
	return s, nil
}

// ProcessConfig says how to run the outside judge for a version.
func (c Config) ProcessConfig(version Version) *process.Config {
	greeting := protocol.NewGreeting(version.Base, version.Base.FightOverrides(version.Overrides))
	return &process.Config{
		Command: c.Command, Greeting: greeting, Game: version.Game,
		Copies: parallel.Workers(c.Workers), Timeout: c.Timeout, Notice: c.Notice,
	}
}

// Release gives up the session's processes and its queue, until it next has work.
func (s *Session) Release() {
	if s.process != nil {
		s.process.Release()
	}
	if s.Cluster != nil {
		s.Cluster.Release()
	}
}

// RulesName returns the name of a Session's Rules, for a message.
func RulesName(rules string) string { return cmp.Or(rules, "built in") }
