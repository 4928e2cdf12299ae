package train

import (
	"fmt"

	"gorgonia.org/gorgonia"
	"gorgonia.org/tensor"

	"github.com/lineuplab/muster/model/internal/network"
)

// shard computes the gradient for its part of each batch. It has a graph of
// its own, which reads the weights that all shards share.
//
// The first layer is two sparse products. One folds the row of each input that
// the shard's lineups list, once however many do; the other sums those rows
// for each lineup.
type shard struct {
	sharing Sharing
	machine gorgonia.VM
	// gradients are in the order of Network.Tables.
	gradients gorgonia.Nodes

	matches  []match
	inputs   sparse // For each lineup, its rows of folds.
	folds    sparse // For each distinct input, its shared rows and its own.
	distinct []uint32
	// place holds 1 + each input's index in distinct, or 0 if it is not there.
	place []uint32
}

// newShard returns a shard of size rows, whose loss is multiplied by scale.
func newShard(w weights, size int, scale float32) (*shard, error) {
	s := &shard{sharing: w.sharing, place: make([]uint32, len(w.sharing.Of))}
	graph := gorgonia.NewGraph()
	var variables gorgonia.Nodes
	bind := func(name string, layer network.Layer) (table, bias *gorgonia.Node) {
		width := len(layer.Bias)
		table = gorgonia.NodeFromAny(graph, matrix(layer.Weights, width), gorgonia.WithName(name+".weights"))
		bias = gorgonia.NodeFromAny(graph, matrix(layer.Bias, width), gorgonia.WithName(name+".bias"))
		variables = append(variables, table, bias)
		return table, bias
	}

	table, bias := bind("first", w.First)
	folded := sparseProduct(&s.folds, len(w.sharing.Of), table)
	first := activate(addBias(sparseProduct(&s.inputs, size, folded), bias))
	table, bias = bind("second", w.Second)
	second := activate(addBias(product(first, table), bias))
	table, bias = bind("output", w.Output)
	outputs := addBias(product(second, table), bias)

	var err error
	start := lossGradient(outputs, &s.matches, scale)
	s.gradients, err = gorgonia.Backpropagate(gorgonia.Nodes{outputs}, gorgonia.Nodes{start}, variables)
	if err != nil {
		return nil, fmt.Errorf("derive the backward pass: %w", err)
	}
	s.machine = gorgonia.NewTapeMachine(graph)
	return s, nil
}

// run computes the gradients for some groups, whose rows must fit the shard.
func (s *shard) run(set *Set, groups []uint32) error {
	s.load(set, groups)
	s.planFolds()
	s.machine.Reset()
	return s.machine.RunAll()
}

// load copies the groups in. Rows that are left over are in no match, and so have no gradient.
func (s *shard) load(set *Set, groups []uint32) {
	s.inputs.reset()
	s.matches = s.matches[:0]
	for _, group := range groups {
		offset := len(s.inputs.ends)
		for _, c := range set.contestsOf(group) {
			m := match{c, [2]int{offset + int(c.Sides[0]), offset + int(c.Sides[1])}}
			if c.Sides[1] == Pool {
				m.rows[1] = -1
			}
			s.matches = append(s.matches, m)
		}
		for row, end := set.rowsOf(group); row < end; row++ {
			s.inputs.columns = set.appendInputs(s.inputs.columns, row)
			s.inputs.endRow()
		}
	}
}

// planFolds gives each distinct input a row of folds, and renames the
// lineups' inputs to those rows.
func (s *shard) planFolds() {
	for _, input := range s.distinct {
		s.place[input] = 0
	}
	s.distinct = s.distinct[:0]
	for i, input := range s.inputs.columns {
		if s.place[input] == 0 {
			s.distinct = append(s.distinct, input)
			s.place[input] = uint32(len(s.distinct))
		}
		s.inputs.columns[i] = s.place[input] - 1
	}

	s.folds.reset()
	for row := range uint32(s.sharing.Rows) {
		s.folds.used = append(s.folds.used, row)
	}
	for row, input := range s.distinct {
		own := s.sharing.ownRow(input)
		s.folds.columns = append(append(s.folds.columns, s.sharing.Of[input]...), own)
		s.folds.endRow()
		s.folds.used = append(s.folds.used, own)
		s.inputs.used = append(s.inputs.used, uint32(row))
	}
}

// gradient returns the last run's gradient for one of Network.Tables.
func (s *shard) gradient(table int) []float32 {
	return s.gradients[table].Value().(*tensor.Dense).Float32s()
}
