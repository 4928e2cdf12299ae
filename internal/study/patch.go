package study

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/report"
	"github.com/lineuplab/muster/internal/study/store"
)

// OpenToPatch opens a study for comparing its game with another version.
// The request's overrides are part of the patch and not
// of the study, and its seed is that of the comparison alone.
func OpenToPatch(ctx context.Context, req Request) (*Study, error) {
	folder, err := store.Open(req.Dir)
	if err != nil {
		return nil, err
	} else if req.Game == "" && req.Data != "" {
		return nil, fault.Inputf("--data names the numbers that a study was made with; give the patch's with --new-data")
	}
	if req.Overrides = nil; folder.Exists() {
		req.Overrides = folder.Settings().Overrides
	}
	s, err := Open(ctx, req)
	if err != nil {
		return nil, err
	}
	if s.patched() {
		return nil, errors.Join(fault.Inputf("the study in %s was made with another game or judge than these flags name; give a patch with --new-game, --new-data or --new-judge", req.Dir), s.Close())
	}
	return s, nil
}

// Patch is a later version of a study's game, as a user names it.
type Patch struct {
	// Game replaces the study's game file and its overrides, and Data its data file.
	Game, Data string
	// Overrides come on top of all else.
	Overrides []string
	// Judge, unless nil, is the command of another outside judge.
	Judge []string
}

// IsEmpty reports whether the patch names nothing to compare.
func (p Patch) IsEmpty() bool {
	return p.Game == "" && p.Data == "" && len(p.Overrides) == 0 && p.Judge == nil
}

// Edited returns the flags that would compare the study with those of its own files
// that have changed since it was made, or "" if none has.
func (s *Study) Edited() string {
	files := sourcesOf(s.settings, gameFlag, dataFlag)
	var flags []string
	for i, source := range files {
		flag := "--new-data "
		if i == 0 && source.Flag == gameFlag {
			flag = "--new-game "
		}
		if hasChanged(source) {
			flags = append(flags, flag+report.ShellWord(source.Path))
		}
	}
	return strings.Join(flags, " ")
}

// With returns the study's game with more overrides on top of its own.
func (s *Study) With(overrides ...string) (Version, error) {
	return s.Patched(Patch{Overrides: overrides})
}

// Patched returns the version of the game that a patch means.
func (s *Study) Patched(p Patch) (v Version, err error) {
	v = Version{judge.Version{Base: s.base, Overrides: slices.Concat(s.settings.Overrides, p.Overrides)}, p.Judge}
	judged := s.judged || p.Judge != nil
	options := game.Options{Data: p.Data, Items: s.settings.Items, Judged: judged}
	switch {
	case p.Game != "":
		v.Overrides = p.Overrides
		v.Base, err = s.loadNewGame(p.Game, options)
	case p.Data != "" && s.Game.Origin == nil:
		err = fault.Inputf("--new-data needs a game that binds to a data file, and the study has no record that %s does; name the game file with --new-game", s.Game.Name)
	case p.Data != "":
		v.Base, err = rebind(s.Game.Name, s.Game.Origin, p.Data, options)
	}
	if err == nil {
		options = game.Options{Overrides: v.Overrides, Origin: v.Base.Origin, Judged: judged}
		options.Accepted = s.settings.Overrides
		v.Game, err = game.Parse(v.Base.Name, v.Base.Resolved(), options)
	}
	return v, err
}

// loadNewGame gives a game file that has no data file the study's, if that is
// still as it was.
func (s *Study) loadNewGame(name string, options game.Options) (*game.Game, error) {
	options.Hold = s.Game.Origin
	g, err := game.Load(name, options)
	if !errors.Is(err, game.ErrNoData) {
		return g, err
	}
	data := sourceOf(s.settings, dataFlag)
	if sum, err := sumFile(data.Path); err != nil || sum != data.SHA256 {
		return nil, fault.Inputf("%s reads its numbers from a data file; give one with --new-data", name)
	}
	options.Data = data.Path
	return game.Load(name, options)
}

// patch sets a later version of the game beside a lab's. It counts the later
// version's fights in fought.
func (s *Study) patch(ctx context.Context, lab *analysis.Lab, after Version, fought *int) (*analysis.Patch, error) {
	g := &guest{study: s, version: after}
	if err := g.enter(ctx); err != nil {
		return nil, err
	}
	if after.Base != s.base && s.ring.Rules != "" && g.ring.Rules == s.ring.Rules {
		s.progress.Notice("the judge's rules are the same, so the new numbers count only if it reads them from its greeting; give another build with --new-judge")
	}
	return lab.Patch(after.Game, &countingJudge{judge: g, fought: fought}, g.unseen()...)
}

// Deltas measures what a later version of the game does to each piece and trait.
// It mines nothing, and writes nothing.
func (s *Study) Deltas(ctx context.Context, after Version, precision analysis.Precision) (*analysis.Deltas, error) {
	patch, err := s.comparison(ctx, after, new(int))
	if err != nil {
		return nil, err
	}
	return patch.Deltas(ctx, precision)
}

// comparison sets a later version of the game beside the study's. It counts the
// fights of both in fought.
func (s *Study) comparison(ctx context.Context, after Version, fought *int) (*analysis.Patch, error) {
	lab, err := s.lab("diff", fought, 0)
	if err != nil {
		return nil, err
	}
	return s.patch(ctx, lab, after, fought)
}
