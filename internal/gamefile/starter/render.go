package starter

import (
	"bytes"
	_ "embed"
	"regexp"
	"strconv"
	"strings"
	"text/template"

	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/gamefile/roster"
)

//go:embed game.yaml.tmpl
var gameTemplate string

var page = template.Must(template.New("game").Funcs(template.FuncMap{
	"text": scalar, "join": strings.Join, "comment": comment,
	"texts": func(texts []string) string { return list(texts, scalar) },
	"words": words,
	"headings": func(pins []gamefile.Word) string {
		if pins[0].Text == roster.Off {
			return roster.Off
		}
		return words(pins)
	},
	"number":  number,
	"numbers": func(values []float64) string { return list(values, number) },
}).Parse(gameTemplate))

func (o *outline) render() ([]byte, error) {
	var out bytes.Buffer
	err := page.Execute(&out, o)
	return out.Bytes(), err
}

var (
	plainText = regexp.MustCompile(`^\pL([\pL\pN _.'()/-]*[\pL\pN.)])?$`)
	keyword   = regexp.MustCompile(`^(?i:null|true|false|yes|no|on|off|y|n)$`)
)

// scalar writes text so that any YAML reader takes it for text. Go's escapes are YAML's too.
func scalar(text string) string {
	if plainText.MatchString(text) && !keyword.MatchString(text) {
		return text
	}
	return strconv.Quote(text)
}

func number(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }

func words(words []gamefile.Word) string {
	return list(words, func(w gamefile.Word) string { return scalar(w.Text) })
}

func list[T any](items []T, write func(T) string) string {
	written := make([]string, len(items))
	for i, item := range items {
		written[i] = write(item)
	}
	return "[" + strings.Join(written, ", ") + "]"
}

// comment wraps text into comment lines, which start with lead and then line up under it.
func comment(lead, text string) string {
	const width = 92
	before, after, _ := strings.Cut(lead, "#")
	lines := []string{lead}
	for word := range strings.FieldsSeq(strings.Map(printable, text)) {
		if last := len(lines) - 1; len(lines[last]) > len(lead) && len(lines[last])+len(word) >= width {
			lines = append(lines, before+"#"+strings.Repeat(" ", len(after)))
		}
		lines[len(lines)-1] += " " + word
	}
	return strings.Join(lines, "\n")
}

func printable(r rune) rune {
	if strconv.IsPrint(r) {
		return r
	}
	return ' '
}
