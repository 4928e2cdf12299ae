package model

import (
	"bytes"
	"errors"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/model/internal/network"
)

// narrowModel has a file so short that a test can damage every byte of it.
func narrowModel(tb testing.TB) *Model {
	g := parseGame(tb, smallGame)
	net := network.New(network.Shape{Inputs: Features(g), First: 2, Second: 1})
	m := &Model{encoding: NewExamples(g).encoding, network: net}
	return m.With("labels", []Find{{Lineup: parseLineup(tb, g, "Ash*2"), Strength: 0.25, Fights: 10}})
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
	file := fileOf(t, narrowModel(t))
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
		"has format 2":      patched(len(magic), 2),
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
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, file := range [][]byte{data, mustSeal(t, data)} {
			m, err := Read(bytes.NewReader(file))
			if err != nil {
				continue
			}
			if got := m.Strength(game.Lineup{Units: []game.Unit{{Star: 1}}}); !within(got, 0, 1) {
				t.Errorf("the model predicts %v", got)
			}
			if _, err := Read(bytes.NewReader(fileOf(t, m))); err != nil {
				t.Errorf("written again, the model is refused: %v", err)
			}
		}
	})
}
