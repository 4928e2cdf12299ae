package onnx

import (
	"encoding/binary"
	"math"

	"google.golang.org/protobuf/encoding/protowire"
)

// message is an encoded protocol buffer message. The field numbers in this file
// are those of onnx.proto.
type message []byte

func (m message) number(field protowire.Number, value int) message {
	return protowire.AppendVarint(protowire.AppendTag(m, field, protowire.VarintType), uint64(value))
}

func (m message) bytes(field protowire.Number, value []byte) message {
	return protowire.AppendBytes(protowire.AppendTag(m, field, protowire.BytesType), value)
}

func (m message) text(field protowire.Number, value string) message {
	return m.bytes(field, []byte(value))
}

// Values of TensorProto.DataType.
const (
	floatType = 1
	int64Type = 7
)

// modelProto uses versions from 2020, which every game engine's runtime reads.
func modelProto(graph message, doc string, properties []Property) message {
	const irVersion, opset = 7, 13
	m := message{}.number(1, irVersion).text(2, "muster").text(6, doc).
		bytes(7, graph).bytes(8, message{}.number(2, opset))
	for _, p := range properties {
		m = m.bytes(14, message{}.text(1, p.Key).text(2, p.Value))
	}
	return m
}

func graphProto(name string, nodes, constants, inputs, outputs []message) message {
	m := message{}.text(2, name)
	for _, list := range []struct {
		field protowire.Number
		items []message
	}{{1, nodes}, {5, constants}, {11, inputs}, {12, outputs}} {
		for _, item := range list.items {
			m = m.bytes(list.field, item)
		}
	}
	return m
}

func nodeProto(op, output string, inputs []string) (m message) {
	for _, input := range inputs {
		m = m.text(1, input)
	}
	return m.text(2, output).text(3, output).text(4, op)
}

func tensorProto(name string, dataType int, raw []byte, dims []int) (m message) {
	for _, dim := range dims {
		m = m.number(1, dim)
	}
	return m.number(2, dataType).text(8, name).bytes(9, raw)
}

func floatTensor(name string, values []float32, dims []int) message {
	raw := make([]byte, 0, 4*len(values))
	for _, value := range values {
		raw = binary.LittleEndian.AppendUint32(raw, math.Float32bits(value))
	}
	return tensorProto(name, floatType, raw, dims)
}

func int64Tensor(name string, values []int) message {
	var raw []byte
	for _, value := range values {
		raw = binary.LittleEndian.AppendUint64(raw, uint64(value))
	}
	return tensorProto(name, int64Type, raw, []int{len(values)})
}

// batchInfo describes a table of floats with a row for each lineup.
func batchInfo(name string, columns int) message {
	shape := message{}.bytes(1, message{}.text(2, "lineups")).bytes(1, message{}.number(1, columns))
	tensorType := message{}.number(1, floatType).bytes(2, shape)
	return message{}.text(1, name).bytes(2, message{}.bytes(1, tensorType))
}
