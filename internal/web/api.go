package web

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"
)

const (
	healthPath = "/healthz"
	tokenName  = "token" // Of the security scheme.
)

const apiDescription = `Strength, advice, mining and fights for an auto battler.

A lineup is text, as in "Ash Knight*2, Reed Witch, Moss Giant*3+Iron Crown@b1".
Shares run from 0 to 1. A heavy request waits for a core, and may get 429 or 503
with Retry-After. Bad input gets a 4xx whose errors name the field.`

// addAPI adds the JSON routes, and the OpenAPI document that describes them.
func (s *Server) addAPI(mux *http.ServeMux) error {
	document, err := json.Marshal(s.addRoutes(mux))
	mux.Handle("GET /openapi.json", fixed("application/json", document))
	return err
}

// OpenAPI returns the document that a server gives at /openapi.json.
func OpenAPI() *huma.OpenAPI { return new(Server).addRoutes(http.NewServeMux()) }

func (s *Server) addRoutes(mux *http.ServeMux) *huma.OpenAPI {
	api := humago.New(mux, apiConfig())
	post(s, api, operation("evaluate", "Give the strength and matchups of lineups", maxBatchBytes), s.evaluate)
	post(s, api, operation("inspect", "List a lineup's units, cells and trait counts", 0), inspect)
	post(s, api, operation("recommend", "Say what to buy, sell and field; heavy with against", 0), s.recommend)
	post(s, api, operation("trade", "Carry out an option of recommend, and say what is left", 0), trade)
	post(s, api, operation("swap", "Find the best changes of one piece", 0), swap)
	post(s, api, operation("complete", "Fill a lineup up to a size; heavy", 0), s.complete)
	post(s, api, operation("mine", "Find the strongest lineups under constraints; heavy", 0), s.mine)
	post(s, api, operation("fight", "Fight two lineups, with a log if asked; heavy", 0), s.fight)
	s.addPatchRoutes(api)
	huma.Register(api, huma.Operation{
		OperationID: "game", Method: http.MethodGet, Path: "/v1/game", Summary: "Describe the game",
	}, s.describeGame)
	huma.Register(api, operation("reload", "Load the model again, or keep the old one and answer 409", 0), s.reload)
	huma.Register(api, huma.Operation{
		OperationID: "health", Method: http.MethodGet, Path: healthPath, Summary: "Say which model is served",
		Security: []map[string][]string{{}},
	}, s.health)

	return api.OpenAPI()
}

// apiConfig leaves out huma's own pages: its documentation loads scripts from a
// CDN, and its OpenAPI route fills a cache without a lock.
func apiConfig() huma.Config {
	return huma.Config{
		OpenAPI: &huma.OpenAPI{
			Info: &huma.Info{Title: "Muster", Version: "1", Description: apiDescription},
			Components: &huma.Components{
				SecuritySchemes: map[string]*huma.SecurityScheme{tokenName: {Type: "http", Scheme: "bearer"}},
			},
			Security: []map[string][]string{{tokenName: {}}, {}},
		},
		Formats:      huma.DefaultFormats,
		Transformers: []huma.Transformer{tidyProblem},
	}
}

// operation describes POST /v1/NAME. A body limit of zero is the usual one.
func operation(name, summary string, bodyBytes int64) huma.Operation {
	return huma.Operation{
		OperationID: name, Method: http.MethodPost, Path: "/v1/" + name, Summary: summary,
		MaxBodyBytes: cmp.Or(bodyBytes, maxBodyBytes), BodyReadTimeout: readTimeout,
	}
}

type request[T any] struct{ Body T }

type response[T any] struct {
	Model string `header:"Muster-Model" doc:"The model that answered, as in the health check"`
	Body  T
}

// post adds a route whose handler answers from the model that was current when it began.
func post[In, Out any](
	s *Server, api huma.API, op huma.Operation, handle func(context.Context, *loadedModel, In) (Out, error),
) {
	huma.Register(api, op, func(ctx context.Context, in *request[In]) (*response[Out], error) {
		e := s.reloader.current.Load()
		out, err := handle(ctx, e, in.Body)
		if err != nil {
			return nil, s.explain(err)
		}
		return &response[Out]{e.id, out}, nil
	})
}
