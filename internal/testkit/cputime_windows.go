package testkit

import (
	"time"

	"golang.org/x/sys/windows"
)

func used() time.Duration {
	var created, exited, system, user windows.Filetime
	if err := windows.GetProcessTimes(windows.CurrentProcess(), &created, &exited, &system, &user); err != nil {
		return 0
	}
	return span(system) + span(user)
}

// span reads a Filetime as a length of time. Its own Nanoseconds method would
// take it for a date.
func span(t windows.Filetime) time.Duration {
	const tick = 100 * time.Nanosecond
	return time.Duration(int64(t.HighDateTime)<<32|int64(t.LowDateTime)) * tick
}
