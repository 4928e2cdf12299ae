package parquet

import (
	"bytes"
	"encoding/binary"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/compress"
	spec "github.com/parquet-go/parquet-go/format"

	"github.com/lineuplab/muster/internal/testkit"
)

// dump returns a line for each column: its name and its cells.
func dump(data []byte) (lines []string, err error) {
	file, err := OpenForeign(data)
	if err != nil {
		return nil, err
	}
	for i, name := range file.Names {
		cells, err := file.Column(i)
		if err != nil {
			return nil, err
		}
		lines = append(lines, name+": "+strings.Join(cells, "|"))
	}
	return lines, nil
}

func TestForeignReadsEveryTypeAsItsWriterPrintsIt(t *testing.T) {
	const script = `
import sys, duckdb, pyarrow as pa, pyarrow.parquet as pq
from decimal import Decimal as D
t = pa.table({
    "double": [0.53, None, float("nan")],
    "single": pa.array([0.53, 1, None], pa.float32()),
    "narrow": pa.array([D("0.25"), D("-1.5"), None], pa.decimal128(4, 2)),
    "wide": pa.array([D("0.25"), D("-1.5"), None], pa.decimal128(38, 20)),
    "small": pa.array([1, -2, None], pa.int8()),
    "large": pa.array(["巫女", None, "b"], pa.large_string()),
    "category": pa.array(["a", "a", None]).dictionary_encode(),
    "list": [["a", None, "b"], [], None],
    "nested": [[["a", "b"], [], ["c"]], None, [["d"]]],
    "units": [[{"name": "a", "star": 2}, {"name": "b", "star": 1}], [], None],
    "info": [{"queue": 7, "players": [{"units": [{"items": ['a"', "b"]}, {"items": []}]}, {"place": 2}]}, None, {}],
})
for codec in "none snappy gzip zstd brotli lz4".split():
    for version in "1.0", "2.0":
        pq.write_table(t, f"{codec}-{version}", compression=codec, data_page_version=version, row_group_size=2)
pq.write_table(t, "delta", use_dictionary=False,
     column_encoding={"small": "DELTA_BINARY_PACKED", "large": "DELTA_BYTE_ARRAY",
     "double": "BYTE_STREAM_SPLIT"})
duckdb.sql("copy t to 'duckdb' (format parquet)")
duckdb.sql("copy t to 'duckdb-2' (format parquet, parquet_version v2, compression zstd)")
`
	command := exec.Command(testkit.Python(t), "-X", "utf8", "-c", script)
	command.Dir = t.TempDir()
	if out, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	want := []string{
		"double: 0.53||", "single: 0.53|1|", "narrow: 0.25|-1.5|", "wide: 0.25|-1.5|", "small: 1|-2|", "large: 巫女||b",
		"category: a|a|", "list: a,,b||", "nested: a+b,,c||d",
		`units: [{"name":"a","star":"2"},{"name":"b","star":"1"}]||`,
		"info.queue: 7||",
		`info.players: [{"units":[{"items":["a\"","b"]},{"items":[]}],"place":null},{"units":null,"place":"2"}]||`,
	}
	for _, entry := range testkit.Must(os.ReadDir(command.Dir)) {
		got, err := dump(testkit.Must(os.ReadFile(filepath.Join(command.Dir, entry.Name()))))
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %q, %v", entry.Name(), got, err)
		}
	}
}

func TestHalfFloats(t *testing.T) {
	for bits, want := range map[uint16]string{0x3800: "0.5", 0xbc00: "-1", 0: "0", 0x7c00: "+Inf", 0x7e00: ""} {
		got := appendHalf(nil, parquet.FixedLenByteArrayValue(binary.LittleEndian.AppendUint16(nil, bits)))
		if string(got) != want {
			t.Errorf("%#x: got %s, want %s", bits, got, want)
		}
	}
}

type sample struct {
	Name  string   `parquet:"name,dict"`
	Rate  *float64 `parquet:"rate"`
	Stars []int32  `parquet:"stars,list"`
}

func sampleFile(options ...parquet.WriterOption) []byte {
	var file bytes.Buffer
	testkit.Must(0, parquet.Write(&file, []sample{{"a", new(0.5), []int32{1, 2}}, {"b", nil, nil}}, options...))
	return file.Bytes()
}

func TestNoFlippedBitPanicsOrExhaustsMemory(t *testing.T) {
	file := sampleFile(parquet.DataPageVersion(1))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for bit := range 8 * len(file) {
		file[bit/8] ^= 1 << (bit % 8)
		_, _ = dump(file) // Some flips change only a statistic, so they need not fail.
		file[bit/8] ^= 1 << (bit % 8)
	}
	runtime.ReadMemStats(&after)
	if each := (after.TotalAlloc - before.TotalAlloc) / uint64(8*len(file)); each > 1<<17 {
		t.Errorf("a damaged file took %d bytes on average", each)
	}
	for size := range file {
		if _, err := dump(file[:size]); err == nil {
			t.Errorf("the first %d bytes were read", size)
		}
	}
}

