package battle_test

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
)

func TestReplayAgreesWithJudgeAndKeepsTheRules(t *testing.T) {
	eachBundledGame(t, func(t *testing.T, r testGame) {
		batch := r.randomBatch(120)
		for i, want := range r.judge(t, batch) {
			match := batch.Matches[i]
			a, b := batch.Lineups[match.Lineup], batch.Opponents[match.Opponent]
			replay := r.replay(t, a, b, match.Seed)
			if replay.Outcome != want {
				t.Errorf("Replay gives %+v, and Judge %+v", replay.Outcome, want)
			}
			checkReplay(t, replay)
			if t.Failed() {
				t.Fatalf("in %q against %q with seed %d", r.Format(a), r.Format(b), match.Seed)
			}
		}
	})
}

func TestUnitOrderChangesNothing(t *testing.T) {
	eachBundledGame(t, func(t *testing.T, r testGame) {
		lineups, random := r.randomLineups(3, 40, r.TeamSize), rng.New(4)
		shuffled := func(l game.Lineup) game.Lineup {
			l = l.Clone()
			for i := range l.Units {
				j := random.IntN(i + 1)
				l.Units[i], l.Units[j] = l.Units[j], l.Units[i]
			}
			return l
		}
		for pair := range slices.Chunk(lineups, 2) {
			a, b := shuffled(pair[0]), shuffled(pair[1])
			given := a.Clone()
			if !reflect.DeepEqual(r.replay(t, a, b, 5), r.replay(t, pair[0], pair[1], 5)) {
				t.Fatalf("order matters in %q against %q", r.Format(a), r.Format(b))
			}
			if !slices.Equal(a.Units, given.Units) {
				t.Fatal("the engine reordered its caller's lineup")
			}
		}
	})
}

// checkReplay checks what must hold in every fight.
func checkReplay(t *testing.T, replay *battle.Replay) {
	t.Helper()
	checkCells(t, replay)
	checkHealth(t, replay)
	checkOutcome(t, replay)
}

// checkCells follows every unit from its entrance to its death.
func checkCells(t *testing.T, replay *battle.Replay) {
	t.Helper()
	cells := map[int]string{}
	put := func(unit int, cell string) {
		for other, taken := range cells {
			if taken == cell && other != unit {
				t.Errorf("fighters %d and %d are both on %s", unit, other, cell)
			}
		}
		cells[unit] = cell
	}
	for unit, fighter := range replay.Fighters {
		if !fighter.Summoned {
			put(unit, fighter.Cell)
		}
	}
	for _, e := range replay.Events {
		from, standing := cells[e.Unit]
		switch e.Kind {
		case battle.EventSummon:
			put(e.Other, e.Cell)
		case battle.EventMove:
			if !standing || e.Detail == "" && !touches(from, e.Cell) {
				t.Errorf("a unit on %q cannot make the move %+v", from, e)
			}
			put(e.Unit, e.Cell)
		case battle.EventDeath:
			if !standing {
				t.Errorf("a second death: %+v", e)
			}
			delete(cells, e.Unit)
		}
	}
	for unit, fighter := range replay.Fighters {
		if _, standing := cells[unit]; standing != (fighter.HealthLeft > 0) {
			t.Errorf("standing is %v at the end for %+v", standing, fighter)
		}
	}
}

func touches(a, b string) bool {
	columns, rows := int(a[0])-int(b[0]), int(a[1])-int(b[1])
	return max(columns, -columns, rows, -rows) == 1
}

// checkHealth balances each unit's books.
func checkHealth(t *testing.T, replay *battle.Replay) {
	t.Helper()
	rounding := 1e-6 + 1e-8*float64(len(replay.Events)) // A float64 of 1e8 is good to about 1e-8.
	n := len(replay.Fighters)
	healed, shielded, resized, fallen := make([]float64, n), make([]float64, n), make([]bool, n), make([]bool, n)
	for _, e := range replay.Events {
		switch e.Kind {
		case battle.EventHeal:
			healed[e.Other] += e.Amount
		case battle.EventShield:
			shielded[e.Other] += e.Amount
		}
		// Full health is known only until something changes it.
		resized[e.Other] = resized[e.Other] || e.Kind == battle.EventTransform || e.Kind == battle.EventEquip ||
			e.Kind == battle.EventBuff && strings.Contains(e.Detail, " health")
		if e.Health < 0 || e.Health > 0 && fallen[e.Other] ||
			e.Health > replay.Fighters[e.Other].Health && !resized[e.Other] {
			t.Errorf("health is out of bounds in %+v", e)
		}
		if e.Amount < 0 && e.Kind != battle.EventMana {
			t.Errorf("a negative amount in %+v", e)
		}
		fallen[e.Other] = e.Health == 0
	}
	dealt, taken := friendlyFire(replay), 0.0
	for unit, f := range replay.Fighters {
		dealt, taken = dealt+f.DamageDealt, taken+f.DamageTaken
		absorbed := f.DamageTaken - (f.Health + healed[unit] - f.HealthLeft)
		if !resized[unit] && (absorbed < -rounding || absorbed > shielded[unit]+rounding) {
			t.Errorf("%+v, healed by %v and shielded by %v, does not add up", f, healed[unit], shielded[unit])
		}
	}
	if math.Abs(dealt-taken) > rounding {
		t.Errorf("%v damage was dealt, but %v taken", dealt, taken)
	}
}

func friendlyFire(replay *battle.Replay) (sum float64) {
	for _, e := range slices.Concat(eventsOf(replay, battle.EventAttack), eventsOf(replay, battle.EventDamage)) {
		if replay.Fighters[e.Unit].Team == replay.Fighters[e.Other].Team {
			sum += e.Amount
		}
	}
	return sum
}

func checkOutcome(t *testing.T, replay *battle.Replay) {
	t.Helper()
	stands, o := map[string]int{}, replay.Outcome
	for _, fighter := range replay.Fighters {
		if fighter.HealthLeft > 0 {
			stands[fighter.Team] = 1
		}
	}
	if o.TimedOut != (len(stands) == 2) || !o.TimedOut && int(o.Result) != stands["A"]-stands["B"] {
		t.Errorf("%+v, with these teams standing: %v", o, stands)
	}
	if o.Margin < -1 || o.Margin > 1 || o.Margin*float32(o.Result) < 0 {
		t.Errorf("the margin does not fit the result in %+v", o)
	}
	previous := 0.0
	for _, e := range replay.Events {
		if e.Seconds < previous || float32(e.Seconds) > o.Seconds {
			t.Errorf("%+v is out of order in a fight of %v s", e, o.Seconds)
		}
		previous = e.Seconds
	}
}
