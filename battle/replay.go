package battle

import (
	"fmt"
	"strings"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/mechanics"
)

// Replay is the full account of one fight.
type Replay struct {
	Outcome Outcome
	// Fighters lists the first lineup's units, then the second's, then summons.
	Fighters []Fighter
	Events   []Event
}

// Fighter is a unit of a replayed fight, and what it did.
type Fighter struct {
	// Team is "A" for the first lineup and "B" for the second.
	Team     string `json:"team"`
	Name     string `json:"name"`
	Star     int    `json:"star"`
	Summoned bool   `json:"summoned"`
	// Cell is where it started, on the whole board as the first lineup sees it.
	Cell       string  `json:"cell"`
	Health     float64 `json:"health"`
	HealthLeft float64 `json:"health_left"`
	// Damage counts shields and health removed, never overkill. What is dealt counts only against enemies.
	DamageDealt float64 `json:"damage_dealt"`
	DamageTaken float64 `json:"damage_taken"`
	HealingDone float64 `json:"healing_done"`
	Casts       int     `json:"casts"`
}

// EventKind says what an Event is.
type EventKind string

// The kinds of event. Unit does each of them, to Other where there is one.
const (
	EventMove      EventKind = "move"   // Detail says how, unless it walked.
	EventAttack    EventKind = "attack" // Amount is damage.
	EventDamage    EventKind = "damage" // Amount is damage, and Detail its type.
	EventDodge     EventKind = "dodge"  // Other attacked.
	EventCast      EventKind = "cast"
	EventHeal      EventKind = "heal"   // Amount is health.
	EventShield    EventKind = "shield" // Amount is its size.
	EventMana      EventKind = "mana"   // Amount is mana.
	EventBuff      EventKind = "buff"   // Detail lists the changes, or names a mark or a block.
	EventExpire    EventKind = "expire" // A shield, buff or mark ends.
	EventStatus    EventKind = "status" // Detail is the status.
	EventCleanse   EventKind = "cleanse"
	EventSummon    EventKind = "summon"
	EventTransform EventKind = "transform" // Source is the new form.
	EventDeath     EventKind = "death"     // Other dealt the last blow.
	EventWindup    EventKind = "windup"    // A cast follows, unless it is interrupted.
	EventInterrupt EventKind = "interrupt" // Other was winding up or channelling.
	EventLaunch    EventKind = "launch"    // A projectile leaves. It is an attack if there is no Source.
	EventAim       EventKind = "aim"       // Other is the new target.
	EventBlow      EventKind = "blow"      // Amount is what a blow from or to Other becomes.
	EventBlock     EventKind = "block"     // Other sent the hit or the spell.
	EventShatter   EventKind = "shatter"   // Amount is shield.
	EventEquip     EventKind = "equip"     // Source is the item.
)

// Event is one thing that happened in a fight.
type Event struct {
	Seconds float64   `json:"seconds"`
	Kind    EventKind `json:"kind"`
	// Unit and Other are indexes into Replay.Fighters.
	Unit   int     `json:"unit"`
	Other  int     `json:"other"`
	Amount float64 `json:"amount,omitzero"`
	// Lasts is in seconds. Zero is an instant, or the rest of the fight.
	Lasts float64 `json:"lasts,omitzero"`
	Crit  bool    `json:"crit,omitzero"`
	// Source names the ability, trait or item behind the event.
	Source string `json:"source,omitzero"`
	Detail string `json:"detail,omitzero"`
	// Cell and Health are Other's, after the event.
	Cell   string  `json:"cell"`
	Health float64 `json:"health"`
}

// Replay fights a against b, exactly as Judge would with that seed, and
// records everything that happens.
func (e *Engine) Replay(a, b game.Lineup, seed uint64) (*Replay, error) {
	if err := e.check(Batch{Lineups: []game.Lineup{a, b}}); err != nil {
		return nil, err
	}
	var first, second team
	first.build(e.game, a)
	second.build(e.game, b)
	f := newFight(e.game.Tables)
	r := new(recorder)
	f.observe(r)
	r.Outcome = f.play(&first, &second, seed)
	if f.runaway() {
		return nil, e.runawayError(a, b)
	}
	for side, used := range f.used {
		for i := range int(used) {
			slot := side*slotsPerSide + i
			r.Fighters[r.fighter[slot]].HealthLeft = mechanics.ToFloat(f.units[slot].health)
		}
	}
	return &r.Replay, nil
}

// recorder is the observer that writes a Replay.
type recorder struct {
	Replay
	sideOfA uint8
	fighter [slots]int // The index in Fighters of the unit in each slot.
}

