package lobby

import (
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/testenv"
)

func TestAShopWithNothingToOfferIsBadInput(t *testing.T) {
	check := func(shop string) error {
		return CheckShop(testenv.Must(game.Parse("small", slices.Concat(testenv.SmallGame, []byte("shop: "+shop)), game.Options{})))
	}
	for shop, want := range map[string]string{"{odds: [[100%], [0%, 100%]]}": "level 2", "{stock: [0]}": "level 1"} {
		if err := check(shop); !fault.IsInput(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: want %q, got %v", shop, want, err)
		}
	}
	if err := check("{odds: [[50%, 50%]]}"); err != nil {
		t.Error(err)
	}
}
