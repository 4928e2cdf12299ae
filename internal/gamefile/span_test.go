package gamefile

import (
	"strings"
	"testing"
)

func TestSpansStepEvenlyAndKeepTheirNotation(t *testing.T) {
	for text, want := range map[string]string{
		"k=400..700":   "k=400 k=500 k=600 k=700",
		"k=+20%..-10%": "k=-10% k=+0% k=+10% k=+20%",
		"k==-0.2..0.1": "k==-0.2 k==-0.1 k=0 k=0.1",
		"k=0..1":       "k=0 k=0.333333 k=0.666667 k=1",
		"k=1..1":       "",
		"k=-5..5":      "",
		"k=1/2..3":     "",
		"k=10%..1":     "",
		"k=3":          "",
	} {
		var got []string
		if span, err := ParseSpan(text); err == nil {
			for _, value := range span.Values(3) {
				got = append(got, span.Override(value))
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s gives %q, want %q", text, got, want)
		}
	}
}
