package web

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/lineuplab/muster/internal/study/desk"
	"github.com/lineuplab/muster/internal/study/findings"
	"github.com/lineuplab/muster/internal/study/setup"
	"github.com/lineuplab/muster/internal/testkit"
)

// serveRealStudy serves the study whose model MUSTER_MODEL names.
func serveRealStudy(b *testing.B) *service {
	req := setup.Request{Dir: filepath.Dir(testkit.Model(b)), Progress: setup.Silence{}}
	return serve(b, Config{Source: StudySource(req, desk.Options{})})
}

// oneNumber returns a patch of one piece, which differs for each number.
func oneNumber(s *service, number int) string {
	const stride = 7 // It passes through the costs.
	pieces := s.reloader.current.Load().Game.Pieces
	percent := 10 + 10*(number%4) + number/len(pieces)
	return fmt.Sprintf("piece.%s.attack=+%d%%", pieces[number*stride%len(pieces)].Name, percent)
}

// BenchmarkPatch changes one number after another, by 10 to 40%. It gives the median and the longest wait for
// the first value, for the settled verdicts and for the meta. The page has been opened first.
func BenchmarkPatch(b *testing.B) {
	s := serveRealStudy(b)
	opening := time.Now()
	s.settled(b)
	opened, start := time.Since(opening), testkit.CPUTime()
	waits := map[findings.Maturity][]float64{}
	for number := 0; b.Loop(); number++ {
		asked := time.Now()
		for line := range s.try(b, oneNumber(s, number)) {
			if len(waits[line.Step]) == number {
				waits[line.Step] = append(waits[line.Step], time.Since(asked).Seconds())
			}
		}
	}
	b.ReportMetric(opened.Seconds(), "opening-s")
	b.ReportMetric((testkit.CPUTime()-start).Seconds()/float64(b.N), "cpu-s/op")
	for _, step := range []findings.Maturity{findings.Rough, findings.Ruled, findings.Settled} {
		slices.Sort(waits[step])
		b.ReportMetric(waits[step][len(waits[step])/2], string(step)+"-p50-s")
		b.ReportMetric(slices.Max(waits[step]), string(step)+"-max-s")
	}
}
