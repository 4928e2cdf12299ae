package game

import (
	"strings"

	"github.com/lineuplab/muster/internal/format/textfile"
)

// A patch file has an override on each line, and comments that start with #.
const maxPatchBytes = 1 << 20

// ReadPatch returns the overrides in a patch file.
func ReadPatch(path string) (overrides []string, err error) {
	text, err := textfile.Read(path, maxPatchBytes)
	for line := range strings.Lines(string(text)) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			overrides = append(overrides, line)
		}
	}
	return overrides, err
}

// PatchText returns the patch file of some overrides.
func PatchText(overrides []string) []byte {
	const heading = "# Give this file to any muster command with --patch.\n"
	return []byte(heading + strings.Join(overrides, "\n") + "\n")
}
