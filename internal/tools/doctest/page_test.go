package doctest

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"

	"github.com/lineuplab/muster/internal/testkit"
)

const root = "../../.."

var repository = os.DirFS(root)

// page is what the tests need of a Markdown file.
type page struct {
	anchors map[string]bool
	links   []string
	spans   []string // Of code, within prose.
	scripts []script
}

// script is a block of shell commands.
type script struct {
	line int
	text string
}

func pageNames(files fs.FS) []string {
	return append([]string{"README.md"}, testkit.Must(fs.Glob(files, "docs/*.md"))...)
}

func readPage(files fs.FS, name string) page {
	source := testkit.Must(fs.ReadFile(files, name))
	document := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source))
	p := page{anchors: map[string]bool{}}
	testkit.Must(0, ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch node := node.(type) {
		case *ast.Heading:
			p.addAnchor(string(node.Lines().Value(source)))
		case *ast.Link:
			p.links = append(p.links, string(node.Destination))
		case *ast.Image:
			p.links = append(p.links, string(node.Destination))
		case *ast.CodeSpan:
			p.spans = append(p.spans, string(node.FirstChild().(*ast.Text).Value(source)))
		case *ast.FencedCodeBlock:
			if string(node.Language(source)) == "sh" {
				line := 1 + bytes.Count(source[:node.Info.Segment.Start], []byte("\n"))
				p.scripts = append(p.scripts, script{line, string(node.Lines().Value(source))})
			}
		}
		return ast.WalkContinue, nil
	}))
	return p
}

var punctuation = regexp.MustCompile(`[^\pL\pN _-]`)

// addAnchor names a heading as GitHub does, with a number if the name is taken.
func (p page) addAnchor(heading string) {
	name := strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(heading), ""), " ", "-")
	anchor := name
	for repeat := 1; p.anchors[anchor]; repeat++ {
		anchor = fmt.Sprintf("%s-%d", name, repeat)
	}
	p.anchors[anchor] = true
}
