package store

import (
	"os"
	"path/filepath"
	"slices"
)

// Owner returns the folder of the study that a file belongs to, or "" if it is no
// study's. It goes by the file itself, so no link or spelling of its path misleads it.
func Owner(path string) string {
	file, err := os.Lstat(path)
	if err != nil {
		return ""
	}
	dir, _ := filepath.Split(path) // Unlike Dir, it leaves ".." for EvalSymlinks to follow.
	if !filepath.IsAbs(dir) {
		here, _ := os.Getwd() // Without it, the folders that the path names are still searched.
		dir = here + string(filepath.Separator) + dir
	}
	if resolved, err := filepath.EvalSymlinks(dir); err == nil {
		dir = resolved
	}
	for below := ""; dir != below; below, dir = dir, filepath.Dir(dir) {
		if owns(dir, file) {
			return dir
		}
	}
	return ""
}

func owns(dir string, file os.FileInfo) bool {
	m, err := readManifest(dir)
	if err != nil {
		return holdsGivenFiles(dir) // A study that has lost its list may own anything.
	}
	return m != nil && slices.ContainsFunc(m.ownNames(), func(name string) bool {
		own, err := os.Lstat(filepath.Join(dir, filepath.FromSlash(name)))
		return err == nil && os.SameFile(own, file)
	})
}
