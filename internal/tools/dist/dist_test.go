package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/lineuplab/muster/internal/testkit"
)

func TestArchivesUnpackToTheirFilesWithNoTraceOfTheClock(t *testing.T) {
	files := []file{{"muster", 0o755, []byte("program")}, {"games/a.yaml", 0o644, []byte("game")}}
	want := []file{{"top/muster", 0o755, []byte("program")}, {"top/games/a.yaml", 0o644, []byte("game")}}

	var fromTar, fromZip []file
	tarred := tar.NewReader(testkit.Must(gzip.NewReader(bytes.NewReader(testkit.Must(packTar("top", files))))))
	for header, err := tarred.Next(); err == nil; header, err = tarred.Next() {
		fromTar = append(fromTar, file{header.Name, header.FileInfo().Mode(), testkit.Must(io.ReadAll(tarred))})
		if !header.ModTime.Equal(modified) {
			t.Errorf("tar: %s has the time %v", header.Name, header.ModTime)
		}
	}
	zipped := testkit.Must(packZip("top", files))
	for _, entry := range testkit.Must(zip.NewReader(bytes.NewReader(zipped), int64(len(zipped)))).File {
		fromZip = append(fromZip, file{entry.Name, entry.Mode(), testkit.Must(io.ReadAll(testkit.Must(entry.Open())))})
		if !entry.Modified.Equal(modified) {
			t.Errorf("zip: %s has the time %v", entry.Name, entry.Modified)
		}
	}
	if !reflect.DeepEqual(fromTar, want) || !reflect.DeepEqual(fromZip, want) {
		t.Errorf("tar holds %v and zip %v, want %v", fromTar, fromZip, want)
	}
}

func TestTheManualIsFoundOnlyAtTheTop(t *testing.T) {
	if _, err := readManual(os.DirFS("../../..")); err != nil {
		t.Error(err)
	}
	if _, err := readManual(os.DirFS(".")); err == nil {
		t.Error("a folder with no README was accepted")
	}
}

func TestAMistakeIsFoundForTheTargetThatHasIt(t *testing.T) {
	dir := filepath.Dir(testkit.WriteFile(t, "go.mod", []byte("module m\ngo 1.26\n")))
	testkit.Must(0, os.WriteFile(filepath.Join(dir, "a.go"), []byte("package m\nfunc f() { g() }\n"), 0o644))
	testkit.Must(0, os.WriteFile(filepath.Join(dir, "a_darwin.go"), []byte("package m\nfunc g() {}\n"), 0o644))
	if err := (target{"darwin", "arm64"}).typeCheck(dir); err != nil {
		t.Error(err)
	}
	err := (target{"windows", "amd64"}).typeCheck(dir)
	if err == nil || !strings.Contains(err.Error(), "undefined: g") {
		t.Errorf("got %v for Windows, which lacks g", err)
	}
}

func TestLicencesAreThoseOfWhatIsLinked(t *testing.T) {
	c := component{packages: []string{"a/b"}, files: fstest.MapFS{
		"LICENSE.md": {}, "NOTICE": {}, "README.md": {}, "license.go": {},
		"copyright/check.go": {}, "licenses/font.txt": {},
		"a/COPYING": {}, "a/b/b.go": {}, "unlinked/LICENSE": {},
	}}
	got, want := c.licences(), []string{"LICENSE.md", "NOTICE", "a/COPYING", "licenses/font.txt"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAModuleWithoutTermsStopsTheRelease(t *testing.T) {
	c := component{packages: []string{"."}, files: fstest.MapFS{"a.go": {}}}
	if err := c.writeLicences(new(bytes.Buffer)); err == nil || !strings.Contains(err.Error(), "terms are unknown") {
		t.Errorf("got %v", err)
	}
}
