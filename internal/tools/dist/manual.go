package main

import (
	"fmt"
	"io/fs"
)

// manualFiles are the README and the licence, with all that the README and the docs link to.
var manualFiles = []string{
	"README.md", "CHANGELOG.md", "LICENSE", "docs/*.md", "docs/*.png", "games/*.yaml", "games/*.json",
	"examples/*.csv", "examples/*.py", "examples/*.yaml", "examples/embed/*.go", "examples/embed/go.*",
}

func readManual(repository fs.FS) (files []file, err error) {
	for _, pattern := range manualFiles {
		names, err := fs.Glob(repository, pattern)
		if err != nil {
			return nil, err
		}
		if len(names) == 0 {
			return nil, fmt.Errorf("no file matches %s; run this at the top of the repository", pattern)
		}
		for _, name := range names {
			content, err := fs.ReadFile(repository, name)
			if err != nil {
				return nil, err
			}
			files = append(files, file{name, 0o644, content})
		}
	}
	return files, nil
}
