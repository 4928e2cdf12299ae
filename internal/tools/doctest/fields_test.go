package doctest

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

var (
	fieldToken = regexp.MustCompile(`[\w.]+|[{}]`)
	routeName  = regexp.MustCompile(`^(?:(GET|POST|PUT|PATCH|DELETE) )?(/|/[a-z]\S*)$`)
)

// paths spells out a list of fields: "a[].b, c[{d, e}]" gives a.b, c, c.d and c.e.
func paths(list string) (all []string) {
	prefixes := []string{""}
	for _, token := range fieldToken.FindAllString(strings.ReplaceAll(list, "[]", ""), -1) {
		switch token {
		case "{":
			prefixes = append(prefixes, all[len(all)-1]+".")
		case "}":
			prefixes = prefixes[:len(prefixes)-1]
		default:
			all = append(all, prefixes[len(prefixes)-1]+token)
		}
	}
	return all
}

// missingFields names each field in lists that the JSON of subject lacks.
func (p product) missingFields(subject string, lists ...string) (missing []string) {
	for _, path := range paths(strings.Join(lists, ", ")) {
		if !p.json[subject][path] {
			missing = append(missing, fmt.Sprintf("%s: no field %s", subject, path))
		}
	}
	return missing
}

// missingFromTable checks the three kinds of table that name fields, which it tells by their first heading.
func (p product) missingFromTable(t table) (missing []string) {
	heading := t[0][0]
	for _, row := range t[1:] {
		switch {
		case strings.HasPrefix(heading.text, "JSON of "):
			for _, command := range heading.spans {
				missing = append(missing, p.missingFields(command, row[0].spans...)...)
			}
		case heading.text == "Route":
			route := row[0].spans[0]
			missing = append(missing, p.missingFields(route+" takes", row[1].spans...)...)
			missing = append(missing, p.missingFields(route+" gives", row[2].spans...)...)
		case heading.text == "JSON key":
			keys := formatKeys()
			for _, key := range paths(strings.Join(row[0].spans, ", ")) {
				if !keys[key[strings.LastIndex(key, ".")+1:]] {
					missing = append(missing, "no key "+key)
				}
			}
		}
	}
	return missing
}

// missingFromPage names the routes and fields that a page has, and the product lacks.
func (p product) missingFromPage(doc page) (missing []string) {
	for _, span := range doc.spans {
		found := routeName.FindStringSubmatch(span)
		if found == nil || p.routes[span] {
			continue
		}
		if method := found[1]; method != "" || !p.routes["GET "+span] && !p.routes["POST "+span] {
			missing = append(missing, "no route "+span)
		}
	}
	for _, t := range doc.tables {
		missing = append(missing, p.missingFromTable(t)...)
	}
	return missing
}

func TestDocsNameOnlyFieldsAndRoutesThatExist(t *testing.T) {
	p := readProduct()
	for _, name := range pageNames(repository) {
		for _, missing := range p.missingFromPage(readPage(repository, name)) {
			t.Errorf("%s: %s", name, missing)
		}
	}
}

// A table under another heading would go unchecked.
func TestEveryTableOfTheJSONPageIsChecked(t *testing.T) {
	tables := readPage(repository, "docs/json.md").tables
	if len(tables) == 0 {
		t.Fatal("the page has no tables")
	}
	for _, rows := range tables {
		if heading := rows[0][0]; !strings.HasPrefix(heading.text, "JSON of ") || len(heading.spans) == 0 {
			t.Errorf("the heading %q names no command", heading.text)
		}
	}
}

func TestMissingFieldsAndRoutesAreFound(t *testing.T) {
	source := strings.ReplaceAll(`'GET /healthz', 'POST /healthz', '/v1/swap' and '/v1/swop'

| JSON of 'muster eval' | Notes |
|---|---|
| 'lineups[{lineup, strenght}]', 'lineups[].gold', 'gold' | |

| Route | Takes | Gives |
|---|---|---|
| 'POST /v1/swap' | 'lineup', 'swaps' | 'swaps[{gain, loss}]' |

| JSON key | Is |
|---|---|
| 'winner', 'victor' | |
`, "'", "`")
	got := readProduct().missingFromPage(readPage(fstest.MapFS{"a.md": {Data: []byte(source)}}, "a.md"))
	want := []string{
		"no route POST /healthz", "no route /v1/swop",
		"muster eval: no field lineups.strenght", "muster eval: no field gold",
		"POST /v1/swap takes: no field swaps", "POST /v1/swap gives: no field swaps.loss",
		"no key victor",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
