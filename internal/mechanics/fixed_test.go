package mechanics

import (
	"math/big"
	"testing"

	"pgregory.net/rapid"
)

// exactProduct rounds towards zero and saturates, in numbers that cannot overflow.
func exactProduct(a, b Fixed) Fixed {
	product := new(big.Int).Mul(big.NewInt(a), big.NewInt(b))
	product.Quo(product, big.NewInt(One))
	if product.CmpAbs(big.NewInt(MaxValue)) > 0 {
		return Fixed(product.Sign()) * MaxValue
	}
	return product.Int64()
}

func TestProductsAreExact(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b := rapid.Int64().Draw(t, "a"), rapid.Int64().Draw(t, "b")
		if got, want := Mul(a, b), exactProduct(a, b); got != want {
			t.Fatalf("Mul gives %d, want %d", got, want)
		}
		value, ratio := rapid.Int64Range(0, MaxValue).Draw(t, "value"), rapid.Int64Range(0, MaxRatio).Draw(t, "ratio")
		if got, want := Scale(value, ratio), exactProduct(value, ratio); got != want {
			t.Fatalf("Scale gives %d, want %d", got, want)
		}
	})
}

func TestFloatsRoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		if x := rapid.Int64Range(-MaxValue, MaxValue).Draw(t, "x"); FromFloat(ToFloat(x)) != x {
			t.Fatalf("%d comes back as %d", x, FromFloat(ToFloat(x)))
		}
	})
}

func TestSteps(t *testing.T) {
	cases := map[float64]int32{-1: 0, 0: 0, 0.0001: 1, 0.074: 1, 0.075: 2, 1.5: 30, 300: 6000, 1e8: 6020}
	for seconds, want := range cases {
		if got := Steps(FromFloat(seconds)); got != want {
			t.Errorf("%v seconds are %d steps, want %d", seconds, got, want)
		}
	}
}
