package mechanics

import (
	"math"
	"math/bits"
)

// Fixed is a number in ten-thousandths. Fights use whole numbers so that they
// come out the same on every platform, and decimal ones so that a designer's
// 35% is exact.
type Fixed = int64

const (
	// One is 1 as a Fixed.
	One Fixed = 10_000
	// MaxValue is where every stat and amount saturates: 100 million.
	MaxValue = 100_000_000 * One
	// MaxRatio is where every multiplier saturates. MaxValue x MaxRatio fits in 63 bits.
	MaxRatio = 100 * One

	// Small bounds numbers whose product, plus another of them, is within MaxValue.
	Small = 1 << 26

	// MaxSpeed is that of the fastest projectile, in cells a second.
	MaxSpeed = 1000 * One

	// StepsPerSecond is the resolution of time in a fight.
	StepsPerSecond = 20
	// MaxSeconds is the longest time limit that a game may set.
	MaxSeconds = 300
)

// FromFloat returns the nearest Fixed, for x within MaxValue.
func FromFloat(x float64) Fixed { return Fixed(math.Round(x * float64(One))) }

// ToFloat is the inverse of FromFloat.
func ToFloat(x Fixed) float64 { return float64(x) / float64(One) }

// Scale returns value x ratio, for value in [0, MaxValue] and ratio in [0, MaxRatio].
func Scale(value, ratio Fixed) Fixed {
	return min(Fixed(uint64(value*ratio)/uint64(One)), MaxValue)
}

// Mul returns a x b for any a and b, saturating at plus or minus MaxValue.
func Mul(a, b Fixed) Fixed {
	if uint64(a|b) < Small {
		return Fixed(uint64(a*b) / uint64(One)) // Neither is negative, and unsigned division is cheaper.
	}
	return mulLarge(a, b)
}

func mulLarge(a, b Fixed) Fixed {
	product := MaxValue
	if high, low := bits.Mul64(uint64(max(a, -a)), uint64(max(b, -b))); high == 0 {
		product = min(Fixed(low/uint64(One)), MaxValue)
	}
	if (a < 0) != (b < 0) {
		return -product
	}
	return product
}

// Steps returns a time in seconds as the nearest number of steps. Any positive
// time takes at least one step, and a very long one outlasts every fight.
func Steps(seconds Fixed) int32 {
	if seconds <= 0 {
		return 0
	}
	seconds = min(seconds, (MaxSeconds+1)*One)
	return max(1, int32((seconds*StepsPerSecond+One/2)/One))
}
