package study

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/internal/study/findings"
	"github.com/lineuplab/muster/internal/testkit"
)

func TestThePastIsWhatTheKeptStudiesReported(t *testing.T) {
	req := request(t)
	req.Band = 0.02
	first := testkit.Must(run(t.Context(), req))
	req.Seed = new(uint64(2)) // This one is left unfinished.
	testkit.Must(0, testkit.Must(Start(t.Context(), req)).Close())
	req.Band, req.Overrides = 0.05, []string{"piece.Ogre.attack=60"}
	second := testkit.Must(run(t.Context(), req))
	if len(second.Past) != 1 {
		t.Fatalf("it has %d earlier studies", len(second.Past))
	}
	past, want := second.Past[0], []string{"seed 1 (now 2)", "piece.Ogre.attack 90 (now 60)", "band 2% (now 5%)"}
	if past.Name != "kept/1" || !slices.Equal(past.Differences, want) || len(past.Changes) != 1 {
		t.Errorf("%s differs by %q and %v", past.Name, past.Differences, past.Changes)
	}
	if !slices.EqualFunc(past.Rulings, first.Rulings, func(a, b analysis.Ruling) bool {
		return a.Part == b.Part && a.Estimate == b.Estimate && a.Verdict == b.Verdict
	}) {
		t.Error("its verdicts are not those of its own report")
	}

	s, kept := testkit.Must(Open(t.Context(), req)), filepath.Join(req.Dir, "kept", "1")
	defer s.Close()
	many := s.past(append([]string{t.TempDir(), req.Dir}, slices.Repeat([]string{kept}, 20)...))
	if len(many) != findings.MostPast || many[0].Name != "kept/1" || many[len(many)-1].Name != "." {
		t.Errorf("of many folders it read %d, or put them in another order", len(many))
	}
	s.Game.Name = "Another"
	if got := s.past([]string{kept}); got != nil {
		t.Errorf("another game has %d earlier studies", len(got))
	}
	testkit.Must(0, os.WriteFile(filepath.Join(kept, valuesFile), []byte("damaged"), 0o644))
	if got := testkit.Must(run(t.Context(), req)).Past; got != nil {
		t.Errorf("a damaged study is among %d earlier ones", len(got))
	}
}
