package main

import (
	"errors"
	"fmt"

	"golang.org/x/tools/go/packages"
)

// typeCheck checks the module in dir, tests included, for the target. It reads
// sources alone, which takes a fraction of the time of a first build.
func (t target) typeCheck(dir string) error {
	mode := packages.NeedImports | packages.NeedDeps | packages.NeedSyntax | packages.NeedTypes
	config := &packages.Config{
		Dir: dir, Mode: mode, Env: t.environment(), Tests: true, BuildFlags: []string{"-pgo=off"},
	}
	loaded, err := packages.Load(config, "./...")
	for p := range packages.Postorder(loaded) {
		for _, problem := range p.Errors {
			err = errors.Join(err, fmt.Errorf("%s: %w", t, problem))
		}
	}
	return err
}
