package report

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/lineuplab/muster/deck"
	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/stat"
)

// DeckResult returns a deck's simulation in words and tables.
func DeckResult(r *deck.Result, seed uint64) Summary {
	return Summary{
		Game: r.Player.Deck.Name, Title: string(r.Player.Policy) + " play against " + enemyTitle(r.Enemy),
		Basis:    runsBasis(r, "runs", seed),
		Parts:    []Part{figuresPart(r, ""), spreadPart(r.Spread), turnsPart(r), convergencePart(r.Convergence, false)},
		Cautions: append(endlessCautions(r, r.Player.Deck.Name), precisionCautions(r.Convergence)...),
		charts: []drawing{
			damageChart(deckLine{"", r}),
			chanceChart(deckLine{"", r}),
			convergenceChart(r.Convergence, "Damage a turn"),
		},
	}
}

func enemyTitle(e deck.Enemy) string {
	return fmt.Sprintf("%s of %s health", e.Name, words.Count(e.Health))
}

func runsBasis(r *deck.Result, unit string, seed uint64) string {
	return fmt.Sprintf("%s %s to turn %d, seed %d", words.Count(r.Runs), unit, len(r.Turns), seed)
}

// scale is how the numbers of a measure are written.
type scale struct {
	factor       float64
	verb, suffix string
}

var (
	amountScale = scale{1, "%.2f", ""}
	chanceScale = scale{100, "%.2f", "%"}
)

// signed returns the scale of differences. Those of chances are in points.
func (s scale) signed() scale { return scale{s.factor, "%+.2f", ""} }

func (s scale) write(value float64) string { return fmt.Sprintf(s.verb, s.factor*value) + s.suffix }

func (s scale) interval(e stat.Estimate) string { return s.write(e.Low) + " to " + s.write(e.High) }

// deckMeasure is one of the figures of whole runs.
type deckMeasure struct {
	title string
	scale
	of func(deck.Figures) stat.Estimate
}

// deckMeasures returns those that say something against an enemy.
func deckMeasures(e deck.Enemy) []deckMeasure {
	measures := []deckMeasure{
		{"Damage a turn", amountScale, func(f deck.Figures) stat.Estimate { return f.Damage }},
		{"Kill chance", chanceScale, func(f deck.Figures) stat.Estimate { return f.Kill }},
	}
	if !e.Attacks() {
		return measures
	}
	return append(measures,
		deckMeasure{"Survival", chanceScale, func(f deck.Figures) stat.Estimate { return f.Survival }},
		deckMeasure{"Health left", amountScale, func(f deck.Figures) stat.Estimate { return f.Health }},
		deckMeasure{"Score of 100", amountScale, func(f deck.Figures) stat.Estimate { return f.Score }},
	)
}

func figureColumns(titles ...string) []Column {
	columns := make([]Column, len(titles))
	for i, title := range titles {
		columns[i] = Column{title, Figures}
	}
	return columns
}

// enemyNote says what the measures mean against an enemy.
func enemyNote(e deck.Enemy) string {
	if e.Attacks() {
		return "Damage is past block, and overkill counts. " +
			"The score gives 25 each for the enemy's health taken, the kill, survival and health kept."
	}
	return "Overkill counts. This enemy never attacks, so every run is survived."
}

func figuresPart(r *deck.Result, lead string) Part {
	part := Part{
		Title:   "Result",
		Note:    lead + enemyNote(r.Enemy),
		Columns: append([]Column{{"Measure", Prose}}, figureColumns("Simulated", "95% interval")...),
	}
	for _, m := range deckMeasures(r.Enemy) {
		part.Rows = append(part.Rows, []string{m.title, m.write(m.of(r.Figures).Value), m.interval(m.of(r.Figures))})
	}
	return part
}

func spreadPart(s deck.Spread) Part {
	var row []string
	for _, value := range []float64{s.Deviation, s.Least, s.P5, s.Median, s.P95, s.Most} {
		row = append(row, amountScale.write(value))
	}
	return Part{
		Title: "Spread", Note: "How damage a turn varies from one run to another.",
		Columns: figureColumns("Standard deviation", "Worst", "5th percentile", "Median", "95th percentile", "Best"),
		Rows:    [][]string{row},
	}
}

func turnsPart(r *deck.Result) Part {
	part := Part{
		Title: "Turn by turn", Note: "The damage of each turn, and the chances by its end.",
		Columns: figureColumns("Turn", "Damage", "Deviation", "Kill chance", "95% interval"),
	}
	if r.Enemy.Attacks() {
		part.Columns = append(part.Columns, figureColumns("Survival", "95% interval")...)
	}
	for i, turn := range r.Turns {
		row := []string{
			strconv.Itoa(i + 1), amountScale.write(turn.Damage.Value), amountScale.write(turn.Deviation),
			chanceScale.write(turn.Kill.Value), chanceScale.interval(turn.Kill),
			chanceScale.write(turn.Survival.Value), chanceScale.interval(turn.Survival),
		}
		part.Rows = append(part.Rows, row[:len(part.Columns)])
	}
	return part
}

func convergencePart(c deck.Convergence, ofDifference bool) Part {
	part := Part{
		Title: "Convergence", Note: "The figures as the runs add up. Half the width takes four times the runs.",
		Columns: figureColumns("Runs", "Damage a turn", "±95%", "Kill chance", "95% interval"),
	}
	amount, chance := amountScale, chanceScale
	if ofDifference {
		part.Note, amount, chance = "A less B as the pairs of runs add up.", amount.signed(), chance.signed()
	}
	for _, at := range c.Checkpoints {
		part.Rows = append(part.Rows, []string{
			words.Count(at.Runs), amount.write(at.Damage.Value), fmt.Sprintf("%.3f", at.Damage.High-at.Damage.Value),
			chance.write(at.Kill.Value), chance.interval(at.Kill),
		})
	}
	return part
}

// endlessCautions reports the combo of a result, if it has one. The deck is called who.
func endlessCautions(r *deck.Result, who string) []string {
	e := r.Endless
	if e == nil {
		return nil
	}
	return []string{fmt.Sprintf(
		"%s has an endless combo: %s. In %s of %s runs a turn was cut off at %d plays, first in turn %d of run %s. "+
			"The figures depend on that limit, which is rules.plays_per_turn.",
		who, strings.Join(e.Cards, ", "), words.Count(e.Runs), words.Count(r.Runs), r.Player.Deck.Rules.PlaysPerTurn,
		e.Turn, words.Count(e.Run))}
}

func precisionCautions(c deck.Convergence) (cautions []string) {
	const fewRuns = 100
	runs := c.Checkpoints[len(c.Checkpoints)-1].Runs
	if c.Imprecise {
		cautions = append(cautions, fmt.Sprintf("The precision that was asked for was not reached in %s runs.",
			words.Count(runs)))
	}
	if runs < fewRuns {
		cautions = append(cautions, fmt.Sprintf("With fewer than %d runs, the intervals of means are too narrow.",
			fewRuns))
	}
	return cautions
}
