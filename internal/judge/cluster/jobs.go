// Package cluster has a cluster's workers do a study's fights and searches. It
// holds both ends: what the run asks, and how a worker answers.
package cluster

import (
	"encoding/binary"
	"errors"
	"time"

	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/judge/protocol"
)

// version rises whenever a job's form changes, or a search would find other lineups.
const version = 3

// terms are all that a worker learns of a run. They hold no command, and never
// may: a worker runs only the judge that it was started with.
type terms struct {
	Version  int               `json:"version"`
	Greeting protocol.Greeting `json:"greeting"`
	// Rules is what the worker's judge must call its own.
	Rules string `json:"rules"`
}

// A job is one of these bytes, and then a packed batch or a searchJob.
const (
	fightKind  = 'f'
	searchKind = 's'
)

type searchJob struct {
	// Model names a shared model file.
	Model   string
	Level   game.Level
	Part    int
	Options ga.Options
}

// A result is one of these bytes, then the nanoseconds that the job took, and then
// packed outcomes, a search as JSON, or the text of an error.
const (
	succeeded = iota
	failed
	badInput
)

const resultHead = 1 + 8

func newResult(body []byte, err error, took time.Duration) []byte {
	status := byte(succeeded)
	if fault.IsInput(err) {
		status, body = badInput, []byte(err.Error())
	} else if err != nil {
		status, body = failed, []byte(err.Error())
	}
	return append(binary.LittleEndian.AppendUint64([]byte{status}, uint64(took)), body...)
}

func parseResult(result []byte) (body []byte, took time.Duration, err error) {
	if len(result) < resultHead {
		return nil, 0, errors.New("a worker sent a damaged result")
	}
	body, took = result[resultHead:], time.Duration(binary.LittleEndian.Uint64(result[1:]))
	switch result[0] {
	case succeeded:
		return body, took, nil
	case badInput:
		return nil, 0, fault.Inputf("on a worker: %s", body)
	default:
		return nil, 0, errors.New("on a worker: " + string(body))
	}
}
