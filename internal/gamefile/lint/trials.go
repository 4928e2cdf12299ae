package lint

import (
	"context"
	"fmt"
	"math/bits"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/mechanics"
)

// How many trial fights an ability or rule gets to show that it works. Each round gives a few
// to every one that has not, and a very large game stops at mostTrials in all.
const (
	trialsInRound = 8
	trialsEach    = 2000
	mostTrials    = 50_000
)

// evidence is what trial fights have shown of one ability or rule.
type evidence struct {
	*mechanics.Origin
	trials int
	// alone is set once it has fired in a fight where it did not on the other side too.
	fired, alone bool
	// These have a bit for each effect, as in a battle.SourceRecord.
	landed, onOwner uint64
}

// missing returns the first effect that has landed on nobody, or -1.
func (e *evidence) missing() int {
	if first := bits.TrailingZeros64(^e.landed); first < min(len(e.Effects), 64) {
		return first
	}
	return -1
}

type evidenceBySource map[battle.Source]*evidence

// take adds what one side of a fight did. An effect that lands only when the same source
// acts on the other side too has not been shown to work: that is how a mark on the wrong unit looks.
func (all evidenceBySource) take(units, enemies []battle.UnitRecord) {
	mirrored := map[battle.Source]bool{}
	for _, enemy := range enemies {
		for _, source := range enemy.Sources {
			mirrored[source.Source] = source.Kind != "game"
		}
	}
	for _, unit := range units {
		for _, source := range unit.Sources {
			if e := all[source.Source]; e != nil {
				e.fired, e.onOwner = true, e.onOwner|source.OnOwner
				if !mirrored[source.Source] {
					e.landed, e.alone = e.landed|source.Landed, true
				}
			}
		}
	}
}

// inFights plays trial fights, and finds the abilities and rules that never fire, that
// land on nobody, or that harm their owner without saying so. It gives the same every time.
func inFights(g *game.Game) []Warning {
	if g.HistoryOnly || g.Judged {
		return nil
	}
	var all []*evidence
	bySource := evidenceBySource{}
	for _, origin := range g.Tables.Origins {
		if origin.Acts {
			all = append(all, &evidence{Origin: origin})
			bySource[origin.Source] = all[len(all)-1]
		}
	}
	engine, boards := battle.NewEngine(g, 1), newTrialBoards(g)
	for fought := 0; fought < mostTrials; {
		batch := boards.nextRound(all)
		if len(batch.Matches) == 0 {
			break
		}
		if _, err := engine.Judge(context.Background(), batch); err != nil {
			return []Warning{{"rules", "In a trial, " + err.Error() + "."}}
		}
		fought += len(batch.Matches)
		for _, record := range batch.Records {
			bySource.take(record[0], record[1])
			bySource.take(record[1], record[0])
		}
	}
	var found []Warning
	for _, e := range all {
		if note := e.verdict(); note != "" {
			found = append(found, warningOf(e.Source, note))
		}
	}
	return found
}

func (e *evidence) verdict() string {
	const leastTrials = 100 // With fewer, a rare rule would be blamed for bad luck.
	for part, effect := range e.Effects {
		if effect.Hostile && !effect.Aimed && e.onOwner>>part&1 != 0 {
			return fmt.Sprintf(`does harm to its own unit, with %s. Give that effect a "to", `+
				`or "to: self" if that is meant`, effect.Verb)
		}
	}
	switch trials := words.Count(e.trials); {
	case e.trials < leastTrials:
	case !e.fired:
		return "never fired in " + trials + " trial fights"
	case e.alone && e.missing() >= 0:
		return fmt.Sprintf("fires, but its effect %d (%s) landed on nobody in %s trial fights",
			e.missing()+1, e.Effects[e.missing()].Verb, trials)
	}
	return ""
}

// warningOf returns a warning about an ability or rule. The note goes on from its name.
func warningOf(source battle.Source, note string) Warning {
	path := source.Kind + "." + source.Name
	if source.Kind == "game" {
		path = "rules"
	}
	return Warning{path, "Its " + source.Part + " " + note + "."}
}
