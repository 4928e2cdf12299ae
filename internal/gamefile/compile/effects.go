package compile

import (
	"slices"

	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/mechanics"
)

// verb is a key that says what an effect does.
type verb struct {
	name    string
	given   bool
	op      mechanics.Op
	amount  gamefile.Expr
	hostile bool // Without "to", it lands on the target rather than on self.
}

// verbs returns the verbs that e has. A valid effect has one.
func verbs(e *gamefile.Effect) []verb {
	sized := func(name string, op mechanics.Op, amount gamefile.Expr, hostile bool) verb {
		return verb{name, amount.Given(), op, amount, hostile}
	}
	plain := func(name string, op mechanics.Op, given, hostile bool) verb {
		return verb{name: name, given: given, op: op, hostile: hostile}
	}
	all := []verb{
		sized("damage", mechanics.OpDamage, e.Damage, true),
		sized("heal", mechanics.OpHeal, e.Heal, false),
		sized("shield", mechanics.OpShield, e.Shield, false),
		sized("mana", mechanics.OpMana, e.Mana, false),
		sized("slow", mechanics.OpSlow, e.Slow, true),
		sized("push", mechanics.OpPush, e.Push, true),
		plain("add or boost", mechanics.OpBuff, len(e.Add)+len(e.Boost)+len(e.Multiply) > 0, false),
		plain("cleanse", mechanics.OpCleanse, e.Cleanse, false),
		plain("mark", mechanics.OpMark, e.Mark.Given(), false),
		plain("unmark", mechanics.OpUnmark, e.Unmark.Given(), false),
		plain("leap", mechanics.OpLeap, e.Leap.Given(), true),
		plain("pull", mechanics.OpPull, e.Pull, true),
		plain("summon", mechanics.OpSummon, e.Summon.Given(), false),
		plain("transform", mechanics.OpTransform, e.Transform.Given(), false),
		plain("strike", mechanics.OpStrike, e.Strike, true),
		plain("recast", mechanics.OpRecast, e.Recast, true),
		plain("refresh", mechanics.OpRefresh, e.Refresh, false),
		plain("execute", mechanics.OpExecute, e.Execute, true),
		plain("do", mechanics.OpGroup, len(e.Do) > 0 && !e.Summon.Given() && !e.Clone, true),
		plain("throw", mechanics.OpThrow, e.Throw != nil, true),
		plain("aim", mechanics.OpAim, e.Aim != nil, false),
		sized("blow", mechanics.OpBlow, e.Blow, false),
		sized("block", mechanics.OpBlock, e.Block, false),
		sized("shatter", mechanics.OpShatter, e.Shatter, true),
		plain("clone", mechanics.OpClone, e.Clone, false),
		plain("equip", mechanics.OpEquip, len(e.Equip) > 0, false),
	}
	for status, seconds := range [mechanics.Statuses]gamefile.Expr{
		e.Stun, e.Silence, e.Disarm, e.Root, e.Taunt, e.Confuse, e.Unstoppable, e.Invulnerable, e.Ward, e.Hide,
	} {
		name := mechanics.StatusNames[status]
		all = append(all, sized(name, mechanics.OpStatus, seconds, status <= int(mechanics.Confuse)))
	}
	return slices.DeleteFunc(all, func(v verb) bool { return !v.given })
}

// effects compiles a list. Inside a group that picked or summoned a unit,
// every effect lands on that unit unless it says otherwise.
func (s *scope) effects(list []gamefile.Effect, picked bool) []mechanics.Effect {
	if s.depth > maxEffectDepth && len(list) > 0 {
		s.problems.Add(list[0].Place, "do is nested deeper than the limit of %d levels", maxEffectDepth)
		return nil
	}
	var out []mechanics.Effect
	for i := range list {
		e := &list[i]
		switch found := verbs(e); len(found) {
		case 0:
			s.problems.Add(e.Place, "this effect does nothing: give it a verb such as damage, heal or stun")
		case 1:
			s.checkSettings(e, found[0])
			out = append(out, s.effect(e, found[0], picked))
		default:
			s.problems.Add(e.Place, "this effect has both %s and %s; "+
				"write each as its own effect, under \"do\" if they share a target", found[0].name, found[1].name)
		}
	}
	return out
}

func (s *scope) effect(e *gamefile.Effect, v verb, picked bool) mechanics.Effect {
	times, before := s.times(e), s.now
	waits := e.After.Given() || e.Speed.Given()
	if waits { // What the earlier effects did is forgotten by then.
		s.now.damaged, s.now.grouped = false, false
	}
	if waits || e.Every.Given() {
		s.now.putOff, s.now.adjustable = true, false
	}
	out := mechanics.Effect{
		Op:        v.op,
		Times:     times,
		Key:       s.effectKey(e),
		If:        s.condition(e.If),
		Chance:    s.share(e.Chance, "chance", mechanics.One),
		Amount:    s.amount(v.amount),
		Falloff:   s.share(e.Falloff, "falloff", 0),
		Split:     e.Split,
		Innate:    s.innate,
		Spell:     s.spell,
		Channeled: s.channeled,
		Adjusting: s.now.adjusting,
		Sustained: s.now.sustaining,
		Seconds:   s.amount(e.For),
		Lasts:     e.For.Given(),
		Stacks:    s.integer(e.Stacks, "stacks", 1, 1, maxRepeats),
	}
	switch {
	case e.To != nil:
		out.To = s.selector(e.To)
	case v.op == mechanics.OpGroup:
		out.To.Who = mechanics.Same
	case v.hostile || picked:
		out.To.Who = mechanics.Target
	}
	if out.Falloff > 0 && out.To.Pick == mechanics.All {
		out.To.Pick = mechanics.Nearest // Falloff needs an order.
	}
	s.timing(e, &out)
	s.operands(e, v, &out)
	s.ending(e, &out)
	s.identify(e, v, &out)
	s.checkMoment(e, v, &out)
	s.trace(e, v, &out, picked)
	out.Finish()
	s.checkAim(e, v, &out.To)
	s.checkAmounts(e, v, &out)
	s.inner(e, &out, picked)
	if waits {
		s.now = before
	} else {
		s.now.putOff, s.now.adjustable = before.putOff, before.adjustable
		s.now.damaged = s.now.damaged || v.op == mechanics.OpDamage || v.op == mechanics.OpExecute
		s.now.grouped = before.grouped || picksGroup(&out.To)
	}
	return out
}

