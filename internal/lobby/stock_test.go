package lobby

import (
	"slices"
	"strings"
	"testing"

	"github.com/lineuplab/muster/game"
	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/testkit"
)

func TestAShopWithNothingToOfferIsBadInput(t *testing.T) {
	check := func(shop string) error {
		return CheckShop(testkit.Must(game.Parse("small", slices.Concat(testkit.SmallGame, []byte("shop: "+shop)),
			game.Options{})))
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
