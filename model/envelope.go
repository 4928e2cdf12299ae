package model

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/lineuplab/muster/internal/fault"
)

// A model file is a body in an envelope: the magic, the format version, the
// body's length, the body, and the SHA-256 of all that went before.
const (
	magic         = "MUSTERNN"
	formatVersion = 2
	prefixBytes   = len(magic) + 4 + 4
	maxBodyBytes  = 128 << 20
)

var errTruncated = fault.Inputf("the model file is cut short")

// seal returns the file that holds a body.
func seal(body []byte) ([]byte, error) {
	if len(body) > maxBodyBytes {
		return nil, fmt.Errorf("the model takes %d bytes, and a file holds at most %d", len(body), maxBodyBytes)
	}
	file := binary.LittleEndian.AppendUint32([]byte(magic), formatVersion)
	file = appendSection(file, body)
	checksum := sha256.Sum256(file)
	return append(file, checksum[:]...), nil
}

// unseal reads a file to its end, and returns its body if it is whole.
func unseal(r io.Reader) ([]byte, error) {
	prefix, err := readUpTo(r, prefixBytes)
	if err != nil {
		return nil, err
	}
	length, err := bodyLength(prefix)
	if err != nil {
		return nil, err
	}
	rest, err := readUpTo(r, length+sha256.Size+1)
	switch {
	case err != nil:
		return nil, err
	case len(rest) < length+sha256.Size:
		return nil, errTruncated
	case len(rest) > length+sha256.Size:
		return nil, damaged(errors.New("it goes on past its end"))
	}
	body, checksum := rest[:length], rest[length:]
	if sha256.Sum256(slices.Concat(prefix, body)) != [sha256.Size]byte(checksum) {
		return nil, damaged(errors.New("its checksum does not match"))
	}
	return body, nil
}

// bodyLength checks the start of a file and returns the length that it states.
func bodyLength(prefix []byte) (int, error) {
	fields, isModel := bytes.CutPrefix(prefix, []byte(magic))
	if !isModel {
		return 0, fault.Inputf("not a Muster model file")
	}
	if len(prefix) < prefixBytes {
		return 0, errTruncated
	}
	version, length := binary.LittleEndian.Uint32(fields), binary.LittleEndian.Uint32(fields[4:])
	switch {
	case version > formatVersion:
		return 0, fmt.Errorf("the model file %w", fault.Newer(version, formatVersion))
	case version == 0:
		return 0, damaged(errors.New("it has format 0"))
	case length > maxBodyBytes:
		return 0, damaged(fmt.Errorf("it claims %d bytes, and the limit is %d", length, maxBodyBytes))
	}
	return int(length), nil
}

// readUpTo takes memory as bytes arrive, so a false length costs nothing.
func readUpTo(r io.Reader, limit int) ([]byte, error) {
	return io.ReadAll(io.LimitReader(r, int64(limit)))
}

// appendSection appends a section's length and then its bytes.
func appendSection(dst, section []byte) []byte {
	return append(binary.LittleEndian.AppendUint32(dst, uint32(len(section))), section...)
}

// cutSection takes what appendSection wrote off the front of data.
func cutSection(data []byte) (section, rest []byte, err error) {
	if len(data) < 4 || int64(binary.LittleEndian.Uint32(data)) > int64(len(data)-4) {
		return nil, nil, errors.New("a section runs past the end")
	}
	end := 4 + int(binary.LittleEndian.Uint32(data))
	return data[4:end], data[end:], nil
}

func damaged(cause error) error { return fault.Inputf("the model file is damaged: %w", cause) }
