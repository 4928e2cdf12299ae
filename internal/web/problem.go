package web

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/lineuplab/muster/advisor"
	"github.com/lineuplab/muster/ga"
	"github.com/lineuplab/muster/internal/fault"
)

const (
	retrySeconds = "1"
	// statusClientLeft is nginx's code for it. Only the metrics ever see it.
	statusClientLeft = 499
	internalError    = "internal error; the server's log has the cause"
	maxErrorsShown   = 10
)

// badField blames one field of the request's body.
func badField(field string, err error) error {
	return huma.Error422UnprocessableEntity("", &huma.ErrorDetail{Location: "body." + field, Message: err.Error()})
}

func badFieldf(field, format string, args ...any) error {
	return badField(field, fmt.Errorf(format, args...))
}

func overloaded(status int, detail string) error {
	return huma.ErrorWithHeaders(huma.NewError(status, detail), http.Header{"Retry-After": {retrySeconds}})
}

// explain turns a handler's error into what the client should be told.
func (s *Server) explain(err error) error {
	if field, ok := errors.AsType[*advisor.FieldError](err); ok {
		return badField(field.Field, field.Err)
	}
	if constraint, ok := errors.AsType[*ga.ConstraintError](err); ok {
		switch constraint.Field {
		case "Items":
			return badField("bag", constraint)
		case "Reach":
			return badField("level", constraint)
		}
		return badField(strings.ToLower(constraint.Field), constraint)
	}
	switch {
	case errors.As(err, new(huma.StatusError)):
		return err
	case errors.Is(err, context.Canceled):
		return huma.NewError(statusClientLeft, "the client left")
	case fault.IsInput(err):
		return huma.Error422UnprocessableEntity(err.Error())
	}
	s.log.Error("a request failed", "error", err)
	return huma.Error500InternalServerError(internalError)
}

// tidyProblem is a huma.Transformer. Huma quotes the whole body for each unknown
// key in it, which would let a small request demand a vast answer. It also says
// only "validation failed" where a person looks first.
func tidyProblem(_ huma.Context, _ string, body any) (any, error) {
	problem, ok := body.(*huma.ErrorModel)
	if !ok || len(problem.Errors) == 0 {
		return body, nil
	}
	problem.Errors = problem.Errors[:min(len(problem.Errors), maxErrorsShown)]
	for _, detail := range problem.Errors {
		detail.Value = nil
	}
	if first := problem.Errors[0]; first.Location != "" {
		problem.Detail = strings.TrimPrefix(first.Location, "body.") + ": " + first.Message
	}
	return problem, nil
}

// writeProblem refuses a request that has not reached huma, in huma's form.
func writeProblem(w http.ResponseWriter, status int, detail string) {
	w.Header().Set("Content-Type", "application/problem+json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(huma.NewError(status, detail)) // It fails only if the client has left.
}
