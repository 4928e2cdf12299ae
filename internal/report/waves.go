package report

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/pve"
)

// Waves is everything that a planned PvE run shows.
type Waves struct {
	// Subject names the game or the loadout. Lineup is empty for a loadout.
	Subject, Lineup string
	Settings        pve.Settings
	Seed            uint64
	Run             pve.Run
	// Results is nil for a loadout, which is not fought.
	Results *pve.Results
	// Levels is nil unless the fights had any.
	Levels  *Levels
	Players []Player
	Gaps    []pve.GapResult
}

// Levels are a player's and an enemy's own levels, and how they meet.
type Levels struct {
	Player, Enemy int
	Meeting       pve.Meeting
}

// Player is a run as someone of some skill plays it with dynamic difficulty.
type Player struct {
	Name  string
	Skill float64
	Steps []pve.Step
}

// Summary returns the run in words and tables.
func (w *Waves) Summary() Summary {
	s := Summary{
		Game: w.Subject, Title: "waves and a boss",
		Basis: "planned by formula, nothing simulated", Cautions: w.Cautions(),
		Parts:  []Part{w.buildPart(), w.wavePart(), w.mixPart(), w.bossPart()},
		charts: []drawing{w.timeChart, w.healthChart},
	}
	if w.Results != nil {
		s.Basis = fmt.Sprintf("%s simulated fights of each, seed %d", words.Count(w.Results.Boss.Fights), w.Seed)
	}
	if w.Players != nil {
		s.Parts, s.charts = append(s.Parts, w.playerPart()), append(s.charts, w.playerChart)
	}
	if w.Gaps != nil {
		s.Parts, s.charts = append(s.Parts, w.gapPart()), append(s.charts, w.gapChart)
	}
	return s
}

// size writes health or damage to about three digits or more, whatever the game's scale.
func size(x float64) string {
	if x < 99.95 || x > math.MaxInt32 {
		return fmt.Sprintf("%.3g", x)
	}
	return words.Count(int(math.Round(x)))
}

func figures(titles ...string) (columns []Column) {
	for _, title := range titles {
		columns = append(columns, Column{title, Figures})
	}
	return columns
}

func (w *Waves) buildPart() Part {
	b := w.Run.Boss.Build
	part := Part{
		Title: "Build", Note: "Power is damage a second. The pool is health, armor and a share of healing.",
		Columns: figures("Power", "Pool"), Rows: [][]string{{size(b.Power), size(b.Pool)}},
	}
	if w.Lineup != "" {
		part.Columns, part.Rows[0] = append(part.Columns, Column{"Lineup", Given}), append(part.Rows[0], w.Lineup)
	}
	if l := w.Levels; l != nil {
		part.Note += fmt.Sprintf(" Level %d against %d is fought as %d against %d",
			l.Player, l.Enemy, l.Meeting.Player, l.Meeting.Enemy)
		if !w.Settings.Levels.Enabled {
			part.Note += ", with scaling off"
		}
		part.Note += ". Health and damage are listed at the player's own level."
	}
	return part
}

var resultColumns = figures("Cleared in", "95% interval", "Won", "Health lost")

func resultCells(r pve.Result) []string {
	if r.Cleared == 0 {
		return []string{"-", "-", words.Percent(0), words.Percent(r.Lost)}
	}
	return []string{
		fmt.Sprintf("%.1f s", r.Seconds.Value), fmt.Sprintf("%.1f–%.1f", r.Seconds.Low, r.Seconds.High),
		words.Precise(r.WinRate()), words.Percent(r.Lost),
	}
}

func (w *Waves) wavePart() Part {
	part := Part{
		Title: "Waves", Note: "A wave's health is power × target × efficiency. Dynamic difficulty is off.",
		Columns: figures("Wave", "Enemies", "Health", "Efficiency", "Target"),
	}
	if w.Results != nil {
		part.Note += " Efficiency was calibrated on other seeds than these fights."
		part.Columns = append(part.Columns, resultColumns...)
	}
	for i, wave := range w.Run.Waves {
		row := []string{
			words.Count(wave.Number), words.Count(wave.Enemies()), size(wave.Health()),
			fmt.Sprintf("%.2f", wave.Build.Efficiency), fmt.Sprintf("%.4g s", wave.TargetSeconds),
		}
		if w.Results != nil {
			row = append(row, resultCells(w.Results.Waves[i])...)
		}
		part.Rows = append(part.Rows, row)
	}
	return part
}

func (w *Waves) mixPart() Part {
	part := Part{Title: "Mix", Note: "How many of each kind, × their mean health.", Columns: figures("Wave")}
	for _, wave := range w.Run.Waves {
		part.Rows = append(part.Rows, []string{words.Count(wave.Number)})
	}
	for kind := pve.Grunt; kind <= pve.Bomber; kind++ {
		cells := make([]string, len(part.Rows))
		for i, wave := range w.Run.Waves {
			for _, g := range wave.Groups {
				if g.Kind == kind {
					cells[i] = words.Count(g.Count) + "×" + size(g.Health)
				}
			}
		}
		if strings.Join(cells, "") == "" {
			continue
		}
		part.Columns = append(part.Columns, Column{capitalized(kind.String()), Figures})
		for i, cell := range cells {
			part.Rows[i] = append(part.Rows[i], cell)
		}
	}
	return part
}

