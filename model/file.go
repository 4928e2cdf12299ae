package model

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/model/internal/network"
)

// header is the first section of a file's body, stored as JSON. The game is
// the second, and the weights fill the rest.
type header struct {
	MadeFrom    string   `json:"made_from"`
	Rules       string   `json:"rules,omitempty"`
	Training    Training `json:"training"`
	Inputs      int      `json:"inputs"`
	FirstWidth  int      `json:"first_width"`
	SecondWidth int      `json:"second_width"`
	Direct      bool     `json:"direct,omitempty"`
	// LevelNetwork says that a second network follows the first.
	LevelNetwork bool `json:"stages,omitempty"`
	// Fields follow a network that has matchups, and no other.
	Fields []storedField `json:"fields,omitempty"`
	Finds  []storedFind  `json:"finds"`
}

// Write writes the model file: the network, the game, the provenance and the
// finds. The same model always gives the same bytes.
func (m *Model) Write(w io.Writer) error {
	body, err := m.body()
	if err != nil {
		return err
	}
	file, err := seal(body)
	if err != nil {
		return err
	}
	_, err = w.Write(file)
	return err
}

func (m *Model) body() ([]byte, error) {
	g := m.Game()
	if len(g.Resolved()) == 0 {
		return nil, errors.New("the model's game was not loaded from a game file, so it cannot be stored")
	}
	finds, err := storeFinds(g, m.finds)
	if err != nil {
		return nil, err
	}
	shape := m.network.Shape()
	stored, _ := m.list()
	if _, err := blankFields(g, stored); err != nil {
		return nil, fmt.Errorf("the model cannot be stored: %w", err)
	}
	head, err := json.Marshal(header{
		MadeFrom: m.madeFrom, Rules: m.rules, Training: m.training, Finds: finds,
		Inputs: shape.Inputs, FirstWidth: shape.First, SecondWidth: shape.Second, Direct: m.network.Direct != nil,
		LevelNetwork: m.levelNetwork != nil, Fields: stored,
	})
	if err != nil {
		return nil, err
	}
	body := appendSection(appendSection(nil, head), g.Resolved())
	for _, table := range m.tables() {
		if body, err = binary.Append(body, binary.LittleEndian, table); err != nil {
			return nil, err
		}
	}
	return body, nil
}

// tables returns all the model's numbers, in the order of its file.
func (m *Model) tables() [][]float32 {
	tables := m.network.Tables()
	if m.levelNetwork != nil {
		tables = append(tables, m.levelNetwork.Tables()...)
	}
	_, fields := m.list()
	for _, field := range fields {
		tables = append(tables, field.tables()...)
	}
	return tables
}

// Open reads the model file at path.
func Open(path string) (*Model, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fault.Input(err)
	}
	defer func() { _ = file.Close() }() // Nothing was written, so nothing can be lost.
	m, err := Read(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return m, nil
}

// Read reads a model file, which must be all that r holds. It refuses a file
// that is damaged, cut short or of a newer format.
func Read(r io.Reader) (*Model, error) {
	body, err := unseal(r)
	if err != nil {
		return nil, err
	}
	m, err := parseBody(body)
	if err != nil {
		return nil, fault.Inputf("the model file is invalid: %w", err)
	}
	return m, nil
}

func parseBody(body []byte) (*Model, error) {
	text, body, err := cutSection(body)
	if err != nil {
		return nil, err
	}
	var head header
	if err := json.Unmarshal(text, &head); err != nil {
		return nil, fmt.Errorf("header: %w", err)
	}
	source, weights, err := cutSection(body)
	if err != nil {
		return nil, err
	}
	g, err := game.Parse("its game", source, game.Options{})
	if err != nil {
		return nil, err
	}
	m := &Model{madeFrom: head.MadeFrom, rules: head.Rules, training: head.Training}
	if m.encoding, err = newEncoding(g); err != nil {
		return nil, err
	}
	if head.Inputs != m.encoding.inputs {
		return nil, fmt.Errorf("the network has %d inputs, but its game has %d", head.Inputs, m.encoding.inputs)
	}
	if err := m.parseTables(head, weights); err != nil {
		return nil, err
	}
	if m.finds, err = parseFinds(g, head.Finds); err != nil {
		return nil, err
	}
	return m, nil
}

// parseTables reads the numbers that a header declares. It makes room for a network
// only once the file is known to be long enough for one.
func (m *Model) parseTables(head header, weights []byte) (err error) {
	shape := network.Shape{
		Inputs: head.Inputs, First: head.FirstWidth, Second: head.SecondWidth, Outputs: network.PlainOutputs,
	}
	if len(head.Fields) > 0 {
		shape.Outputs = network.MatchupOutputs
	}
	switch {
	case min(shape.First, shape.Second) < 1 || max(shape.First, shape.Second) > network.MaxWidth:
		return fmt.Errorf("the layers are %d and %d wide, but must be from 1 to %d",
			shape.First, shape.Second, network.MaxWidth)
	case len(head.Fields) > 0 && (head.Direct || head.LevelNetwork):
		return errors.New("it has fields, which go with neither direct weights nor a second network")
	case len(weights) < 4*shape.Weights():
		return fmt.Errorf("the weights take %d bytes, but should take at least %d", len(weights), 4*shape.Weights())
	}
	if m.fields, err = blankFields(m.Game(), head.Fields); err != nil {
		return err
	}
	m.network = network.New(shape)
	if head.Direct {
		m.network.Direct = make([]float32, shape.Inputs)
	}
	if head.LevelNetwork {
		shape.Inputs += m.Game().TeamSize
		m.levelNetwork = network.New(shape)
	}
	if err := fill(m.tables(), weights); err != nil {
		return err
	}
	return m.checkWeights()
}

func fill(tables [][]float32, weights []byte) error {
	want := 0
	for _, table := range tables {
		want += 4 * len(table)
	}
	if len(weights) != want {
		return fmt.Errorf("the weights take %d bytes, but should take %d", len(weights), want)
	}
	for _, table := range tables {
		taken, err := binary.Decode(weights, binary.LittleEndian, table)
		if err != nil {
			return err
		} else if !network.Sound(table) {
			return errors.New("a weight is not a number, or is too large")
		}
		weights = weights[taken:]
	}
	return nil
}
