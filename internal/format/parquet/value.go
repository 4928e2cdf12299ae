package parquet

import (
	"encoding/binary"
	"encoding/hex"
	"math"
	"math/big"
	"strconv"

	"github.com/parquet-go/parquet-go"
	spec "github.com/parquet-go/parquet-go/format"
)

// maxDecimalBytes holds the widest decimal in use, of 76 digits.
const maxDecimalBytes = 32

// textOf returns the function that appends a value of a type as text. The
// library's own conversions ignore a DECIMAL's scale, so that 0.25 reads as 25.
func textOf(t parquet.Type) func([]byte, parquet.Value) []byte {
	if logical := t.LogicalType(); logical != nil {
		switch logical := logical.Value.(type) {
		case *spec.DecimalType:
			return func(text []byte, v parquet.Value) []byte { return appendDecimal(text, v, logical.Scale) }
		case *spec.Float16Type:
			return appendHalf
		case *spec.UUIDType:
			return func(text []byte, v parquet.Value) []byte { return hex.AppendEncode(text, v.Bytes()) }
		}
	}
	return appendPlain
}

func appendPlain(text []byte, v parquet.Value) []byte {
	switch v.Kind() {
	case parquet.Boolean:
		return strconv.AppendBool(text, v.Boolean())
	case parquet.Int32:
		return strconv.AppendInt(text, int64(v.Int32()), 10)
	case parquet.Int64:
		return strconv.AppendInt(text, v.Int64(), 10)
	case parquet.Float:
		return appendFloat(text, float64(v.Float()), 32)
	case parquet.Double:
		return appendFloat(text, v.Double(), 64)
	case parquet.Int96:
		return hex.AppendEncode(text, v.Bytes())
	default:
		return append(text, v.ByteArray()...)
	}
}

// appendFloat writes the fewest digits that give the same number at its own
// width, so that a float32 0.53 does not become 0.5299999713897705.
func appendFloat(text []byte, x float64, bits int) []byte {
	if math.IsNaN(x) {
		return text
	}
	return strconv.AppendFloat(text, x, 'f', -1, bits)
}

// appendHalf writes an IEEE 754 binary16: a sign, 5 bits of exponent and 10 of fraction.
func appendHalf(text []byte, v parquet.Value) []byte {
	bits := binary.LittleEndian.Uint16(v.ByteArray())
	exponent, fraction := int(bits>>10&0x1f), float64(bits&0x3ff)
	x := math.Ldexp(1024+fraction, exponent-25)
	switch {
	case exponent == 0:
		x = math.Ldexp(fraction, -24)
	case exponent == 0x1f && fraction != 0:
		x = math.NaN()
	case exponent == 0x1f:
		x = math.Inf(1)
	}
	if bits>>15 == 1 {
		x = -x
	}
	return appendFloat(text, x, 32)
}

// appendDecimal writes an integer, or big-endian two's complement bytes, over 10^scale.
func appendDecimal(text []byte, v parquet.Value, scale int32) []byte {
	unscaled := new(big.Int)
	switch v.Kind() {
	case parquet.Int32:
		unscaled.SetInt64(int64(v.Int32()))
	case parquet.Int64:
		unscaled.SetInt64(v.Int64())
	default:
		raw := v.ByteArray()
		if len(raw) > maxDecimalBytes {
			return appendFloat(text, math.Inf(1), 64)
		}
		unscaled.SetBytes(raw)
		if len(raw) > 0 && raw[0] >= 0x80 {
			unscaled.Sub(unscaled, new(big.Int).Lsh(big.NewInt(1), uint(8*len(raw))))
		}
	}
	// The text is well formed, and a number out of range comes back infinite.
	x, _ := strconv.ParseFloat(unscaled.String()+"e"+strconv.Itoa(-int(scale)), 64)
	return appendFloat(text, x, 64)
}
