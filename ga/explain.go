package ga

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lineuplab/muster/game"
)

// ConstraintError reports constraints that no lineup meets or, rarely, a set of
// traits so tangled that a bounded search cannot tell whether one does.
type ConstraintError struct {
	// Field names the field of game.Constraints to relax: "Size", "Gold", "Reach",
	// "Traits", "With" or "Without". It is "Items" for the bag or habits of the Options.
	Field string
	// Reason says what is wrong and what would be possible.
	Reason string
}

func (e *ConstraintError) Error() string { return e.Reason }

func refuse(field, format string, args ...any) error {
	return &ConstraintError{Field: field, Reason: fmt.Sprintf(format, args...)}
}

// checkForm refuses constraints that are wrong on their face.
func checkForm(g *game.Game, c game.Constraints) error {
	if c.Size < 1 || c.Size > game.MaxUnits {
		return refuse("Size", "a lineup holds 1 to %s, but the size is %d", g.SizeText(game.MaxUnits), c.Size)
	}
	if rule := g.Mining.Stars; rule.TopStar == 1 && c.Size > rule.TopCount {
		return refuse("Size", "the star rule counts every piece as rare and allows %d, but the size is %d",
			rule.TopCount, c.Size)
	}
	if c.Gold < 0 {
		return refuse("Gold", "the gold limit is %d, but must be positive, or 0 for none", c.Gold)
	}
	if err := checkPieces(g, c); err != nil {
		return err
	}
	return checkTraits(g, c.Traits)
}

// maxBag is the most items that any lineup could hold.
const maxBag = game.MaxUnits * game.MaxItems

func checkItems(g *game.Game, opts Options) error {
	h := opts.Habits
	switch {
	case len(opts.Items) > 0 || h == nil:
		return checkBag(g, opts.Items)
	case len(h.Suited) != len(g.Pieces):
		return refuse("Items", "the habits are for %s, but the game has %d", pieceCount(len(h.Suited)), len(g.Pieces))
	}
	return checkBag(g, h.Bag)
}

func checkBag(g *game.Game, items []game.ItemID) error {
	if len(items) > maxBag {
		return refuse("Items", "a bag holds at most %d items, but this one has %d", maxBag, len(items))
	}
	for _, item := range items {
		if item == 0 || int(item) > len(g.Items) {
			return refuse("Items", "there is no item %d: the game has %d", item, len(g.Items))
		}
	}
	return nil
}

func checkPieces(g *game.Game, c game.Constraints) error {
	const unknown = "there is no piece %d: the game has %s"
	for _, piece := range c.Without {
		if int(piece) >= len(g.Pieces) {
			return refuse("Without", unknown, piece, pieceCount(len(g.Pieces)))
		}
	}
	for _, piece := range c.With {
		switch {
		case int(piece) >= len(g.Pieces):
			return refuse("With", unknown, piece, pieceCount(len(g.Pieces)))
		case slices.Contains(c.Without, piece):
			return refuse("With", "%s is both required and banned", g.Pieces[piece].Name)
		case g.MiningStar(piece) < 1:
			return refuse("With", "%s is required, but the star rule allows no piece of its cost", g.Pieces[piece].Name)
		}
	}
	return nil
}

func checkTraits(g *game.Game, traits []game.TraitCount) error {
	for _, want := range traits {
		if int(want.Trait) >= len(g.Traits) {
			return refuse("Traits", "there is no trait %d: the game has %d", want.Trait, len(g.Traits))
		}
		switch trait := &g.Traits[want.Trait]; {
		case want.Count < 1:
			return refuse("Traits", "the count for %s is %d, but must be at least 1", trait.Name, want.Count)
		case trait.MaxCount > 0 && want.Count > trait.MaxCount:
			return refuse("Traits", "%s switches off above %s, but the count is %d",
				trait.Name, pieceCount(trait.MaxCount), want.Count)
		}
	}
	return nil
}

// checkCounts refuses constraints that counting pieces shows to be impossible.
func (s *space) checkCounts() error {
	size := s.constraints.Size
	required, available := 0, 0
	for _, piece := range s.required {
		required += s.game.Pieces[piece].Slots()
	}
	for _, r := range s.candidates {
		available += r.slots
	}
	switch {
	case required > size && required > len(s.required):
		return refuse("With", "the required pieces fill %d slots, but the size is %d", required, size)
	case required > size:
		return refuse("With", "%d pieces are required, but the size is %d", required, size)
	case required+available < size:
		return refuse("Size", "only %s can be fielded, but the size is %d", s.game.SizeText(required+available), size)
	}
	for _, need := range s.needs {
		if err := s.checkNeed(need); err != nil {
			return err
		}
	}
	return nil
}