// inner compiles the effects under do.
func (s *scope) inner(e *gamefile.Effect, out *mechanics.Effect, picked bool) {
	summons, targetDead := out.Op == mechanics.OpSummon || out.Op == mechanics.OpClone, s.now.targetDead
	channeled, adjustable := s.channeled, s.now.adjustable
	s.now.adjustable = adjustable && e.To == nil
	s.channeled = channeled && out.Speed == 0 // What has left its caster is past interrupting.
	s.now.targetDead = targetDead && !summons && !picksGroup(&out.To)
	s.depth++
	out.Do = s.effects(e.Do, summons || out.To.Who != mechanics.Self && (picked || e.To != nil))
	s.depth--
	s.now.targetDead, s.channeled, s.now.adjustable = targetDead, channeled, adjustable
}

func (s *scope) times(e *gamefile.Effect) mechanics.Amount {
	if !e.Times.Given() {
		return mechanics.Amount{Constant: mechanics.One}
	}
	return s.amount(e.Times)
}

func (s *scope) timing(e *gamefile.Effect, out *mechanics.Effect) {
	out.Delay, out.Period = s.steps(e.After, "after"), s.steps(e.Every, "every")
	if e.Speed.Given() {
		speed := s.constant(e.Speed, "speed")
		s.within(e.Speed.Place, "speed", speed, 0.1, mechanics.ToFloat(mechanics.MaxSpeed))
		out.Speed = mechanics.FromFloat(speed)
	}
	out.Scheduled = out.Delay > 0 || e.Times.Given() || e.Speed.Given() || out.To.Revisit
	if over := s.steps(e.Over, "over"); over > 0 {
		if out.Period == 0 {
			out.Period = mechanics.StepsPerSecond
		}
		out.Period, out.Over = min(out.Period, over), over
	}
}

// operands compiles what only some verbs have.
func (s *scope) operands(e *gamefile.Effect, v verb, out *mechanics.Effect) {
	switch v.op {
	case mechanics.OpDamage:
		out.Type = mechanics.Magic
		if e.Type.Given() {
			out.Type = mechanics.DamageType(s.choose(e.Type, "damage type", mechanics.DamageTypeNames))
		}
	case mechanics.OpBuff:
		out.Modifiers = s.changes(e)
		s.within(e.Place, "the number of stats in one effect", float64(len(out.Modifiers)), 1, mechanics.MaxModifiers)
	case mechanics.OpSlow:
		s.statsRead = 0
		cut := s.fix(e.Slow, s.parse(e.Slow, (*parser).sum).times(constant(-1)))
		out.Modifiers = []mechanics.Modifier{
			{Stat: mechanics.AttackSpeed, Boost: !s.slowsMultiply, Multiply: s.slowsMultiply, Amount: cut},
			{Stat: mechanics.MoveSpeed, Boost: !s.slowsMultiply, Multiply: s.slowsMultiply, Amount: cut},
		}
	case mechanics.OpStatus:
		out.Status = mechanics.Status(slices.Index(mechanics.StatusNames, v.name))
	case mechanics.OpUnmark:
		out.Mark, out.Key = e.Unmark.Text, s.markKey(e.Unmark.Text)
		s.marksRead = append(s.marksRead, e.Unmark)
	case mechanics.OpLeap:
		out.Landing = mechanics.Landing(s.choose(e.Leap, "landing", mechanics.LandingNames))
		cells := int32(1)
		if out.Landing == mechanics.Away {
			cells = 2
		}
		out.Cells = uint8(s.integer(e.Cells, "cells", cells, 1, mechanics.MaxDistance))
	case mechanics.OpThrow:
		out.Toward = s.oneUnit(e.Throw, v.name)
	case mechanics.OpAim:
		out.Toward = s.oneUnit(e.Aim, v.name)
	case mechanics.OpBlock:
		out.Guard = mechanics.Guard(s.choose(e.Against, "thing to block", mechanics.GuardNames))
	case mechanics.OpEquip:
		out.Gifts = s.gifts(e.Equip)
	case mechanics.OpSummon:
		out.Form = s.form(e.Summon)
	case mechanics.OpTransform:
		out.Form = s.form(e.Transform)
	}
}

func (s *scope) gifts(items []gamefile.Word) (gifts []mechanics.Gift) {
	for _, name := range items {
		id := s.find(&s.Items, "item", name)
		if id < 0 {
			continue
		}
		item := &s.file.Items[id]
		if item.Unique || item.Emblem != nil {
			s.problems.Add(name.Place,
				"equip cannot give %s: unique items and emblems count only before a fight", name.Text)
		}
		gifts = append(gifts, mechanics.Gift{Item: int32(id), Name: item.Name.Text})
	}
	return gifts
}

func (s *scope) form(name gamefile.Word) *mechanics.Form {
	id := s.find(&s.Summons, "summon", name)
	if id < 0 {
		return nil
	}
	s.summoned[id] = true
	return s.forms[id][s.star-1]
}
