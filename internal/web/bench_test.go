package web

import (
	"net/http"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/lineuplab/muster/advisor"
	"github.com/lineuplab/muster/internal/lobby"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/testkit"
	"github.com/lineuplab/muster/internal/wire"
)

// The client of these benchmarks shares the server's process and cores, so its
// own work counts against the server.

// witness is a player that adds each state it meets to a list.
type witness struct {
	lobby.Player
	states *[]advisor.State
}

func (w witness) Move(s advisor.State) (advisor.Move, error) {
	s.Board, s.Bench, s.Shop = s.Board.Clone(), slices.Clone(s.Bench), slices.Clone(s.Shop)
	*w.states = append(*w.states, s)
	return w.Player.Move(s)
}

// load is a stream of requests to one route.
type load struct {
	route  string
	bodies []string
}

// serveRealModel returns a server, and requests about every state of four whole
// matches between advisors and bots, shuffled.
func serveRealModel(b *testing.B) (s *service, recommend, evaluate load) {
	s = serveRealStudy(b)
	e := s.reloader.current.Load()
	g, series := e.Game, lobby.Series{Game: e.Game, Advisor: e.advisor}
	var states []advisor.State
	for seed := range uint64(4) {
		players := wire.List(slices.Repeat(append(lobby.Bots(), lobby.Advisor), 2), func(kind lobby.Kind) lobby.Player {
			return witness{series.Player(kind), &states}
		})
		testkit.Must(lobby.Play(b.Context(), g, e.engine, players, seed))
	}
	random := rng.New(1)
	rng.Shuffle(&random, states)
	b.Logf("%d states", len(states))
	recommend = load{"POST /v1/recommend", wire.List(states, func(s advisor.State) string {
		return jsonOf(wire.Question{
			Board: g.Format(s.Board), Bench: formatUnits(g, s.Bench...), Shop: formatOffers(g, s.Shop),
			Gold: s.Gold, Level: s.Level, Experience: s.Experience, Health: s.Health,
		})
	})}
	evaluate = load{
		"POST /v1/evaluate",
		wire.List(states, func(s advisor.State) string { return jsonOf(evaluateRequest{Lineup: g.Format(s.Board)}) }),
	}
	return s, recommend, evaluate
}

// BenchmarkLatency sends requests at a steady rate, alone and beside other work.
func BenchmarkLatency(b *testing.B) {
	s, recommend, evaluate := serveRealModel(b)
	mine := func() bool { return s.do("POST /v1/mine", `{}`).status == http.StatusOK }
	reload := func() bool {
		time.Sleep(time.Second)
		return s.do("POST /v1/reload", "").status == http.StatusOK
	}
	patches := 0
	patch := func() bool {
		patches++
		return s.do("POST "+patchPath, jsonOf(patchRequest{[]string{oneNumber(s, patches)}})).status == http.StatusOK
	}
	for _, c := range []struct {
		name      string
		load      load
		perSecond time.Duration
	}{{"recommend-1000", recommend, 1000}, {"recommend-250", recommend, 250}, {"evaluate-1000", evaluate, 1000}} {
		measure := func(b *testing.B) { openLoop(b, s, c.load, time.Second/c.perSecond) }
		b.Run(c.name+"/alone", measure)
		b.Run(c.name+"/reloading", func(b *testing.B) {
			defer repeat(b, 1, "reloads", reload)()
			measure(b)
		})
		b.Run(c.name+"/mining", func(b *testing.B) {
			defer repeat(b, 4, "mines", mine)()
			measure(b)
		})
		b.Run(c.name+"/patching", func(b *testing.B) {
			defer repeat(b, 1, "patches", patch)()
			measure(b)
		})
	}
}

// repeat has each of clients call succeeds until stop is called, and reports how often they did.
func repeat(b *testing.B, clients int, unit string, succeeds func() bool) (stop func()) {
	var stopped atomic.Bool
	var count atomic.Int64
	var running sync.WaitGroup
	for range clients {
		running.Go(func() {
			for ; !stopped.Load(); count.Add(1) {
				if !succeeds() {
					b.Errorf("one of the %s failed", unit)
				}
			}
		})
	}
	return func() {
		stopped.Store(true)
		running.Wait()
		b.ReportMetric(float64(count.Load()), unit)
	}
}

// openLoop sends each request when it is due, whatever became of the others. It
// counts latency from that moment, so a stall is charged to all that it delays.
func openLoop(b *testing.B, s *service, l load, interval time.Duration) {
	var mutex sync.Mutex
	var latencies []time.Duration
	var lost int
	var inFlight sync.WaitGroup
	start := time.Now()
	for i := 0; b.Loop(); i++ {
		due := start.Add(time.Duration(i) * interval)
		time.Sleep(time.Until(due))
		inFlight.Go(func() {
			r, err := s.send(b.Context(), l.route, l.bodies[i%len(l.bodies)])
			latency := time.Since(due)
			mutex.Lock()
			defer mutex.Unlock()
			latencies = append(latencies, latency)
			if err != nil || r.status != http.StatusOK {
				lost++
			}
		})
	}
	inFlight.Wait()
	slices.Sort(latencies)
	b.ReportMetric(0, "ns/op") // It would only show the pace.
	b.ReportMetric(1000*latencies[len(latencies)/2].Seconds(), "p50-ms")
	b.ReportMetric(1000*latencies[len(latencies)*99/100].Seconds(), "p99-ms")
	b.ReportMetric(float64(lost), "lost")
}

// BenchmarkMemory sends requests as fast as they are answered, one in four for a
// recommendation. It gives the live heap after a warm-up, and after the rest.
func BenchmarkMemory(b *testing.B) {
	const warmUp = 10_000
	s, recommend, evaluate := serveRealModel(b)
	loads := []load{recommend, evaluate, evaluate, evaluate}
	due := make(chan int)
	var clients sync.WaitGroup
	for range 2 * runtime.GOMAXPROCS(0) {
		clients.Go(func() {
			for i := range due {
				l := loads[i%len(loads)]
				if r := s.do(l.route, l.bodies[i/len(loads)%len(l.bodies)]); r.status != http.StatusOK {
					b.Errorf("got %d %s", r.status, r.body)
				}
			}
		})
	}
	for i := range warmUp {
		due <- i
	}
	before := liveMegabytes()
	for i := warmUp; b.Loop(); i++ {
		due <- i
	}
	b.ReportMetric(before, "MB-before")
	b.ReportMetric(liveMegabytes(), "MB-after") // While the clients still hold their requests, as before.
	close(due)
	clients.Wait()
}

func liveMegabytes() float64 {
	runtime.GC()
	runtime.GC() // A sync.Pool takes two collections to empty.
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / 1e6
}
