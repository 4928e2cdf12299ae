package main

import (
	"fmt"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
)

// ofTheMethod lists the constants whose values a release may change, as docs/compatibility.md says.
var ofTheMethod = []string{"go analysis.DefaultRelabelled", "go analysis.NerfRatio", "go analysis.BuffRatio", "go analysis.Dominant"}

// goFacts describes the exported names of the public packages of the module in dir.
func goFacts(dir string) (facts, error) {
	config := &packages.Config{Dir: dir, Mode: packages.NeedName | packages.NeedModule | packages.NeedTypes, BuildFlags: []string{"-pgo=off"}}
	loaded, err := packages.Load(config, "./...")
	if err != nil {
		return nil, err
	}
	all := facts{}
	for _, p := range loaded {
		if len(p.Errors) > 0 {
			return nil, p.Errors[0]
		}
		if p.Name == "main" || strings.Contains(p.PkgPath+"/", "/internal/") {
			continue
		}
		api := goAPI{all, p.Module.Path + "/"}
		for _, name := range p.Types.Scope().Names() {
			if object := p.Types.Scope().Lookup(name); object.Exported() {
				api.addObject(object)
			}
		}
	}
	for f := range all {
		if strings.Contains(f.claim, "internal/") {
			return nil, fmt.Errorf("an internal type is public, and could change unseen: %s", f)
		}
	}
	return all, nil
}

type goAPI struct {
	facts
	module string
}

func (api goAPI) qualify(p *types.Package) string { return strings.TrimPrefix(p.Path(), api.module) }

func (api goAPI) spell(t types.Type) string { return types.TypeString(unnamed(t), api.qualify) }

func (api goAPI) addObject(object types.Object) {
	subject := "go " + api.qualify(object.Pkg()) + "." + object.Name()
	switch object := object.(type) {
	case *types.Const:
		api.add(subject, "const %s", api.spell(object.Type()))
		if name := object.Name(); strings.HasPrefix(name, "Max") || name == "Format" { // A limit or a version may rise.
			api.add(subject, "needs maximum %s", object.Val().ExactString())
		} else if !slices.Contains(ofTheMethod, subject) {
			api.add(subject, "equals %s", object.Val().ExactString())
		}
	case *types.Var:
		api.add(subject, "var %s", api.spell(object.Type()))
	case *types.Func:
		api.add(subject, "%s", api.spell(object.Type()))
		api.addTypeParameters(subject, object.Signature().TypeParams())
	case *types.TypeName:
		if object.IsAlias() {
			api.add(subject, "alias of %s", api.spell(object.Type()))
		} else {
			api.addType(subject, object.Type().(*types.Named))
		}
	}
}

func (api goAPI) addTypeParameters(subject string, list *types.TypeParamList) {
	for p := range list.TypeParams() {
		api.add(subject, "has type parameter %d of %d, %s", p.Index()+1, list.Len(), api.spell(p.Constraint()))
	}
}

func (api goAPI) addType(subject string, t *types.Named) {
	api.addTypeParameters(subject, t.TypeParams())
	switch shape := t.Underlying().(type) {
	case *types.Struct:
		api.add(subject, "struct")
		api.addFields(subject, shape)
		if types.Comparable(t) {
			api.add(subject, "comparable")
		}
	case *types.Interface:
		api.add(subject, "interface")
		for method := range shape.Methods() {
			api.add(subject, "needs method %s", method.Name())
		}
	default:
		api.add(subject, "type %s", api.spell(shape))
	}
	// A method that moves from the value to the pointer loses one of its two lines.
	for receiver, on := range map[types.Type]string{t: "value", types.NewPointer(t): "pointer"} {
		for method := range types.NewMethodSet(receiver).Methods() {
			if method.Obj().Exported() {
				api.add(subject+"."+method.Obj().Name(), "%s method %s", on, api.spell(method.Type()))
			}
		}
	}
}

func (api goAPI) addFields(subject string, s *types.Struct) {
	for i := range s.NumFields() {
		field := s.Field(i)
		if field.Exported() {
			name := subject + "." + field.Name()
			api.add(name, "field %s", api.spell(field.Type()))
			if field.Embedded() {
				api.add(name, "embedded")
			}
			for tag := range strings.FieldsSeq(s.Tag(i)) {
				api.add(name, "tag %s", tag)
			}
		} else if inner, ok := embeddedStruct(field); ok && inner != s {
			api.addFields(subject, inner) // Its type has no lines of its own.
		}
	}
}

func embeddedStruct(field *types.Var) (*types.Struct, bool) {
	t := field.Type()
	if pointer, ok := t.(*types.Pointer); ok {
		t = pointer.Elem()
	}
	inner, ok := t.Underlying().(*types.Struct)
	return inner, ok && field.Embedded()
}

// unnamed leaves out aliases and the names of parameters, on which no program depends.
func unnamed(t types.Type) types.Type {
	switch t := types.Unalias(t).(type) {
	case *types.Signature:
		return types.NewSignatureType(nil, nil, nil, unnamedTuple(t.Params()), unnamedTuple(t.Results()), t.Variadic())
	case *types.Slice:
		return types.NewSlice(unnamed(t.Elem()))
	case *types.Pointer:
		return types.NewPointer(unnamed(t.Elem()))
	default:
		return t
	}
}

func unnamedTuple(tuple *types.Tuple) *types.Tuple {
	var list []*types.Var
	for v := range tuple.Variables() {
		list = append(list, types.NewParam(0, nil, "", unnamed(v.Type())))
	}
	return types.NewTuple(list...)
}
