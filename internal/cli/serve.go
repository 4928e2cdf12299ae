package cli

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/internal/expect"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/study/desk"
	"github.com/lineuplab/muster/internal/web"
	"github.com/lineuplab/muster/internal/wire"
)

const tokenVariable = "MUSTER_TOKEN"

type serveFlags struct {
	listen, token, tokenFile string
	model                    modelFlag
	desk                     desk.Options
}

func (a *app) serveCommand() *cobra.Command {
	var f serveFlags
	command := &cobra.Command{
		Use:   "serve",
		Short: "Serve the HTTP API and the workbench",
		Long: `Serve the study's model over HTTP, with a workbench at / and the API described
at /openapi.json. A new model is loaded when its file changes, or on SIGHUP.

The workbench tries patches on the study. With --watch, each starts from the game
file and its data as they were last saved: the study's own, or --game and --data.

Any address but loopback needs a token. --workers sets how many cores heavy
requests may take together; the default is all but one.`,
		Example: `  muster serve
  muster serve --watch --expect intent.yaml
  muster serve --model model.muster --listen :8080 --token-file token.txt`,
		Args: flagsOnly,
		RunE: func(command *cobra.Command, _ []string) error {
			token, err := f.readToken()
			if err != nil {
				return err
			}
			if err := f.model.check(command); err != nil {
				return err
			}
			source, err := a.source(&f)
			if err != nil {
				return err
			}
			log := slog.New(slog.NewTextHandler(os.Stderr, nil))
			return a.serve(command.Context(), f.listen, web.Config{
				Source: source, Token: token, HeavyCores: a.request.Workers, Log: log,
			})
		},
	}
	flags := command.Flags()
	flags.StringVar(&f.listen, "listen", "127.0.0.1:8080", "the `address` to listen on; port 0 picks a free one")
	f.model.add(command)
	flags.StringVar(&f.token, "token", "", "the `secret` that clients must send (default: $"+tokenVariable+")")
	flags.StringVar(&f.tokenFile, "token-file", "",
		"a `file` that holds the token, which keeps it out of the process list")
	flags.BoolVar(&f.desk.Watch, "watch", false, "show what each save of the game file or its data does")
	flags.StringVar(&f.desk.Expect, "expect", "", "a `file` of expectations to hold each patch to")
	return a.withJudgeFlags(command)
}

func (a *app) source(f *serveFlags) (web.Source, error) {
	req := a.request
	if f.model.path != "" && (f.desk != desk.Options{} || req.Judge.Command != nil) {
		return web.Source{}, fault.Inputf("--watch, --expect and --judge need a study, and not --model")
	} else if f.model.path != "" {
		return web.FileSource(f.model.path, a.seedAlone()), nil
	}
	if f.desk.Watch { // These then name the files to watch, which may differ from the study's game.
		f.desk.Game, f.desk.Data, req.Game, req.Data = req.Game, req.Data, "", ""
	}
	if f.desk.Expect != "" {
		if _, err := expect.Open(f.desk.Expect); err != nil {
			return web.Source{}, fault.Inputf("--expect: %w", err)
		}
	}
	return web.StudySource(req, f.desk), nil
}

func (f *serveFlags) readToken() (string, error) {
	if f.tokenFile == "" {
		return strings.TrimSpace(cmp.Or(f.token, os.Getenv(tokenVariable))), nil
	}
	if f.token != "" {
		return "", fault.Inputf("give --token or --token-file, not both")
	}
	text, err := os.ReadFile(f.tokenFile)
	if err != nil {
		return "", fault.Inputf("--token-file: %w", err)
	}
	token := strings.TrimSpace(string(text))
	if token == "" {
		return "", fault.Inputf("--token-file: %s is empty", f.tokenFile)
	}
	return token, nil
}

func (a *app) serve(ctx context.Context, address string, config web.Config) error {
	hangups := make(chan os.Signal, 1)
	signal.Notify(hangups, syscall.SIGHUP)
	defer signal.Stop(hangups)

	server, err := web.New(ctx, config)
	if err != nil {
		return err
	}
	listener, err := server.Listen(address)
	if err != nil {
		return fmt.Errorf("--listen: %w", err)
	}
	defer listener.Close()
	result := wire.Serving{URL: "http://" + listener.Addr().String()}
	if err := show(a, result, func(t *text) { t.linef("Serving on %s", result.URL) }); err != nil {
		return err
	}
	return server.Serve(ctx, listener, hangups)
}
