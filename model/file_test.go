package model

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/testkit"
	"github.com/lineuplab/muster/model/internal/network"
)

// narrowModel has a file so short that a test can damage every byte of it.
func narrowModel(tb testing.TB) *Model {
	g := parseGame(tb, smallGame)
	net := network.New(network.Shape{Inputs: Features(g), First: 2, Second: 1, Outputs: network.PlainOutputs})
	m := &Model{encoding: NewExamples(g).encoding, network: net}
	return m.With("labels", []Find{{Lineup: parseLineup(tb, g, "Ash*2"), Strength: 0.25, Fights: 10}})
}

// narrowMatchups is narrowModel with a pool, and the field of one mined level.
func narrowMatchups(tb testing.TB) *Model {
	m := narrowModel(tb)
	m.network = network.New(network.Shape{Inputs: m.encoding.inputs, First: 2, Second: 1, Outputs: codeWidth})
	ash := game.EvenMix(parseLineup(tb, m.Game(), "Ash"))
	return m.WithBoards(Boards{Pool: ash.Lineups(), Fields: map[game.Level]game.Mix{minedLevel: ash}})
}

func mustSeal(tb testing.TB, body []byte) []byte {
	file, err := seal(body)
	if err != nil {
		tb.Fatal(err)
	}
	return file
}

func bodyOf(tb testing.TB, m *Model) []byte {
	body, err := m.body()
	if err != nil {
		tb.Fatal(err)
	}
	return body
}

func TestFileKeepsEverything(t *testing.T) {
	m := roughModel(t)
	l := parseLineup(t, m.Game(), "Ash*2, Ember, +1 Orc")
	m = m.With("labels 1f", []Find{{Lineup: l, Strength: 0.625, Fights: 1000}})
	path := filepath.Join(t.TempDir(), "model")
	if err := os.WriteFile(path, fileOf(t, m), 0o600); err != nil {
		t.Fatal(err)
	}
	got, err := Open(path)
	if err != nil {
		t.Fatal(err)
	}
	if got.Strength(l) != m.Strength(l) || got.Training() != m.Training() || got.MadeFrom() != "labels 1f" {
		t.Errorf("got strength %v, %+v, made from %q", got.Strength(l), got.Training(), got.MadeFrom())
	}
	find := got.Finds()[0]
	if got.Game().Format(find.Lineup) != m.Game().Format(l) || find.Strength != 0.625 || find.Fights != 1000 {
		t.Errorf("got find %+v", find)
	}
	if !bytes.Equal(fileOf(t, got), fileOf(t, m)) {
		t.Error("writing it again gave other bytes")
	}
}

func TestFileKeepsMatchupsAndFields(t *testing.T) {
	m := cycleModel()
	file := fileOf(t, m)
	got := testkit.Must(Read(bytes.NewReader(file)))
	predictions := func(m *Model, l game.Lineup) [4]float64 {
		rock := hands()[0]
		return [...]float64{m.Strength(l), m.LevelStrength(l, 2), m.FieldStrength(l, minedLevel), m.Matchup(l, rock)}
	}
	for _, l := range hands() {
		if predictions(got, l) != predictions(m, l) {
			t.Errorf("got %v, want %v", predictions(got, l), predictions(m, l))
		}
	}
	if !bytes.Equal(fileOf(t, got), file) {
		t.Error("writing it again gave other bytes")
	}
}

func TestReadSaysWhatIsWrongWithFields(t *testing.T) {
	body := bodyOf(t, narrowMatchups(t))
	edited := func(from, to string) []byte {
		head, rest, _ := cutSection(body)
		return mustSeal(t, append(appendSection(nil, bytes.Replace(head, []byte(from), []byte(to), 1)), rest...))
	}
	reweighted := func(weights ...float32) []byte {
		m := narrowMatchups(t)
		copy(m.pool.blocks[0].weights[:], weights)
		return fileOf(t, m)
	}
	for _, c := range []struct {
		file []byte
		want string
	}{
		{edited(`"blocks":1`, `"blocks":0`), "field 1 has 0 blocks"},
		{edited(`"blocks":1`, `"blocks":33`), "field 1 has 33 blocks"},
		{edited(`"blocks":1`, `"blocks":2`), "the weights take"},
		{edited(`"fields":[`, `"fields":[`+strings.Repeat(`{"blocks":1},`, maxFields)), "258 fields"},
		{edited(`{"blocks":1}`, `{"size":1,"blocks":1}`), "its fields are not"},
		{edited(`"size":2,"gold":6`, `"size":1`), "its fields are not"},
		{edited(`"fields"`, `"direct":true,"fields"`), "neither direct weights"},
		{edited(`"fields"`, `"stages":true,"fields"`), "nor a second network"},
		{reweighted(0), "field 1 are not shares"},
		{reweighted(2, -1), "field 1 are not shares"},
		{reweighted(float32(math.NaN())), "a weight is not a"},
	} {
		if _, err := Read(bytes.NewReader(c.file)); !fault.IsInput(err) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got error %v, want %q", err, c.want)
		}
	}
}

