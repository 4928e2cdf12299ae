package gamefile

import (
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/yamltree"
)

// Ability is what a unit casts.
type Ability struct {
	Place    fault.Place `json:"-"`
	Name     string      `json:"name,omitzero" doc:"Shown in fight logs."`
	If       Expr        `json:"if,omitzero" doc:"A condition for casting. Until it holds, the unit keeps its mana and attacks."`
	Windup   Expr        `json:"windup,omitzero" doc:"Seconds before the effects, in which control interrupts the cast."`
	Channel  Expr        `json:"channel,omitzero" doc:"Seconds after the effects start, in which control ends those that are pending."`
	CastTime Expr        `json:"cast_time,omitzero" doc:"Seconds after the effects and any channel. Default: combat.cast_time, or 0 with a windup or a channel."`
	Anywhere bool        `json:"anywhere,omitzero" doc:"Cast it even with no enemy in range."`
	Effects  []Effect    `json:"effects" doc:"What it does, in order."`
}

// Rule is a set of passive stats, or a trigger with effects, or both.
type Rule struct {
	Place    fault.Place   `json:"-"`
	Holders  Word          `json:"holders,omitzero" enum:"holders" doc:"In a trait or the game's own rules: who gets it. Default: members."`
	Pieces   []Word        `json:"pieces,omitzero" doc:"Only these pieces get it."`
	Tiers    []int         `json:"tiers,omitzero" doc:"In a trait: the tiers that give it, from 1. Tier 0 is the inactive trait. Default: all from 1."`
	Add      Entries[Expr] `json:"add,omitzero" keys:"stat" doc:"Passive amounts added to stats."`
	Boost    Entries[Expr] `json:"boost,omitzero" keys:"stat" doc:"Passive shares by which stats rise, such as 25%."`
	On       Word          `json:"on,omitzero" enum:"trigger" doc:"What makes the effects fire."`
	Every    Expr          `json:"every,omitzero" doc:"For interval: seconds. For other triggers: fire on every nth only."`
	Below    Expr          `json:"below,omitzero" doc:"For low_health: the share of health."`
	If       Expr          `json:"if,omitzero" doc:"A condition, such as target.health_share < 50%."`
	Chance   Expr          `json:"chance,omitzero" doc:"The chance to fire, rolled as combat.procs says."`
	Limit    Expr          `json:"limit,omitzero" doc:"The most times that it fires in a fight."`
	Cooldown Expr          `json:"cooldown,omitzero" doc:"Seconds before it can fire again."`
	Effects  []Effect      `json:"effects,omitzero" doc:"What it does, in order."`
}

