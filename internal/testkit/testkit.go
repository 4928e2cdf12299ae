// Package testkit holds what the tests of several packages share.
package testkit

import (
	_ "embed"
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

// Model returns the model file that MUSTER_MODEL names, for benchmarks that need
// a real study's. Without it the benchmark is skipped.
func Model(t testing.TB) string {
	t.Helper()
	path := os.Getenv("MUSTER_MODEL")
	if path == "" {
		t.Skip("skipped: set MUSTER_MODEL to the model.muster of a standard study")
	}
	return path
}

// Python returns the interpreter that MUSTER_PYTHON names, which has pandas,
// DuckDB and ONNX Runtime. Without it the test is skipped, except in CI, where it fails.
func Python(t testing.TB) string {
	t.Helper()
	python := os.Getenv("MUSTER_PYTHON")
	if python == "" && os.Getenv("CI") != "" {
		t.Fatal("MUSTER_PYTHON is not set")
	} else if python == "" {
		t.Skip("skipped: set MUSTER_PYTHON to a Python that has " +
			"pandas, pyarrow, openpyxl, duckdb, onnx and onnxruntime")
	}
	return python
}

// SmallGame is a game file with eight pieces, whose whole study takes seconds.
// Its Ogre is far too strong for its cost, and its Snail far too weak.
//
//go:embed small.yaml
var SmallGame []byte

// DragonGame is a small game file with large pieces, augments, and a piece that brings a number.
//
//go:embed dragons.yaml
var DragonGame []byte

// WriteFile writes a file in a new temporary folder, and returns its path.
func WriteFile(t testing.TB, name string, content []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, content, 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

// Must returns value, or ends the test binary if err is set. It is for setting
// a test up, not for the errors that a test is about.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
