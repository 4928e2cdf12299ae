package parquet

import (
	"encoding/binary"

	"github.com/parquet-go/parquet-go"
)

// deltaHeader starts a stream of numbers in the DELTA_BINARY_PACKED encoding.
type deltaHeader struct{ blockSize, parts, total uint64 }

// readDeltaHeader also returns the blocks that follow the header and the first number.
func readDeltaHeader(data []byte) (deltaHeader, []byte) {
	var fields [4]uint64
	for i := range fields {
		var n int
		fields[i], n = binary.Uvarint(data)
		data = data[max(n, 0):]
	}
	return deltaHeader{fields[0], fields[1], fields[2]}, data
}

// checkPrefixed checks a page of DELTA_BYTE_ARRAY: a stream of how much each
// value keeps of the one before, and then a stream of how much it adds. What is
// kept takes no room in the page, so it is charged here.
func (g *guard) checkPrefixed(page []byte, count int) error {
	prefixes, err := parquet.DeltaBinaryPacked.DecodeInt32(nil, page)
	if err != nil {
		return damaged("%w", err)
	}
	for _, kept := range prefixes {
		if err := g.pages.spend(max(int(kept), 0)); err != nil {
			return err
		}
	}
	if suffixes, _ := readDeltaHeader(skipDeltas(page)); suffixes.total > uint64(count) {
		return errTooManyValues
	}
	return nil
}

// skipDeltas returns what follows a stream that the library has decoded without error.
func skipDeltas(data []byte) []byte {
	header, data := readDeltaHeader(data)
	perPart := int(header.blockSize / header.parts)
	for left := int(header.total) - 1; left > 0 && len(data) > 0; {
		_, n := binary.Uvarint(data) // The block's least difference.
		data = data[n:]
		widths := data[:min(int(header.parts), len(data))]
		data = data[len(widths):]
		for _, width := range widths {
			if left > 0 {
				data, left = data[min(perPart*int(width)/8, len(data)):], left-perPart
			}
		}
	}
	return data
}
