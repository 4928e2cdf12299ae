package textfile

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/wlynxg/chardet"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"

	"github.com/lineuplab/muster/internal/fault"
)

// UTF8 is the name of the encoding of plain ASCII too.
const UTF8 = "utf-8"

// sampleBytes is how much of a file the detector is shown.
const sampleBytes = 64 << 10

// aliases holds the names that the detector and Windows use, and the web does not.
var aliases = map[string]string{
	"utf-8-sig": UTF8, "cp932": "shift_jis", "cp936": "gbk", "cp949": "euc-kr", "cp950": "big5",
	"macroman": "macintosh", "maccyrillic": "x-mac-cyrillic",
}

// lookUp returns the encoding that a label stands for, and its usual name.
func lookUp(label string) (encoding.Encoding, string, error) {
	found, err := htmlindex.Get(cmp.Or(aliases[strings.ToLower(label)], label))
	if err != nil || found == encoding.Replacement {
		return nil, "", fmt.Errorf("unknown encoding %.40q; use a name such as utf-8, gbk, big5, shift_jis, "+
			"euc-kr or windows-1252", label)
	}
	name, err := htmlindex.Name(found)
	return found, name, err
}

// EncodingName returns the usual name of the encoding that label stands for, or else UTF8.
func EncodingName(label string) string {
	_, name, _ := lookUp(label)
	return cmp.Or(name, UTF8)
}

// DecodeAs is Decode for a file in the encoding that label names, or that is
// detected if label is empty. It also returns the name of the encoding used.
//
// A file that is valid UTF-8, or has a byte order mark, is read as such whatever
// the label says: it has been saved anew since the label was written.
func DecodeAs(name string, raw []byte, label string) (text []byte, used string, err error) {
	if _, _, err := lookUp(cmp.Or(label, UTF8)); err != nil {
		return nil, "", fault.Inputf("%s: %w", name, err)
	}
	raw = bytes.TrimSuffix(raw, []byte("\x1a")) // Old Windows programs end a file with it.
	from, used, err := lookUp(choose(raw, label))
	if err != nil {
		return nil, "",
			fault.Inputf("%s is neither an .xlsx workbook nor text in an encoding that can be told; %s", name, remedy)
	}
	text = raw
	if !utf8.Valid(raw) || used != UTF8 {
		if text, err = from.NewDecoder().Bytes(raw); err != nil {
			return nil, "", fault.Inputf("%s: %w", name, err)
		}
		if at := bytes.IndexRune(text, utf8.RuneError); at >= 0 {
			return nil, "", fault.Inputf("%s:%d: this is not %s text; %s", name, lineAt(text, at), used, remedy)
		}
	}
	if at := bytes.IndexFunc(text, func(r rune) bool { return r < '\t' }); at >= 0 {
		return nil, "",
			fault.Inputf("%s is neither text nor an .xlsx workbook: line %d has the control character %#02x",
				name, lineAt(text, at), text[at])
	}
	text, err = Decode(name, text, len(text))
	return text, used, err
}

const remedy = "save it as UTF-8, or name its encoding with --encoding or under data in the game file, " +
	"or for matches with --matches-encoding"

// choose returns the label of the encoding in which to read raw.
func choose(raw []byte, label string) string {
	switch {
	case bytes.HasPrefix(raw, []byte("\xff\xfe")):
		return "utf-16le"
	case bytes.HasPrefix(raw, []byte("\xfe\xff")):
		return "utf-16be"
	case bytes.HasPrefix(raw, []byte("\xef\xbb\xbf")), utf8.Valid(raw) && bytes.IndexByte(raw, 0) < 0:
		return UTF8
	case label != "":
		return label
	}
	first := max(0, bytes.IndexFunc(raw, func(r rune) bool { return r == 0 || r >= utf8.RuneSelf }))
	sample := raw[max(0, first-sampleBytes/2):]
	return chardet.Detect(sample[:min(len(sample), sampleBytes)]).Encoding
}

func lineAt(text []byte, at int) int { return 1 + bytes.Count(text[:at], []byte("\n")) }
