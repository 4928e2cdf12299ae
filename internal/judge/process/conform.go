package process

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/rng"
)

// Finding is the result of one check of a judge.
type Finding struct {
	Check  string `json:"check"`
	Passed bool   `json:"passed"`
	Detail string `json:"detail"`
}

// trial is a judge under test, with lineups to give it.
type trial struct {
	*Judge
	lineups []game.Lineup
	seed    uint64
	// outcomes are those of the test for side bias.
	outcomes []battle.Outcome
}

// Conform checks a judge, with about six fights for each lineup. It ends at a
// check that the judge cannot finish, and returns an error only if ctx ends.
func Conform(ctx context.Context, config *Config, lineups []game.Lineup, seed uint64) ([]Finding, error) {
	j, err := Start(ctx, config)
	if err != nil {
		return []Finding{{"greeting", false, err.Error()}}, ctx.Err()
	}
	defer j.Release()
	t := trial{Judge: j, lineups: lineups, seed: seed}
	findings := []Finding{{"greeting", true, fmt.Sprintf("Its rules are %q.", j.Rules())}}
	for _, check := range []struct {
		name string
		run  func(context.Context) (bool, string, error)
	}{{
		"overrides", t.overrides,
	}, {"repeatability", t.repeatability}, {"side bias", t.sideBias}, {"margins", t.margins}, {"protocol", t.manners}} {
		passed, detail, err := check.run(ctx)
		if err != nil {
			return append(findings, Finding{"protocol", false, err.Error()}), ctx.Err()
		}
		findings = append(findings, Finding{check.name, passed, detail})
	}
	return findings, nil
}

func (t *trial) overrides(ctx context.Context) (bool, string, error) {
	probe := Config{
		Command: t.config.Command, Greeting: t.config.Greeting, Timeout: t.config.Timeout, Notice: func(string) {},
	}
	probe.Greeting.Overrides = []string{"no.such.knob=1"}
	p, _, err := probe.greet(ctx)
	if err == nil {
		p.stop()
		return false, "It claims to apply no.such.knob=1, so a mistyped --set would go unnoticed.", nil
	} else if !errors.Is(err, errRefused) {
		return false, "Given an override that it cannot know, " + err.Error(), nil
	}
	return true, "It refuses an override that it does not know.", nil
}

// pairings has each lineup meet the one so far ahead, on seeds for a purpose.
func (t *trial) pairings(ahead int, purpose string) battle.Batch {
	batch := battle.Batch{Lineups: t.lineups, Opponents: t.lineups}
	for i := range t.lineups {
		opponent := (i + ahead + len(t.lineups)) % len(t.lineups)
		batch.Matches = append(batch.Matches, battle.Match{
			Lineup: int32(i), Opponent: int32(opponent), Seed: rng.Derive(t.seed, rng.Key(purpose), uint64(i)),
		})
	}
	return batch
}

// repeatability fights mirror matches, in which luck decides most, and then
// fights them again in the opposite order with fresh copies of the judge.
func (t *trial) repeatability(ctx context.Context) (bool, string, error) {
	batch := t.pairings(0, "repeat")
	first, err := t.Judge.Judge(ctx, batch)
	if err != nil {
		return false, "", err
	}
	t.Release()
	slices.Reverse(batch.Matches)
	second, err := t.Judge.Judge(ctx, batch)
	slices.Reverse(second)
	for i := range second {
		if first[i] != second[i] {
			return false, fmt.Sprintf("On seed %d, %s against itself ended in two ways. "+
				"An outcome must depend on the lineups and the seed alone.",
				batch.Matches[len(first)-1-i].Seed, t.config.Game.Format(t.lineups[i])), nil
		}
	}
	return true, fmt.Sprintf("%d matches ended alike in another order and after a restart.", len(first)), err
}

// sideBias is a sign test over matches in which each lineup is as often a as b.
func (t *trial) sideBias(ctx context.Context) (bool, string, error) {
	const critical = 3.29 // A fair judge fails one time in a thousand.
	batch := t.pairings(0, "mirror")
	batch.Matches = slices.Concat(batch.Matches, t.pairings(0, "mirror again").Matches, t.pairings(1, "ahead").Matches,
		t.pairings(-1, "behind").Matches)
	outcomes, err := t.Judge.Judge(ctx, batch)
	t.outcomes = outcomes
	var wins, losses int
	for _, o := range outcomes {
		wins, losses = wins+max(int(o.Result), 0), losses+max(-int(o.Result), 0)
	}
	allowed := critical * math.Sqrt(float64(wins+losses))
	detail := fmt.Sprintf(
		"With sides swapped evenly, a won %d and b won %d of %d matches. Chance explains a gap of up to %.0f.",
		wins, losses, len(outcomes), allowed)
	return math.Abs(float64(wins-losses)) <= allowed, detail, err
}

// margins catches one that is the winner's health, or b's lead, from which the
// network would learn the wrong thing. Some rules do let the healthier side lose.
func (t *trial) margins(context.Context) (bool, string, error) {
	const mostOneIn = 4
	decided, contrary := 0, 0
	for _, o := range t.outcomes {
		if o.Result != battle.Draw {
			decided++
		}
		if float32(o.Result)*o.Margin < 0 {
			contrary++
		}
	}
	if contrary*mostOneIn > decided {
		return false, fmt.Sprintf("The margin favours the loser in %d of %d matches. "+
			"It must be a's share of health less b's, and so negative when b wins.",
			contrary, decided), nil
	}
	return true, fmt.Sprintf("The margin favours the loser in %d of %d matches.", contrary, decided), nil
}

// manners tries the empty lineups that a lobby can field, and then looks back on
// how the judge has behaved.
func (t *trial) manners(ctx context.Context) (bool, string, error) {
	lineups := []game.Lineup{{}, t.lineups[0]}
	outcomes, err := t.Judge.Judge(ctx, battle.Batch{
		Lineups: lineups, Opponents: lineups, Matches: []battle.Match{{Lineup: 1}, {Opponent: 1}, {}},
	})
	switch failures, strays := t.config.failures.Load(), t.config.strays.Load(); {
	case err != nil:
		return false, "", err
	case failures > 0:
		return false, fmt.Sprintf("Requests that failed, and had to be tried again: %d.", failures), nil
	case outcomes[0].Result != battle.Win || outcomes[1].Result != battle.Loss:
		return false, "An empty lineup must lose. Are a and b swapped?", nil
	case strays > 0:
		return true, fmt.Sprintf("It answered every request, but also wrote %d other lines to stdout.", strays), nil
	}
	return true, "It answered every request as it should.", nil
}
