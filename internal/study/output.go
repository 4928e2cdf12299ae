package study

import (
	"bytes"
	"path"

	"github.com/lineuplab/muster/internal/format/parquet"
	"github.com/lineuplab/muster/internal/report"
	"github.com/lineuplab/muster/internal/study/store"
)

// Output is a folder that takes the files of a comparison or a scan.
type Output interface {
	// Prepare refuses, before any fight, the files that Put would.
	Prepare(names []string) error
	Put(name string, data []byte) error
	Path(name string) string
}

// diffFolder holds a study's latest comparison and scan. No stage reads them, and
// their fights are not counted among the study's.
const diffFolder = "diff"

// The tables of a comparison, and that of a scan.
const (
	changesFile = "changes.parquet"
	deltasFile  = "deltas.parquet"
	driftsFile  = "archetypes.parquet"
	leadersFile = "leaders.parquet"
	scanFile    = "scan.parquet"
)

var (
	comparisonFiles = []string{changesFile, deltasFile, driftsFile, leadersFile, report.ComparisonMarkdown, report.ComparisonPage}
	scanFiles       = []string{scanFile, report.ScanPage}
)

// Output returns the study's own folder for a comparison, in which each replaces the last.
func (s *Study) Output() Output { return ownOutput{s.folder} }

type ownOutput struct{ folder *store.Folder }

func (o ownOutput) Prepare([]string) error {
	if err := o.folder.Lock(); err != nil {
		return err
	}
	return o.folder.CheckWritable()
}

func (o ownOutput) Put(name string, data []byte) error {
	return o.folder.Put(path.Join(diffFolder, name), data, 0)
}

func (o ownOutput) Path(name string) string { return o.folder.Path(path.Join(diffFolder, name)) }

func outputTable[T any](out Output, name string, records []T) error {
	var data bytes.Buffer
	if err := parquet.Write(&data, records); err != nil {
		return err
	}
	return out.Put(name, data.Bytes())
}
