package dataset_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/metrics"
	"strings"
	"testing"
	"time"

	"github.com/parquet-go/parquet-go"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/testkit"
)

const (
	lobby = 8
	// usualMatches is about the size of a published dump.
	usualMatches = 850
)

type riotMatch struct {
	Metadata struct {
		MatchID string `json:"match_id" parquet:"match_id"`
	} `json:"metadata" parquet:"metadata"`
	Info struct {
		Participants []riotPlayer `json:"participants" parquet:"participants,list"`
	} `json:"info" parquet:"info"`
}

type riotPlayer struct {
	PUUID     string     `json:"puuid" parquet:"puuid"`
	Placement int        `json:"placement" parquet:"placement"`
	Units     []riotUnit `json:"units" parquet:"units,list"`
}

type riotUnit struct {
	CharacterID string `json:"character_id" parquet:"character_id"`
	Tier        int    `json:"tier" parquet:"tier"`
	Rarity      int    `json:"rarity" parquet:"rarity"`
}

func sampleMatches(count int) []riotMatch {
	sampler := dataset.NewSampler(emberwild, nil, nil)
	matches := make([]riotMatch, count)
	for n := range count * lobby {
		player := riotPlayer{PUUID: fmt.Sprintf("player%072d", n), Placement: n%lobby + 1}
		for _, u := range sampler.Sample(uint64(n)).Lineup.Units {
			piece := &emberwild.Pieces[u.Piece]
			player.Units = append(player.Units, riotUnit{piece.Name, int(u.Star), piece.Cost})
		}
		m := &matches[n/lobby]
		m.Metadata.MatchID, m.Info.Participants = fmt.Sprint("m", n/lobby), append(m.Info.Participants, player)
	}
	return matches
}

// dumpWriter saves matches, and returns the path to read them from.
type dumpWriter func(b *testing.B, matches []riotMatch) string

// tableWriter returns a writer of a text table. Each row starts with a match id and a placement.
func tableWriter(header string, rows func(riotPlayer) []string) dumpWriter {
	return func(b *testing.B, matches []riotMatch) string {
		out := bytes.NewBufferString("match_id,placement," + header + "\n")
		for _, m := range matches {
			for _, player := range m.Info.Participants {
				for _, row := range rows(player) {
					fmt.Fprintf(out, "%s,%d,%s\n", m.Metadata.MatchID, player.Placement, row)
				}
			}
		}
		return testkit.WriteFile(b, "matches", out.Bytes())
	}
}

// eachUnit formats the name and the star of each of a player's units.
func eachUnit(player riotPlayer, format string) (texts []string) {
	for _, u := range player.Units {
		texts = append(texts, fmt.Sprintf(format, u.CharacterID, u.Tier))
	}
	return texts
}

func flatHeader() string {
	var header []string
	for i := range game.MaxUnits {
		header = append(header, fmt.Sprintf("units_%d_character_id,units_%[1]d_tier", i))
	}
	return strings.Join(header, ",")
}

var dumpFormats = []struct {
	name  string
	write dumpWriter
}{
	{"json", func(b *testing.B, matches []riotMatch) string {
		return testkit.WriteFile(b, "matches", testkit.Must(json.Marshal(matches)))
	}},
	{"folder", func(b *testing.B, matches []riotMatch) string {
		folder := b.TempDir()
		for _, m := range matches {
			path := filepath.Join(folder, m.Metadata.MatchID+".json")
			testkit.Must(0, os.WriteFile(path, testkit.Must(json.Marshal(m)), 0o600))
		}
		return folder
	}},
	{"parquet", func(b *testing.B, matches []riotMatch) string {
		var out bytes.Buffer
		testkit.Must(0, parquet.Write(&out, matches, parquet.Compression(&parquet.Snappy)))
		return testkit.WriteFile(b, "matches", out.Bytes())
	}},
	{"literals", tableWriter("units", func(p riotPlayer) []string {
		return []string{`"[` + strings.Join(eachUnit(p, "{'character_id': '%s', 'tier': %d}"), ", ") + `]"`}
	})},
	{"flat", tableWriter(flatHeader(), func(p riotPlayer) []string {
		return []string{strings.Join(eachUnit(p, "%s,%d"), ",")}
	})},
	{"lineups", tableWriter("lineup", func(p riotPlayer) []string {
		return []string{`"` + strings.Join(eachUnit(p, "%s*%d"), ", ") + `"`}
	})},
	{"units", tableWriter("piece,star", func(p riotPlayer) []string { return eachUnit(p, "%s,%d") })},
}

// watchHeap samples the size of the heap until stop is called, which returns its greatest growth.
func watchHeap() (stop func() (bytes uint64)) {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	size := func() uint64 {
		metrics.Read(sample)
		return sample[0].Value.Uint64()
	}
	runtime.GC()
	start, growth := size(), make(chan uint64)
	go func() {
		for peak := start; ; {
			select {
			case <-time.After(5 * time.Millisecond):
				peak = max(peak, size())
			case growth <- peak - start:
				return
			}
		}
	}()
	return func() uint64 { return <-growth }
}

// BenchmarkReadHistory shows whether a board costs the same in a long file as in a short one.
func BenchmarkReadHistory(b *testing.B) {
	for _, format := range dumpFormats {
		for _, matches := range []int{usualMatches, 10 * usualMatches} {
			b.Run(fmt.Sprintf("%s/%d", format.name, matches), func(b *testing.B) {
				path := format.write(b, sampleMatches(matches))
				runtime.GC() // The writer's pools last for two collections.
				stop, start := watchHeap(), testkit.CPUTime()
				for b.Loop() {
					history := testkit.Must(dataset.ReadHistory(b.Context(), emberwild, path, dataset.HistoryOptions{}))
					if len(history.Boards) != matches*lobby {
						b.Fatal(history.Account())
					}
				}
				b.ReportMetric((testkit.CPUTime()-start).Seconds()/float64(b.N), "cpu-s/op")
				b.ReportMetric(float64(stop())/1e6, "peak-MB")
			})
		}
	}
}