// Effect is one verb, with the settings that shape it.
type Effect struct {
	Place fault.Place `json:"-"`

	Damage       Expr          `json:"damage,omitzero" doc:"Deal this much damage."`
	Heal         Expr          `json:"heal,omitzero" doc:"Restore this much health."`
	Shield       Expr          `json:"shield,omitzero" doc:"Absorb this much damage."`
	Mana         Expr          `json:"mana,omitzero" doc:"Give this much mana, or take it if negative."`
	Add          Entries[Expr] `json:"add,omitzero" keys:"stat" doc:"Add amounts to stats. May stand with boost and multiply."`
	Boost        Entries[Expr] `json:"boost,omitzero" keys:"stat" doc:"Raise stats by shares. May stand with add and multiply."`
	Multiply     Entries[Expr] `json:"multiply,omitzero" keys:"stat" doc:"Multiply stats, after every add and boost: 70% takes off 30%."`
	Slow         Expr          `json:"slow,omitzero" doc:"Cut attack speed and move speed by this share."`
	Stun         Expr          `json:"stun,omitzero" doc:"Seconds without any action."`
	Silence      Expr          `json:"silence,omitzero" doc:"Seconds without casting."`
	Disarm       Expr          `json:"disarm,omitzero" doc:"Seconds without attacking."`
	Root         Expr          `json:"root,omitzero" doc:"Seconds without walking or leaping."`
	Taunt        Expr          `json:"taunt,omitzero" doc:"Seconds of having to attack the effect's owner."`
	Confuse      Expr          `json:"confuse,omitzero" doc:"Seconds of attacking allies, without casting."`
	Unstoppable  Expr          `json:"unstoppable,omitzero" doc:"Seconds of immunity to control, slows, pulls and pushes."`
	Invulnerable Expr          `json:"invulnerable,omitzero" doc:"Seconds of immunity to damage."`
	Ward         Expr          `json:"ward,omitzero" doc:"Seconds of immunity to enemies' effects; attacks still land."`
	Hide         Expr          `json:"hide,omitzero" doc:"Seconds of not being attacked while any ally can be."`
	Cleanse      bool          `json:"cleanse,omitzero" doc:"End control and slows."`
	Mark         Word          `json:"mark,omitzero" doc:"Put on a named mark, which expressions read as marks.NAME."`
	Unmark       Word          `json:"unmark,omitzero" doc:"Take off one of a named mark, or the whole of a named effect."`
	Leap         Word          `json:"leap,omitzero" enum:"landing" doc:"Move the effect's owner beside, behind, away from or through the unit picked."`
	Pull         bool          `json:"pull,omitzero" doc:"Bring the unit next to the effect's owner."`
	Push         Expr          `json:"push,omitzero" doc:"Drive the unit this many cells away."`
	Summon       Word          `json:"summon,omitzero" doc:"Call a summon to the free cell nearest the unit picked."`
	Transform    Word          `json:"transform,omitzero" doc:"Turn the unit into a summon's form for the rest of the fight."`
	Strike       bool          `json:"strike,omitzero" doc:"Make an extra attack on the unit."`
	Recast       bool          `json:"recast,omitzero" doc:"Cast the owner's ability at the unit, at once and for free."`
	Refresh      bool          `json:"refresh,omitzero" doc:"End the cooldown of the unit's ability."`
	Execute      bool          `json:"execute,omitzero" doc:"Kill the unit, whatever its shields and defences."`
	Throw        *Selector     `json:"throw,omitzero" doc:"Move the unit to the free cell nearest the one that this picks."`
	Aim          *Selector     `json:"aim,omitzero" doc:"Make the one that this picks the unit's target."`
	Blow         Expr          `json:"blow,omitzero" doc:"On dealing or taking: make the blow this large."`
	Block        Expr          `json:"block,omitzero" doc:"Stop this many hits, attacks or spells of enemies."`
	Shatter      Expr          `json:"shatter,omitzero" doc:"Destroy this much of the unit's shields."`
	Clone        bool          `json:"clone,omitzero" doc:"Call a copy of the piece, with its items and traits, to the owner's side."`
	Equip        []Word        `json:"equip,omitzero" doc:"Give the unit one of these items, at random, for the fight."`
	Do           []Effect      `json:"do,omitzero" doc:"Effects to run for each unit picked, summoned or cloned, as their target."`

	To      *Selector `json:"to,omitzero" doc:"Whom it lands on."`
	If      Expr      `json:"if,omitzero" doc:"A condition, tested for each unit picked."`
	Chance  Expr      `json:"chance,omitzero" doc:"A plain chance, rolled for each unit picked."`
	After   Expr      `json:"after,omitzero" doc:"Seconds of delay. Units are picked when it ends."`
	Times   Expr      `json:"times,omitzero" doc:"How many times it happens, picking units anew each time."`
	Every   Expr      `json:"every,omitzero" doc:"Seconds between repeats (default 0) or between the parts of over (default 1)."`
	Speed   Expr      `json:"speed,omitzero" doc:"Cells a second at which it flies to each unit picked. Default: it lands at once."`
	Type    Word      `json:"type,omitzero" enum:"damage" doc:"Of damage. Default: magic."`
	Over    Expr      `json:"over,omitzero" doc:"Of damage or heal: spread the amount over this many seconds."`
	Falloff Expr      `json:"falloff,omitzero" doc:"Of damage or heal: the share lost at each further unit."`
	Split   bool      `json:"split,omitzero" doc:"Of damage or heal: share the amount among the units picked."`
	For     Expr      `json:"for,omitzero" doc:"Of a shield, buff, slow, mark or block: seconds, by default the rest of the fight. Of aim: seconds of pursuit."`
	Stacks  Expr      `json:"stacks,omitzero" doc:"Of a shield, buff, slow or mark: how many applications add up. Default: 1."`
	Name    Word      `json:"name,omitzero" doc:"Of a shield, buff, slow or block: effects of one name do not add up. Read as marks.NAME."`
	While   Expr      `json:"while,omitzero" doc:"Of a shield, buff, slow, mark or block: it ends when this condition fails."`
	Until   Word      `json:"until,omitzero" enum:"deed" doc:"Of a shield, buff, slow, mark or block: it ends after the unit's next cast or attack."`
	Against Word      `json:"against,omitzero" enum:"guard" doc:"Of block. Default: hits, which is any damage."`
	Cells   Expr      `json:"cells,omitzero" doc:"Of a leap: how far away (default 2), or how far past the unit (default 1)."`
}

// Selector says whom an effect lands on. A bare word stands for its who.
type Selector struct {
	Place      fault.Place `json:"-"`
	Who        Word        `json:"who,omitzero" enum:"who" doc:"The group to pick from. Default: enemies."`
	Within     Expr        `json:"within,omitzero" doc:"Cells from the centre; for a chain, from each link to the next."`
	Around     Word        `json:"around,omitzero" enum:"around" doc:"The centre. Default: self."`
	Shape      Word        `json:"shape,omitzero" enum:"shape" doc:"Default: circle. A line or cone runs from self through the target."`
	Width      Expr        `json:"width,omitzero" doc:"Of a line or a row: cells added on each side."`
	Ground     bool        `json:"ground,omitzero" doc:"Keep the area where it was when the delay, the repeats or the flight began."`
	Revisit    bool        `json:"revisit,omitzero" doc:"Of a chain: it may return to a unit, though not at once."`
	Pick       Word        `json:"pick,omitzero" enum:"pick" doc:"Take only the first, in this order."`
	Lowest     Expr        `json:"lowest,omitzero" doc:"Take those for which this expression of target is lowest."`
	Highest    Expr        `json:"highest,omitzero" doc:"Take those for which this expression of target is highest."`
	Covering   *Selector   `json:"covering,omitzero" doc:"Take those at which this area, aimed at each as its target, holds the most units."`
	Count      Expr        `json:"count,omitzero" doc:"How many to take. Default: 1 with pick, lowest or highest; otherwise all."`
	Trait      Word        `json:"trait,omitzero" doc:"Only units with this trait."`
	Where      Expr        `json:"where,omitzero" doc:"Only units that meet this condition, as target."`
	SkipTarget bool        `json:"skip_target,omitzero" doc:"Leave out the current target."`
}

// UnmarshalNode reads a selector in its short or its long form.
func (s *Selector) UnmarshalNode(node *yamltree.Node, problems *fault.List) {
	if node.Kind == yamltree.Scalar {
		s.Place = node.Place
		s.Who.UnmarshalNode(node, problems)
		return
	}
	type long Selector // Without this method, so that Decode reads the fields.
	yamltree.Decode(node, (*long)(s), problems)
}
