//go:build unix || windows

package cputime

import (
	"testing"
	"time"
)

func TestNowAdvancesWithWork(t *testing.T) {
	start := Now()
	giveUp := time.Now().Add(time.Minute)
	for Now() <= start {
		if time.Now().After(giveUp) {
			t.Fatalf("processor time has not passed %v", start)
		}
	}
}
