package web

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/parallel"
	"github.com/lineuplab/muster/internal/study/desk"
	"github.com/lineuplab/muster/internal/study/findings"
	"github.com/lineuplab/muster/internal/wire"
)

const (
	patchPath = "/v1/patch"
	linesType = "application/x-ndjson"
)

var errNoStudy = errors.New("a model file has no values to compare a patch with; serve its study instead")

type deskStatus struct {
	Revision string   `json:"revision" doc:"Changes when a patch would give other figures: with the study, or a saved file"`
	Watched  []string `json:"watched" doc:"The files that every patch starts from, with serve --watch"`
	Fault    string   `json:"fault,omitempty" doc:"What is wrong with a file as it was last saved. Its last good state stands"`
	Obstacle string   `json:"obstacle,omitempty" doc:"Why no patch can be tried, if none can"`
	Plan     []string `json:"plan" doc:"The study's plan, as overrides"`
}

type patchRequest struct {
	Set []string `json:"set,omitempty" maxItems:"200" doc:"Overrides, as --set takes them"`
}

// patchLine is one line of the answer to a patch.
type patchLine struct {
	*wire.Preview
	Error string `json:"error,omitempty" doc:"Why the work ended before it was settled. The line then has nothing else"`
}

func (s *Server) addPatchRoutes(api huma.API) {
	huma.Register(api, huma.Operation{
		OperationID: "desk", Method: http.MethodGet, Path: "/v1/desk",
		Summary: "Say what patches start from, and give the study's plan",
	}, s.describeDesk)
	op := operation("patch", "Try a patch: a line of JSON follows each time that its figures sharpen", 0)
	line := api.OpenAPI().Components.Schemas.Schema(reflect.TypeFor[patchLine](), true, "")
	op.Responses = map[string]*huma.Response{
		"200": {Description: "OK", Content: map[string]*huma.MediaType{linesType: {Schema: line}}},
	}
	huma.Register(api, op, s.patch)
}

func (s *Server) describeDesk(ctx context.Context, _ *struct{}) (*response[deskStatus], error) {
	e := s.reloader.current.Load()
	status := desk.Status{Revision: e.id, Obstacle: errNoStudy}
	if e.desk != nil {
		status = e.desk.Status(ctx)
	}
	return &response[deskStatus]{e.id, deskStatus{
		Revision: status.Revision, Fault: s.wordFor(status.Fault), Obstacle: s.wordFor(status.Obstacle),
		Watched: append([]string{}, status.Watched...), Plan: append([]string{}, status.Plan...),
	}}, nil
}

// wordFor returns what a client may be told of an error, or "" for none.
func (s *Server) wordFor(err error) string {
	switch {
	case err == nil:
		return ""
	case errors.Is(err, context.DeadlineExceeded):
		return fmt.Sprintf("the patch passed the limit of %v; compare it with muster diff", patchRun)
	case errors.Is(err, context.Canceled):
		return "the server is stopping"
	case errors.Is(err, fault.ErrInternal):
		s.log.Error("a patch failed", "error", err)
		return internalError
	}
	return err.Error()
}

// draft returns the game under the overrides in a field.
func (e *loadedModel) draft(ctx context.Context, field string, overrides []string) (desk.Draft, error) {
	if e.desk == nil {
		return desk.Draft{}, badField(field, errNoStudy)
	}
	// One with a line break would be two in a patch file.
	if slices.ContainsFunc(overrides, func(o string) bool { return strings.ContainsFunc(o, unicode.IsControl) }) {
		return desk.Draft{}, badFieldf(field, "an override may hold no control character")
	}
	draft, err := e.desk.Draft(ctx, overrides)
	if fault.IsInput(err) {
		err = badField(field, err)
	}
	return draft, err
}

func (s *Server) patch(ctx context.Context, in *request[patchRequest]) (*huma.StreamResponse, error) {
	e := s.reloader.current.Load()
	if !s.patches.TryAcquire(1) {
		return nil, overloaded(http.StatusTooManyRequests, "too many patches are waiting; try again shortly")
	}
	draft, err := e.draft(ctx, "set", in.Body.Set)
	if err != nil {
		s.patches.Release(1)
		return nil, s.explain(err)
	}
	return &huma.StreamResponse{Body: func(hc huma.Context) {
		defer s.patches.Release(1)
		hc.SetHeader("Content-Type", linesType)
		hc.SetHeader("Muster-Model", e.id)
		_, w := humago.Unwrap(hc)
		s.streamPatch(ctx, e.desk, draft, w)
	}}, nil
}

// streamPatch writes a line for each preview. The work ends when the client leaves, or the server stops.
func (s *Server) streamPatch(ctx context.Context, d *desk.Desk, draft desk.Draft, w http.ResponseWriter) {
	ctx, cancel := context.WithTimeout(parallel.Yielding(ctx, s.spareCores), patchRun)
	defer cancel()
	defer context.AfterFunc(s.stopping, cancel)()
	connection, encoder := http.NewResponseController(w), json.NewEncoder(w)
	send := func(line patchLine) {
		// A client that reads no more must not keep the others waiting.
		if errors.Join(connection.SetWriteDeadline(time.Now().Add(readTimeout)), encoder.Encode(line),
			connection.Flush()) != nil {
			cancel()
		}
	}
	// The client learns at once that the patch is valid, though it may have to wait.
	_ = connection.Flush() // Sending will tell of any failure.
	err := d.Try(ctx, draft, func(p *findings.Preview) { send(patchLine{Preview: new(wire.NewPreview(p))}) })
	if err != nil {
		send(patchLine{Error: s.wordFor(err)})
	}
}
