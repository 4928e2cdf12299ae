// Package web is the HTTP service: a JSON API over a model, and the workbench
// that drives it from a browser.
//
// A request passes observe (metrics and panics), the guard (host, origin and
// token) and a bound on requests in flight. It is then answered from one
// loaded model, however many reloads happen meanwhile. Whatever
// searches or simulates first takes a core from the gate, but
// for a patch, which is tried on the cores that are spare.
package web

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"os"
	"runtime"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/lineuplab/muster/internal/fault"
)

// Config says what to serve, and to whom.
type Config struct {
	Source Source
	// Token, unless empty, is what clients must send as a bearer token.
	Token string
	// HeavyCores is how many heavy requests run at once, each on one core.
	// Zero leaves one core for light requests, and gives them the rest.
	HeavyCores int
	Log        *slog.Logger
}

// Server answers HTTP requests.
type Server struct {
	handler  http.Handler
	reloader *reloader
	guard    *guard
	gate     *gate
	metrics  *metrics
	log      *slog.Logger
	traffic  traffic
	// patches has a place for each that is tried or waits. They all end with stopping.
	patches  *semaphore.Weighted
	stopping context.Context
}

// New loads the model, and returns a server for it. It tries no patch once ctx has ended.
func New(ctx context.Context, config Config) (*Server, error) {
	if strings.ContainsFunc(config.Token, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return nil, fault.Inputf(
			"a token travels in a header, so it may hold only ASCII letters, digits and punctuation")
	}
	s := &Server{
		gate: newGate(heavyCores(config.HeavyCores)), log: config.Log, traffic: traffic{since: time.Now()},
		patches: semaphore.NewWeighted(1 + waitingPatches), stopping: ctx,
	}
	s.metrics = newMetrics(s.gate)
	var err error
	if s.reloader, err = newReloader(ctx, config.Source, s.metrics, s.log); err != nil {
		return nil, err
	}
	mux := http.NewServeMux()
	if err := s.addAPI(mux); err != nil {
		return nil, err
	}
	public, err := addWorkbench(mux)
	if err != nil {
		return nil, err
	}
	mux.HandleFunc("GET "+reportPath, s.serveReport)
	mux.Handle("GET /metrics", s.metrics.handler())
	s.guard = newGuard(config.Token, append(public, healthPath))
	s.handler = s.observe(s.guard.protect(limitInFlight(inFlightPerCore*runtime.GOMAXPROCS(0), s.traffic.note(mux))))
	return s, nil
}

// ServeHTTP answers one request.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.handler.ServeHTTP(w, r) }

// Listen opens an address. A server that has no token is kept to loopback.
func (s *Server) Listen(address string) (net.Listener, error) {
	resolved, err := net.ResolveTCPAddr("tcp", address)
	if err != nil {
		return nil, fault.Inputf("%w; write it like 127.0.0.1:8080", err)
	}
	if !resolved.IP.IsLoopback() && !s.guard.needsToken() {
		return nil, fault.Inputf("other machines can reach %q, so it needs a token: "+
			"give --token-file, --token or MUSTER_TOKEN, or listen on 127.0.0.1:%d", address, resolved.Port)
	}
	return net.Listen("tcp", resolved.String())
}

// Serve answers requests until ctx ends, and then lets those in flight finish.
// It reloads the model when its files change, and at each signal from reload.
func (s *Server) Serve(ctx context.Context, listener net.Listener, reload <-chan os.Signal) error {
	server := &http.Server{
		Handler: s, ErrorLog: slog.NewLogLogger(s.log.Handler(), slog.LevelWarn), MaxHeaderBytes: maxHeaderBytes,
		ReadHeaderTimeout: headerTimeout, ReadTimeout: readTimeout,
		WriteTimeout: writeTimeout, IdleTimeout: idleTimeout,
	}
	ctx, stop := context.WithCancel(ctx)
	var tasks sync.WaitGroup
	defer tasks.Wait()
	defer stop()
	tasks.Go(func() { s.reloader.watch(ctx, time.Tick(watchInterval), reload) })
	tasks.Go(func() {
		<-ctx.Done()
		s.shutDown(server)
	})
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

func (s *Server) shutDown(server *http.Server) {
	grace, cancel := context.WithTimeout(context.Background(), shutdownGrace)
	defer cancel()
	if server.Shutdown(grace) != nil {
		s.log.Warn("requests that outlasted the shutdown were cut off")
		_ = server.Close() // It reports only on the listener, which Shutdown has closed.
	}
}
