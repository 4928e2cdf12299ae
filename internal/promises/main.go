// Command promises holds what programs can use of Muster to the record in the
// folder api: the Go API, the commands with their flags and JSON, and the
// routes. It runs at the top of the repository, as make promises and make record.
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"log"
	"maps"

	"github.com/lineuplab/muster/internal/cli"
	"github.com/lineuplab/muster/internal/web"
)

func main() {
	log.SetFlags(0)
	write := flag.Bool("record", false, "record what was added since the last release")
	release := flag.String("release", "", "with -record, promise all of it from this `version` on")
	flag.Parse()
	now, err := survey()
	if err != nil {
		log.Fatal(err)
	}
	if r := record("api"); *write {
		err = r.write(now, *release)
	} else {
		err = r.check(now)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// survey gathers the facts of this build.
func survey() (facts, error) {
	now, goErr := goFacts(".")
	document, jsonErr := json.Marshal(web.OpenAPI())
	routes, routeErr := routeFacts(document)
	if err := errors.Join(goErr, jsonErr, routeErr); err != nil {
		return nil, err
	}
	maps.Copy(now, routes)
	maps.Copy(now, commandFacts(cli.Root(), cli.Results))
	return now, nil
}
