// Package cli is Muster's command line: flags in, text or JSON out.
package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/report"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/study/setup"
)

// Exit codes.
const (
	exitOK       = 0
	exitFailure  = 1
	exitBadInput = 2
	exitGate     = 3
)

// app holds the flags that all commands share, and where output goes.
type app struct {
	request  setup.Request
	seed     uint64
	patch    string
	plan     planFlags
	judging  judgeFlags
	json     bool
	out      io.Writer
	progress *progress
	// command is the one that runs. It is nil until cobra has accepted the command line.
	command *cobra.Command
}

func newApp() *app {
	return &app{request: setup.Request{Report: report.StudyViews}, out: os.Stdout, progress: newProgress(os.Stderr)}
}

// Root returns the tree of commands, to be looked at and not run.
func Root() *cobra.Command { return newApp().root() }

// Main runs the command in os.Args and returns its exit code.
func Main() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // A second Ctrl-C ends the process at once.

	a := newApp()
	command, err := a.execute(ctx)
	if cluster := a.request.Judge.Cluster; cluster != nil {
		cluster.Close()
	}
	a.progress.Stop()
	switch {
	case err == nil:
		return exitOK
	case errors.Is(err, context.Canceled):
		fmt.Fprintln(os.Stderr,
			"muster: stopped. A study keeps its finished work, and the same command goes on from there.")
		return exitFailure
	case a.command == nil && command != nil:
		fmt.Fprintf(os.Stderr, "muster: %s\nSee %s --help.\n", strings.TrimSpace(err.Error()), command.CommandPath())
		return exitBadInput
	}
	fmt.Fprintf(os.Stderr, "muster: %v\n", err)
	if fault.IsInput(err) {
		return exitBadInput
	} else if errors.Is(err, errGate) {
		return exitGate
	}
	return exitFailure
}

func (a *app) execute(ctx context.Context) (_ *cobra.Command, err error) {
	defer fault.Recover(&err)
	return a.root().ExecuteContextC(ctx)
}

// seedAlone returns the seed of a command that reads no study.
func (a *app) seedAlone() uint64 { return *cmp.Or(a.request.Seed, new(uint64(setup.DefaultSeed))) }

// opener is one of the ways to open a study.
type opener func(context.Context, setup.Request) (*study.Study, error)

// withStudy opens the study, and closes it after use.
func (a *app) withStudy(command *cobra.Command, open opener, use func(*study.Study) error) error {
	if err := a.joinCluster(false); err != nil {
		return err
	}
	s, err := open(command.Context(), a.request)
	if err != nil {
		return err
	}
	return errors.Join(use(s), s.Close())
}

// withJudge calls use with the game and the seed that the flags mean, and with its
// judge. It needs no study.
func (a *app) withJudge(command *cobra.Command, use func(*game.Game, uint64, *judge.Session) error) error {
	if err := a.joinCluster(false); err != nil {
		return err
	}
	s, err := setup.Load(a.request)
	if err != nil {
		return err
	}
	session, err := s.OpenJudge(command.Context())
	if err != nil {
		return err
	}
	defer session.Release()
	return use(s.Game, s.Settings.Seed, session)
}
