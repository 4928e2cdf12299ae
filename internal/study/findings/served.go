package findings

import (
	"bytes"
	"net/url"
	"strconv"
)

// A file cannot know where a workbench is, so a page's links to one lie dormant: they are anchors with
// no href, which the page hides. Nothing that a user wrote can pass for one, since its < is escaped.
const (
	// DormantLink opens such an anchor. The fragment of a workbench's address follows it.
	DormantLink = `<a data-workbench="`
	servedLink  = `<a data-workbench href="./`
)

// Served wakes a page's links to the workbench, for a server that has that beside the page.
func Served(page []byte) []byte {
	return bytes.ReplaceAll(page, []byte(DormantLink), []byte(servedLink))
}

// BoardFragment returns the fragment with which the workbench opens a lineup.
func BoardFragment(lineup string) string { return "#" + url.Values{"board": {lineup}}.Encode() }

// Fragment returns that with which the workbench replays the first of the evidence's fights.
func (e Evidence) Fragment() string {
	return "#" + url.Values{
		"board": {e.Lineup}, "opponent": {e.Replaced}, "seed": {strconv.FormatUint(e.Seed, 10)},
	}.Encode()
}

// Fragment returns that with which the workbench tries the plan.
func (p *Plan) Fragment() string { return "#" + url.Values{"set": p.Overrides()}.Encode() }

// Replayable reports whether the service can fight the study's game. It runs no outside judge.
func (f *Study) Replayable() bool { return !f.Game.HistoryOnly && !f.Commands.Judged }
