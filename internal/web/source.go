package web

import (
	"context"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/study/ask"
	"github.com/lineuplab/muster/internal/study/desk"
	"github.com/lineuplab/muster/internal/study/setup"
	"github.com/lineuplab/muster/model"
)

// Source is where a server's model comes from.
type Source struct {
	load func(context.Context) (*ask.Snapshot, error)
	// paths are watched for a reason to load again.
	paths []string
	desk  desk.Options
}

// StudySource is a study's model, with its pool and report, and a desk on which to try patches.
func StudySource(req setup.Request, options desk.Options) Source {
	if req.Judge.Command != nil { // Its copies cannot give way to other requests, as the engine does.
		req.Workers = heavyCores(req.Workers)
	}
	return Source{
		load:  func(ctx context.Context) (*ask.Snapshot, error) { return ask.TakeSnapshot(ctx, req) },
		paths: ask.SnapshotPaths(req.Dir), desk: options,
	}
}

// FileSource is a model file alone. The seed is that of its searches.
func FileSource(path string, seed uint64) Source {
	load := func(context.Context) (*ask.Snapshot, error) {
		m, err := model.Open(path)
		if err != nil {
			return nil, fault.Input(err)
		}
		return ask.SnapshotOf(m, seed), nil
	}
	return Source{load: load, paths: []string{path}}
}