func (r *recorder) begin(sideOfA uint8) { r.sideOfA = sideOfA }

func (r *recorder) fired(*unit, *mechanics.Origin)         {}
func (r *recorder) landed(_, _ *unit, _ *mechanics.Effect) {}

func (r *recorder) note(f *fight, kind EventKind, u, other *unit, amount fixed, source string) {
	r.add(f, kind, u, other, amount, source)
}

func (r *recorder) heal(f *fight, from, to *unit, amount fixed, origin *mechanics.Origin) {
	r.add(f, EventHeal, from, to, amount, origin.Label)
}

func (r *recorder) enter(f *fight, u *unit) {
	team := "B"
	if u.side == r.sideOfA {
		team = "A"
	}
	r.fighter[u.slot] = len(r.Fighters)
	r.Fighters = append(r.Fighters, Fighter{
		Team: team, Name: u.form.Name, Star: u.form.Star, Summoned: f.summoned(u),
		Cell: r.cell(f, u), Health: mechanics.ToFloat(u.health),
	})
}

func (r *recorder) cell(f *fight, u *unit) string {
	cell := u.cell
	if r.sideOfA == 1 {
		cell = f.board.Opposite(cell)
	}
	return publicCell(cell).String()
}

func (r *recorder) add(f *fight, kind EventKind, u, other *unit, amount fixed, source string) *Event {
	event := Event{
		Seconds: seconds(f.now), Kind: kind, Unit: r.fighter[u.slot], Other: r.fighter[other.slot],
		Amount: mechanics.ToFloat(amount), Source: source,
		Cell: r.cell(f, other), Health: mechanics.ToFloat(other.health),
	}
	switch kind {
	case EventMove:
		event.Source, event.Detail = "", source
	case EventCast:
		r.Fighters[event.Unit].Casts++
	case EventHeal:
		r.Fighters[event.Unit].HealingDone += event.Amount
	case EventAttack, EventDamage:
		if u.side != other.side {
			r.Fighters[event.Unit].DamageDealt += event.Amount
		}
		r.Fighters[event.Other].DamageTaken += event.Amount
	}
	r.Events = append(r.Events, event)
	return &r.Events[len(r.Events)-1]
}

func (r *recorder) hit(f *fight, from, to *unit, dealt fixed, h hit) {
	kind, source := EventAttack, ""
	if h.effect != nil {
		kind, source = EventDamage, h.effect.Origin.Label
	}
	event := r.add(f, kind, from, to, dealt, source)
	event.Crit, event.Detail = h.crit, mechanics.DamageTypeNames[h.kind]
}

func (r *recorder) status(f *fight, from, to *unit, e *mechanics.Effect, steps int32) {
	event := r.add(f, EventStatus, from, to, 0, "")
	event.Detail, event.Lasts = mechanics.StatusNames[e.Status], lasts(f, steps)
}

func (r *recorder) aura(
	f *fight, from, to *unit, e *mechanics.Effect, amounts changes, steps int32,
) {
	if e.Op == mechanics.OpShield {
		r.add(f, EventShield, from, to, amounts[0], e.Origin.Label).Lasts = lasts(f, steps)
		return
	}
	var parts []string
	for i, modifier := range e.Modifiers {
		amount, unit := mechanics.ToFloat(amounts[i]), ""
		if modifier.Boost {
			amount, unit = mechanics.ToFloat(100*amounts[i]), "%"
		}
		size := fmt.Sprintf("%+.6g%s", amount, unit)
		if modifier.Multiply {
			size = fmt.Sprintf("x%.6g", mechanics.ToFloat(max(one+amounts[i], 0)))
		}
		parts = append(parts, size+" "+mechanics.StatTable[modifier.Stat].Name)
	}
	switch e.Op {
	case mechanics.OpMark:
		parts = []string{"the mark " + e.Mark}
	case mechanics.OpBlock:
		parts = []string{fmt.Sprintf("%d blocks against %s", amounts[0]/one, mechanics.GuardNames[e.Guard])}
		if amounts[0] == one {
			parts[0] = "a block against " + mechanics.GuardNames[e.Guard]
		}
	}
	event := r.add(f, EventBuff, from, to, 0, e.Origin.Label)
	event.Detail, event.Lasts = strings.Join(parts, ", "), lasts(f, steps)
}

func seconds(steps int32) float64 { return float64(steps) / mechanics.StepsPerSecond }

func lasts(f *fight, steps int32) float64 {
	if f.now+steps > f.combat.TimeLimit {
		return 0
	}
	return seconds(steps)
}
