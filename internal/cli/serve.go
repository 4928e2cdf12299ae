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

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/web"
	"github.com/lineuplab/muster/internal/wire"
)

const tokenVariable = "MUSTER_TOKEN"

type serveFlags struct {
	listen, token, tokenFile string
	model                    modelFlag
}

func (a *app) serveCommand() *cobra.Command {
	var f serveFlags
	command := &cobra.Command{
		Use:   "serve",
		Short: "Serve the HTTP API and the workbench",
		Long: `Serve the study's model over HTTP, with a workbench at / and the API described
at /openapi.json. A new model is loaded when its file changes, or on SIGHUP.

Any address but loopback needs a token. --workers sets how many cores heavy
requests may take together; the default is all but one.`,
		Example: `  muster serve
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
			source := web.StudySource(a.request)
			if f.model.path != "" {
				source = web.FileSource(f.model.path, a.seedAlone())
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
	return command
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
