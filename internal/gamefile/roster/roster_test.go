package roster_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/gamefile/roster"
	"github.com/lineuplab/muster/internal/testkit"
)

// save writes text as it is, or as a workbook if it starts with a "# SHEET" line.
func save(t testing.TB, text string) string {
	t.Helper()
	if !strings.HasPrefix(text, "# ") {
		return testkit.WriteFile(t, "t", []byte(text))
	}
	return testkit.WriteFile(t, "t", testkit.Workbook(text))
}

// binding returns a data section with these keys, in YAML.
func binding(t testing.TB, keys string) *gamefile.Binding {
	t.Helper()
	problems := &fault.List{}
	file := gamefile.Parse([]byte("{format: 1, data: {"+keys+"}}"), problems)
	if err := problems.Err(); err != nil {
		t.Fatal(err)
	}
	return file.Data
}

// read reads a roster with the keys of a data section. Whatever it reads must read the same once pinned.
func read(t testing.TB, text, keys string) (*roster.Roster, error) {
	t.Helper()
	path := save(t, text)
	r, err := roster.Read(path, binding(t, keys), roster.Options{})
	if err == nil {
		wantPinnable(t, path, r)
	}
	return r, err
}

// describe writes a line for each piece. Numbers that no star changes are written once.
func describe(r *roster.Roster) string {
	var lines []string
	for _, unit := range r.Units {
		line := fmt.Sprint(unit.Name, " ", unit.Cost, " [", strings.Join(unit.Traits, ", "), "]")
		for _, stat := range unit.Stats {
			line += fmt.Sprint(" ", stat.Key.Text, slices.Compact(slices.Clone(stat.Value.Values)))
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

func TestEveryLayoutGivesTheSameRoster(t *testing.T) {
	const want = "Newt 1 [Fen, Mage] health[600 1080 1944] attack_speed[0.5] crit_chance[0.25]\n" +
		"Ogre 2 [Fen, Hill, Brute] health[1200 2160 3888] attack_speed[0.8] crit_chance[0.1]"
	for name, text := range map[string]string{
		"cells": "name,cost,race,class,health,attack speed,crit\nNewt,1,Fen,Mage,600/1080/1944,0.5,0.25\n" +
			"Ogre,2,Fen/Hill,Brute,1200/2160/3888,0.8,0.1",
		"European": "Roster\n\nHERO;Price;Traits;HP;AS;Crit\nNewt;1,0;Fen, " +
			"Mage;600/1.080/1.944;0,5;25 %\n;;\nOgre;2,0;Fen, Hill, Brute;1.200/2.160/3.888;0,8;10 %\n" +
			"Average;1,5;;900;;",
		"Chinese": "棋子,品质,种族,种族2,职业,一星生命,二星生命,三星生命,攻击间隔,暴击率\nNewt,普通,Fen,无,Mage,600,1080,1944,2,25\n" +
			"Ogre,稀有,Fen,Hill,Brute,1200,2160,3888,1.25,10",
		"columns": "unit,tier,trait 1,trait 2,trait 3,HP,HP 3★,HP 2★,aspd,crit %\n" +
			"Newt,T1,Fen,Mage,,600,1944,1080,50,25\nOgre,T2,Fen,Hill,Brute,\"1,200\",3888,2160,80,10",
		"two headers": "Name,Stars,Origin,Role,Health,,,Attack speed (s),Crit\n,,,,1,2,3,,\nCheap ones\n" +
			"Newt,★,Fen,Mage,600,1080,1944,2,25%\nOgre,★★,Fen|Hill,Brute,1200,2160,3888,1.25,10%",
		"rows": "name,level,cost,traits,hp,as,crit\nNewt,1,1,Fen;Mage,600,0.5,0.25\n,2,3,,1080,,\n,3,9,,1944,,\n" +
			"Ogre,3,18,Fen;Hill;Brute,3888,0.8,0.1\nOgre,1,2,Fen;Hill;Brute,1200,0.8,0.1\n" +
			"Ogre,2,6,Fen;Hill;Brute,2160,0.8,0.1",
		"joined by id": "# Items\nid,name,cost,hp,attack,armor,crit\n1,Cap,9,9,9,9,9\n2,Axe,9,9,9,9,9\n" +
			"# Skills\nunit_id,hp,damage\n1,5,5\n2,5,5\n" +
			"# Units\nid,name,rarity_id,race_id,race_id_alt,class_id\n1,Newt,10,1,0,1\n2,Ogre,20,1,2,2\n" +
			"# Rarities\nrarity_id,price\n10,1\n20,2\n# Races\nid,name\n0,Undefined\n1,Fen\n2,Hill\n# " +
			"Classes\nclass_id,class_name\n1,Mage\n2,Brute\n" +
			"# Numbers\nid,unit_id,star,hp,as,crit\n1,2,1,1200,0.8,0.1\n2,1,1,600,0.5,0.25\n" +
			"id,unit_id,star,hp,as,crit\n3,1,2,1080\n4,2,2,2160\n5,1,3,1944\n6,2,3,3888",
		"JSON list": `[{"name": "Newt", "cost": 1, "traits": ["Fen", "Mage"], "hp": [600, 1080, 1944],
			"attackSpeed": 0.500, "crit": 0.25},
			{"crit": 0.1, "name": "Ogre", "cost": 2, "traits": ["Fen", "Hill", "Brute"], "hp": [1200, 2160, 3888],
				"attackSpeed": 0.8}]`,
		"JSON by id": `{"Newt": {"icon": "n.png", "cost": 1, "traits": "Fen/Mage",
			"stats": {"hp": "600/1080/1944", "as": 0.5, "crit": 25}},
			"Ogre": {"icon": "o.png", "cost": 2, "traits": "Fen/Hill/Brute", "stats": {"hp": "1200/2160/3888",
				"as": 0.8, "crit": 10}}}`,
		"JSON wrapped": `{"version": 3, "items": [{"name": "Cap", "cost": 9}], "units": [null,
			{"name": "Newt", "cost": 1, "traits": [{"name": "Fen"}, {"name": "Mage"}],
				"as": 0.5, "crit": 0.25, "ability": {"damage": 9},
				"stars": [{"hp": 600}, {"hp": 1080}, {"hp": 1944}]},
			{"name": "Ogre", "cost": 2, "traits": [{"name": "Fen"}, {"name": "Hill"}, {"name": "Brute"}],
				"as": 0.8, "crit": 0.1,
				"stars": [{"hp": 1200}, {"hp": 2160}, {"hp": 3888}]}]}`,
		"spaces": "name,cost,traits,hp,attack interval (ms),暴击率(万分比)\nNewt,1,Fen Mage,600/1080/1944,2000,2500\n" +
			"Ogre,2,Fen Hill Brute,1200/2160/3888,1250,1000",
		"joined by name": "# Read me\nThe numbers of patch 3\n# Shop\nchampion,gold\nNewt,1\nOgre,2\n# " +
			"Membership\nchampion,trait\nNewt,Fen\nNewt,Mage\nOgre,Fen\nOgre,Hill\nOgre,Brute\n" +
			"# Combat\nchampion,hp,as,crit\nNewt,600/1080/1944,0.5,0.25\nOgre,1200/2160/3888,0.8,0.1",
	} {
		if r, err := read(t, text, ""); err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got := describe(r); got != want {
			t.Errorf("%s:\n%s\nwant:\n%s", name, got, want)
		}
	}
}

func TestEveryLayoutGivesTheSameTiers(t *testing.T) {
	const units = "# Units\nname,cost,race,class\nNewt,1,Fen,Mage\n"
	for name, text := range map[string]string{
		"cells":   units + "# Traits\nname,type,breakpoints,armor\nFen,race,2/4,10/30\nMage,class,3,5",
		"columns": units + "# Synergies\nsynergy,tier 1,tier 2,armor 1,armor 2\nFen,2,4,10,30\nMage,3,,5,",
		"rows":    units + "# Bonuses\ntrait,tier,units,armor\nFen,2,4,30\n,1,2,10\nMage,1,3,5",
		"margins": "# Units\n\n,name,cost,race_id,class\n,Newt,1,1,Mage\n# Races\n,race_id,name\n,1,Fen\n# " +
			"Traits\n,name,count,armor\n,Fen,2,10\n,,4,30\n,Mage,3,5",
		"by kind": units + "# Races\nname,count,armor\nFen,2/4,10/30\n# Classes\nname,count,armor\nMage,3,5",
		"by id": "# Units\nname,cost,race_id,class_id\nNewt,1,1,1\n# Race\nid,name\n1,Fen\n# Class\nid,name\n1,Mage\n" +
			"# Synergy\nsynergy_id,class_id,class_amount,race_id,race_amount,armor\n1,1,3,0,0,5\n2,0,0,1,2,10\n" +
			"3,0,0,1,4,30",
	} {
		r, err := read(t, text, "")
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		got := ""
		for _, trait := range r.Traits {
			got += fmt.Sprint(trait.Name, " ", trait.Kind, trait.Tiers)
			if trait.Variable != nil {
				got += fmt.Sprint(testkit.Must(trait.Variable("Armor")), " ")
			}
		}
		if want := "Fen race[2 4][10 30] Mage class[3][5] "; got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestReadings(t *testing.T) {
	for _, test := range []struct{ text, keys, want string }{
		{"name,race\nA,FEN\nB,Fen+Pit\nC,Fen\nD,Rock & Roll", "",
			"A 0 [Fen]\nB 0 [Fen, Pit]\nC 0 [Fen]\nD 0 [Rock & Roll]"},
		{"name,羁绊,class\nA,人类 战士,1_2", "", "A 0 [class 1, class 2, 人类, 战士]"},
		{"name,cost,Fen,Pit,Mage\nA,1,x,,1\nB,1,,TRUE,0", "", "A 1 [Fen, Mage]\nB 1 [Pit]"},
		{"name,cost,speed\n,gold,per second\nA,1,0.7", "", "A 1 [] attack_speed[0.7]"},
		{"name,class\nA,Dark Knight\nB,Holy Knight\nC,Dark Knight\nD,Mage", "",
			"A 0 [Dark Knight]\nB 0 [Holy Knight]\nC 0 [Dark Knight]\nD 0 [Mage]"},
		{"name,class\nA,Elf Mage\nB,Orc Thief\nC,Elf Thief", "", "A 0 [Elf, Mage]\nB 0 [Orc, Thief]\nC 0 [Elf, Thief]"},
		{"name,traits\nA,Elf\nB,Mage\nC,Elf Mage\nD,Elf", "", "A 0 [Elf]\nB 0 [Mage]\nC 0 [Elf, Mage]\nD 0 [Elf]"},
		{"name,traits\nA,Elf/Demon Hunter\nB,Demon\nC,Hunter", "",
			"A 0 [Elf, Demon Hunter]\nB 0 [Demon]\nC 0 [Hunter]"},
		{"name,traits\nA,Elf Mage\nB,Orc Mage", "columns: {spaced: none}", "A 0 [Elf Mage]\nB 0 [Orc Mage]"},
		{"# Units\nname,traits\nA,Elf Demon Hunter\nB,Elf Mage\n# Traits\nname,count\nDemon Hunter,1", "",
			"A 0 [Elf, Demon Hunter]\nB 0 [Elf, Mage]"},
		{"name,role,Boss,Flies,New\nA,Tank,yes,no,yes\nB,Mage,no,no,no\nC,Mage,no,yes,no", "",
			"A 0 [Tank]\nB 0 [Mage]\nC 0 [Mage]"},
		{"name,lifesteal_pct,crit\nA,1,5%\nB,0,20", "",
			"A 0 [] crit_chance[0.05] lifesteal[0.01]\nB 0 [] crit_chance[0.2] lifesteal[0]"},
		{"name,crit %\nA,0.25", "scale: {crit_chance: 1}", "A 0 [] crit_chance[0.25]"},
		{"id,name,hp\n1,A,5\nTotal,,5", "", "A 0 [] health[5]"},
		{"name,speed\nA,11", "", "A 0 []"},
		{"name,mana\nA,20/80\nB,50", "", "A 0 [] mana[80] start_mana[20]\nB 0 [] mana[50]"},
		{"name,range\nA,Melee\nB,0\nC,ranged", "", "A 0 [] range[1]\nB 0 [] range[1]\nC 0 [] range[3]"},
		{"name,range\nA,150\nB,620", "", "A 0 [] range[1]\nB 0 [] range[4]"},
		{"name,hp,attack,armor\nA,0,0,heavy", "", "A 0 []"},
		{"id,name,race\n7,A,3\n8,A,0\n8,B+,3.0", "", "A 0 [race 3]\nA (8) 0 []\nB(plus) 0 [race 3]"},
		{"name,cost,hp\nA,1,5\nA,1,5", "", "A 1 [] health[5]"},
		{"who,tier,hp\nA,3,5", "", "A 3 [] health[5]"},
		{"wer,preis,gilde,leben\nA,3,Fen,5", "columns: {name: wer, cost: Units.preis, race: gilde, health: leben}",
			"A 3 [Fen] health[5]"},
		{"name,cost,tier,class,armor\nA,3,1,Mage,5", "columns: {cost: tier, traits: none, armor: none}", "A 1 []"},
		{"name,attack speed\nA,2", "columns: {attack_interval: attack speed}", "A 0 [] attack_speed[0.5]"},
		{"name,a,b\nA,5,9", "columns: {health: [a, b]}, scale: {health: 10}", "A 0 [] health[50 90]"},
		{"name;hp\nA;1,200", "decimal: point", "A 0 [] health[1200]"},
		{"# Old\nname,cost,hp\nA,1,1\n# New\nname,cost\nB,2", "sheet: new", "B 2 []"},
	} {
		if r, err := read(t, test.text, test.keys); err != nil {
			t.Errorf("%q: %v", test.text, err)
		} else if got := describe(r); got != test.want {
			t.Errorf("%q:\n%s\nwant:\n%s", test.text, got, test.want)
		}
	}
}

func TestTraitsThatTheGameFileListsStayAsTheyAre(t *testing.T) {
	const text = "name,origin,traits\nA,0,Elf Mage\nB,1,Orc Mage"
	r := testkit.Must(roster.Read(save(t, text), binding(t, ""),
		roster.Options{Traits: []string{"origin 0", "Elf Mage", "Orc Mage"}}))
	if got, want := describe(r), "A 0 [origin 0, Elf Mage]\nB 0 [origin 1, Orc Mage]"; got != want ||
		r.Warnings != nil {
		t.Errorf("got %q with %q, want %q", got, r.Warnings, want)
	}
}

func TestVariablesPreferTheSheetOfAbilities(t *testing.T) {
	r := testkit.Must(read(t,
		"# Units\nname,damage,skill_id,note\nNewt,50,7,slow\n# Skills\nid,name,damage 1,damage 2\n7,Bolt,200,340", ""))
	for name, want := range map[string]string{"damage": "[200 340]", "Units.damage": "[50]", "other": "[]"} {
		if got, err := r.Units[0].Variable(name); err != nil || fmt.Sprint(got) != want {
			t.Errorf("$%s is %v, %v; want %s", name, got, err, want)
		}
	}
	if _, err := r.Units[0].Variable("note"); err == nil ||
		!strings.Contains(err.Error(), `sheet "Units", row 2, column D (note)`) {
		t.Errorf("a word as a variable gives %v", err)
	}
}

func TestRefusals(t *testing.T) {
	for _, test := range []struct{ text, keys, want string }{
		{"a,b\n1,2", "", "row 1: no heading here is known as the pieces' names"},
		{"name,A,B\ncost,1,2\nhp,5,6", "", "transpose it"},
		{"name,cost", "", "no pieces under the header in row 1"},
		{"name,cost,hp\nA,1,5\na,2,6", "", `row 3, column A (name): "a" is in row 2 too`},
		{"name,cost,hp\nA,1,5\n#REF!,,", "", "row 3, column A (name): it holds the error value #REF!"},
		{"name,armor\nA,#BEZUG!\nB,Err:502", "", "row 3, column B (armor): it holds the error value Err:502"},
		{"name,rarity\nA,rare\nB,#N/A", "", "row 3, column B (rarity): it holds the error value #N/A"},
		{"name,cost,hp\nA,1,5\nB,#N/A,#N/A", "", "row 3, column B (cost): it holds the error value #N/A"},
		{"# Units\nname,race\nA,1\n# Races\nid,name\n1,#NAME?", "",
			`sheet "Races", row 2, column B (name): it holds the error value`},
		{"# Units\nname,cost\nA,1\nB,1\nC,1\n# Combat\nname,hp\nA,5\nB,5\n#REF!,6", "",
			`sheet "Combat", row 4, column A (name): it holds the error`},
		{"name,crit %\nA,0.25", "", "do not look to be in the unit of its heading"},
		{`[{"name": "A", "hp": "many"}, {"name": "B", "hp": 5}]`, "", `record 1 (hp): expected a number, found "many"`},
		{"[{\"name\": \"A\"},\n{\"name\": \"B\",}]", "", "t:2: this is not valid JSON"},
		{`[{"name": "A", "hp": 1, "hp": 2}]`, "", `the key "hp" stands twice`},
		{`[{"name": "A"}, 5]`, "", "record 2: expected a record"},
		{"// Units\n" + `[{"name": "A"}]`, "", "t:1: this is not valid JSON"},
		{`{"name": "A"}`, "", "has no records"},
		{strings.Repeat(`{"a":`, 99), "", "nested deeper than the limit"},
		{"name,hp\nA,1", "columns: {others: hp}", "others can only be none"},
		{"name,hp\nA,1", "encoding: klingon", `unknown encoding "klingon"`},
		{"name,cost,hp\nA,1,5\n,2,6", "", "row 3, column A (name): this row has no name"},
		{"name,cost\nA,1.5", "", "row 2, column B (cost): a cost must be a whole number"},
		{"name,hp\nA,5\nB,6OO", "", `row 3, column B (hp): expected a number, found "6OO"`},
		{"name,hp\nA,-5", "", "row 2, column B (hp): the health of A comes to -5"},
		{"name,hp,hp\nA,5,6", "", "column C (hp): column B has this heading too"},
		{"name,hp1,hp2,hp3\nA,5,,7\nB,5,6,7", "",
			"row 2, column D (hp3): A has a number for star 3, but none for star 2"},
		{"name,hp,atk\nA,5/6/7,1/2", "", "A has attack for 2 stars, but other stats for 3"},
		{"name,hp\nA,1/2/3/4/5/6", "", "the limit is 5"},
		{"name,star,hp\nA,1,5\nA,2,6\nA,2,7", "", "row 4, column C (hp): it has 7, but row 3, column C has 6"},
		{"name,star,hp\nA,1,5\nA,x,6", "", "row 3, column B (star): expected a star"},
		{"# Units\nname,race\nA,2\n# Races\nid,name\n1,Fen", "",
			`sheet "Units", row 2, column B (race): no race has the id 2`},
		{"name,price\nA,1", "columns: {cost: prise}", `unknown column "prise"; did you mean "price"`},
		{"name,price\nA,1", "columns: {kost: price}", `unknown field "kost"; did you mean "cost"`},
		{"name,price\nA,1", "columns: {tiers: count}", "for tiers: no sheet"},
		{"name,hp\nA,1", "scale: {health: 0}", "must be a number above 0"},
		{"name,hp\nA,1", "decimal: dot", "use one of: point, comma"},
		{"# Units\nname\nA\n# More\nname\nB", "sheet: Unit", `did you mean "Units"`},
	} {
		if _, err := read(t, test.text, test.keys); !fault.IsInput(err) || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%q: got %v, want %q", test.text, err, test.want)
		}
	}
}
