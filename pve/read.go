package pve

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/textfile"
	"github.com/lineuplab/muster/internal/format/yamltree"
)

// The version and the largest size of a settings file and of a loadout file. One
// that states no format has format 1.
const (
	format       = 1
	maxFileBytes = 1 << 20
)

// Parse returns the settings with those of a YAML or JSON file laid over them.
// The file need hold only what it changes, and name is for errors.
func (s Settings) Parse(name string, content []byte) (Settings, error) {
	problems := fault.List{File: name}
	root, err := parseFile(content, &problems)
	if err != nil {
		return Settings{}, err
	}
	return overlay(s, root, &problems)
}

// With returns the settings with one changed, as in "boss.defense=40%".
func (s Settings) With(change string) (Settings, error) {
	problems := fault.List{File: fmt.Sprintf("setting %.80q", change)}
	path, value, ok := strings.Cut(change, "=")
	if !ok {
		return Settings{}, fault.Inputf("%s: write it as NAME=VALUE, such as boss.defense=40%%", problems.File)
	}
	node := &yamltree.Node{Kind: yamltree.Scalar, Text: strings.TrimSpace(value)}
	for _, key := range slices.Backward(strings.Split(path, ".")) {
		node = &yamltree.Node{
			Kind:  yamltree.Map,
			Keys:  []*yamltree.Node{{Kind: yamltree.Scalar, Text: strings.TrimSpace(key)}},
			Items: []*yamltree.Node{node},
		}
	}
	return overlay(s, node, &problems)
}

// ParseLoadout reads a loadout from YAML or JSON. The name is for errors.
func ParseLoadout(name string, content []byte) (Loadout, error) {
	problems := fault.List{File: name}
	root, err := parseFile(content, &problems)
	if err != nil {
		return Loadout{}, err
	}
	l, err := overlay(Loadout{}, root, &problems)
	if err != nil {
		return Loadout{}, err
	}
	l.checkTogether(root, &problems)
	return l, problems.Err()
}

func parseFile(content []byte, problems *fault.List) (*yamltree.Node, error) {
	text, err := textfile.Decode(problems.File, content, maxFileBytes)
	if err != nil {
		return nil, err
	}
	root := yamltree.Parse(text, problems)
	if problems.Len() == 0 {
		root.TakeFormat(format, problems)
	}
	return root, problems.Err()
}

// overlay returns base with what a node says written over it.
func overlay[T Settings | Loadout](base T, node *yamltree.Node, problems *fault.List) (T, error) {
	yamltree.Decode(node, &base, problems)
	if problems.Len() == 0 {
		checkRanges(reflect.ValueOf(base), "", node, problems)
	}
	return base, problems.Err()
}
