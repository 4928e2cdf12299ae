package study

import (
	"context"
	"errors"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/store"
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
	if err := s.folder.Lock(); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	if s.patched() {
		return nil, errors.Join(fault.Inputf("the study in %s was made with another game than --game names; give a patch with --new-game or --new-data", req.Dir), s.Close())
	}
	return s, nil
}

// Patch is a later version of a study's game, as a user names it.
type Patch struct {
	// Game replaces the study's game file and its overrides, and Data its data file.
	Game, Data string
	// Overrides come on top of all else.
	Overrides []string
}

// With returns the study's game with more overrides on top of its own.
func (s *Study) With(overrides ...string) (*game.Game, error) {
	return game.Parse(s.Game.Name, s.Game.Resolved(), game.Options{Overrides: overrides, Origin: s.Game.Origin})
}

// Patched returns the game that a patch means.
func (s *Study) Patched(p Patch) (*game.Game, error) {
	options := game.Options{Data: p.Data, Overrides: p.Overrides, Items: s.settings.Items}
	switch {
	case p.Game != "":
		return s.loadNewGame(p.Game, options)
	case p.Data == "":
		return s.With(p.Overrides...)
	case s.Game.Origin == nil:
		return nil, fault.Inputf("--new-data needs a game that binds to a data file, and the study has no record that %s does; name the game file with --new-game", s.Game.Name)
	default:
		options.Overrides = slices.Concat(s.settings.Overrides, p.Overrides)
		return game.Parse(s.Game.Name+" (the study's game file)", []byte(s.Game.Origin.Source), options)
	}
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
func (s *Study) patch(lab *analysis.Lab, after *game.Game, fought *int) (*analysis.Patch, error) {
	return lab.Patch(after, s.judgeOf(after, fought))
}

// judgeOf returns the judge of another version of the game.
func (s *Study) judgeOf(g *game.Game, fought *int) battle.Judge {
	return countingJudge{battle.NewEngine(g, s.workers), fought}
}

// Deltas measures what a later version of the game does to each piece and trait.
// It mines nothing, and writes nothing.
func (s *Study) Deltas(ctx context.Context, after *game.Game, precision analysis.Precision) (*analysis.Deltas, error) {
	patch, err := s.comparison(after, new(int))
	if err != nil {
		return nil, err
	}
	return patch.Deltas(ctx, precision)
}

// comparison sets a later version of the game beside the study's. It counts the
// fights of both in fought.
func (s *Study) comparison(after *game.Game, fought *int) (*analysis.Patch, error) {
	lab, err := s.lab("diff", fought)
	if err != nil {
		return nil, err
	}
	return s.patch(lab, after, fought)
}
