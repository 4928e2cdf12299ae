package doctest

import (
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/lineuplab/muster/internal/testkit"
)

// brokenLinks lists the links that lead to no file or heading, and the pages that the README does not link to.
func brokenLinks(files fs.FS) (broken []string) {
	pages, listed := map[string]page{}, map[string]bool{"README.md": true}
	for _, name := range pageNames(files) {
		pages[name] = readPage(files, name)
	}
	for name, p := range pages {
		for _, link := range p.links {
			if strings.Contains(link, "://") {
				continue
			}
			file, anchor, _ := strings.Cut(link, "#")
			target := name
			if file != "" {
				target = path.Join(path.Dir(name), file)
			}
			listed[target] = listed[target] || name == "README.md"
			if _, err := fs.Stat(files, target); err != nil {
				broken = append(broken, fmt.Sprintf("%s: %s: no such file", name, link))
			} else if anchor != "" && !pages[target].anchors[anchor] {
				broken = append(broken, fmt.Sprintf("%s: %s: no such heading", name, link))
			}
		}
	}
	for name := range pages {
		if !listed[name] {
			broken = append(broken, name+": the README does not link to it")
		}
	}
	slices.Sort(broken)
	return broken
}

func TestLinksLeadSomewhere(t *testing.T) {
	for _, link := range brokenLinks(repository) {
		t.Error(link)
	}
}

func TestBrokenLinksAreFound(t *testing.T) {
	got := brokenLinks(fstest.MapFS{
		"README.md": {
			Data: []byte("# Top\n[a](docs/a.md#whats-new-1) [b](docs/a.md#top) ![c](c.png) `[code](d.md)`\n"),
		},
		"docs/a.md": {Data: []byte("# What's new\n## What's `new`\n```sh\n# Comment\n```\n\n| x |\n|---|\n" +
			"| [d](#comment) [e](../README.md#top) |\n")},
		"docs/by.md": {Data: []byte("[self](by.md)\n")},
	})
	want := []string{
		"README.md: c.png: no such file", "README.md: docs/a.md#top: no such heading",
		"docs/a.md: #comment: no such heading", "docs/by.md: the README does not link to it",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestCodeNamesOnlyPagesThatExist(t *testing.T) {
	mention := regexp.MustCompile(`docs/([\w-]+\.md)(?:#([\w-]+))?`)
	kinds := []string{"", ".go", ".js", ".html", ".tmpl", ".yaml", ".yml", ".json", ".py", ".ipynb", ".txtar"}
	mentions := 0
	testkit.Must(0, fs.WalkDir(repository, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case slices.Contains([]string{".git", "dist", "muster-out", "notebooks/out", "internal/tools/doctest"}, name) &&
			entry.IsDir():
			return fs.SkipDir
		case !entry.Type().IsRegular() || name == "muster" || !slices.Contains(kinds, path.Ext(name)):
			return nil
		}
		for _, found := range mention.FindAllSubmatch(testkit.Must(fs.ReadFile(repository, name)), -1) {
			mentions++
			target, anchor := "docs/"+string(found[1]), string(found[2])
			if _, err := fs.Stat(repository, target); err != nil ||
				anchor != "" && !readPage(repository, target).anchors[anchor] {
				t.Errorf("%s names %s, which does not exist", name, found[0])
			}
		}
		return nil
	}))
	if mentions == 0 {
		t.Error("no file names a page, so the search is broken")
	}
}
