// Package flakyjudge is an outside judge for tests: the built-in engine, with the
// faults and the slowness of a real server.
package flakyjudge

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/lineuplab/muster/internal/judge/protocol"
)

type judge struct {
	fault, poison, rules, log string
	every                     int
	delay                     time.Duration
	answers                   int
	// asked has each line that the engine is working on.
	asked chan []byte
}

// Main runs the judge with some arguments, and exits.
func Main(args []string) {
	j := &judge{asked: make(chan []byte, 2)}
	flags := flag.NewFlagSet("flakyjudge", flag.ExitOnError)
	flags.StringVar(&j.fault, "fault", "", "crash, hang, garble, chatter, miscount, misname, unsigned, bias or dither")
	flags.IntVar(&j.every, "every", 1, "the fault strikes one answer in `N`")
	flags.StringVar(&j.poison, "poison", "", "crash on any request that holds this text")
	flags.StringVar(&j.rules, "rules", "", "another name for the rules")
	flags.StringVar(&j.log, "log", "", "a file to add a hash to for each match that is answered")
	flags.DurationVar(&j.delay, "delay", 0, "a wait for each match")
	_ = flags.Parse(args) // It exits on an error.

	in, feed := io.Pipe()
	go func() {
		for lines := protocol.NewScanner(os.Stdin); lines.Scan(); {
			j.asked <- bytes.Clone(lines.Bytes())
			fmt.Fprintf(feed, "%s\n", lines.Bytes())
		}
		feed.Close()
	}()
	if protocol.Serve(context.Background(), in, j, nil) != nil {
		os.Exit(1)
	}
	os.Exit(0)
}

// Write takes one answer of the engine's, and passes on what the faults make of it.
func (j *judge) Write(answer []byte) (int, error) {
	asked, length := <-j.asked, len(answer)
	var request protocol.Request
	if err := json.Unmarshal(asked, &request); err != nil {
		return 0, err
	}
	if request.Matches == nil {
		answer = bytes.Replace(answer, []byte(`"rules":"`), []byte(`"rules":"`+j.rules), 1)
	} else if j.poison != "" && bytes.Contains(asked, []byte(j.poison)) {
		fmt.Fprintln(os.Stderr, "segmentation fault in combat.cpp")
		os.Exit(3)
	} else {
		j.answers++
		if j.answers%j.every == 0 {
			answer = j.corrupt(answer)
		}
	}
	time.Sleep(j.delay * time.Duration(len(request.Matches)))
	if _, err := os.Stdout.Write(answer); err != nil || j.log == "" {
		return length, err
	}
	return length, j.record(request)
}

func (j *judge) corrupt(answer []byte) []byte {
	replace := func(old, next string) []byte { return bytes.ReplaceAll(answer, []byte(old), []byte(next)) }
	switch j.fault {
	case "crash":
		os.Exit(3)
	case "hang":
		time.Sleep(time.Hour)
	case "garble":
		return append(answer[:len(answer)/2], '\n')
	case "chatter":
		return append([]byte("[info] fighting\r\n{\"level\":\"debug\"}\n\n"), answer...)
	case "miscount":
		return replace(`"outcomes":[`, `"outcomes":[{"winner":"a"},`)
	case "misname":
		return replace(`"outcomes"`, `"results"`)
	case "unsigned":
		return replace(`"margin":-`, `"margin":`)
	case "bias":
		return replace(`"winner":"b"`, `"winner":"a"`)
	case "dither":
		return replace(`"events":`, fmt.Sprintf(`"events":%d`, 1+os.Getpid()%997))
	}
	return answer
}

func (j *judge) record(request protocol.Request) error {
	file, err := os.OpenFile(j.log, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return err
	}
	defer file.Close()
	var lines []byte
	for _, m := range request.Matches {
		lines = fmt.Appendf(lines, "%x\n", sha256.Sum256(fmt.Appendf(nil, "%d %s %s", m.Seed, m.A, m.B)))
	}
	_, err = file.Write(lines)
	return err
}