func (s *space) checkNeed(need need) error {
	carriers, all, required, free := 0, 0, 0, 0
	for i := range s.game.Pieces {
		piece := game.PieceID(i)
		count := s.game.Pieces[piece].Count(need.trait)
		if count == 0 {
			continue
		}
		carriers, all = carriers+1, all+count
		if slices.Contains(s.required, piece) {
			required += count
		} else if slices.Contains(s.codes, newCode(piece, 1)) {
			free += count
		}
	}
	name := s.game.Traits[need.trait].Name
	switch countOnce := all == carriers; {
	case !countOnce && required+free < need.least:
		return refuse("Traits", "the pieces that can be fielded count at most %d for %s, but the count is %d",
			required+free, name, need.least)
	case !countOnce && required > need.most:
		return refuse("With", "%s switches off above %d, but the required pieces count %d for it",
			name, need.most, required)
	case all < need.least:
		return refuse("Traits", "only %s %s %s, but the count is %d",
			pieceCount(all), agree(all, "has", "have"), name, need.least)
	case required+free < need.least:
		return refuse("Traits", "only %d of the %s with %s can be fielded, but the count is %d",
			required+free, pieceCount(all), name, need.least)
	case required > need.most:
		return refuse("With", "%s switches off above %s, but %d required pieces have it",
			name, pieceCount(need.most), required)
	}
	return nil
}

// explainReach says why an empty space with a limit on rarity is so. The limit is to
// blame only if there are lineups without it.
func (s *space) explainReach() error {
	reach, unreached := s.constraints.Reach, s.constraints
	unreached.Reach = nil
	if _, err := newSpace(s.game, unreached); err != nil {
		return err
	}
	for _, piece := range s.required {
		if !reach.Offers(piece, 1) {
			return refuse("Reach", "%s is required, but no shop offers it by level %d",
				s.game.Pieces[piece].Name, reach.Level)
		}
	}
	subject := s.game.SizeText(s.constraints.Size) + s.demands()
	if s.constraints.Gold > 0 {
		subject += fmt.Sprintf(" for %d gold", s.constraints.Gold)
	}
	return refuse("Reach", "a player of level %d is too seldom offered %s: "+
		"ask for less, for a higher level, or for a size in place of a level", reach.Level, subject)
}

// explain says why the solver found no lineup, by solving again without the
// gold limit, and then at other sizes.
func (s *space) explain(first verdict) error {
	size, solver := s.constraints.Size, newSolver(s)
	if first == undecided {
		return refuse("Traits", "a bounded search found no lineup of %s%s, "+
			"and could not rule one out: require fewer traits", s.game.SizeText(size), s.demands())
	}
	anyPrice := price{unlimited, unlimited}
	if lineup, verdict := solver.prove(size, anyPrice); verdict == possible {
		return s.explainGold(solver, s.price(&lineup).gold)
	}
	for other := size + 1; other <= game.MaxUnits; other++ {
		if _, verdict := solver.prove(other, anyPrice); verdict == possible {
			return refuse("Size", "a lineup%s needs %s, but the size is %d", s.demands(), s.game.SizeText(other), size)
		}
	}
	for other := size - 1; other >= max(1, len(s.required)); other-- {
		if _, verdict := solver.prove(other, anyPrice); verdict == possible {
			return refuse("Size", "a lineup%s holds at most %s, but the size is %d",
				s.demands(), s.game.SizeText(other), size)
		}
	}
	return refuse("Traits", "no lineup of up to %s was found%s: require fewer traits or lower counts",
		s.game.SizeText(game.MaxUnits), s.demands())
}

// explainGold lowers a sum that is known to be enough until it is the least.
func (s *space) explainGold(solver *solver, enough int) error {
	size := s.constraints.Size
	subject := s.game.SizeText(size) + s.demands()
	for {
		switch lineup, verdict := solver.prove(size, price{enough - 1, unlimited}); verdict {
		case possible:
			enough = s.price(&lineup).gold
		case impossible:
			return refuse("Gold", "%s %s at least %d gold, but the limit is %d",
				subject, agree(size, "costs", "cost"), enough, s.limit.gold)
		case undecided:
			return refuse("Gold", "%s can be had for %d gold, but not within the limit of %d",
				subject, enough, s.limit.gold)
		}
	}
}

// demands words the required traits and pieces: " with 3 Elf and Reed Witch".
func (s *space) demands() string {
	var parts []string
	for _, need := range s.needs {
		parts = append(parts, fmt.Sprintf("%d %s", need.least, s.game.Traits[need.trait].Name))
	}
	for _, piece := range s.required {
		parts = append(parts, s.game.Pieces[piece].Name)
	}
	switch last := len(parts) - 1; last {
	case -1:
		return ""
	case 0:
		return " with " + parts[0]
	default:
		return " with " + strings.Join(parts[:last], ", ") + " and " + parts[last]
	}
}

func pieceCount(n int) string { return fmt.Sprintf("%d %s", n, agree(n, "piece", "pieces")) }

func agree(n int, singular, plural string) string {
	if n == 1 {
		return singular
	}
	return plural
}
