package roster_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/gamefile/roster"
	"github.com/lineuplab/muster/internal/testkit"
)

// rereadings returns the two ways to read a later table as an earlier one was: by
// the pins that import would write, and by holding a binding that has none.
func rereadings(first *roster.Roster) map[string]func(path string) (*roster.Roster, error) {
	return map[string]func(string) (*roster.Roster, error){
		"pinned": func(path string) (*roster.Roster, error) {
			return roster.Read(path, first.Pin(gamefile.Binding{}), roster.Options{})
		},
		"held": func(path string) (*roster.Roster, error) {
			return roster.Read(path, &gamefile.Binding{}, roster.Options{Held: &first.Reading})
		},
	}
}

// wantPinnable checks that a reading, once pinned, gives the same roster and the same reading.
func wantPinnable(t testing.TB, path string, first *roster.Roster) {
	t.Helper()
	whole := func(r *roster.Roster) string {
		text := fmt.Sprintln(describe(r), r.Warnings, r.Pin(gamefile.Binding{}))
		for _, trait := range r.Traits {
			text += fmt.Sprintln(trait.Name, trait.Kind, trait.Tiers)
		}
		return text
	}
	for how, reread := range rereadings(first) {
		if again, err := reread(path); err != nil {
			t.Errorf("%s as %+v: %v", how, first.Reading, err)
		} else if got, want := whole(again), whole(first); got != want {
			t.Errorf("%s:\n%s\nat first:\n%s", how, got, want)
		}
	}
}

func TestRealRostersCanBePinned(t *testing.T) {
	for _, name := range []string{"chessrush.xlsx", "sheets/three-header-rows.xlsx", "sheets/per-star-cells.csv",
		"sheets/semicolons.csv"} {
		path := testkit.Data(t, name)
		wantPinnable(t, path, testkit.Must(roster.Read(path, &gamefile.Binding{}, roster.Options{})))
	}
}

func TestOrdinaryEditsAreRead(t *testing.T) {
	for _, test := range []struct{ before, after, want, warning string }{
		{"name,race,hp\nA,Fen,5", "hp,Note,NAME,race\n5,x,A,Fen\n6,y,B,Pit", "A 0 [Fen] health[5]\nB 0 [Pit] health[6]",
			""},
		{"# Units\nname,hp,crit\nA,5,25", "name,hp,crit\nA,5,25\nB,6,5%",
			"A 0 [] health[5] crit_chance[0.25]\nB 0 [] health[6] crit_chance[0.05]", ""},
		{"name;as\nA;0,75", "# Units\nname,as\nA,1.125", "A 0 [] attack_speed[1.125]", ""},
		{"name,as\nA,0.75", "name;as\nA;0,75\nB;1,125", "A 0 [] attack_speed[0.75]\nB 0 [] attack_speed[1.125]", ""},
		{"name,hp\nA,900\nB,\"1,200\"", "name;hp\nA;900\nB;1.200", "A 0 [] health[900]\nB 0 [] health[1200]", ""},
		{"name;hp;as\nA;900;0,5", "name;hp;as\nA;1.200;1", "A 0 [] health[1200] attack_speed[1]", ""},
		{"name,hp\nA,5", `[{"name": "A", "hp": 6}]`, "A 0 [] health[6]", ""},
		{"name,race,race 2\nA,Fen,", "name,race,race 2\nA,Fen,Pit", "A 0 [Fen, Pit]", ""},
		{"name,range\nA,150\nB,600", "name,range\nA,100\nB,600", "A 0 [] range[1]\nB 0 [] range[4]", ""},
		{"name,rarity\nA,common\nB,epic", "name,rarity\nB,Purple", "B 2 []", ""},
		{"name,traits\nA,Elf Mage\nB,Orc Mage", "name,traits\nA,Elf Mage\nB,Elf Mage",
			"A 0 [Elf, Mage]\nB 0 [Elf, Mage]", ""},
		{"name,P,Q,R\nA,1,0,1\nB,0,1,0", "name,P,Q,R\nA,1,0,0\nB,0,1,0", "A 0 [P]\nB 0 [Q]", ""},
		{"name,hp\nA,5", "name,hp,dps\nA,5,#DIV/0!\n,#N/A,#DIV/0!", "A 0 [] health[5]", ""},
		{"name,hp\nA,5", "name,hp,armor\nA,5,7", "A 0 [] health[5]", `"armor" could be armor, but is not read`},
		{"name,race\nA,Fen", "name,race,race 2\nA,Fen,Pit", "A 0 [Fen]", `"race 2" could be race, but is not read`},
		{"name,hp,armor\nA,5,7", "name,hp,armor\nA,5,", "A 0 [] health[5]", `No piece has a number under "armor"`},
		{"name,crit\nA,25", "name,crit\nA,25\nB,0.1", "A 0 [] crit_chance[0.25]\nB 0 [] crit_chance[0.001]",
			"in row 3 is read as 0.1%"},
		{"name,cost,class,hp\nF\xe9e,1,Mage,5", "name,cost,class,hp\nFée,1,Mage,5", "Fée 1 [Mage] health[5]",
			"read as utf-8"},
	} {
		for how, reread := range rereadings(testkit.Must(read(t, test.before, ""))) {
			r, err := reread(save(t, test.after))
			if err != nil {
				t.Errorf("%s %q: %v", how, test.after, err)
				continue
			}
			warnings := strings.Join(r.Warnings, "\n")
			if got := describe(r); got != test.want || !strings.Contains(warnings, test.warning) ||
				test.warning == "" && warnings != "" {
				t.Errorf("%s %q:\n%s\n%s\nwant:\n%s\n%s", how, test.after, got, warnings, test.want, test.warning)
			}
		}
	}
}

