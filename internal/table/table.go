// Package table writes rows as Parquet and reads them back strictly. It also
// reads the Parquet files of other programs, as text; see [Foreign].
package table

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
	return parquet.Write(w, rows, parquet.Compression(&parquet.Zstd), parquet.KeyValueMetadata(formatKey, strconv.Itoa(format)))
}

// Read returns the rows of a file that Write wrote. T may have fewer columns
// than the file. The library would turn a missing or retyped column into
// zeros without a word, and panics on some damage, so both are errors here.
func Read[T any](data []byte) (rows []T, err error) {
	defer recoverDamage(&err)
	file, err := parquet.OpenFile(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, fmt.Errorf("this is not a whole Parquet file: %w", err)
	}
	if version, _ := file.Lookup(formatKey); version != strconv.Itoa(format) {
		return nil, formatError(version)
	}
	wanted := parquet.SchemaOf(new(T))
	for _, path := range wanted.Columns() {
		want, _ := wanted.Lookup(path...)
		if have, ok := file.Schema().Lookup(path...); !ok || !parquet.EqualNodes(have.Node, want.Node) {
			return nil, fmt.Errorf("the table has no column %q of type %v", path[0], want.Node.Type())
		}
	}
	return parquet.Read[T](bytes.NewReader(data), int64(len(data)))
}

func formatError(version string) error {
	number, err := strconv.Atoi(version)
	if err != nil || number <= format {
		return errors.New("the table is not one of Muster's")
	}
	return fmt.Errorf("the table %w", fault.Newer(number, format))
}
