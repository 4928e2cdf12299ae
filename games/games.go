package games

import (
	"embed"
	"io/fs"
	"strings"
)

// Default is the name of the game that Muster uses when none is chosen.
const Default = "emberwild"

//go:embed *.yaml
var files embed.FS

// Names returns the names of the bundled games, in alphabetical order.
func Names() []string {
	list, _ := fs.Glob(files, "*.yaml") // Only a malformed pattern fails.
	for i, file := range list {
		list[i] = strings.TrimSuffix(file, ".yaml")
	}
	return list
}

// Source returns a bundled game's file, and whether there is one of that name.
func Source(name string) ([]byte, bool) {
	source, err := files.ReadFile(name + ".yaml")
	return source, err == nil
}
