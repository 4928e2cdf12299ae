package process

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/dataset"
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/judge/batches"
	"github.com/lineuplab/muster/internal/judge/protocol"
	"github.com/lineuplab/muster/internal/testkit"
	"github.com/lineuplab/muster/internal/testkit/flakyjudge"
)

func TestMain(m *testing.M) {
	if len(os.Args) > 1 {
		switch os.Args[1] {
		case "flaky":
			flakyjudge.Main(os.Args[2:])
		case "parent":
			parent(os.Args[2], os.Args[3:])
		case "child":
			child(os.Args[2])
		}
	}
	os.Exit(m.Run())
}

var small = testkit.Must(game.Parse("small", testkit.SmallGame, game.Options{Items: new(true)}))

func flakyConfig(args ...string) *Config {
	return &Config{
		Command:  append([]string{os.Args[0], "flaky"}, args...),
		Greeting: protocol.NewGreeting(small, nil), Game: small, Copies: 3, Notice: func(string) {},
	}
}

func lineups(count int) []game.Lineup {
	return dataset.Lineups(dataset.NewSampler(small, nil, nil).Distinct(count, 1))
}

func someFights(count int) battle.Batch {
	all := append(lineups(count), testkit.Must(small.ParseLineup("巫女*2+Sword@d2, +1 Orc")))
	return (&trial{lineups: all, seed: 1}).pairings(7, "test")
}

func TestFaultsChangeNoOutcome(t *testing.T) {
	batch := someFights(150)
	want := testkit.Must(battle.NewEngine(small, 1).Judge(t.Context(), batch))
	for _, trouble := range []string{"none", "crash", "hang", "garble", "chatter", "miscount"} {
		t.Run(trouble, func(t *testing.T) {
			t.Parallel()
			config := flakyConfig("-fault", trouble, "-every", "3")
			if trouble == "hang" { // Each costs its timeout.
				config.Command, config.Timeout = append(config.Command, "-every", "4"), 300*time.Millisecond
			}
			j, batch, told := testkit.Must(Start(t.Context(), config)), batch, 0
			defer j.Release()
			batch.Done = func(first int, outcomes []battle.Outcome) {
				told += len(outcomes)
				if !slices.Equal(outcomes, want[first:][:len(outcomes)]) {
					t.Errorf("the part at %d differs", first)
				}
			}
			if got, err := j.Judge(t.Context(), batch); err != nil || !slices.Equal(got, want) || told != len(want) {
				t.Fatalf("%d outcomes were told, and the error is %v", told, err)
			}
			if failed := config.failures.Load() > 0; failed == (trouble == "none" || trouble == "chatter") {
				t.Errorf("%d requests failed", config.failures.Load())
			}
		})
	}
}

func TestALogLineMayMentionTheProtocolsKeys(t *testing.T) {
	for line, want := range map[string]bool{
		`DEBUG got {"protocol":1,"outcomes":[]}`:                true,
		`{"level":"info","protocol":"tcp","outcomes":12}`:       true,
		`{"level":"debug","sent":{"protocol":1,"outcomes":[]}}`: true,
		`{'protocol': 1}`:                      true,
		`{ "protocol" : 1, "outcomes" : [] }`:  false,
		`{ "id": 1, "outc`:                     false,
		`{"id":1,"outcomes":[{"margin":NaN}]}`: false,
	} {
		if welcomeMark.isLog([]byte(line)) != want || replyMark.isLog([]byte(line)) != want {
			t.Errorf("%s: want it to be a log line: %v", line, want)
		}
	}
}

func TestAnAnswerOfTheWrongFormIsQuoted(t *testing.T) {
	config := flakyConfig("-fault", "misname")
	config.Timeout = 300 * time.Millisecond
	j := testkit.Must(Start(t.Context(), config))
	defer j.Release()
	batch := someFights(1)
	batch.Matches = batch.Matches[:1]
	if _, err := j.Judge(t.Context(), batch); err == nil || !strings.Contains(err.Error(), `\"results\"`) {
		t.Errorf("got %v", err)
	}
}

func TestAMatchThatAlwaysFailsIsReported(t *testing.T) {
	j := testkit.Must(Start(t.Context(), flakyConfig("-poison", `"cell":"d2"`)))
	defer j.Release()
	outcomes, err := j.Judge(t.Context(), someFights(40))
	for _, want := range []string{": 巫女*2+Sword@d2, +1 Orc\n", "seed: ", "exit status 3", "combat.cpp"} {
		if outcomes != nil || err == nil || !strings.Contains(err.Error(), want) {
			t.Fatalf("want %q in %v", want, err)
		}
	}
}

