package testkit

import (
	"os"
	"os/exec"
	"testing"
)

// Chromium returns the Chromium or Chrome that MUSTER_BROWSER names, or else one
// on PATH. Without any the test is skipped, except in CI, where it fails.
func Chromium(t testing.TB) string {
	t.Helper()
	return browser(t, "Chromium", "MUSTER_BROWSER", "chromium", "chromium-browser", "google-chrome")
}

// Firefox is like Chromium, for the Firefox that MUSTER_FIREFOX names.
func Firefox(t testing.TB) string {
	t.Helper()
	return browser(t, "Firefox", "MUSTER_FIREFOX", "firefox-esr", "firefox")
}

func browser(t testing.TB, name, variable string, programs ...string) string {
	t.Helper()
	if path := os.Getenv(variable); path != "" {
		return path
	}
	for _, program := range programs {
		if path, err := exec.LookPath(program); err == nil {
			return path
		}
	}
	if os.Getenv("CI") != "" {
		t.Fatalf("there is no %s on PATH, and %s is not set", name, variable)
	}
	t.Skipf("skipped: install %s, or set %s to it", name, variable)
	return ""
}
