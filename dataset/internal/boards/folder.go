package boards

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/lineuplab/muster/dataset/internal/riot"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/parquet"
	"github.com/lineuplab/muster/internal/format/sheet"
)

var (
	parquetExtensions = []string{".parquet", ".parq", ".pq"}
	sheetExtensions   = []string{".csv", ".tsv", ".xlsx"}
	jsonExtensions    = []string{".json", ".jsonl", ".ndjson"}
)

// filesIn returns the files in a folder and its subfolders, in order of name.
// It leaves out what Spark, editors, Excel and macOS keep beside the data.
func filesIn(folder string) (paths []string, err error) {
	err = fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return fault.Inputf("cannot read %s: %w", folder, err)
		}
		stray := name != "." && strings.ContainsAny(entry.Name()[:1], "._~")
		if stray && entry.IsDir() {
			return fs.SkipDir
		} else if !stray && !entry.IsDir() {
			paths = append(paths, filepath.Join(folder, name))
		}
		return nil
	})
	return paths, err
}

// hasExtension reports whether a file has one of the extensions, gzipped or not.
func hasExtension(path string, extensions ...[]string) bool {
	extension := filepath.Ext(strings.TrimSuffix(strings.ToLower(path), ".gz"))
	return slices.Contains(slices.Concat(extensions...), extension)
}

// LabelFiles returns path or, if it is a folder, the Parquet files under it in
// order of name, or else its other tables.
func LabelFiles(path string) ([]string, error) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return []string{path}, nil //nolint:nilerr // Opening the file gives the better message.
	}
	paths, err := filesIn(path)
	if err != nil {
		return nil, err
	}
	for _, extensions := range [][]string{parquetExtensions, sheetExtensions} {
		isOther := func(path string) bool { return !hasExtension(path, extensions) }
		if parts := slices.DeleteFunc(slices.Clone(paths), isOther); len(parts) > 0 {
			return parts, nil
		}
	}
	return nil, fault.Inputf("%s is a folder with no Parquet, CSV or Excel file in it", path)
}

// readFolder reads every file that holds matches, and names the others in a note.
func (r *fileReader) readFolder(ctx context.Context, folder string) error {
	paths, err := filesIn(folder)
	if err != nil {
		return err
	}
	var others []string
	for _, path := range paths {
		name, _ := filepath.Rel(folder, path) // The path was joined to the folder.
		name = filepath.ToSlash(name)
		r.partition = partitionOf(name)
		before := r.boards
		switch err := r.readMember(ctx, path); {
		case ctx.Err() != nil:
			return ctx.Err()
		case r.boards == before && (errors.Is(err, errNoMatches) || errors.Is(err, riot.ErrNotMatch)):
			others = append(others, fmt.Sprintf("%.60q", name))
		case err != nil:
			return err
		}
	}
	if others != nil {
		r.note(fmt.Sprintf("Files passed over, since they hold no matches: %d (%s).", len(others), abridge(others)))
	}
	r.files = len(paths) - len(others)
	return nil
}

// partitionOf returns what the folders in a file's path say of its matches. Spark
// and Arrow move a column out of a table into names such as "queue_id=1100".
func partitionOf(path string) (h heading) {
	for folder := range strings.SplitSeq(path, "/") {
		label, value, _ := strings.Cut(folder, "=")
		value, err := url.PathUnescape(value)
		if err != nil || label == "" || value == "" || value == "__HIVE_DEFAULT_PARTITION__" {
			continue
		}
		switch termsOf(sheet.Row{Cells: []string{label}})[0].Key {
		case queueKey:
			h.queue.ID = wholeText(value)
		case gameTypeKey:
			h.queue.GameType = value
		case versionKey:
			h.patch = riot.Patch(value)
		}
	}
	return h
}

// readMember reads a file of a folder. Unless its name says that it is data, it
// must start as a match or as Parquet does.
func (r *fileReader) readMember(ctx context.Context, path string) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return errNoMatches
	}
	return r.open(ctx, path, func(head []byte) error {
		named := hasExtension(path, parquetExtensions, sheetExtensions, jsonExtensions)
		switch {
		case len(head) == 0 && hasExtension(path, jsonExtensions):
			r.failed++ // A download that got no answer.
			return nil
		case len(head) == 0:
			return errNoMatches
		case hasExtension(path, jsonExtensions),
			riot.IsJSON(head) && (named || riot.HasKey(string(head), "participants")):
			return r.readJSON(path)
		case named || parquet.IsParquet(head):
			return r.readTable(ctx, path, head)
		}
		return errNoMatches
	})
}
