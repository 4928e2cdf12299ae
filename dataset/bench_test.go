package dataset_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/cputime"
	"github.com/lineuplab/muster/internal/testenv"
)

const lobby = 8

// historyFormats write a board, given its number in the file.
var historyFormats = []struct {
	name, header string
	write        func(out *bytes.Buffer, n int, l game.Lineup)
}{
	{"riot", "", func(out *bytes.Buffer, n int, l game.Lineup) {
		if n%lobby == 0 {
			fmt.Fprintf(out, `{"metadata": {"match_id": "%d"}, "info": {"participants": [`, n/lobby)
		}
		units := make([]string, len(l.Units))
		for i, u := range l.Units {
			units[i] = fmt.Sprintf(`{"character_id": %q, "tier": %d}`, emberwild.Pieces[u.Piece].Name, u.Star)
		}
		fmt.Fprintf(out, `{"placement": %d, "units": [%s]}`, n%lobby+1, strings.Join(units, ","))
		if n%lobby == lobby-1 {
			out.WriteString("]}}\n")
		} else {
			out.WriteString(",")
		}
	}},
	{"lineups", "match,placement,lineup\n", func(out *bytes.Buffer, n int, l game.Lineup) {
		fmt.Fprintf(out, "%d,%d,%q\n", n/lobby, n%lobby+1, emberwild.Format(l))
	}},
	{"units", "match,placement,piece,star\n", func(out *bytes.Buffer, n int, l game.Lineup) {
		for _, u := range l.Units {
			fmt.Fprintf(out, "%d,%d,%s,%d\n", n/lobby, n%lobby+1, emberwild.Pieces[u.Piece].Name, u.Star)
		}
	}},
}

// BenchmarkReadHistory shows whether a board costs the same in a long file as in a short one.
func BenchmarkReadHistory(b *testing.B) {
	sampler := dataset.NewSampler(emberwild, nil, nil)
	for _, format := range historyFormats {
		for _, boards := range []int{7000, 70_000} {
			b.Run(fmt.Sprintf("%s/%d", format.name, boards), func(b *testing.B) {
				content := bytes.NewBufferString(format.header)
				for n := range boards {
					format.write(content, n, sampler.Sample(uint64(n)).Lineup)
				}
				path := testenv.WriteFile(b, "matches", content.Bytes())
				b.ReportAllocs()
				read, start := 0, cputime.Now()
				for b.Loop() {
					read += len(testenv.Must(dataset.ReadHistory(b.Context(), emberwild, path, dataset.HistoryOptions{})).Boards)
				}
				b.ReportMetric(float64(read)/(cputime.Now()-start).Seconds(), "boards/cpu-s")
			})
		}
	}
}
