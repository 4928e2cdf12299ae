// Package parquet writes rows as Parquet and reads them back strictly. It also
// reads the Parquet files of other programs, as text; see [Foreign].
package parquet

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strconv"

	"github.com/parquet-go/parquet-go"

	"github.com/lineuplab/muster/internal/fault"
)

const (
	// format is the version of Muster's tables that this build writes.
	format    = 1
	formatKey = "muster.format"
)

// Write writes rows as a Parquet file. The same rows give the same bytes.
func Write[T any](w io.Writer, rows []T) error {
	if len(rows) > MaxRows {
		return fmt.Errorf("the table has %d rows, but the limit is %d", len(rows), MaxRows)
	}
	version := parquet.KeyValueMetadata(formatKey, strconv.Itoa(format))
	return parquet.Write(w, rows, parquet.Compression(&parquet.Zstd), version)
}

// Bytes returns the file that Write writes.
func Bytes[T any](rows []T) ([]byte, error) {
	var data bytes.Buffer
	err := Write(&data, rows)
	return data.Bytes(), err
}

// Read returns the rows of a file that Write wrote. T may have fewer columns than the
// file, and optional ones that an earlier release did not write, which are left nil. The
// library would turn any other missing or retyped column into zeros without a word, and
// panics on some damage, so both are errors here.
// The limits are those on a Foreign file.
func Read[T any](data []byte) (rows []T, err error) {
	defer recoverDamage(&err)
	f, err := OpenForeign(data)
	if err != nil {
		return nil, err
	} else if version, ours := f.file.Lookup(formatKey); !ours {
		return nil, formatError(version)
	}
	wanted := parquet.SchemaOf(new(T))
	for _, path := range wanted.Columns() {
		want, _ := wanted.Lookup(path...)
		have, ok := f.file.Schema().Lookup(path...)
		if !ok && want.Node.Optional() {
			continue
		} else if !ok || !parquet.EqualNodes(have.Node, want.Node) {
			return nil, fmt.Errorf("the table has no column %q of type %v", path[0], want.Node.Type())
		}
		if err := f.guard.checkColumn(f.file, f.leaves[have.ColumnIndex]); err != nil {
			return nil, err
		}
	}
	reader, rows := parquet.NewGenericReader[T](f.file), make([]T, f.Rows)
	defer reader.Close()
	if n, err := reader.Read(rows); err != nil && !errors.Is(err, io.EOF) {
		return nil, damaged("%w", err)
	} else if n < len(rows) {
		return nil, damaged("it holds %d of its %d rows", n, len(rows))
	}
	return rows, nil
}

func formatError(version string) error {
	number, err := strconv.Atoi(version)
	if err != nil || number <= format {
		return errors.New("the table is not one of Muster's")
	}
	return fmt.Errorf("the table %w", fault.Newer(number, format))
}
