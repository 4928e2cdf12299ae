package ask

import (
	"context"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/gamefile"
	"github.com/lineuplab/muster/internal/judge"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/study/findings"
)

// Scan measures one knob over KNOB=FROM..TO, in a number of steps and about a number of fights.
func Scan(ctx context.Context, s *study.Study, text string, steps, fights int) (*findings.Scan, error) {
	span, err := gamefile.ParseSpan(text)
	if err != nil {
		return nil, fault.Inputf("--scan: %w", err)
	}
	if gamefile.IsEconomy(span.Path) {
		return nil, fault.Inputf("--scan follows the value of a piece, a trait or an item, and the shop and the lobby "+
			"are none; to see what a value does to whole matches, try: muster lobby --set %s",
			words.ShellWord(span.Override(span.Values(1)[1])))
	}
	others := s.Versions()
	defer others.Release()
	settings, err := along(s, others, span, span.Values(steps))
	if err != nil && span.IsWhole() { // A knob such as a cost takes no fractions.
		settings, err = along(s, others, span, span.WholeValues(steps))
	}
	if err != nil {
		return nil, fault.Inputf("--scan: %w", err)
	}
	lab, err := s.Lab("scan", new(judge.Budget))
	if err != nil {
		return nil, err
	}
	scene, err := s.Scene(ctx)
	if err != nil {
		return nil, err
	}
	scan, err := lab.Scan(ctx, scene.Grounds(s.Game), settings, diffFights(s, fights))
	return &findings.Scan{Scan: scan, Game: s.Game, Span: span, Seed: s.Settings.Seed}, err
}

// along returns the game and its judge for each of some values of a knob.
func along(s *study.Study, v *study.Versions, span gamefile.Span, values []float64) ([]analysis.Setting, error) {
	settings := make([]analysis.Setting, len(values))
	for i, value := range values {
		version, err := s.With(span.Override(value))
		if err != nil {
			return nil, err
		}
		settings[i] = analysis.Setting{Value: value, Game: version.Game, Judge: v.JudgeOf(version)}
	}
	return settings, nil
}
