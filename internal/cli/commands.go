package cli

import (
	"github.com/lineuplab/muster/internal/report"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/study/findings"
)

// typed returns what writes commands with the study and the judge that the user gave.
func (a *app) typed() findings.Commands {
	commands := findings.Commands{Judge: a.judging.judge}
	if a.request.NeedStudy {
		commands.Study = a.request.Dir
	}
	return commands
}

// commands returns what writes the terminal's commands about a study. Unlike those
// of its page, they repeat the judge that the user gave.
func (a *app) commands(s *study.Study) findings.Commands {
	commands := s.Commands()
	commands.Judge = a.judging.judge
	return commands
}

// advise leaves a command whole on a line of its own, so that it can be copied.
func (t *text) advise(advice report.Advice) {
	t.wrap("", advice.Text)
	if advice.Command != "" {
		t.linef("  %s", advice.Command)
	}
}

// noteJudge explains the commands above it, if they need a judge that they do not name.
func (t *text) noteJudge(commands findings.Commands) {
	if note := report.JudgeNote(commands); note != "" {
		t.wrap("", note)
	}
}
