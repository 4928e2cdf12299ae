package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
)

// component is a module that is linked into the program.
type component struct {
	name  string
	files fs.FS
	// packages are the folders of those that are linked.
	packages []string
}

// notices gives the licences of all that is linked into the target's program.
func (t target) notices() ([]byte, error) {
	goRoot, err := t.goCommand("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	const format = "{{if and .Module (not .Module.Main)}}" +
		"{{.Module.Path}}\t{{.Module.Version}}\t{{.Module.Dir}}\t{{.ImportPath}}{{end}}"
	listing, err := t.goCommand("list", "-deps", "-pgo=off", "-f", format, program)
	if err != nil {
		return nil, err
	}
	components := map[string]*component{"": {"The Go standard library", os.DirFS(goRoot), []string{"."}}}
	for line := range strings.SplitSeq(listing, "\n") {
		fields := strings.Split(line, "\t")
		module, version, dir, imported := fields[0], fields[1], fields[2], fields[3]
		if components[module] == nil {
			components[module] = &component{name: module + " " + version, files: os.DirFS(dir)}
		}
		pkg := path.Join(".", strings.TrimPrefix(imported, module))
		components[module].packages = append(components[module].packages, pkg)
	}
	notices := bytes.NewBufferString("Muster's program includes the following software, under these terms.\n")
	if components["github.com/golang/freetype"] != nil { // It offers a choice of two, and this one asks for a credit.
		notices.WriteString("It is based in part on the work of the FreeType Team, used under the FreeType License.\n")
	}
	for _, module := range slices.Sorted(maps.Keys(components)) {
		if err := components[module].writeLicences(notices); err != nil {
			return nil, fmt.Errorf("%s: %w", components[module].name, err)
		}
	}
	return notices.Bytes(), nil
}

var licenceName = regexp.MustCompile(`(?i)licen[cs]e|^(copying|copyright|notice|patents)`)

// licences finds the files of terms beside each linked package and in the
// folders above it. A folder with such a name counts with all its files.
func (c *component) licences() []string {
	folders := map[string]bool{".": true}
	for _, folder := range c.packages {
		for ; folder != "."; folder = path.Dir(folder) {
			folders[folder] = true
		}
	}
	var names []string
	for folder := range folders {
		entries, _ := fs.Glob(c.files, path.Join(folder, "*")) // Only a bad pattern is an error.
		for _, name := range entries {
			if !licenceName.MatchString(path.Base(name)) {
				continue
			}
			if inside, _ := fs.Glob(c.files, path.Join(name, "*")); len(inside) > 0 {
				names = append(names, inside...)
			} else {
				names = append(names, name)
			}
		}
	}
	slices.Sort(names)
	return slices.DeleteFunc(names, func(name string) bool { return path.Ext(name) == ".go" })
}

func (c *component) writeLicences(notices *bytes.Buffer) error {
	names := c.licences()
	if len(names) == 0 {
		return fmt.Errorf("no file matches %s, so its terms are unknown", licenceName)
	}
	for _, name := range names {
		terms, err := fs.ReadFile(c.files, name)
		if err != nil {
			return err
		}
		fmt.Fprintf(notices, "\n======== %s: %s ========\n\n%s\n", c.name, name, bytes.TrimSpace(terms))
	}
	return nil
}
