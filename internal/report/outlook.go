package report

import (
	"fmt"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/study/findings"
)

// OutlookRow is one figure of a game's balance, without a plan and with it.
type OutlookRow struct {
	Title         string
	Before, After Reading
}

// Reading is a figure, and what it is of.
type Reading struct {
	Figure string
	Of     findings.Text
}

func (r Reading) String() string {
	if r.Of == nil {
		return r.Figure
	}
	return r.Figure + " " + r.Of.String()
}

// Outlook returns what the plan does. It has only the worst excess if the study has no meta.
func (p Plan) Outlook() []OutlookRow {
	g, unknown := p.Study.Game, Reading{Figure: "not checked"}
	rows := []OutlookRow{{"Worst excess", worstOf(g, p.Before), unknown}}
	if p.Checked() {
		rows[0].After = worstOf(g, p.After)
	}
	if p.Before.Viable == 0 {
		return rows
	}
	largest := OutlookRow{"Largest share", largestOf(p.Before), unknown}
	viable := OutlookRow{"Viable archetypes", viableOf(p.Before), unknown}
	if p.After.Viable > 0 {
		largest.After, viable.After = largestOf(p.After), viableOf(p.After)
	}
	return append(rows, largest, viable)
}

// OutlookNote says what the figures of Outlook rest on.
func (p Plan) OutlookNote() string {
	const fresh = "After is from fresh fights, with all the changes made."
	switch {
	case !p.Checked():
		return ""
	case p.Before.Viable == 0:
		return fresh + " The study has no meta, so there are no shares."
	case p.After.Viable == 0:
		return fresh + " They were on the old boards, since the budget did not pay for finding the meta again."
	default:
		return fresh + " Its meta is from a shorter search than the study's, so its shares are rougher. " +
			"Viable is a mean over the levels."
	}
}

func worstOf(g *game.Game, o analysis.Outlook) Reading {
	if o.Worst.Pairs == 0 {
		return Reading{"none", plain("beyond chance")}
	}
	name := nameOf(g, o.Worst.Part)
	if o.Worst.HeldBy != nil {
		name = say("{}, held back", name)
	}
	return Reading{words.Points(o.Worst.Value), name}
}

func largestOf(o analysis.Outlook) Reading {
	return Reading{
		words.Percent(o.Largest.Share.Value),
		say("{} at {} gold", largestTopic(o).Text(), plain(words.Count(o.Level.Gold))),
	}
}

func largestTopic(o analysis.Outlook) findings.Topic {
	return findings.ArchetypeTopic(o.Level, o.Largest.Name)
}

func viableOf(o analysis.Outlook) Reading { return Reading{Figure: fmt.Sprintf("%.1f", o.Viable)} }
