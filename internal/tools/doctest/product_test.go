package doctest

import (
	"cmp"
	"io/fs"
	"reflect"
	"regexp"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/spf13/cobra"

	"github.com/lineuplab/muster/internal/cli"
	"github.com/lineuplab/muster/internal/testkit"
	"github.com/lineuplab/muster/internal/web"
)

// fields is a set of paths in JSON, such as "levels.reach.lobbies". A list adds nothing to a path.
type fields map[string]bool

// product is what a program can use of Muster.
type product struct {
	// routes are named as in "GET /healthz".
	routes map[string]bool
	// json holds the fields of each subject: "muster run", "POST /v1/swap takes" or "POST /v1/swap gives".
	json map[string]fields
}

func readProduct() product {
	p := product{routes: map[string]bool{}, json: map[string]fields{}}
	p.addCommand(cli.Root())
	api := web.OpenAPI()
	for path, item := range api.Paths {
		p.addRoute("GET "+path, item.Get, api.Components.Schemas)
		p.addRoute("POST "+path, item.Post, api.Components.Schemas)
	}
	// OpenAPI leaves out the pages. One counts if make examples fetches it, and so fails without it.
	fetch := regexp.MustCompile(`(?m)^curl --fail .*-o \S+ 127\.0\.0\.1:\d+(/\S*)`)
	for _, script := range readPage(repository, "docs/service.md").scripts {
		for _, found := range fetch.FindAllStringSubmatch(script.text, -1) {
			p.routes["GET "+found[1]] = true
		}
	}
	return p
}

func (p product) addCommand(command *cobra.Command) {
	printed := fields{}
	for _, result := range cli.Results(command) {
		printed.addType("", result)
	}
	p.json[command.CommandPath()] = printed
	for _, child := range command.Commands() {
		p.addCommand(child)
	}
}

func (p product) addRoute(route string, operation *huma.Operation, schemas huma.Registry) {
	if operation == nil {
		return
	}
	takes, gives := fields{}, fields{}
	if body := operation.RequestBody; body != nil {
		takes.addSchema("", body.Content["application/json"].Schema, schemas)
	}
	for _, content := range operation.Responses["200"].Content {
		gives.addSchema("", content.Schema, schemas)
	}
	p.routes[route], p.json[route+" takes"], p.json[route+" gives"] = true, takes, gives
}

// addType adds the fields that encoding/json writes for kind, each after prefix.
func (f fields) addType(prefix string, kind reflect.Type) {
	for kind.Kind() == reflect.Pointer || kind.Kind() == reflect.Slice || kind.Kind() == reflect.Array {
		kind = kind.Elem()
	}
	if kind.Kind() != reflect.Struct {
		return
	}
	for field := range kind.Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		switch {
		case field.Anonymous && name == "":
			f.addType(prefix, field.Type)
		case field.IsExported() && name != "-":
			path := prefix + cmp.Or(name, field.Name)
			f[path] = true
			f.addType(path+".", field.Type)
		}
	}
}

// addSchema adds the properties of schema, each after prefix.
func (f fields) addSchema(prefix string, schema *huma.Schema, schemas huma.Registry) {
	if schema.Ref != "" {
		schema = schemas.SchemaFromRef(schema.Ref)
	}
	if schema.Items != nil {
		f.addSchema(prefix, schema.Items, schemas)
	}
	for name, property := range schema.Properties {
		f[prefix+name] = true
		f.addSchema(prefix+name+".", property, schemas)
	}
}

// formatKeys returns the JSON keys of the judge protocol, the model file and its table of slots.
// They come from the source, since most of those types are not exported.
func formatKeys() fields {
	tag, keys := regexp.MustCompile(`json:"(\w+)`), fields{}
	for _, pattern := range []string{"internal/judge/protocol/*.go", "model/*.go"} {
		for _, name := range testkit.Must(fs.Glob(repository, pattern)) {
			if strings.HasSuffix(name, "_test.go") {
				continue
			}
			for _, found := range tag.FindAllSubmatch(testkit.Must(fs.ReadFile(repository, name)), -1) {
				keys[string(found[1])] = true
			}
		}
	}
	return keys
}
