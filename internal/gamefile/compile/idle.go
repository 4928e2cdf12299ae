package compile

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/mechanics"
)

// The checks in this file refuse what is well formed but would have no effect
// on any fight, since its author surely meant it to have one.

// situation is what is known, before any fight, of the moment when an effect runs.
type situation struct {
	blow                 bool // A blow triggered it, so there is an amount and a crit.
	damaged, grouped     bool // An earlier effect has set dealt, or hits.
	selfDead, targetDead bool
}

func situationOn(trigger mechanics.Trigger) situation {
	switch trigger {
	case mechanics.OnHit, mechanics.OnStruck, mechanics.OnHurt, mechanics.OnAbilityHit:
		return situation{blow: true}
	case mechanics.OnKill, mechanics.OnAllyDeath, mechanics.OnEnemyDeath:
		return situation{targetDead: true}
	default:
		return situation{selfDead: trigger == mechanics.OnDeath}
	}
}

// check returns an error for a reading that is always zero in this situation.
func (now situation) check(reading mechanics.Reading) error {
	name := mechanics.ReadingNames[reading]
	switch {
	case (reading == mechanics.ReadAmount || reading == mechanics.ReadCrit || reading == mechanics.ReadPhysical) &&
		!now.blow:
		return fmt.Errorf("%s has a value only on hit, struck, hurt or ability_hit", name)
	case reading == mechanics.ReadDealt && !now.damaged:
		return fmt.Errorf("%s needs a damage effect before it, with no delay between them", name)
	case reading == mechanics.ReadHits && !now.grouped:
		return fmt.Errorf("%s needs an effect on a group before it, with no delay between them", name)
	}
	return nil
}

// checkScope refuses keys that mean nothing for the kind of owner.
func (s *scope) checkScope(r *gamefile.Rule, kind ownerKind) {
	if r.Tiers != nil && kind != ofTrait {
		s.problems.Add(r.Place, "only a trait's rule has tiers")
	}
	if r.Holders.Given() && kind < ofTrait {
		s.problems.Add(r.Holders.Place,
			"only a trait's, an augment's or the game's rule has holders; "+
				"use \"on: start\" with effects to reach other units")
	}
	if r.Holders.Text == mechanics.HoldersNames[mechanics.NonMembers] && kind == ofGame {
		s.problems.Add(r.Holders.Place, "every unit is a member of the game's own rules, so nobody would get this one")
	}
	if r.Pieces != nil && kind == ofUnit {
		s.problems.Add(r.Place, "a piece's own rule cannot be limited to pieces")
	}
	if r.Tiers != nil && len(r.Tiers) == 0 || r.Pieces != nil && len(r.Pieces) == 0 {
		s.problems.Add(r.Place, "this rule has an empty list of tiers or pieces; fill it in or leave it out")
	}
}

// checkOnce refuses settings for repeats on a trigger that comes only once.
func (s *scope) checkOnce(r *gamefile.Rule) {
	for _, once := range []mechanics.Trigger{mechanics.OnStart, mechanics.OnDeath, mechanics.OnLowHealth} {
		if r.On.Text == mechanics.TriggerNames[once] && (r.Every.Given() || r.Limit.Given() || r.Cooldown.Given()) {
			s.problems.Add(r.Place, "\"on: %s\" fires once, so it takes no every, limit or cooldown", r.On.Text)
		}
	}
}

// checkSettings refuses a setting that the verb would ignore.
func (s *scope) checkSettings(e *gamefile.Effect, v verb) {
	flows := v.op == mechanics.OpDamage || v.op == mechanics.OpHeal
	lasting := []mechanics.Op{mechanics.OpShield, mechanics.OpBuff, mechanics.OpSlow, mechanics.OpMark}
	lasts := slices.Contains(lasting, v.op)
	var idle []string
	for _, setting := range []struct {
		name           string
		given, applies bool
	}{
		{"type", e.Type.Given(), v.op == mechanics.OpDamage},
		{"over", e.Over.Given(), flows},
		{"falloff", e.Falloff.Given(), flows},
		{"split", e.Split, flows},
		{"for", e.For.Given(), lasts},
		{"stacks", e.Stacks.Given(), lasts},
	} {
		if setting.given && !setting.applies {
			idle = append(idle, setting.name)
		}
	}
	if idle != nil {
		s.problems.Add(e.Place, "%s does not take %s", v.name, strings.Join(idle, " or "))
	}
	if e.Over.Given() && e.Times.Given() {
		s.problems.Add(e.Place, "give over or times, not both")
	}
	if e.Every.Given() && !e.Over.Given() && !e.Times.Given() {
		s.problems.Add(e.Place, "every needs times or over")
	}
}

// checkAim refuses an effect that cannot land, or a setting that its aim ignores.
func (s *scope) checkAim(e *gamefile.Effect, v verb, to *mechanics.Selector) {
	single := !picksGroup(to) || to.Count == 1 && !e.To.Count.Given()
	if single && (e.Falloff.Given() || e.Split) {
		s.problems.Add(e.Place, "falloff and split need a \"to\" that picks several units")
	}
	if e.To != nil && e.To.Around.Given() && picksGroup(to) {
		centred := e.To.Within.Given() || to.Shape == mechanics.Row || to.Pick != mechanics.All
		if to.Shape == mechanics.Chain && !to.AroundTarget {
			s.problems.Add(e.To.Around.Place, "a chain always starts at the target")
		} else if !centred {
			s.problems.Add(e.To.Around.Place, "around needs within, pick, count or \"shape: row\"")
		}
	}
	switch {
	case v.op == mechanics.OpSummon:
	case to.Who == mechanics.Self && s.now.selfDead && v.op != mechanics.OpGroup:
		s.problems.Add(e.Place, "%s would land on the unit that has died; give it a \"to\"", v.name)
	case to.Who == mechanics.Target && s.now.targetDead:
		s.problems.Add(e.Place, "%s would land on the target, which has died; give it another \"to\"", v.name)
	}
}

func picksGroup(to *mechanics.Selector) bool {
	return to.Who > mechanics.Target && to.Who != mechanics.Same
}

// checkAmounts refuses constants that a fight would hold to a range without a word.
func (s *scope) checkAmounts(e *gamefile.Effect, v verb, out *mechanics.Effect) {
	check := func(expr gamefile.Expr, what string, amount mechanics.Amount, high float64) {
		if len(amount.Terms) == 0 {
			s.within(expr.Place, what, mechanics.ToFloat(amount.Constant), 0, high)
		}
	}
	if v.op == mechanics.OpSlow {
		check(v.amount, "slow (write 25% or 0.25)", out.Amount, 1)
	} else if v.op != mechanics.OpMana {
		check(v.amount, v.name, out.Amount, maxValue)
	}
	check(e.For, "for", out.Seconds, maxValue)
	check(e.Times, "times", out.Times, maxTimes)
}
