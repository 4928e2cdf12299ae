package compile

import (
	"errors"

	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/mechanics"
	"github.com/lineuplab/muster/internal/names"
)

func (c *compiler) defense(d gamefile.Defense) mechanics.Defense {
	if d.Scale != nil && d.Formula.Text == mechanics.FormulaNames[mechanics.Subtract] {
		c.problems.Add(d.Place, "the formula subtract has no scale")
	}
	if d.Share.Given() {
		if d.Formula.Given() || d.Scale != nil {
			c.problems.Add(d.Place, "share takes the place of formula and scale")
		}
		return mechanics.Defense{Curve: c.curve(d.Share)}
	}
	return mechanics.Defense{
		Formula: mechanics.Formula(c.choose(d.Formula, "formula", mechanics.FormulaNames)),
		Scale:   c.number(d.Place, "scale", d.Scale, 100, 0.01, maxValue),
	}
}

// curve compiles a defence formula that is written out.
func (c *compiler) curve(expr gamefile.Expr) *mechanics.Curve {
	const trialDamage = 100 * mechanics.One
	curve, s := new(mechanics.Curve), c.newScope(new(gamefile.Owner), 1, 1)
	p := parser{variable: s.variable}
	p.reading = func(name string) (mechanics.Factor, error) {
		switch name {
		case "defense":
			return mechanics.Factor{Reading: mechanics.ReadDefense}, nil
		case "damage":
			curve.ReadsDamage = true
			return mechanics.Factor{Reading: mechanics.ReadAmount}, nil
		}
		return mechanics.Factor{}, names.Unknown("value", name, []string{"defense", "damage"})
	}
	p.call = func(fn mechanics.Function, a, b polynomial) mechanics.Factor {
		if fn == mechanics.Uniform {
			p.fail(errors.New("a defence cannot be random"))
		}
		curve.Calls = append(curve.Calls, mechanics.Call{Function: fn, A: s.fix(expr, a), B: s.fix(expr, b)})
		return mechanics.Factor{Reading: mechanics.ReadCall, Index: int32(len(curve.Calls) - 1)}
	}
	share, err := p.parse(expr.Text, (*parser).sum)
	curve.Amount = s.fix(expr, share)
	if err != nil {
		c.problems.Add(expr.Place, "in %.80q: %v", expr.Text, err)
	} else if curve.Share(0, trialDamage) == 0 {
		c.problems.Add(expr.Place,
			"%.80q lets nothing past a defense of 0; write the share that gets through", expr.Text)
	}
	return curve
}
