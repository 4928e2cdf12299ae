package web

import "time"

// The limits that docs/service.md states. Those on one field of a request are
// in its struct tag, where the OpenAPI document finds them.
const (
	maxHeaderBytes  = 16 << 10
	maxBodyBytes    = 16 << 10
	maxBatchBytes   = 1 << 20 // The body of evaluate.
	inFlightPerCore = 256

	// An r of more lineups or text than this is a heavy request.
	lightLineups   = 32
	lightTextBytes = maxBodyBytes
	// maxSimulated is how many lineups one request may fight against the pool.
	maxSimulated = 100

	waitingPerCore = 8
	heavyWait      = 10 * time.Second
	heavyRun       = 30 * time.Second

	waitingPatches = 8
	patchRun       = 10 * time.Minute

	headerTimeout = 5 * time.Second
	readTimeout   = 10 * time.Second
	writeTimeout  = readTimeout + heavyWait + heavyRun + 10*time.Second
	idleTimeout   = 2 * time.Minute
	shutdownGrace = heavyWait + heavyRun
)
