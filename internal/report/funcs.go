package report

import (
	"fmt"
	"html/template"
	"strings"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/stat"
	"github.com/lineuplab/muster/internal/study/findings"
)

// wordingFuncs are the functions with which the templates of a study's page write figures and sentences.
func (f Study) wordingFuncs() template.FuncMap {
	return template.FuncMap{
		"percent": words.Percent, "precise": words.Precise, "interval": Interval, "count": words.Count,
		"points": func(share float64) string { return fmt.Sprintf("%.1f", 100*share) },
		"signed": words.Points, "gauge": f.gauge(), "excess": excessText, "gain": pointsText, "phase": phaseText,
		"estimate": func(e findings.Excess) stat.Estimate { return stat.Estimate(e) },
		"firmness": firmness, "label": label, "remark": f.remark, "step": f.stepName,
		"title": func(label string) string { return VerdictTitle(analysis.Verdict(label)) },
		"kind":  func(part analysis.Part) string { return kindText(f.Game, part) },
		"cell":  CellText, "evidence": EvidenceSentence, "shown": f.showEvidence, "join": strings.Join,
		"gold": f.Game.Gold, "size": f.Game.SizeText, "rate": Rate, "agreement": AgreementTable,
		"lower": strings.ToLower, "share": shareOf, "counters": countersText, "had": changesText,
		"cellOf":        func(w analysis.WinRate) matrixCell { return matrixCell{WinRate: w} },
		"place":         func(index int) int { return index + 1 },
		"approximated":  func(s analysis.Subject) bool { return f.approximation(s) != "" },
		"judgeNote":     func() string { return JudgeNote(f.Commands) },
		"mostPast":      func() int { return findings.MostPast },
		"excessMeaning": func() string { return ExcessMeaning },
		"assumedOdds":   func() string { return AssumedOdds },
		"harderPairs":   func() string { return HarderPairs },
	}
}

// linkingFuncs are those with which they link names to their views, and lineups to the workbench.
func (f Study) linkingFuncs(l links) template.FuncMap {
	g := f.Game
	return template.FuncMap{
		"link":    l.html,
		"knob":    l.knob,
		"topic":   func(t findings.Topic) template.HTML { return l.html(t.Text()) },
		"name":    func(part analysis.Part) template.HTML { return l.html(nameOf(g, part)) },
		"subject": func(s analysis.Subject) template.HTML { return l.html(nameOf(g, analysis.Part{Subject: s})) },
		"entry": func(a game.Approximation) template.HTML {
			return l.html(findings.Topic{Kind: analysis.Kind(a.Kind), Name: a.Name}.Text())
		},
		"lineup":    func(lineup game.Lineup) template.HTML { return l.html(lineupText(g, lineup)) },
		"traits":    func(lineup game.Lineup) template.HTML { return l.html(traitsText(g, lineup)) },
		"tokens":    newBoard(g).tokens,
		"workbench": f.workbenchLink,
		"boardOf":   func(lineup game.Lineup) string { return findings.BoardFragment(g.Format(lineup)) },
	}
}
