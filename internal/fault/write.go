package fault

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"syscall"

	"github.com/rogpeppe/go-internal/robustio"
)

// Unwritable explains why path could not be written, and what to do about it.
// It leaves out the paths in cause, which may be those of temporary files, and
// returns nil for nil.
func Unwritable(path string, cause error) error {
	if cause == nil {
		return nil
	}
	if inner, ok := errors.AsType[*fs.PathError](cause); ok {
		cause = inner.Err
	} else if inner, ok := errors.AsType[*os.LinkError](cause); ok {
		cause = inner.Err
	}
	advice := ""
	switch {
	case errors.Is(cause, syscall.ENOSPC), errors.Is(cause, syscall.EDQUOT), errors.Is(cause, syscall.EFBIG):
		advice = ". Make room, and give the same command again"
	case robustio.IsEphemeralError(cause):
		advice = ". Close it in any program that has it open, such as Excel, and give the same command again"
	case errors.Is(cause, fs.ErrPermission), errors.Is(cause, syscall.EROFS):
		advice = ". Make its folder writable, or use another"
	}
	return fmt.Errorf("cannot write %s: %w%s", path, cause, advice)
}
