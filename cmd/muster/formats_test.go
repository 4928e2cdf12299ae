package main

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/judge/journal"
	"github.com/lineuplab/muster/internal/testkit"
	"github.com/lineuplab/muster/prd"
)

// formatsFolder has a folder for each version of the stored formats, with files as
// users had them then. Every later build must open them. See its README.md.
const formatsFolder = "testdata/formats"

// version is one of those folders.
type version string

func eachVersion(t *testing.T, test func(*testing.T, version)) {
	folders := testkit.Must(filepath.Glob(filepath.Join(formatsFolder, "[0-9]*")))
	if len(folders) == 0 {
		t.Fatal("there are no stored formats")
	}
	for _, folder := range folders {
		t.Run(filepath.Base(folder), func(t *testing.T) { test(t, version(testkit.Must(filepath.Abs(folder)))) })
	}
}

func (v version) path(name string) string { return filepath.Join(string(v), name) }

// copyTo leaves the version's files in a folder, with its study unpacked.
func (v version) copyTo(t *testing.T, dir string) {
	archive := v.stored(t, "study.zip", func() []byte { return v.packStudy(t) })
	testkit.Must(0, os.CopyFS(dir, os.DirFS(string(v))))
	testkit.Must(0, os.CopyFS(filepath.Join(dir, "study"),
		testkit.Must(zip.NewReader(bytes.NewReader(archive), int64(len(archive))))))
}

// packStudy works away from the repository, since a study notes where its sources were.
func (v version) packStudy(t *testing.T) []byte {
	d := desk{t, testkit.Must(os.MkdirTemp("", "muster-"))}
	defer os.RemoveAll(d.dir)
	testkit.Must(0, os.CopyFS(d.dir, os.DirFS(string(v))))
	d.fullStudy(".")
	var archive bytes.Buffer
	packer := zip.NewWriter(&archive)
	testkit.Must(0, packer.AddFS(os.DirFS(d.path(""))))
	testkit.Must(0, packer.Close())
	return archive.Bytes()
}

func TestStoredFilesOpenInEveryCommand(t *testing.T) {
	eachVersion(t, func(t *testing.T, v version) {
		testscript.Run(t, testscript.Params{
			Files: []string{v.path("open.txtar")},
			Setup: func(env *testscript.Env) error {
				v.copyTo(t, env.WorkDir)
				return nil
			},
			Cmds: map[string]func(*testscript.TestScript, bool, []string){
				// recorded NAME KEY... holds some keys of the last command's JSON against a record.
				"recorded": func(ts *testscript.TestScript, _ bool, args []string) {
					ts.Check(v.compare(t, args[0], []byte(ts.ReadFile("stdout")), args[1:]...))
				},
			},
		})
	})
}

func TestStoredStudiesAreServed(t *testing.T) {
	eachVersion(t, func(t *testing.T, v version) {
		d, address := newDesk(t), freeAddress()
		v.copyTo(t, d.dir)
		server := d.command("serve", "--study", "study", "--listen", address)
		said := testkit.Must(server.StdoutPipe())
		testkit.Must(0, server.Start())
		defer func() { _, _ = server.Process.Kill(), server.Wait() }()
		if _, err := said.Read(make([]byte, 100)); err != nil {
			t.Fatalf("it ended without listening: %v", err)
		}
		response := testkit.Must(http.Post("http://"+address+"/v1/evaluate", "application/json",
			strings.NewReader(`{"lineups": ["Ogre+Sword, Grunt"]}`)))
		defer response.Body.Close()
		if err := v.compare(t, "served", testkit.Must(io.ReadAll(response.Body)), "lineups"); err != nil {
			t.Error(err)
		}
	})
}

// journalled has a judge fight a fixed batch, behind the journal at a path.
func (v version) journalled(t *testing.T, path string, command ...string) []battle.Outcome {
	overrides := []string{"piece.Toad.attack=+10%"}
	base := testkit.Must(game.Load(v.path("vocabulary.yaml"), game.Options{}))
	g := testkit.Must(game.Load(v.path("vocabulary.yaml"), game.Options{Overrides: overrides}))
	batch := battle.Batch{
		Lineups:   []game.Lineup{testkit.Must(g.ParseLineup("Squire*2+Reed Crown@b1, Toad, +1 Fen"))},
		Opponents: []game.Lineup{testkit.Must(g.ParseLineup("Hermit, Hedge Witch"))},
	}
	for seed := range uint64(6) {
		batch.Matches = append(batch.Matches, battle.Match{Seed: seed<<40 + 2*seed*seed + seed/2})
	}
	at := judge.Config{Command: command, Workers: 1, Notice: func(text string) {
		t.Error(text)
	}, Status: func(string) {}}
	at.Journal = journal.New(path, at.Notice)
	defer at.Journal.Close()
	opened := testkit.Must(at.Open(t.Context(), judge.Version{Game: g, Base: base, Overrides: overrides}))
	defer opened.Release()
	outcomes, err := opened.Judge.Judge(t.Context(), batch)
	if err != nil {
		t.Fatal(err)
	}
	return outcomes
}

// A journal finds a fight by the text of its game and lineups, so this also holds
// Resolved and Format to the same bytes.
func TestStoredJournalsStillAnswer(t *testing.T) {
	eachVersion(t, func(t *testing.T, v version) {
		path := testkit.WriteFile(t, journalFile, v.stored(t, journalFile, func() []byte {
			fresh := filepath.Join(t.TempDir(), journalFile)
			v.journalled(t, fresh, "tosser")
			return testkit.Must(os.ReadFile(fresh))
		}))
		got, want := v.journalled(t, path, "tosser", "silent"), v.journalled(t, path+"-new", "tosser")
		if !slices.Equal(got, want) {
			t.Errorf("the journal gives %+v, and the judge %+v", got, want)
		}
	})
}

// Package prd holds a single roller to its form and its rolls.
func TestStoredDropTablesRollOn(t *testing.T) {
	eachVersion(t, func(t *testing.T, v version) {
		var table prd.Table
		testkit.Must(0, json.Unmarshal(v.stored(t, "drops.json", savedDrops), &table))
		var rolls []string
		for range 30 {
			var loot strings.Builder
			for _, l := range table.Roll() {
				fmt.Fprintf(&loot, "%d %s;", l.Quantity, l.Item)
			}
			rolls = append(rolls, loot.String())
		}
		err := v.compare(t, "drops", fmt.Appendf(nil, `{"rolls": %s}`, testkit.Must(json.Marshal(rolls))), "rolls")
		if err != nil {
			t.Error(err)
		}
	})
}

func savedDrops() []byte {
	table := testkit.Must(prd.NewTable([]prd.Drop{
		{Item: "gold", Chance: testkit.Must(prd.NewChance(0.6, 0)), Least: 5, Most: 20},
		{Item: "gem", Chance: testkit.Must(prd.NewChance(0.1, 12)), Least: 1, Most: 1},
	}, 7))
	for range 25 {
		table.Roll()
	}
	return append(testkit.Must(json.Marshal(table)), '\n')
}
