package findings

import "strings"

// Text is words in which each name knows its topic, so that a page can link it without searching for it.
type Text []Span

// Span is a run of words. It is a name unless its Topic is zero.
type Span struct {
	Words string
	Topic Topic
}

// Plain returns words that name nothing.
func Plain(words string) Text {
	if words == "" {
		return nil
	}
	return Text{{Words: words}}
}

// Say puts a text in the place of each {} of a pattern. A user's words belong in the texts, never in the pattern.
func Say(pattern string, texts ...Text) (said Text) {
	for _, text := range texts {
		before, after, _ := strings.Cut(pattern, "{}")
		said, pattern = append(append(said, Plain(before)...), text...), after
	}
	return append(said, Plain(pattern)...)
}

// Join puts a separator between those of some texts that are not empty.
func Join(separator string, texts ...Text) (joined Text) {
	for _, text := range texts {
		if len(joined) > 0 && len(text) > 0 {
			joined = append(joined, Plain(separator)...)
		}
		joined = append(joined, text...)
	}
	return joined
}

func (t Text) String() string {
	var words strings.Builder
	for _, span := range t {
		words.WriteString(span.Words)
	}
	return words.String()
}
