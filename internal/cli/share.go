package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/lineuplab/muster/internal/yamltree"
)

// share is a flag for a win rate, or a difference of two: 0.04 or 4%.
type share float64

func (s *share) Type() string   { return "share" }
func (s *share) String() string { return fmt.Sprintf("%g%%", 100*float64(*s)) }

func (s *share) Set(text string) error {
	value, ok := yamltree.ParseNumber(strings.TrimSpace(text))
	if !ok || value < 0 || value >= 1 {
		return errors.New("write a share below 1, such as 0.04 or 4%")
	}
	*s = share(value)
	return nil
}
