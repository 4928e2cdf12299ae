// Package prefetch asks the processor to fetch memory that will be read soon.
// It changes no result, and does nothing except on amd64 without the build tag purego.
package prefetch

import "unsafe"

// Slice starts to bring the elements of a slice into the processor's cache.
func Slice[T any](s []T) {
	if len(s) > 0 {
		lines(unsafe.Pointer(&s[0]), uintptr(len(s))*unsafe.Sizeof(s[0]))
	}
}
