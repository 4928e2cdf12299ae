package prefetch

import (
	"slices"
	"testing"
)

func TestASliceOfAnySizeIsLeftAsItWas(t *testing.T) {
	data := make([]uint16, 300)
	for i := range data {
		data[i] = uint16(i)
	}
	want := slices.Clone(data)
	for start := range 40 {
		for _, length := range []int{0, 1, 31, 32, 33, 260} {
			Slice(data[start:][:length])
		}
	}
	if !slices.Equal(data, want) {
		t.Error("prefetching changed the slice")
	}
}
