package expect

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"testing"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/rng"
	"github.com/lineuplab/muster/internal/testkit"
)

var small = testkit.Must(game.Parse("small", testkit.SmallGame, game.Options{}))

// coin is a judge whose first side wins a share of its fights, and which tells nothing else.
type coin float64

func (c coin) Judge(_ context.Context, batch battle.Batch) (outcomes []battle.Outcome, _ error) {
	for _, m := range batch.Matches {
		r, result := rng.New(m.Seed), battle.Loss
		if r.Float64() < float64(c) {
			result = battle.Win
		}
		outcomes = append(outcomes, battle.Outcome{Result: result})
	}
	return outcomes, nil
}

func settle(t *testing.T, judge battle.Judge, text string, seed uint64, budget int) ([]*Expectation, error) {
	t.Helper()
	all := testkit.Must(File{"intent.yaml", text}.For(small))
	return all, Settle(t.Context(), small, judge, all, seed, budget)
}

const duel = "expect: [{lineup: Ogre, against: Grunt, wins: 55%..70%}]"

func TestAClearCaseStopsEarlyAndACloseOneAtTheBudget(t *testing.T) {
	for _, c := range []struct {
		rate            coin
		passed, settled bool
		most            int
	}{{0.62, true, true, 3200}, {0.3, false, true, 200}, {0.9, false, true, 200}, {0.552, true, false, 20_000}} {
		x := testkit.Must(settle(t, c.rate, duel, 1, 20_000))[0]
		if x.Passed() != c.passed && c.settled || x.settled() != c.settled || x.Fights > c.most {
			t.Errorf("at %v: %d fights gave %+v", c.rate, x.Fights, x.Checks[0].Estimate)
		}
	}
}

// At the very end of the range, any settled answer is a wrong one.
func TestLookingAgainAndAgainSeldomSettlesByLuck(t *testing.T) {
	const runs = 200
	wrong := 0
	for seed := range uint64(runs) {
		if testkit.Must(settle(t, coin(0.55), duel, seed, 6400))[0].settled() {
			wrong++
		}
	}
	if wrong > runs/20 {
		t.Errorf("%d of %d were settled", wrong, runs)
	}
}

func TestFiguresOfAPieceComeFromItsOwnUnit(t *testing.T) {
	all := testkit.Must(settle(t, battle.NewEngine(small, 0), `expect:
- {lineup: 'Shaman, Ogre*3', against: 'Snail', piece: Shaman, casts_in: ..5%, first_cast: ..60}
- {lineup: 'Shaman*3', against: 'Ogre*2', piece: Shaman, casts_in: 95%.., first_cast: 4..4.1, damage_share: 99%..}
- {level: 3, piece: Snail, damage_share: ..10%, seconds: 2..30, timed_out: ..2%}`, 1, 0))
	if c := all[0].Checks; !c[0].Passed() || c[1].Passed() || c[1].Samples() != 0 {
		t.Errorf("a Shaman that never casts has %+v and %+v", c[0], c[1])
	}
	for _, check := range slices.Concat(all[1].Checks[:1], all[1].Checks[2:], all[2].Checks) {
		if !check.Passed() {
			t.Errorf("%s is %+v", check.Name, check.Estimate)
		}
	}
	if first := all[1].Checks[1].Value; first < 3 || first > 4.1 { // Four attacks, of which the first is at once.
		t.Errorf("it first casts at %v", first)
	}
}

func TestWhatAJudgeDoesNotTellIsNotPassed(t *testing.T) {
	for _, text := range []string{"{level: 2, piece: Shaman, casts_in: ..50%}", "{level: 2, seconds: ..30}"} {
		if _, err := settle(t, coin(0.5), "expect: ["+text+"]", 1, 0); !fault.IsInput(err) {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestEveryMistakeOfAFileIsNamedWithItsLine(t *testing.T) {
	mistakes := [][2]string{
		{"{lineup: Ogr, against: Grunt, wins: 50%..}", `"Ogre"`},
		{"{lineup: Ogre, wins: 50%..}", "say which fights"},
		{"{level: 9, seconds: 1..2}", "from 1 to 4"},
		{"{level: 2}", "expects nothing"},
		{"{level: 2, wins: 55..70}", "is a share"},
		{"{level: 2, wins: 55%}", "write a range"},
		{"{level: 2, seconds: 30..10}", "backwards"},
		{"{level: 2, seconds: a..10}", "not a number"},
		{"{level: 2, casts_in: 80%..}", "name it with piece"},
		{"{level: 2, lineup: Ogre, piece: Snail, casts_in: 80%..}", "not in the lineup"},
		{"{level: 2, second: 1..2, wins: ..50%}", `"seconds"`},
	}
	text := "expect:\n"
	for _, m := range mistakes {
		text += "- " + m[0] + "\n"
	}
	_, err := File{"intent.yaml", text}.For(small)
	for i, m := range mistakes {
		pattern := fmt.Sprintf(`intent.yaml:%d:.*%s`, i+2, regexp.QuoteMeta(m[1]))
		if !fault.IsInput(err) || !regexp.MustCompile(pattern).MatchString(err.Error()) {
			t.Errorf("no %s in\n%v", pattern, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(duel))
	f.Add([]byte("format: 1\nexpect:\n- {name: x, level: 2, piece: Shaman, casts_in: 10..90%, first_cast: ..9}"))
	f.Fuzz(func(t *testing.T, text []byte) {
		all, err := File{"intent.yaml", string(text)}.For(small)
		if err == nil {
			err = Settle(t.Context(), small, battle.NewEngine(small, 1), all, 1, 30*len(all))
		}
		if err != nil && !fault.IsInput(err) {
			t.Error(err)
		}
	})
}
