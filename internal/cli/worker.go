package cli

import (
	"fmt"
	"os/exec"

	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/judge/cluster"
	"github.com/lineuplab/muster/internal/parallel"
)

func (a *app) workerCommand() *cobra.Command {
	return a.withClusterFlags(a.withJudgeFlags(&cobra.Command{
		Use:   "worker --cluster URL",
		Short: "Fight and search for the studies on a cluster",
		Long: `Fight and search for every study on a cluster, until stopped. A worker gets the game
and the model from the run, may start before it, and may leave at any time. It fights
with the built-in engine, or with its own --judge, and only for runs of the same rules.`,
		Example: `  muster worker --cluster nats://127.0.0.1:4222
  muster worker --cluster tls://build-1:4222 --judge './server --judge' --workers 8`,
		Args: flagsOnly,
		RunE: func(command *cobra.Command, _ []string) error {
			if a.judging.cluster.URL+a.judging.cluster.Context == "" {
				return fault.Inputf("give the cluster's address with --cluster or --cluster-context")
			}
			// It first runs when a study comes, which may be hours away.
			if judge := a.request.Judge.Command; judge != nil {
				if _, err := exec.LookPath(judge[0]); err != nil {
					return fault.Inputf("--judge: %w", err)
				}
			}
			if err := a.joinCluster(true); err != nil {
				return err
			}
			v := a.request.Judge
			worker := cluster.Worker{
				Judge: v.Command, Timeout: v.Timeout, Slots: parallel.Workers(v.Workers), Notice: v.Notice,
			}
			a.progress.Notice(fmt.Sprintf("ready for jobs, %d at a time; stop with Ctrl-C", worker.Slots))
			return v.Cluster.Work(command.Context(), worker.Slots, worker.Accept)
		},
	}))
}
