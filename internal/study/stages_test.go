package study

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/lineuplab/muster/internal/study/findings"
	"github.com/lineuplab/muster/internal/testkit"
)

type headcount struct {
	Lineups int32 `parquet:"lineups"`
}

// census is all that a new stage takes, but for its row in Stages.
var census = &Stage{
	Name: "census",
	withFights: work{
		needs: files(poolFile),
		makes: files("census.parquet"),
		run: func(s *Study, _ context.Context) error {
			s.Progress.Start("Counting", 1)
			pool, err := s.Pool()
			return errors.Join(err, putTable(s, "census.parquet", []headcount{{int32(len(pool))}}, 0))
		},
		gather: func(s *Study, f *findings.Study) error {
			rows, err := readTable[headcount](s, "census.parquet")
			for _, row := range rows {
				f.HistoryNotes = append(f.HistoryNotes, fmt.Sprint(row.Lineups, " lineups"))
			}
			return err
		},
	},
	implied: true,
}

// addStage puts a stage before the report, until the test ends.
func addStage(t *testing.T, stage *Stage) {
	before := Stages
	t.Cleanup(func() { Stages = before })
	Stages = slices.Insert(slices.Clone(before), len(before)-1, stage)
}

func TestANewStageIsRunReportedAndResumedByItsRowAlone(t *testing.T) {
	addStage(t, census)
	req := request(t)
	s := testkit.Must(Start(t.Context(), req))
	wantRefusal(t, s.Run(t.Context(), census), "the pool stage has not finished")
	testkit.Must(0, s.RunThrough(t.Context(), Sweep))
	testkit.Must(0, s.Run(t.Context(), Report))
	if notes := testkit.Must(s.Findings(Report)).HistoryNotes; !slices.Equal(notes, []string{"100 lineups"}) {
		t.Errorf("it found %q", notes)
	}
	testkit.Must(0, s.Close())
	wantWhole(t, req)
}

func TestEachStageMakesItsFilesFromThoseThatItNeeds(t *testing.T) {
	req := request(t)
	testkit.Must(run(t.Context(), req))
	want := contentOf(req.Dir)
	for _, stage := range Stages[:len(Stages)-1] {
		req.Dir = t.TempDir()
		s := testkit.Must(Start(t.Context(), req))
		for _, name := range s.workOf(stage).needs.of(s) {
			testkit.Must(0, s.Folder.Put(name, []byte(want[name]), 0))
		}
		if err := errors.Join(s.Run(t.Context(), stage), s.Close()); err != nil {
			t.Fatalf("%s: %v", stage.Name, err)
		}
		got := contentOf(req.Dir)
		for _, name := range s.workOf(stage).makes.of(s) {
			if got[name] == "" || got[name] != want[name] {
				t.Errorf("%s made no %s, or another", stage.Name, name)
			}
		}
	}
}
