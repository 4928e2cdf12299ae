package findings

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/gamefile/lint"
)

// Comparison is what a patch does.
type Comparison struct {
	Patch  *analysis.Patch
	Deltas *analysis.Deltas
	// Before and After are set by Rule.
	Before, After Balance
	Drifts        []analysis.Drift
	// Successions is empty if the patched game was not mined.
	Successions []analysis.Succession
	// Warnings are those of the patched game.
	Warnings []lint.Warning
	Seed     uint64
	Fights   int
}

// Balance is how one version of a game stands.
type Balance struct {
	Game *game.Game
	analysis.Verdicts
	// Metas is empty if none were searched for.
	Metas []analysis.Meta
}

// Outlook sums the balance up.
func (b Balance) Outlook() analysis.Outlook { return analysis.OutlookOf(b.Verdicts, b.Metas) }

// Rule gives the verdicts of both games, from the deltas and the metas of each. If no
// metas were found after the patch, its verdicts take it that the same is played as before.
func (c *Comparison) Rule(before, after []analysis.Meta, band float64) {
	played := after
	if len(played) == 0 {
		played = c.Patch.CarriedMetas(before)
	}
	c.Before = Balance{c.Patch.Before, analysis.Rule(c.Patch.Before, c.Deltas.Before, before, band), before}
	c.After = Balance{c.Patch.After, analysis.Rule(c.Patch.After, c.Deltas.After, played, band), after}
}

// Revision is the verdict on a part, before a patch and after it.
type Revision struct {
	Kind analysis.Kind
	// Name is the latest.
	Name string
	// Each is nil where the part does not exist, or was not measured.
	Before, After  *analysis.Ruling
	Added, Removed bool
	// Delta is the zero value if there is none.
	Delta analysis.Delta
}

// Differs reports whether the patch changes the verdict. Having none counts as OK.
func (r Revision) Differs() bool { return verdictOf(r.Before) != verdictOf(r.After) }

// Flagged reports whether either verdict is to nerf or to buff.
func (r Revision) Flagged() bool { return r.Differs() || verdictOf(r.After) != analysis.OK }

func verdictOf(r *analysis.Ruling) analysis.Verdict {
	if r == nil {
		return analysis.OK
	}
	return r.Verdict
}

// Revisions returns one for all that either game has a verdict on. Those that
// differ come first and then those that are flagged, each by the latest excess.
func (c *Comparison) Revisions() (revisions []Revision) {
	measured := func(r analysis.Ruling) *analysis.Ruling {
		if r.Pairs == 0 {
			return nil
		}
		return &r
	}
	for _, r := range c.After.Rulings {
		was := c.Patch.Earlier(r.Part)
		revisions = append(revisions, Revision{
			Kind: r.Kind, Name: r.Name(c.After.Game), Before: measured(c.Before.Of(was)), After: measured(r),
			Added: was == analysis.Part{}, Delta: c.Deltas.Of(r.Part),
		})
	}
	for _, r := range c.Before.Rulings {
		if c.Patch.Later(r.Part) == (analysis.Part{}) {
			revisions = append(revisions,
				Revision{Kind: r.Kind, Name: r.Name(c.Before.Game), Before: measured(r), Removed: true})
		}
	}
	revisions = slices.DeleteFunc(revisions, func(r Revision) bool { return r.Before == nil && r.After == nil })
	rank := func(r Revision) int { return slices.Index([]bool{r.Differs(), r.Flagged(), true}, true) }
	size := func(r Revision) float64 { return cmp.Or(r.After, r.Before).Size() }
	slices.SortStableFunc(revisions, func(a, b Revision) int {
		return cmp.Or(rank(a)-rank(b), cmp.Compare(size(b), size(a)))
	})
	return revisions
}

// MetaShift is what is played at a level before a patch, and after it.
type MetaShift struct {
	Level game.Level
	// Each is nil if its game has no such level.
	Before, After *analysis.Meta
}

// MetaShifts returns one for each level of either game, the poorest first. It
// returns none unless metas were found after the patch.
func (c *Comparison) MetaShifts() (shifts []MetaShift) {
	if len(c.After.Metas) == 0 {
		return nil
	}
	for i, m := range c.Before.Metas {
		shifts = append(shifts, MetaShift{Level: m.Level, Before: &c.Before.Metas[i]})
	}
	for i, m := range c.After.Metas {
		at := slices.IndexFunc(shifts, func(s MetaShift) bool { return s.Level == m.Level })
		if at < 0 {
			at, shifts = len(shifts), append(shifts, MetaShift{Level: m.Level})
		}
		shifts[at].After = &c.After.Metas[i]
	}
	slices.SortStableFunc(shifts, func(a, b MetaShift) int {
		return cmp.Or(a.Level.Size-b.Level.Size, a.Level.Gold-b.Level.Gold)
	})
	return shifts
}

// Cautions returns what a reader should know before acting on the comparison.
func (c *Comparison) Cautions() (cautions []string) {
	if c.Patch.Lost > 0 {
		cautions = append(cautions, fmt.Sprintf(
			"Lineups of the pool that no longer exist: %s. They are left out both before and after the patch.",
			words.Count(c.Patch.Lost)))
	}
	unvalued := slices.DeleteFunc(c.Patch.Unmeasured(), func(change game.Change) bool { return change.Unread })
	if len(unvalued) > 0 {
		cautions = append(cautions, fmt.Sprintf("Changes to augments, the lobby, the shop's stock or mining, "+
			"which these figures leave out: %s. Compare them with muster fight, expect or lobby.",
			words.Count(len(unvalued))))
	}
	if c.Deltas.Loose {
		cautions = append(cautions,
			"The fights ran out before every interval was as tight as asked. Give more with --fights.")
	}
	return cautions
}

// Advice says what to do about something that a gate could not judge.
func Advice(gap analysis.Gap) string {
	switch gap.Reason {
	case analysis.NotModelled:
		return "The game file does not read it. Have it read, or review it by hand."
	case analysis.NotValued:
		return "No value on a board shows it. Compare with muster fight, expect or lobby."
	case analysis.NotMined:
		return "Mining leaves it out. Take it from mining.without, or test it with muster expect."
	case analysis.NotFielded:
		return "Too few boards had it. Give more --fights or, if no level reaches it, test it with muster expect."
	case analysis.NoPeers:
		return "It has no peers, and too few prices were measured. Give more --fights, or test it with muster expect."
	case analysis.Unbeaten:
		return "It wins nearly every fight, so none shows how strong it is. Weaken it, or mark it as intended."
	case analysis.NoEffect:
		return "The judge decided no fight otherwise. See that it reads the change, or give --new-judge."
	default:
		return "Its interval lies on both sides of the limit. Give more --fights."
	}
}

// Approximation returns the patched game's note on the entry that a change is of, if any.
func (c *Comparison) Approximation(change game.Change) string {
	for _, a := range c.Patch.After.Approximated {
		if a.Kind == change.Kind && a.Name == change.Name {
			return a.Note
		}
	}
	return ""
}

// Scan is what one knob does over a range.
type Scan struct {
	*analysis.Scan
	Game *game.Game
	Span gamefile.Span
	Seed uint64
}
