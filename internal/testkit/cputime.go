package testkit

import "time"

// CPUTime returns the user and system time used so far by all of the process's
// threads, or zero where the system keeps no such count. Unlike the wall clock, it
// leaves out what other programs took, so it compares speeds on a busy machine.
func CPUTime() time.Duration { return used() }