func TestAChangedReadingIsRefused(t *testing.T) {
	const skills = "\n# Skills\nname,armor,mana\nA,9,50"
	for _, test := range []struct{ before, after, want string }{
		{"name,hp,armor\nA,5,7", "name,hp,defense\nA,5,7", `armor from the column "armor", which is lost`},
		{"name,hp,armor\nA,5,7", "name,hp,armor (bonus)\nA,5,7", `armor from the column "armor", which is lost`},
		{"name,race,race 2\nA,Fen,Pit", "name,race 2\nA,Pit", `race from the column "race", which is lost`},
		{"# Units\nname,hp,armor\nA,5,7" + skills, "# Units\nname,hp\nA,5" + skills,
			`armor from the column "armor", which is lost`},
		{"# Units\nname,race\nA,Fen\n# Traits\nname,count\nFen,2", "name,race\nA,Fen",
			`tiers from the column "Traits.count", which is lost`},
		{"name,hp\nA,5", "name,hp,hp\nA,5,6", "column C (hp): column B has this heading too"},
		{"name,class,armor\nA,Mage,7", "name,class,armor\nA,#N/A,#N/A\nB,Mage,5",
			"row 2, column B (class): it holds the error value #N/A"},
		{"name,crit\nA,25", "name,crit\nA,0.25", "its unit seems to have changed"},
		{"name,attack interval\nA,1.5", "name,attack interval\nA,1500",
			"write attack_interval: 0.001 under data.scale"},
		{"name,range\nA,150", "name,range\nA,1", "its unit seems to have changed"},
		{"name,dodge\nA,1", "name,dodge (%)\nA,1", "its heading now names another unit"},
		{"name,rarity\nA,common\nB,epic", "name,rarity\nA,common\nB,epic\nC,rare",
			`row 4, column B (rarity): "rare" is not among the rarities`},
		{"name,mana\nA,20/80", "name,mana\nA,20/80\nB,80/20",
			"row 3, column B (mana): expected starting and full mana"},
		{"name;as;hp\nA;0,5;9", "name,as,hp\nA,0.5,1.125", `row 2, column C (hp): "1.125" may be 1.125 or 1125`},
		{"name,P,Q,R\nA,x,,x\nB,,x,", "name,P,Q,R\nA,x,,x\nB,,c,", "row 3, column C (Q): expected a tick"},
		{"name,hp\nA,5", "name,hp\nF\xe9e,5", "t:2: this is not utf-8 text"},
	} {
		for how, reread := range rereadings(testkit.Must(read(t, test.before, ""))) {
			if _, err := reread(save(t, test.after)); !fault.IsInput(err) || !strings.Contains(err.Error(), test.want) {
				t.Errorf("%s %q: got %v, want %q", how, test.after, err, test.want)
			}
		}
	}
}

func TestAPinOverrulesTheHeldReading(t *testing.T) {
	const text = "name,race,armor,as\nA,Fen,7,2"
	held := roster.Options{Held: &testkit.Must(read(t, text, "")).Reading}
	for keys, want := range map[string]string{
		"columns: {resist: armor}":               "A 0 [Fen] attack_speed[2] resist[7]",
		"columns: {attack_interval: as}":         "A 0 [Fen] attack_speed[0.5] armor[7]",
		"columns: {traits: none, armor: none}":   "A 0 [] attack_speed[2]",
		"columns: {armor: armor, others: none}":  "A 0 [] armor[7]",
		"scale: {attack_speed: 0.25, armor: 10}": "A 0 [Fen] attack_speed[0.5] armor[70]",
	} {
		if got := describe(testkit.Must(roster.Read(save(t, text), binding(t, keys), held))); got != want {
			t.Errorf("%s: got %q, want %q", keys, got, want)
		}
	}
}

func FuzzPinning(f *testing.F) {
	f.Add("id,Hero,Level,Tier,Race,Race 2,Type,HP (base),Atk,AS\n1,A,1,2,Fen,Hill,Mage,5,1,70\n" +
		"1,A,2,2,Fen,Hill,Mage,9,2,70")
	f.Add("name;rarity;traits;mana;Crit %\nA;rare;Elf Mage;20/80;5\nB;epic;Orc Mage;50;2,5%")
	f.Add(`{"units": {"a": {"cost": 1, "traits": ["x"], "stats": [{"hp": 1}, {"hp": 2}]}}}`)
	f.Fuzz(func(t *testing.T, text string) {
		path := testkit.WriteFile(t, "t", []byte(text))
		first, err := roster.Read(path, &gamefile.Binding{}, roster.Options{})
		if err == nil {
			wantPinnable(t, path, first)
		} else if !fault.IsInput(err) {
			t.Fatalf("not an input error: %v", err)
		}
	})
}
