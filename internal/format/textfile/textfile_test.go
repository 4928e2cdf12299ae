package textfile

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/lineuplab/muster/internal/fault"
)

func TestDecode(t *testing.T) {
	for name, raw := range map[string]string{
		"UTF-8": "a\n法\n", "mark and CRLF": "\ufeffa\r\n法\r\n", "CR": "a\r法\r",
		"UTF-16LE": "\xff\xfea\x00\r\x00\n\x00\xd5\x6c\n\x00", "UTF-16BE": "\xfe\xff\x00a\x00\n\x6c\xd5\x00\n",
	} {
		if got, err := Decode("f", []byte(raw), 99); string(got) != "a\n法\n" {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestReadRefuses(t *testing.T) {
	folder := t.TempDir()
	for name, raw := range map[string]string{
		"gbk": "a\n\xb7\xa8", "marked": "\ufeffa\n\xe9", "unmarked": "a\x00b\x00",
		"large": strings.Repeat("a", 1<<20+1),
	} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(raw), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for name, cause := range map[string]string{
		"gbk": "gbk:2: this is not UTF-8", "marked": "marked:2: this is not UTF-8",
		"unmarked": "unmarked:1: this is not UTF-8",
		"large":    "limit of 1 MB", "absent": "cannot open", ".": "is a folder",
	} {
		if _, err := Read(filepath.Join(folder, name), 1<<20); !fault.IsInput(err) ||
			!strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", name, err, cause)
		}
	}
}
