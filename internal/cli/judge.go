package cli

import (
	"context"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/judge/process"
	"github.com/lineuplab/muster/internal/judge/protocol"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/study/setup"
	"github.com/lineuplab/muster/internal/wire"
)

func (a *app) judgeCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "judge",
		Short: "Speak the protocol of an outside judge, with the built-in engine",
		Long: `Answer the JSON lines of the judge protocol on stdin and stdout, as a studio's own
server would. It fights the game that it is greeted with, unless --game names one.`,
		Example: "  muster run --judge 'muster judge'",
		Args:    flagsOnly,
		RunE: func(command *cobra.Command, _ []string) (err error) {
			var own *game.Game
			if r := a.request; r.Game != "" || r.Data != "" || r.Overrides != nil {
				if own, err = game.Load(r.Game, game.Options{Data: r.Data, Overrides: r.Overrides}); err != nil {
					return err
				}
			}
			served := make(chan error, 1) // A read of stdin cannot be interrupted.
			go func() { served <- protocol.Serve(command.Context(), os.Stdin, a.out, own) }()
			select {
			case err := <-served:
				return err
			case <-command.Context().Done():
				return command.Context().Err()
			}
		},
	}
}

func (a *app) conformCommand() *cobra.Command {
	const fightsEach, least, most = 6, 60, 1_000_000
	var fights int
	command := a.withJudgeFlags(&cobra.Command{
		Use:     "conform --judge PROGRAM",
		Short:   "Check an outside judge for protocol, repeatability and side bias",
		Example: "  muster conform --judge 'python3 examples/judge.py' --game roster.yaml",
		Args:    flagsOnly,
		RunE: func(command *cobra.Command, _ []string) error {
			if a.request.Judge.Command == nil {
				return fault.Inputf("give the program to check with --judge")
			}
			return a.conform(command.Context(), fights/fightsEach)
		},
	})
	command.Flags().VarP(between(&fights, 1200, least, most), "count", "n",
		"about how many fights; more show a smaller bias")
	return command
}

func (a *app) conform(ctx context.Context, lineups int) error {
	s, err := setup.Load(a.request)
	if err != nil {
		return err
	}
	version, seed := s.Version(), s.Settings.Seed
	sampler, sampled := dataset.NewSampler(version.Game, nil, nil), make([]game.Lineup, lineups)
	for i := range sampled {
		sampled[i] = sampler.Sample(rng.Derive(seed, uint64(i))).Lineup
	}
	findings, err := process.Conform(ctx, a.request.Judge.ProcessConfig(version), sampled, seed)
	if err != nil {
		return err
	}
	failed := slices.IndexFunc(findings, func(f process.Finding) bool { return !f.Passed })
	err = show(a, wire.Conformance{Passed: failed < 0, Checks: findings}, func(t *text) {
		for _, f := range findings {
			t.wrap(fmt.Sprintf("%s  %-13s  ", passMark(f.Passed), f.Check), f.Detail)
		}
	})
	if err == nil && failed >= 0 {
		return fmt.Errorf("%w: the judge fails on %s", errGate, findings[failed].Check)
	}
	return err
}
