package battle

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/lineuplab/muster/internal/mechanics"
)

// statusWords holds what a unit in each status is, in the order of the statuses.
var statusWords = [mechanics.Statuses]string{
	"stunned", "silenced", "disarmed", "rooted", "taunted", "confused",
	"unstoppable", "invulnerable", "warded", "hidden",
}

// Labels returns a distinct name for each fighter, such as "A Reed Witch*2".
func (r *Replay) Labels() []string {
	labels := make([]string, len(r.Fighters))
	copies := map[string]int{}
	for i, fighter := range r.Fighters {
		label := fighter.Team + " " + fighter.Name
		if fighter.Star > 1 {
			label += "*" + strconv.Itoa(fighter.Star)
		}
		copies[label]++
		if copies[label] > 1 {
			label += " #" + strconv.Itoa(copies[label])
		}
		labels[i] = label
	}
	return labels
}

// Account tells the fight in words, with a line for each event.
func (r *Replay) Account() []string {
	labels := r.Labels()
	lines := make([]string, len(r.Events))
	for i, e := range r.Events {
		sentence := e.sentence(r.Fighters[e.Unit].Name, labels[e.Unit], labels[e.Other])
		lines[i] = fmt.Sprintf("%6.2f  %s", e.Seconds, sentence)
	}
	return lines
}

func (e Event) sentence(name, unit, other string) string {
	amount, left, crit, lasts := round(e.Amount), " ("+round(e.Health)+" left)", "", ""
	if e.Crit {
		crit = ", critical"
	}
	if e.Lasts > 0 {
		lasts = " for " + round(e.Lasts) + " s"
	}
	source := unit + "'s " + e.Source
	if e.Source == name { // A rule of a piece that has no ability to name it after.
		source = unit
	}
	switch e.Kind {
	case EventMove:
		return fmt.Sprintf("%s %s to %s", unit, cmp.Or(e.Detail, "walks"), e.Cell)
	case EventAttack:
		return fmt.Sprintf("%s hits %s for %s%s%s", unit, other, amount, crit, left)
	case EventDamage:
		return fmt.Sprintf("%s deals %s %s to %s%s%s", source, amount, e.Detail, other, crit, left)
	case EventDodge:
		return fmt.Sprintf("%s dodges %s", unit, other)
	case EventCast:
		return fmt.Sprintf("%s casts %s", unit, e.Source)
	case EventHeal:
		return fmt.Sprintf("%s heals %s by %s%s", source, other, amount, left)
	case EventShield:
		return fmt.Sprintf("%s shields %s by %s%s", source, other, amount, lasts)
	case EventMana:
		return fmt.Sprintf("%s gives %s %s mana", source, other, amount)
	case EventBuff:
		return fmt.Sprintf("%s gives %s %s%s", source, other, e.Detail, lasts)
	case EventExpire:
		return fmt.Sprintf("%s wears off %s", e.Source, unit)
	case EventStatus:
		if status := slices.Index(mechanics.StatusNames, e.Detail); status >= 0 {
			return fmt.Sprintf("%s is %s%s", other, statusWords[status], lasts)
		}
	case EventCleanse:
		return fmt.Sprintf("%s cleanses %s", unit, other)
	case EventSummon:
		return fmt.Sprintf("%s summons %s at %s", unit, other, e.Cell)
	case EventTransform:
		return fmt.Sprintf("%s becomes %s", unit, e.Source)
	case EventWindup:
		return fmt.Sprintf("%s winds up %s", unit, e.Source)
	case EventInterrupt:
		return fmt.Sprintf("%s interrupts %s", unit, other)
	case EventLaunch:
		if e.Source == "" {
			return fmt.Sprintf("%s shoots at %s", unit, other)
		}
		return fmt.Sprintf("%s flies at %s", source, other)
	case EventAim:
		return fmt.Sprintf("%s turns on %s", unit, other)
	case EventBlow:
		return fmt.Sprintf("%s makes the blow %s", source, amount)
	case EventBlock:
		return fmt.Sprintf("%s blocks %s", unit, other)
	case EventShatter:
		return fmt.Sprintf("%s shatters %s of the shields of %s", source, amount, other)
	case EventEquip:
		return fmt.Sprintf("%s equips %s with %s", unit, other, e.Source)
	case EventDeath:
		return unit + " dies"
	}
	return fmt.Sprintf("%s: %s", unit, e.Kind)
}

func round(x float64) string { return strconv.FormatFloat(math.Round(100*x)/100, 'f', -1, 64) }
