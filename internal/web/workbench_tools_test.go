package web

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/lineuplab/muster/internal/wire"
)

func percent(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }

func TestAdviceNamesTheLevelAtWhichItJudges(t *testing.T) {
	s := serveSmallStudy(t)
	want := answerTo[wire.Answer](t, s, "POST /v1/recommend", `{"board": "Archer, Ogre, Grunt", "level": 3}`)
	p := openWorkbench(t, s, "board=Archer,Ogre,Grunt&level=3")
	p.click("#advice-tab")
	p.click("#advise")
	p.untilSays("#options", percent(want.Strength)+" predicted at level 3")
}

func TestMiningGivesTheReasonInPlaceOfItsResults(t *testing.T) {
	p := openWorkbench(t, serveSmallStudy(t), "")
	p.click("#mine-tab")
	p.click("#dig")
	p.until(`$$("#finds .card").length > 0`)
	p.typeIn("#mine [name=gold]", "1"+kb.Enter)
	p.untilSays("#finds .error", "gold: ")
	p.untilIs(`$$("#finds .card").length`, "0")
}

func TestAnAdditionNamesItsBaseline(t *testing.T) {
	s := serveSmallStudy(t)
	want := answerTo[ratedLineups](t, s, "POST /v1/evaluate", `{"lineup": "Archer, Ogre", "level": 3}`).Lineups[0]
	p := openWorkbench(t, s, "board=Archer,Ogre")
	p.click("#swap")
	p.untilSays("#improvements .card:last-child", "as it stands: "+percent(want.LevelStrength)+" at level 3")
	p.untilSays("#improvements", "judged against a higher level")
}

func TestBestSwapNamesAGoldLimitThatLeavesNone(t *testing.T) {
	p := openWorkbench(t, serveSmallStudy(t), "board=Archer,Snail")
	p.typeIn("#improve [name=gold]", "1"+kb.Enter)
	p.untilSays("#improvements", "to gain within the limit of 1 gold, for a board that costs 2 now")
	p.untilSays("#improvements", "No piece can be added within the limit of 1 gold")
}

func TestEnterInCompleteToCompletes(t *testing.T) {
	p := openWorkbench(t, serveSmallStudy(t), "board=Snail")
	p.typeIn("#improve [name=size]", "3"+kb.Enter)
	p.click("#improvements .take")
	p.untilIs(`$("#size").textContent`, "3/4")
}
