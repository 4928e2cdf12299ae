package venue

import (
	"context"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/internal/fault"
)

// Absent returns the ring of an outside judge whose command was not given. It
// refuses every fight, since the built-in engine would decide it by other rules.
func Absent(rules string) *Ring { return &Ring{Judge: absentJudge(rules), Rules: rules} }

// absentJudge holds the name of its rules.
type absentJudge string

func (rules absentJudge) Judge(context.Context, battle.Batch) ([]battle.Outcome, error) {
	return nil, fault.Inputf("the study's fights are decided by an outside judge with the rules %q; give its command with --judge", string(rules))
}