func TestOverstatedSizesAreRefused(t *testing.T) {
	// A version, and then a schema that claims two billion elements.
	footer := append([]byte{0x15, 2, 0x19, 0xfc}, binary.AppendUvarint(nil, 2e9)...)
	file := slices.Concat([]byte(magic), footer, []byte{byte(len(footer)), 0, 0, 0}, []byte(magic))
	if _, err := dump(file); err == nil {
		t.Error("a footer with a huge list was read")
	}
	if run := append(binary.AppendUvarint(nil, 2e9<<1), 1); runsFit(run, 1, 100) || !runsFit([]byte{100, 1}, 1, 50) {
		t.Error("runs are not held to the count")
	}
	codecs := []compress.Codec{&parquet.Snappy, &parquet.Gzip, &parquet.Zstd, &parquet.Brotli, &parquet.Lz4Raw}
	for _, codec := range codecs {
		bomb := testkit.Must(codec.Encode(nil, make([]byte, 1<<20)))
		if _, err := unpack(codec.CompressionCodec(), bomb, 100, new([]byte)); err == nil {
			t.Errorf("%v: a page passed the size that it declares", codec)
		}
	}
	header := spec.PageHeader{UncompressedPageSize: 1 << 30}
	err := new(guard).checkPage(nil, spec.Zstd, &header, nil)
	if err == nil || !strings.Contains(err.Error(), "limit of 256 MB") {
		t.Errorf("a huge page: %v", err)
	}
}

func TestOneLongValueInManyRowsIsRefused(t *testing.T) {
	var file bytes.Buffer
	rows := slices.Repeat([]sample{{Name: strings.Repeat("a", 1<<12)}}, 20_000)
	testkit.Must(0, parquet.Write(&file, rows, parquet.Compression(&parquet.Zstd)))
	if _, err := dump(file.Bytes()); err == nil || !strings.Contains(err.Error(), "more than 64 MB") {
		t.Errorf("%d bytes: %v", file.Len(), err)
	}
}

// nestedFile has lists of structs within a list of structs.
func nestedFile() []byte {
	type group struct {
		Members []sample `parquet:"members,list"`
	}
	type row struct {
		Groups []group `parquet:"groups,list"`
	}
	var file bytes.Buffer
	members := []sample{{"a", new(0.5), []int32{1, 2}}, {"b", nil, nil}}
	testkit.Must(0, parquet.Write(&file, []row{{[]group{{members}, {}}}, {}}))
	return file.Bytes()
}

func TestNestedListsAreJSON(t *testing.T) {
	want := `groups: [{"members":[{"name":"a","rate":"0.5","stars":["1","2"]},{"name":"b","rate":null,"stars":[]}]},` +
		`{"members":[]}]|`
	if got, err := dump(nestedFile()); err != nil || !slices.Equal(got, []string{want}) {
		t.Errorf("got %q, %v", got, err)
	}
}

func FuzzForeign(f *testing.F) {
	f.Add(sampleFile())
	f.Add(nestedFile())
	f.Add(sampleFile(parquet.DataPageVersion(1), parquet.Compression(&parquet.Lz4Raw)))
	f.Fuzz(func(t *testing.T, data []byte) {
		if lines, err := dump(data); err != nil && lines != nil {
			t.Errorf("both %q and %v", lines, err)
		}
	})
}

func TestPrefixedStringsAreHeldToTheirCountAndSize(t *testing.T) {
	check := func(page []byte, count int) error {
		return (&guard{pages: allowanceFor(page)}).checkPrefixed(page, count)
	}
	stream := func(numbers ...int32) []byte {
		return testkit.Must(parquet.DeltaBinaryPacked.EncodeInt32(nil, numbers))
	}
	huge := append(binary.AppendUvarint([]byte{0x80, 1, 4}, 2e9), 0)
	for _, count := range []int{0, 1, 2, 33, 129, 130, 1000} {
		lengths := make([]int32, count)
		for i := range lengths {
			lengths[i] = int32(i * i % 97)
		}
		if err := check(slices.Concat(stream(lengths...), stream(lengths...)), count); err != nil {
			t.Errorf("%d values: %v", count, err)
		}
		if err := check(slices.Concat(stream(lengths...), huge), count); !errors.Is(err, errTooManyValues) {
			t.Errorf("two billion suffixes after %d prefixes: %v", count, err)
		}
	}
	type row struct {
		Name string `parquet:"name,delta"`
	}
	var file bytes.Buffer
	rows := slices.Repeat([]row{{strings.Repeat("a", 1<<12)}}, 20_000)
	testkit.Must(0, parquet.Write(&file, rows, parquet.PageBufferSize(1<<30)))
	f := testkit.Must(OpenForeign(file.Bytes()))
	err := f.guard.checkColumn(f.file, f.leaves[0])
	if err == nil || !strings.Contains(err.Error(), "more than 64 MB") {
		t.Errorf("one long value, kept by every row: %v", err)
	}
}
