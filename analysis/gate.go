package analysis

import (
	"cmp"
	"slices"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/stat"
)

// Gate is the judgement of a patch against a limit.
type Gate struct {
	// Limit is the largest change that passes. What is new may stand that far outside the Band.
	Limit, Band float64
	// Above has the largest first.
	Above      []Breach
	Unmeasured []Gap
}

// Passed reports whether all of the patch is known to keep to the limit.
func (g *Gate) Passed() bool { return len(g.Above)+len(g.Unmeasured) == 0 }

// Breach is a delta that is past the limit.
type Breach struct {
	Delta
	// By is the figure that is past it: the change in Gain or, if OfExcess is set, that in Excess.
	By       stat.Estimate
	OfExcess bool
}

// Gap is some of a patch that a gate could not judge.
type Gap struct {
	// Name is that of a part, or the path of a change. Kind is the part's, or the change's.
	Kind, Name string
	Reason     Reason
}

// Reason says why a gate could not judge something.
type Reason string

// The reasons.
const (
	// NotModelled is for data that the game file does not read.
	NotModelled Reason = "not_modelled"
	// NotValued is for what has no value on a board, such as an augment or a setting of the lobby.
	NotValued Reason = "not_valued"
	// NotMined is for a piece that mining leaves out.
	NotMined Reason = "not_mined"
	// NotFielded is for what too few boards had: a subject, or the only stars or tiers of it that changed.
	NotFielded Reason = "not_fielded"
	// NoPeers is for a piece with none of its cost to be held against, where too few prices were measured
	// to tell a fair one.
	NoPeers Reason = "no_peers"
	// Unbeaten is for something new whose boards win nearly every fight.
	Unbeaten Reason = "unbeaten"
	// NoEffect is for a change that made an outside judge decide no fight otherwise.
	NoEffect Reason = "no_effect"
	// Undecided is for an interval that lies on both sides of the limit.
	Undecided Reason = "undecided"
)

// gatekeeper holds deltas against a limit.
//
// What the patch touches must be shown to keep to it. All else is innocent while chance explains its
// delta, or one of many rare items would fail every patch.
type gatekeeper struct {
	patch *Patch
	Comparing
	touched []Subject
	// general is set if some of the patch belongs to no subject, and shop if some of it is the shop's.
	general, shop bool
}

func (p *Patch) gatekeeper(c Comparing) gatekeeper {
	shop := p.diff.ChangesPrices()
	return gatekeeper{p, c, p.touched(), shop || p.diff.ReachesAll() || p.Removed() != nil, shop}
}

// answersFor reports whether a part has to be shown to keep to the limit.
func (k gatekeeper) answersFor(part Part) bool {
	return slices.Contains(k.touched, part.Subject) ||
		k.general && (part.Kind == Piece || part.Kind == Trait) || k.shop && part.Kind == Cost
}

// excuses reports whether a delta is of something new that is intended, or that is judged by its pieces.
func (k gatekeeper) excuses(d Delta) bool {
	newCost := d.Kind.IsPrice() && k.patch.isNew(Subject{Cost, d.ID})
	return newCost || d.Added() && d.intent(k.patch.After) != ""
}

// weigh returns the breach that a measured delta is, if any, and whether more fights could change that.
func (k gatekeeper) weigh(d Delta) (breach *Breach, open bool) {
	const figures, ruleOfThree = 2, 3
	limit, answers, sure := k.Gate, k.answersFor(d.Part), false
	if d.Added() {
		limit += k.Band
	}
	for i, m := range [figures]stat.Measure{d.gain, d.Excess} {
		e, beyondChance := m.Estimate(), m.Among(figures*len(k.patch.partsAfter)).ExcludesZero()
		reach := e.HalfWidth()
		if answers { // Few fights may all end as they did by luck, and so give no interval.
			reach = max(reach, ruleOfThree/float64(d.Pairs))
		}
		if e.Size() > limit && beyondChance {
			sure = sure || e.Size()-reach > limit
			if breach == nil {
				breach = &Breach{d, e, i == 1}
			}
		}
		open = open || (answers || beyondChance) && e.Size()+reach > limit
	}
	return breach, open && !sure
}

// isOpen reports whether more fights could decide a delta.
func (k gatekeeper) isOpen(d Delta) bool {
	if d.Pairs == 0 {
		return !d.InPieces && k.whyUnmeasured(d) != NotMined
	}
	_, open := k.weigh(d)
	return k.Gate > 0 && open && !k.excuses(d)
}

func (k gatekeeper) whyUnmeasured(d Delta) Reason {
	switch {
	case d.Kind == Piece && slices.Contains(k.patch.After.Mining.Without, game.PieceID(d.ID)):
		return NotMined
	case d.peerless:
		return NoPeers
	default:
		return NotFielded
	}
}

// judge returns nil if no gate is set.
func (k gatekeeper) judge(found *difference) *Gate {
	if k.Gate == 0 {
		return nil
	}
	g := &Gate{Limit: k.Gate, Band: k.Band, Unmeasured: slices.Concat(k.patch.unvalued(), k.unseen(found))}
	miss := func(d Delta, why Reason) {
		g.Unmeasured = append(g.Unmeasured, Gap{string(d.Kind), d.Name(k.patch.After), why})
	}
	for _, d := range found.deltas {
		if k.excuses(d) || d.InPieces {
			continue
		}
		if d.Pairs == 0 {
			miss(d, k.whyUnmeasured(d))
		} else if breach, open := k.weigh(d); breach != nil {
			g.Above = append(g.Above, *breach)
		} else if found.isUnbeaten(d.Subject) {
			miss(d, Unbeaten)
		} else if open {
			miss(d, Undecided)
		}
	}
	slices.SortStableFunc(g.Above, func(a, b Breach) int { return cmp.Compare(b.By.Size(), a.By.Size()) })
	return g
}

// unvalued returns a gap for each change that no delta could show.
func (p *Patch) unvalued() (gaps []Gap) {
	for _, change := range p.Unmeasured() {
		gap := Gap{change.Kind, change.Path, NotValued}
		if change.Unread {
			gap.Reason = NotModelled
		}
		gaps = append(gaps, gap)
	}
	return gaps
}

// unseen returns a gap for each change that the deltas could have shown, but that their fights did not meet.
func (k gatekeeper) unseen(found *difference) (gaps []Gap) {
	for _, change := range k.patch.diff.Measurable() {
		switch {
		case k.Outside && found.fights > 0 && found.reversed == 0 && change.Old.String() != change.New.String():
			gaps = append(gaps, Gap{change.Kind, change.Path, NoEffect})
		case k.general && !found.measuresAny(), found.missesSteps(change):
			gaps = append(gaps, Gap{change.Kind, change.Path, NotFielded})
		}
	}
	return gaps
}

// missesSteps reports whether a change of a measured piece or trait is only to stars or tiers that were not.
func (found *difference) missesSteps(change game.Change) bool {
	old, now, kind := change.Old.Numbers, change.New.Numbers, Kind(change.Kind)
	if kind != Piece && kind != Trait || len(old) < 2 || len(old) != len(now) {
		return false
	}
	s, err := FindSubject(found.patch.After, kind, change.Name)
	if err != nil || found.deltaOf(Part{Subject: s}).Pairs == 0 {
		return false
	}
	for i := range now {
		step := Part{s, i + 1}
		if old[i] != now[i] && found.now.gains[step].pairs+found.was.gains[found.patch.Earlier(step)].pairs > 0 {
			return false
		}
	}
	return true
}
