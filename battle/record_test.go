package battle_test

import (
	"cmp"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/mechanics"
	"github.com/lineuplab/muster/internal/testkit"
	"github.com/lineuplab/muster/internal/testkit/randomgame"
)

// summed works a fight's record out from its log, as a reader of the log would.
func summed(replay *battle.Replay, timeLimit float64) (units []battle.UnitRecord) {
	owner := make([]int, len(replay.Fighters))
	for i, fighter := range replay.Fighters {
		if !fighter.Summoned {
			owner[i] = i
			units = append(units, battle.UnitRecord{SecondsAlive: float64(replay.Outcome.Seconds)})
		}
	}
	// suffering returns a record that is thrown away for a summon.
	suffering := func(fighter int) *battle.UnitRecord {
		if fighter >= len(units) {
			return new(battle.UnitRecord)
		}
		return &units[fighter]
	}
	for _, e := range replay.Events {
		doer, hostile := &units[owner[e.Unit]], replay.Fighters[e.Unit].Team != replay.Fighters[e.Other].Team
		switch e.Kind {
		case battle.EventSummon:
			owner[e.Other] = owner[e.Unit]
		case battle.EventAttack, battle.EventDamage:
			suffering(e.Other).Taken += e.Amount
			if hostile {
				doer.Damage += e.Amount
				byType := []*float64{&doer.Physical, &doer.Magic, &doer.True}
				*byType[slices.Index(mechanics.DamageTypeNames, e.Detail)] += e.Amount
			}
		case battle.EventHeal:
			doer.Healing += e.Amount
		case battle.EventShield:
			doer.Shielding += e.Amount
		case battle.EventStatus:
			if hostile && slices.Index(mechanics.StatusNames, e.Detail) <= int(mechanics.Confuse) {
				lasts := cmp.Or(e.Lasts, timeLimit-e.Seconds)
				doer.Control += lasts
				suffering(e.Other).Controlled += lasts
			}
		case battle.EventCast:
			caster := suffering(e.Unit)
			if caster.Casts == 0 {
				caster.FirstCast = e.Seconds
			}
			caster.Casts++
		case battle.EventDeath:
			suffering(e.Unit).SecondsAlive = e.Seconds
		}
	}
	return units
}

func figures(u battle.UnitRecord) []float64 {
	return []float64{
		u.Damage, u.Physical, u.Magic, u.True, u.Healing, u.Shielding, u.Control,
		u.Taken, u.Controlled, u.Casts, u.FirstCast, u.SecondsAlive,
	}
}

func TestRecordsEqualWhatReplaysAddUpToAndChangeNoOutcome(t *testing.T) {
	all := []*game.Game{testkit.Must(game.Load("emberwild", game.Options{}))}
	for seed := range uint64(testkit.Trials(30, 500)) {
		all = append(all, testkit.Must(game.Parse("random.yaml", []byte(randomgame.Source(seed)), game.Options{})))
	}
	totals := make([]float64, len(figures(battle.UnitRecord{})))
	for number, g := range all {
		r := testGame{g, battle.NewEngine(g, 2)}
		batch := r.randomBatch(8)
		plain, err := r.engine.Judge(t.Context(), batch)
		if err != nil {
			continue // The game is endless.
		}
		batch.Records = make([]battle.Record, len(batch.Matches))
		if observed := testkit.Must(r.engine.Judge(t.Context(), batch)); !slices.Equal(observed, plain) {
			t.Fatalf("game %d: observing changed an outcome", number)
		}
		for i, m := range batch.Matches {
			replay := testkit.Must(r.engine.Replay(batch.Lineups[m.Lineup], batch.Opponents[m.Opponent], m.Seed))
			want := summed(replay, float64(g.Tables.Combat.TimeLimit)/mechanics.StepsPerSecond)
			for at, unit := range slices.Concat(batch.Records[i][0], batch.Records[i][1]) {
				if got := figures(unit); !floats.EqualApprox(got, figures(want[at]), 1e-5) {
					t.Fatalf("game %d, fight %d, unit %d:\n got %v\nwant %v", number, i, at, got, figures(want[at]))
				}
				if casts := replay.Fighters[at].Casts; float64(casts) != unit.Casts {
					t.Fatalf("game %d, fight %d, unit %d: %d casts, want %v", number, i, at, casts, unit.Casts)
				}
				floats.Add(totals, figures(unit))
			}
		}
	}
	if slices.Contains(totals, 0) {
		t.Errorf("some figure was never tried: %v", totals)
	}
}
