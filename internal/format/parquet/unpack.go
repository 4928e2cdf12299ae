package parquet

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/andybalholm/brotli"
	"github.com/klauspost/compress/snappy"
	"github.com/klauspost/compress/zstd"
	spec "github.com/parquet-go/parquet-go/format"
	"github.com/pierrec/lz4/v4"
)

var errWrongSize = errors.New("it is not of the size that it declares")

// unpack decompresses a page into buffer, and never past the size that it
// declares. The library's own codecs grow their output without limit, and its
// LZ4 does so on any damage.
func unpack(codec spec.CompressionCodec, page []byte, size int, buffer *[]byte) ([]byte, error) {
	if codec == spec.Uncompressed || len(page) == 0 {
		return page, nil
	}
	*buffer = slices.Grow((*buffer)[:0], size)
	out, packed := (*buffer)[:size], bytes.NewReader(page)
	var err error
	switch codec {
	case spec.Snappy:
		if stated, _ := snappy.DecodedLen(page); stated != size {
			err = errWrongSize
		} else {
			out, err = snappy.Decode(out, page)
		}
	case spec.Lz4Raw:
		_, err = lz4.UncompressBlock(page, out)
	case spec.Brotli:
		err = fill(out, brotli.NewReader(packed))
	case spec.Gzip:
		var reader *gzip.Reader
		if reader, err = gzip.NewReader(packed); err == nil {
			err = fill(out, reader)
		}
	case spec.Zstd:
		var reader *zstd.Decoder
		reader, err = zstd.NewReader(packed, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(maxPageBytes))
		if err == nil {
			defer reader.Close()
			err = fill(out, reader)
		}
	default:
		return nil, fmt.Errorf("it is compressed with %v; write it with snappy, gzip or zstd", codec)
	}
	if err != nil {
		return nil, damaged("a page cannot be unpacked: %w", err)
	}
	return out, nil
}

// fill reads all of r, which must be exactly as long as out.
func fill(out []byte, r io.Reader) error {
	if _, err := io.ReadFull(r, out); err != nil {
		return err
	}
	if _, err := io.ReadFull(r, make([]byte, 1)); !errors.Is(err, io.EOF) {
		return cmp.Or(err, errWrongSize)
	}
	return nil
}
