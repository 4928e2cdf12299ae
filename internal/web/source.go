package web

import (
	"context"
	"os"
	"slices"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/study/ask"
	"github.com/lineuplab/muster/internal/study/setup"
	"github.com/lineuplab/muster/model"
)

// Source is where a server's model comes from.
type Source struct {
	load func(context.Context) (*ask.Snapshot, error)
	// paths are watched for a reason to load again.
	paths []string
}

// StudySource is a study's model, with its pool and report.
func StudySource(req setup.Request) Source {
	return Source{
		load:  func(ctx context.Context) (*ask.Snapshot, error) { return ask.TakeSnapshot(ctx, req) },
		paths: ask.SnapshotPaths(req.Dir),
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

// stamp is the state of a source's paths, with nil for one that is missing.
type stamp []os.FileInfo

func (s Source) stamp() stamp {
	infos := make(stamp, len(s.paths))
	for i, path := range s.paths {
		infos[i], _ = os.Stat(path)
	}
	return infos
}

func (a stamp) equal(b stamp) bool {
	return slices.EqualFunc(a, b, func(x, y os.FileInfo) bool {
		if x == nil || y == nil {
			return x == y
		}
		return os.SameFile(x, y) && x.Size() == y.Size() && x.ModTime().Equal(y.ModTime())
	})
}
