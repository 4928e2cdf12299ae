package report

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/lineuplab/muster/deck"
	"github.com/lineuplab/muster/internal/stat"
)

// DeckComparison returns a comparison of two decks in words and tables.
func DeckComparison(c *deck.Comparison, seed uint64) Summary {
	a, b := deckLine{"A", c.A}, deckLine{"B", c.B}
	return Summary{
		Game: c.A.Player.Deck.Name + " and " + c.B.Player.Deck.Name, Title: "compared against " + enemyTitle(c.A.Enemy),
		Basis:    runsBasis(c.A, "paired runs", seed),
		Parts:    []Part{playersPart(c), differencePart(c), pairedTurnsPart(c), convergencePart(c.Convergence, true)},
		Cautions: slices.Concat(endlessCautions(c.A, "A"), endlessCautions(c.B, "B"), precisionCautions(c.Convergence)),
		charts: []drawing{
			damageChart(a, b), chanceChart(a, b), convergenceChart(c.Convergence, "Damage a turn, A less B"),
		},
	}
}

// scoreTitle names what Figures.Score is against an enemy.
func scoreTitle(e deck.Enemy) string {
	if e.Attacks() {
		return "score"
	}
	return "damage a turn"
}

// deckStanding says in a word how a difference lies to zero.
func deckStanding(difference stat.Estimate, above, below, unclear string) string {
	switch {
	case difference.Low > 0:
		return above
	case difference.High < 0:
		return below
	default:
		return unclear
	}
}

func playersPart(c *deck.Comparison) Part {
	row := func(side string, p deck.Player) []string {
		return []string{side, p.Deck.Name, strconv.Itoa(len(p.Deck.Cards)), string(p.Policy), gearOf(p.Deck)}
	}
	return Part{
		Title: "Verdict",
		Note: deckStanding(c.Difference.Score, "A is better", "B is better", "Neither is clearly better") + ", by " +
			scoreTitle(c.A.Enemy) + ".",
		Columns: []Column{
			{"Side", Prose}, {"Deck", Given}, {"Cards", Figures}, {"Policy", Prose}, {"Relics and potions", Given},
		},
		Rows: [][]string{row("A", c.A.Player), row("B", c.B.Player)},
	}
}

func differencePart(c *deck.Comparison) Part {
	const worthSaying = 1.2
	part := Part{
		Title: "Result", Note: enemyNote(c.A.Enemy) + " Chances differ in points.",
		Columns: append([]Column{{"Measure", Prose}}, figureColumns("A", "B", "A less B", "95% interval")...),
	}
	if c.Saving >= worthSaying && c.Difference.Damage.Value != 0 {
		part.Note += fmt.Sprintf(" Unpaired shuffles would need %.1f times the runs.", c.Saving)
	}
	for _, m := range deckMeasures(c.A.Enemy) {
		difference := m.of(c.Difference)
		part.Rows = append(part.Rows, []string{
			m.title, m.write(m.of(c.A.Figures).Value), m.write(m.of(c.B.Figures).Value),
			m.signed().write(difference.Value), m.signed().interval(difference),
		})
	}
	return part
}

func pairedTurnsPart(c *deck.Comparison) Part {
	part := Part{
		Title: "Turn by turn", Note: "The damage of each turn, and the chances by its end.",
		Columns: figureColumns("Turn", "A's damage", "B's damage", "A kills", "B kills"),
	}
	if c.A.Enemy.Attacks() {
		part.Columns = append(part.Columns, figureColumns("A survives", "B survives")...)
	}
	for i, a := range c.A.Turns {
		b := c.B.Turns[i]
		row := []string{
			strconv.Itoa(i + 1), amountScale.write(a.Damage.Value), amountScale.write(b.Damage.Value),
			chanceScale.write(a.Kill.Value), chanceScale.write(b.Kill.Value),
			chanceScale.write(a.Survival.Value), chanceScale.write(b.Survival.Value),
		}
		part.Rows = append(part.Rows, row[:len(part.Columns)])
	}
	return part
}
