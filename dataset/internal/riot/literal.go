package riot

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

const maxLiteralDepth = 100

var (
	errCutShort = errors.New("it is cut short; a spreadsheet keeps only 32,767 characters of a cell")
	errAbridged = errors.New(`it was printed with "..." in place of some values`)

	objectStart = regexp.MustCompile(`^[\[(\s]*\{\s*u?(?:"[^"]*"|'[^']*'|\w+)\s*:`)
	// keywordArgument is what NumPy prints after an array's values.
	keywordArgument = regexp.MustCompile(`^\w+=(?:\([^()]*\)|[^(),]*)`)
)

// HoldsObjects reports whether a cell is an object or a list of them, in JSON or Python.
func HoldsObjects(cell string) bool {
	return cell != "" && strings.IndexByte("[({", cell[0]) >= 0 && objectStart.MatchString(cell[:min(len(cell), 256)])
}

// HasKey reports whether any object in a cell has this key.
func HasKey(cell, key string) bool {
	for rest := cell; ; {
		before, after, found := strings.Cut(rest, key)
		if !found {
			return false
		}
		quoted := after != "" && (after[0] == '"' || after[0] == '\'') && strings.HasSuffix(before, after[:1])
		if quoted && strings.HasPrefix(strings.TrimLeft(after[1:], " "), ":") {
			return true
		}
		rest = after
	}
}

// Decode reads a cell of JSON, or of a Python literal, into what a pointer points to.
func Decode[T any](cell string, into *T) error {
	data, err := toJSON(cell)
	if err == nil {
		err = json.Unmarshal(data, into)
	}
	if err != nil {
		return errors.New(explain(err))
	}
	return nil
}

// DecodeList is Decode for a cell that holds one value or a list of them.
func DecodeList[T any](cell string) (list []T, err error) {
	if strings.HasPrefix(cell, "{") {
		cell = "[" + cell + "]"
	}
	err = Decode(cell, &list)
	return list, err
}

// toJSON rewrites a literal as JSON. It places the commas itself, since NumPy
// leaves them out, and it drops calls such as array(...) and np.int64(...).
func toJSON(text string) ([]byte, error) {
	c := converter{rest: text, out: make([]byte, 0, len(text))}
	for c.rest != "" {
		if err := c.step(); err != nil {
			return nil, err
		}
	}
	if len(c.closers) > 0 {
		return nil, errCutShort
	}
	return c.out, nil
}

type converter struct {
	rest string
	out  []byte
	// closers holds what to write as each open bracket closes, which is nothing for a call.
	closers []string
}

func (c *converter) step() error {
	switch first := c.rest[0]; first {
	case ' ', ',', '\t', '\r', '\n':
	case ':':
		c.out = append(c.out, ':')
	case '{':
		return c.open("{", "}")
	case '[', '(':
		return c.open("[", "]")
	case '}', ']', ')':
		if len(c.closers) == 0 {
			return fmt.Errorf("it has a stray %q", first)
		}
		last := len(c.closers) - 1
		c.out, c.closers = append(c.out, c.closers[last]...), c.closers[:last]
	case '"', '\'':
		return c.quoted()
	default:
		return c.word()
	}
	c.rest = c.rest[1:]
	return nil
}

func (c *converter) open(opener, closer string) error {
	if len(c.closers) == maxLiteralDepth {
		return fmt.Errorf("it is nested deeper than the limit of %d", maxLiteralDepth)
	}
	c.value(opener)
	c.closers, c.rest = append(c.closers, closer), c.rest[1:]
	return nil
}

// value writes the start of a value, after a comma if another comes before it.
func (c *converter) value(text string) {
	if len(c.out) > 0 && strings.IndexByte("[{:,", c.out[len(c.out)-1]) < 0 {
		c.out = append(c.out, ',')
	}
	c.out = append(c.out, text...)
}

func (c *converter) word() error {
	end := strings.IndexAny(c.rest, " ,\t\r\n:{}[]()\"'=")
	if end < 0 {
		end = len(c.rest)
	}
	word, after := c.rest[:end], c.rest[end:]
	switch {
	case strings.HasPrefix(after, "="):
		c.rest = c.rest[max(end+1, len(keywordArgument.FindString(c.rest))):]
		return nil
	case strings.HasPrefix(after, "("):
		c.rest = after
		return c.open("", "")
	case word == "u" && strings.IndexAny(after, `"'`) == 0:
	case word == "...":
		return errAbridged
	case slices.Contains([]string{"None", "null", "nan", "NaN", "<NA>"}, word):
		c.value("null")
	default:
		// Text and Count take a number in quotes, where JSON would refuse NumPy's "11.".
		c.value(strconv.Quote(strings.TrimSuffix(strings.TrimSuffix(word, ".0"), ".")))
	}
	c.rest = after
	return nil
}

func (c *converter) quoted() error {
	quote, text := c.rest[0], c.rest[1:]
	c.value(`"`)
	for text != "" && text[0] != quote {
		switch next := text[0]; {
		case next == '\\' && len(text) > 1 && strings.IndexByte(`"/u`, text[1]) >= 0: // JSON has these too.
			c.out, text = append(c.out, text[:2]...), text[2:]
		case next == '\\' || next == '"' || next < ' ':
			r, _, tail, err := strconv.UnquoteChar(text, quote)
			if err != nil {
				return fmt.Errorf("it has a broken escape at %.10q", text)
			}
			text = tail
			if r < utf8.RuneSelf {
				c.out = fmt.Appendf(c.out, `\u%04x`, r)
			} else {
				c.out = utf8.AppendRune(c.out, r)
			}
		default:
			c.out, text = append(c.out, next), text[1:]
		}
	}
	if text == "" {
		return errCutShort
	}
	c.out, c.rest = append(c.out, '"'), text[1:]
	return nil
}
