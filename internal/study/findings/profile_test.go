package findings

import (
	"fmt"
	"slices"
	"testing"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/stat"
	"github.com/lineuplab/muster/internal/testkit"
)

func profileOf(f *Study, name string) Profile {
	parts := f.Profiles().Parts
	return parts[slices.IndexFunc(parts, func(p Profile) bool { return p.Topic.Name == name })]
}

func TestNoTwoTopicsShareAFragment(t *testing.T) {
	for topic, want := range map[Topic]string{
		{Kind: analysis.Piece, Name: "Ash Knight"}:               "piece-Ash-Knight",
		{Kind: analysis.Trait, Name: "Ash Knight"}:               "trait-Ash-Knight",
		{Kind: analysis.Piece, Name: "Ash-Knight"}:               "piece-Ash_2DKnight",
		{Kind: analysis.Piece, Name: "Ash_2DKnight"}:             "piece-Ash_5F2DKnight",
		{Kind: analysis.Item, Name: `法"#%`}:                      "item-_E6_B3_95_22_23_25",
		ArchetypeTopic(game.Level{Size: 3, Gold: 5}, "2 Elf #2"): "archetype-3-5-2-Elf-_232",
	} {
		if got := topic.Fragment(); got != want {
			t.Errorf("%v: got %s, want %s", topic, got, want)
		}
	}
}

func TestPartnersAreCommonerBesideSomethingThanOverAll(t *testing.T) {
	f := &Study{Game: smallGame()}
	var boards []game.Lineup
	for _, b := range []struct {
		text   string
		copies int
	}{{"Archer+Sword, Scout, Ogre", 10}, {"Grunt, Shaman+Crown, Ogre", 9}, {"Snail, Ogre", 1}} {
		boards = append(boards, slices.Repeat([]game.Lineup{testkit.Must(f.Game.ParseLineup(b.text))}, b.copies)...)
	}
	f.Crowd.Boards = game.EvenMix(boards...)
	for name, want := range map[string]string{
		"Archer": "true [Scout 100/50 Sword 100/50]", // Neither Ogre, which is everywhere, nor its own trait.
		"Scout":  "true [Archer 100/50]",             // The sword is another's.
		"Orc":    "true [Crown 100/45]",
		"Sword":  "true [Archer 100/50 Scout 100/50 Elf 100/50 Archer 100/50]",
		"Snail":  "false []",
	} {
		c, got := profileOf(f, name).Company, []string{}
		for _, other := range slices.Concat(c.Pieces, c.Traits, c.Held) {
			got = append(got, fmt.Sprintf("%s %.0f/%.0f", other.Topic.Name, 100*other.With, 100*other.Overall))
		}
		if fmt.Sprint(c.Known, got) != want {
			t.Errorf("%s: got %v %v, want %s", name, c.Known, got, want)
		}
	}
}

func assessed(part analysis.Part, excess, spread float64) (a analysis.Assessment) {
	a.Part, a.Pairs, a.Excess = part, 100, stat.Measure{Value: excess, Error: spread}
	return a
}

func TestAPieceWaitsForItsCostAndSharesItsChange(t *testing.T) {
	f := &Study{Game: smallGame()}
	cost := analysis.Part{Subject: analysis.Subject{Kind: analysis.Cost, ID: 1}}
	piece := func(name string) analysis.Part { return pieceRuling(f.Game, name, analysis.OK).Part }
	f.Verdicts = analysis.Rule(f.Game, []analysis.Assessment{
		assessed(cost, 0.4, 0.01), assessed(piece("Ogre"), 0.1, 0.01), assessed(piece("Scout"), 0, 0.001),
		assessed(piece("Snail"), 0.03, 0.01), assessed(piece("Grunt"), 0.06, 0.1),
	}, nil, analysis.DefaultBand)
	f.Plan = NewPlan(f, &analysis.Plan{Turns: []analysis.Turn{{Part: cost}}, Taken: []analysis.Part{cost}},
		analysis.Outcome{})
	ogre, whole := profileOf(f, "Ogre"), profileOf(f, "Cost 1")
	if p := ogre.Prospect; !slices.Equal(p.Awaits, []Topic{whole.Topic}) || len(p.Shared) != 1 || p.Repair != nil {
		t.Errorf("the piece's prospect is %+v", p)
	}
	if p := whole.Prospect; !slices.Equal(p.Awaited, []Topic{ogre.Topic}) || p.Repair == nil {
		t.Errorf("the cost's prospect is %+v", p)
	}
	for name, want := range map[string]string{
		"Scout": "Its whole interval is within the band.",
		"Snail": "Its excess is within the band, though its interval reaches outside.",
		"Grunt": "Its excess is outside the band, but chance could explain that.",
	} {
		if got := profileOf(f, name).Why.String(); got != want {
			t.Errorf("%s: %s", name, got)
		}
	}
}

func TestATrendGoesByNameAndNotByPlace(t *testing.T) {
	const other = "format: 1\nname: Small\ndefaults: {health: 1, attack: 1}\npieces: [{name: Ogre, cost: 1}]"
	f, earlier := &Study{Game: smallGame()}, testkit.Must(game.Parse("earlier", []byte(other), game.Options{}))
	f.Rulings = []analysis.Ruling{pieceRuling(f.Game, "Ogre", analysis.OK), pieceRuling(f.Game, "Archer", analysis.OK)}
	f.Past = []Past{{Game: earlier}, {Game: earlier, Rulings: []analysis.Ruling{pieceRuling(earlier, "Ogre", "nerf")}}}
	if got := profileOf(f, "Ogre").Trend; len(got) != 3 || got[0].Found != nil ||
		got[1].Found.Verdict != analysis.Nerf || got[2].Past != nil || got[2].Found.Verdict != analysis.OK {
		t.Errorf("Ogre's trend is %+v", got)
	}
	if got := profileOf(f, "Archer").Trend; got != nil { // It has the id that Ogre had.
		t.Errorf("Archer's trend is %+v", got)
	}
}

func TestCountersAreOnlyThoseThatFightsShow(t *testing.T) {
	row := func(rates ...float64) (row []analysis.WinRate) {
		for _, rate := range rates {
			row = append(row, analysis.WinRate{Rate: rate, Fights: 400})
		}
		return row
	}
	meta := &analysis.Meta{Archetypes: make([]analysis.Archetype, 4), Matchups: [][]analysis.WinRate{
		row(0.5, 0.35, 0.1, 0.49), row(0.65, 0.5, 0.5, 0.5), row(0.9, 0.5, 0.5, 0.5), row(0.51, 0.5, 0.5, 0.5),
	}}
	got := Contender{meta, 0}.Counters()
	if len(got) != 2 || got[0].Winner.Index != 2 || !got[0].Hard || got[1].Rate != 0.65 || got[1].Hard {
		t.Errorf("its counters are %+v", got)
	}
	if got := (Contender{meta, 1}).Victims(); len(got) != 1 || got[0].Loser.Index != 0 {
		t.Errorf("the second beats %+v", got)
	}
}
