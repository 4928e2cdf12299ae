package study

import (
	"context"
	"errors"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/store"
	"github.com/lineuplab/muster/internal/venue"
)

// OpenToPatch opens a study for comparing its game with another version, and for
// writing what that shows. The request's overrides are part of the patch and not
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
	if err = s.folder.Lock(); err == nil {
		err = s.folder.CheckWritable()
	}
	if err != nil {
		return nil, errors.Join(err, s.Close())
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

// With returns the study's game with more overrides on top of its own.
func (s *Study) With(overrides ...string) (Version, error) {
	return s.Patched(Patch{Overrides: overrides})
}

// Patched returns the version of the game that a patch means.
func (s *Study) Patched(p Patch) (v Version, err error) {
	v = Version{venue.Version{Base: s.base, Overrides: slices.Concat(s.settings.Overrides, p.Overrides)}, p.Judge}
	judged := s.judged || p.Judge != nil
	options := game.Options{Data: p.Data, Items: s.settings.Items, Judged: judged}
	switch {
	case p.Game != "":
		v.Overrides = p.Overrides
		v.Base, err = s.loadNewGame(p.Game, options)
	case p.Data != "" && s.Game.Origin == nil:
		err = fault.Inputf("--new-data needs a game that binds to a data file, and the study has no record that %s does; name the game file with --new-game", s.Game.Name)
	case p.Data != "":
		v.Base, err = game.Parse(s.Game.Name+" (the study's game file)", []byte(s.Game.Origin.Source), options)
	}
	if err == nil {
		v.Game, err = game.Parse(v.Base.Name, v.Base.Resolved(), game.Options{Overrides: v.Overrides, Origin: v.Base.Origin, Judged: judged})
	}
	return v, err
}

// loadNewGame gives a game file that has no data file the study's, if that is
// still as it was.
func (s *Study) loadNewGame(name string, options game.Options) (*game.Game, error) {
	g, err := game.Load(name, options)
	if !errors.Is(err, game.ErrNoData) {
		return g, err
	}
	for _, source := range s.settings.Sources {
		if sum, _ := sumFile(source.Path); source.Flag == "--data" && sum == source.SHA256 {
			options.Data = source.Path
			return game.Load(name, options)
		}
	}
	return nil, fault.Inputf("%s reads its numbers from a data file; give one with --new-data", name)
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
