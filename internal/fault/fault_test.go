package fault

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
)

func TestInputSurvivesWrapping(t *testing.T) {
	err := fmt.Errorf("loading: %w", Inputf("cut short: %w", io.EOF))
	if !IsInput(err) || !errors.Is(err, io.EOF) || IsInput(io.EOF) || Input(nil) != nil {
		t.Error("only marked errors are bad input, and they keep their cause")
	}
}

func TestListSortsAndDropsRepeatsAndSequels(t *testing.T) {
	l := List{File: "f"}
	if l.Err() != nil {
		t.Error("an empty list is an error")
	}
	l.Add(Place{9, 2}, "late")
	l.Add(Place{9, 2}, "late")
	l.Mute(Place{10, 1})
	l.Add(Place{10, 1}, "a sequel")
	l.Add(Place{Line: 3}, "early")
	l.Add(Place{}, "whole")
	if err, want := l.Err(), "f: whole\nf:3: early\nf:9:2: late"; !IsInput(err) || err.Error() != want {
		t.Errorf("got:\n%v\nwant:\n%s", err, want)
	}
}

func TestALongListIsCutShort(t *testing.T) {
	l := List{File: "f"}
	for line := range maxShown + 3 {
		l.Add(Place{Line: line + 1}, "bad")
	}
	if got := l.Err().Error(); !strings.HasSuffix(got, "f:40: bad\nf: and 3 more") {
		t.Errorf("got:\n%s", got)
	}
}
