package games_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/testkit"
)

// sturdy lets every unit live long enough to show its mechanics, and takes the luck out of damage.
var sturdy = []string{"piece.*.health=20000", "piece.*.crit_chance=0"}

func loadTFT(t *testing.T, overrides ...string) *game.Game {
	t.Helper()
	options := game.Options{Data: testkit.Data(t, "tft/roster-12.6.json"), Overrides: overrides}
	return testkit.Must(game.Load("tft-6.5", options))
}

// bout is a replayed fight, in which no two units have one name.
type bout struct{ *battle.Replay }

func fight(g *game.Game, a, b string) bout {
	first, second := testkit.Must(g.ParseLineup(a)), testkit.Must(g.ParseLineup(b))
	return bout{testkit.Must(battle.NewEngine(g, 1).Replay(first, second, 1))}
}

// by returns the events of one kind that the named unit caused, and fails if there are fewer than least.
func (b bout) by(t *testing.T, name string, kind battle.EventKind, least int) (events []battle.Event) {
	t.Helper()
	for _, e := range b.Events {
		if e.Kind == kind && b.Fighters[e.Unit].Name == name {
			events = append(events, e)
		}
	}
	if len(events) < least {
		t.Fatalf("%s has %d events of the kind %q, want %d or more", name, len(events), kind, least)
	}
	return events
}

// victims names the unit on which each event landed.
func (b bout) victims(events []battle.Event) (names []string) {
	for _, e := range events {
		names = append(names, b.Fighters[e.Other].Name)
	}
	return names
}

func between(events []battle.Event, from, to float64) []battle.Event {
	outside := func(e battle.Event) bool { return e.Seconds < from || e.Seconds > to }
	return slices.DeleteFunc(slices.Clone(events), outside)
}

func distinct(names []string) []string { return slices.Compact(slices.Sorted(slices.Values(names))) }

func wantRatio(t *testing.T, what string, got, base, want float64) {
	t.Helper()
	if !(math.Abs(got/base-want) < 0.005) {
		t.Errorf("%s is %g against %g, want %g times as much", what, got, base, want)
	}
}

func TestTFTMarksFewEntriesAsApproximate(t *testing.T) {
	marked := map[string]int{}
	for _, note := range loadTFT(t).Approximated {
		marked[note.Kind]++
	}
	if marked["piece"] > 8 || marked["trait"] > 8 {
		t.Errorf("%d champions and %d traits are approximate, want at most 8 of each", marked["piece"], marked["trait"])
	}
}

func TestTFTHealingCutsDoNotAddUp(t *testing.T) {
	g := loadTFT(t, sturdy...)
	heal := func(enemies string) float64 {
		return between(fight(g, "Warwick", enemies).by(t, "Warwick", battle.EventHeal, 8), 6, 9)[0].Amount
	}
	whole := heal("Zac")
	wantRatio(t, "a heal under one cut", heal("Zac, @Weakspot I"), whole, 0.5)
	wantRatio(t, "a heal under three cuts", heal("Zac+Sunfire Cape, @Weakspot I, @Sunfire Board"), whole, 0.5)
}

func TestTFTJinxLandsAmongHerEnemiesAndAimsAtRandom(t *testing.T) {
	g := loadTFT(t, append(sturdy, "piece.Jinx.start_mana=99", "piece.*.move_speed=0", "piece.Jinx.range=11")...)
	b := fight(g, "Jinx@d1", "Warwick@c1, Talon@d1, Darius@e1")
	if landing := b.by(t, "Jinx", battle.EventMove, 1)[0]; landing.Cell[1] < '7' {
		t.Errorf("she lands on %s, want a cell beside the far row", landing.Cell)
	}
	if hit := distinct(b.victims(b.by(t, "Jinx", battle.EventAttack, 20))); len(hit) != 3 {
		t.Errorf("she attacks %v, want all three", hit)
	}
	if casts := b.by(t, "Jinx", battle.EventCast, 1); len(casts) > 1 {
		t.Errorf("she casts %d times, want once", len(casts))
	}
}

func TestTFTJayceTakesTheFormOfHisRow(t *testing.T) {
	g := loadTFT(t, append(sturdy, "piece.Jayce.armor=60")...)
	melee, ranged := fight(g, "Jayce@d3", "Warwick"), fight(g, "Jayce@d2", "Warwick")
	taken := func(b bout) float64 { return b.by(t, "Warwick", battle.EventAttack, 1)[0].Amount }
	wantRatio(t, "a hit on his melee form", taken(melee), taken(ranged), (100.0+60)/(100+60+40))
	if shot := ranged.by(t, "Jayce", battle.EventAttack, 1)[0]; shot.Seconds > 0.05 {
		t.Errorf("his ranged form first attacks at %g s, want at once", shot.Seconds)
	}
}

