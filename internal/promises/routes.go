package main

import (
	"encoding/json"
	"path"
	"slices"
	"strings"
)

// openAPI is what a client depends on in an OpenAPI document.
type openAPI struct {
	Paths      map[string]map[string]operation
	Components struct{ Schemas map[string]*schema }
}

type operation struct {
	OperationID string
	Parameters  []struct {
		Name, In string
		Required bool
		Schema   *schema
	}
	RequestBody body
	Responses   map[string]body
}

type body struct {
	Required bool
	Content  map[string]struct{ Schema *schema }
	Headers  map[string]struct{ Schema *schema }
}

type schema struct {
	Ref        string `json:"$ref"`
	Properties map[string]*schema
	Items      *schema
	Required   []string
	Enum       []json.RawMessage
	// keywords has all of them, as written.
	keywords map[string]json.RawMessage
}

func (s *schema) UnmarshalJSON(text []byte) error {
	type plain schema
	if err := json.Unmarshal(text, (*plain)(s)); err != nil {
		return err
	}
	return json.Unmarshal(text, &s.keywords)
}

// bounds are the keywords that narrow what a request may hold.
var bounds = []string{
	"minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf",
	"minLength", "maxLength", "pattern", "minItems", "maxItems", "uniqueItems",
}

// routeFacts describes the routes of an OpenAPI document.
func routeFacts(document []byte) (facts, error) {
	var api openAPI
	if err := json.Unmarshal(document, &api); err != nil {
		return nil, err
	}
	s := facts{}
	request, answer := message{s, api.Components.Schemas, true}, message{s, api.Components.Schemas, false}
	for route, methods := range api.Paths {
		for method, op := range methods {
			subject := "route " + strings.ToUpper(method) + " " + route
			s.add(subject, "operation %s", op.OperationID)
			for _, p := range op.Parameters {
				request.addSchema(subject+" "+p.In+" "+p.Name, p.Schema, nil)
				if p.Required {
					s.add(subject, "needs %s %s", p.In, p.Name)
				}
			}
			if op.RequestBody.Required {
				s.add(subject, "needs a body")
			}
			request.addBody(subject+" request", op.RequestBody)
			for status, response := range op.Responses {
				answer.addBody(subject+" "+status, response)
			}
		}
	}
	return s, nil
}

// message describes requests, or answers.
type message struct {
	facts
	named     map[string]*schema
	isRequest bool
}

func (m message) addBody(subject string, b body) {
	for mediaType, content := range b.Content {
		m.add(subject, "%s", mediaType)
		m.addSchema(subject+" $", content.Schema, nil)
	}
	for name, header := range b.Headers {
		m.addSchema(subject+" header "+name, header.Schema, nil)
	}
}

// addSchema follows references, so that a Go type's name is no part of the record.
func (m message) addSchema(subject string, s *schema, within []string) {
	if s == nil || slices.Contains(within, s.Ref) {
		return
	}
	if s.Ref != "" {
		m.addSchema(subject, m.named[path.Base(s.Ref)], append(within, s.Ref))
		return
	}
	m.addValue(subject, s)
	m.addSchema(subject+"[]", s.Items, within)
	for key, property := range s.Properties {
		m.addSchema(subject+"."+key, property, within)
		if required := slices.Contains(s.Required, key); required && m.isRequest {
			m.add(subject, "needs key %s", key)
		} else if !required && !m.isRequest {
			m.add(subject+"."+key, "may be absent")
		}
	}
}

func (m message) addValue(subject string, s *schema) {
	kinds := strings.FieldsFunc(string(s.keywords["type"]), func(r rune) bool { return strings.ContainsRune(`[]", `, r) })
	if len(kinds) == 0 {
		m.add(subject, "any value")
	}
	for _, kind := range kinds {
		if kind == "null" && !m.isRequest {
			kind = "may be null"
		}
		m.add(subject, "%s", kind)
	}
	for _, value := range s.Enum {
		m.add(subject, "has the value %s", value)
	}
	if !m.isRequest {
		return
	}
	if len(s.Enum) > 0 {
		m.add(subject, "needs one of its values")
	}
	if value, ok := s.keywords["default"]; ok {
		m.add(subject, "default %s", value)
	}
	for _, keyword := range bounds {
		if value, ok := s.keywords[keyword]; ok {
			m.add(subject, "needs %s %s", keyword, value)
		}
	}
}
