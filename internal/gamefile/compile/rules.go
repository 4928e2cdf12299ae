package compile

import (
	"slices"

	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/mechanics"
)

// maxRepeats bounds counts in rules and effects: stacks, limits and the like.
const maxRepeats = 10_000

// ownerKind is what a list of rules belongs to.
type ownerKind uint8

const (
	ofUnit ownerKind = iota
	ofItem
	ofTrait
	ofGame
	ofAugment
)

// scope compiles one owner's rules at one star or tier.
type scope struct {
	*compiler
	owner                    *gamefile.Owner
	level                    int // The star or tier at which variables are read.
	star                     int // The star of what it summons.
	source                   string
	origin                   *mechanics.Origin
	parts                    int32 // The effects of origin that have been compiled.
	now                      situation
	innate, spell, channeled bool // See mechanics.Effect.
	// sustainedFrom has, for each stat, those from which the owner's always rules work it out.
	sustainedFrom [mechanics.StatCount]uint32
	statsRead     uint32 // A bit for each stat that an expression has read.
	depth         int    // Of do within do.
}

func (c *compiler) newScope(owner *gamefile.Owner, level, star int) *scope {
	return &scope{compiler: c, owner: owner, level: level, star: star, source: owner.Name.Text}
}

func (s *scope) ability(a *gamefile.Ability) *mechanics.Ability {
	ability := &mechanics.Ability{Name: s.source, Steps: s.castSteps, Anywhere: a.Anywhere}
	if a.CastTime.Given() || a.Windup.Given() || a.Channel.Given() {
		ability.Steps = s.steps(a.CastTime, "cast_time")
	}
	ability.If, ability.Windup = s.condition(a.If), s.steps(a.Windup, "windup")
	ability.Exposed = min(ability.Windup+s.steps(a.Channel, "channel"), mechanics.Steps(mechanics.MaxValue))
	ability.Steps = min(ability.Steps+ability.Exposed, mechanics.Steps(mechanics.MaxValue))
	if len(a.Effects) == 0 {
		s.problems.Add(a.Place, "this ability has no effects")
	}
	s.innate, ability.Origin = true, s.begin("ability", true)
	s.spell, s.channeled = true, a.Channel.Given()
	ability.Effects = s.effects(a.Effects, false)
	s.spell, s.channeled = false, false
	return ability
}

// grants compiles the owner's rules that hold at the scope's level.
func (s *scope) grants(kind ownerKind) []mechanics.Grant {
	var grants []mechanics.Grant
	for i := range s.owner.Rules {
		r := &s.owner.Rules[i]
		s.checkScope(r, kind)
		s.now, s.innate = situation{}, kind == ofUnit && r.On.Text != mechanics.TriggerNames[mechanics.OnAbilityHit]
		if r.Tiers == nil && s.level == 0 || r.Tiers != nil && !slices.Contains(r.Tiers, s.level) {
			continue
		}
		grant := mechanics.Grant{
			Origin:  s.beginRule(i),
			Holders: mechanics.Holders(s.choose(r.Holders, "holders", mechanics.HoldersNames)),
			Pieces:  s.findAll(&s.Pieces, "piece", r.Pieces),
			Passive: s.modifiers(r.Add, r.Boost),
			Rule:    s.rule(r),
		}
		if slices.ContainsFunc(grant.Passive, func(m mechanics.Modifier) bool { return len(m.Amount.Terms) > 0 }) {
			s.problems.Add(r.Place,
				"a passive stat takes numbers and variables only; to read the fight, use \"on: start\" with effects")
		}
		if grant.Rule == nil && grant.Passive == nil {
			s.problems.Add(r.Place, "this rule does nothing: give it add, boost, or on with effects")
		}
		grants = append(grants, grant)
	}
	return grants
}

// rule compiles the triggered part of r, or returns nil if it has none.
func (s *scope) rule(r *gamefile.Rule) *mechanics.Rule {
	if !r.On.Given() {
		triggered := []gamefile.Expr{r.Every, r.Below, r.If, r.Chance, r.Limit, r.Cooldown}
		if r.Effects != nil || slices.ContainsFunc(triggered, gamefile.Expr.Given) {
			s.problems.Add(r.Place, "this rule needs a trigger, such as \"on: start\"")
		}
		return nil
	}
	if len(r.Effects) == 0 {
		s.problems.Add(r.Place, "this rule has a trigger but no effects")
	}
	s.checkOnce(r)
	trigger := mechanics.Trigger(s.choose(r.On, "trigger", mechanics.TriggerNames))
	known := r.On.Text == mechanics.TriggerNames[trigger]
	// An unknown trigger is mistake enough: nothing is refused on its account.
	s.now = situationOn(trigger)
	s.now.blow, s.now.adjustable = s.now.blow || !known, s.now.adjustable || !known
	s.innate = s.innate && !s.now.adjusting
	if trigger == mechanics.OnTakedown || trigger == mechanics.OnEnemyHurt {
		s.Tables.Combat.TracksDamage = true
	}
	rule := &mechanics.Rule{
		Origin:   s.origin,
		On:       trigger,
		If:       s.condition(r.If),
		Chance:   s.share(r.Chance, "chance", mechanics.One),
		Below:    s.share(r.Below, "below", 0),
		Limit:    s.integer(r.Limit, "limit", 0, 1, maxRepeats),
		Cooldown: s.steps(r.Cooldown, "cooldown"),
		Effects:  s.effects(r.Effects, false),
	}
	if !known {
		return rule
	}
	if rule.On != mechanics.OnInterval {
		rule.Nth = s.integer(r.Every, "every", 0, 1, maxRepeats)
	} else if rule.Period = s.steps(r.Every, "every"); rule.Period == 0 {
		s.problems.Add(r.Place, "\"on: interval\" needs \"every\", in seconds above 0")
	}
	if r.Below.Given() != (rule.On == mechanics.OnLowHealth) {
		s.problems.Add(r.Place, "\"on: low_health\" and \"below\" go together")
	}
	return rule
}

func (s *scope) modifiers(add, boost gamefile.Entries[gamefile.Expr]) []mechanics.Modifier {
	var list []mechanics.Modifier
	for i, entry := range slices.Concat(add, boost) {
		list = append(list, mechanics.Modifier{
			Stat: s.stat(entry.Key), Boost: i >= len(add), Amount: s.amount(entry.Value),
		})
	}
	return list
}
