package store

import (
	"errors"

	"github.com/lineuplab/muster/internal/fault"
)

// previousFolder holds, inside a study, the last one that it replaced.
const previousFolder = "previous"

// KeepAsPrevious copies the study's whole files into a study of their own, in the
// place of any that was kept before, and returns its folder. It changes nothing
// else, so it can be done again after a crash.
func (f *Folder) KeepAsPrevious() (dir string, err error) {
	dir = f.Path(previousFolder)
	kept, err := Open(dir)
	if err != nil {
		return dir, err
	}
	kept.disk, kept.Notice = f.disk, f.Notice
	if err := kept.Lock(); err != nil {
		return dir, err
	}
	defer func() { err = errors.Join(err, kept.Close()) }()

	var given []File
	err = f.eachWhole(Inputs{}, func(file entry, data []byte) error {
		given = append(given, File{file.Name, data})
		return nil
	})
	if err != nil {
		return dir, err
	}
	if err := kept.Start(f.Settings(), f.Inputs(), given, f.Names()); err != nil {
		return dir, err
	}
	return dir, f.eachWhole(f.Inputs(), func(file entry, data []byte) error { return kept.Put(file.Name, data, file.Fights) })
}

// eachWhole visits the files that were made from some inputs, but for any that is missing or damaged.
func (f *Folder) eachWhole(madeFrom Inputs, visit func(file entry, data []byte) error) error {
	for _, file := range f.manifest.Files {
		if file.MadeFrom != madeFrom {
			continue
		}
		data, err := f.Get(file.Name)
		if err == nil {
			err = visit(file, data)
		} else if fault.IsInput(err) {
			continue
		}
		if err != nil {
			return err
		}
	}
	return nil
}
