//go:build !purego

package prd

import (
	"golang.org/x/sys/cpu"

	"github.com/lineuplab/muster/internal/rng"
)

// block is the number of lanes that one pass of the vector loop rolls.
const block = 8

// rollVector is rollPortable for as many whole blocks as there are. It returns
// the number of lanes that it rolled.
func (l *lanes) rollVector(n uint64, hits []bool) int {
	count := len(hits) - len(hits)%block
	if !cpu.X86.HasAVX2 || count == 0 {
		return 0
	}
	rollAVX2(l, rng.Skip(0, n+1), hits[:count])
	return count
}

// rollAVX2 needs hits to fill one or more whole blocks. A lane's stream plus
// the offset is the state that its generator mixes.
//
//go:noescape
func rollAVX2(l *lanes, offset uint64, hits []bool)
