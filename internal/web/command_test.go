package web_test

import (
	"os"

	"github.com/lineuplab/muster/internal/cli"
)

// With this variable set, the test binary is the muster command. That is how the tests
// inside package web, which the command line imports, hold the page to it.
func init() {
	if os.Getenv("MUSTER_TEST_AS_COMMAND") != "" {
		os.Exit(cli.Main())
	}
}
