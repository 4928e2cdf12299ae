// Command muster finds the lineups that will dominate an auto battler, and
// the traits to nerf or buff.
package main

import (
	"os"

	"github.com/lineuplab/muster/internal/cli"
)

func main() { os.Exit(cli.Main()) }
