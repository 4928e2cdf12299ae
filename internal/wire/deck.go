package wire

import "github.com/lineuplab/muster/deck"

// The JSON of the deck commands. Each figure is a plain number with its interval
// beside it, so these five are a stat.Estimate under different names.
type (
	damageFigure struct {
		Value float64 `json:"damage_per_turn"`
		Low   float64 `json:"damage_low"`
		High  float64 `json:"damage_high"`
	}
	killFigure struct {
		Value float64 `json:"kill_probability"`
		Low   float64 `json:"kill_low"`
		High  float64 `json:"kill_high"`
	}
	survivalFigure struct {
		Value float64 `json:"survival"`
		Low   float64 `json:"survival_low"`
		High  float64 `json:"survival_high"`
	}
	healthFigure struct {
		Value float64 `json:"health"`
		Low   float64 `json:"health_low"`
		High  float64 `json:"health_high"`
	}
	scoreFigure struct {
		Value float64 `json:"score"`
		Low   float64 `json:"score_low"`
		High  float64 `json:"score_high"`
	}
)

type deckFigures struct {
	damageFigure
	killFigure
	survivalFigure
	healthFigure
	scoreFigure
}

// Deck is the result of deck sim.
type Deck struct {
	Deck        string      `json:"deck"`
	Policy      deck.Policy `json:"policy"`
	Enemy       string      `json:"enemy"`
	EnemyHealth int         `json:"enemy_health"`
	Runs        int         `json:"runs"`
	Turns       int         `json:"turns"`
	deckFigures
	Spread  spreadResult     `json:"spread"`
	ByTurn  []deckTurnResult `json:"by_turn"`
	Endless *endlessResult   `json:"endless"`
	convergenceResult
	Cards   []stackResult `json:"cards"`
	Relics  []string      `json:"relics"`
	Potions []string      `json:"potions"`
}

type stackResult struct {
	Name   string `json:"name"`
	Copies int    `json:"copies"`
}

type spreadResult struct {
	Deviation float64 `json:"sd"`
	Least     float64 `json:"min"`
	P5        float64 `json:"p5"`
	Median    float64 `json:"median"`
	P95       float64 `json:"p95"`
	Most      float64 `json:"max"`
}

type deckTurnResult struct {
	Turn int `json:"turn"`
	damageFigure
	Deviation float64 `json:"damage_sd"`
	killFigure
	survivalFigure
}

type endlessResult struct {
	Runs  int      `json:"runs"`
	Plays int      `json:"plays_per_turn"`
	Run   int      `json:"first_run"`
	Turn  int      `json:"first_turn"`
	Cards []string `json:"cards"`
}

type convergenceResult struct {
	Checkpoints []checkpointResult `json:"convergence,omitempty"`
	Imprecise   bool               `json:"precision_missed,omitempty"`
}

type checkpointResult struct {
	Runs int `json:"runs"`
	damageFigure
	killFigure
}

func newDeckFigures(f deck.Figures) deckFigures {
	return deckFigures{
		damageFigure(f.Damage), killFigure(f.Kill), survivalFigure(f.Survival),
		healthFigure(f.Health), scoreFigure(f.Score),
	}
}

// NewDeck describes the runs of one deck.
func NewDeck(r *deck.Result) Deck {
	d := r.Player.Deck
	result := Deck{
		Deck: d.Name, Policy: r.Player.Policy, Enemy: r.Enemy.Name,
		EnemyHealth: r.Enemy.Health, Runs: r.Runs, Turns: len(r.Turns),
		deckFigures: newDeckFigures(r.Figures), Spread: spreadResult(r.Spread),
		Endless: newEndlessResult(r), convergenceResult: newConvergenceResult(r.Convergence),
		Cards:   List(d.Stacks(), func(s deck.Stack) stackResult { return stackResult{s.Card.Name, s.Copies} }),
		Relics:  List(d.Relics, func(relic deck.Relic) string { return relic.Name }),
		Potions: List(d.Potions, func(potion deck.Potion) string { return potion.Name }),
	}
	for i, t := range r.Turns {
		result.ByTurn = append(result.ByTurn, deckTurnResult{
			i + 1, damageFigure(t.Damage), t.Deviation, killFigure(t.Kill), survivalFigure(t.Survival),
		})
	}
	return result
}

func newEndlessResult(r *deck.Result) *endlessResult {
	if e := r.Endless; e != nil {
		return &endlessResult{e.Runs, r.Player.Deck.Rules.PlaysPerTurn, e.Run, e.Turn, e.Cards}
	}
	return nil
}

func newConvergenceResult(c deck.Convergence) convergenceResult {
	return convergenceResult{List(c.Checkpoints, func(at deck.Checkpoint) checkpointResult {
		return checkpointResult{at.Runs, damageFigure(at.Damage), killFigure(at.Kill)}
	}), c.Imprecise}
}
