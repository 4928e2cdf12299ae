package dataset_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/testkit"
)

var dragons = testkit.Must(game.Parse("dragons", testkit.DragonGame, game.Options{}))

func TestAugmentsAndNumbersAreReadFromEveryLayout(t *testing.T) {
	const plain = "Imp, Glutton*2, @Iron Skin, @Flame Heart"
	const stacked = "Imp, Glutton*2@stacks=12, @Iron Skin, @Flame Heart"
	const riotUnits = `[{"character_id":"Imp","tier":1},{"character_id":"Glutton","tier":2}]`
	for name, c := range map[string]struct{ content, want string }{
		"Riot's JSON": {match("m", `{"placement":1,"augments":["S1_Augment_FlameTrait","Lost","S1_Augment_Armor"],`+
			`"units":`+riotUnits+`,"traits":[{"name":"Flame","num_units":2}]}`), plain},
		"Riot's fields": {"match_id,placement,augments_0,augments_1,augments_2," +
			"units_0_character_id,units_1_character_id,units_1_tier\n" +
			"m,1,S1_Augment_Armor,Lost,S1_Augment_FlameTrait,Imp,Glutton,2\n", plain},
		"Riot's objects": {"match_id\tplacement\taugments\tunits\nm\t1\t['Iron Skin', 'Lost', 'Flame Heart']\t" +
			strings.ReplaceAll(riotUnits, `"`, "'") + "\n", plain},
		"text": {"match,lineup\nm,\"@Iron Skin, Glutton*2@stacks=12, Imp, @Lost, @Flame Heart\"\n", stacked},
		"a column": {"match,lineup,Augments,Glutton stacks,traits\n" +
			"m,\"Imp, Glutton*2\",Iron Skin | Lost | Flame Heart,12,2 Flame\n", stacked},
		"slots": {"match,unit1,stacks1,unit2,stacks2,augment 1,augment 2,augment 3\n" +
			"m,Imp,0,Glutton*2,12.0,Iron Skin,Flame Heart,Lost\n", stacked},
		"unit rows": {"match,player,unit,star,stacks,augments\nm,p,Imp,1,,Iron Skin;Flame Heart;Lost\n" +
			"m,p,Glutton,2,12,Iron Skin;Flame Heart;Lost\n", stacked},
		"objects": {"match\tlineup\taugments\nm\t[{'name': 'Imp'}, {'name': 'Glutton', 'star': 2, 'stacks': 12}]\t" +
			"Iron Skin/Flame Heart/Lost\n", stacked},
	} {
		t.Run(name, func(t *testing.T) {
			path := testkit.WriteFile(t, "matches", []byte(c.content))
			h, err := dataset.ReadHistory(t.Context(), dragons, path, dataset.HistoryOptions{})
			if err != nil {
				t.Fatal(err)
			}
			var stored bytes.Buffer
			testkit.Must(0, h.Write(&stored, dragons))
			h = testkit.Must(dataset.ParseHistory(stored.Bytes(), dragons))
			if got := dragons.Format(h.Boards[0].Lineup); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
			want := `Augments dropped because the game lacks them: 1 ("Lost").`
			if !slices.Equal(h.Notes, []string{want}) {
				t.Errorf("the notes are %q", h.Notes)
			}
		})
	}
}

func TestABadNumberInAColumnIsRefusedAtItsCell(t *testing.T) {
	for _, cell := range []string{`"many"`, `"1,000"`, `"1.000"`, `"60001"`} {
		path := testkit.WriteFile(t, "m.csv", []byte("match,lineup,stacks\nm,\"Imp, Glutton\","+cell+"\n"))
		_, err := dataset.ReadHistory(t.Context(), dragons, path, dataset.HistoryOptions{})
		if err == nil || !strings.Contains(err.Error(), "row 2, column C") || !strings.Contains(err.Error(), cell) {
			t.Errorf("%s gives %v", cell, err)
		}
	}
}

func TestWithoutAugmentsOrItemsKeepsTheRest(t *testing.T) {
	l := testkit.Must(dragons.ParseLineup("Glutton+Sword@stacks=3, +1 Flame, @Iron Skin, @Flame Heart"))
	for want, got := range map[string]game.Lineup{
		"Glutton+Sword, +2 Flame":                              dataset.WithoutAugments(dragons, l),
		"Glutton@stacks=3, +1 Flame, @Iron Skin, @Flame Heart": dataset.WithoutItems(dragons, l),
	} {
		if dragons.Format(got) != want {
			t.Errorf("got %s, want %s", dragons.Format(got), want)
		}
	}
}

func TestSamplesKeepToTheSlotsOfATeam(t *testing.T) {
	parents := []game.Lineup{testkit.Must(dragons.ParseLineup("Imp, Page, Hound, Knight, Glutton@stacks=3"))}
	sampler, full := dataset.NewSampler(dragons, nil, parents), 0
	for seed := range uint64(3000) {
		l := sampler.Sample(seed).Lineup
		if dragons.Check(l) != nil || dragons.Size(l) > dragons.TeamSize || len(l.Units) == 0 {
			t.Fatalf("seed %d gives %v", seed, l)
		}
		if dragons.Size(l) == dragons.TeamSize && len(l.Units) < dragons.TeamSize {
			full++
		}
	}
	if full < 300 {
		t.Errorf("only %d full teams have a large piece", full)
	}
	for level := 1; level <= dragons.TeamSize; level++ {
		for _, row := range sampler.AtLevel(level, nil).Pool(100, 1) {
			if dragons.Size(row.Lineup) != level {
				t.Fatalf("%s is in the pool of level %d", dragons.Format(row.Lineup), level)
			}
		}
	}
}
