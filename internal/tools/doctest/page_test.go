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
	tableast "github.com/yuin/goldmark/extension/ast"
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
	tables  []table
}

// table is a Markdown table. Its first row is the header.
type table [][]cell

type cell struct {
	text  string // As written.
	spans []string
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
			p.spans = append(p.spans, spanText(node, source))
		case *tableast.Table:
			p.tables = append(p.tables, readTable(node, source))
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

func spanText(span *ast.CodeSpan, source []byte) string {
	return string(span.FirstChild().(*ast.Text).Value(source))
}

func readTable(node ast.Node, source []byte) (rows table) {
	for row := node.FirstChild(); row != nil; row = row.NextSibling() {
		var cells []cell
		for column := row.FirstChild(); column != nil; column = column.NextSibling() {
			c := cell{text: string(column.Lines().Value(source))}
			for child := column.FirstChild(); child != nil; child = child.NextSibling() {
				if span, ok := child.(*ast.CodeSpan); ok {
					c.spans = append(c.spans, spanText(span, source))
				}
			}
			cells = append(cells, c)
		}
		rows = append(rows, cells)
	}
	return rows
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
