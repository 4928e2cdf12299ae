package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/internal/study"
	"github.com/lineuplab/muster/internal/study/findings"
	"github.com/lineuplab/muster/internal/study/setup"
)

const symmetricHead = `format: 1
name: Symmetric
combat: {mana_per_damage: 0.06}
stars: {max_by_cost: [3, 3, 3, 2, 2]}
defaults: {attack_speed: 0.7, armor: 25, resist: 20, crit_chance: 20%}
mining: {rare: {star: 3, at_most: 2, cheapest: true}}
`

const symmetricTrait = `tiers: [2, 4], vars: {bonus: [12%, 35%]}, rules: [{boost: {health: $bonus, attack: $bonus}}]`

// symmetricPieces holds what the pieces of each cost are like.
var symmetricPieces = []string{
	`stats: {health: 680, attack: 48, mana: 80}, ability: {effects: [{shield: 200 * star, for: 5}]}`,
	`stats: {health: 560, attack: 64, range: 4}, rules: [{on: hit, every: 3, effects: [{damage: 90 * star}]}]`,
	`role: flank, stats: {health: 800, attack: 75, dodge: 15%}, ` +
		`rules: [{on: start, effects: [{leap: behind, to: {pick: farthest}, after: 1}]}]`,
	`stats: {health: 760, attack: 60, range: 3, mana: 70}, ` +
		`ability: {effects: [{damage: 260 * star, to: {within: 1, around: target}}]}`,
	`stats: {health: 1250, attack: 85, mana: 100}, ` +
		`ability: {effects: [{to: {within: 1}, do: [{damage: 200 * star}, {stun: 1.5}]}]}`,
}

// symmetricGame returns a game in which no piece of a cost, and no trait, can be
// better than another. Piece i of cost c has race i and class i + c, round a circle.
// Turning the circle takes any piece of a cost to any other, and mirroring it
// swaps races for classes, and neither changes the game.
func symmetricGame() []byte {
	const perCost = 10
	file := []byte(symmetricHead + "traits:\n")
	for i := range perCost {
		file = fmt.Appendf(file,
			"  - {name: Race %[1]d, kind: race, %[2]s}\n  - {name: Class %[1]d, kind: class, %[2]s}\n",
			i, symmetricTrait)
	}
	file = append(file, "pieces:\n"...)
	for c, body := range symmetricPieces {
		for i := range perCost {
			file = fmt.Appendf(file, "  - {name: %c%d, cost: %d, traits: [Race %d, Class %d], %s}\n",
				'A'+c, i, c+1, i, (i+c)%perCost, body)
		}
	}
	return file
}

// falseAlarms counts the symmetric game's pieces and traits that get a verdict.
func (a *audit) falseAlarms(ctx context.Context) (alarms scores, err error) {
	path := filepath.Join(a.dir, "symmetric.yaml")
	if err := os.WriteFile(path, symmetricGame(), 0o644); err != nil {
		return alarms, err
	}
	for i := range uint64(max(a.balanced, 0)) {
		req := setup.Request{Game: path, Seed: new(a.seed + i)}
		err := a.verdicts(ctx, fmt.Sprint("symmetric-", i), req, func(_ *study.Study, f *findings.Study) error {
			for _, j := range slices.Concat(f.Judged(analysis.Piece), f.Judged(analysis.Trait)) {
				alarms.add(j, func(v analysis.Verdict) bool { return v != analysis.OK })
			}
			return nil
		})
		if err != nil {
			return alarms, err
		}
	}
	return alarms, nil
}
