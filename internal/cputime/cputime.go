// Package cputime reads the processor time that this process has used. Unlike
// the wall clock, it does not count time that other programs took, so speeds
// measured with it can be compared on a busy machine.
package cputime

import "time"

// Now returns the user and system time used so far by all of the process's
// threads. Where the system keeps no such count, it returns zero.
func Now() time.Duration { return used() }
