package diff

import (
	"os"
	"strings"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/testkit"
)

func TestAugmentsAndNumbersAreComparedAndCarried(t *testing.T) {
	source := string(testkit.Must(os.ReadFile("../../../game/testdata/holdings.yaml")))
	edits := strings.NewReplacer("armor: 5", "armor: 6", "augments:\n", "augments:\n  - {name: New}\n")
	before := testkit.Must(game.Parse("old.yaml", []byte(source), game.Options{}))
	after := testkit.Must(game.Parse("new.yaml", []byte(edits.Replace(source)), game.Options{}))
	d := testkit.Must(Compare(before, after))
	if len(d.Changes) != 2 || d.Changes[0].Path != "augment.3 Wishes.armor" || d.Changes[1].Path != "augment.New" {
		t.Errorf("the changes are %+v", d.Changes)
	}
	for text, reached := range map[string]bool{"Glutton@stacks=4, @Flame Heart": false, "Imp, @3 Wishes": true} {
		l := testkit.Must(before.ParseLineup(text))
		if carried, ok := d.Carry(l); !ok || after.Format(carried) != text || d.Reaches(l) != reached {
			t.Errorf("%s is carried as %s, and Reaches is %v", text, after.Format(carried), d.Reaches(l))
		}
	}
}
