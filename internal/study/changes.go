package study

import (
	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/study/findings"
)

// The record of what a patch changed since the study that this one started from.

const changesFile = "changes.parquet"

// change is a row of changes.parquet.
type change struct {
	Path string `parquet:"path"`
	Old  string `parquet:"old"`
	New  string `parquet:"new"`
}

func changesFiles(s *Study) []string {
	if !s.startsFromEarlier() {
		return nil
	}
	return []string{changesFile}
}

func (s *Study) putChanges(changes []game.Change) error {
	rows := make([]change, len(changes))
	for i, c := range changes {
		rows[i] = change{c.Path, c.Old.String(), c.New.String()}
	}
	return putTable(s, changesFile, rows, 0)
}

// gatherStart says what the study started from.
func (s *Study) gatherStart(f *findings.Study) error {
	if !s.startsFromEarlier() {
		return nil
	}
	rows, err := readTable[change](s, changesFile)
	f.From = &findings.Start{Study: s.Settings.From.Name, Steps: s.Settings.From.Steps, Changes: []findings.Edit{}}
	for _, row := range rows {
		f.From.Changes = append(f.From.Changes, findings.Edit(row))
	}
	return err
}
