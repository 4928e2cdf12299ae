package study

import (
	"context"
	"slices"
	"strings"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/study/setup"
)

// Versions opens judges for other versions of a study's game. Only one at a time has any
// processes or queue, since a scan or a tuning has dozens. So their fights must not overlap.
type Versions struct {
	study *Study
	// current is the one that fought last.
	current *VersionJudge
}

// Versions returns the judges of other versions of the game. The caller must release them.
func (s *Study) Versions() *Versions { return &Versions{study: s} }

// JudgeOf returns the judge of a version.
func (v *Versions) JudgeOf(version setup.Version) *VersionJudge {
	return &VersionJudge{Versions: v, version: version}
}

// Release stops the judge that fought last.
func (v *Versions) Release() {
	if v.current != nil {
		v.current.session.Release()
	}
}

// VersionJudge is the judge of one version. It opens its session when it is first needed.
type VersionJudge struct {
	*Versions
	version setup.Version
	session *judge.Session
}

// Judge fights a batch in that version.
func (j *VersionJudge) Judge(ctx context.Context, batch battle.Batch) ([]battle.Outcome, error) {
	if err := j.Open(ctx); err != nil {
		return nil, err
	}
	return j.session.Judge.Judge(ctx, batch)
}

// Rules names the rules of an open judge.
func (j *VersionJudge) Rules() string { return j.session.Rules }

// Open makes this the judge that fights.
func (j *VersionJudge) Open(ctx context.Context) (err error) {
	if j.current != j {
		j.Release()
	}
	if j.session == nil {
		if j.session, err = j.open(ctx); err != nil {
			return err
		}
	}
	j.current = j
	return nil
}

func (j *VersionJudge) open(ctx context.Context) (*judge.Session, error) {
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

// Unseen returns the changes that only an outside judge can see.
func (j *VersionJudge) Unseen() []game.Change {
	s := j.study
	judges := rulesChange(s.Settings.Rules, j.session.Rules)
	if j.version.Judge != nil && judges == nil {
		judges = []game.Change{judgeChange(s.Settings.Rules, j.session.Rules)}
	}
	return append(judges, unapplied(s.Game, j.version.Game)...)
}

// rulesChange returns the change from one judge's rules to another's, if they differ.
func rulesChange(was, now string) []game.Change {
	if was == now {
		return nil
	}
	return []game.Change{judgeChange(was, now)}
}

func judgeChange(was, now string) game.Change {
	name := func(rules string) game.Value { return game.Value{Text: judge.RulesName(rules)} }
	return game.Change{Path: "judge", Kind: "game", Old: name(was), New: name(now)}
}

// unapplied returns the differences in the overrides that two games leave to their judge.
func unapplied(before, after *game.Game) (changes []game.Change) {
	earlier := slices.Clone(before.Unapplied)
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
