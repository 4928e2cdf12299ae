package testkit

import "os"

// Trials returns how many times a test tries something at random: a few, or many
// if MUSTER_FAULTS is set, as it is by make faults.
func Trials(few, many int) int {
	if os.Getenv("MUSTER_FAULTS") != "" {
		return many
	}
	return few
}
