package ask

import (
	"context"
	"slices"
	"strings"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/study/setup"
)

// versions opens judges for other versions of a study's game. Only one at a time has any
// processes or queue, since a scan or a tuning has dozens. So their fights must not overlap.
type versions struct {
	study *study.Study
	// current is the one that fought last.
	current *versionJudge
}

func (v *versions) judgeOf(version setup.Version) *versionJudge {
	return &versionJudge{versions: v, version: version}
}

func (v *versions) release() {
	if v.current != nil {
		v.current.session.Release()
	}
}

// versionJudge is the judge of one version. It opens its session when it is first needed.
type versionJudge struct {
	*versions
	version setup.Version
	session *judge.Session
}

func (j *versionJudge) Judge(ctx context.Context, batch battle.Batch) ([]battle.Outcome, error) {
	if err := j.takeTurn(ctx); err != nil {
		return nil, err
	}
	return j.session.Judge.Judge(ctx, batch)
}

func (j *versionJudge) takeTurn(ctx context.Context) (err error) {
	if j.current != j {
		j.release()
	}
	if j.session == nil {
		if j.session, err = j.open(ctx); err != nil {
			return err
		}
	}
	j.current = j
	return nil
}

func (j *versionJudge) open(ctx context.Context) (*judge.Session, error) {
	s, config := j.study, j.study.Judges
	if j.version.Judge == nil {
		return config.OpenFor(ctx, s.Settings.Rules, j.version.Version)
	}
	config.Command = j.version.Judge
	session, err := config.Open(ctx, j.version.Version)
	if err != nil || session.Rules != s.Settings.Rules {
		return session, err
	}
	s.Progress.Notice("both judges give one name to their rules, " +
		"so neither the journal nor a cluster can tell them apart")
	session.Release()
	config.Journal, config.Cluster = nil, nil
	return config.Open(ctx, j.version.Version)
}

// unseen returns the changes that only an outside judge can see.
func (j *versionJudge) unseen() (changes []game.Change) {
	s, after := j.study, j.version.Game
	if j.version.Judge != nil || j.session.Rules != s.Settings.Rules {
		name := func(rules string) game.Value { return game.Value{Text: judge.RulesName(rules)} }
		was, now := name(s.Settings.Rules), name(j.session.Rules)
		changes = append(changes, game.Change{Path: "judge", Kind: "game", Old: was, New: now})
	}
	earlier := slices.Clone(s.Game.Unapplied)
	for _, override := range after.Unapplied {
		if at := slices.Index(earlier, override); at >= 0 {
			earlier = slices.Delete(earlier, at, at+1)
		} else {
			path, value, _ := strings.Cut(override, "=")
			changes = append(changes, game.Change{Path: path, Kind: "game", New: game.Value{Text: value}})
		}
	}
	for _, override := range earlier {
		path, value, _ := strings.Cut(override, "=")
		changes = append(changes, game.Change{Path: path, Kind: "game", Old: game.Value{Text: value}})
	}
	return changes
}
