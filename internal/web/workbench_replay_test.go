package web

import (
	"encoding/json"
	"fmt"
	"math"
	"net/url"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/format/words"
	"github.com/lineuplab/muster/internal/testkit"
	"github.com/lineuplab/muster/internal/wire"
)

const (
	// eventsShown gives the log of a fight that has ended, without the verdict.
	eventsShown = `$$("#log li").slice(0, -1).map((line) => line.textContent).join("\n")`
	// talliesShown gives a line for each unit, those of A first.
	talliesShown = `[...$$("#tallies .board tbody tr"), ...$$("#tallies .opponent tbody tr")]
		.filter((row) => !row.hidden).map((row) => [...row.cells].map((cell) => cell.textContent).join(" ")).join("\n")`
)

func fightLink(a, b string, seed uint64) string {
	return url.Values{"board": {a}, "opponent": {b}, "seed": {strconv.FormatUint(seed, 10)}}.Encode()
}

// commandFight returns what muster fight --log tells of a fight in the small study.
func commandFight(t *testing.T, a, b string, seed uint64) (fight wire.Fight) {
	t.Helper()
	command := exec.Command(testkit.Must(os.Executable()),
		"fight", a, b, "--seed", strconv.FormatUint(seed, 10), "--log", "--json", "--study", smallStudy().Dir)
	command.Env, command.Stderr = append(os.Environ(), "MUSTER_TEST_AS_COMMAND=1"), t.Output()
	testkit.Must(0, json.Unmarshal(testkit.Must(command.Output()), &fight))
	return fight
}

// watchToTheEnd waits for the replay of a seed, and returns its events.
func (p *tab) watchToTheEnd(seed uint64) string {
	p.t.Helper()
	p.untilIs(`$("#seed").textContent`, fmt.Sprint("Seed ", seed))
	p.pressIn("#scrub", kb.End)
	return p.read(eventsShown)
}

func TestALinkPlaysTheFightThatTheCommandTells(t *testing.T) {
	// A float64 would round the seed, and the cells are on each side's own half.
	const a, b, seed = "Shaman*2+Sword@a1, Archer, +1 Elf", "巫女@d1, Ogre@a2, Grunt", math.MaxUint64 - 1
	p := openWorkbench(t, serveSmallStudy(t), fightLink(a, b, seed))
	p.until(`$("#scrub").valueAsNumber > 0`)
	// The last seed is followed by the first.
	for _, seed := range []uint64{seed, seed + 1, 0} {
		if got, want := p.watchToTheEnd(seed), strings.Join(commandFight(t, a, b, seed).Account, "\n"); got != want {
			t.Errorf("seed %d: the page tells\n%s\nand the command\n%s", seed, got, want)
		}
		p.until(fmt.Sprintf(`location.hash.endsWith("&seed=%d")`, seed))
		p.click("#another")
	}
}

func TestTheURLHasASeedForAsLongAsItsFightIsShown(t *testing.T) {
	const lineups = "#board=Archer%2C+Scout&opponent=Ogre"
	p := openWorkbench(t, serveSmallStudy(t), lineups[1:])
	p.click("#fight")
	first := p.watchToTheEnd(1)
	p.untilIs(`location.hash`, lineups+"&seed=1")
	p.click("#another")
	if p.watchToTheEnd(2) == first {
		t.Error("Another played the same fight")
	}
	p.untilIs(`[location.hash, $("#same-fight").hidden]`, lineups+"&seed=2,true")

	p.click("#opponent-clear")
	p.untilIs(`[location.hash, $("#replay").hidden]`, "#board=Archer%2C+Scout,true")
	p.read(`history.go(-2)`)
	if p.watchToTheEnd(1) != first {
		t.Error("Back played another fight")
	}
	p.click("#leave")
	p.untilIs(`[location.hash, $("#replay").hidden]`, lineups+",true")
}

func TestAFightWithoutChanceSaysThatSeedsDoNotMatter(t *testing.T) {
	p := openWorkbench(t, serveVariant(t, ", crit_chance: 25%", ""), fightLink("Archer@b2", "Snail@c2", 1))
	p.untilSays("#replay", "Seeds do not matter here")
	p.until(`$("#another").disabled`)
}

