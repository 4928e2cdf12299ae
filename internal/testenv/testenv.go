// Package testenv finds what tests need from outside the repository.
package testenv

import (
	"os"
	"path/filepath"
	"testing"
)

// Data returns the path of a file of real game data, under the folder that
// MUSTER_DATA names. Without that folder it skips the test.
func Data(t testing.TB, name string) string {
	t.Helper()
	folder := os.Getenv("MUSTER_DATA")
	if folder == "" {
		t.Skip("skipped: set MUSTER_DATA to a folder of real game data; see docs/contributing.md")
	}
	return filepath.Join(folder, filepath.FromSlash(name))
}
