package main

import (
	"slices"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/study/setup"
	"github.com/lineuplab/muster/internal/testkit"
)

func TestEveryTraitOfTheSymmetricGameHasOnePieceOfEachCost(t *testing.T) {
	g := testkit.Must(game.Parse("symmetric", symmetricGame(), game.Options{}))
	for _, trait := range g.Traits {
		var costs []int
		for _, piece := range trait.Pieces {
			costs = append(costs, g.Pieces[piece].Cost)
		}
		if !slices.Equal(costs, []int{1, 2, 3, 4, 5}) {
			t.Errorf("%s has costs %v", trait.Name, costs)
		}
	}
}

func TestEveryPlantIsAValidChangeOfOneSubject(t *testing.T) {
	s := testkit.Must(study.Start(t.Context(), setup.Request{Dir: t.TempDir(), Progress: setup.Silence{}}))
	defer s.Close()
	seen, buffs := map[string]bool{}, 0
	for _, p := range choosePlants(s, 24, 1) {
		patched, err := s.With(p.overrides...)
		name := p.Name(s.Game)
		if err != nil || seen[name] || slices.Equal(patched.Game.Resolved(), s.Game.Resolved()) {
			t.Errorf("%q: %v", p.overrides, err)
		}
		seen[p.Name(s.Game)] = true
		if p.buff {
			buffs++
		}
	}
	if len(seen) != 24 || buffs != 12 {
		t.Errorf("%d plants, of which %d are buffs", len(seen), buffs)
	}
}
