package main

import (
	"os"
	"strings"
	"testing"

	"github.com/lineuplab/muster/internal/testenv"
)

const (
	first  = "go a.A: func()\n"
	second = "go a.B: func()\n"
)

// releasedRecord has released lines as v1.
func releasedRecord(t *testing.T, lines string) record {
	r := record(t.TempDir())
	testenv.Must(0, os.WriteFile(r.releasedPath(), sealed("none", nil), 0o644))
	testenv.Must(0, r.write(parseFacts(lines), "v1"))
	return r
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got %v, want an error with %q", err, part)
		}
	}
}

func TestAnAdditionMustBeRecordedAndBindsOnceReleased(t *testing.T) {
	r, before, after := releasedRecord(t, first), parseFacts(first), parseFacts(first+second)
	wantError(t, r.check(after), "+ "+second, "make record")
	testenv.Must(0, r.write(after, ""))
	if err := r.check(after); err != nil {
		t.Errorf("after recording: %v", err)
	}
	wantError(t, r.check(before), "no promise is broken", "- "+second)
	if err := r.write(before, ""); err != nil {
		t.Errorf("taking back what was never released: %v", err)
	}
	testenv.Must(0, r.write(after, "v2"))
	wantError(t, r.check(before), "breaks", "- "+second)
}

func TestRecordingNeverDropsAReleasedLine(t *testing.T) {
	r := releasedRecord(t, first+second)
	files := func() string {
		return testenv.Must(readLines(r.releasedPath())) + testenv.Must(readLines(r.nextPath()))
	}
	before, broken := files(), parseFacts(first+"go a.C: func()\n")
	for _, version := range []string{"", "v1", "v2"} {
		wantError(t, r.write(broken, version), "breaks", "- "+second)
	}
	if files() != before {
		t.Errorf("a refused recording left %q", files())
	}

	testenv.Must(0, os.WriteFile(r.releasedPath(), []byte(strings.Replace(before, second, "", 1)), 0o644))
	wantError(t, r.check(parseFacts(first)), "was edited")
	wantError(t, r.write(broken, "v2"), "was edited")
	testenv.Must(0, os.Remove(r.releasedPath()))
	wantError(t, r.write(broken, "v2"), "restore it from git")
}
