package parquet

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strings"
	"testing"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/encoding/thrift"

	"github.com/lineuplab/muster/internal/testkit"
)

type score struct {
	Value float64 `parquet:"value"`
}

func TestReadRefusesWhatTheLibraryWouldConvert(t *testing.T) {
	var file, foreign bytes.Buffer
	if err := Write(&file, []score{{1.9}}); err != nil {
		t.Fatal(err)
	}
	if err := parquet.Write(&foreign, []score{{1.9}}, parquet.KeyValueMetadata(formatKey, "2")); err != nil {
		t.Fatal(err)
	}
	_, retyped := Read[struct {
		Value int32 `parquet:"value"`
	}](file.Bytes())
	_, missing := Read[struct {
		Other float64 `parquet:"other"`
	}](file.Bytes())
	_, newer := Read[score](foreign.Bytes())
	refusals := map[string]error{`no column "value"`: retyped, `no column "other"`: missing, "has format 2": newer}
	for want, err := range refusals {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAnOptionalColumnThatAnEarlierTableLacksIsNil(t *testing.T) {
	type later struct {
		Added *int32  `parquet:"added,optional"`
		Value float64 `parquet:"value"`
	}
	rows, err := Read[later](testkit.Must(Bytes([]score{{1.5}, {2.5}})))
	if want := []later{{nil, 1.5}, {nil, 2.5}}; err != nil || !slices.Equal(rows, want) {
		t.Errorf("got %v, %v", rows, err)
	}
}

// claiming returns a table of one row whose footer gives rows as its length.
func claiming(rows int64) []byte {
	var file bytes.Buffer
	testkit.Must(0, Write(&file, []score{{1}}))
	data := file.Bytes()
	metadata := testkit.Must(open(data)).Metadata()
	metadata.NumRows = rows
	footer, end := testkit.Must(thrift.Marshal(new(thrift.CompactProtocol), metadata)), len(data)-8
	data = append(data[:end-int(binary.LittleEndian.Uint32(data[end:]))], footer...)
	return append(binary.LittleEndian.AppendUint32(data, uint32(len(footer))), magic...)
}

// The library would allocate a row for each that is claimed, and return those that it found.
func TestReadDoesNotTrustTheCountOfRows(t *testing.T) {
	if rows, err := Read[score](claiming(1)); len(rows) != 1 {
		t.Fatalf("with a true count: %v", err)
	}
	for rows, want := range map[int64]string{1 << 42: "the limit is", 2: "1 of its 2 rows"} {
		if _, err := Read[score](claiming(rows)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("claiming %d rows: %v", rows, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	type row struct {
		Lineup
		Value *float64 `parquet:"value,optional"`
		Kind  string   `parquet:"kind,dict"`
	}
	var file bytes.Buffer
	testkit.Must(0, Write(&file, []row{{Lineup{Text: "A, B", Pieces: []string{"A", "B"}}, new(0.5), "x"}, {}}))
	f.Add(file.Bytes())
	f.Fuzz(func(t *testing.T, data []byte) {
		rows, err := Read[row](data)
		if err != nil {
			return
		}
		var again bytes.Buffer
		testkit.Must(0, Write(&again, rows))
		if back, err := Read[row](again.Bytes()); err != nil || len(back) != len(rows) {
			t.Errorf("%d rows read back as %d: %v", len(rows), len(back), err)
		}
	})
}
