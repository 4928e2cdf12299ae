package study

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/judge"
)

func (s *setup) version() judge.Version {
	return judge.Version{Game: s.Game, Base: s.base, Overrides: s.settings.Overrides}
}

func rulesName(rules string) string { return cmp.Or(rules, "built in") }

// Judge returns who decides the study's fights.
func (s *Study) Judge() battle.Judge { return s.judge }

// Version is another version of a study's game, which may have another judge.
type Version struct {
	judge.Version
	// judge is nil for the study's own.
	judge []string
}

// guest is the judge of a Version. Only one guest at a time has any processes or
// queue, since a scan or a tuning has dozens.
type guest struct {
	study   *Study
	version Version
	ring    *judge.Ring
}

func (g *guest) enter(ctx context.Context) (err error) {
	s := g.study
	if s.guest != nil && s.guest != g {
		s.guest.ring.Rest()
	}
	if g.ring == nil {
		if g.ring, err = g.open(ctx); err != nil {
			return err
		}
	}
	s.guest = g
	return nil
}

func (g *guest) open(ctx context.Context) (*judge.Ring, error) {
	s, at := g.study, g.study.venue
	if g.version.judge == nil {
		return at.OpenFor(ctx, s.settings.Rules, g.version.Version)
	}
	at.Judge = g.version.judge
	ring, err := at.Open(ctx, g.version.Version)
	if err != nil || ring.Rules != s.ring.Rules {
		return ring, err
	}
	s.progress.Notice("both judges give one name to their rules, so neither the journal nor a cluster can tell them apart")
	ring.Rest()
	at.Journal, at.Cluster = nil, nil
	return at.Open(ctx, g.version.Version)
}

// Judge must not overlap with that of another guest.
func (g *guest) Judge(ctx context.Context, batch battle.Batch) ([]battle.Outcome, error) {
	if err := g.enter(ctx); err != nil {
		return nil, err
	}
	return g.ring.Judge.Judge(ctx, batch)
}

// unseen returns the changes that only an outside judge can see.
func (g *guest) unseen() (changes []game.Change) {
	s, after := g.study, g.version.Game
	if g.version.judge != nil || g.ring.Rules != s.ring.Rules {
		name := func(rules string) game.Value { return game.Value{Text: rulesName(rules)} }
		changes = append(changes, game.Change{Path: "judge", Kind: "game", Old: name(s.ring.Rules), New: name(g.ring.Rules)})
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
