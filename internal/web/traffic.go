package web

import (
	"net/http"
	"runtime"
	"sync/atomic"
	"time"
)

// quietTime is how long the server must have had no other request, before a patch takes every core.
const quietTime = 250 * time.Millisecond

// traffic notes when the server was last asked for anything but a patch.
type traffic struct {
	since time.Time
	// busyUntil is a time.Duration after since.
	busyUntil atomic.Int64
}

func (t *traffic) note(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPost && r.URL.Path != patchPath {
			t.busyUntil.Store(int64(time.Since(t.since) + quietTime))
		}
		next.ServeHTTP(w, r)
	})
}

// spareCores returns how many a patch may keep busy now. It leaves one for each heavy
// request, and one more while requests come in.
func (s *Server) spareCores() int {
	spare := runtime.GOMAXPROCS(0) - len(s.gate.running)
	if time.Since(s.traffic.since) < time.Duration(s.traffic.busyUntil.Load()) {
		spare--
	}
	return spare
}

// heavyCores returns the number that was asked for or, for zero, all but one.
func heavyCores(asked int) int {
	if asked > 0 {
		return asked
	}
	return max(1, runtime.GOMAXPROCS(0)-1)
}
