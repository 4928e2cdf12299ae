package judge

import (
	"context"

	"github.com/lineuplab/muster/battle"
)

// recordsElsewhere passes the batches that ask for records to a judge that gives
// them. Neither a cluster nor the journal carries records, so it is one on this machine.
type recordsElsewhere struct{ usual, recording battle.Judge }

func (j recordsElsewhere) Judge(ctx context.Context, batch battle.Batch) ([]battle.Outcome, error) {
	if batch.Records != nil {
		return j.recording.Judge(ctx, batch)
	}
	return j.usual.Judge(ctx, batch)
}
