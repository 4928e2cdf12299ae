package game_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/testkit"
)

func FuzzPatchFile(f *testing.F) {
	f.Add([]byte("\ufeff# A comment\r\npiece.Ogre.attack=+10%\r\n\n  trait.法师.tiers=1/2 \nitem.Sword.attack==-5"))
	f.Add([]byte("\xff\xfe#\x00\n\x00a\x00=\x001\x00"))
	path := filepath.Join(f.TempDir(), "patch")
	read := func(content []byte) ([]string, error) {
		testkit.Must(0, os.WriteFile(path, content, 0o644))
		return game.ReadPatch(path)
	}
	f.Fuzz(func(t *testing.T, content []byte) {
		overrides, err := read(content)
		if err == nil {
			if again, err := read(game.PatchText(overrides)); err != nil || !slices.Equal(again, overrides) {
				t.Fatalf("%q reads back as %q: %v", overrides, again, err)
			}
			_, err = game.Parse("small", testkit.SmallGame, game.Options{Overrides: overrides})
		}
		if err != nil && !fault.IsInput(err) {
			t.Fatalf("not reported as bad input: %v", err)
		}
	})
}
