package cli

import (
	"os"
	"path"
	"path/filepath"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/study/findings"
	"github.com/lineuplab/muster/internal/study/store"
)

// output is a folder that takes the files of a comparison or a scan.
type output interface {
	// Prepare refuses the files that Put would.
	Prepare(names []string) error
	Put(name string, data []byte) error
	Path(name string) string
}

// writeViews checks that the views can be written, before find does any long work, and then writes them.
func writeViews[F any](out output, views findings.Views[F], find func() (*F, error)) (*F, error) {
	if err := out.Prepare(views.Names()); err != nil {
		return nil, err
	}
	found, err := find()
	if err != nil {
		return nil, err
	}
	return found, views.Write(found, out.Put)
}

// folder is an output that the user named.
type folder destination

func (f folder) file(name string) destination { return destination{f.Path(name), f.force} }

func (f folder) Path(name string) string            { return filepath.Join(f.path, name) }
func (f folder) Put(name string, data []byte) error { return f.file(name).write(data) }

func (f folder) Prepare(names []string) error {
	for _, name := range names {
		if err := f.file(name).check(); err != nil {
			return err
		}
	}
	return fault.Unwritable(f.path, os.MkdirAll(f.path, 0o755))
}

// studyOutput is the study's own folder for a comparison, in which each replaces the last.
type studyOutput struct{ folder *store.Folder }

func (o studyOutput) Path(name string) string {
	return o.folder.Path(path.Join(study.DiffFolder, name))
}

func (o studyOutput) Put(name string, data []byte) error {
	return o.folder.Put(path.Join(study.DiffFolder, name), data, 0)
}

func (o studyOutput) Prepare([]string) error {
	if err := o.folder.Lock(); err != nil {
		return err
	}
	return o.folder.CheckWritable()
}