func TestARestartedCopyGetsTimeToWarmUp(t *testing.T) {
	const warmUp = 4 * leastTimeout
	j := &Judge{config: &Config{}, relay: batches.Relay{Pace: batches.NewPace(requestTime, 1)}}
	j.relay.Pace.Took(1, time.Millisecond)
	j.warmUp.Store(int64(warmUp))
	fresh, warm := task{Judge: j, process: &process{}}, task{Judge: j, process: &process{requests: 1}}
	if first, later := fresh.timeout(1, false), warm.timeout(1, false); first <= warmUp || later != leastTimeout {
		t.Errorf("a first request gets %v, and a later one %v", first, later)
	}
}

func TestABadGreetingIsBadInput(t *testing.T) {
	refused, absent := flakyConfig(), flakyConfig()
	refused.Greeting.Overrides, absent.Command = []string{"piece.Ogre.charm=1"}, []string{"no-such-judge"}
	for want, config := range map[string]*Config{
		`it refuses: --set "piece.Ogre.charm=1"`: refused, "no-such-judge": absent,
	} {
		if _, err := Start(t.Context(), config); !fault.IsInput(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
	greeting := protocol.Greeting{Overrides: []string{"a=1"}}
	for want, welcome := range map[string]protocol.Welcome{
		"protocol 2": {Protocol: 2}, `"rules"`: {Protocol: 1}, "apply them all": {Protocol: 1, Rules: "r"},
	} {
		if err := checkWelcome(welcome, greeting); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestAJudgeThatIsReplacedIsRefused(t *testing.T) {
	config := flakyConfig()
	j := testkit.Must(Start(t.Context(), config))
	j.Release()
	config.Command = append(config.Command, "-rules", "new ")
	if _, err := j.Judge(t.Context(), someFights(1)); !errors.Is(err, ErrUnavailable) {
		t.Errorf("got %v", err)
	}
}

func TestAJudgeThatCannotStartForAMomentIsWaitedFor(t *testing.T) {
	config, link := flakyConfig(), filepath.Join(t.TempDir(), "judge")
	config.Command[0] = link
	synctest.Test(t, func(t *testing.T) {
		appear := func() { testkit.Must(0, os.Symlink(testkit.Must(os.Executable()), link)) }
		appear()
		j := testkit.Must(Start(t.Context(), config))
		defer j.Release()
		j.Release()
		testkit.Must(0, os.Remove(link))
		time.AfterFunc(time.Second, appear)
		if _, err := j.Judge(t.Context(), someFights(1)); err != nil {
			t.Error(err)
		}
	})
}

func TestConformanceFindsEachFault(t *testing.T) {
	for trouble, want := range map[string]string{
		"none": "", "chatter": "", "bias": "side bias", "unsigned": "margins",
		"dither": "repeatability", "crash": "protocol",
	} {
		t.Run(trouble, func(t *testing.T) {
			t.Parallel()
			config, first := flakyConfig("-fault", trouble), ""
			if trouble == "crash" {
				config.Command = append(config.Command, "-every", "2")
			}
			findings := testkit.Must(Conform(t.Context(), config, lineups(40), 1))
			if at := slices.IndexFunc(findings, func(f Finding) bool { return !f.Passed }); at >= 0 {
				first = findings[at].Check
			}
			if first != want {
				t.Errorf("%+v", findings)
			}
		})
	}
}

func TestSplitCommand(t *testing.T) {
	got, err := SplitCommand(` "C:\Program Files\judge.exe"  --name='a "b"' '' $HOME;rm *`)
	want := []string{`C:\Program Files\judge.exe`, `--name=a "b"`, "", "$HOME;rm", "*"}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := SplitCommand(`judge 'open`); err == nil {
		t.Error("an open quote is accepted")
	}
}

func FuzzReply(f *testing.F) {
	f.Add([]byte(`{"id":1,"outcomes":[{"winner":"a","margin":0.5,"standing":[1,0]},{"error":"x"}]}`))
	f.Fuzz(func(t *testing.T, line []byte) {
		var reply protocol.Reply
		if taken, _ := decodeLine(line, replyMark, &reply); !taken {
			return
		}
		for _, answer := range reply.Outcomes {
			if o, err := answer.Decode(game.Lineup{}, game.Lineup{}); err == nil && !(o.Margin >= -1 && o.Margin <= 1) {
				t.Errorf("%+v is accepted", o)
			}
		}
	})
}
