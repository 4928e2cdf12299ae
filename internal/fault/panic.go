package fault

import (
	"errors"
	"fmt"
)

// ErrInternal is what a recovered panic wraps.
var ErrInternal = errors.New("internal error")

// Recover turns a panic into an error, when it is deferred. Every goroutine that
// does more than move bytes needs it, since no caller can recover for it.
func Recover(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("%w: %v", ErrInternal, cause)
	}
}
