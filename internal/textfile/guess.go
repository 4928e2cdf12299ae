package textfile

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"github.com/lineuplab/muster/internal/fault"
)

// Guess is Decode for a file that a spreadsheet may have saved: it also takes
// UTF-16 with no byte order mark, GBK and Windows-1252.
func Guess(name string, raw []byte) ([]byte, error) {
	if from := guessEncoding(raw); from != nil {
		var err error
		if raw, err = from.NewDecoder().Bytes(raw); err != nil {
			return nil, fault.Inputf("%s: %w", name, err)
		}
	}
	raw = bytes.TrimSuffix(raw, []byte("\x1a")) // Old Windows programs end a file with it.
	if at := bytes.IndexFunc(raw, func(r rune) bool { return r < '\t' }); at >= 0 && !hasMark(raw) {
		line := 1 + bytes.Count(raw[:at], []byte("\n"))
		return nil, fault.Inputf("%s is neither text nor an .xlsx workbook: line %d has the control character %#02x", name, line, raw[at])
	}
	return Decode(name, raw, len(raw))
}

func hasMark(raw []byte) bool {
	return bytes.HasPrefix(raw, []byte("\xef\xbb\xbf")) || bytes.HasPrefix(raw, []byte("\xff\xfe")) || bytes.HasPrefix(raw, []byte("\xfe\xff"))
}

// guessEncoding returns nil for what Decode reads by itself.
func guessEncoding(raw []byte) encoding.Encoding {
	switch {
	case hasMark(raw):
		return nil
	case bytes.IndexByte(raw, 0) >= 0:
		return guessUTF16(raw)
	case mostlyUTF8(raw):
		return nil
	case looksChinese(raw):
		return simplifiedchinese.GB18030
	}
	return charmap.Windows1252
}

// guessUTF16 goes by separators and line breaks, which a table has in any
// script. It returns nil unless a fair share of them stand beside a zero.
func guessUTF16(raw []byte) encoding.Encoding {
	little, big, all := 0, 0, 0
	isSeparator := func(b byte) bool { return bytes.IndexByte([]byte("\t\n\r ,;"), b) >= 0 }
	for i := 0; i+1 < len(raw); i += 2 {
		if isSeparator(raw[i]) || isSeparator(raw[i+1]) {
			all++
		}
		if raw[i+1] == 0 && isSeparator(raw[i]) {
			little++
		} else if raw[i] == 0 && isSeparator(raw[i+1]) {
			big++
		}
	}
	switch {
	case len(raw)%2 != 0 || little == big || 4*max(little, big) < all:
		return nil
	case little > big:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	}
	return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
}

// mostlyUTF8 also holds for UTF-8 with a few broken bytes, which is better
// refused at their line than read whole as something else.
func mostlyUTF8(raw []byte) bool {
	if utf8.Valid(raw) {
		return true
	}
	sound, broken := 0, 0
	for len(raw) > 0 {
		r, size := utf8.DecodeRune(raw)
		if size > 1 {
			sound++
		} else if r == utf8.RuneError {
			broken++
		}
		raw = raw[size:]
	}
	return sound > 4*broken
}

// looksChinese tells GBK from Windows-1252. Both bytes of a common Chinese
// character are high, while an accented letter stands among plain ones.
func looksChinese(raw []byte) bool {
	isLetter := func(i int) bool { return i >= 0 && i < len(raw) && raw[i]|0x20 >= 'a' && raw[i]|0x20 <= 'z' }
	balance := 0
	for i := 0; i < len(raw); i++ {
		if raw[i] < utf8.RuneSelf {
			continue
		}
		switch {
		case i+1 == len(raw) || raw[i+1] < '@':
			balance -= 2 // No GBK character ends so.
		case raw[i+1] < utf8.RuneSelf || isLetter(i-1) && isLetter(i+2):
			balance--
		case !isLetter(i - 1):
			balance++
		}
		i++
	}
	return balance > 0
}
