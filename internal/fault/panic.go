package fault

import "fmt"

// Recover turns a panic into an error, when it is deferred. Every goroutine that
// does more than move bytes needs it, since no caller can recover for it.
func Recover(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("internal error: %v", cause)
	}
}
