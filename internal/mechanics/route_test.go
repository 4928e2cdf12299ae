package mechanics

import "testing"

func TestAnEffectTakesAShortRouteOnlyIfNothingBarsIt(t *testing.T) {
	target, area := Selector{Who: Target}, Selector{Who: Enemies, Pick: All}
	second := NewAmount(One, nil)
	byDistance := NewAmount(0, []Term{{Coefficient: One, Factors: []Factor{{Reading: ReadDistance}}}})
	for name, c := range map[string]struct {
		effect Effect
		want   Route
	}{
		"damage":              {Effect{Op: OpDamage, To: target}, DamageTarget},
		"damage with an if":   {Effect{Op: OpDamage, To: target, If: &Condition{}}, ToOne},
		"damage over time":    {Effect{Op: OpDamage, To: target, Over: 20}, ToOne},
		"delayed damage":      {Effect{Op: OpDamage, To: target, Scheduled: true}, PutOff},
		"damage to an area":   {Effect{Op: OpDamage, To: area}, ToArea},
		"split damage":        {Effect{Op: OpDamage, To: area, Split: true}, ToPicks},
		"a stun":              {Effect{Op: OpStatus, To: target, Amount: second}, StatusTarget},
		"a stun by distance":  {Effect{Op: OpStatus, To: target, Amount: byDistance}, ToOne},
		"a slow":              {Effect{Op: OpSlow, To: target}, BuffOne},
		"a heal of its owner": {Effect{Op: OpHeal}, HealSelf},
		"a heal of another":   {Effect{Op: OpHeal, To: target}, ToOne},
	} {
		c.effect.Chance = One
		c.effect.Finish()
		if c.effect.Route != c.want {
			t.Errorf("%s takes route %d, want %d", name, c.effect.Route, c.want)
		}
	}
}