func TestAReplaysTalliesEndAtTheEnginesOwn(t *testing.T) {
	// The Grunt summons, and hurts itself, which counts as taken but not as dealt.
	s := serveVariant(t, "items:", "summons: [{name: Wolf}]\nitems:", "name: Grunt,",
		"name: Grunt, stats: {mana: 30}, ability: {effects: [{summon: Wolf}, {damage: 15.5, to: self}]},")
	const a, b, seed = "Grunt*2, Shaman, 巫女", "Ogre, Ogre, Scout, 巫女", 7
	e := s.reloader.current.Load()
	m := matchup{e.Game, e.engine, testkit.Must(e.Game.ParseLineup(a)), testkit.Must(e.Game.ParseLineup(b))}
	replay := testkit.Must(m.firstFight(seed))
	rows := map[string][]string{}
	whole := func(x float64) string { return words.Count(int(math.Round(x))) }
	for i, f := range replay.Fighters {
		rows[f.Team] = append(rows[f.Team], fmt.Sprintln(strings.TrimPrefix(replay.Labels()[i], f.Team+" "),
			whole(f.DamageDealt), whole(f.DamageTaken), whole(f.HealingDone), f.Casts))
	}
	want := strings.TrimSpace(strings.Join(append(rows["A"], rows["B"]...), ""))
	if !strings.Contains(want, "Wolf") {
		t.Fatalf("nothing was summoned:\n%s", want)
	}
	wantRecordedTotals(t, m, seed, replay)

	p := openWorkbench(t, s, fightLink(a, b, seed))
	p.watchToTheEnd(seed)
	p.untilIs(talliesShown, want)
	p.untilIs(`$$("#tallies caption").map((caption) => caption.textContent).join("|")`,
		"Opponent (B) · 4 gold · No active traits|You (A) · 5 gold · 2 Orc, 2 法师")
	p.press(kb.Home)
	p.untilIs(talliesShown, strings.Join([]string{
		"Grunt*2", "Shaman", "巫女", "Scout", "Ogre", "Ogre #2", "巫女 0 0 0 0",
	}, " 0 0 0 0\n"))
	p.press(strings.Repeat(kb.ArrowRight, 12) + kb.ArrowLeft + kb.End)
	p.untilIs(talliesShown, want)
}

// wantRecordedTotals holds a replay to the record from which a study's statistics come. There, what a
// summon does counts as its summoner's, so only the sums agree.
func wantRecordedTotals(t *testing.T, m matchup, seed uint64, replay *battle.Replay) {
	t.Helper()
	batch := battle.Batch{
		Lineups: []game.Lineup{m.a}, Opponents: []game.Lineup{m.b},
		Matches: []battle.Match{{Seed: battle.SeriesSeed(seed, 0)}}, Records: make([]battle.Record, 1),
	}
	testkit.Must(m.engine.Judge(t.Context(), batch))
	var recorded, replayed battle.Deeds
	for _, side := range batch.Records[0] {
		for _, unit := range side {
			recorded.Add(unit.Deeds, 1)
		}
	}
	for _, f := range replay.Fighters {
		replayed.Add(battle.Deeds{Damage: f.DamageDealt, Healing: f.HealingDone}, 1)
	}
	if math.Abs(recorded.Damage-replayed.Damage)+math.Abs(recorded.Healing-replayed.Healing) > 1e-6 ||
		recorded.Healing == 0 {
		t.Errorf("the record has %+v, and the replay %+v", recorded, replayed)
	}
}

func TestTheLogFollowsThePlayheadUnlessItIsScrolledUp(t *testing.T) {
	const (
		lineup   = "Ogre, Grunt, 巫女, Shaman"
		lines    = `$$("#log li").length`
		atItsEnd = `((log) => log.scrollTop > 0 && log.scrollHeight - log.scrollTop - log.clientHeight < 2)($("#log"))`
	)
	p := openWorkbench(t, serveVariant(t, "health: 300", "health: 900"), fightLink(lineup, lineup, 1))
	whole := p.watchToTheEnd(1)
	p.until(lines + ` > 100 && ` + atItsEnd)
	p.press(kb.Home + strings.Repeat(kb.ArrowRight, 32))
	p.until(atItsEnd)
	if sofar := p.read(eventsShown); sofar == "" || sofar == whole || !strings.HasPrefix(whole, sofar) {
		t.Errorf("after 8 seconds the log is\n%s\nof\n%s", sofar, whole)
	}

	p.do(chromedp.EmulateViewport(1366, 700)) // A log that shrinks is not one that was scrolled up.
	p.press(strings.Repeat(kb.ArrowRight, 8))
	p.until(atItsEnd)

	p.read(`$("#log").scrollTop = 20, window.firstLine = $("#log li"), window.linesBefore = ` + lines)
	p.press(strings.Repeat(kb.ArrowRight, 8))
	p.until(lines + ` > linesBefore && $("#log").scrollTop === 20`)
	p.read(`$("#log").scrollTop = $("#log").scrollHeight`)
	p.press(kb.End)
	p.until(atItsEnd + ` && firstLine.isConnected`) // Going on adds lines, and redraws none.
	p.untilIs(eventsShown, whole)
}