func capitalized(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

func (w *Waves) bossPart() Part {
	b := w.Run.Boss
	part := Part{
		Title:   fmt.Sprintf("Boss of stage %d", b.Stage),
		Note:    "Its slam leaves a puddle, which deals damage each second.",
		Columns: figures("Health", "Blocks", "Slam", "Puddle", "Target"),
		Rows: [][]string{{
			size(b.Health), words.Percent(b.Defense), size(b.Slam),
			size(b.PuddleDamage), fmt.Sprintf("%.4g s", b.TargetSeconds),
		}},
	}
	if w.Results != nil {
		part.Columns = append(part.Columns, resultColumns...)
		part.Rows[0] = append(part.Rows[0], resultCells(w.Results.Boss)...)
	}
	return part
}

func (w *Waves) playerPart() Part {
	part := Part{Title: "Dynamic difficulty", Columns: figures("Wave")}
	var skills []string
	for _, p := range w.Players {
		part.Columns = append(part.Columns, figures(capitalized(p.Name), "time", "lost")...)
		skills = append(skills, fmt.Sprint(p.Skill))
	}
	part.Note = "The difficulty at which each player meets a wave, then the time and the health that it takes. " +
		"Their skills (" + strings.Join(skills, ", ") + ") multiply damage dealt, and divide damage taken."
	for i, wave := range w.Run.Waves {
		row := []string{words.Count(wave.Number)}
		for _, p := range w.Players {
			step := p.Steps[i]
			difficulty := fmt.Sprintf("%.2f", step.Difficulty)
			row = append(row, difficulty, fmt.Sprintf("%.1f s", step.Seconds), words.Percent(step.Lost))
		}
		part.Rows = append(part.Rows, row)
	}
	return part
}

func (w *Waves) gapPart() Part {
	part := Part{
		Title: "Win rate by level gap",
		Note: fmt.Sprintf(
			"Against wave %d and the boss, without level scaling and with it. Brackets hold 95%% intervals.",
			len(w.Run.Waves)),
		Columns: figures("Gap", "Scaled to", "Wave, without", "Wave, with", "Boss, without", "Boss, with"),
	}
	for _, gap := range w.Gaps {
		row := []string{words.Count(gap.Gap), fmt.Sprintf("%d v %d", gap.Meeting.Player, gap.Meeting.Enemy)}
		for _, r := range []pve.Result{gap.Plain.Waves[0], gap.Scaled.Waves[0], gap.Plain.Boss, gap.Scaled.Boss} {
			row = append(row, fmt.Sprintf("%s (%s)",
				words.Percent(r.WinRate()), strings.TrimSuffix(Interval(r.WinRate(), r.Fights), "%")))
		}
		part.Rows = append(part.Rows, row)
	}
	return part
}

// Cautions returns what a reader should know before using the plan.
func (w *Waves) Cautions() (cautions []string) {
	boss, set := w.Run.Boss, &w.Settings
	power := boss.Build.Power
	if w.Results == nil && (power == set.Build.LeastPower || power == set.Build.UnarmedPower) {
		cautions = append(cautions,
			fmt.Sprintf("The loadout deals little or no damage, so it is given the least power, %s.", size(power)))
	}
	if boss.Floored {
		cautions = append(cautions,
			fmt.Sprintf("The boss has the least health of its stage (boss.floor), so expect about %.0f s.",
				boss.ExpectedSeconds()))
	} else if boss.Capped {
		cautions = append(cautions,
			fmt.Sprintf("Power above %s (boss.power_cap) counts for less, so expect the boss to last about %.0f s.",
				size(set.Boss.PowerCap), boss.ExpectedSeconds()))
	}
	chosen := set.Difficulty.Chosen != pve.Neutral()
	if chosen {
		cautions = append(cautions, "The player has chosen a difficulty. "+
			"The waves follow it rather than their targets, and dynamic difficulty is bypassed.")
	}
	if w.Results != nil {
		cautions = append(cautions,
			w.fightCautions(!chosen && (w.Levels == nil || w.Levels.Player == w.Levels.Enemy))...)
	}
	return cautions
}

// fightCautions names the fights that were often lost and, if they were fought as planned, those far off their targets.
func (w *Waves) fightCautions(asPlanned bool) (cautions []string) {
	const waveTolerance, bossTolerance, leastWinRate = 0.2, 0.1, 0.9
	var lost, off []string
	judge := func(name string, r pve.Result, target, tolerance float64) {
		if r.WinRate() < leastWinRate {
			lost = append(lost, name)
		} else if asPlanned && math.Abs(r.Seconds.Value/target-1) > tolerance {
			off = append(off, name)
		}
	}
	for i, wave := range w.Run.Waves {
		judge("wave "+strconv.Itoa(wave.Number), w.Results.Waves[i], wave.TargetSeconds, waveTolerance)
	}
	if boss := w.Run.Boss; boss.Floored || boss.Capped {
		judge("the boss", w.Results.Boss, boss.TargetSeconds, math.Inf(1))
	} else {
		judge("the boss", w.Results.Boss, boss.TargetSeconds, bossTolerance)
	}
	if lost != nil {
		cautions = append(cautions, "The lineup often falls or runs out of time against "+strings.Join(lost, ", ")+
			". Clear times count only the fights that it won.")
	}
	if off != nil {
		cautions = append(cautions, "Calibration found no size that meets the target of "+strings.Join(off, ", ")+
			". The lineup's damage may come in a few great bursts, or need more health than the engine's limit.")
	}
	return cautions
}
