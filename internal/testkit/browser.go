package testkit

import (
	"os"
	"os/exec"
	"testing"
)

// Browser returns the Chromium or Chrome that MUSTER_BROWSER names, or else one
// on PATH. Without any the test is skipped, except in CI, where it fails.
func Browser(t testing.TB) string {
	t.Helper()
	if path := os.Getenv("MUSTER_BROWSER"); path != "" {
		return path
	}
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("CI") != "" {
		t.Fatal("there is no Chromium on PATH, and MUSTER_BROWSER is not set")
	}
	t.Skip("skipped: install Chromium, or set MUSTER_BROWSER to it")
	return ""
}
