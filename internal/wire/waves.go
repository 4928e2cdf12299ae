package wire

import (
	"github.com/lineuplab/muster/internal/report"
	"github.com/lineuplab/muster/internal/stat"
	"github.com/lineuplab/muster/pve"
)

// Waves is a planned PvE run.
type Waves struct {
	Lineup   string        `json:"lineup,omitzero"`
	Power    float64       `json:"power"`
	Pool     float64       `json:"health_pool"`
	Levels   *levelsRow    `json:"scaling,omitzero"`
	Waves    []waveRow     `json:"waves"`
	Boss     bossRow       `json:"boss"`
	Players  []playerRow   `json:"players,omitempty"`
	Gaps     []levelGapRow `json:"level_gaps,omitempty"`
	Cautions []string      `json:"cautions"`
}

type levelsRow struct {
	Player       int  `json:"player_level"`
	Enemy        int  `json:"enemy_level"`
	Scaling      bool `json:"enabled"`
	FoughtPlayer int  `json:"fought_player"`
	FoughtEnemy  int  `json:"fought_enemy"`
}

type waveRow struct {
	Number        int     `json:"number"`
	Enemies       int     `json:"enemies"`
	Health        float64 `json:"health"`
	Efficiency    float64 `json:"efficiency"`
	Accuracy      float64 `json:"accuracy"`
	TargetSeconds float64 `json:"target_seconds"`
	*foughtRow
	Mix []groupRow `json:"mix"`
}

type groupRow struct {
	Kind        string  `json:"kind"`
	Count       int     `json:"count"`
	Health      float64 `json:"health"`
	Damage      float64 `json:"damage"`
	AttackSpeed float64 `json:"attack_speed"`
}

type bossRow struct {
	Stage           int     `json:"stage"`
	Health          float64 `json:"health"`
	Defense         float64 `json:"defense"`
	Slam            float64 `json:"slam"`
	PuddleDamage    float64 `json:"puddle_damage"`
	Efficiency      float64 `json:"efficiency"`
	Floored         bool    `json:"floored"`
	Capped          bool    `json:"capped"`
	TargetSeconds   float64 `json:"target_seconds"`
	ExpectedSeconds float64 `json:"expected_seconds"`
	*foughtRow
}

// foughtRow is a result. Its times are nil if no fight was won.
type foughtRow struct {
	ClearSeconds *float64 `json:"clear_seconds"`
	Low          *float64 `json:"low"`
	High         *float64 `json:"high"`
	Fights       int      `json:"fights"`
	WinRate      float64  `json:"win_rate"`
	WinRateLow   float64  `json:"win_rate_low"`
	WinRateHigh  float64  `json:"win_rate_high"`
	Lost         float64  `json:"lost"`
}

type playerRow struct {
	Name  string    `json:"name"`
	Skill float64   `json:"skill"`
	Waves []stepRow `json:"waves"`
}

type stepRow struct {
	Difficulty float64 `json:"difficulty"`
	Seconds    float64 `json:"seconds"`
	Lost       float64 `json:"lost"`
}

type levelGapRow struct {
	Gap          int        `json:"gap"`
	FoughtPlayer int        `json:"fought_player"`
	FoughtEnemy  int        `json:"fought_enemy"`
	Wave         *foughtRow `json:"wave"`
	ScaledWave   *foughtRow `json:"scaled_wave"`
	Boss         *foughtRow `json:"boss"`
	ScaledBoss   *foughtRow `json:"scaled_boss"`
}

// NewWaves describes a run.
func NewWaves(w *report.Waves) Waves {
	b := w.Run.Boss
	result := Waves{
		Lineup: w.Lineup, Power: b.Build.Power, Pool: b.Build.Pool, Waves: List(w.Run.Waves, newWaveRow),
		Boss: bossRow{
			b.Stage, b.Health, b.Defense, b.Slam, b.PuddleDamage, b.Build.Efficiency,
			b.Floored, b.Capped, b.TargetSeconds, b.ExpectedSeconds(), nil,
		},
		Players:  List(w.Players, newPlayerRow),
		Gaps:     List(w.Gaps, newLevelGapRow),
		Cautions: append([]string{}, w.Cautions()...),
	}
	if l := w.Levels; l != nil {
		result.Levels = &levelsRow{l.Player, l.Enemy, w.Settings.Levels.Enabled, l.Meeting.Player, l.Meeting.Enemy}
	}
	if w.Results != nil {
		result.Boss.foughtRow = newFoughtRow(w.Results.Boss)
		for i, r := range w.Results.Waves {
			result.Waves[i].foughtRow = newFoughtRow(r)
		}
	}
	return result
}

func newWaveRow(w pve.Wave) waveRow {
	mix := List(w.Groups, func(g pve.Group) groupRow {
		return groupRow{g.Kind.String(), g.Count, g.Health, g.Damage, g.AttackSpeed}
	})
	return waveRow{w.Number, w.Enemies(), w.Health(), w.Build.Efficiency, w.Accuracy, w.TargetSeconds, nil, mix}
}

func newFoughtRow(r pve.Result) *foughtRow {
	won := stat.Wilson(r.WinRate(), r.Fights)
	row := &foughtRow{Fights: r.Fights, WinRate: won.Value, WinRateLow: won.Low, WinRateHigh: won.High, Lost: r.Lost}
	if r.Cleared > 0 {
		row.ClearSeconds, row.Low, row.High = &r.Seconds.Value, &r.Seconds.Low, &r.Seconds.High
	}
	return row
}

func newPlayerRow(p report.Player) playerRow {
	return playerRow{p.Name, p.Skill, List(p.Steps, func(s pve.Step) stepRow { return stepRow(s) })}
}

func newLevelGapRow(g pve.GapResult) levelGapRow {
	return levelGapRow{
		g.Gap, g.Meeting.Player, g.Meeting.Enemy,
		newFoughtRow(g.Plain.Waves[0]), newFoughtRow(g.Scaled.Waves[0]),
		newFoughtRow(g.Plain.Boss), newFoughtRow(g.Scaled.Boss),
	}
}
