package pve

import (
	"slices"

	"github.com/lineuplab/muster/internal/mechanics"
)

// terms are what a planned fight is fought under. They referee its hits.
//
// A lineup's stats are those of the player's level, and so is a plan. An enemy
// of another level differs from its plan by the level curve.
type terms struct {
	Meeting
	settings *Settings
	skill    float64
}

func (t terms) Dealt(damage float64, to *mechanics.Enemy, overTime bool) float64 {
	return t.Meeting.Dealt(Hit{
		Damage: damage * t.skill, FullHealth: mechanics.ToFloat(to.Base[mechanics.Health]),
		FixedBoss: to.Boss && !t.settings.Boss.LevelCurve, OverTime: overTime,
	})
}

func (t terms) Taken(damage float64) float64 { return t.Meeting.Taken(damage) / t.skill }

// own returns a planned stat at the enemy's own level.
func (t terms) own(stat float64) float64 { return stat * t.scaling.curve(t.above) }

// fought returns a planned stat at the level of the fight.
func (t terms) fought(stat float64) float64 { return t.Lower(t.own(stat)) }

// opposition makes the encounter that a seed stands for.
type opposition func(seed uint64) *mechanics.Encounter

func (t terms) encounter(queue []*mechanics.Enemy) *mechanics.Encounter {
	return &mechanics.Encounter{
		Queue: queue, AtOnce: t.settings.Waves.AtOnce, TimeLimit: steps(mechanics.MaxSeconds),
		MostHit: mechanics.FromFloat(t.settings.Waves.MostHit), Referee: t,
	}
}

func (t terms) wave(w Wave) opposition {
	var enemies []*mechanics.Enemy
	for _, e := range w.unshuffled() {
		enemies = append(enemies, t.member(e, w.Accuracy))
	}
	return func(seed uint64) *mechanics.Encounter { return t.encounter(inSpawnOrder(w, enemies, seed)) }
}

// sparring is grunts that outlast it, and press the lineup as a wave would.
func (t terms) sparring(pool float64) opposition {
	s, speed := t.settings, t.settings.Enemies.Grunt.AttackSpeed
	count, seconds := s.Simulation.SparringEnemies, s.Simulation.SparringSeconds
	partner := t.member(Enemy{
		Kind: Grunt, Health: mostAmount, AttackSpeed: speed,
		Damage: s.Waves.Threat * pool / (float64(count) * speed * seconds),
	}, 1)
	e := t.encounter(slices.Repeat([]*mechanics.Enemy{partner}, count))
	e.TimeLimit = steps(seconds)
	return func(uint64) *mechanics.Encounter { return e }
}

// member returns an enemy of a wave. The engine knows no misses, so accuracy scales its damage.
func (t terms) member(planned Enemy, accuracy float64) *mechanics.Enemy {
	set := &t.settings.Enemies
	kind := set.of(planned.Kind)
	e := t.enemy(planned.Kind.String(), t.fought(planned.Health), kind.MoveSpeed, kind.ControlResistance)
	damage := t.fought(planned.Damage * accuracy)
	e.Base[mechanics.Attack], e.Base[mechanics.AttackSpeed] = amount(damage), amount(planned.AttackSpeed)
	e.Base[mechanics.Range] = amount(float64(kind.Range))
	if kind.Range > 1 {
		e.Role = mechanics.Back
	}
	switch planned.Kind {
	case Shield:
		e.Takes[mechanics.Physical] = amount(1 - set.ShieldBlocks)
	case Medic:
		e.Rules = rule(mechanics.OnInterval, steps(set.MedicEvery),
			effect(mechanics.OpHeal, set.MedicHeals*t.fought(planned.Health), beside(mechanics.OtherAllies)))
	case Cloaked:
		hide := effect(mechanics.OpStatus, set.CloakSeconds, mechanics.Selector{Who: mechanics.Self})
		hide.Status = mechanics.Hidden
		e.Rules = rule(mechanics.OnStart, 0, hide)
	case Bomber:
		e.Rules = rule(mechanics.OnDeath, 0, effect(mechanics.OpDamage, set.BombHits*damage, beside(mechanics.Enemies)))
	}
	return e
}

// boss has no attack but its slam, which hits every unit beside it and leaves a puddle under each.
func (t terms) boss(b Boss) opposition {
	set := &t.settings.Boss
	level, health := t.fought, t.fought(b.Health)
	if !set.LevelCurve {
		level, health = t.own, t.FixedBossHealth(t.own(b.Health))
	}
	e := t.enemy("boss", health, set.MoveSpeed, set.ControlResistance)
	e.Boss, e.Base[mechanics.AttackSpeed], e.Base[mechanics.Cooldown] = true, 0, amount(set.SlamEvery)
	for kind := range e.Takes {
		e.Takes[kind] = amount(1 - b.Defense)
	}
	e.Ability = &mechanics.Ability{
		Name: "slam", Effects: []mechanics.Effect{effect(mechanics.OpDamage, level(b.Slam), beside(mechanics.Enemies))},
	}
	if set.PuddleSeconds > 0 {
		puddle := effect(mechanics.OpDamage, level(b.PuddleDamage)*float64(set.PuddleSeconds),
			beside(mechanics.Enemies))
		puddle.Over, puddle.Period = steps(float64(set.PuddleSeconds)), steps(1)
		e.Ability.Effects = append(e.Ability.Effects, puddle)
	}
	encounter := t.encounter([]*mechanics.Enemy{e})
	return func(uint64) *mechanics.Encounter { return encounter }
}

// enemy returns one that only walks.
func (t terms) enemy(name string, health, moveSpeed, controlResistance float64) *mechanics.Enemy {
	// Effects see its health as the raised lineup does, since their damage is raised afterwards.
	seen, most := health/t.Raise(1), t.settings.Simulation.ApparentHealth
	e := &mechanics.Enemy{
		Form: mechanics.Form{
			Name: name, Star: 1, Cost: 1, Takes: [...]mechanics.Fixed{mechanics.One, mechanics.One, mechanics.One},
		},
		Apparent:          amount(min(seen, most)),
		Giant:             seen > most,
		ControlResistance: amount(t.ControlResistance(controlResistance)),
	}
	for stat, info := range mechanics.StatTable {
		e.Base[stat] = info.Default
	}
	e.Base[mechanics.Health], e.Base[mechanics.MoveSpeed] = amount(health), amount(moveSpeed)
	return e
}

func rule(on mechanics.Trigger, period int32, e mechanics.Effect) []*mechanics.Rule {
	return []*mechanics.Rule{{On: on, Period: period, Chance: mechanics.One, Effects: []mechanics.Effect{e}}}
}

func effect(op mechanics.Op, size float64, to mechanics.Selector) mechanics.Effect {
	return mechanics.Effect{
		Op: op, Type: mechanics.Physical, Amount: mechanics.NewAmount(amount(size), nil), To: to, Chance: mechanics.One,
	}
}

func beside(who mechanics.Who) mechanics.Selector {
	return mechanics.Selector{Who: who, Pick: mechanics.All, Within: 1, Trait: -1}
}

func amount(x float64) mechanics.Fixed { return mechanics.FromFloat(min(x, mostAmount)) }

func steps(seconds float64) int32 { return mechanics.Steps(amount(seconds)) }
