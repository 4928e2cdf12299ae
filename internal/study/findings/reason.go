package findings

import (
	"fmt"
	"math"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/stat"
)

// statistic is a figure of combat of which more makes a unit stronger.
type statistic struct {
	of func(analysis.Conduct) float64
	// scale gives what a difference is a share of, so that unlike figures can be compared.
	scale func(analysis.Conduct) float64
	write func(float64) string
	// A unit is said to verb so many of unit. The verb is in the plural.
	verb, unit string
}

func damageShare(c analysis.Conduct) float64  { return c.DamageShare }
func damageTaken(c analysis.Conduct) float64  { return c.Taken }
func secondsAlive(c analysis.Conduct) float64 { return c.SecondsAlive }
func healing(c analysis.Conduct) float64      { return c.Healing }
func shielding(c analysis.Conduct) float64    { return c.Shielding }
func control(c analysis.Conduct) float64      { return c.Control }

func writeAmount(x float64) string  { return words.Count(int(math.Round(x))) }
func writeSeconds(x float64) string { return fmt.Sprintf("%.1f", x) }

var statistics = []statistic{
	{damageShare, damageShare, words.Percent, "deal", "of its team's damage"},
	{damageTaken, damageTaken, writeAmount, "absorb", "damage a fight"},
	{secondsAlive, secondsAlive, writeSeconds, "last", "seconds a fight"},
	{healing, damageTaken, writeAmount, "heal", "health a fight"},
	{shielding, damageTaken, writeAmount, "shield", "health a fight"},
	{control, secondsAlive, writeSeconds, "inflict", "seconds of control a fight"},
}

// Reason says why a part is to be nerfed or buffed: what it does in combat, and what it does to the meta.
func (f *Study) Reason(r analysis.Ruling, advice analysis.Verdict) Text {
	inBand := r.Verdict == analysis.OK
	r.Verdict = advice
	reason, d := Plain(f.combatReason(r)), r.Remedies
	switch {
	case inBand && r.PlayedBy != nil:
		return Say("{} It is in band, but the meta should be wider with this change. It is part of {}.",
			reason, DescribeDominance(*r.PlayedBy))
	case inBand:
		return Say("{} It is in band, but the game should be more even with this change.", reason)
	case d == nil:
		return reason
	case r.Value > f.Band:
		return Say("{} It is the remedy for {}.", reason, DescribeDominance(*d))
	default:
		return Say("{} Though in band over all, it is {} in the {} game, and is the remedy for {}.",
			reason, Plain(words.Points(d.Excess)), Plain(d.Phase.String()), DescribeDominance(*d))
	}
}

// why explains any ruling that was measured, whether or not it calls for a change. Only what stands out has evidence.
func (f *Study) why(r analysis.Ruling) (Text, Evidence) {
	advice := r.Verdict
	if f.Plan != nil {
		advice = f.Plan.Advice(r)
	}
	switch {
	case r.Pairs == 0:
		return nil, Evidence{}
	case advice != analysis.OK:
		return f.Reason(r, advice), f.evidence(r)
	case r.Low >= -f.Band && r.High <= f.Band:
		return Plain("Its whole interval is within the band."), Evidence{}
	case r.Size() <= f.Band:
		return Plain("Its excess is within the band, though its interval reaches outside."), Evidence{}
	case !r.ExcludesZero():
		return Plain("Its excess is outside the band, but chance could explain that."), Evidence{}
	}
	if r.Verdict = analysis.Nerf; r.Value < 0 { // It is intended, waits or is held back.
		r.Verdict = analysis.Buff
	}
	return Plain(f.combatReason(r)), f.evidence(r)
}

// combatReason names the statistic that stands farthest from the peers' median, on the side of the verdict:
//
//	(own − peers) / the peers' scale
func (f *Study) combatReason(r analysis.Ruling) string {
	const leastLead = 0.15
	c := f.contrast(r)
	switch {
	case len(f.Conducts) == 0:
		return "The study has no combat statistics to say why."
	case len(c.own) == 0 || len(c.peers) == 0:
		return "The fights that were watched do not set it beside a peer, so no statistic says why."
	}
	side, only := 1.0, ""
	if r.Verdict == analysis.Buff {
		side, only = -1, "only "
	}
	reason, best := "No one combat statistic sets it apart from its peers.", leastLead
	for _, s := range statistics {
		own, usual, scale := median(c.own, s.of), median(c.peers, s.of), median(c.peers, s.scale)
		// The lead is NaN, and so loses, for a figure that the judge does not give.
		if lead := side * (own - usual) / scale; scale > 0 && lead > best && s.write(own) != s.write(usual) {
			best, reason = lead, fmt.Sprintf("%s %ss %s%s %s, where %s %s %s.",
				c.subject, s.verb, only, s.write(own), s.unit, c.others, s.verb, s.write(usual))
		}
	}
	return reason
}

func median(conducts []analysis.Conduct, of func(analysis.Conduct) float64) float64 {
	values := make([]float64, len(conducts))
	for i, c := range conducts {
		values[i] = of(c)
	}
	return stat.Median(values)
}

// contrast is the conduct of an outlier and that of its peers, with what a sentence calls each.
type contrast struct {
	own, peers      []analysis.Conduct
	subject, others string
}

func (f *Study) contrast(r analysis.Ruling) contrast {
	c := contrast{subject: "It", others: "its peers"}
	switch r.Kind {
	case analysis.Cost, analysis.Star:
		return f.priceContrast(r)
	case analysis.Trait:
		c.subject, c.others = "A member", "those of other traits"
	case analysis.Item:
		c.subject, c.others = "Its holder", "those of its peers"
	case analysis.Piece:
	}
	for _, conduct := range f.Conducts {
		switch {
		case conduct.Step != 0 || conduct.Kind != r.Kind:
		case conduct.Subject == r.Subject:
			c.own = append(c.own, conduct)
		case conduct.Peers(f.Game) == r.Peers(f.Game):
			c.peers = append(c.peers, conduct)
		}
	}
	return c
}

// priceContrast sets the pieces of a cost beside those of the next: the dearer for a nerf and the cheaper
// for a buff, if there is one.
func (f *Study) priceContrast(r analysis.Ruling) contrast {
	byCost := map[int][]analysis.Conduct{}
	costs := []int{r.ID}
	for _, conduct := range f.Conducts {
		if conduct.Kind == analysis.Piece && conduct.Step == r.Step {
			cost := f.Game.Pieces[conduct.ID].Cost
			byCost[cost], costs = append(byCost[cost], conduct), append(costs, cost)
		}
	}
	slices.Sort(costs)
	costs = slices.Compact(costs)
	if r.Verdict == analysis.Buff {
		slices.Reverse(costs)
	}
	if len(costs) == 1 {
		return contrast{}
	}
	at := slices.Index(costs, r.ID)
	next := at + 1
	if next == len(costs) {
		next = at - 1
	}
	return contrast{byCost[r.ID], byCost[costs[next]], "A typical one", fmt.Sprintf("those of cost %d", costs[next])}
}