func TestTFTChoGathBringsHisStacks(t *testing.T) {
	g := loadTFT(t)
	health := func(stacks string) float64 {
		hit := fight(g, "Cho'Gath@stacks="+stacks, "Caitlyn").by(t, "Caitlyn", battle.EventAttack, 1)[0]
		return hit.Health + hit.Amount
	}
	wantRatio(t, "health with 10 stacks", health("10"), health("0"), 1.2)
	wantRatio(t, "health with more than a first star's 20 stacks", health("50"), health("0"), 1.4)
}

func TestTFTZeriDashesAndAimsAtTheFarthestWhileCharged(t *testing.T) {
	g := loadTFT(t, append(sturdy, "piece.*.move_speed=0")...)
	b := fight(g, "Zeri@d4", "Warwick@d4, Talon@d1")
	cast := b.by(t, "Zeri", battle.EventCast, 1)[0].Seconds
	attacks := b.by(t, "Zeri", battle.EventAttack, 10)
	before, charged := b.victims(between(attacks, 0, cast)), b.victims(between(attacks, cast, cast+5))
	if !slices.Equal(distinct(before), []string{"Warwick"}) || !slices.Equal(distinct(charged), []string{"Talon"}) {
		t.Errorf("she attacks %v, and then %v while charged", before, charged)
	}
	if dash := b.by(t, "Zeri", battle.EventMove, 1)[0]; dash.Seconds < cast {
		t.Errorf("she dashes at %g s, before her cast at %g s", dash.Seconds, cast)
	}
}

func TestTFTBrandStunsWithEverySecondFireball(t *testing.T) {
	b := fight(loadTFT(t, append(sturdy, "piece.Brand.attack_speed=1")...), "Brand", "Warwick")
	casts, stuns := b.by(t, "Brand", battle.EventCast, 5), b.by(t, "Brand", battle.EventStatus, 2)
	for i := range 4 {
		if got := len(between(stuns, casts[i].Seconds, casts[i+1].Seconds)); got != i%2 {
			t.Errorf("fireball %d stuns %d times, want %d", i+1, got, i%2)
		}
	}
}

func TestTFTLucianDashesAndSpreadsHisShots(t *testing.T) {
	g := loadTFT(t, sturdy...)
	for enemies, want := range map[string][]string{
		"Warwick@d4, Talon@a1": {"Talon", "Warwick"},
		"Warwick@d4":           {"Warwick", "Warwick"},
	} {
		b := fight(g, "Lucian@d4", enemies)
		cast := b.by(t, "Lucian", battle.EventCast, 1)[0].Seconds
		shots := b.victims(between(b.by(t, "Lucian", battle.EventDamage, 2), cast, cast+1))
		dashes := between(b.by(t, "Lucian", battle.EventMove, 1), cast, cast)
		if slices.Sort(shots); !slices.Equal(shots, want) || len(dashes) == 0 {
			t.Errorf("against %s he shoots %v after %d moves, want %v after a dash", enemies, shots, len(dashes), want)
		}
	}
}

func TestTFTColossiFillTwoSlots(t *testing.T) {
	var large []string
	for _, piece := range loadTFT(t).Pieces {
		if piece.Slots() == 2 {
			large = append(large, piece.Name)
		}
	}
	if got := strings.Join(large, ", "); got != "Alistar, Cho'Gath, Galio" {
		t.Errorf("%s fill two slots, want the three Colossi", got)
	}
}

func TestTFTAugmentsGoByRowAndCountForTraits(t *testing.T) {
	g := loadTFT(t, append(sturdy, "piece.Warwick.attack=100")...)
	hit := func(lineup string) float64 {
		return fight(g, lineup, "Talon").by(t, "Warwick", battle.EventAttack, 1)[0].Amount
	}
	plain := hit("Warwick")
	wantRatio(t, "an attack from the front", hit("Warwick@d3, @Knife's Edge I"), plain, 1.3)
	wantRatio(t, "an attack from the back", hit("Warwick@d2, @Knife's Edge I"), plain, 1)
	wantRatio(t, "a Striker's attack with a heart", hit("Warwick+Striker Emblem, @Striker Heart"),
		hit("Warwick+Striker Emblem, +1 Striker"), 1)
}
