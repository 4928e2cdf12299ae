package battle_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/mechanics"
	"github.com/lineuplab/muster/internal/testkit"
	"github.com/lineuplab/muster/internal/testkit/randomgame"
)

func TestRandomGamesKeepTheRules(t *testing.T) {
	const fightsEach = 4
	games, endless, unfired := testkit.Trials(60, 2000), 0, slices.Clone(mechanics.TriggerNames)
	for seed := range uint64(games) {
		source := randomgame.Source(seed)
		g := testkit.Must(game.Parse("random.yaml", []byte(source), game.Options{}))
		r := testGame{g, battle.NewEngine(g, 1)}
		batch := r.randomBatch(fightsEach)
		for i := range fightsEach { // Against opponents with none: no augment, G, H, and both.
			batch.Lineups[i].Augments = [][]game.AugmentID{nil, {0}, {1}, {1, 0}}[i%4]
		}
		outcomes, err := r.engine.Judge(t.Context(), batch)
		if err != nil && strings.Contains(err.Error(), "passed the limit") {
			endless++
			continue
		} else if err != nil {
			t.Fatalf("%v\n%s", err, source)
		}
		for i, match := range batch.Matches {
			a, b := batch.Lineups[match.Lineup], batch.Opponents[match.Opponent]
			// An engine that has fought nothing shows whether one fight leaves anything to the next.
			replay := testkit.Must(battle.NewEngine(g, 1).Replay(a, b, match.Seed))
			if replay.Outcome != outcomes[i] {
				t.Errorf("Replay gives %+v, and Judge %+v", replay.Outcome, outcomes[i])
			}
			checkReplay(t, replay)
			if t.Failed() {
				t.Fatalf("in %q against %q with seed %d, in game %d:\n%s",
					r.Format(a), r.Format(b), match.Seed, seed, source)
			}
			for _, event := range eventsOf(replay, battle.EventBuff) {
				unfired = slices.DeleteFunc(unfired, func(trigger string) bool {
					return event.Detail == "the mark "+trigger || trigger == "always" && event.Detail == "+7 start_mana"
				})
			}
		}
	}
	t.Logf("%d games, of which the engine refused %d as endless", games, endless)
	if len(unfired) > 0 || endless > games/4 {
		t.Errorf("too many are endless, or these triggers never fired: %q", unfired)
	}
}
