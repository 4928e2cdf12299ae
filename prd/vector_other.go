//go:build !amd64 || purego

package prd

// rollVector leaves every lane to rollPortable.
func (*lanes) rollVector(uint64, []bool) int { return 0 }
