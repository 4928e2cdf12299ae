// Package journal keeps the outcome of every fight that an outside judge has
// finished, so that none is paid for twice, however a run ends.
//
// The file is a header and then records of one size, each with a checksum. It is
// only ever appended to, a whole number of records at a time, so processes can
// share it. A damaged record costs that one fight.
package journal

import (
	"bufio"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"strings"
	"sync"

	"github.com/lineuplab/muster/battle"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/judge/batches"
)

const (
	title      = "Muster's journal of fights, format "
	format     = 1
	header     = title + "1\n"
	recordSize = keySize + batches.OutcomeSize + crc32.Size
	keySize    = 16
	// maxFights bounds the memory. A judge that gets this far is so fast that the
	// study's own files lose little.
	maxFights = 6_000_000
)

// key stands for a version of the rules, two lineups and a seed.
type key [keySize]byte

// Journal is safe for concurrent use. It opens its file when first needed, and
// if it cannot write to it, says so and goes on without.
type Journal struct {
	path   string
	notice func(string)

	mutex sync.Mutex
	known map[key]battle.Outcome
	file  *os.File
	// refusal is set for the journal of a later release, whose fights would all be paid for again.
	refusal error
}

// New returns the journal at a path.
func New(path string, notice func(string)) *Journal { return &Journal{path: path, notice: notice} }

// Close closes the file. Nothing may use the journal any more.
func (j *Journal) Close() error {
	if j.file == nil {
		return nil
	}
	return j.file.Close()
}

// lookUp calls found for each key that has an outcome.
func (j *Journal) lookUp(keys []key, found func(index int, outcome battle.Outcome)) error {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	if j.known == nil {
		j.known = map[key]battle.Outcome{}
		if err := j.open(); fault.IsInput(err) {
			j.refusal = fmt.Errorf("%s %w, or move the file away and pay for its fights again", j.path, err)
		} else {
			j.giveUp(err)
		}
	}
	for i, k := range keys {
		if outcome, ok := j.known[k]; ok {
			found(i, outcome)
		}
	}
	return j.refusal
}

// open reads the fights that are known, even from a file that it cannot add to.
func (j *Journal) open() error {
	var unwritable, err error
	if j.file, unwritable = os.OpenFile(j.path, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o644); unwritable != nil {
		if j.file, err = os.Open(j.path); err != nil {
			return unwritable
		}
	}
	lacking, err := j.load(j.file)
	if err = cmp.Or(err, unwritable); err == nil && lacking != "" {
		_, err = j.file.WriteString(lacking)
	}
	return err
}

// load reads a journal's records. If the file ends within its header, as a new one
// does, it returns the rest of that.
func (j *Journal) load(file io.Reader) (lacking string, err error) {
	reader := bufio.NewReaderSize(file, 64<<10)
	start, err := reader.Peek(len(header) + 8) // A later format may have more digits.
	if err != nil && !errors.Is(err, io.EOF) {
		return "", err
	} else if lacking, short := strings.CutPrefix(header, string(start)); short {
		return lacking, nil
	} else if !strings.HasPrefix(string(start), header) {
		return "", headerError(string(start))
	}
	_, _ = reader.Discard(len(header)) // Peek has shown that it is there.
	return "", j.loadRecords(reader)
}

func headerError(start string) error {
	var version int
	if _, err := fmt.Sscanf(start, title+"%d\n", &version); err == nil && version > format {
		return fault.Newer(version, format)
	}
	return errors.New("it does not start as a journal does; move it away to begin a new one")
}

func (j *Journal) loadRecords(reader *bufio.Reader) error {
	for len(j.known) < maxFights {
		record, err := reader.Peek(recordSize)
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
		// After damage or a torn write, the next whole record may start at any byte.
		body, step := record[:recordSize-crc32.Size], 1
		if crc32.ChecksumIEEE(body) == binary.LittleEndian.Uint32(record[len(body):]) {
			j.known[key(body)], step = batches.Outcome(body[keySize:]), recordSize
		}
		_, _ = reader.Discard(step) // Peek has shown that they are there.
	}
	return nil
}

func (j *Journal) giveUp(err error) {
	if err != nil {
		j.notice(fmt.Sprintf("finished fights cannot be kept in %s, so a stop would lose some: %v", j.path, err))
		_ = j.file.Close() // The first error is the one to report.
		j.file = nil
	}
}

// add records outcomes, after a lookUp.
func (j *Journal) add(keys []key, outcomes []battle.Outcome) {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	records := make([]byte, 0, len(outcomes)*recordSize)
	for i, outcome := range outcomes[:min(len(outcomes), maxFights-len(j.known))] {
		start := len(records)
		records = batches.AppendOutcome(append(records, keys[i][:]...), outcome)
		records = binary.LittleEndian.AppendUint32(records, crc32.ChecksumIEEE(records[start:]))
		j.known[keys[i]] = outcome
	}
	if j.file != nil {
		_, err := j.file.Write(records)
		j.giveUp(err)
	}
}
