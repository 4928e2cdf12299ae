package main

import (
	"bytes"
	"html"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/testkit"
)

func matches(pattern, text string) (found []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, html.UnescapeString(match[1]))
	}
	return found
}

func (d desk) page(study string) string {
	return string(testkit.Must(os.ReadFile(filepath.Join(d.dir, study, "report.html"))))
}

// checkLinks holds a study's page to unique ids, links that all arrive, and no name outside a link.
func (d desk) checkLinks(study string) {
	d.t.Helper()
	page := d.page(study)
	ids := slices.Sorted(slices.Values(matches(`<\w[^<>]* id="([^"]*)"`, page)))
	if len(slices.Compact(slices.Clone(ids))) != len(ids) {
		d.t.Errorf("some id is there twice: %q", ids)
	}
	for _, link := range matches(`<a [^<>]*href="([^"]*)"`, page) {
		if id, within := strings.CutPrefix(link, "#"); !within || !slices.Contains(ids, id) {
			d.t.Errorf("the link to %s is dead", link)
		}
	}
	// Left out are commands and knobs, a view's own heading, and the names of families of real boards.
	unlinked := regexp.MustCompile(`(?s)<style>.*?</style>|<a .*?</a>|<code.*?</code>|<h2>.*?</h2>|`+
		`<td class="long"><strong>[^<]*</strong>|<[^>]*>`).ReplaceAllString(page, " ")
	g := testkit.Must(game.Load(filepath.Join(d.dir, study, "game.json"), game.Options{}))
	var names []string
	for _, piece := range g.Pieces {
		names = append(names, piece.Name)
	}
	for _, trait := range g.Traits {
		names = append(names, trait.Name)
	}
	for _, item := range g.Items {
		names = append(names, item.Name)
	}
	for _, name := range names {
		if before, _, found := strings.Cut(html.UnescapeString(unlinked), name); found {
			d.t.Errorf("%s is no link after %q", name, before[max(0, len(before)-80):])
		}
	}
}

func TestEveryNameOfAStoredStudyLinksToItsView(t *testing.T) {
	eachVersion(t, func(t *testing.T, v version) {
		d := newDesk(t)
		v.copyTo(t, d.dir)
		d.must("report", "--study", "study")
		d.checkLinks("study")
	})
}

// paste gives a line to a shell, and returns what it printed.
func (d desk) paste(line string) string {
	d.t.Helper()
	shell := exec.Command("sh", "-c", line)
	shell.Dir = d.dir
	ended := d.finish(shell)
	if ended.code != 0 {
		d.t.Fatalf("%s\nended with %d: %s", line, ended.code, ended.stderr)
	}
	return ended.stdout
}

func TestPrintedCommandsWorkAsPasted(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("skipped: the commands are quoted for a POSIX shell")
	}
	t.Parallel()
	const study, moved = `-Jo's  "week" $1`, "moved"
	source := strings.NewReplacer("name: Archer", `name: "-Archer"`, "name: Scout", `name: "--Scout"`,
		"name: Ogre", `name: "O'gre \"$x\" #1"`).Replace(string(testkit.SmallGame))
	d := newDesk(t)
	testkit.Must(0, os.WriteFile(filepath.Join(d.dir, "small.yaml"), []byte(source), 0o644))
	summary := d.finish(d.command("run", "--game", "small.yaml", "--preset", "quick", "--fights", "60000",
		"--study", study)).stdout
	d.checkLinks(study)
	page := d.page(study)
	if strings.Contains(page, d.dir) {
		t.Error("the page has a path that no one typed")
	}

	rates := matches(`(?s)a board with it wins (\d+)%`, page)
	fights := matches(`>(muster fight [^<]*)<`, page)
	if len(fights) == 0 || len(fights) != len(rates) || !strings.Contains(strings.Join(fights, ""), "' -") {
		t.Fatalf("the page has the rates %q and the fights %q, of which one should start with a dash", rates, fights)
	}
	fight := func(i int, more string) {
		t.Helper()
		got := testkit.Must(strconv.ParseFloat(matches(`as half, is ([\d.]+)%`, d.paste(fights[i]+more))[0], 64))
		if want := testkit.Must(strconv.ParseFloat(rates[i], 64)); math.Abs(got-want) > 0.55 {
			t.Errorf("%s wins %v%%, but the page says %v%%", fights[i], got, want)
		}
	}
	for i := range fights {
		fight(i, "")
	}
	d.paste(matches(`>(muster eval [^<]*)<`, page)[0] + " Grunt")
	tuned := d.paste(matches(`>(muster tune [^<]*)<`, page)[0] + " --changes 1 --fights 4000")
	d.paste(matches(`(?m)^ +(muster fight .*)`, tuned)[0])
	d.paste(matches(`(?m)^ +(muster diff .*)`, tuned)[0] + " --fights 4000 --mine=false")

	testkit.Must(0, os.CopyFS(filepath.Join(d.dir, moved), os.DirFS(filepath.Join(d.dir, study))))
	run := matches(`>(muster run [^<]*)<`, page)[0]
	if !strings.Contains(summary, "\n  "+run+"\n") {
		t.Errorf("the terminal lacks the page's %s:\n%s", run, summary)
	}
	d.paste(run)
	if !strings.Contains(d.page(study), "previous, with its ") {
		t.Error("the study of the plan has no trend")
	}

	testkit.Must(0, os.RemoveAll(filepath.Join(d.dir, study)))
	fight(0, " --study "+moved)
	table := testkit.Must(os.ReadFile(filepath.Join(d.dir, moved, "pieces.csv")))
	d.must("report", "--study", moved)
	fights = matches(`>(muster fight [^<]*)<`, d.page(moved))
	fight(0, "")
	if !bytes.Equal(table, testkit.Must(os.ReadFile(filepath.Join(d.dir, moved, "pieces.csv")))) {
		t.Error("a table depends on where the study is")
	}
}
