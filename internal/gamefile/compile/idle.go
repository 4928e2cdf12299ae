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
	putOff               bool // It is within a delay, timed repeats or a flight.
	adjusting            bool // Its rule is on dealing or taking.
	adjustable           bool // That rule's blow has not landed yet.
	sustaining           bool // Its rule is on always.
}

func situationOn(trigger mechanics.Trigger) situation {
	switch trigger {
	case mechanics.OnHit, mechanics.OnStruck, mechanics.OnHurt, mechanics.OnAbilityHit, mechanics.OnEnemyHurt:
		return situation{blow: true}
	case mechanics.OnDealing, mechanics.OnTaking:
		return situation{blow: true, adjusting: true, adjustable: true}
	case mechanics.OnAlways:
		return situation{sustaining: true}
	case mechanics.OnKill, mechanics.OnTakedown, mechanics.OnAllyDeath, mechanics.OnEnemyDeath:
		return situation{targetDead: true}
	default:
		return situation{selfDead: trigger == mechanics.OnDeath}
	}
}

// check returns an error for a reading that is always zero in this situation.
func (now situation) check(reading mechanics.Reading) error {
	name := mechanics.ReadingNames[reading]
	switch {
	case reading >= mechanics.ReadAmount && reading <= mechanics.ReadByAttack && !now.blow:
		return fmt.Errorf("%s has a value only on hit, struck, hurt or ability_hit, "+
			"or on enemy_hurt, dealing or taking", name)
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
	gates := []gamefile.Expr{r.Every, r.Chance, r.Limit, r.Cooldown}
	if r.On.Text == mechanics.TriggerNames[mechanics.OnAlways] && slices.ContainsFunc(gates, gamefile.Expr.Given) {
		s.problems.Add(r.Place, "\"on: always\" holds all the time, so it takes no every, chance, limit or cooldown")
	}
}

// checkSettings refuses a setting that the verb would ignore.
func (s *scope) checkSettings(e *gamefile.Effect, v verb) {
	flows := v.op == mechanics.OpDamage || v.op == mechanics.OpHeal
	lasting := []mechanics.Op{mechanics.OpShield, mechanics.OpBuff, mechanics.OpSlow, mechanics.OpMark}
	lasts := slices.Contains(lasting, v.op)
	ends := lasts || v.op == mechanics.OpBlock
	var idle []string
	for _, setting := range []struct {
		name           string
		given, applies bool
	}{
		{"type", e.Type.Given(), v.op == mechanics.OpDamage},
		{"over", e.Over.Given(), flows},
		{"falloff", e.Falloff.Given(), flows},
		{"split", e.Split, flows},
		{"for", e.For.Given(), ends || v.op == mechanics.OpAim},
		{"name", e.Name.Given(), ends && v.op != mechanics.OpMark},
		{"while", e.While.Given(), ends},
		{"until", e.Until.Given(), ends},
		{"against", e.Against.Given(), v.op == mechanics.OpBlock},
		{"stacks", e.Stacks.Given(), lasts},
	} {
		if setting.given && !setting.applies {
			idle = append(idle, setting.name)
		}
	}
	if idle != nil {
		s.problems.Add(e.Place, "%s does not take %s", v.name, strings.Join(idle, " or "))
	}
	goes := []string{mechanics.LandingNames[mechanics.Away], mechanics.LandingNames[mechanics.Through]}
	if e.Cells.Given() && !slices.Contains(goes, e.Leap.Text) {
		s.problems.Add(e.Place, "cells is for \"leap: away\" and \"leap: through\"")
	}
	if e.Over.Given() && e.Times.Given() {
		s.problems.Add(e.Place, "give over or times, not both")
	}
	if e.Every.Given() && !e.Over.Given() && !e.Times.Given() {
		s.problems.Add(e.Place, "every needs times or over")
	}
}

// checkMoment refuses an effect that its rule's trigger cannot carry out.
func (s *scope) checkMoment(e *gamefile.Effect, v verb, out *mechanics.Effect) {
	callers := []mechanics.Op{
		mechanics.OpStrike, mechanics.OpRecast, mechanics.OpSummon, mechanics.OpClone,
		mechanics.OpTransform, mechanics.OpEquip,
	}
	timed := []gamefile.Expr{e.Chance, e.After, e.Times, e.Speed, e.For, e.Stacks, e.While, {Word: e.Until}}
	switch {
	case v.op == mechanics.OpBlow && (!s.now.adjustable || e.To != nil):
		s.problems.Add(e.Place, "blow needs \"on: dealing\" or \"on: taking\", with no delay and no \"to\"")
	case s.now.adjusting && slices.Contains(callers, v.op):
		s.problems.Add(e.Place, "%s cannot happen in the middle of a blow; use \"on: hit\" or \"on: hurt\"", v.name)
	case !out.Sustained:
	case v.op != mechanics.OpBuff && v.op != mechanics.OpSlow:
		s.problems.Add(e.Place,
			"\"on: always\" takes add, boost, multiply and slow; for %s use \"on: interval\"", v.name)
	case slices.ContainsFunc(timed, gamefile.Expr.Given):
		s.problems.Add(e.Place, "an effect of \"on: always\" lasts while it applies, "+
			"so it takes no chance, after, times, speed, for, stacks, while or until")
	case slices.ContainsFunc(out.Modifiers, s.feedsItself):
		s.problems.Add(e.Place, "an effect of \"on: always\" cannot read a stat that it changes, "+
			"or one that another works out from that")
	}
}

// feedsItself notes that an always rule works a stat out from those just read, and
// reports whether the stat then depends on itself.
func (s *scope) feedsItself(m mechanics.Modifier) bool {
	s.sustainedFrom[m.Stat] |= s.statsRead
	from := s.sustainedFrom[m.Stat]
	for range mechanics.StatCount {
		for stat, more := range s.sustainedFrom {
			if from>>stat&1 != 0 {
				from |= more
			}
		}
	}
	return from>>m.Stat&1 != 0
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
	case e.Speed.Given() && to.Who == mechanics.Self:
		s.problems.Add(e.Place, "%s would fly from its owner to its owner; give it a \"to\", or no speed", v.name)
	case v.op == mechanics.OpSummon || v.op == mechanics.OpClone:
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
	if len(out.Amount.Terms) == 0 && out.Amount.Constant > 0 && strings.HasSuffix(v.amount.Text, "%") {
		switch v.op {
		case mechanics.OpBlow:
			s.problems.Add(v.amount.Place, "blow is the new size of the blow; for a share of it, write %s * amount",
				v.amount.Text)
		case mechanics.OpBlock:
			s.problems.Add(v.amount.Place, "block is a count; for a chance to block, use chance on its rule")
		}
	}
	check(e.For, "for", out.Seconds, maxValue)
	check(e.Times, "times", out.Times, maxTimes)
}
