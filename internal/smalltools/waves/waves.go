// Package waves plans a PvE run as a user asks for it, and gathers all that its report shows.
package waves

import (
	"cmp"
	"context"
	"path/filepath"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/format/textfile"
	"github.com/lineuplab/muster/internal/report"
	"github.com/lineuplab/muster/pve"
)

// Request says how to plan a run, and what to try it with.
type Request struct {
	// SettingsFile may be empty. Each of Changes is NAME=VALUE.
	SettingsFile string
	Changes      []string
	// Levelled says that the levels were asked for, and Scaling that they meet half-way.
	PlayerLevel, EnemyLevel int
	Levelled, Scaling       bool
	// Players adds players of three skills, and Gaps the fights at each level gap.
	Players, Gaps bool
}

// ForLineup plans a run in the battle engine, and fights it.
func (r *Request) ForLineup(
	ctx context.Context, g *game.Game, lineup game.Lineup, seed uint64, workers int,
) (_ *report.Waves, err error) {
	w := &report.Waves{Subject: g.Name, Lineup: g.Format(lineup), Seed: seed}
	if w.Settings, err = r.Settings(pve.DefaultsFor(g)); err != nil {
		return nil, err
	}
	sim, err := pve.NewSimulator(g, lineup, w.Settings, seed, workers)
	if err != nil {
		return nil, err
	}
	if w.Run, err = sim.Plan(ctx); err != nil {
		return nil, err
	}
	return w, r.fight(ctx, sim, w)
}

// shownGaps are the rows of the table of level gaps.
var shownGaps = []int{0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 25, 30}

// maxFileBytes bounds what is read of a settings or loadout file.
const maxFileBytes = 1 << 20

// Settings lays the file and then the changes over some defaults.
func (r *Request) Settings(s pve.Settings) (pve.Settings, error) {
	if r.SettingsFile != "" {
		content, err := textfile.Read(r.SettingsFile, maxFileBytes)
		if err != nil {
			return s, err
		}
		if s, err = s.Parse(r.SettingsFile, content); err != nil {
			return s, err
		}
	}
	for _, change := range r.Changes {
		var err error
		if s, err = s.With(change); err != nil {
			return s, err
		}
	}
	s.Levels.Enabled = r.Levelled && r.Scaling
	return s, s.Check()
}

// fight adds to a planned run the results that the request asks for.
func (r *Request) fight(ctx context.Context, sim *pve.Simulator, w *report.Waves) error {
	meeting := w.Settings.Levels.Meet(r.PlayerLevel, r.EnemyLevel)
	if r.Levelled {
		w.Levels = &report.Levels{Player: r.PlayerLevel, Enemy: r.EnemyLevel, Meeting: meeting}
	}
	results, err := sim.Fight(ctx, w.Run, meeting)
	if err != nil {
		return err
	}
	w.Results, w.Players = &results, r.cast(w.Settings)
	for i, p := range w.Players {
		if w.Players[i].Steps, err = sim.Play(ctx, w.Run, meeting, p.Skill); err != nil {
			return err
		}
	}
	if r.Gaps {
		w.Gaps, err = sim.FightGaps(ctx, w.Run, r.PlayerLevel, shownGaps)
	}
	return err
}

// ForLoadout plans by formula for the loadout in a file.
func (r *Request) ForLoadout(path string) (*report.Waves, error) {
	s, err := r.Settings(pve.Defaults())
	if err != nil {
		return nil, err
	}
	content, err := textfile.Read(path, maxFileBytes)
	if err != nil {
		return nil, err
	}
	loadout, err := pve.ParseLoadout(path, content)
	if err != nil {
		return nil, err
	}
	build, err := s.Measure(loadout)
	if err != nil {
		return nil, err
	}
	w := &report.Waves{
		Subject:  cmp.Or(loadout.Name, filepath.Base(path)),
		Settings: s, Run: s.PlanRun(build), Players: r.cast(s),
	}
	for i, p := range w.Players {
		w.Players[i].Steps = s.Play(w.Run, p.Skill)
	}
	return w, nil
}

// cast returns the players that were asked for, if any.
func (r *Request) cast(s pve.Settings) []report.Player {
	if !r.Players {
		return nil
	}
	return []report.Player{
		{Name: "weak", Skill: s.Difficulty.WeakSkill},
		{Name: "typical", Skill: 1},
		{Name: "strong", Skill: s.Difficulty.StrongSkill},
	}
}
