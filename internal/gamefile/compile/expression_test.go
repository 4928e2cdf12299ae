package compile

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/mechanics"
)

// secondStar returns a scope in which $a is 20 and ${b c} and $伤害 are 3.
func secondStar() *scope {
	owner := new(gamefile.Owner)
	for name, values := range map[string][]float64{"a": {10, 20, 40}, "b c": {3}, "伤害": {3}} {
		owner.Vars = append(owner.Vars, gamefile.Entry[gamefile.Numbers]{
			Key: gamefile.Word{Text: name}, Value: gamefile.Numbers{Values: values},
		})
	}
	c := &compiler{problems: new(fault.List), markKeys: map[string]int32{}}
	c.Tables = new(mechanics.Tables)
	return c.newScope(owner, 2, 2)
}

func expr(text string) gamefile.Expr { return gamefile.Expr{Word: gamefile.Word{Text: text}} }

func TestConstants(t *testing.T) {
	for text, want := range map[string]float64{
		"2 + 3 * 4": 14, "(2 + 3) * 4": 20, "10 - 3 - 2": 5, "24 / 4 / 2": 3, "2 * -3": -6, "1 - -1": 2, "-(1 + 2)": -3,
		"35%": 0.35, "$a%": 0.2, "(1 + $a)% * 100": 21, "1e3 + .5": 1000.5, "1/3": 0.3333, "${b c}*$伤害": 9,
		"min(3, $a, 2)": 2, "max(-1, -2)": -1, "abs(-2)": 2, "floor(-1.5)": -2, "floor(0.29 * 100)": 29,
		"power - power": 0, "0 * attack + 1": 1, "0.1 + 0.2 - 0.3": 0,
	} {
		s := secondStar()
		if got := s.constant(expr(text), "it"); got != want || s.problems.Len() > 0 {
			t.Errorf("%s = %v (%v), want %v", text, got, s.problems.Err(), want)
		}
	}
}

func TestExpressionsAreMultipliedOut(t *testing.T) {
	power := mechanics.Factor{Reading: mechanics.ReadStat, Index: int32(mechanics.Power)}
	full := mechanics.Factor{Reading: mechanics.ReadStat, Index: int32(mechanics.Health), OfTarget: true}
	left := mechanics.Factor{Reading: mechanics.ReadHealth}
	want := mechanics.Amount{Constant: -50_000, Terms: []mechanics.Term{
		{Coefficient: 210_000, Factors: []mechanics.Factor{power}},
		{Coefficient: 1000, Factors: []mechanics.Factor{power, full}},
		{Coefficient: 2500, Factors: []mechanics.Factor{left}},
	}}
	got := secondStar().amount(expr("power * ($a + 10% * target.max_health) + power + health / 4 - 5"))
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestComparisons(t *testing.T) {
	for operator, want := range map[string][3]bool{
		"<": {true, false, false}, "<=": {true, true, false}, "=": {false, true, false}, "==": {false, true, false},
		"!=": {true, false, true}, ">=": {false, true, true}, ">": {false, false, true},
	} {
		c := secondStar().condition(expr("time > 1 and $a" + operator + "3 + 4"))
		got := [3]bool{c.Below, c.Equal, c.Above}
		if got != want || c.Difference.Constant != 13*mechanics.One || c.And == nil {
			t.Errorf("%s compiles to %+v", operator, c)
		}
	}
}

func TestBadExpressions(t *testing.T) {
	for text, cause := range map[string]string{
		"1 +": "ends where a value should follow", "(1": "not closed", "1)": `unexpected ")"`,
		"2 power": `unexpected "power"`,
		"1,5":     `unexpected ","`, "1.2.3": `found "1.2.3"`, "2 ** 3": `found "*"`, "$": "unknown variable",
		"1 < 2": `unexpected "<"`,
		"1 / 0": "other than zero", "1 / ($a - 20)": "other than zero",
		"min(1)": "two values or more", "abs(1, 2)": "one value", "random(1, 2, 3)": "two values",
		"sqrt(4)": "unknown function", "max(1": "in quotes", "allies.Bard": "unknown trait",
		"1e308 * 1e308": "outside the limits", "1e308 * 10 * 0": "outside the limits", "stars.Bard": "unknown trait",

		"power * power * power * power * power":       "16 terms of 4 values",
		strings.Repeat("(power+star+time)*", 3) + "1": "16 terms of 4 values",
		strings.Repeat("(", 401):                      "limit of 400",
	} {
		s := secondStar()
		s.amount(expr(text))
		if !strings.Contains(fmt.Sprint(s.problems.Err()), cause) {
			t.Errorf("%.40s: got %v, want %q", text, s.problems.Err(), cause)
		}
	}
	for _, text := range []string{
		"health", "1 < 2 < 3", "time > 1 or", "time > 1 and", "time > 1 and  and time > 2",
		strings.Repeat("time > 1 and ", 40) + "time > 2",
	} {
		s := secondStar()
		s.condition(expr(text))
		if s.problems.Len() != 1 {
			t.Errorf("condition %q: got %v, want one error", text, s.problems.Err())
		}
	}
}