func TestWriteRefusesFieldsThatCouldNotBeRead(t *testing.T) {
	m := narrowMatchups(t).WithBoards(Boards{})
	if err := m.Write(io.Discard); err == nil || !strings.Contains(err.Error(), "0 blocks") {
		t.Errorf("got error %v", err)
	}
}

func TestOpenNamesTheFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "notes.txt")
	if _, err := Open(path); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got error %v", err)
	}
	if err := os.WriteFile(path, []byte("notes"), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := Open(path); err == nil || err.Error() != path+": not a Muster model file" {
		t.Errorf("got error %v", err)
	}
}

func TestEveryCutAndFlipIsRefused(t *testing.T) {
	file := fileOf(t, narrowMatchups(t))
	for at := range file {
		if _, err := Read(bytes.NewReader(file[:at])); err == nil {
			t.Fatalf("read a file cut to %d bytes", at)
		}
		flipped := slices.Clone(file)
		flipped[at] ^= 1 << (at % 8)
		if _, err := Read(bytes.NewReader(flipped)); err == nil {
			t.Fatalf("read a file with byte %d changed", at)
		}
	}
}

func TestReadSaysWhatIsWrong(t *testing.T) {
	m := narrowModel(t)
	file, body := fileOf(t, m), bodyOf(t, m)
	patched := func(at int, value byte) []byte {
		return slices.Concat(file[:at], []byte{value}, file[at+1:])
	}
	edited := func(from, to string) []byte {
		return mustSeal(t, bytes.Replace(body, []byte(from), []byte(to), 1))
	}
	m.network.Output.Bias[0] = float32(math.NaN())
	for want, file := range map[string][]byte{
		"has format 3":      patched(len(magic), 3),
		"the limit is":      patched(prefixBytes-1, 0xff),
		"checksum":          patched(prefixBytes, 0),
		"cut short":         file[:len(file)-1],
		"past its end":      slices.Concat(file, []byte{0}),
		"97 inputs":         edited(`"inputs":96`, `"inputs":97`),
		"0 and 1 wide":      edited(`"first_width":2`, `"first_width":0`),
		"the weights take":  edited(`"first_width":2`, `"first_width":3`),
		"find 1: strength":  edited(`0.25`, `1.25`),
		"a weight is not a": fileOf(t, m),
	} {
		if _, err := Read(bytes.NewReader(file)); !fault.IsInput(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("got error %v, want %q", err, want)
		}
	}
}

func TestWriteRefusesAFindThatCouldNotBeRead(t *testing.T) {
	m := narrowModel(t).With("", []Find{{Lineup: game.Lineup{Units: []game.Unit{{Piece: 99, Star: 1}}}}})
	var file bytes.Buffer
	if err := m.Write(&file); err == nil || !strings.HasPrefix(err.Error(), "find 1: ") || file.Len() > 0 {
		t.Errorf("got error %v after %d bytes", err, file.Len())
	}
}

// FuzzRead offers its input both as a file and, to get past the checksum, as
// the body of one. Whatever is accepted must be usable.
func FuzzRead(f *testing.F) {
	f.Add(fileOf(f, narrowModel(f)))
	f.Add(bodyOf(f, narrowModel(f)))
	f.Add(bodyOf(f, narrowMatchups(f)))
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, file := range [][]byte{data, mustSeal(t, data)} {
			m, err := Read(bytes.NewReader(file))
			if err != nil {
				continue
			}
			l := game.Lineup{Units: []game.Unit{{Star: 1}}}
			for _, got := range []float64{m.Strength(l), m.LevelStrength(l, 1), m.FieldStrength(l, minedLevel)} {
				if !within(got, 0, 1) {
					t.Errorf("the model predicts %v", got)
				}
			}
			if _, err := Read(bytes.NewReader(fileOf(t, m))); err != nil {
				t.Errorf("written again, the model is refused: %v", err)
			}
		}
	})
}
