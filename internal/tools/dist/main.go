// Command dist builds the release archives and their checksums. It runs at the
// top of the repository, as make dist. The same sources and Go release give the
// same bytes.
package main

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"regexp"
)

// A version becomes part of file names and of the linker's flags.
var validVersion = regexp.MustCompile(`^\w[\w.+-]*$`)

func main() {
	log.SetFlags(0)
	log.SetPrefix("dist: ")
	version := flag.String("version", "", "the release's `name`, such as v1.0.0")
	out := flag.String("out", "dist", "the `folder` to write to")
	pgo := flag.String("pgo", "auto", "the `profile` to build with, or off")
	check := flag.Bool("check", false, "only type-check the code for each target")
	flag.Parse()
	targets, err := parseTargets(flag.Args())
	switch {
	case err != nil:
	case len(targets) == 0 || !*check && !validVersion.MatchString(*version):
		err = errors.New("give a version and targets, as in: -version v1.0.0 linux/amd64 windows/arm64")
	case *check:
		for _, t := range targets {
			err = errors.Join(err, t.typeCheck("."))
		}
	default:
		err = release(targets, *version, *pgo, *out)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func release(targets []target, version, pgo, out string) error {
	manual, err := readManual(os.DirFS("."))
	if err != nil {
		return err
	}
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, t := range targets {
		name, archive, err := t.archive(version, pgo, manual)
		if err != nil {
			return fmt.Errorf("%s: %w", t, err)
		}
		if err := os.WriteFile(filepath.Join(out, name), archive, 0o644); err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join(out, name))
	}
	return os.WriteFile(filepath.Join(out, "muster_"+version+"_checksums.txt"), sums.Bytes(), 0o644)
}
