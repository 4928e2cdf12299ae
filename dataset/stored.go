package dataset

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/format/sheet"
)

// A stored history is a row of counts, a row for each note, and a match table.
const (
	countsRow = "# matches/unknown/empty"
	noteRow   = "# note"
	botsRow   = "# bots"
)

var storedHeader = []string{"match", "placement", "round", "lineup"}

// Write writes the history as a CSV match table, with its counts and notes in
// rows above the header. ParseHistory reads back all but its Reading.
func (h *History) Write(w io.Writer, g *game.Game) error {
	rows := [][]string{{countsRow, strconv.Itoa(h.Matches), strconv.Itoa(h.Unknown), strconv.Itoa(h.Empty)}}
	if h.Bots > 0 {
		rows = append(rows, []string{botsRow, strconv.Itoa(h.Bots), "", ""})
	}
	for _, note := range h.Notes {
		rows = append(rows, []string{noteRow, note, "", ""})
	}
	rows = append(rows, storedHeader)
	for _, b := range h.Boards {
		lineup := sheet.Guard(g.Format(b.Lineup))
		rows = append(rows, []string{strconv.Itoa(b.Match), strconv.Itoa(b.Placement), strconv.Itoa(b.Round), lineup})
	}
	text, err := sheet.CSV(rows)
	if err == nil {
		_, err = w.Write(text)
	}
	return err
}

// ParseHistory returns the history in the content of a file that History.Write
// wrote. Unlike ReadHistory, it refuses a board that g cannot field.
func ParseHistory(data []byte, g *game.Game) (*History, error) {
	reader := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(data, []byte("\ufeff"))))
	reader.FieldsPerRecord, reader.ReuseRecord = len(storedHeader), true
	row, err := reader.Read()
	if err != nil || row[0] != countsRow {
		return nil, fault.Inputf("this is not a match history that Muster stored")
	}
	h := new(History)
	for err = parseCounts(row[1:], &h.Matches, &h.Unknown, &h.Empty); err == nil; {
		if row, err = reader.Read(); errors.Is(err, io.EOF) {
			return h, nil
		} else if err != nil {
			return nil, fault.Input(err)
		}
		err = h.addStored(g, row)
	}
	line, _ := reader.FieldPos(0)
	return nil, fault.Inputf("line %d: %w", line, err)
}

func (h *History) addStored(g *game.Game, row []string) (err error) {
	if row[0] == noteRow {
		h.Notes = append(h.Notes, row[1])
		return nil
	}
	if row[0] == botsRow {
		return parseCounts(row[1:], &h.Bots)
	}
	if slices.Equal(row, storedHeader) {
		return nil
	}
	var b Board
	if err := parseCounts(row, &b.Match, &b.Placement, &b.Round); err != nil {
		return err
	}
	if b.Match >= h.Matches {
		return fault.Inputf("match %d is past the last of %d", b.Match, h.Matches)
	}
	b.Lineup, err = g.ParseLineup(strings.TrimPrefix(row[3], "'")) // No name needs its apostrophes.
	b.Lineup.Sort()
	h.Boards = append(h.Boards, b)
	return err
}

// parseCounts reads the first cells into counts.
func parseCounts(cells []string, counts ...*int) (err error) {
	for i, count := range counts {
		if *count, err = strconv.Atoi(cells[i]); err != nil || *count < 0 {
			return fault.Inputf("%.40q is not a count", cells[i])
		}
	}
	return nil
}
