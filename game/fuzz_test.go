package game_test

import (
	"strings"
	"testing"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
)

// fight returns the outcome of one fight. The engine may refuse one whose
// effects never end, which leaves the outcome at zero.
func fight(t testing.TB, g *game.Game, a, b game.Lineup) battle.Outcome {
	t.Helper()
	outcomes, err := battle.NewEngine(g, 1).Judge(t.Context(), battle.Batch{
		Lineups: []game.Lineup{a}, Opponents: []game.Lineup{b}, Matches: []battle.Match{{Seed: 1}},
	})
	if err != nil {
		wantRefusal(t, err, "passed the limit")
		return battle.Outcome{}
	}
	return outcomes[0]
}

// wantSound fails unless the input was refused as bad, or gave a game that
// stands alone, prints lineups that parse back, and can be fought.
func wantSound(t *testing.T, g *game.Game, err error) {
	t.Helper()
	if err != nil {
		if !fault.IsInput(err) {
			t.Fatalf("not reported as bad input: %v", err)
		}
		return
	}
	wantStandsAlone(t, g)
	var low, high game.Lineup
	for i := range g.TeamSize {
		last := len(g.Pieces) - 1 - i
		unit := game.Unit{Piece: game.PieceID(last), Star: uint8(g.Pieces[last].MaxStar)}
		unit.Items[0] = game.ItemID(i + 1)
		if g.Check(game.Lineup{Units: []game.Unit{unit}}) != nil {
			unit.Items[0] = 0
		}
		low.Units, high.Units = append(low.Units, game.Unit{Piece: game.PieceID(i), Star: 1}), append(high.Units, unit)
	}
	for trait := range g.Traits {
		high.Surplus = append(high.Surplus, game.TraitCount{Trait: game.TraitID(trait), Count: 2})
	}
	if text := g.Format(high); g.Format(mustLineup(t, g, text)) != text {
		t.Fatalf("%q does not parse back", text)
	}
	for _, opponent := range []game.Lineup{low, high, {}} {
		if outcome := fight(t, g, high, opponent); outcome.Margin < -1 || outcome.Margin > 1 {
			t.Fatalf("impossible outcome %+v", outcome)
		}
	}
}

// busyGame has every verb on a board with hardly room to move.
const busyGame = `{format: 1, name: Busy, board: {shape: hex, columns: 2, rows: 2},
     combat: {time_limit: 9, armor: {formula: subtract}},
defaults: {health: 900, attack: 20, mana: 20}, rules: &r {on: interval, every: 1, effects: {push: 2, to: others}},
pieces: [{name: A, cost: 1, ability: {effects: [{summon: S, times: 3, do: {hide: 1}}, {leap: behind},
     {pull: yes}, {mark: m, stacks: 2}]},
  rules: {on: hurt, if: marks.m > 0, effects: [{unmark: m}, {damage: amount, over: 2},
     {shield: 9, for: 1}, {strike: yes}]}},
 {name: B, cost: 2, ability: {effects: [{to: {shape: chain}, do: [{slow: 50%}, {confuse: 1}, {taunt: 1}, {mana: -5}]},
     {recast: yes, chance: 20%}]},
  rules: {on: low_health, below: 90%, effects: [{transform: S}, {cleanse: yes}, {refresh: yes},
     {boost: {health: 1}}]}}],
summons: {name: S, rules: [*r, {on: death, effects: [{execute: yes, to: {lowest: target.health}},
     {heal: dealt, to: allies}]}]}}`

func FuzzParse(f *testing.F) {
	for _, source := range []string{readText(f, smallPath), referenceGame(f), busyGame} {
		mustParse(f, source)
		f.Add(source)
	}
	for _, text := range []string{
		`"\x7f\x85\e\0\r\n\b\f"`, `"\ud800"`, `"\xff\U00110000"`, "|\n  two\n  lines", `"a\\"`, `"\u`,
	} {
		f.Add(edited(f, smallPath, "Small", text))
	}
	f.Fuzz(func(t *testing.T, source string) {
		g, err := game.Parse("g.yaml", []byte(source), game.Options{})
		wantSound(t, g, err)
	})
}

func FuzzOverride(f *testing.F) {
	source := []byte(readText(f, smallPath))
	f.Add("piece.Ash Knight.health.2=+10%|trait.Warrior.tiers=1/2")
	f.Add("piece.芦苇女巫.armor==-5|summon.wisp.range=+1/+2/+3|piece.kaisa.cost=9")
	f.Fuzz(func(t *testing.T, overrides string) {
		g, err := game.Parse("g.yaml", source, game.Options{Overrides: strings.Split(overrides, "|")})
		wantSound(t, g, err)
	})
}

func FuzzParseLineup(f *testing.F) {
	both := []*game.Game{mustLoad(f, smallPath), mustLoad(f, holdingsPath)}
	f.Add("Ash Knight*2+Iron Crown@b1, kaisa★3；芦苇女巫、+1 Mage")
	f.Add("Glutton*2@stacks=12@b1, @3 Wishes, +3 Flame")
	f.Add("-")
	f.Fuzz(func(t *testing.T, text string) {
		for _, g := range both {
			l, err := g.ParseLineup(text)
			if err != nil {
				wantRefusal(t, err)
			} else if printed := g.Format(l); g.Format(mustLineup(t, g, printed)) != printed {
				t.Fatalf("%q prints as %q, which does not parse back", text, printed)
			}
		}
	})
}
