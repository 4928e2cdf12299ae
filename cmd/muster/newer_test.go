package main

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/lineuplab/muster/internal/study/store"
	"github.com/lineuplab/muster/internal/testkit"
	"github.com/lineuplab/muster/prd"
)

const (
	fromTheFuture      = "has format 9, but this Muster reads format 1 at most; use a newer Muster"
	modelFromTheFuture = "has format 9, but this Muster reads format 2 at most; use a newer Muster"
)

func replaced(t *testing.T, data []byte, old, next string) []byte {
	t.Helper()
	if !bytes.Contains(data, []byte(old)) {
		t.Fatalf("there is no %q to replace", old)
	}
	return bytes.Replace(data, []byte(old), []byte(next), 1)
}

func TestANewerFileIsRefusedByName(t *testing.T) {
	const yaml, newerYAML = "format: 1\n", "weather: rain\nformat: 9\n"
	for _, c := range []struct{ file, old, next, command string }{
		{"vocabulary.yaml", yaml, newerYAML, "check --game vocabulary.yaml"},
		{"decks.yaml", yaml, newerYAML, "deck sim decks.yaml:aggro"},
		{"loadout.yaml", yaml, newerYAML, "waves --loadout loadout.yaml"},
		{"waves.yaml", "waves:", newerYAML + "waves:", "waves --loadout loadout.yaml --settings waves.yaml"},
		{"study/model.muster", "MUSTERNN\x01", "MUSTERNN\x09", "export --model study/model.muster --onnx out.onnx"},
		{"study/manifest.json", `"format": 1,`, `"weather": [], "format": 9,`, "run --study study --game bound.yaml"},
		{"study/fights.journal", "format 1\n", "format 9\n", "eval --study study --simulate --judge tosser Ogre"},
	} {
		d := newDesk(t)
		version(given).copyTo(t, d.dir)
		testkit.Must(0, os.Rename(filepath.Join(d.dir, journalFile), d.path(journalFile)))
		path := filepath.Join(d.dir, c.file)
		testkit.Must(0, os.WriteFile(path, replaced(t, testkit.Must(os.ReadFile(path)), c.old, c.next), 0o644))
		before := d.contents()
		e := d.try(strings.Fields(c.command)...)
		want := fromTheFuture
		if filepath.Ext(c.file) == ".muster" {
			want = modelFromTheFuture
		}
		e.wantFailure(t, c.file, want)
		if e.code != 2 || strings.Contains(e.stderr, "weather") {
			t.Errorf("%s: it ended with %d:\n%s", c.file, e.code, e.stderr)
		}
		d.wantContents(c.command, before)
	}
}

func TestANewerTableIsRefusedByName(t *testing.T) {
	d := newDesk(t)
	version(given).copyTo(t, d.dir)
	folder := testkit.Must(store.Open(d.path("")))
	testkit.Must(0, folder.Lock())
	testkit.Must(0, folder.Put("pool.parquet",
		replaced(t, testkit.Must(folder.Get("pool.parquet")), "muster.format\x18\x011", "muster.format\x18\x019"), 0))
	testkit.Must(0, folder.Close())
	d.try(evalQuestion...).wantFailure(t, "study/pool.parquet", fromTheFuture)
}

func TestANewerSavedStateIsRefused(t *testing.T) {
	saved := testkit.Must(os.ReadFile(filepath.Join(given, "drops.json")))
	for what, after := range map[string]string{"the saved table ": `,"drops"`, "the saved roller ": `,"chance"`} {
		err := json.Unmarshal(replaced(t, saved, `"version":1`+after, `"version":9`+after), new(prd.Table))
		if err == nil || !strings.Contains(err.Error(), what+fromTheFuture) {
			t.Errorf("got %v", err)
		}
	}
}
