//go:build !unix && !windows

package testkit

import "time"

func used() time.Duration { return 0 }
