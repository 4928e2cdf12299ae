package cli

import (
	"github.com/spf13/pflag"

	"github.com/lineuplab/muster/dataset"
)

// addHistoryFlags adds the flags that say how the file of --matches is read.
func addHistoryFlags(flags *pflag.FlagSet, options *dataset.HistoryOptions) {
	flags.StringSliceVar(&options.Queues, "queue", nil,
		"keep the matches of this `queue`, by id or name, or all; repeatable (default: the standard queues)")
	flags.StringSliceVar(&options.Versions, "game-version", nil,
		"keep the matches of this `patch`, such as 12.6, or all; repeatable (default: the commonest)")
	flags.StringVar(&options.Encoding, "matches-encoding", "",
		"the `encoding` of a text table of matches, such as gbk (default: detected)")
}
