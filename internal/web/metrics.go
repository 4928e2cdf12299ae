package web

import (
	"cmp"
	"net/http"
	"runtime/debug"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

type metrics struct {
	registry          *prometheus.Registry
	requests, reloads *prometheus.CounterVec
	seconds           *prometheus.HistogramVec
}

func newMetrics(g *gate) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(),
		collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(registry)
	add.NewGaugeFunc(prometheus.GaugeOpts{Name: "muster_heavy_running", Help: "Heavy requests that hold a core."},
		func() float64 { return float64(len(g.running)) })
	add.NewGaugeFunc(prometheus.GaugeOpts{Name: "muster_heavy_waiting", Help: "Heavy requests that wait for a core."},
		func() float64 { return float64(max(0, len(g.admitted)-len(g.running))) })
	return &metrics{
		registry: registry,
		requests: add.NewCounterVec(prometheus.CounterOpts{
			Name: "muster_requests_total", Help: "Requests answered.",
		}, []string{"route", "code"}),
		reloads: add.NewCounterVec(prometheus.CounterOpts{
			Name: "muster_reloads_total", Help: "Attempts to reload the model.",
		}, []string{"result"}),
		seconds: add.NewHistogramVec(prometheus.HistogramOpts{
			Name: "muster_request_duration_seconds", Help: "Time to answer a request.",
			Buckets: []float64{0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.05, 0.25, 1, 5, 30},
		}, []string{"route"}),
	}
}

func (m *metrics) handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{})
}

// observe counts and times each request, and turns a panic into a 500.
func (s *Server) observe(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		start, recorder := time.Now(), &statusRecorder{ResponseWriter: w}
		defer func() {
			// The label is the mux's pattern and never the path, which a client chooses.
			route := cmp.Or(r.Pattern, "none")
			if cause := recover(); cause != nil {
				s.log.Error("a request panicked", "route", route, "cause", cause, "stack", string(debug.Stack()))
				if recorder.status == 0 {
					writeProblem(recorder, http.StatusInternalServerError, internalError)
				}
			}
			s.metrics.requests.WithLabelValues(route, strconv.Itoa(cmp.Or(recorder.status, http.StatusOK))).Inc()
			s.metrics.seconds.WithLabelValues(route).Observe(time.Since(start).Seconds())
		}()
		next.ServeHTTP(recorder, r)
	})
}

type statusRecorder struct {
	http.ResponseWriter
	status int
}

func (r *statusRecorder) WriteHeader(status int) {
	if r.status == 0 {
		r.status = status
		r.ResponseWriter.WriteHeader(status)
	}
}

// Unwrap lets huma reach the connection, to set a deadline for the body.
func (r *statusRecorder) Unwrap() http.ResponseWriter { return r.ResponseWriter }
