package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/internal/judge/cluster/queue"
	"github.com/lineuplab/muster/internal/judge/process"
)

// noJudge returns a study to the built-in engine.
const noJudge = "none"

// judgeFlags say who fights, and where.
type judgeFlags struct {
	judge   string
	cluster queue.Config
}

// withJudgeFlags lets a command use an outside judge.
func (a *app) withJudgeFlags(command *cobra.Command) *cobra.Command {
	flags := command.Flags()
	flags.StringVar(&a.judging.judge, "judge", "",
		"a `program` with its arguments, to fight in place of the built-in engine")
	flags.DurationVar(&a.request.Judge.Timeout, "judge-timeout", 0,
		"how long the judge may take over one batch (default: by its speed)")
	return command
}

// withClusterFlags lets a command join a cluster.
func (a *app) withClusterFlags(command *cobra.Command) *cobra.Command {
	flags, c := command.Flags(), &a.judging.cluster
	flags.StringVar(&c.URL, "cluster", "", "the `URL` of a NATS server with JetStream, or several between commas")
	flags.StringVar(&c.Context, "cluster-context", "", "in place of --cluster: the `name` of a saved NATS context")
	flags.StringVar(&c.Token, "cluster-token", "",
		"the cluster's `token` (default: $"+queue.TokenVariable+", which other users cannot see)")
	flags.StringVar(&c.Creds, "cluster-creds", "", "a NATS credentials `file`")
	flags.StringVar(&c.CA, "cluster-ca", "", "a `file` of the TLS certificates to trust")
	flags.StringVar(&c.Cert, "cluster-cert", "", "a `file` with the TLS certificate to present")
	flags.StringVar(&c.Key, "cluster-key", "", "a `file` with that certificate's key")
	return command
}

// withFightFlags lets a command's fights take place anywhere.
func (a *app) withFightFlags(command *cobra.Command) *cobra.Command {
	command.Flags().StringVar(&a.judging.cluster.Listen, "cluster-listen", "",
		"start a server for workers at this `address`, such as 127.0.0.1:4222")
	return a.withClusterFlags(a.withJudgeFlags(command))
}

func judgeCommand(flag, line string) ([]string, error) {
	words, err := process.SplitCommand(line)
	if err != nil {
		return nil, fmt.Errorf("--%s: %w", flag, err)
	}
	return words, nil
}

// checkJudge fills in the request's judge, but for the cluster.
func (a *app) checkJudge(command *cobra.Command) (err error) {
	v, c := &a.request.Judge, &a.judging.cluster
	v.Workers, v.Notice, v.Status, c.Notice = a.request.Workers, a.progress.Notice, a.progress.Status, a.progress.Notice
	// Unless it is taken out of the environment, every judge would inherit it.
	c.Token = cmp.Or(c.Token, os.Getenv(queue.TokenVariable))
	if err := os.Unsetenv(queue.TokenVariable); err != nil {
		return err
	}
	if v.Command, err = judgeCommand("judge", a.judging.judge); err != nil {
		return err
	}
	if v.Builtin = a.judging.judge == noJudge; v.Builtin {
		v.Command = nil
	}
	wantsCluster := c.Creds+c.CA+c.Cert+c.Key != "" ||
		command.Flags().Changed("cluster") || command.Flags().Changed("cluster-context")
	switch {
	case v.Command == nil && !v.Builtin && command.Flags().Changed("judge"): // As from a variable that is not set.
		return errors.New("--judge needs a program, or " + noJudge + " for the built-in engine")
	case c.URL != "" && c.Context != "":
		return errors.New("choose either --cluster or --cluster-context, which has an address of its own")
	case c.URL+c.Context != "" && c.Listen != "":
		return errors.New("choose either --cluster to join a server, or --cluster-listen to start one")
	case c.URL+c.Context+c.Listen == "" && wantsCluster:
		return errors.New("give the cluster's address with --cluster, --cluster-context or --cluster-listen")
	case v.Timeout < 0 || v.Timeout > 0 && v.Timeout < time.Millisecond:
		return fmt.Errorf("--judge-timeout must be at least 1ms, not %v", v.Timeout)
	}
	return nil
}

// joinCluster connects to the cluster that the flags name, if any. Main closes it.
func (a *app) joinCluster(wait bool) (err error) {
	if c := a.judging.cluster; c.URL+c.Context+c.Listen != "" {
		a.request.Judge.Cluster, err = queue.Connect(c, wait)
	}
	return err
}
