package main

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// record is a folder with the facts of the latest release, and those added since.
// Each release kept the promises of the one before, so the latest stands for all.
type record string

func (r record) releasedPath() string { return filepath.Join(string(r), "released.txt") }
func (r record) nextPath() string     { return filepath.Join(string(r), "next.txt") }

// seal ends the first line of the released facts, so that none is edited away by hand.
func seal(lines string) string { return fmt.Sprintf(", sha256 %x", sha256.Sum256([]byte(lines))) }

func sealed(version string, s facts) []byte {
	lines := s.lines("")
	return []byte("# Release " + version + seal(lines) + "\n" + lines)
}

func readLines(path string) (string, error) {
	content, err := os.ReadFile(path)
	return strings.ReplaceAll(string(content), "\r\n", "\n"), err // As git may check it out on Windows.
}

// added gives the facts that are not released yet, or an error if a promise is broken.
func (r record) added(now facts) (facts, error) {
	content, err := readLines(r.releasedPath())
	if err != nil {
		return nil, fmt.Errorf("%w; restore it from git", err)
	}
	heading, lines, _ := strings.Cut(content, "\n")
	if !strings.HasSuffix(heading, seal(lines)) {
		return nil, fmt.Errorf("%s was edited, and only a release may change it; restore it from git", r.releasedPath())
	}
	released := parseFacts(lines)
	if broken := breaks(released, now); broken != "" {
		return nil, fmt.Errorf("this breaks what %s promises:\n%sKeep the old, and add the new beside it", r.releasedPath(), broken)
	}
	return now.without(released), nil
}

func (r record) check(now facts) error {
	added, err := r.added(now)
	if err != nil {
		return err
	}
	lines, err := readLines(r.nextPath())
	if err != nil {
		return fmt.Errorf("%w; run make record", err)
	}
	recorded := parseFacts(lines)
	if changes := recorded.without(added).lines("- ") + added.without(recorded).lines("+ "); changes != "" {
		return fmt.Errorf("no promise is broken, but %s is out of date:\n%sIf you mean to promise this, run make record and commit the result", r.nextPath(), changes)
	}
	return nil
}

// write records the additions or, given a version, releases them. It writes nothing if a promise is broken.
func (r record) write(now facts, version string) error {
	added, err := r.added(now)
	if err != nil {
		return err
	}
	if version != "" {
		if err := os.WriteFile(r.releasedPath(), sealed(version, now), 0o644); err != nil {
			return err
		}
		clear(added)
	}
	return os.WriteFile(r.nextPath(), []byte(added.lines("")), 0o644)
}
