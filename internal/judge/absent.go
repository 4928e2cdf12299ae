package judge

import (
	"context"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/internal/fault"
)

// OpenFor is Open for a study or model whose fights had some rules, which are
// empty for the built-in engine's. If their judge is not named, the session refuses
// every fight, since the engine would decide it by other rules. No command is
// ever taken from a file.
func (c Config) OpenFor(ctx context.Context, rules string, version Version) (*Session, error) {
	if rules != "" && c.Command == nil && !c.Builtin {
		return &Session{Judge: absentJudge(rules), Rules: rules}, nil
	}
	return c.Open(ctx, version)
}

// absentJudge holds the name of its rules.
type absentJudge string

func (rules absentJudge) Judge(context.Context, battle.Batch) ([]battle.Outcome, error) {
	return nil, fault.Inputf(
		"the study's fights are decided by an outside judge with the rules %q; give its command with --judge",
		string(rules))
}
