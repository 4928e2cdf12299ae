// Package rng provides keyed random streams.
//
// A stream is named by a seed and a path of keys, such as (study seed, purpose,
// lineup number). What it yields depends on that name alone, never on
// scheduling or on how much another stream has been used, and is the same on
// every platform. The generator is SplitMix64.
package rng

import (
	"hash/fnv"
	"math/bits"
)

const gamma = 0x9e3779b97f4a7c15

// Stream is a sequence of random numbers. A *Stream is a math/rand/v2 Source.
type Stream struct{ state uint64 }

// New returns the stream named by seed and keys.
func New(seed uint64, keys ...uint64) Stream {
	return Stream{Derive(seed, keys...)}
}

// Derive returns the seed that keys name under seed.
func Derive(seed uint64, keys ...uint64) uint64 {
	seed = mix(seed + gamma)
	for _, key := range keys {
		seed = At(seed, key)
	}
	return seed
}

// For returns the seed for one purpose. No two purposes share any random number.
func For(seed uint64, purpose string, keys ...uint64) uint64 {
	return Derive(Derive(seed, Key(purpose)), keys...)
}

// At returns number n of the sequence that a derived seed starts, without
// computing those before it.
func At(seed, n uint64) uint64 { return mix(seed + (n+1)*gamma) }

// Skip returns the seed whose sequence is that of a derived seed from number n on.
func Skip(seed, n uint64) uint64 { return seed + n*gamma }

// Key turns a label into a key.
func Key(label string) uint64 {
	h := fnv.New64a()
	_, _ = h.Write([]byte(label)) // A hash never fails to write.
	return h.Sum64()
}

func mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Uint64 returns the next 64 random bits.
func (s *Stream) Uint64() uint64 {
	s.state += gamma
	return mix(s.state)
}

// IntN returns a number in [0, n), for n > 0. Its bias is below n / 2^64.
func (s *Stream) IntN(n int) int {
	high, _ := bits.Mul64(s.Uint64(), uint64(n))
	return int(high)
}

// Float64 returns a number in [0, 1).
func (s *Stream) Float64() float64 { return float64(s.Uint64()>>11) / (1 << 53) }

// Pick returns a random element of items, which must not be empty.
func Pick[T any](s *Stream, items []T) T { return items[s.IntN(len(items))] }

// Weighted returns an index of weights, each with a chance in proportion to its
// weight. If all are zero, each is as likely as another.
func Weighted(s *Stream, weights []float64) int {
	total := 0.0
	for _, weight := range weights {
		total += weight
	}
	if total == 0 {
		return s.IntN(len(weights))
	}
	left, last := float64(s.Float64()*total), 0
	for i, weight := range weights {
		if weight > 0 {
			left, last = left-weight, i
			if left < 0 {
				break
			}
		}
	}
	return last
}

// Shuffle puts items in random order.
func Shuffle[T any](s *Stream, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := s.IntN(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}
