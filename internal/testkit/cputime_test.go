//go:build unix || windows

package testkit

import (
	"testing"
	"time"
)

func TestNowAdvancesWithWork(t *testing.T) {
	start := CPUTime()
	giveUp := time.Now().Add(time.Minute)
	for CPUTime() <= start {
		if time.Now().After(giveUp) {
			t.Fatalf("processor time has not passed %v", start)
		}
	}
}
