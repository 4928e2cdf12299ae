package report

import (
	"fmt"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/study/findings"
)

// EvidenceSentence says what the fight that shows an excess came to.
func EvidenceSentence(e findings.Evidence) string {
	if e.Fights == 0 {
		return "No fight was found that shows it clearly."
	}
	return fmt.Sprintf("For example, a board with it wins %s of %d fights against itself with a replacement.",
		words.Percent(e.WinRate), e.Fights)
}

// shownEvidence is evidence as a page has it.
type shownEvidence struct {
	findings.Evidence
	With, Without  text
	Command, Serve string
}

// showEvidence words the evidence of a ruling, which must have some.
func (f Study) showEvidence(r analysis.Ruling, e findings.Evidence) shownEvidence {
	return shownEvidence{
		e, lineupText(f.Game, r.Evidence.Lineup), lineupText(f.Game, r.Evidence.Replaced),
		f.Commands.Replay(e), f.Commands.Serve(),
	}
}

// JudgeNote says what to do before pasting a command, if that needs an outside judge which it does not name.
func JudgeNote(c findings.Commands) string {
	if !c.Judged || c.Judge != "" {
		return ""
	}
	return "A study never keeps its judge's command, so first set the shell's variable " +
		findings.JudgeVariable + " to it."
}
