package analysis_test

import (
	"context"
	"fmt"
	"log"

	"github.com/lineuplab/muster/analysis"
	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/model"
)

// In this game every piece costs the same, and the Ogre is too strong.
const unfair = `
format: 1
name: unfair
board: {team_size: 3}
mining: {levels: [{size: 3, gold: 3}]}
traits: [{name: Elf, kind: race, tiers: [2]}]
pieces:
  - {name: Ogre, cost: 1, stats: {health: 700, attack: 50, crit_chance: 0.3}}
  - {name: Ash, cost: 1, traits: [Elf], stats: {health: 500, attack: 50, crit_chance: 0.3}}
  - {name: Birch, cost: 1, traits: [Elf], stats: {health: 500, attack: 50, crit_chance: 0.3}}
  - {name: Cedar, cost: 1, stats: {health: 500, attack: 50, crit_chance: 0.3}}
  - {name: Dogwood, cost: 1, stats: {health: 500, attack: 50, crit_chance: 0.3}}
  - {name: Elm, cost: 1, stats: {health: 500, attack: 50, crit_chance: 0.3}}
`

// newLab rates a pool, and trains a model on it. After muster run, a program
// would use model.Open and dataset.ReadParquet on the study's files instead.
func newLab(ctx context.Context) *analysis.Lab {
	g := must(game.Parse("unfair.yaml", []byte(unfair), game.Options{}))
	labeller := dataset.Labeller{Game: g, Judge: battle.NewEngine(g, 0)}
	pool := dataset.NewSampler(g, nil, nil).Distinct(100, 1)
	if err := labeller.Rate(ctx, pool, 10, 1); err != nil {
		log.Fatal(err)
	}
	examples := model.NewExamples(g)
	for _, row := range pool {
		examples.Add(row.Lineup, model.Label(row.Label))
	}
	m := must(model.Train(ctx, examples, model.TrainOptions{Seed: 1}))
	return &analysis.Lab{Game: g, Judge: labeller.Judge, Pool: labeller.Pool, Model: m, Seed: 1}
}

// Find the worst outlier, and a patch for it.
func Example() {
	ctx := context.Background()
	lab := newLab(ctx)
	field := analysis.Field{Level: lab.Game.Mining.Levels[0], Solved: game.EvenMix(
		must(lab.Game.ParseLineup("Ogre, Ash, Birch")), must(lab.Game.ParseLineup("Ogre, Cedar, Elm")),
	)}
	scene := analysis.Scene{Fields: []analysis.Field{field}}
	appraisal := must(lab.Appraise(ctx, scene.Grounds(lab.Game), analysis.Effort{Fights: 10_000}))
	verdicts := analysis.Rule(lab.Game, appraisal.Assessments, nil, analysis.DefaultBand)
	worst := verdicts.Outliers()[0]
	fmt.Println(worst.Verdict, worst.Name(lab.Game))

	planner := analysis.Planner{Lab: lab, Scene: scene, Boards: 500}
	turn := must(planner.Plan(ctx, verdicts, verdicts.Outliers())).Turns[0]
	fmt.Println(turn.New.Path, "is lowered:", turn.New.Values[0] < turn.Old.Values[0])
	// Output:
	// nerf Ogre
	// piece.Ogre.health is lowered: true
}

func ExampleLab_Counters() {
	ctx := context.Background()
	lab := newLab(ctx)
	target := must(lab.Game.ParseLineup("Cedar, Dogwood, Elm"))
	plan := ga.HuntPlan{Generations: 2, Survivors: 2, Trial: 4, Confirm: 100}
	best := must(lab.Counters(ctx, target, game.Constraints{Size: 3, Gold: 3}, ga.Options{}, plan))[0]
	fmt.Println("holds the Ogre:", best.Lineup.Has(must(lab.Game.FindPiece("Ogre"))), "and wins:", best.Rate > 0.5)
	// Output: holds the Ogre: true and wins: true
}

func ExampleTraitUsage() {
	g, _ := game.Load("emberwild", game.Options{})
	warriors, _ := g.ParseLineup("Ash Knight, Kite Duelist")
	top := analysis.TraitUsage(g, []analysis.Find{{
		Rated: analysis.Rated{Lineup: warriors}, Origin: analysis.Swept,
	}}, nil)[0]
	fmt.Println(top.Name, top.Mined, top.Verdict)
	// Output: Warrior 1 nerf
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
