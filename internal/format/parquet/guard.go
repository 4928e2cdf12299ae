package parquet

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math/bits"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/encoding/thrift"
	spec "github.com/parquet-go/parquet-go/format"
)

// The library allocates whatever a file says that it needs, and running out of
// memory cannot be recovered from. So every size that a file states is checked
// here before the library sees it.

const (
	magic = "PAR1"
	// maxMetadataBytes bounds a footer or a page header, and with it the depth
	// to which the library can be made to recurse.
	maxMetadataBytes = 2 << 20
	maxPageBytes     = 256 << 20
)

var errTooManyValues = damaged("a page has more values than it declares")

func damaged(format string, args ...any) error {
	return fmt.Errorf("the Parquet file is damaged: "+format, args...)
}

// recoverDamage turns a panic, as some damage causes, into an error.
func recoverDamage(err *error) {
	if cause := recover(); cause != nil {
		*err = damaged("%v", cause)
	}
}

func open(data []byte) (*parquet.File, error) {
	const tail = 4 + len(magic) // The footer's length, and the magic again.
	if len(data) < len(magic)+tail || !bytes.HasSuffix(data, []byte(magic)) {
		return nil, fmt.Errorf("this is not a whole Parquet file: it does not end in %s", magic)
	}
	end := len(data) - tail
	size := int64(binary.LittleEndian.Uint32(data[end:]))
	if size > int64(end) {
		return nil, damaged("its footer is longer than the file")
	} else if size > maxMetadataBytes {
		return nil, fmt.Errorf("its footer is larger than the limit of %d MB; write it with larger row groups",
			maxMetadataBytes>>20)
	}
	if _, err := decodeThrift(data[end-int(size):end], new(struct{})); err != nil {
		return nil, err
	}
	file, err := parquet.OpenFile(bytes.NewReader(data), int64(len(data)),
		parquet.SkipPageIndex(true), parquet.SkipBloomFilters(true))
	if err != nil {
		return nil, damaged("%w", err)
	}
	return file, nil
}

// decodeThrift decodes the struct that data starts with, and returns the rest.
// Decoding into an empty struct allocates nothing, and shows that every list
// is as long as it claims.
func decodeThrift[T any](data []byte, into *T) ([]byte, error) {
	reader := new(thrift.CompactProtocol).NewReaderFromBytes(data[:min(len(data), maxMetadataBytes)])
	if err := thrift.NewDecoder(reader).Decode(into); err != nil {
		return nil, damaged("its metadata cannot be decoded")
	}
	return data[reader.BytesRead():], nil
}

// guard checks a file's columns, and keeps count of what they unpack to.
type guard struct {
	data   []byte
	pages  allowance
	values int // Of the column in hand.
	buffer []byte
}

func (g *guard) checkColumn(file *parquet.File, leaf *parquet.Column) error {
	g.values = 0
	groups := file.Metadata().RowGroups
	for _, group := range groups {
		chunk := &group.Columns[leaf.Index()].MetaData
		start := chunk.DataPageOffset
		if chunk.DictionaryPageOffset != 0 {
			start = chunk.DictionaryPageOffset
		}
		if start < 0 || chunk.TotalCompressedSize < 0 || chunk.TotalCompressedSize > int64(len(g.data))-start {
			return damaged("a column lies outside the file")
		}
		// The library unpacks every chunk of a column as it does the first.
		codec := groups[0].Columns[leaf.Index()].MetaData.Codec
		for pages := g.data[start:][:chunk.TotalCompressedSize]; len(pages) > 0; {
			var header spec.PageHeader
			rest, err := decodeThrift(pages, &header)
			if err != nil {
				return err
			}
			size := int(header.CompressedPageSize)
			if size < 0 || size > len(rest) {
				return damaged("a page runs past its column")
			}
			if err := g.checkPage(leaf, codec, &header, rest[:size]); err != nil {
				return err
			}
			pages = rest[size:]
		}
	}
	return nil
}

// checkPage relies on its caller to recover from a length that is out of bounds.
func (g *guard) checkPage(
	leaf *parquet.Column, codec spec.CompressionCodec, header *spec.PageHeader, page []byte,
) (err error) {
	size, v1, v2 := int(header.UncompressedPageSize), header.DataPageHeader.V, header.DataPageHeaderV2.V
	g.values += max(int(v1.NumValues), 0) + max(int(v2.NumValues), 0)
	switch {
	case size > maxPageBytes:
		return fmt.Errorf("a page unpacks to more than the limit of %d MB", maxPageBytes>>20)
	case g.values > maxValues:
		return fmt.Errorf("a column has more than the limit of %d values", maxValues)
	case int(header.DictionaryPageHeader.V.NumValues) > size:
		return damaged("a dictionary has more values than bytes")
	}
	if err := g.pages.spend(max(size, 0)); err != nil {
		return err
	}
	var levels [2][]byte
	widths := [2]int{bits.Len(uint(leaf.MaxRepetitionLevel())), bits.Len(uint(leaf.MaxDefinitionLevel()))}
	count, encoding := int(v1.NumValues), v1.Encoding
	if header.Type == spec.DataPageV2 { // Its levels come first, and are not packed.
		count, encoding = int(v2.NumValues), v2.Encoding
		for i, length := range [2]int32{v2.RepetitionLevelsByteLength, v2.DefinitionLevelsByteLength} {
			levels[i], page, size = page[:length], page[length:], size-int(length)
		}
		if v2.IsCompressed.Valid && !v2.IsCompressed.V {
			codec = spec.Uncompressed
		}
	}
	if page, err = unpack(codec, page, size, &g.buffer); err != nil || header.Type == spec.DictionaryPage {
		return err
	}
	for i, width := range widths {
		if header.Type == spec.DataPage && width > 0 {
			length := binary.LittleEndian.Uint32(page)
			levels[i], page = page[4:][:length], page[4:][length:]
		}
		if width > 0 && !runsFit(levels[i], width, count) {
			return damaged("a page has more levels than values")
		}
	}
	if !valuesFit(encoding, page, count) {
		return errTooManyValues
	} else if encoding == spec.DeltaByteArray && len(page) > 0 {
		return g.checkPrefixed(page, count)
	}
	return nil
}

// valuesFit reports whether an encoding that states its own length stays near count.
func valuesFit(encoding spec.Encoding, data []byte, count int) bool {
	switch encoding {
	case spec.PlainDictionary, spec.RLEDictionary: //nolint:staticcheck // DuckDB still writes the old one.
		return len(data) == 0 || runsFit(data[1:], int(data[0]), count)
	case spec.RLE:
		return len(data) < 4 || runsFit(data[4:], 1, count)
	case spec.DeltaBinaryPacked, spec.DeltaLengthByteArray, spec.DeltaByteArray:
		header, _ := readDeltaHeader(data)
		return header.total <= uint64(count)
	}
	return true
}

// runsFit reports whether data, in Parquet's hybrid of run-length and packed
// bits, holds no more than count values and the padding that writers add.
func runsFit(data []byte, width, count int) bool {
	const padding = 1 << 12
	for left := uint64(max(count, 0) + padding); len(data) > 0; {
		head, n := binary.Uvarint(data)
		values, size := head>>1, uint64(width+7)/8
		if n <= 0 || values > left {
			return false
		}
		if packed := head&1 == 1; packed || values == 0 {
			values, size = 8*values, values*uint64(width)
		}
		left -= min(values, left)
		data = data[min(uint64(n)+size, uint64(len(data))):]
	}
	return true
}
